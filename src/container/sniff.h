// What a file is, by its first bytes. Names and extensions are never asked.
#pragma once

#include <string_view>

#include "base/block.h"

namespace lens {

/// How many bytes sniff() wants.
inline constexpr i64 kSniffLength = 4096;

/// "glb", "gltf", "json", "zip", "gzip", "png", "jpeg", "webp", "ktx2", "lfs", "html", "xml", "fbx", "obj",
/// "stl", "ply", "blend", "usd", "draco", "archive", "tiles", "pdf", "empty", "text" or "binary".
[[nodiscard]] std::string_view sniff(Bytes head);

/// What most bytes above 7F become when binary data is decoded as UTF-8 and encoded again.
inline constexpr std::string_view kReplacement = "\xEF\xBF\xBD";
/// Whether data is full of that.
[[nodiscard]] bool went_through_utf8(Bytes head);

[[nodiscard]] constexpr bool is_image(std::string_view kind) {
  return kind == "png" || kind == "jpeg" || kind == "webp" || kind == "ktx2";
}

}  // namespace lens
