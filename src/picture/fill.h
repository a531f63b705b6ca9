// The fill budget. Garbage makes screen-sized triangles by the million, which hangs real GPUs too.
// Costs are in screens: times that a view of a sphere of the given radius would be painted over.
#pragma once

#include "scene/elements.h"

namespace lens {

inline constexpr double kFillBudget = 300;

struct FillCost {
  double radius = 1;
  double screens = 0;
  double nearly_least = 0;  ///< of a large mesh, what one element in fifty costs at most
  bool has_extent = false;  ///< false if no triangle has area, or no line has length
};

/// From a bounded sample of the elements. Those that cannot be drawn cost nothing.
[[nodiscard]] FillCost estimate_fill(const Elements& elements, const Positions& positions, double radius);

/// Keeps every cheap element, and of the others a share that costs about `screens` in all.
/// Of a large mesh in which fewer than one in fifty are cheap, it keeps a share of them all.
/// None that it keeps has a corner that cannot be drawn.
[[nodiscard]] Result<Elements> thin_out(const Elements& elements, const Positions& positions, const FillCost& whole,
                                        double screens);

/// The largest cap such that the costs, each cut to it, sum to no more than `budget`.
[[nodiscard]] double fair_share(std::vector<double> costs, double budget);

}  // namespace lens
