// The module with everything.
#include "core.h"
#include "numbers.h"
#include "sketch/sketch.h"

// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): the linker's name for it
extern "C" double __real_strtod(const char* text, char** end);

double lens::wire::other_number(const char* text, char** end) { return __real_strtod(text, end); }

namespace lens::wire {

// NOLINTBEGIN(misc-use-internal-linkage): Boost.PFR finds the names of fields only with external linkage
/// A Reading whose values have left the module.
struct SharedReading {
  PartialRule rule;
  int components = 0;
  i64 first = 0, rows = 0, absent = 0, left_out = 0;
  std::vector<Interval> holes;
  std::vector<double> min, max;
  TypedArray values{val()};
};

struct PartialReading {
  SharedReading reading;
  std::optional<StreamCursor> cursor;  ///< nothing once it is whole
};

struct SharedRows {
  SharedReading declared, yours;
  SharedValues states;
};
// NOLINTEND(misc-use-internal-linkage)

namespace {

SharedReading shared(const Reading& reading, const Bounds& bounds, const val& values) {
  return {reading.rule.keys(), reading.components, reading.first, reading.rows, reading.absent,
          reading.left_out,    reading.holes,      bounds.min,    bounds.max,   TypedArray(values)};
}

SharedReading shared(Reading reading) {
  const Bounds bounds = bounds_of(reading);
  return shared(reading, bounds, to_js(share(std::move(reading.values))));
}

/// `cursor` and `so_far` are those of the last answer, if that was not whole.
std::optional<PartialReading> read_rows(Core& core, int accessor, PartialRule as, double first, double count,
                                        // NOLINTNEXTLINE(performance-unnecessary-value-param): embind needs a value
                                        std::optional<StreamCursor> cursor, std::optional<TypedArray> so_far) {
  val values = so_far ? val(*so_far) : val();
  const Outlet outlet = [&](const Values& piece, i64 at, i64 size) {
    if (at == 0) values = val::module_property("arrayLike")(view_of(piece), static_cast<double>(size));
    values.call<void>("set", view_of(piece), static_cast<double>(at));
  };
  const auto all = core.answer(core.model().read(accessor, as, to_integer(first), to_integer(count), cursor, outlet));
  if (!all) return {};
  return PartialReading{shared(all->reading, all->cursor.bounds, values),
                        all->is_finished ? std::nullopt : std::optional(all->cursor)};
}

std::optional<SharedRows> rows(Core& core, int accessor, PartialRule as, double first, double count, bool of_second) {
  auto window = core.answer(core.model().rows(accessor, as, to_integer(first), to_integer(count), of_second));
  if (!window) return {};
  return SharedRows{shared(std::move(window->declared)), shared(std::move(window->yours)), window->states};
}

int signs_of_sketch(const std::string& head) { return sketch::signs_at(std::as_bytes(std::span(head))); }

}  // namespace

EMSCRIPTEN_BINDINGS(full) {
  CoreClass core = bind_core();
  emscripten::function("signsOfSketch", &signs_of_sketch);
  bind<&Model::open>(core, "open");
  bind<&Model::json>(core, "json(pointer)");
  bind<&Model::companions>(core, "companions");
  bind<&Model::compiled_sketch>(core, "compiledSketch");
  bind_function(core, "read(accessor, as, first, rows, cursor, soFar)", &read_rows);
  bind_function(core, "rows(accessor, as, first, rows, ofSecond)", &rows);
  bind<&Model::compare>(core, "compare(accessor, as)");
  bind<&Model::next_difference>(core, "nextDifference(accessor, as, from, ofSecond)");
  bind<&Model::bytes>(core, "bytes(accessor, as, step, addresses, atSparse)");
  bind<&Model::row_place>(core, "rowPlace(accessor, as, row)");
  bind<&Model::anatomy>(core, "anatomy(accessor, as, row, component)");
  bind<&Model::api_layout>(core, "apiLayout(accessor, as)");
  bind<&Model::trace>(core, "trace(stage, request, vertex, instance)");
  bind<&Model::geometry>(core, "geometry(request)");
  bind<&Model::symptoms>(core, "symptoms(mesh, primitive)");
  bind<&Model::normal_maps>(core, "normalMaps");
  bind<&Model::tangent_view>(core, "tangentView(stage, request)");
  bind<&Model::aim>(core, "aim(stage, yours, ray)");
  bind<&Model::probe>(core, "probe(stage, yours, overrides, spot, texel)");
  bind<&Model::check>(core, "check");
  bind<&Model::diagnose>(core, "diagnose");
  bind<&Model::verdict>(core, "verdict");
  bind<&Model::explain>(core, "explain(printed, accessor, cursor)");
  bind<&Model::repair>(core, "repair(round, mends, maySplice)");
  bind<&Model::file_bytes>(core, "fileBytes(file, offset, length)");
  bind<&Model::preview>(core, "preview(stage, mends)");
  bind<&Model::marks>(core, "marks(stage, code, mesh, primitive, accessor)");
  bind<&Model::poses>(core, "poses(animation, time)");
  bind<&Model::diff_with>(core, "diff(stage, request)");
  bind<&Model::drop_second>(core, "dropSecond(stage)");
  bind<&Model::selection>(core, "selection(view)");
  bind<&Model::contrast>(core, "contrast(view, details)");
  bind<&Model::shared_verdict>(core, "sharedVerdict(details)");
  bind<&Model::pose_to_carry>(core, "poseToCarry(view, moment, details)");
  bind<&Model::cut>(core, "cut(request)");
  bind<&Model::extract>(core, "extract(request)");
  bind<&Model::figure>(core, "figure(request)");
}

}  // namespace lens::wire
