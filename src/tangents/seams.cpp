#include "tangents/seams.h"

#include <algorithm>

#include "tangents/tangents.h"

namespace lens {
namespace {

/// One triangle's side of an edge, from the earlier place to the later.
struct HalfEdge {
  std::uint64_t places;
  std::uint32_t from, to;
};

/// Quantization and exporters leave equal values a little apart.
bool rows_differ(const Array& attribute, i64 a, i64 b) {
  const float slack = attribute.width == 2 ? 1e-5F : 0.02F;
  for (int c = 0; c < attribute.width; ++c) {
    if (std::abs(attribute.row(a)[c] - attribute.row(b)[c]) > slack) return true;
  }
  return false;
}

}  // namespace

Result<Twins> find_twins(const Array& positions) {
  Twins twins{LENS_TRY(Array::make(ComponentType::u32, positions.rows(), 1))};
  Block scratch = LENS_TRY(Block::make(twins.values.block.size()));
  const auto order = scratch.as<std::uint32_t>();
  for (std::uint32_t vertex = 0; vertex < order.size(); ++vertex) order[vertex] = vertex;
  const auto place = [&](std::uint32_t vertex) {
    const float* at = positions.row(vertex);
    return std::tuple(at[0], at[1], at[2]);
  };
  std::ranges::sort(order, {}, [&](std::uint32_t vertex) { return std::pair(place(vertex), vertex); });
  std::uint32_t first = 0;
  for (const std::uint32_t vertex : order) {
    if (twins.places == 0 || place(vertex) != place(first)) {
      first = vertex;
      ++twins.places;
    }
    twins.values.data<std::uint32_t>()[vertex] = first;
  }
  return twins;
}

Result<Array> weld(const Array& attribute, const Twins& twins, bool average) {
  const i64 rows = twins.rows();
  Array welded = LENS_TRY(Array::make(ComponentType::f32, rows, attribute.width));
  std::copy_n(attribute.row(0), welded.values.size(), welded.row(0));
  for (i64 row = 0; average && row < rows; ++row) {
    for (int c = 0; c < 3 && twins.is_repeat(row); ++c) welded.row(twins.first(row))[c] += attribute.row(row)[c];
  }
  for (i64 row = 0; row < rows; ++row) {
    float* to = welded.row(row);
    if (twins.is_repeat(row)) {
      std::copy_n(welded.row(twins.first(row)), welded.width, to);
    } else if (average) {
      store(unit(vec3(to)), to);
    }
  }
  return welded;
}

Result<Block> find_seams(const Elements& triangles, const Twins& twins, const std::array<const Array*, 3>& attributes) {
  const i64 count = 3 * triangles.rows();
  Block scratch = LENS_TRY(Block::make(times(count, sizeof(HalfEdge))));
  const auto halves = scratch.as<HalfEdge>();
  for (i64 i = 0; i < count; ++i) {
    std::uint32_t from = triangles.corners(i / 3)[i % 3];
    std::uint32_t to = triangles.corners(i / 3)[(i + 1) % 3];
    if (twins.first(from) > twins.first(to)) std::swap(from, to);
    halves.data()[i] = {std::uint64_t{twins.first(from)} << 32U | twins.first(to), from, to};
  }
  std::ranges::sort(halves, {}, &HalfEdge::places);

  Block seams = LENS_TRY(Block::make(times(count / 2, sizeof(Seam))));
  i64 found = 0;
  bool noted = false;
  for (std::size_t i = 1; i < halves.size(); ++i) {
    const HalfEdge& a = halves[i - 1];
    const HalfEdge& b = halves[i];
    noted = noted && a.places == b.places;
    if (noted || a.places != b.places || twins.first(a.from) == twins.first(a.to)) continue;
    Seam seam{a.from, a.to, {}};
    std::ranges::transform(attributes, seam.differs.begin(), [&](const Array* values) {
      return values != nullptr && (rows_differ(*values, a.from, b.from) || rows_differ(*values, a.to, b.to));
    });
    noted = seam.differs != std::array<bool, 3>{};
    if (noted) seams.as<Seam>().data()[found++] = seam;
  }
  seams.shrink(times(found, sizeof(Seam)));
  return seams;
}

}  // namespace lens
