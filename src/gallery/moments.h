// The poses in which a mistake is most likely to show.
#pragma once

#include "accessor/columns.h"

namespace lens {

/// How far into a clip to look, the likeliest first. Clips often start and end at rest, and turn round at a half or a
/// third.
inline constexpr double kClipShares[] = {0.37, 0.71};

struct Moment {
  int animation = -1;
  double time = 0;
  std::vector<double> weights;  ///< empty for the file's own

  bool operator==(const Moment&) const = default;
};

/// The rest pose first, then a few in animations, then with a morph target at full weight. `use` is one that the
/// overrides of `yours` change.
[[nodiscard]] std::vector<Moment> moments_for(const Columns& yours, const Use& use);

}  // namespace lens
