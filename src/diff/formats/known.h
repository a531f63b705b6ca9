// The file's own vertices, by which the columns of a table and the layout of a buffer are recognised.
#pragma once

#include "diff/finder.h"
#include "diff/scene_reader.h"

namespace lens::diff {

class KnownVertices {
 public:
  /// In mesh space and in the world.
  [[nodiscard]] static Result<KnownVertices> of(SceneReader& scene);

  struct Vertex {
    const FlatMesh* mesh;
    i64 index;
  };
  /// Those within `share` of the model's size from a point.
  [[nodiscard]] std::vector<Vertex> at(Vec3 point, double share);
  /// Padding and small integers look like the origin, so a vertex there is no evidence.
  [[nodiscard]] bool is_telling(Vec3 point) const;
  /// Whether a primitive, or the whole model, has so many vertices.
  [[nodiscard]] bool is_count(i64 vertices) const;
  [[nodiscard]] const Document& document() const { return *document_; }

 private:
  const Document* document_ = nullptr;
  std::vector<Finder> spaces_;
  std::vector<double> sizes_;
};

}  // namespace lens::diff
