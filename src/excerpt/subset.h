// Which objects of a file go into an excerpt, and their numbers there.
#pragma once

#include <set>

#include "excerpt/cut.h"

namespace lens {

/// Some of the indices of one array. They keep their order.
struct Kept : std::set<int> {
  void keep(int index) {
    if (index >= 0) insert(index);
  }
  /// The new index, or -1.
  [[nodiscard]] int operator[](int index) const {
    return contains(index) ? static_cast<int>(std::distance(begin(), find(index))) : -1;
  }
};

/// An accessor, a primitive that has it, and the node that places that. Each can be -1.
struct Selected {
  int accessor = -1, mesh = -1, primitive = -1, node = -1;
};

struct Subset : Selected {
  /// Those that are selected or overridden. The others are there only to make a picture.
  Kept involved;
  /// The accessors of the whole file that say where things are in the world, and whose values stay out.
  Kept places;
  bool selects_places = false;
  Overrides overrides;  ///< those that it carries, as the request numbers them
  Kept accessors, views, buffers, meshes, skins;
  /// Attributes that share a view with an involved one. They come after `accessors`, and nothing uses them.
  std::vector<int> neighbours;
  Kept instancing;                 ///< nodes
  std::map<int, Kept> primitives;  ///< by mesh
  std::map<int, Kept> samplers;    ///< by animation

  [[nodiscard]] Overrides renumbered_overrides() const;
};

/// Those that say where things are in the world: instance transforms, inverse bind matrices, and the keys that move or
/// turn a node.
[[nodiscard]] Kept accessors_of_places(const Document& document);

/// Fails if the request names something that the file lacks.
[[nodiscard]] Result<Selected> selection_of(const Document& document, const CutRequest& request);

/// `also` are accessors to keep whatever is selected.
[[nodiscard]] Result<Subset> choose_subset(const Document& document, const CutRequest& request, const Kept& also = {});

}  // namespace lens
