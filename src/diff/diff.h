// A second mesh against this file: whether it is the same, what differs, and which mistakes would make it.
#pragma once

#include "diff/causes.h"
#include "diff/formats/dump.h"

namespace lens::diff {

/// The limit on a source that is not glTF.
inline constexpr i64 kMaxDump = 512 * kMiB;

struct DiffRequest {
  /// The source is either these bytes, or another glTF as poses_of() gives it, or else just the layout.
  SharedValues bytes;
  std::vector<FlatMesh> poses;
  std::string layout;
  SharedValues indices;
  std::string index_type;           ///< "u16" or "u32" if the caller knows it, else empty
  std::optional<double> tolerance;  ///< of positions, in place of the one that their precision gives
  int animation = -1;
  double time = 0;
  bool whole = false;  ///< a dump must be the whole scene, in the world
};

struct Diff {
  bool same = false;
  DumpFormat format = DumpFormat::gltf;
  std::vector<Finding> summary;  ///< sentences that say how it was compared, and with what result
  std::vector<Finding> differences;
  std::vector<Reproduction> causes;
  double error = 0, tolerance = 0;  ///< of positions
  bool in_world = true;
  int mesh = -1, primitive = -1;  ///< if the source is just that one
};

/// With what a picture of it needs.
struct Compared {
  Diff diff;
  Outcome outcome;
  FlatMesh source;
  i64 rows = 0;  ///< of its vertices, how many are in its own order
};

/// A glTF that is to be the source: as asked for, and in each TestPose.
[[nodiscard]] Result<std::vector<FlatMesh>> poses_of(Sources& sources, int animation, double time);

[[nodiscard]] Result<Compared> compare(Sources& sources, const DiffRequest& request);

}  // namespace lens::diff
