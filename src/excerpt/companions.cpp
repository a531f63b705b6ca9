#include "excerpt/companions.h"

#include <set>

#include "container/uri.h"

namespace lens {

std::vector<Companion> companions_of(const Document& document) {
  std::vector<Companion> all;
  std::set<std::string_view> seen;
  const auto add = [&](Json uri, bool is_buffer) {
    const UriKind kind = uri_kind(uri.text());
    if (uri && (kind == UriKind::relative || kind == UriKind::absolute) && seen.insert(uri.text()).second)
      all.push_back({std::string(uri.text()), uri_to_path(uri.text()), is_buffer});
  };
  for (const Buffer& buffer : document.buffers) {
    if (!buffer.fallback) add(buffer.uri, true);
  }
  for (const Image& image : document.images) add(image.uri, false);
  return all;
}

}  // namespace lens
