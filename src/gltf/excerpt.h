// The reading side of an excerpt, which excerpt/cut.h writes and docs/links.md describes: a GLB whose
// JSON has this extension, and whose BIN chunk has only some runs of each buffer.
#pragma once

#include "container/container.h"
#include "gltf/document.h"

namespace lens {

inline constexpr std::string_view kExcerptExtension = "LENS_excerpt";

/// One space of addresses of which the excerpt has a part.
struct Layer {
  enum class Kind : std::uint8_t {
    buffer,
    decoded,   ///< a meshopt view before its filter
    filtered,  ///< and after
    draco,     ///< an accessor
    rows,      ///< no bytes: the rows of a sparse accessor whose replacements are known
  };
  static constexpr const char* kNames[] = {"buffer", "decoded", "filtered", "draco", "rows"};

  int file = 0;   ///< in the store; a SparseFile
  i64 start = 0;  ///< where a buffer began in its file
  i64 size = 0;
  Format format;  ///< of a Draco accessor, as it was decoded
};

class Excerpt {
 public:
  [[nodiscard]] static Result<Excerpt> parse(Json extension, const Container& container, Store& store);

  /// `index` is that of the buffer, the view or the accessor. Null if the excerpt has nothing of it.
  [[nodiscard]] const Layer* find(Layer::Kind kind, int index) const;
  /// Every accessor's index in the file that was cut.
  [[nodiscard]] Json original_accessors() const { return json_["accessors"]; }
  /// See verdict/carried.h.
  [[nodiscard]] Json verdict() const { return json_["verdict"]; }
  /// Whether its node's translation is made up, only to show that skipping the transform moves the mesh.
  [[nodiscard]] bool has_stand_in() const { return json_["standIn"].number() != 0; }
  /// Of structural findings, those that the whole file had too. The rest only come of the cutting.
  [[nodiscard]] Findings inherited(const Findings& findings) const;

 private:
  Json json_;
  std::map<std::pair<int, int>, Layer> layers_;
};

}  // namespace lens
