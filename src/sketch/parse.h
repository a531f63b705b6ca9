// The text of a sketch, which docs/sketches.md describes.
#pragma once

#include <vector>

#include "gltf/draft.h"
#include "gltf/format.h"

namespace lens::sketch {

/// What the file is to say in place of the truth.
struct Declaration {
  std::string_view key;
  bool of_view = false;
  std::optional<Draft> value;  ///< nothing to leave the key out
};

/// An attribute, or the indices.
struct Rows {
  std::string name;
  i64 line = 0;
  Format format;  ///< in which the bytes are written
  std::string bytes;
  std::vector<Declaration> declarations;

  [[nodiscard]] i64 count() const { return std::ssize(bytes) / format.size(); }
};

struct Sketch {
  std::vector<Rows> attributes;
  std::optional<Rows> indices;
  bool interleaved = false;
  std::optional<i64> mode;
};

/// How many lines and words of a text only a sketch would have. With none, it is not meant as one.
[[nodiscard]] int signs_in(std::string_view text);

[[nodiscard]] Result<Sketch> parse(std::string_view text);

}  // namespace lens::sketch
