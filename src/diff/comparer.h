// One source against any drawing of the file.
#pragma once

#include "diff/match.h"
#include "diff/scene_reader.h"

namespace lens::diff {

/// What is compared with the file, with its elements settled.
struct SourceMesh {
  FlatMesh mesh;
  bool as_points = false;    ///< it has only vertices
  bool may_flip_v = false;   ///< its format has v running up, which its writer may or may not have allowed for
  bool may_be_part = false;  ///< it may hold just one primitive
};

struct Outcome {
  Drawing drawing;
  FlatMesh file;
  Match match;
  Terms terms;
  /// The one primitive that the source is, if it is not all.
  std::optional<PrimitiveId> only;
};

/// What a few elements of each part say of a drawing.
struct Glance {
  std::optional<std::size_t> fingerprint;  ///< nothing if it was given up on, or cannot be drawn
  double score = 0;                        ///< about the number of parts that the source has
  int fitting = 0, failing = 0;            ///< parts
  PrimitiveId smallest_failing{-1, -1};
};

class Comparer {
 public:
  Comparer(SceneReader& scene, SourceMesh source_mesh, const Tolerance& tolerance)
      : scene_(scene), finder_(source_mesh.mesh), source_mesh_(std::move(source_mesh)), tolerance_(tolerance) {}

  [[nodiscard]] const SourceMesh& source_mesh() const { return source_mesh_; }
  [[nodiscard]] SceneReader& scene() const { return scene_; }
  /// As SceneReader's, with the searches.
  [[nodiscard]] i64 work() const { return scene_.work() + 32 * finder_.seen(); }
  [[nodiscard]] Finder& finder() { return finder_; }

  /// With `suspect`, it starts there and gives up at the first part that fails.
  [[nodiscard]] Glance glance(Drawing drawing, std::optional<PrimitiveId> suspect = {});
  /// `file` is the drawing, if that has been made already.
  [[nodiscard]] Result<Outcome> compare(Drawing drawing, std::optional<FlatMesh> file = {});

 private:
  [[nodiscard]] Result<void> try_one_primitive(Outcome& outcome);

  SceneReader& scene_;
  Finder finder_;
  SourceMesh source_mesh_;
  Tolerance tolerance_;
};

}  // namespace lens::diff
