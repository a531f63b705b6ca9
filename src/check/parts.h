// The parts of check.h, one to a file, and what they have in common.
#pragma once

#include "accessor/pieces.h"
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

/// A check that takes several attributes of one primitive together, a piece at a time.
class AttributesCheck {
 public:
  virtual ~AttributesCheck() = default;
  /// True after the last piece, when it adds what it has found. A pending call can be repeated.
  [[nodiscard]] virtual Result<bool> step(Sources& sources, Findings& findings) = 0;
};

/// Null if there is nothing to check. They are of no use if the store is waiting afterwards.
[[nodiscard]] std::unique_ptr<AttributesCheck> influence_check(Sources& sources, const Primitive& primitive, int skin);
[[nodiscard]] std::unique_ptr<AttributesCheck> tangent_check(Sources& sources, const Lookups& lookups,
                                                             const Primitive& primitive);

/// complete_rows(), but 0 unless it is soundly laid out.
[[nodiscard]] inline i64 sound_rows(Sources& sources, int accessor, int components) {
  return is_soundly_laid_out(sources, accessor) ? complete_rows(sources, accessor, components) : 0;
}

/// A view's stride if it is in the range that the spec allows, else 0. Like the validator, later
/// checks take a stride outside it for none: it has been reported already.
[[nodiscard]] inline i64 legal_stride(const BufferView& view) {
  return view.byte_stride >= 4 && view.byte_stride <= 252 ? view.byte_stride : 0;
}

/// Likewise 0 for a count that is missing or negative.
[[nodiscard]] inline i64 legal_count(const Accessor& accessor) { return std::max<i64>(accessor.count.value_or(0), 0); }

}  // namespace lens
