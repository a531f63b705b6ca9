#include "shape/large.h"

namespace lens {
namespace {

constexpr i64 kTrianglesInPiece = 1 << 18;
constexpr i64 kMostVerticesInPiece = 1 << 20;

i64 triangles_in(const Document& document, const Primitive& primitive) {
  const int list = primitive.indices >= 0 ? primitive.indices : primitive.attributes.find("POSITION");
  return document.accessors[list].count.value_or(0) / 3;
}

/// Null unless it has three components in each of these rows.
Result<Shared<Column>> vectors_of(Sources& sources, int accessor, Interval rows) {
  if (accessor < 0) return nullptr;
  Reading reading = LENS_TRY(read(sources, accessor, {}, rows, Precision::float32));
  if (reading.components != 3 || reading.rows != rows.size() || reading.absent > 0) return nullptr;
  return std::make_shared<const Column>(
      Column{Array::of(std::move(reading.values), 3), 3, rows.size(), 0, 0, reading.extremes});
}

}  // namespace

bool LargeShape::suits(const Document& document, const Primitive& primitive) {
  const int positions = primitive.attributes.find("POSITION");
  return positions >= 0 && primitive.mode == Mode::triangles && !primitive.draco &&
         triangles_in(document, primitive) > kMostTrianglesAtOnce && document.accessors[positions].min.size() == 3 &&
         document.accessors[positions].max.size() == 3;
}

LargeShape::LargeShape(const Document& document, const Primitive& primitive)
    : primitive_(&primitive), triangles_(triangles_in(document, primitive)) {
  const Accessor& positions = document.accessors[primitive.attributes.find("POSITION")];
  const double unit = positions.format().value_or(Format{}).unit();
  const Box declared{vec3(positions.min.data()) * unit, vec3(positions.max.data()) * unit};
  const Vec3 margin = Vec3{1, 1, 1} * (declared.diagonal() / 100);
  grid_ = {declared.low - margin, declared.high + margin};
}

Result<std::optional<Faces>> LargeShape::next_faces(Sources& sources) {
  const Interval places{3 * next_, 3 * std::min(next_ + kTrianglesInPiece, triangles_)};
  Interval named = places;
  Faces faces{primitive_};
  faces.triangles = {LENS_TRY(Array::make(ComponentType::u32, places.size() / 3, 3))};
  auto* corner = faces.triangles.values.data<std::uint32_t>();
  if (primitive_->indices >= 0) {
    const Reading indices = LENS_TRY(read(sources, primitive_->indices, {}, places));
    if (indices.components != 1 || indices.rows != places.size() || !is_unsigned(indices.values.type))
      return std::nullopt;
    const Bounds bounds = bounds_of(indices);
    named = {static_cast<i64>(bounds.min[0]), static_cast<i64>(bounds.max[0]) + 1};
    indices.values.visit([&](auto all) {
      for (const auto index : all) *corner++ = static_cast<std::uint32_t>(static_cast<i64>(index) - named.begin);
    });
  } else {
    for (std::uint32_t vertex = 0; vertex < places.size(); ++vertex) *corner++ = vertex;
  }
  if (named.size() > kMostVerticesInPiece) return std::nullopt;
  // Both are asked for before either is given up on, so that they come in one round.
  auto normals = vectors_of(sources, primitive_->attributes.find("NORMAL"), named);
  faces.positions = LENS_TRY(vectors_of(sources, primitive_->attributes.find("POSITION"), named));
  faces.normals = LENS_TRY(std::move(normals));
  // The kernel gives extremes only where every value is finite.
  if (!faces.positions || !faces.positions->extremes) return std::nullopt;
  Box all = grid_;
  for (const auto* extreme : {&faces.positions->extremes->min, &faces.positions->extremes->max}) {
    all.add(vec3(extreme->data()));
    box_.add(vec3(extreme->data()));
  }
  if (all.low != grid_.low || all.high != grid_.high) return std::nullopt;
  faces.box = grid_;
  faces.take_material(sources.document());
  faces.before = next_;
  faces.after = triangles_ - places.end / 3;
  return faces;
}

/// The flaws that lie in some triangles are looked for in each piece by itself.
Result<void> LargeShape::survey(const Faces& faces) {
  const Survey own(faces);
  survey_.add(own);
  for (const auto find : {find_shredding, find_strays, find_duplicates}) {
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

Result<void> LargeShape::conclude(const Faces& last) {
  survey_.closed = balance_ == 0;
  std::optional<Flaw> all[] = {LENS_TRY(find_degenerate(last, survey_)), std::exchange(flaw_, {}),
                               LENS_TRY(find_wrong_normals(last, survey_)), LENS_TRY(find_inside_out(last, survey_))};
  for (std::optional<Flaw>& flaw : all) {
    const bool is_last = flaw && is_decisive(*flaw);
    if (is_last || !flaw_) flaw_ = std::move(flaw);
    if (is_last) break;
  }
  return {};
}

LargeShape::State LargeShape::step(Sources& sources) {
  if (state_ != State::unfinished) return state_;
  const std::optional<Faces> found = next_faces(sources).value_or(std::nullopt);
  if (sources.asset().store().waiting()) return state_;
  if (!found) return state_ = State::unsuited;
  const Faces& faces = *found;
  if (!balance_ && !survey(faces)) return state_ = State::unsuited;
  if (balance_) *balance_ += edge_balance(faces);
  next_ += faces.count();
  if (next_ < triangles_) return state_;
  if (!balance_ && may_be_solid(survey_) && (survey_.volume < 0 || 2 * survey_.opposed > survey_.shaded)) {
    balance_ = 0;
    next_ = 0;
    return state_;
  }
  return state_ = conclude(faces) ? State::finished : State::unsuited;
}

}  // namespace lens
