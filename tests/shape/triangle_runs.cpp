// Runs against the spec's own formulas for a list and a strip, on vertices whose x is their number.
#include "shape/triangle_runs.h"

#include "support/expect.h"

namespace lens::test {
namespace {

using Corners = std::array<i64, 3>;

/// Over 2^20, so that a run which names both ends is gathered.
constexpr i64 kNumberedVertices = 1'100'000;

Writer numbered_vertices(const std::vector<std::uint32_t>& indices, Mode mode) {
  std::vector<float> positions(3 * kNumberedVertices);
  for (i64 vertex = 0; vertex < kNumberedVertices; ++vertex) positions.data()[3 * vertex] = static_cast<float>(vertex);
  Writer file;
  file.floats(positions, "VEC3");
  file.packed(pack(indices), 5125, "SCALAR");
  file.add("meshes", "{'primitives':[{'attributes':{'POSITION':0},'indices':1,'mode':$}]}", {static_cast<i64>(mode)});
  return file;
}

std::vector<Corners> by_the_spec(const std::vector<std::uint32_t>& indices, Mode mode) {
  const bool is_strip = mode == Mode::triangle_strip;
  std::vector<Corners> triangles;
  for (std::size_t i = 0; i + 2 < indices.size(); i += is_strip ? 1 : 3) {
    const std::size_t odd = is_strip ? i % 2 : 0;
    const Corners corners{indices[i], indices[i + 1 + odd], indices[i + 2 - odd]};
    if (std::ranges::max(corners) < kNumberedVertices) triangles.push_back(corners);
  }
  return triangles;
}

/// Every byte is dropped after each step.
std::vector<Corners> by_runs(OpenModel& host) {
  TriangleRuns runs(host.sources(), *host.document().primitive(0, 0), {0, kAbsent}, kNumberedVertices, 0);
  std::vector<Corners> triangles;
  while (!runs.done()) {
    const auto run = must(host.ask([&] { return runs.step(host.sources()); }));
    host.model.trim();
    host.model.trim();
    for (i64 triangle = 0; run && triangle < run->triangles.rows(); ++triangle) {
      const std::uint32_t* rows = run->triangles.corners(triangle);
      const auto x_of = [&](int corner) { return static_cast<i64>(*run->columns[0]->row(rows[corner])); };
      triangles.push_back({x_of(0), x_of(1), x_of(2)});
      if (run->vertex(rows[0]) != x_of(0)) return {};
    }
  }
  return triangles;
}

TEST(TriangleRuns, GiveEveryTriangleOnceWithItsOwnVertices) {
  Dice dice;
  for (const Mode mode : {Mode::triangles, Mode::triangle_strip}) {
    // The first run keeps to its neighbourhood. The second jumps about, and out of range.
    const i64 in_one_run = kRowsInPiece * (mode == Mode::triangles ? 3 : 1);
    std::vector<std::uint32_t> indices;
    for (i64 place = 0; place < in_one_run + 3001; ++place) {
      const i64 vertex = place < in_one_run + 2 ? 7 + place / 2 + dice.between(0, 9) : dice.between(0, 1'200'000);
      indices.push_back(static_cast<std::uint32_t>(vertex));
    }
    OpenModel host(numbered_vertices(indices, mode));
    EXPECT_TRUE(by_runs(host) == by_the_spec(indices, mode)) << static_cast<int>(mode);
  }
}

}  // namespace
}  // namespace lens::test
