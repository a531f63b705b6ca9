#include "describe/wireframe.h"

#include <set>

#include "picture/side.h"

namespace lens {
namespace {

/// Each takes about 40 bytes of an SVG, and many more would only fill the picture.
constexpr i64 kMostWireElements = 3000;
/// The page's first camera, as its right and its up. They are written out so that no machine's sine differs.
// NOLINTNEXTLINE(modernize-use-std-numbers): 0.435 is near log10(e) by chance
constexpr Vec3 kRight{0.9004, 0, -0.435}, kUp{-0.1613, 0.9287, -0.334};

/// Cuts a line to the square of the picture, by Liang and Barsky's method.
void add_clipped(Vec3 from, Vec3 to, std::vector<double>& lines) {
  // From the nearer end, so that a vast number at the other does not swallow it.
  if (length(to) < length(from)) std::swap(from, to);
  const Vec3 step = to - from;
  double enter = 0;
  double leave = 1;
  for (const auto [start, along] : {std::pair(from.x, step.x), std::pair(from.y, step.y)}) {
    if (along == 0 && std::abs(start) > 1) return;
    if (along == 0) continue;
    const auto [low, high] = std::minmax({(-1 - start) / along, (1 - start) / along});
    std::tie(enter, leave) = std::pair(std::max(enter, low), std::min(leave, high));
  }
  if (enter > leave || !is_finite(step)) return;
  for (const Vec3 end : {from + step * enter, from + step * leave})
    lines.insert(lines.end(), {std::clamp(end.x, -1.0, 1.0), std::clamp(end.y, -1.0, 1.0)});
}

Wireframe wireframe_of(const Piece& piece, const Sphere& framed) {
  if (!piece.positions || piece.placements.empty()) return {};
  const Elements& elements = *piece.elements;
  const i64 picks = std::min(elements.rows(), kMostWireElements);
  std::set<std::pair<std::uint32_t, std::uint32_t>> edges;
  for (i64 pick = 0; pick < picks; ++pick) {
    const std::uint32_t* corners = elements.corners(scattered(pick, picks, elements.rows()));
    for (int c = 0; c < elements.width; ++c) edges.insert(std::minmax(corners[c], corners[(c + 1) % elements.width]));
  }
  const Affine stage = stage_of({framed.center, framed.radius > 0 ? framed.radius : 1}) * piece.placements[0];
  const auto flat = [&](i64 vertex) {
    const Vec3 point = stage.point(piece.positions->at(vertex));
    return Vec3{dot(point, kRight), dot(point, kUp), 0};
  };
  Wireframe wireframe{.is_sample = picks < elements.rows()};
  for (const auto& [from, to] : edges) {
    if (piece.positions->has(from) && piece.positions->has(to)) add_clipped(flat(from), flat(to), wireframe.lines);
  }
  return wireframe;
}

std::vector<Vec3> points_of(const Piece& piece) {
  const Piece* const one[] = {&piece};
  return sample_world(one);
}

}  // namespace

Result<std::vector<Wireframe>> wireframes_of(Sources& sources, const Overrides& overrides, int mesh, int primitive) {
  if (sources.document().primitive(mesh, primitive) == nullptr) return {};
  const Part part = plan_picture(sources.document(), mesh, primitive, false, -1).parts[0];
  Memo memo;
  const auto piece_under = [&](const Overrides& these) -> Result<Piece> {
    const Pose pose = LENS_TRY(pose_at({sources, memo, these}, -1, 0));
    return make_piece(part, {sources, memo, these, pose, {}, {}, 1, true, true});
  };
  const Piece declared = LENS_TRY(piece_under({}));
  const Piece yours = LENS_TRY(piece_under(overrides));
  if (sources.asset().store().waiting()) return pending();
  const Sphere home = spread_of(points_of(declared), 1000);
  std::vector<Wireframe> both{wireframe_of(declared, home)};
  if (same_shape(declared, yours)) return both;
  const std::vector<Vec3> points = points_of(yours);
  const bool is_unseen = why_unseen(points, home, home.radius).has_value();
  both.push_back(wireframe_of(yours, is_unseen ? spread_of(points, 4) : home));
  both.back().is_refitted = is_unseen;
  return both;
}

}  // namespace lens
