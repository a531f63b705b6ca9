// URIs of buffers and images, as the spec has them and as exporters write them.
#pragma once

#include <string>
#include <string_view>

#include "base/block.h"

namespace lens {

enum class UriKind : std::uint8_t { relative, absolute, data, invalid };

[[nodiscard]] UriKind uri_kind(std::string_view uri);

/// Percent-decoded, with forward slashes and without "." steps. Only leading ".." steps remain.
[[nodiscard]] std::string uri_to_path(std::string_view uri);

/// Lower case and without parameters; empty if the URI names none.
[[nodiscard]] std::string data_uri_media_type(std::string_view uri);
/// Takes base64 with line breaks, without padding or in the URL-safe alphabet too.
[[nodiscard]] Result<Block> decode_data_uri(std::string_view uri);

[[nodiscard]] std::string encode_data_uri(const std::string& media_type, Bytes bytes);

}  // namespace lens
