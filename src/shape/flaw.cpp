#include "shape/survey.h"

namespace lens {
namespace {

/// The gravest first.
constexpr Code kFlaws[] = {Code::only_degenerate,       Code::shredded,        Code::stray_triangles,
                           Code::joint_order,           Code::far_joints,      Code::winding_against_normals,
                           Code::normals_in_other_axes, Code::inside_out,      Code::reversed_duplicates,
                           Code::blend_on_opaque,       Code::normals_at_odds, Code::smoothed_hard_edges,
                           Code::many_influences,       Code::unsorted_weights};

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

Flaw flaw_at(const Faces& faces, Code code, bool suspect, i64 some, Args facts) {
  Finding finding(code, faces.primitive->json.pointer(), facts, suspect ? Severity::warning : Severity::info);
  finding.facts.add({{"some", some}, {"all", faces.all()}});
  return {std::move(finding), some, faces.all() < kFewTriangles};
}

FoundFlaw flaw_of(const Faces& faces, Code code) {
  // That one may have been found in several primitives together.
  if (code == Code::inside_out) return flaw_at(faces, code, true, faces.all());
  return flaw_of(faces, Survey(faces));
}

FoundFlaw flaw_of(const Faces& faces, const Survey& survey) {
  if (faces.count() == 0) return {};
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
