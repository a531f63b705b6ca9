#include "container/uri.h"

#include <array>
#include <bit>
#include <vector>

#include "base/simd.h"
#include "container/text.h"

namespace lens {
namespace {

/// The character at `i`, stepping over an escape. A "%" that starts no escape stands for itself.
char next_decoded(std::string_view text, std::size_t& i) {
  const char c = text[i++];
  if (c != '%' || i + 1 >= text.size()) return c;
  const int byte = hex_byte(&text[i]);
  if (byte < 0) return c;
  i += 2;
  return static_cast<char>(byte);
}

constexpr std::string_view kBase64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr auto kBase64 = [] {
  std::array<std::int8_t, 256> values{};
  values.fill(-1);
  for (std::size_t i = 0; i < kBase64Digits.size(); ++i)
    values[static_cast<unsigned char>(kBase64Digits[i])] = static_cast<std::int8_t>(i);
  values['-'] = 62;
  values['_'] = 63;
  return values;
}();

/// Decodes sixteen digits at a time, up to the first group with anything else in it, and returns how many digits that
/// was. It writes four bytes too many.
std::size_t decode_plain_base64(std::string_view text, std::byte* out) {
  std::size_t at = 0;
  for (; at + sizeof(Octets) <= text.size(); at += sizeof(Octets), out += 12) {
    const auto digits = load<Octets>(reinterpret_cast<const std::byte*>(text.data() + at));
    Octets known{};
    Octets values{};
    const auto take = [&](std::uint8_t first, std::uint8_t count, std::uint8_t value) {
      const auto inside = std::bit_cast<Octets>(digits - first < count);
      known |= inside;
      values |= inside & (digits - first + value);
    };
    take('A', 26, 0);
    take('a', 26, 26);
    take('0', 10, 52);
    take('+', 1, 62);
    take('/', 1, 63);
    if (any_lane(std::bit_cast<Ints>(~known))) break;
    const auto fours = std::bit_cast<Words>(values);
    const auto threes = std::bit_cast<Octets>((fours & 63U) << 18U | (fours & 63U << 8U) << 4U |
                                              (fours & 63U << 16U) >> 10U | fours >> 24U);
    const Octets bytes = __builtin_shufflevector(threes, threes, 2, 1, 0, 6, 5, 4, 10, 9, 8, 14, 13, 12, 0, 0, 0, 0);
    std::memcpy(out, &bytes, sizeof bytes);
  }
  return at;
}

}  // namespace

UriKind uri_kind(std::string_view uri) {
  if (starts_with_any_case(uri, "data:")) return uri.contains(',') ? UriKind::data : UriKind::invalid;
  const std::size_t end = uri.find_first_of(":/\\?#");
  if (end == std::string_view::npos || uri[end] != ':') {
    return uri.starts_with('/') ? UriKind::absolute : UriKind::relative;
  }
  const std::string scheme = to_lower(uri.substr(0, end));
  const bool valid = !scheme.empty() && scheme[0] >= 'a' && scheme[0] <= 'z' &&
                     scheme.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789+-.") == std::string::npos;
  return valid ? UriKind::absolute : UriKind::invalid;
}

std::string uri_to_path(std::string_view uri) {
  std::vector<std::string> steps(1);
  for (std::size_t i = 0; i < uri.size();) {
    const char c = next_decoded(uri, i);
    if (c != '/' && c != '\\') {
      steps.back() += c;
    } else if (steps.back() == "." || (steps.back().empty() && i > 1)) {
      steps.back().clear();
    } else if (steps.back() == ".." && steps.size() > 1 && steps[steps.size() - 2] != "..") {
      steps.pop_back();
      steps.back().clear();
    } else {
      steps.emplace_back();
    }
  }
  std::string path = steps[0];
  for (std::size_t i = 1; i < steps.size(); ++i) path.append("/").append(steps[i]);
  return path;
}

std::string data_uri_media_type(std::string_view uri) { return to_lower(uri.substr(5, uri.find_first_of(";,") - 5)); }

Result<Block> decode_data_uri(std::string_view uri) {
  const std::size_t comma = uri.find(',');
  const bool base64 = to_lower(uri.substr(0, comma)).ends_with(";base64");
  const std::string_view text = uri.substr(comma + 1);
  Block block = LENS_TRY(Block::make(std::ssize(text)));
  std::byte* out = block.as<std::byte>().data();
  std::size_t i = kQuick && base64 ? decode_plain_base64(text, out) : 0;
  auto size = static_cast<i64>(i / 4 * 3);
  std::uint32_t bits = 0;
  unsigned held = 0;
  bool ended = false;
  while (i < text.size()) {
    const char c = next_decoded(text, i);
    const std::int8_t value = kBase64[static_cast<unsigned char>(c)];
    if (!base64) {
      out[size++] = static_cast<std::byte>(c);
    } else if (value >= 0 && !ended) {
      bits = bits << 6U | static_cast<std::uint8_t>(value);
      held += 6;
      if (held >= 8) out[size++] = static_cast<std::byte>(bits >> (held -= 8));
    } else if (c == '=') {
      ended = true;
    } else if (!is_space(c)) {
      return fail(Code::invalid_uri, {}, {{"case", "base64"}, {"offset", comma + i}});
    }
  }
  block.shrink(size);
  return block;
}

std::string encode_data_uri(const std::string& media_type, Bytes bytes) {
  std::string uri = "data:" + media_type + ";base64,";
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::size_t left = bytes.size() - at;
    unsigned group = 0;
    for (std::size_t i = 0; i < 3; ++i) group = group << 8U | (i < left ? static_cast<unsigned>(bytes[at + i]) : 0);
    for (std::size_t i = 0; i < 4; ++i) uri += i <= left ? kBase64Digits[group >> (18 - 6 * i) & 63U] : '=';
  }
  return uri;
}

}  // namespace lens
