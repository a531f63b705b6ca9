// A mesh whose triangles join vertices that do not belong together.
#include "shape/survey.h"

namespace lens {
namespace {

/// Enough triangles for a share of them to be good to a few per cent.
constexpr i64 kSampled = 2048;

/// The mean area of a face, over that of three of the mesh's vertices taken at random.
double area_against_chance(const Faces& faces, const Survey& survey) {
  constexpr i64 kDraws = 256;
  const auto any = [&](i64 seed) {
    const auto corner = static_cast<i64>(noise(seed) * 3 * static_cast<double>(faces.count()));
    return faces.at(corner / 3, static_cast<int>(corner % 3));
  };
  double area = 0;
  i64 drawn = 0;
  for (i64 draw = 0; draw < kDraws; ++draw) {
    const double size = face_of(any(3 * draw), any(3 * draw + 1), any(3 * draw + 2)).area;
    area += size;
    drawn += size > 0 ? 1 : 0;
  }
  return drawn > 0 ? survey.area / static_cast<double>(survey.count) / (area / static_cast<double>(drawn)) : 0;
}

/// The share of neighbouring faces that fold back on each other. Nothing where too few have a neighbour.
std::optional<double> folded_share(const Faces& faces) {
  // The cosine of 100°, which leaves out right angles.
  constexpr double kFolded = -0.17;
  struct Side {
    std::uint64_t edge;
    bool forward;
    Place apex;
    Vec3 normal;
  };
  std::vector<Side> sides;
  // Neighbours are near each other in the list, so it is sampled in a few long runs.
  constexpr i64 kRuns = 8;
  const i64 length = faces.count() <= kSampled ? faces.count() : kSampled / kRuns;
  for (i64 i = 0; i < std::min(faces.count(), kSampled); ++i) {
    const i64 triangle = i / length * (faces.count() / kRuns) + i % length;
    const Face face = faces.face(triangle);
    const auto places = faces.places(triangle);
    for (std::size_t c = 0; c < 3 && face.area > 0; ++c) {
      const Place to = places[(c + 1) % 3];
      sides.push_back({edge_key(places[c], to), places[c] < to, places[(c + 2) % 3], face.normal});
    }
  }
  std::ranges::sort(sides, {}, &Side::edge);
  double pairs = 0;
  double folded = 0;
  for (std::size_t i = 1; i < sides.size(); ++i) {
    const Side& a = sides[i - 1];
    const Side& b = sides[i];
    if (a.edge != b.edge || a.apex == b.apex) continue;
    ++pairs;
    // A neighbour with the other winding has its normal on the other side.
    folded += dot(a.normal, b.normal) * (a.forward != b.forward ? 1 : -1) < kFolded ? 1 : 0;
  }
  // In a soup of quads, one side in six starts a pair.
  if (pairs < static_cast<double>(sides.size()) / 12) return {};
  return folded / pairs;
}

}  // namespace

FoundFlaw find_shredding(const Faces& faces, const Survey& survey) {
  // Of random triangles that share an edge, more than half fold back. Of a real mesh's, only those of spikes and
  // blades.
  constexpr double kLeastFolded = 0.3;
  // Without normals to tell, the faces must be as large as this many random ones, which would cover the mesh's box.
  constexpr double kCover = 25;
  constexpr double kLikeChance = 0.4;
  constexpr i64 kManyFaces = 50;
  if (survey.count < 6) return {};
  const double behind = survey.share(survey.corners_behind) / 3;
  const bool has_normals = 2 * survey.shaded > survey.count;
  // Random corners have half their normals behind the face, and those of a box more. If all do, it is the winding.
  const double most_behind = survey.count < kManyFaces ? 0.97 : 0.8;
  if (has_normals && (behind < 0.25 || behind > most_behind)) return {};
  const double size = area_against_chance(faces, survey);
  // A tree has that much area in small leaves.
  const bool covers = size >= kLikeChance / 4 && size * static_cast<double>(survey.count) >= kCover;
  if (!has_normals && !covers) return {};
  const std::optional<double> folded = folded_share(faces);
  const bool crumpled =
      folded && *folded >= kLeastFolded && (covers || size >= kLikeChance || survey.count >= kManyFaces);
  const bool loose = !folded && covers && size >= kLikeChance;
  // A box has too few edges to tell by, but each of its triangles then has the normals of three different sides.
  const bool mixed = survey.count < kManyFaces && size >= kLikeChance && survey.share(survey.corners_at_odds) > 0.5 &&
                     !faces.see_through;
  if (!crumpled && !loose && !mixed) return {};
  double sides = 0;
  const i64 picks = std::min(faces.count(), kSampled);
  for (i64 i = 0; i < picks; ++i) sides += std::sqrt(faces.longest_squared(scattered(i, picks, faces.count())));
  return flaw_at(faces, Code::shredded, true, faces.count(),
                 {{"case", has_normals ? "normals" : ""},
                  {"behind", behind},
                  {"span", sides / static_cast<double>(picks) / faces.box.diagonal()}});
}

}  // namespace lens
