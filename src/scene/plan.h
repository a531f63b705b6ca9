// Which primitives a picture holds, and on which nodes. The same for both readings.
#pragma once

#include "gltf/document.h"
#include "rule/model_rule.h"

namespace lens {

/// The most that one picture may weigh: about its number of vertices.
inline constexpr i64 kMostVertices = 8'000'000;

/// One primitive, drawn once for each of its nodes. A node that deforms it gets a part of its own.
struct Part {
  int mesh = 0;
  int primitive = 0;
  std::vector<int> nodes;  ///< empty for a mesh that no node uses
  // For a loader that draws the list of meshes and not the nodes.
  bool repeats = false;     ///< an earlier part has the same primitive
  bool is_outside = false;  ///< the scene does not have it
};

struct Plan {
  std::vector<Part> parts;  ///< the selected primitive's come first
  int scene = -1;
  i64 left_out = 0;       ///< primitives past the size that one picture may have
  bool can_grow = false;  ///< whether allowing more vertices would bring in some of those
};

/// With `whole`: the wanted scene, else the first that shows the selected mesh; every node if the
/// file has no scene; every mesh if it has no node either. `mesh` is -1 when nothing is selected.
/// The first part is there whatever `most_vertices` is. `rule` holds the model's keys of your reading.
[[nodiscard]] Plan plan_picture(const Document& document, int mesh, int primitive, bool whole, int scene,
                                i64 most_vertices = kMostVertices, const ModelRule& rule = {});

/// For each mesh, the nodes that have it in a scene, or with -1 anywhere.
[[nodiscard]] List<std::vector<int>> nodes_by_mesh(const Document& document, int scene);

/// About how many vertices' worth of memory a primitive takes.
[[nodiscard]] i64 weight_of(const Document& document, const Primitive& primitive);

/// The root of each node's tree.
[[nodiscard]] List<int> roots_of(const Document& document);

}  // namespace lens
