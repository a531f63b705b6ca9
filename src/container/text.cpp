#include "container/text.h"

#include <utf8/core.h>
#include <utf8/unchecked.h>

#include <bit>
#include <ranges>

#include "base/simd.h"

namespace lens {
namespace {

char* from_utf16(Bytes bytes, bool big_endian, char* out) {
  const auto unit = [&](std::size_t index) {
    const auto value = load<std::uint16_t>(&bytes[2 * index]);
    return big_endian ? std::byteswap(value) : value;
  };
  const auto units = std::views::iota(unit(0) == 0xFEFF ? 1UZ : 0UZ, bytes.size() / 2) | std::views::transform(unit);
  return utf8::unchecked::utf16to8(units.begin(), units.end(), out);
}

/// Which legacy code page it was cannot be told. Only names are at stake, so Latin-1 will do.
char* from_latin1(Bytes bytes, char* out) {
  const auto* codes = reinterpret_cast<const unsigned char*>(bytes.data());
  return utf8::unchecked::utf32to8(codes, codes + bytes.size(), out);
}

/// Ten times as quick as validating it, which matters for a text of 100 MB.
bool is_ascii(Bytes bytes) {
  std::byte all{};
  for (const std::byte byte : bytes) all |= byte;
  return all < std::byte{0x80};
}

}  // namespace

int hex_byte(const char* digits) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  const std::size_t high = kDigits.find(to_lower(digits[0]));
  const std::size_t low = kDigits.find(to_lower(digits[1]));
  return high < 16 && low < 16 ? static_cast<int>(high * 16 + low) : -1;
}

std::string to_lower(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = to_lower(c);
  return lower;
}

std::string_view trimmed(std::string_view text, std::string_view of) {
  text.remove_prefix(std::min(text.find_first_not_of(of), text.size()));
  return text.substr(0, text.find_last_not_of(of) + 1);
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
  if (utf16 || !((kQuick && is_ascii(bytes)) || utf8::is_valid(text.begin(), text.end()))) {
    result.converted = LENS_TRY(Block::make(2 * std::ssize(text)));
    char* start = result.converted.as<char>().data();
    text = {start, utf16 ? from_utf16(bytes, big, start) : from_latin1(std::as_bytes(std::span(text)), start)};
    result.departure = utf16 ? "utf16" : "latin1";
  }
  while (text.ends_with('\0')) {
    text.remove_suffix(1);
    if (result.departure == nullptr) result.departure = "nul";
  }
  return result;
}

}  // namespace lens
