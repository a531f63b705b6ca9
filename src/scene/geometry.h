// The posed scene as plain triangles, lines and points in the world.
#pragma once

#include "scene/piece.h"

namespace lens {

struct GeometryRequest {
  Overrides overrides;
  int scene = -1;  ///< -1 for the default one
  int animation = -1;
  double time = 0;
  std::vector<double> weights;  ///< of every mesh; empty for the file's own
};

/// One primitive, where one node or one of its instances draws it. What it lacks is null.
struct Drawn {
  int node = -1;
  int instance = -1;  ///< under EXT_mesh_gpu_instancing
  int mesh = 0;
  int primitive = 0;
  int mode = 0;  ///< POINTS, LINES or TRIANGLES
  SharedValues positions, normals, texcoords;
  SharedValues indices;  ///< front faces are counter-clockwise
};

/// In the order of nodes, then primitives, then instances. It fails if something that is drawn cannot be read.
[[nodiscard]] Result<std::vector<Drawn>> geometry_of(Sources& sources, const GeometryRequest& request);

// The steps of geometry_of(), for code that wants the pieces in another form.

/// What one entry costs besides its arrays, as a JavaScript object with four typed arrays.
inline constexpr i64 kEntryBytes = 1024;
/// More placements than this are past the limit, however small they are.
inline constexpr i64 kMostDrawn = kMaxReading / kEntryBytes + 1;

struct PosedScene {
  Pose pose;
  std::vector<Part> parts;  ///< each on one node at most
};

[[nodiscard]] Result<PosedScene> pose_scene(Sources& sources, Memo& memo, const GeometryRequest& request);
/// Nothing if a loader draws nothing there, or while the store is waiting.
[[nodiscard]] Result<std::optional<Piece>> drawn_piece(const Part& part, const PieceInputs& inputs);
/// What all its placements take, towards kMaxReading.
[[nodiscard]] i64 geometry_bytes(const Piece& piece);

/// What takes a piece's normals into the world, apart from their length.
[[nodiscard]] Affine normal_matrix(const Piece& piece, const Affine& placement);

}  // namespace lens
