#include "shape/large.h"

namespace lens {
namespace {

TriangleRuns runs_of(Sources& sources, const Primitive& primitive) {
  const int positions = primitive.attributes.find("POSITION");
  const int normals = primitive.attributes.find("NORMAL");
  const i64 vertices = complete_rows(sources, positions, 3);
  const bool has_normals = complete_rows(sources, normals, 3) == vertices;
  return {sources, primitive, {positions, has_normals ? normals : kAbsent}, vertices, kMostVerticesAtOnce / 3};
}

}  // namespace

Result<Shape> shape_of(const Faces& faces) {
  if (faces.count() == 0) return {};
  const Survey survey(faces);
  return Shape{
      faces.count(), {faces.box, survey.area, survey.volume, survey.vector_area}, LENS_TRY(flaw_of(faces, survey))};
}

bool LargeShape::has_many_triangles(const Document& document, const Primitive& primitive) {
  const int list = primitive.indices >= 0 ? primitive.indices : primitive.attributes.find("POSITION");
  return element_count(primitive.mode, document.accessors[list].count.value_or(0)) > kMostTrianglesAtOnce;
}

bool LargeShape::suits(const Document& document, const Primitive& primitive) {
  const int positions = primitive.attributes.find("POSITION");
  if (positions < 0 || corners_of(primitive.mode) != 3 || primitive.draco) return false;
  // A primitive in pieces takes a step of its own. Where thousands of small ones share a list, that would be most of
  // the time.
  constexpr i64 kLeastVerticesEach = 4096;
  const Accessor& vertices = document.accessors[positions];
  const i64 count = vertices.count.value_or(0);
  return has_many_triangles(document, primitive) ||
         (count > kMostVerticesAtOnce && count / kLeastVerticesEach >= std::ssize(vertices.uses));
}

LargeShape::LargeShape(Sources& sources, const Primitive& primitive, const Bounds& bounds)
    : primitive_(&primitive), runs_(runs_of(sources, primitive)) {
  if (bounds.min.size() != 3 || !is_finite(vec3(bounds.max.data()) - vec3(bounds.min.data()))) return;
  const Accessor& positions = sources.document().accessors[primitive.attributes.find("POSITION")];
  const double unit = positions.format().value_or(Format{}).unit();
  grid_ = {vec3(bounds.min.data()) * unit, vec3(bounds.max.data()) * unit};
}

/// The flaws that lie in some triangles are looked for in each run by itself.
Result<void> LargeShape::survey(const Faces& faces) {
  const Survey own(faces);
  survey_.add(own);
  duplicates_.add(faces);
  for (const auto find : {find_shredding, find_strays}) {
    std::optional<Flaw> flaw = LENS_TRY(find(faces, own));
    if (!flaw) continue;
    if (flaw_ && flaw_->finding.code == flaw->finding.code) {
      flaw_->triangles += flaw->triangles;
      std::ranges::find(flaw_->finding.facts.list, "some", &Fact::name)->number = static_cast<double>(flaw_->triangles);
    } else if (!flaw_ || rank_as_flaw(flaw->finding.code) < rank_as_flaw(flaw_->finding.code)) {
      flaw_ = std::move(flaw);
    }
    break;
  }
  return {};
}

Result<Shape> LargeShape::conclude(const Faces& last) {
  survey_.closed = balance_ == 0;
  std::optional<Flaw> all[] = {LENS_TRY(find_degenerate(last, survey_)), std::exchange(flaw_, {}),
                               duplicates_.flaw(last, survey_), LENS_TRY(find_wrong_normals(last, survey_)),
                               LENS_TRY(find_inside_out(last, survey_))};
  for (std::optional<Flaw>& flaw : all) {
    const bool is_last = flaw && is_decisive(*flaw);
    if (is_last || !flaw_) flaw_ = std::move(flaw);
    if (is_last) break;
  }
  const double volume = survey_.volume + dot(grid_.center() - box_.center(), survey_.vector_area) / 3;
  return Shape{runs_.triangles(), {box_, survey_.area, volume, survey_.vector_area}, std::move(flaw_)};
}

Result<std::optional<Shape>> LargeShape::step(Sources& sources) {
  if (runs_.done()) return Shape{};
  std::optional<TriangleRun> run = LENS_TRY(runs_.step(sources));
  if (!run) return std::nullopt;
  Faces faces = faces_of(sources.document(), *primitive_, std::move(run->triangles), run->columns[0], run->columns[1]);
  if (run->before == 0 && runs_.done()) return LENS_TRY(shape_of(faces));
  // Check has errors for what is out of range or not finite.
  if (faces.count() == 0 || grid_.empty() || !grid_.holds(faces.box)) return Shape{};
  box_.add(std::exchange(faces.box, grid_));
  faces.before = run->before;
  faces.after = runs_.triangles() - run->before - faces.count();
  if (balance_) {
    *balance_ += edge_balance(faces);
  } else {
    LENS_TRY(survey(faces));
  }
  if (!runs_.done()) return std::nullopt;
  if (!balance_ && may_be_solid(survey_) && (survey_.volume < 0 || 2 * survey_.opposed > survey_.shaded)) {
    balance_ = 0;
    runs_.rewind();
    return std::nullopt;
  }
  return LENS_TRY(conclude(faces));
}

}  // namespace lens
