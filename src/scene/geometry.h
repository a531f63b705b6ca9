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

/// What takes a piece's normals into the world, apart from their length.
[[nodiscard]] Affine normal_matrix(const Piece& piece, const Affine& placement);

}  // namespace lens
