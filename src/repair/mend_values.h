// The arithmetic of each mend.
#pragma once

#include "shape/flaw.h"

namespace lens {

/// A list of triangles in which those that the flaw concerns have the other winding.
[[nodiscard]] Result<Array> reversed_triangles(const Faces& faces, const Flaw& flaw);

/// Normals, their morph deltas or tangents, turned. A fourth component is multiplied by `sign`.
[[nodiscard]] Result<Array> turned(const Array& vectors, const Affine& turn, float sign = 1);

/// Whether `turn` brings the tangents nearer to right angles with `normals`, which have been turned already.
[[nodiscard]] bool tangents_need_turn(const Array& tangents, const Array& normals, const Affine& turn);

[[nodiscard]] bool are_unit(const Array& normals);
/// One that has no direction gets that of its faces, in any of the primitives that use it.
[[nodiscard]] Result<Array> unit_normals(const Array& normals, std::span<const Faces> users);

/// A vertex without any weight follows its first joint. Empty if all sum to 1 already.
[[nodiscard]] Result<std::vector<Array>> unit_weights(std::span<const Shared<Column>> sets);

}  // namespace lens
