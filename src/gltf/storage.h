// Where a buffer's bytes really are, when its writer did not put them where it says.
#pragma once

#include "base/finding.h"

namespace lens {

/// From where 0D 0A is read as 0A.
enum class TextMode : std::uint8_t { off, buffer, view };

/// Anything but the default reaches past the buffer's byteLength, to the end of its file.
struct Storage {
  bool overrun = false;
  i64 offset = 0;  ///< where the buffer starts in its data
  TextMode text_mode = TextMode::off;

  bool operator==(const Storage&) const = default;
  /// A key for caches.
  [[nodiscard]] i64 id() const { return offset * 8 + static_cast<i64>(text_mode) * 2 + (overrun ? 1 : 0); }
};

}  // namespace lens
