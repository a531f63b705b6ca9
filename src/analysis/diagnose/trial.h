// Tries whether whole views read better from other bytes.
#pragma once

#include "analysis/diagnose/inquiry.h"
#include "analysis/diagnose/score.h"

namespace lens::diagnosis {

/// No accessor gains more from a shared mistake than it would pay for one of its own.
inline constexpr double kOwnMistake = 8;

/// What each of these views would gain if they were all stored so. `alone` is as for a Judge.
[[nodiscard]] std::vector<double> try_out(Inquiry& inquiry, std::span<const int> views,
                                          std::span<const Storage> storages, Effort effort, bool alone);

}  // namespace lens::diagnosis
