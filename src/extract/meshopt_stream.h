// Vertex data as a meshopt stream that compresses nothing. Its makers' encoder is not in the module, and a test
// file needs only a stream that decodes.
#pragma once

#include <string>

#include "base/finding.h"

namespace lens::extract {

/// In the mode ATTRIBUTES, version 0. The stride is a multiple of 4 up to 256, and divides the size of `rows`.
[[nodiscard]] std::string meshopt_stream(std::string_view rows, i64 stride);

}  // namespace lens::extract
