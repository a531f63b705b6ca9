// Tries whether whole views read better from other bytes.
#pragma once

#include "diagnose/inquiry.h"
#include "diagnose/score.h"

namespace lens::diagnosis {

/// No accessor gains more from a shared mistake than it would pay for one of its own.
inline constexpr double kOwnMistake = 8;

struct Gain {
  double saved = 0;
  bool refutes = false;  ///< whether something in the view does not stand as it is stored now
};

/// What each of these views would gain if they were all stored so. `alone` is as for a Judge.
[[nodiscard]] std::vector<Gain> try_out(Inquiry& inquiry, std::span<const int> views, std::span<const Storage> storages,
                                        Effort effort, bool alone);

}  // namespace lens::diagnosis
