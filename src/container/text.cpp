#include "container/text.h"

#include <bit>

namespace lens {
namespace {

char* put_utf8(char* out, std::uint32_t code) {
  if (code < 0x80) {
    *out++ = static_cast<char>(code);
    return out;
  }
  unsigned trail = 1U + static_cast<unsigned>(code >= 0x800) + static_cast<unsigned>(code >= 0x10000);
  *out++ = static_cast<char>((0xFF80U >> trail) | (code >> (6 * trail)));
  while (trail-- > 0) *out++ = static_cast<char>(0x80U | ((code >> (6 * trail)) & 0x3FU));
  return out;
}

/// The length of the UTF-8 character at `i`, or 0 if the bytes there are not one.
std::size_t utf8_length(std::string_view text, std::size_t i) {
  const auto lead = static_cast<unsigned char>(text[i]);
  if (lead < 0x80) return 1;
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (lead < 0xC2 || lead > 0xF4 || i + length > text.size()) return 0;
  for (std::size_t k = 1; k < length; ++k) {
    if ((static_cast<unsigned char>(text[i + k]) & 0xC0U) != 0x80U) return 0;
  }
  return length;
}

bool is_utf8(std::string_view text) {
  for (std::size_t i = 0, length = 0; i < text.size(); i += length) {
    // Eight ASCII characters at a time.
    const bool ascii =
        i + 8 <= text.size() && (load<std::uint64_t>(&std::as_bytes(std::span(text))[i]) & 0x8080808080808080U) == 0;
    length = ascii ? 8 : utf8_length(text, i);
    if (length == 0) return false;
  }
  return true;
}

char* from_utf16(Bytes bytes, bool big_endian, char* out) {
  const auto unit = [&](std::size_t i) -> std::uint32_t {
    const auto value = load<std::uint16_t>(&bytes[i]);
    return big_endian ? std::byteswap(value) : value;
  };
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    std::uint32_t code = unit(i);
    if (code >> 10U == 0x36 && i + 3 < bytes.size() && unit(i + 2) >> 10U == 0x37) {
      code = 0x10000 + ((code & 0x3FFU) << 10U) + (unit(i += 2) & 0x3FFU);
    } else if (code >> 11U == 0x1B) {
      code = 0xFFFD;
    }
    if (i > 0 || code != 0xFEFF) out = put_utf8(out, code);
  }
  return out;
}

/// Which legacy code page it was cannot be told. Only names are at stake, so Latin-1 will do.
char* from_latin1(std::string_view text, char* out) {
  for (const char c : text) out = put_utf8(out, static_cast<unsigned char>(c));
  return out;
}

}  // namespace

std::string to_lower(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = to_lower(c);
  return lower;
}

bool starts_with_any_case(std::string_view text, std::string_view prefix) {
  return to_lower(text.substr(0, prefix.size())) == prefix;
}

Result<Utf8> to_utf8(Bytes bytes) {
  Utf8 result{as_text(bytes), {}, nullptr};
  std::string_view& text = result.text;
  const bool big = text.starts_with("\xFE\xFF") || (text.size() > 1 && text[0] == 0 && text[1] != 0);
  const bool utf16 = big || text.starts_with("\xFF\xFE") || (text.size() > 1 && text[0] != 0 && text[1] == 0);
  if (text.starts_with("\xEF\xBB\xBF")) {
    text.remove_prefix(3);
    result.departure = "bom";
  }
  if (utf16 || !is_utf8(text)) {
    result.converted = LENS_TRY(Block::make(2 * std::ssize(text)));
    char* start = result.converted.as<char>().data();
    text = {start, utf16 ? from_utf16(bytes, big, start) : from_latin1(text, start)};
    result.departure = utf16 ? "utf16" : "latin1";
  }
  while (text.ends_with('\0')) {
    text.remove_suffix(1);
    if (result.departure == nullptr) result.departure = "nul";
  }
  return result;
}

}  // namespace lens
