// Makes the calls that a page would, and aborts if an answer breaks a promise that the page relies on.
#pragma once

#include "support/host.h"

namespace lens::test {

/// Small, so that a run which asks for much memory ends soon.
inline constexpr i64 kFuzzBudget = kMiB;

/// The frame, then picking in it and its tangent lens. `uploaded` holds the arrays of the stage's earlier frames.
void exercise_frame(Host& host, const FrameRequest& request, std::map<int, SharedValues>& uploaded);

/// The explanation and the close-ups of one accessor, around `row`.
void exercise_accessor(Host& host, const Overrides& overrides, int accessor, i64 row);

/// A figure, an extract and the pose for an excerpt.
void exercise_exports(Host& host, const Overrides& overrides, int accessor);

/// Diagnoses the file, reads by every fix, and repairs it. Returns the repaired GLB, or nothing if it is refused.
std::string exercise_diagnosis(Host& host);

}  // namespace lens::test
