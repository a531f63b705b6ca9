// The files that must travel with a model.
#pragma once

#include "gltf/document.h"

namespace lens {

struct Companion {
  std::string uri;
  std::string path;  ///< decoded
  bool is_buffer = false;
};

/// Each URI once. Data URIs and meshopt fallbacks are not among them.
[[nodiscard]] std::vector<Companion> companions_of(const Document& document);

}  // namespace lens
