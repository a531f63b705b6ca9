// Points, lines and triangles: the seven modes as plain lists of checked indices.
#pragma once

#include "scene/vertices.h"

namespace lens {

[[nodiscard]] int corners_of(Mode mode);
/// How many elements `count` indices make.
[[nodiscard]] i64 element_count(Mode mode, i64 count);
/// Where in the index list an element's corners are. Only the first corners_of() count.
[[nodiscard]] std::array<i64, 3> corner_places(Mode mode, i64 count, i64 element);
/// An element that has a corner at this place in the index list, or -1.
[[nodiscard]] i64 element_at(Mode mode, i64 count, i64 place);

/// The vertex that an index names, or -1. Like a cast in C, it drops any fraction.
[[nodiscard]] inline i64 to_vertex(double index) { return index >= 0 && index < 0x1p32 ? static_cast<i64>(index) : -1; }
/// Likewise for the index at a place in the list.
[[nodiscard]] i64 vertex_named(const Reading& indices, i64 place);

/// The places from `first` up to the next restart, or without `restarts` to the end. Each such run is a strip, a fan or
/// a loop by itself, and the next starts one place after its end.
[[nodiscard]] Interval run_from(const Reading& indices, i64 first, bool restarts);

struct Elements : Array {
  i64 indices = 0;       ///< that were read
  i64 out_of_range = 0;  ///< of those, how many name no vertex

  [[nodiscard]] const std::uint32_t* corners(i64 element) const {
    return values.data<std::uint32_t>() + element * width;
  }
};

/// `indices` is null to take the vertices in order. An element with a corner that names no row is left out. Of the
/// vertices that were `asked` for, the first `vertices` are there.
[[nodiscard]] Result<Elements> assemble(Mode mode, const Reading* indices, i64 vertices, i64 asked,
                                        bool restarts = false);

/// Those whose corners can all be drawn.
[[nodiscard]] Result<Elements> sifted(const Elements& elements, const Positions& positions);

[[nodiscard]] Result<Elements> edges_of(const Elements& triangles);

}  // namespace lens
