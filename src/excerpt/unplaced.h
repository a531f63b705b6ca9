// A node's transform without its place in the world.
#pragma once

#include "scene/math.h"

namespace lens {

/// Keeps every length and angle, and any mirroring. There is no translation, and the rotation becomes the
/// nearest that is made of quarter turns: on a globe, the exact one tells the latitude and the longitude.
[[nodiscard]] Affine unplaced(const Affine& world);
/// The nearest rotation that is made of quarter turns.
[[nodiscard]] Quaternion unplaced(const Quaternion& rotation);

/// To so many significant digits.
[[nodiscard]] double rounded(double value, int digits);

}  // namespace lens
