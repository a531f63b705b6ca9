#include "analysis/closeup.h"

#include <cmath>

#include "analysis/owners.h"
#include "mesh/compare.h"

namespace lens {
namespace {

constexpr i64 kLongestWindow = 65536;

Result<Brackets> brackets(const Result<Placement>& placement, const Source& shown, Interval window) {
  Values rows = LENS_TRY(Values::make(ComponentType::f64, window.size()));
  Values components = LENS_TRY(Values::make(ComponentType::u8, window.size()));
  // The filter works in place, so the bytes before and after it are laid out alike.
  const bool here =
      placement && (placement->source.kind == shown.kind || (placement->source.is_decoded() && shown.is_decoded()));
  Layout layout = here ? placement->layout() : Layout{.stride = 0};
  const Interval present = here ? placement->present() : Interval{};
  // Where rows overlap, one that runs off the end must not hide the last that fits.
  layout.count = present.end;
  for (i64 i = 0; i < window.size(); ++i) {
    const auto cell = layout.cell_at(window.begin + i);
    const bool read = cell && present.contains(cell->row);
    rows.data<double>()[i] = read ? static_cast<double>(cell->row) : -1;
    components.data<std::uint8_t>()[i] = static_cast<std::uint8_t>(read ? cell->component : 0);
  }
  return Brackets{share(std::move(rows)), share(std::move(components)), layout.start, layout.stride};
}

/// The last replacement of a row wins, as it does in a reading.
Result<i64> sparse_position(Sources& sources, int accessor, const Rule& rule, i64 row) {
  if (!rule.sparse) return -1;
  const Reading indices = LENS_TRY(read_sparse_indices(sources, accessor, rule));
  i64 position = indices.rows - 1;
  while (position >= 0 && row_named(indices, position) != row) --position;
  return position;
}

void take_apart(Anatomy& anatomy, Bytes bytes, const Rule& rule) {
  std::uint64_t word = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    anatomy.bytes.push_back(static_cast<double>(bytes[i]));
    word = word << 8U | static_cast<std::uint64_t>(bytes[rule.big_endian ? i : bytes.size() - 1 - i]);
  }
  const auto width = static_cast<unsigned>(8 * bytes.size());
  for (unsigned bit = width; bit-- > 0;) anatomy.bits += (word >> bit & 1U) != 0 ? '1' : '0';
  if (!is_float(rule.format.component_type)) return;
  const unsigned exponent_bits = 5 + 3 * (width / 32);
  const unsigned fraction_bits = width - 1 - exponent_bits;
  const auto stored = static_cast<i64>(word >> fraction_bits & ((1U << exponent_bits) - 1));
  const auto fraction = static_cast<double>(word & ((std::uint64_t{1} << fraction_bits) - 1));
  anatomy.exponent_bits = static_cast<int>(exponent_bits);
  // A subnormal has the smallest exponent and no leading 1.
  anatomy.exponent = std::max<i64>(stored, 1) - ((1 << (exponent_bits - 1)) - 1);
  anatomy.significand = (stored != 0 ? 1 : 0) + std::ldexp(fraction, -static_cast<int>(fraction_bits));
}

}  // namespace

Result<ByteWindow> byte_window(Sources& sources, int accessor, const PartialRule& as, Step step, Interval addresses) {
  PartialRule to_step = as;
  if (step != Step::read)
    to_step.merge({{Key::decompress, step != Step::compressed}, {Key::filter, step == Step::filtered}});
  const auto declared = sources.place(accessor, {});
  const auto yours = sources.place(accessor, as);
  const Source source = LENS_TRY(sources.place(accessor, to_step)).source;
  const Interval window =
      source.reach.within({addresses.begin, std::min(addresses.end, addresses.begin + kLongestWindow)});
  const Bytes bytes = LENS_TRY(sources.bytes(source, window));

  Values copy = LENS_TRY(Values::make(ComponentType::u8, window.size()));
  std::ranges::copy(bytes, copy.data<std::byte>());
  Values owned = LENS_TRY(Values::make(ComponentType::i32, window.size()));
  const Owners owners(sources, accessor, source, window);
  for (i64 at = window.begin; at < window.end; ++at)
    owned.data<std::int32_t>()[at - window.begin] = source.holds({at, at + 1}) ? owners.at(at) : kLeftOut;
  return ByteWindow{source.kind,
                    source.reach,
                    source.view,
                    window.begin,
                    share(std::move(copy)),
                    share(std::move(owned)),
                    LENS_TRY(brackets(declared, source, window)),
                    LENS_TRY(brackets(yours, source, window))};
}

Result<Anatomy> anatomy(Sources& sources, int accessor, const PartialRule& as, i64 row, int component) {
  Placement placement = LENS_TRY(sources.place(accessor, as));
  const Rule rule = placement.rule;
  const Reading reading = LENS_TRY(read(sources, accessor, as, {row, row + 1}));
  Anatomy anatomy;
  if (!reading.has(row) || component < 0 || component >= reading.components) return anatomy;
  PartialRule untouched = as;
  untouched.merge({{Key::normalized, 0}, {Key::index_base, 0}, {Key::index_bits, 0}});
  anatomy.present = true;
  anatomy.value = reading.at(row, component);
  anatomy.raw = LENS_TRY(read(sources, accessor, untouched, {row, row + 1})).at(row, component);
  if (rule.format.normalizes()) anatomy.divisor = static_cast<double>(max_of(rule.format.component_type));

  const i64 position = LENS_TRY(sparse_position(sources, accessor, rule, row));
  const auto& sparse = sources.document().accessors[accessor].sparse;
  anatomy.replaced = sparse && position >= 0;
  if (sparse && position >= 0) placement = LENS_TRY(place_sparse_values(sources, *sparse, rule));
  if (placement.source.kind == Source::Kind::zeros) return anatomy;
  anatomy.address = placement.layout().address(anatomy.replaced ? position : row) + rule.format.offset_of(component);
  take_apart(
      anatomy,
      LENS_TRY(sources.bytes(placement.source, {anatomy.address, anatomy.address + rule.format.component_size()})),
      rule);
  return anatomy;
}

Result<RowWindow> row_window(Sources& sources, int accessor, const PartialRule& as, Interval rows) {
  rows.end = std::min(rows.end, rows.begin + kLongestWindow);
  auto declared = read(sources, accessor, {}, rows);
  RowWindow window{{}, LENS_TRY(read(sources, accessor, as, rows)), nullptr};
  // What the file garbles, your rule may supply: then only yours has rows.
  if (!declared && is_pending(declared.error())) return pending();
  if (declared) window.declared = std::move(*declared);
  Values states = LENS_TRY(Values::make(ComponentType::u8, rows.size()));
  for (i64 i = 0; i < rows.size(); ++i)
    states.data<RowState>()[i] = compare_row(window.declared, window.yours, rows.begin + i);
  window.states = share(std::move(states));
  return window;
}

}  // namespace lens
