// Values, and the windows of the Bytes and Values panels.
#include "accessor/compare.h"
#include "accessor/stream.h"
#include "core.h"

namespace lens::wire {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(TypedArray);

/// A Reading whose values have left the module.
struct SharedReading {
  PartialRule rule;
  int components = 0;
  i64 first = 0, rows = 0, absent = 0, left_out = 0;
  std::vector<Interval> holes;
  std::vector<double> min, max;
  TypedArray values{val()};
};

struct SharedRows {
  SharedReading declared, yours;
  SharedValues states;
};

SharedReading shared(Reading reading, Bounds bounds, const val& values) {
  return {
      reading.rule.keys(), reading.components,       reading.first,         reading.rows,          reading.absent,
      reading.left_out,    std::move(reading.holes), std::move(bounds.min), std::move(bounds.max), TypedArray(values)};
}

SharedReading shared(Reading reading) {
  Bounds bounds = bounds_of(reading);
  const val values = to_js(share(std::move(reading.values)));
  return shared(std::move(reading), std::move(bounds), values);
}

Interval rows_of(double first, double count) {
  const i64 begin = std::max<i64>(to_integer(first), 0);
  return {begin, begin + std::max<i64>(to_integer(count), 0)};
}

std::optional<SharedReading> read_rows(Core& core, int accessor, const PartialRule& as, double first, double count) {
  val values;
  const Outlet outlet = [&](const Values& piece, i64 at, i64 size) {
    if (at == 0) values = val::module_property("arrayLike")(view_of(piece), static_cast<double>(size));
    values.call<void>("set", view_of(piece), static_cast<double>(at));
  };
  return core.answer(stream(core.sources(), accessor, as, rows_of(first, count), outlet).transform([&](Streamed all) {
    return shared(std::move(all.reading), std::move(all.bounds), values);
  }));
}

std::optional<Comparison> comparison(Core& core, int accessor, const PartialRule& as) {
  return core.answer(compare(core.sources(), accessor, as, vertices_indexed(core.sources(), accessor)));
}

std::optional<ByteWindow> bytes(Core& core, int accessor, const PartialRule& as, Step step, const Interval& addresses,
                                bool at_sparse) {
  const Interval wanted{addresses.begin, std::max(addresses.begin, addresses.end)};
  return core.answer(byte_window(core.sources(), accessor, as, step, wanted, at_sparse));
}

std::optional<RowPlace> place_of_row(Core& core, int accessor, const PartialRule& as, double row) {
  return core.answer(row_place(core.sources(), accessor, as, rows_of(row, 1).begin));
}

std::optional<Anatomy> component_of(Core& core, int accessor, const PartialRule& as, double row, int component) {
  return core.answer(anatomy(core.sources(), accessor, as, rows_of(row, 1).begin, component));
}

std::optional<SharedRows> rows(Core& core, int accessor, const PartialRule& as, double first, double count) {
  return core.answer(row_window(core.sources(), accessor, as, rows_of(first, count)).transform([](RowWindow window) {
    return SharedRows{shared(std::move(window.declared)), shared(std::move(window.yours)), window.states};
  }));
}

std::optional<double> difference_from(Core& core, int accessor, const PartialRule& as, double from) {
  return core.answer(next_difference(core.sources(), accessor, as, rows_of(from, 0).begin));
}

void register_readings() {
  using emscripten::register_optional;

  emscripten::register_type<TypedArray>(kTypedArray);
  register_optional<SharedReading>();
  register_optional<ByteWindow>();
  register_optional<RowPlace>();
  register_optional<Anatomy>();
  register_optional<SharedRows>();

  Record<SharedReading>("Reading")
      .field<&SharedReading::rule>("rule")
      .field<&SharedReading::components>("components")
      .field<&SharedReading::first>("first")
      .field<&SharedReading::rows>("rows")
      .field<&SharedReading::absent>("absent")
      .field<&SharedReading::left_out>("leftOut")
      .field<&SharedReading::holes>("holes")
      .field<&SharedReading::min>("min")
      .field<&SharedReading::max>("max")
      .field<&SharedReading::values>("values");
  Record<Brackets>("Brackets")
      .field<&Brackets::rows>("rows")
      .field<&Brackets::components>("components")
      .field<&Brackets::start>("start")
      .field<&Brackets::stride>("stride");
  Record<ByteWindow>("ByteWindow")
      .field<&ByteWindow::kind>("kind")
      .field<&ByteWindow::reach>("reach")
      .field<&ByteWindow::view>("view")
      .field<&ByteWindow::first>("first")
      .field<&ByteWindow::bytes>("bytes")
      .field<&ByteWindow::owners>("owners")
      .field<&ByteWindow::declared>("declared")
      .field<&ByteWindow::yours>("yours");
  Record<RowPlace>("RowPlace")
      .field<&RowPlace::replaced>("replaced")
      .field<&RowPlace::view>("view")
      .field<&RowPlace::kind>("kind")
      .field<&RowPlace::base>("base")
      .field<&RowPlace::byte_offset>("byteOffset")
      .field<&RowPlace::position>("position")
      .field<&RowPlace::stride>("stride")
      .field<&RowPlace::start>("start");
  Record<Anatomy>("Anatomy")
      .field<&Anatomy::present>("present")
      .field<&Anatomy::replaced>("replaced")
      .field<&Anatomy::address>("address")
      .field<&Anatomy::bytes>("bytes")
      .field<&Anatomy::bits>("bits")
      .field<&Anatomy::exponent_bits>("exponentBits")
      .field<&Anatomy::exponent>("exponent")
      .field<&Anatomy::significand>("significand")
      .field<&Anatomy::raw>("raw")
      .field<&Anatomy::divisor>("divisor")
      .field<&Anatomy::value>("value");
  Record<SharedRows>("RowWindow")
      .field<&SharedRows::declared>("declared")
      .field<&SharedRows::yours>("yours")
      .field<&SharedRows::states>("states");
}

}  // namespace

void bind_readings(CoreClass& core) {
  register_readings();
  core.function("read(accessor, as, first, rows)", &read_rows)
      .function("compare(accessor, as)", &comparison)
      .function("bytes(accessor, as, step, addresses, atSparse)", &bytes)
      .function("rowPlace(accessor, as, row)", &place_of_row)
      .function("anatomy(accessor, as, row, component)", &component_of)
      .function("rows(accessor, as, first, rows)", &rows)
      .function("nextDifference(accessor, as, from)", &difference_from);
}

}  // namespace lens::wire
