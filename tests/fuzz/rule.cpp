// Any rules on one file. Readings must equal those of the scalar reference.
#include <fuzzer/FuzzedDataProvider.h>

#include "support/exercise.h"
#include "support/scalar_reference.h"
#include "support/writer.h"

namespace lens::test {
namespace {

using Row = std::vector<double>;

/// Mostly small, since most large numbers do the same thing.
i64 any_number(FuzzedDataProvider& input, i64 min, i64 max) {
  const int kind = input.ConsumeIntegralInRange(0, 15);
  if (kind == 15) return input.ConsumeBool() ? min : max;
  const i64 reach = std::array<i64, 3>{40, 6000, kMaxInteger}[static_cast<std::size_t>(std::max(kind - 12, 0))];
  return input.ConsumeIntegralInRange(std::max(min, -reach), std::min(max, reach));
}

PartialRule any_rule(FuzzedDataProvider& input) {
  PartialRule rule;
  for (int keys = input.ConsumeIntegralInRange(0, 6); keys > 0; --keys) {
    const Key key = input.PickValueInArray(kKeys);
    const i64 value = key == Key::component_type ? static_cast<i64>(input.PickValueInArray(kComponentTypes))
                                                 : any_number(input, info_of(key).min, info_of(key).max);
    require(rule.set(key, value).has_value(), "a key takes every value in its range");
  }
  return rule;
}

/// One row of an accessor in an ordinary view or none, straight from the file; empty if it is absent.
Row expected_row(const Document& document, Bytes file, i64 bin, const Accessor& accessor, const Rule& rule, i64 row) {
  const Element element(rule.format);
  const Bytes buffer = file.subspan(static_cast<std::size_t>(bin));
  const auto offset_of = [&](int view) { return document.buffer_views[view].byte_offset; };
  const auto& sparse = accessor.sparse;
  const bool substitutes = sparse && rule.sparse;
  Row values(element.offsets.size());
  if (accessor.buffer_view >= 0) {
    const i64 stride = rule.byte_stride != 0 ? rule.byte_stride : element.packed;
    // No offset brings a row this far out back into the file.
    const i64 distance = row > 0 && stride > 2 * kMaxInteger / row ? 2 * kMaxInteger : row * stride;
    const i64 start = (rule.origin == Origin::buffer ? 0 : offset_of(accessor.buffer_view)) + rule.byte_offset;
    values = scalar_row(rule.origin == Origin::file ? file : buffer, start + distance, rule.format, rule.big_endian);
  } else if (!substitutes) {
    return values;
  }
  for (i64 i = 0; substitutes && i < sparse->count; ++i) {
    if (static_cast<i64>(buffer.data()[offset_of(sparse->indices_view) + i]) != row) continue;
    values = scalar_row(buffer, offset_of(sparse->values_view) + i * element.packed, rule.format, rule.big_endian);
  }
  const bool integers = rule.format.component_type < ComponentType::f32 && !rule.format.normalized;
  const double wrap = std::ldexp(1, rule.index_bits);
  for (double& value : values) {
    if (integers && rule.index_bits != 0) value -= std::floor(value / wrap) * wrap;
    value -= static_cast<double>(rule.index_base);
  }
  return values;
}

void compare_with_reference(Host& host, Bytes file, int index, const PartialRule& as, Interval rows,
                            Precision precision) {
  const Document& document = host.document();
  const Accessor& accessor = document.accessors[index];
  const auto reading = host.read(index, as, rows, precision);
  if (accessor.draco || (accessor.buffer_view >= 0 && document.buffer_views[accessor.buffer_view].meshopt)) return;
  // The reference knows only the buffer as it is declared.
  const Rule keys = Rule{}.with(as);
  if (keys.storage != Storage{} || keys.sparse_big_endian || keys.changes != ValueChanges{}) return;
  require(reading.has_value(), "a few rows can be read by any rule");
  const i64 bin = host.model.asset().container().bin.value_or(Chunk{}).offset;
  i64 absent = 0;
  i64 held = 0;
  for (i64 row = rows.begin; row < std::min(rows.end, reading->rule.count); ++row) {
    const Row expected = expected_row(document, file, bin, accessor, reading->rule, row);
    require(reading->has(row) == !expected.empty(), "a row is there if its bytes are");
    absent += expected.empty() ? 1 : 0;
    if (!expected.empty()) held = row + 1 - rows.begin;
    for (int c = 0; const double value : expected) {
      const double rounded = precision == Precision::float32 ? static_cast<float>(value) : value;
      require(same_number(reading->at(row, c++), rounded), "a value is the reference's");
    }
  }
  require(reading->absent == absent, "absent rows are counted");
  require(reading->values.size() == held * reading->components, "values end with the last row that is there");
}

FrameRequest any_request(FuzzedDataProvider& input, Overrides overrides) {
  return {.overrides = std::move(overrides),
          .mesh = input.ConsumeIntegralInRange(-1, 3),
          .primitive = 0,
          .semantic = input.PickValueInArray({"", "TEXCOORD_0", "TANGENT", "_MATRIX", "JOINTS_0"}),
          .whole = input.ConsumeBool(),
          .scene = input.ConsumeIntegralInRange(-1, 2),
          .style = input.PickValueInArray({Style::surface, Style::wireframe, Style::points}),
          .animation = input.ConsumeIntegralInRange(-1, 1),
          .time = input.PickValueInArray<double>({0, 0.7, 2, -1, 1e300, NAN}),
          .weights = Row(input.ConsumeIntegralInRange(0U, 2U), input.PickValueInArray<double>({1, -3, 1e300, NAN})),
          .fit_yours = input.ConsumeBool(),
          .paired = input.ConsumeBool(),
          .fill = input.PickValueInArray<double>({1, 1e-3, 1e-6, 0})};
}

void exercise(FuzzedDataProvider& input) {
  static const std::string file = rich_file().glb();
  // OpenModel once, since that would otherwise be most of the work. Only its stage remembers anything.
  static Host host(file);
  static const bool opened = host.open().has_value();
  require(opened, "the file opens");
  const Budget budget(kFuzzBudget);

  Overrides overrides;
  std::map<int, SharedValues> uploaded;
  for (int turn = 0; turn < 4 && input.remaining_bytes() > 0; ++turn) {
    const int accessor = input.ConsumeIntegralInRange(0, host.document().accessors.count() - 1);
    const PartialRule as = any_rule(input);
    const i64 first = input.ConsumeBool() ? any_number(input, 0, kMaxInteger) : 0;
    compare_with_reference(host, bytes_in(file), accessor, as, {first, first + 40},
                           input.PickValueInArray({Precision::exact, Precision::float32}));
    const std::array<Override, 3> targets{
        {{.accessor = accessor, .as = as}, {.semantic = "POSITION", .as = as}, {.mesh = accessor % 3, .as = as}}};
    overrides.push_back(input.PickValueInArray(targets));
    exercise_accessor(host, overrides, accessor, first);
    if (input.ConsumeBool()) exercise_frame(host, any_request(input, overrides), uploaded);
  }
  host.model.drop_stage(0);
}

}  // namespace
}  // namespace lens::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  FuzzedDataProvider input(data, size);
  lens::test::exercise(input);
  return 0;
}
