#include "describe/windows.h"

#include <cmath>
#include <map>

#include "accessor/compare.h"
#include "accessor/owners.h"

namespace lens {
namespace {

constexpr i64 kLongestWindow = 65536;

/// An accessor's rows or its sparse values, with the view that they are in.
struct Stored {
  Placement placement;  ///< rebased
  int view = -1;
};

Result<Stored> find_stored(Sources& sources, int accessor, const PartialRule& as, bool sparse_values) {
  const Placement base = LENS_TRY(sources.place(accessor, as));
  const Accessor& entry = sources.document().accessors[accessor];
  if (!sparse_values || !entry.sparse) return Stored{rebased(base), entry.own_view()};
  return Stored{rebased(LENS_TRY(place_sparse_values(sources, *entry.sparse, base.rule))), entry.sparse->values_view};
}

/// Whether an address means the same byte in both.
bool share_addresses(const Stored& one, const Stored& other) {
  const Source& a = one.placement.source;
  const Source& b = other.placement.source;
  if (a.kind == Source::Kind::zeros || b.kind == Source::Kind::zeros || a.is_decoded() != b.is_decoded()) return false;
  // Text mode makes a copy, which is another file.
  if (!a.is_decoded()) return a.buffer == b.buffer && a.extent.file == b.extent.file;
  // The filter works in place, so the bytes before and after it are laid out alike.
  const Storage& from = one.placement.rule.storage;
  const Storage& other_from = other.placement.rule.storage;
  return one.view == other.view && from.offset == other_from.offset && from.text_mode == other_from.text_mode;
}

/// The last replacement of a row wins, as it does in a reading. Sets the position of each row that has one.
void find_replacements(const Reading& indices, std::map<i64, i64>& positions) {
  for (i64 position = 0; position < indices.rows; ++position) {
    if (const auto found = positions.find(row_named(indices, position)); found != positions.end())
      found->second = position;
  }
}

/// The rows of a rule, or its sparse values, as far as they are among the bytes shown.
class Cells {
 public:
  Cells(const Result<Stored>& stored, const Stored& shown) {
    if (!stored || !share_addresses(*stored, shown)) return;
    layout_ = stored->placement.layout();
    present_ = stored->placement.present();
    // Where rows overlap, one that runs off the end must not hide the last that fits.
    layout_.count = present_.end;
  }

  [[nodiscard]] const Layout& layout() const { return layout_; }
  /// Its row is -1 if there is none.
  [[nodiscard]] Cell at(i64 address) const {
    const auto cell = layout_.cell_at(address);
    return cell && present_.contains(cell->row) ? *cell : Cell{-1};
  }

