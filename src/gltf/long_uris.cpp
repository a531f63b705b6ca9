#include "gltf/long_uris.h"

namespace lens {
namespace {

constexpr std::string_view kOpening = "\"data:";
constexpr std::string_view kSpelledMarker = "\\u0001";
/// A shorter one takes the lexer under a millisecond.
constexpr std::size_t kShortestCut = 1U << 16U;

/// Whether it is ASCII that needs no escape. There is no early exit, so that it can be vectorized.
bool is_plain(std::string_view text) {
  std::uint8_t odd = 0;
  for (const char c : text) odd |= static_cast<signed char>(c) < ' ' || c == '\\' ? 1U : 0U;
  return odd == 0;
}

}  // namespace

CutText without_long_uris(std::string_view json) {
  CutText cut;
  std::size_t kept = 0;
  for (std::size_t at = json.find(kOpening, 1); at < json.size(); at = json.find(kOpening, at + 1)) {
    const std::string_view content = json.substr(at + 1, json.find('"', at + 1) - at - 1);
    if (content.size() < kShortestCut || json[at - 1] == '\\' || !is_plain(content)) continue;
    cut.rest.append(json.substr(kept, at + 1 - kept)).append(kSpelledMarker);
    cut.strings.push_back(content);
    kept = at += 1 + content.size();
  }
  if (cut.strings.empty()) return {};
  cut.rest.append(json.substr(kept));
  // A marker of the file's own would be taken for one of these.
  std::size_t markers = 0;
  for (std::size_t at = 0; (at = cut.rest.find(kSpelledMarker, at)) != std::string::npos; ++at) ++markers;
  return markers == cut.strings.size() ? cut : CutText{};
}

}  // namespace lens
