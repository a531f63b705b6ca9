// A run of foreign indices among the real ones: random numbers, or the triangles of another mesh.
#include "shape/survey.h"

namespace lens {
namespace {

constexpr std::array kCorners{0, 1, 2};

/// How many of a triangle's edges must be loose for it to be a stray. More than 3 for one that is above suspicion.
using Doubt = std::uint8_t;
constexpr Doubt kSound = 4;

bool is_at_odds(const Faces& faces, i64 triangle) {
  // The cosine of 75°, which is further than smoothing makes a normal lean.
  constexpr double kLeaning = 0.25;
  if (!faces.normals) return false;
  const Face face = faces.face(triangle);
  return face.area > 0 &&
         std::ranges::any_of(kCorners, [&](int c) { return dot(faces.normal(triangle, c), face.normal) < kLeaning; });
}

/// Whether it shares no edge with the triangles before and after it in the list.
bool is_lone(const Faces& faces, i64 triangle) {
  const auto shares_edge = [&](i64 other) {
    if (other < 0 || other == faces.count()) return false;
    const std::span theirs(faces.triangles.corners(other), 3);
    return std::ranges::count_if(kCorners,
                                 [&](int c) { return std::ranges::contains(theirs, faces.vertex(triangle, c)); }) >= 2;
  };
  return !shares_edge(triangle - 1) && !shares_edge(triangle + 1);
}

/// A first, quick look: strays use the vertices of real triangles, and are larger than those or at odds with normals.
Result<Block> doubts_of(const Faces& faces, Interval vertices) {
  // Twice as long.
  constexpr float kOversized = 4;
  struct Around {
    float smallest = INFINITY;  ///< the longest edge of its smallest triangle, squared
    std::uint32_t triangles = 0;
  };
  Block room = LENS_TRY(Block::make(vertices.size() * i64{sizeof(Around)}));
  std::ranges::fill(room.as<Around>(), Around{});
  const auto around = [&](i64 triangle, int corner) -> Around& {
    return room.as<Around>().data()[faces.vertex(triangle, corner) - vertices.begin];
  };
  const auto size_of = [&](i64 triangle) {
    return static_cast<float>(std::min(faces.longest_squared(triangle), 1e37));
  };
  for (i64 triangle = 0; triangle < faces.count(); ++triangle) {
    const float size = size_of(triangle);
    for (int c = 0; c < 3 && size > 0; ++c)
      around(triangle, c) = {std::min(around(triangle, c).smallest, size), around(triangle, c).triangles + 1};
  }
  Block doubts = LENS_TRY(Block::make(faces.count()));
  for (i64 triangle = 0; triangle < faces.count(); ++triangle) {
    const float size = size_of(triangle);
    const auto dwarfed =
        std::ranges::count_if(kCorners, [&](int c) { return kOversized * around(triangle, c).smallest < size; });
    const auto borrowed = std::ranges::count_if(kCorners, [&](int c) { return around(triangle, c).triangles > 1; });
    Doubt& doubt = doubts.as<Doubt>().data()[triangle] = kSound;
    if (borrowed >= 2 && is_lone(faces, triangle) && (dwarfed > 0 || is_at_odds(faces, triangle))) doubt = 3;
    if (dwarfed >= 2 && is_at_odds(faces, triangle)) doubt = 2;
  }
  return doubts;
}

/// Clears the doubted triangles that are part of the surface. An edge is loose if an odd number of faces have it.
Result<void> clear_joined(const Faces& faces, std::span<Doubt> doubts) {
  struct Edge {
    std::uint64_t key;
    i64 faces;
  };
  const auto edges_of = [&](i64 triangle) {
    const auto [a, b, c] = faces.places(triangle);
    return std::array{edge_key(a, b), edge_key(b, c), edge_key(c, a)};
  };
  Block room = LENS_TRY(Block::make(3 * (faces.count() - std::ranges::count(doubts, kSound)) * i64{sizeof(Edge)}));
  const std::span<Edge> edges = room.as<Edge>();
  std::size_t next = 0;
  for (i64 triangle = 0; triangle < faces.count(); ++triangle) {
    if (doubts.data()[triangle] == kSound) continue;
    for (const std::uint64_t key : edges_of(triangle)) edges[next++] = {key, 0};
  }
  std::ranges::sort(edges, {}, &Edge::key);
  const auto find = [&](std::uint64_t key) { return std::ranges::lower_bound(edges, key, {}, &Edge::key); };
  for (i64 triangle = 0; triangle < faces.count(); ++triangle) {
    for (const std::uint64_t key : edges_of(triangle)) {
      if (const auto edge = find(key); edge != edges.end() && edge->key == key) ++edge->faces;
    }
  }
  const auto is_loose = [&](std::uint64_t key) { return find(key)->faces % 2 != 0; };
  for (i64 triangle = 0; triangle < faces.count(); ++triangle) {
    Doubt& doubt = doubts.data()[triangle];
    if (doubt != kSound && std::ranges::count_if(edges_of(triangle), is_loose) < doubt) doubt = kSound;
  }
  return {};
}

/// The stretches in which most triangles are in doubt. Any doubt outside them is cleared.
std::vector<Interval> keep_runs(const Faces& faces, std::span<Doubt> doubts) {
  // A triangle of random corners passes for a real one now and then.
  constexpr i64 kLongestGap = 3;
  // T-junctions make a few in a row, but those agree with their normals.
  constexpr i64 kLeastAtOdds = 4;
  constexpr i64 kLeastAlone = 12;
  std::vector<Interval> runs;
  for (i64 first = 0; first < faces.count(); ++first) {
    if (doubts.data()[first] == kSound) continue;
    Interval run{first, first};
    i64 doubted = 0;
    i64 at_odds = 0;
    for (i64 triangle = first; triangle < std::min(run.end + kLongestGap + 1, faces.count()); ++triangle) {
      if (doubts.data()[triangle] == kSound) continue;
      run.end = triangle + 1;
      ++doubted;
      at_odds += is_at_odds(faces, triangle) ? 1 : 0;
    }
    if (3 * doubted >= 2 * run.size() &&
        (doubted >= kLeastAlone || (at_odds >= kLeastAtOdds && 4 * at_odds >= 3 * doubted))) {
      runs.push_back(run);
    } else {
      std::fill_n(doubts.data() + first, run.size(), kSound);
    }
    first = run.end;
  }
  return runs;
}

}  // namespace

FoundFlaw find_strays(const Faces& faces, const Survey& survey) {
  // A primitive that uses a sliver of a shared list of vertices would cost far more than its own size.
  constexpr i64 kMostVerticesPerTriangle = 24;
  constexpr std::size_t kMostNamed = 3;
  const auto [first, last] = std::ranges::minmax(faces.triangles.values.block.as<std::uint32_t>());
  if (survey.count == 0 || last - first > kMostVerticesPerTriangle * faces.count()) return {};
  if (faces.normals && survey.corners_behind + survey.unsure == 0) return {};
  Block doubts = LENS_TRY(doubts_of(faces, {first, i64{last} + 1}));
  if (keep_runs(faces, doubts.as<Doubt>()).empty()) return {};
  LENS_TRY(clear_joined(faces, doubts.as<Doubt>()));
  const std::vector<Interval> runs = keep_runs(faces, doubts.as<Doubt>());
  if (runs.empty()) return {};

  Block marked = LENS_TRY(faces.mark([](i64 /*triangle*/) { return false; }));
  i64 strays = 0;
  std::string ranges;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    std::fill_n(marked.as<bool>().data() + runs[i].begin, runs[i].size(), true);
    strays += runs[i].size();
    if (i < kMostNamed)
      ranges += (i > 0 ? ", " : "") + std::to_string(faces.before + runs[i].begin) + "–" +
                std::to_string(faces.before + runs[i].end - 1);
  }
  Flaw flaw = flaw_at(faces, Code::stray_triangles, true, strays,
                      {{"ranges", runs.size() > kMostNamed ? ranges + ", …" : ranges}});
  flaw.marked = std::move(marked);
  return flaw;
}

}  // namespace lens