 private:
  Layout layout_{.stride = 0};
  Interval present_;
};

Result<Brackets> brackets(Sources& sources, int accessor, const PartialRule& as, const Stored& shown, Interval window) {
  const auto stored = find_stored(sources, accessor, as, false);
  const Rule rule = stored ? stored->placement.rule : Rule{.sparse = false};
  const bool substitutes = rule.sparse && sources.document().accessors[accessor].sparse;
  const Reading indices = substitutes ? read_sparse_indices(sources, accessor, rule).value_or(Reading{}) : Reading{};
  const Cells base(stored, shown);
  const Cells values(substitutes ? find_stored(sources, accessor, as, true) : pending(), shown);

  std::map<i64, i64> positions;
  for (i64 at = window.begin; substitutes && at < window.end; ++at) {
    for (const i64 row : {base.at(at).row, row_named(indices, values.at(at).row)}) {
      if (row >= 0 && row < rule.count) positions[row] = -1;
    }
  }
  find_replacements(indices, positions);
  const auto position_of = [&](i64 row) {
    const auto found = positions.find(row);
    return found != positions.end() ? found->second : -1;
  };

  Values rows = LENS_TRY(Values::make(ComponentType::f64, window.size()));
  Values components = LENS_TRY(Values::make(ComponentType::u8, window.size()));
  for (i64 i = 0; i < window.size(); ++i) {
    Cell cell = base.at(window.begin + i);
    if (position_of(cell.row) >= 0) cell = {-1};
    const Cell value = values.at(window.begin + i);
    if (const i64 row = row_named(indices, value.row); row >= 0 && position_of(row) == value.row)
      cell = {row, value.component};
    rows.data<double>()[i] = static_cast<double>(cell.row);
    components.data<std::uint8_t>()[i] = static_cast<std::uint8_t>(cell.component);
  }
  const Layout& layout = base.layout().stride != 0 ? base.layout() : values.layout();
  return Brackets{share(std::move(rows)), share(std::move(components)), layout.start, layout.stride};
}

/// The bytes that your rule reads at a step, and with them those that its bufferOffset passes over.
Result<Stored> bytes_to_show(Sources& sources, int accessor, PartialRule as, Step step, bool sparse_values) {
  if (step != Step::read)
    as.merge({{Key::decompress, step != Step::compressed}, {Key::filter, step == Step::filtered}});
  const Stored shown = LENS_TRY(find_stored(sources, accessor, as, sparse_values));
  if (shown.placement.rule.storage.offset == 0 || shown.placement.source.is_decoded()) return shown;
  as.merge({{Key::buffer_offset, 0}, {Key::overrun, 1}});
  Stored whole = LENS_TRY(find_stored(sources, accessor, as, sparse_values));
  Interval& reach = whole.placement.source.reach;
  reach.begin = std::min(reach.begin, shown.placement.source.reach.begin);
  return whole;
}

/// The number of the sparse value that replaces a row, or -1.
Result<i64> sparse_position(Sources& sources, int accessor, const PartialRule& as, i64 row) {
  const Rule rule = LENS_TRY(sources.declared(accessor, as)).with(as);
  if (!rule.sparse || row < 0 || row >= rule.count) return -1;
  std::map<i64, i64> positions{{row, -1}};
  find_replacements(LENS_TRY(read_sparse_indices(sources, accessor, rule)), positions);
  return positions[row];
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

Result<ByteWindow> byte_window(Sources& sources, int accessor, const PartialRule& as, Step step, Interval addresses,
                               bool at_sparse) {
  const bool has_base = LENS_TRY(sources.place(accessor, as)).source.kind != Source::Kind::zeros;
  at_sparse = (at_sparse || !has_base) && sources.document().accessors[accessor].sparse;
  const Stored shown = LENS_TRY(bytes_to_show(sources, accessor, as, step, at_sparse));
  const Source& source = shown.placement.source;
  const Interval window =
      source.reach.within({addresses.begin, std::min(addresses.end, addresses.begin + kLongestWindow)});
  const Bytes bytes = LENS_TRY(sources.bytes(source, window));

  Values copy = LENS_TRY(Values::make(ComponentType::u8, window.size()));
  std::ranges::copy(bytes, copy.data<std::byte>());
  Values owned = LENS_TRY(Values::make(ComponentType::i32, window.size()));
  const Owners owners(sources, accessor, source, window);
  const bool all_sparse =
      at_sparse && source.is_decoded() && shown.view != sources.document().accessors[accessor].buffer_view;
  for (i64 at = window.begin; at < window.end; ++at) {
    const int owner = all_sparse ? kSparse : owners.at(at);
    owned.data<std::int32_t>()[at - window.begin] = source.holds({at, at + 1}) ? owner : kLeftOut;
  }
  return ByteWindow{source.kind,
                    source.reach,
                    source.view,
                    window.begin,
                    share(std::move(copy)),
                    share(std::move(owned)),
                    LENS_TRY(brackets(sources, accessor, {}, shown, window)),
                    LENS_TRY(brackets(sources, accessor, as, shown, window))};
}

Result<RowPlace> row_place(Sources& sources, int accessor, const PartialRule& as, i64 row) {
  const i64 replacement = LENS_TRY(sparse_position(sources, accessor, as, row));
  const bool replaced = replacement >= 0;
  const auto [placement, view] = LENS_TRY(find_stored(sources, accessor, as, replaced));
  const i64 position = replaced ? replacement : row;
  return RowPlace{replaced,
                  view,
                  placement.source.kind,
                  placement.source.origin,
                  placement.rule.byte_offset,
                  position,
                  placement.rule.stride(),
                  placement.layout().address(position)};
}

Result<Anatomy> anatomy(Sources& sources, int accessor, const PartialRule& as, i64 row, int component) {
  const Rule rule = LENS_TRY(sources.place(accessor, as)).rule;
  const Reading reading = LENS_TRY(read(sources, accessor, as, {row, row + 1}));
  Anatomy anatomy;
  if (!reading.has(row) || component < 0 || component >= reading.components) return anatomy;
  PartialRule untouched = as.without(ChainStage::values);
  untouched.merge({{Key::normalized, 0}, {Key::index_base, 0}, {Key::index_bits, 0}});
  anatomy.present = true;
  anatomy.value = reading.at(row, component);
  anatomy.raw = LENS_TRY(read(sources, accessor, untouched, {row, row + 1})).at(row, component);
  if (rule.format.normalizes()) anatomy.divisor = static_cast<double>(max_of(rule.format.component_type));

  const i64 position = LENS_TRY(sparse_position(sources, accessor, as, row));
  anatomy.replaced = position >= 0;
  const Placement placement = LENS_TRY(find_stored(sources, accessor, as, anatomy.replaced)).placement;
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
