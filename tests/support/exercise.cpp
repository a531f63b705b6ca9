#include "support/exercise.h"

#include <algorithm>
#include <cmath>

#include "describe/description.h"
#include "describe/windows.h"
#include "repair/repair.h"
#include "tangents/probe.h"
#include "tangents/view.h"

namespace lens::test {
namespace {

constexpr Ray kRay{{-0.5, 0.1, 3}, {0, 0, -1}, 0.5};

bool all_finite(const Values& values) {
  for (i64 i = 0; i < values.size(); ++i) {
    if (!std::isfinite(values[i])) return false;
  }
  return true;
}

bool is_past_a_limit(const Error& error) {
  return error->code == Code::out_of_memory || error->code == Code::limit_exceeded;
}

/// What a GPU is given must be safe to draw.
void require_drawable(const Side& side, const std::map<int, SharedValues>& uploaded) {
  require(!side.draws.empty() || !side.notes.empty(), "a blank view has a reason");
  require(all_finite(*side.instances), "instances are finite");
  for (const Draw& draw : side.draws) {
    require(uploaded.contains(draw.indices) && uploaded.contains(draw.positions), "a draw's arrays were uploaded");
    const Values& indices = *uploaded.at(draw.indices);
    const i64 vertices = uploaded.at(draw.positions)->size() / 3;
    require(indices.size() == draw.elements * draw.corners, "a draw has its indices");
    for (i64 i = 0; i < indices.size(); ++i) require(indices[i] < static_cast<double>(vertices), "indices are checked");
    for (const auto& [id, width] :
         {std::pair(draw.declared_positions, 3), {draw.normals, 3}, {draw.colors, 4}, {draw.uvs, 2}}) {
      require(id == 0 || (uploaded.contains(id) && uploaded.at(id)->size() >= vertices * width),
              "an attribute covers every vertex");
    }
    require((draw.first_instance + draw.instances) * Side::kInstanceWidth <= side.instances->size(),
            "a draw has its instances");
  }
}

void exercise_tangents(Host& host, const FrameRequest& frame) {
  Stage& stage = host.model.stage(0);
  const TangentRequest request{frame.overrides, frame.mesh, frame.primitive, true, true};
  const auto view = host.ask([&] { return tangent_view(stage, request); });
  if (!view) return;
  for (const Upload& upload : view->uploads) require(all_finite(*upload.values), "frames are finite");
  require(all_finite(*view->declared.marks) && all_finite(*view->yours.marks), "marks are finite");
  const Spot spot = aim(stage, true, kRay);
  const auto probed = host.ask([&] { return probe(stage, true, frame.overrides, spot, {0.5, 0.5, 1}); });
  require(!probed || (probed->triangles > 0) == (spot.mesh >= 0), "what is aimed at can be probed");
}

/// Comparing takes time for each row, and an accessor without a view has any number for free.
bool is_long(Host& host, int accessor, const PartialRule& as) {
  const auto placement = host.ask([&] { return host.sources().place(accessor, as); });
  return placement && placement->present().size() > 20'000 && placement->present().size() <= kMaxReading;
}

}  // namespace

void exercise_frame(Host& host, const FrameRequest& request, std::map<int, SharedValues>& uploaded) {
  const auto frame = host.frame(request);
  if (!frame) return;
  require(std::isfinite(frame->radius) && frame->radius > 0, "the stage has a size");
  for (const Upload& upload : frame->uploads) {
    require(all_finite(*upload.values), "uploads are finite");
    uploaded[upload.id] = upload.values;
  }
  const Stage& stage = host.model.stage(0);
  for (const bool yours : {false, true}) {
    require_drawable(yours ? frame->yours : frame->declared, uploaded);
    const Pick hit = pick(stage, yours, kRay);
    require(hit.mesh < 0 || !locate(stage, yours, hit).empty(), "what is picked can be located");
    for (const i64 row : {i64{-1}, i64{2}, kMaxInteger}) {
      require(locate(stage, yours, {request.mesh, request.primitive, 1, 1, row}).size() <= 9, "an element is small");
    }
  }
  exercise_tangents(host, request);
  const auto path = host.ask([&] { return host.model.trace(0, request, 1, 0); });
  require(!path || path->yours.points.size() % 4 == 0, "a vertex is followed all the way, or not at all");
  const auto geometry =
      host.ask([&] { return host.model.geometry({request.overrides, -1, request.animation, request.time}); });
  for (const Drawn& drawn : geometry.value_or(std::vector<Drawn>())) {
    for (const std::uint32_t vertex : drawn.indices->block.as<std::uint32_t>())
      require(vertex < drawn.positions->size() / 3, "geometry names only its own vertices");
  }
}

void exercise_accessor(Host& host, const Overrides& overrides, int accessor, i64 row) {
  Sources& sources = host.sources();
  const PartialRule as = rule_for(host.document(), overrides, accessor);
  if (!is_long(host, accessor, {}) && !is_long(host, accessor, as)) {
    const auto description = host.ask([&] { return describe(sources, {overrides, accessor, 0, 0}); });
    if (description && description->comparison) {
      require(!description->sentences.empty(), "a comparison is explained");
      require(description->comparison->absent >= 0, "no more rows are there than were asked for");
      const auto next = host.ask([&] { return next_difference(sources, accessor, as, 0); });
      require(!next || *next == description->comparison->first_difference, "there is one first difference");
    }
  }
  const auto step = static_cast<Step>(row % 4);
  const auto window =
      host.ask([&] { return byte_window(sources, accessor, as, step, {row - 16, row + 112}, row % 3 == 0); });
  require(!window || window->bytes->size() == window->owners->size(), "each byte has an owner");
  const auto rows = host.ask([&] { return row_window(sources, accessor, as, {row, row + 4}); });
  const auto parts = host.ask([&] { return anatomy(sources, accessor, as, row, 0); });
  require(!rows || !parts || parts->present == rows->yours.has(row), "the close-ups agree on what is there");
}

void exercise_exports(Host& host, const Overrides& overrides, int accessor) {
  constexpr i64 kSize = 4000;
  // These search all rows, which costs a fuzzer too much where a count is vast.
  const auto is_vast = [](const Accessor& each) { return each.count > 10'000; };
  const auto asks_much = [](const Override& entry) { return entry.as[Key::count] > 10'000; };
  if (std::ranges::any_of(host.document().accessors, is_vast) || std::ranges::any_of(overrides, asks_much)) return;
  Model& model = host.model;
  const auto figure = host.ask(
      [&] { return model.figure({.overrides = overrides, .accessor = accessor, .rows = 4, .wireframe = true}); });
  for (const FigureBlock& block : figure ? figure->blocks : std::vector<FigureBlock>()) {
    for (const FigureLine& line : block.lines)
      require(std::ssize(line.bytes) == figure->columns && line.declared.size() + line.yours.size() > 0,
              "a line is whole, and has a bracket");
  }
  const auto pose =
      host.ask([&] { return model.pose_to_carry({.overrides = overrides, .accessor = accessor}, {}, false); });
  if (pose && pose->node >= 0)
    std::ignore = host.ask(
        [&] { return model.cut({.overrides = overrides, .accessor = accessor, .elements = 3, .pose = *pose}); });
  const auto found =
      host.ask([&] { return model.extract({.overrides = overrides, .accessor = accessor, .max_size = kSize}); });
  if (!found) return;
  require(found->glb->size() <= kSize, "an extract keeps to its size");
  Host again{std::string(as_text(found->glb->block.bytes()))};
  const auto opened = again.open();
  require(opened || opened.error()->code == Code::out_of_memory, "an extract opens");
}

std::string exercise_diagnosis(Host& host) {
  Examination& examination = host.model.examination();
  const auto examined = host.ask([&] { return examination.finish(); });
  if (!examined) return {};
  const Verdict& verdict = examined->verdict;
  require(verdict.causes.empty() == (verdict.outcome <= Outcome::unknown), "only a verdict against a file has causes");
  for (const Diagnosis& found : examined->diagnoses) {
    require(found.confidence >= 0 && found.confidence <= 1 && !found.evidence.empty(), "a diagnosis has its grounds");
    for (std::size_t i = 0; i < found.fixes.size(); ++i) {
      const auto reading = host.read(found.accessors[i], found.fixes[i], {0, 1000});
      require(
          reading ? reading->absent == 0 || host.model.asset().excerpt() != nullptr : is_past_a_limit(reading.error()),
          "a fix reads every row");
    }
  }
  const auto repaired = host.ask([&] {
    return host.model.repair(
        false,
        {Mend::winding, Mend::normals, Mend::inside_out, Mend::flat_normals, Mend::unit_normals, Mend::unit_weights},
        false);
  });
  if (!repaired) return {};
  std::string glb(as_text(repaired->bytes->block.bytes()));
  Host again(glb);
  const auto opened = again.open();
  require(opened ? again.document().accessors.size() >= host.document().accessors.size()
                 : opened.error()->code == Code::out_of_memory,
          "a repaired file opens, with all its accessors");
  for (int accessor = 0; opened && accessor < again.document().accessors.count(); ++accessor) {
    const auto reading = again.read(accessor, {}, {0, 1000});
    require(reading ? reading->absent == 0 : is_past_a_limit(reading.error()), "a repaired file has every row");
  }
  return glb;
}

}  // namespace lens::test
