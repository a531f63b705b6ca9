#include "extract/meshopt_stream.h"

#include <algorithm>

#include "base/limits.h"

namespace lens::extract {

// The numbers are those of the appendix of EXT_meshopt_compression.
std::string meshopt_stream(std::string_view rows, i64 stride) {
  constexpr i64 kGroup = 16;
  const i64 count = std::ssize(rows) / stride;
  const i64 block = std::min<i64>(8192 / stride / kGroup * kGroup, 256);
  const auto byte_at = [&](i64 row, i64 column) {
    return static_cast<unsigned char>(rows.data()[std::clamp<i64>(row, 0, count - 1) * stride + column]);
  };
  std::string out = "\xA0";
  for (i64 first = 0; first < count; first += block) {
    const i64 groups = ceil_div(std::min(block, count - first), kGroup);
    for (i64 column = 0; column < stride; ++column) {
      // Two bits for each group, which say that it has a whole byte for each row.
      for (i64 left = groups; left > 0; left -= 4) out += static_cast<char>((1 << (2 * std::min<i64>(left, 4))) - 1);
      for (i64 row = first; row < first + groups * kGroup; ++row) {
        const auto delta = static_cast<unsigned char>(byte_at(row, column) - byte_at(row - 1, column));
        out += static_cast<char>(delta < 128 ? 2 * delta : 511 - 2 * delta);
      }
    }
  }
  out.append(static_cast<std::size_t>(std::max<i64>(32 - stride, 0)), '\0');
  return out.append(rows.substr(0, static_cast<std::size_t>(stride)));
}

}  // namespace lens::extract
