// The parts of check.h, one to a file, and what they have in common.
#pragma once

#include <functional>

#include "check/check.h"
#include "rule/formats.h"

namespace lens {

void check_declarations(const Asset& asset, Findings& findings);
void check_hierarchy(const Document& document, Findings& findings);
void check_layout(const Document& document, Findings& findings);
void check_usage(const Document& document, Findings& findings);
void check_meshes(const Document& document, Findings& findings);
void check_motion(const Document& document, Findings& findings);

/// What the checks on data would otherwise search the JSON for, again for each accessor.
struct Lookups {
  explicit Lookups(const Document& document);

  List<int> smallest_skin;  ///< by mesh; -1 if no node skins it
  /// By material: the TEXCOORD set that tangents follow. None if they only steer anisotropy.
  List<std::optional<i64>> followed_set;
  /// By animation and sampler: the first channel that takes its output for rotations.
  std::map<std::pair<int, int>, const Channel*> rotations;
};

/// Values read by a layout that is already known to be broken would only bury its cause.
[[nodiscard]] bool is_soundly_laid_out(const Sources& sources, int index);

/// The reading may be a piece of vertices or of whole triangles. `bounds` gathers theirs, and is reported with the
/// last.
void check_values(Sources& sources, const Lookups& lookups, int accessor, const Reading& reading, BoundsCheck& bounds,
                  Findings& findings);
void check_influences(Sources& sources, const Primitive& primitive, int skin, Findings& findings);
/// Reads only the accessors that `is_sound` allows.
void check_tangents(Sources& sources, const Lookups& lookups, const Primitive& primitive,
                    const std::function<bool(int)>& is_sound, Findings& findings);

/// A view's stride if it is in the range that the spec allows, else 0. Like the validator, later
/// checks take a stride outside it for none: it has been reported already.
[[nodiscard]] inline i64 legal_stride(const BufferView& view) {
  return view.byte_stride >= 4 && view.byte_stride <= 252 ? view.byte_stride : 0;
}

/// Likewise 0 for a count that is missing or negative.
[[nodiscard]] inline i64 legal_count(const Accessor& accessor) { return std::max<i64>(accessor.count.value_or(0), 0); }

}  // namespace lens
