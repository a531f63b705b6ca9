// Between the picture and the rows: what is under the pointer, and where a row is drawn.
#pragma once

#include "picture/stage.h"

namespace lens {

/// On the stage. `direction` has length 1, and `tolerance` is an angle.
struct Ray {
  Vec3 origin;
  Vec3 direction;
  double tolerance = 0;
};

struct Pick {
  int mesh = -1;  ///< -1 for a miss
  int primitive = -1;
  int instance = 0;  ///< counted over all the placements of the primitive
  i64 vertex = -1;
  i64 index_row = -1;  ///< the row of the indices that names the vertex, in the element that was hit
  i64 element = -1;    ///< that element, among those that are drawn
};

/// The nearest corner of the first triangle on the ray, else the vertex closest to the ray.
[[nodiscard]] Pick pick(const Stage& stage, bool yours, const Ray& ray);

struct Placed {
  const Piece* piece = nullptr;  ///< null if it is not drawn
  Affine to_stage;
};

/// One instance of a primitive.
[[nodiscard]] Placed find_placed(const Stage& stage, bool yours, const Pick& place);

/// x, y, z on the stage of a vertex, or of the corners of an index row's element, that row's first.
/// Empty if it is not drawn. It reads `vertex`, or `index_row` if that is not -1.
[[nodiscard]] std::vector<double> locate(const Stage& stage, bool yours, const Pick& place);

}  // namespace lens
