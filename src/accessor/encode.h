// The way back from a number to its bytes.
#pragma once

#include "gltf/format.h"

namespace lens {

/// Whether the type holds this value: exactly for an integer, and within its range for a float.
[[nodiscard]] bool can_hold(ComponentType type, double value);
/// Little-endian. The type must hold the value, and is not f16.
[[nodiscard]] std::string encode_component(ComponentType type, double value);

}  // namespace lens
