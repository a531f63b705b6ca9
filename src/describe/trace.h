// One vertex on its way from the accessor to the world, under both rules.
#pragma once

#include "picture/stage.h"

namespace lens {

enum class TraceStep : std::uint8_t { read, morph, skin, world };

struct Influence {
  i64 joint = 0;  ///< as JOINTS has it
  int node = -1;  ///< that it stands for, if any
  double weight = 0;
};

struct Path {
  std::vector<Vec3> points;  ///< after each TraceStep; empty if the vertex is not drawn
  std::vector<double> weights;
  std::vector<Influence> influences;
  std::vector<double> matrix;  ///< the three rows that take the vertex from the skin step to the world
};

struct Trace {
  int node = -1;
  Path declared, yours;
  std::optional<TraceStep> parts_at;  ///< the first step after which the two are apart
};

/// For a vertex of the request's primitive, on one of its instances, in the request's pose.
[[nodiscard]] Result<Trace> trace(Stage& stage, const FrameRequest& request, i64 vertex, int instance);

}  // namespace lens
