// One primitive on one node, posed under both rules: where it shows a mistake, and what the pose would give away.
#pragma once

#include "gallery/gallery.h"

namespace lens {

struct Posed {
  int mesh = 0, primitive = 0;
  int node = -1;
  Moment moment;
  std::vector<double> weights;  ///< of its morph targets at that moment
  double radius = 1;            ///< in the world
  /// Its inverse bind matrices put a joint so far from the mesh that they tell a place in the world.
  bool binds_far = false;
  std::vector<double> elements;        ///< the first of those that change most
  std::vector<std::string> idle_keys;  ///< those of the model that by themselves change nothing in this pose

  /// Whether a step of this length in the world can only be a place there, and no part of a model.
  [[nodiscard]] bool is_far(double step) const { return !(step <= std::max(10.0, 20 * radius)); }
};

[[nodiscard]] Result<Posed> posed_at(Sources& sources, const Overrides& overrides, const Showing& showing);

/// `first`, and then the poses in which the overrides are most likely to show.
[[nodiscard]] std::vector<Moment> moments_from(const Moment& first, Sources& sources, const Overrides& overrides,
                                               int accessor);

/// The pose that an excerpt needs to show the overrides on this primitive. Its node is -1 if it needs none, or if
/// without `details` it can have none.
[[nodiscard]] Result<Posed> pose_to_carry(Sources& sources, const Overrides& overrides, int accessor, int mesh,
                                          int primitive, const Moment& moment, bool details);

}  // namespace lens
