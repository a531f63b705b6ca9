// Triangles that join vertices which do not belong together: all of them, or a run among the real ones.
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

/// Squared.
float longest_side(const Faces& faces, i64 triangle) {
  const auto side = [&](int corner) {
    const Vec3 along = faces.at(triangle, corner + 1) - faces.at(triangle, corner);
    return dot(along, along);
  };
  return static_cast<float>(std::min(std::max({side(0), side(1), side(2)}), 1e38));
}

/// Flags the triangles that are much longer than the smallest triangles at two of their corners.
Result<Block> oversized(const Faces& faces, float times) {
  const auto [first, last] = std::ranges::minmax(faces.triangles.values.block.as<std::uint32_t>());
  Block room = LENS_TRY(Block::make(4 * (i64{last} - first + 1)));
  const auto smallest = [&, all = room.as<float>()](i64 triangle, int corner) -> float& { return all.data()[faces.vertex(triangle, corner) - first]; };
  std::ranges::fill(room.as<float>(), INFINITY);
  for (i64 triangle = 0; triangle < faces.count(); ++triangle) {
    const float size = longest_side(faces, triangle);
    for (int c = 0; c < 3 && size > 0; ++c) smallest(triangle, c) = std::min(smallest(triangle, c), size);
  }
  return faces.mark([&](i64 triangle) {
    const float limit = longest_side(faces, triangle) / (times * times);
    return std::ranges::count_if(std::array{0, 1, 2}, [&](int c) { return smallest(triangle, c) < limit; }) >= 2;
  });
}

/// Leaves flagged only the triangles that are no part of the surface: two of their edges have no single other face.
Result<void> keep_detached(const Faces& faces, std::span<bool> flags) {
  struct Edge {
    std::uint64_t key;
    i64 faces;
  };
  const auto edges_of = [&](i64 triangle) {
    const auto [a, b, c] = faces.places(triangle);
    return std::array{edge_key(a, b), edge_key(b, c), edge_key(c, a)};
  };
  Block room = LENS_TRY(Block::make(3 * std::ranges::count(flags, true) * i64{sizeof(Edge)}));
  const std::span<Edge> edges = room.as<Edge>();
  Edge* next = edges.data();
  for (i64 triangle = 0; triangle < faces.count(); ++triangle) {
    if (!flags.data()[triangle]) continue;
    for (const std::uint64_t key : edges_of(triangle)) *next++ = {key, 0};
  }
  std::ranges::sort(edges, {}, &Edge::key);
  const auto find = [&](std::uint64_t key) { return std::ranges::lower_bound(edges, key, {}, &Edge::key); };
  for (i64 triangle = 0; triangle < faces.count(); ++triangle) {
    for (const std::uint64_t key : edges_of(triangle)) {
      if (const auto edge = find(key); edge != edges.end() && edge->key == key) ++edge->faces;
    }
  }
  for (i64 triangle = 0; triangle < faces.count(); ++triangle) {
    bool& flag = flags.data()[triangle];
    flag = flag && std::ranges::count_if(edges_of(triangle), [&](std::uint64_t key) { return find(key)->faces % 2 != 0; }) >= 2;
  }
  return {};
}

/// Where most triangles are flagged, and most disagree with their normals if there are any.
std::vector<Interval> stray_runs(const Faces& faces, std::span<const bool> flags) {
  // A triangle of random corners passes for a real one now and then.
  constexpr i64 kLongestGap = 3;
  // Without normals to tell, T-junctions make a few in a row.
  const i64 least = faces.normals ? 4 : 16;
  const auto is_at_odds = [&](i64 triangle) {
    const Vec3 normal = faces.face(triangle).normal;
    return !faces.normals || std::ranges::any_of(std::array{0, 1, 2}, [&](int c) { return dot(unit(faces.normal(triangle, c)), normal) < kClearCosine / 2; });
  };
  std::vector<Interval> runs;
  for (i64 first = 0; first < faces.count(); ++first) {
    if (!flags.data()[first]) continue;
    Interval run{first, first};
    i64 flagged = 0;
    i64 at_odds = 0;
    for (i64 triangle = first; triangle < std::min(run.end + kLongestGap + 1, faces.count()); ++triangle) {
      if (!flags.data()[triangle]) continue;
      run.end = triangle + 1;
      ++flagged;
      at_odds += is_at_odds(triangle) ? 1 : 0;
    }
    if (flagged >= least && 4 * flagged >= 3 * run.size() && 4 * at_odds >= 3 * flagged) runs.push_back(run);
    first = run.end;
  }
  return runs;
}

}  // namespace

FoundFlaw find_shredding(const Faces& faces, const Survey& survey) {
  // Of random triangles that share an edge, more than half fold back. Of a real mesh's, only those of spikes and blades.
  constexpr double kLeastFolded = 0.3;
  // Without normals to tell, the faces must be as large as this many random ones, which would cover the mesh's box.
  constexpr double kCover = 25;
  constexpr double kLikeChance = 0.4;
  constexpr i64 kManyFaces = 50;
  if (survey.count < 6) return {};
  const double behind = survey.share(survey.corners_behind) / 3;
  const bool has_normals = 2 * survey.shaded > survey.count;
  if (has_normals && (behind < 0.25 || behind > 0.8)) return {};
  const double size = area_against_chance(faces, survey);
  const bool covers = size * static_cast<double>(survey.count) >= kCover;
  if (!has_normals && !covers) return {};
  const std::optional<double> folded = folded_share(faces);
  const bool crumpled = folded && *folded >= kLeastFolded && (covers || size >= kLikeChance || survey.count >= kManyFaces);
  if (!crumpled && (folded || !covers || size < kLikeChance)) return {};
  double sides = 0;
  const i64 picks = std::min(faces.count(), kSampled);
  for (i64 i = 0; i < picks; ++i) sides += std::sqrt(longest_side(faces, scattered(i, picks, faces.count())));
  return flaw_at(faces, Code::shredded, true, faces.count(),
                 {{"case", has_normals ? "normals" : ""}, {"behind", behind}, {"span", sides / static_cast<double>(picks) / faces.box.diagonal()}});
}

FoundFlaw find_strays(const Faces& faces, const Survey& survey) {
  // A primitive that uses a sliver of a shared list of vertices would cost more than its own size.
  const auto [first, last] = std::ranges::minmax(faces.triangles.values.block.as<std::uint32_t>());
  if (survey.count == 0 || last - first > 24 * faces.count()) return {};
  if (faces.normals && survey.corners_behind + survey.unsure == 0) return {};
  Block flags = LENS_TRY(oversized(faces, faces.normals ? 2 : 4));
  if (stray_runs(faces, flags.as<bool>()).empty()) return {};
  LENS_TRY(keep_detached(faces, flags.as<bool>()));
  const std::vector<Interval> runs = stray_runs(faces, flags.as<bool>());
  if (runs.empty()) return {};

  std::ranges::fill(flags.as<bool>(), false);
  i64 strays = 0;
  std::string ranges;
  for (const Interval& run : runs) {
    std::fill_n(flags.as<bool>().data() + run.begin, run.size(), true);
    strays += run.size();
    if (&run - runs.data() < 3) ranges += (ranges.empty() ? "" : ", ") + std::to_string(run.begin) + "–" + std::to_string(run.end - 1);
  }
  Flaw flaw = flaw_at(faces, Code::stray_triangles, true, strays, {{"ranges", runs.size() > 3 ? ranges + ", …" : ranges}});
  flaw.marked = std::move(flags);
  return flaw;
}

}  // namespace lens
