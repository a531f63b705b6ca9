// From one side's pieces to its draws: within the fill budget, and never blank without a reason.
#pragma once

#include "picture/frame.h"

namespace lens {

using Pieces = std::vector<Piece>;

[[nodiscard]] inline bool same_shape(const Piece& a, const Piece& b) {
  return a.positions == b.positions && a.elements == b.elements && a.placements == b.placements;
}

/// Vertices of the pieces in the world, a few thousand in all.
[[nodiscard]] std::vector<Vec3> sample_world(std::span<const Piece* const> pieces);

/// Takes the world to the stage on which `framed` is the unit sphere.
[[nodiscard]] Affine stage_of(const Sphere& framed);

/// Says if the points are mostly out of the frame, or have shrunk from `size` to next to nothing.
[[nodiscard]] std::optional<Finding> why_unseen(const std::vector<Vec3>& points, const Sphere& framed, double size);
/// Notes the rows and indices that could not be used.
void note_losses(const Pieces& pieces, Findings& notes);

/// Restyles and thins the pieces in place, so that they hold just what is drawn.
[[nodiscard]] Result<void> fit_to_budget(Memo& memo, Pieces& pieces, const Sphere& framed, Style style, double budget,
                                         Findings& notes);

}  // namespace lens
