#include "extract/patch.h"

#include "scene/elements.h"

namespace lens::extract {
namespace {

/// As in an excerpt: these are the rows that people print, so they keep their numbers.
constexpr i64 kFirstVertices = 8;

void sort_unique(std::vector<i64>& numbers) {
  std::ranges::sort(numbers);
  numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
}

}  // namespace

Patch choose_patch(Mode mode, const StoredRows* indices, const std::vector<const StoredRows*>& attributes, i64 first,
                   i64 most) {
  const auto has_vertex = [&](i64 vertex) {
    return std::ranges::all_of(attributes, [&](const StoredRows* rows) { return rows->has(vertex); });
  };
  const auto vertex_at = [&](i64 place) -> i64 {
    if (indices == nullptr) return place;
    return indices->has(place) ? to_vertex(indices->raw.at(place, 0)) : -1;
  };
  const StoredRows& list = indices != nullptr ? *indices : *attributes[0];
  Patch patch{.all_elements = element_count(mode, list.placement.rule.count)};
  // A part of a loop is closed by a line of its own, so the file's last one is never needed.
  if (mode == Mode::line_loop) mode = Mode::line_strip;
  const i64 count = list.raw.rows;
  const bool shares_corners = !is_list(mode) && mode != Mode::points;
  const i64 start = mode == Mode::triangle_strip ? first - first % 2 : first;
  for (i64 element = start; element < element_count(mode, count) && patch.elements < most; ++element) {
    // A strip that starts at an odd triangle would face the other way.
    if (mode == Mode::triangle_strip && patch.elements == 0 && element % 2 != 0) continue;
    const auto all = corner_places(mode, count, element);
    const auto corners = std::span(all).first(static_cast<std::size_t>(corners_of(mode)));
    if (!std::ranges::all_of(corners, has_vertex, vertex_at)) {
      if (shares_corners && patch.elements > 0) break;
      continue;
    }
    patch.places.insert(patch.places.end(), corners.begin(), corners.end());
    ++patch.elements;
  }
  sort_unique(patch.places);
  for (const i64 place : patch.places) patch.vertices.push_back(vertex_at(place));
  if (indices == nullptr) return patch;
  patch.indices = patch.vertices;
  for (i64 vertex = 0; first == 0 && vertex < kFirstVertices && has_vertex(vertex); ++vertex)
    patch.vertices.push_back(vertex);
  sort_unique(patch.vertices);
  for (i64& index : patch.indices) index = std::ranges::lower_bound(patch.vertices, index) - patch.vertices.begin();
  return patch;
}

}  // namespace lens::extract
