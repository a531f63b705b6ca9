// What a loader draws of a file, as a FlatMesh: all of it, or a sample of each part.
#pragma once

#include <functional>

#include "diff/precision.h"
#include "scene/geometry.h"

namespace lens::diff {

/// A skin or a morph target can be broken and yet look right at rest, so two files are also compared in made-up poses.
/// `bent` has only the skinned parts, with each joint moved. `morphed` has only those with targets, all of them on.
enum class TestPose : std::uint8_t { none, bent, morphed };

struct Drawing {
  Overrides overrides;
  /// UVs as the material's texture uses them, in place of TEXCOORD_0 as it is stored.
  bool textured = false;
  /// Each vertex as a point, in place of the elements.
  bool as_points = false;
};

/// By mesh and primitive.
using PrimitiveId = std::pair<int, int>;

class SceneReader {
 public:
  SceneReader(Sources& sources, int animation, double time, TestPose test = TestPose::none)
      : sources_(sources), animation_(animation), time_(time), test_(test) {}

  [[nodiscard]] Sources& sources() const { return sources_; }
  /// Its `precision` is only that of the file's quantization.
  [[nodiscard]] Result<FlatMesh> whole(const Drawing& drawing);
  /// Gives `take` a few elements of each part, those of `first` before the others, until it returns false. The answer
  /// is equal for drawings that are equal, and nothing if `take` stopped it.
  [[nodiscard]] Result<std::optional<std::size_t>> sample(const Drawing& drawing, PrimitiveId first,
                                                          const std::function<bool(const FlatMesh&)>& take);
  /// Grows with the time that it has taken: by about one for each byte that it has read or written.
  [[nodiscard]] i64 work() const { return work_; }

 private:
  struct Shaded;
  using Take = std::function<Result<bool>(const Shaded&, i64 parts)>;

  [[nodiscard]] Result<bool> for_each(const Drawing& drawing, PrimitiveId first, const Take& take);

  Sources& sources_;
  int animation_;
  double time_;
  TestPose test_;
  /// `declared_` is the memo as the first drawing left it, to which `memo_` goes back when it has grown large.
  Memo memo_;
  std::optional<Memo> declared_;
  i64 held_ = 0;
  i64 work_ = 0;
};

/// The base colour's, or else the first by name, which does not depend on the order of the JSON.
[[nodiscard]] const TextureUse* main_texture(const Document& document, const Primitive& primitive);

}  // namespace lens::diff
