// Which way faces and normals point: against each other, in other axes, or both inward.
#include <numbers>

#include "shape/survey.h"

namespace lens {
namespace {

/// "Nearly every face". Slivers, whose direction is noise, make up the rest.
constexpr double kNearlyAll = 0.85;
/// Fewer faces than this can be at odds with their normals by their maker's choice.
constexpr i64 kManyFaces = 50;

/// 1 for a solid that faces outward, -1 for one that faces inward, and 0 for what has no inside.
int orientation_of(const Faces& faces, const Survey& survey) {
  if (!may_be_solid(survey) || !(survey.closed ? *survey.closed : edge_balance(faces) == 0)) return 0;
  return survey.volume > 0 ? 1 : -1;
}

/// The mean cosine between the faces and their normals, once those are turned.
double fit_of(const Survey& survey, const Affine& turn) {
  return dot(survey.agreement.x, turn.x) + dot(survey.agreement.y, turn.y) + dot(survey.agreement.z, turn.z);
}

/// Of the 48 ways to swap and negate axes, the one that fits best.
Affine best_turn(const Survey& survey) {
  // Where a mesh cannot tell two apart, a quarter turn about x is the likelier: that is Z up against Y up.
  constexpr double kTie = 1e-3;
  Affine best;
  const auto consider = [&](const Affine& turn) {
    if (fit_of(survey, turn) > fit_of(survey, best) + kTie) best = turn;
  };
  for (const double sign : {1, -1}) consider({{1, 0, 0}, {0, 0, -sign}, {0, sign, 0}});
  constexpr Vec3 kAxes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
  std::array order{0, 1, 2};
  for (bool more = true; more; more = std::ranges::next_permutation(order).found) {
    for (unsigned signs = 0; signs < 8; ++signs) {
      const auto axis = [&](unsigned i) { return kAxes[order[i]] * ((signs >> i & 1U) != 0 ? -1 : 1); };
      consider({axis(0), axis(1), axis(2)});
    }
  }
  return best;
}

/// "x, z, −y".
std::string axes_text(const Affine& turn) {
  std::string text;
  for (const auto row : {&Vec3::x, &Vec3::y, &Vec3::z}) {
    const Vec3 from{turn.x.*row, turn.y.*row, turn.z.*row};
    text += std::string(text.empty() ? "" : ", ") + (from.x + from.y + from.z < 0 ? "−" : "");
    text += static_cast<char>('x' + std::abs(from.y) + 2 * std::abs(from.z));
  }
  return text;
}

double degrees_of(double cosine) {
  return std::round(std::acos(std::clamp(cosine, -1.0, 1.0)) * 180 / std::numbers::pi);
}

/// Leaves, hair and cards are given normals for their look. So is anything flat whose back shows too.
bool may_choose_normals(const Faces& faces, const Survey& survey) {
  constexpr double kAllAlike = 0.99;
  const bool alike = length(survey.mean_shading) > kAllAlike;
  return faces.unlit || (alike && (faces.see_through || faces.double_sided));
}

Flaw all_opposed(const Faces& faces, const Survey& survey) {
  const int orientation = orientation_of(faces, survey);
  const char* closed = orientation < 0 ? "winding" : "normals";
  // Without lighting, only the winding shows.
  const bool suspect = faces.unlit ? orientation < 0 && !faces.double_sided : !may_choose_normals(faces, survey);
  Flaw flaw = flaw_at(faces, Code::winding_against_normals, suspect, survey.opposed,
                      {{"case", orientation != 0 ? closed : ""}});
  flaw.turn = Affine::scaling(-1);
  return flaw;
}

FoundFlaw some_opposed(const Faces& faces, const Survey& survey) {
  // Strips cut up without regard to parity, or a mirrored half, leave half of the faces reversed.
  constexpr double kSuspectShare = 0.3;
  const bool many = survey.share(survey.opposed) >= kSuspectShare && survey.opposed_area >= kSuspectShare * survey.area;
  const bool suspect = many && !faces.double_sided && !faces.see_through;
  Flaw flaw = flaw_at(faces, Code::winding_against_normals, suspect, survey.opposed, {{"case", "some"}});
  flaw.marked = LENS_TRY(faces.mark([&](i64 triangle) { return is_opposed(faces, triangle); }));
  return flaw;
}

std::optional<Flaw> in_other_axes(const Faces& faces, const Survey& survey) {
  // The turned normals must fit as those of a coarse mesh do, and leave at most a third of a misfit that shows.
  constexpr double kLeastFit = 0.75;
  constexpr double kLeastMisfit = 0.03;
  const Affine turn = best_turn(survey);
  const double before = fit_of(survey, {});
  const double after = fit_of(survey, turn);
  if (after < kLeastFit || 1 - before < std::max(kLeastMisfit, 3 * (1 - after))) return {};
  // Positions that were mirrored alone leave the winding reversed as well.
  const bool reverses = survey.volume < 0 && orientation_of(faces, survey) < 0;
  const Affine outward = turn * Affine::scaling(reverses ? -1 : 1);
  Flaw flaw = flaw_at(faces, Code::normals_in_other_axes, !may_choose_normals(faces, survey), faces.all(),
                      {{"case", reverses ? "mirrored" : ""},
                       {"axes", axes_text(outward)},
                       {"before", degrees_of(before)},
                       {"after", degrees_of(after)}});
  flaw.turn = outward;
  flaw.reverses = reverses;
  // A plane fits any normal after some turn.
  flaw.slight = flaw.slight || survey.flat;
  return flaw;
}

}  // namespace

std::uint64_t edge_balance(const Faces& faces) {
  std::uint64_t balance = 0;
  for (i64 triangle = 0; triangle < faces.count(); ++triangle) {
    const auto [a, b, c] = faces.places(triangle);
    for (const auto& [from, to] : {std::pair(a, b), {b, c}, {c, a}})
      balance += mixed_bits(mixed_bits(from) + to) - mixed_bits(mixed_bits(to) + from);
  }
  return balance;
}

bool may_be_solid(const Survey& survey) {
  // A sphere has 0.094, and a plate that is 300 times as wide as it is thick has this. A two-sided card has less.
  constexpr double kLeastVolume = 1e-3;
  // Far more than seams and slivers can leave over.
  constexpr double kMostOpen = 0.01;
  return length(survey.vector_area) <= kMostOpen * survey.area &&
         !(std::abs(survey.volume) < kLeastVolume * std::pow(survey.area, 1.5));
}

FoundFlaw find_wrong_normals(const Faces& faces, const Survey& survey) {
  constexpr double kNoteShare = 0.02;
  // Normals that belong to other vertices are at odds in most faces, and chosen ones in few.
  constexpr double kScrambledShare = 0.4;
  // The cosine of 40°. On a smoothed box normals lean 55°, and on a smooth octagonal prism 23°.
  constexpr double kLeaning = 0.766;
  if (2 * survey.shaded <= survey.count) return {};
  const bool opposed = survey.share(survey.opposed) >= kNearlyAll && survey.opposed_area > survey.area / 2;
  std::optional<Flaw> turned = in_other_axes(faces, survey);
  // A round or flat mesh fits other turns as well as it fits the plain reversal.
  if (opposed && -fit_of(survey, {}) > fit_of(survey, best_turn(survey)) - 0.05) return all_opposed(faces, survey);
  if (turned) return turned;
  if (opposed) return all_opposed(faces, survey);
  if (survey.share(survey.unsure) <= 1 - kNearlyAll && survey.share(survey.opposed) >= kNoteShare)
    return some_opposed(faces, survey);
  if (faces.unlit || survey.corner_cosine >= kLeaning) return {};
  const Args lean = {{"lean", degrees_of(survey.corner_cosine)}};
  if (fit_of(survey, {}) > kClearCosine) return flaw_at(faces, Code::smoothed_hard_edges, false, faces.all(), lean);
  const bool scrambled =
      survey.shaded >= kManyFaces && survey.share(survey.corners_at_odds) >= kScrambledShare && !faces.see_through;
  return flaw_at(faces, Code::normals_at_odds, scrambled, faces.all(),
                 {{"case", scrambled ? "scrambled" : ""}, {"lean", degrees_of(survey.corner_cosine)}});
}

FoundFlaw find_inside_out(const Faces& faces, const Survey& survey) {
  if (survey.volume >= 0 || orientation_of(faces, survey) >= 0) return {};
  // The back of a double-sided face is drawn and lit like its front.
  return flaw_at(faces, Code::inside_out, !faces.double_sided, faces.all(),
                 {{"case", faces.double_sided ? "doubleSided" : ""}, {"hint", "closed"}});
}

}  // namespace lens
