#include "gltf/surrogates.h"

#include "container/text.h"

namespace lens {
namespace {

enum class Surrogate : std::uint8_t { none, high, low };

Surrogate surrogate_at(std::string_view json, std::size_t at) {
  if (at + 6 > json.size() || json[at] != '\\' || json[at + 1] != 'u' || hex_byte(&json[at + 4]) < 0)
    return Surrogate::none;
  const int byte = hex_byte(&json[at + 2]);
  if (byte < 0xD8 || byte > 0xDF) return Surrogate::none;
  return byte < 0xDC ? Surrogate::high : Surrogate::low;
}

}  // namespace

std::string without_lone_surrogates(std::string_view json) {
  std::string mended;
  for (std::size_t at = 0; (at = json.find('\\', at)) != std::string_view::npos; at += 2) {
    const Surrogate half = surrogate_at(json, at);
    if (half == Surrogate::high && surrogate_at(json, at + 6) == Surrogate::low) {
      at += 6;
    } else if (half != Surrogate::none) {
      if (mended.empty()) mended = std::string(json);
      std::string_view("fffd").copy(&mended[at + 2], 4);
    }
  }
  return mended;
}

}  // namespace lens
