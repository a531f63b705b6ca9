#include "scene/elements.h"

namespace lens {

int corners_of(Mode mode) {
  if (mode == Mode::points) return 1;
  return mode < Mode::triangles ? 2 : 3;
}

i64 element_count(Mode mode, i64 count) {
  const int corners = corners_of(mode);
  if (count < corners) return 0;
  if (is_list(mode)) return count / corners;
  return mode == Mode::line_loop ? count : count - corners + 1;
}

std::array<i64, 3> corner_places(Mode mode, i64 count, i64 element) {
  const i64 e = element;
  switch (mode) {
    case Mode::lines: return {2 * e, 2 * e + 1, 0};
    case Mode::line_loop: return {e, (e + 1) % count, 0};
    case Mode::triangles: return {3 * e, 3 * e + 1, 3 * e + 2};
    case Mode::triangle_strip: return {e, e + 1 + e % 2, e + 2 - e % 2};
    case Mode::triangle_fan: return {e + 1, e + 2, 0};
    default: return {e, e + 1, 0};
  }
}

i64 element_at(Mode mode, i64 count, i64 place) {
  const i64 elements = element_count(mode, count);
  if (place < 0 || place >= count) return -1;
  if (is_list(mode)) return place / corners_of(mode) < elements ? place / corners_of(mode) : -1;
  return std::min(mode == Mode::triangle_fan ? std::max<i64>(place - 1, 0) : place, elements - 1);
}

i64 vertex_named(const Reading& indices, i64 place) {
  if (!indices.holes.empty() && !indices.has(place / indices.components)) return -1;
  return to_vertex(indices.values[place]);
}

Interval run_from(const Reading& indices, i64 first, bool restarts) {
  const i64 count = indices.values.size();
  const ComponentType type = indices.rule.format.component_type;
  i64 end = restarts && is_unsigned(type) ? first : count;
  while (end < count && vertex_named(indices, end) != max_of(type)) ++end;
  return {first, end};
}

namespace {

/// The usual case by itself, where the general loop would take ten times as long.
template <typename Index>
i64 assemble_triangles(std::span<const Index> indices, i64 vertices, i64 asked, Elements& elements) {
  const auto count = static_cast<std::uint32_t>(vertices);
  auto* const begin = elements.values.data<std::uint32_t>();
  auto* out = begin;
  const auto note_range = [&](std::span<const Index> corners) {
    for (const Index vertex : corners) elements.out_of_range += vertex >= asked ? 1 : 0;
  };
  for (; indices.size() >= 3; indices = indices.subspan(3)) {
    const std::uint32_t a = out[0] = indices[0];
    const std::uint32_t b = out[1] = indices[1];
    const std::uint32_t c = out[2] = indices[2];
    if (std::max({a, b, c}) >= count) {
      note_range(indices.first(3));
    } else {
      out += 3;
    }
  }
  note_range(indices);
  return (out - begin) / 3;
}

/// -1 if it is not that case.
i64 assemble_usual(Mode mode, const Reading& indices, i64 vertices, i64 asked, Elements& elements) {
  if (mode != Mode::triangles || !indices.holes.empty()) return -1;
  const Values& values = indices.values;
  if (values.type == ComponentType::u16)
    return assemble_triangles(values.block.as<std::uint16_t>(), vertices, asked, elements);
  return values.type == ComponentType::u32
             ? assemble_triangles(values.block.as<std::uint32_t>(), vertices, asked, elements)
             : -1;
}

}  // namespace

Result<Elements> assemble(Mode mode, const Reading* indices, i64 vertices, i64 asked, bool restarts) {
  const i64 count = indices != nullptr ? indices->values.size() : vertices;
  const i64 wanted = element_count(mode, count);
  const int corners = corners_of(mode);
  Elements elements{LENS_TRY(Array::make(ComponentType::u32, wanted, corners))};
  if (indices != nullptr) {
    elements.indices = count;
    if (const i64 kept = assemble_usual(mode, *indices, vertices, asked, elements); kept >= 0) {
      elements.values.block.shrink(kept * 12);
      return elements;
    }
  }
  auto* out = elements.values.data<std::uint32_t>();
  i64 kept = 0;
  for (Interval run{0, -1}; run.end < count;) {
    run = indices != nullptr ? run_from(*indices, run.end + 1, restarts) : Interval{0, count};
    for (i64 place = run.begin; indices != nullptr && place < run.end; ++place) {
      const i64 vertex = vertex_named(*indices, place);
      if ((vertex < 0 && indices->has(place / indices->components)) || vertex >= asked) ++elements.out_of_range;
    }
    for (i64 element = 0, end = element_count(mode, run.size()); element < end; ++element) {
      const auto places = corner_places(mode, run.size(), element);
      bool usable = true;
      for (int c = 0; c < corners; ++c) {
        const i64 place = run.begin + places[static_cast<std::size_t>(c)];
        const i64 vertex = indices != nullptr ? vertex_named(*indices, place) : place;
        usable &= vertex >= 0 && vertex < vertices;
        out[kept * corners + c] = static_cast<std::uint32_t>(vertex);
      }
      kept += usable ? 1 : 0;
    }
  }
  elements.values.block.shrink(kept * corners * 4);
  return elements;
}

Result<Elements> sifted(const Elements& elements, const Positions& positions) {
  Elements kept{LENS_TRY(Array::make(ComponentType::u32, elements.rows(), elements.width))};
  auto* const begin = kept.values.data<std::uint32_t>();
  auto* out = begin;
  const int width = elements.width;
  const int second = std::min(1, width - 1);
  for (const std::uint32_t *at = elements.corners(0), *end = elements.corners(elements.rows()); at != end;
       at += width) {
    const std::uint32_t a = out[0] = at[0];
    const std::uint32_t b = out[second] = at[second];
    const std::uint32_t c = out[width - 1] = at[width - 1];
    if (positions.is_drawable(a) && positions.is_drawable(b) && positions.is_drawable(c)) out += width;
  }
  kept.values.block.shrink(i64{4} * (out - begin));
  return kept;
}

Result<Elements> edges_of(const Elements& triangles) {
  const i64 count = triangles.rows();
  Elements edges{LENS_TRY(Array::make(ComponentType::u32, 3 * count, 2))};
  auto* out = edges.values.data<std::uint32_t>();
  for (i64 triangle = 0; triangle < count; ++triangle) {
    for (const int corner : {0, 1, 1, 2, 2, 0}) *out++ = triangles.corners(triangle)[corner];
  }
  return edges;
}

}  // namespace lens
