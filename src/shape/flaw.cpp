#include "shape/survey.h"

namespace lens {
namespace {

/// The gravest first.
constexpr Code kFlaws[] = {Code::only_degenerate,       Code::shredded,        Code::stray_triangles,
                           Code::joint_order,           Code::far_joints,      Code::winding_against_normals,
                           Code::normals_in_other_axes, Code::inside_out,      Code::reversed_duplicates,
                           Code::blend_on_opaque,       Code::normals_at_odds, Code::smoothed_hard_edges,
                           Code::many_influences,       Code::unsorted_weights};

/// With fewer triangles than a box, a primitive is often a card, a decal or a placeholder.
constexpr i64 kFewTriangles = 12;

/// The cosine of 6°.
constexpr double kParallel = 0.995;

}  // namespace

FoundFlaw find_degenerate(const Faces& faces, const Survey& survey) {
  // A strip's stitches can be two thirds of its triangles. Morph targets can unfold any.
  constexpr i64 kTrianglesPerFace = 50;
  if (survey.count * kTrianglesPerFace >= faces.all() || !faces.primitive->targets.empty()) return {};
  return flaw_at(faces, Code::only_degenerate, true, faces.all() - survey.count);
}

int rank_as_flaw(Code code) {
  const auto* found = std::ranges::find(kFlaws, code);
  return found != std::end(kFlaws) ? static_cast<int>(found - std::begin(kFlaws)) : -1;
}

std::vector<Mend> mends_for(const Finding& finding) {
  using enum Mend;
  const auto fact = [&](std::string_view name) {
    const Fact* found = finding.facts.find(name);
    return found != nullptr ? std::string_view(found->text) : "";
  };
  if (fact("hint") == "fallback") return {};
  switch (finding.code) {
    case Code::winding_against_normals:
      if (fact("case") == "some") return {winding};
      return fact("case") == "normals" ? std::vector{normals, winding} : std::vector{winding, normals};
    case Code::normals_in_other_axes: return {normals};
    case Code::inside_out: return {inside_out};
    case Code::normals_at_odds:
    case Code::smoothed_hard_edges: return {flat_normals};
    case Code::accessor_invalid_float:
    case Code::accessor_vector3_non_unit:
      return fact("semantic") == "NORMAL" ? std::vector{unit_normals} : std::vector<Mend>{};
    case Code::accessor_weights_non_normalized: return {unit_weights};
    default: return {};
  }
}

Survey::Survey(const Faces& faces) {
  constexpr double kSquare = 0.05;
  const Vec3 center = faces.box.center();
  for (i64 triangle = 0, end = faces.count(); triangle < end; ++triangle) {
    const auto [normal, size] = faces.face(triangle);
    if (size == 0) continue;
    if (count++ == 0) first_normal = normal;
    area += size;
    vector_area = vector_area + normal * size;
    volume += dot(faces.at(triangle, 0) - center, normal) * size / 3;
    flat = flat && std::abs(dot(normal, first_normal)) > kParallel;
    if (!faces.normals) continue;

    const std::array own{faces.normal(triangle, 0), faces.normal(triangle, 1), faces.normal(triangle, 2)};
    const Vec3 sum = own[0] + own[1] + own[2];
    const Vec3 shading = unit(sum);
    if (shading == Vec3{}) continue;
    ++shaded;
    shaded_area += size;
    agreement = {agreement.x + normal * shading.x, agreement.y + normal * shading.y, agreement.z + normal * shading.z};
    mean_shading = mean_shading + shading;
    const double cosine = dot(normal, shading);
    opposed += cosine < -kClearCosine ? 1 : 0;
    opposed_area += cosine < -kClearCosine ? size : 0;
    unsure += std::abs(cosine) <= kClearCosine ? 1 : 0;
    for (const Vec3 corner : own) corners_behind += dot(corner, normal) <= 0 ? 1 : 0;
    corners_at_odds += std::min({dot(own[0], own[1]), dot(own[1], own[2]), dot(own[2], own[0])}) < kSquare ? 1 : 0;
    corner_cosine += size * dot(sum, normal) / 3 / std::max(length(own[0]), 1e-30);
  }
  agreement = agreement * Affine::scaling(share(1));
  mean_shading = mean_shading * share(1);
  if (shaded > 0) corner_cosine /= shaded_area;
}

void Survey::add(const Survey& more) {
  if (count == 0) first_normal = more.first_normal;
  flat = flat && more.flat && (more.count == 0 || std::abs(dot(first_normal, more.first_normal)) > kParallel);
  for (const auto sum : {&Survey::count, &Survey::shaded, &Survey::opposed, &Survey::unsure, &Survey::corners_behind,
                         &Survey::corners_at_odds})
    this->*sum += more.*sum;
  for (const auto sum : {&Survey::area, &Survey::volume, &Survey::shaded_area, &Survey::opposed_area})
    this->*sum += more.*sum;
  vector_area = vector_area + more.vector_area;
  if (more.shaded == 0) return;
  const auto mean = [&](Vec3 own, Vec3 other) { return own + (other - own) * share(more.shaded); };
  agreement = {mean(agreement.x, more.agreement.x), mean(agreement.y, more.agreement.y),
               mean(agreement.z, more.agreement.z)};
  mean_shading = mean(mean_shading, more.mean_shading);
  corner_cosine += (more.corner_cosine - corner_cosine) * more.shaded_area / shaded_area;
}

Flaw flaw_at(const Faces& faces, Code code, bool suspect, i64 some, Args facts) {
  Finding finding(code, faces.primitive->json.pointer(), facts, suspect ? Severity::warning : Severity::info);
  finding.facts.add({{"some", some}, {"all", faces.all()}});
  return {std::move(finding), some, faces.all() < kFewTriangles};
}

FoundFlaw flaw_of(const Faces& faces) {
  if (faces.count() == 0) return {};
  const Survey survey(faces);
  std::optional<Flaw> note;
  // Each of these would also give the symptoms of those after it.
  for (const auto find :
       {find_degenerate, find_shredding, find_strays, find_duplicates, find_wrong_normals, find_inside_out}) {
    std::optional<Flaw> flaw = LENS_TRY(find(faces, survey));
    if (flaw && is_decisive(*flaw)) return flaw;
    if (!note) note = std::move(flaw);
  }
  return note;
}

}  // namespace lens
