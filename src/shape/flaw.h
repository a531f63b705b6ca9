// Flaws: what is legal in a mesh or a skin, but looks wrong. A warning makes a file suspect. What good files often
// have is an info, which the verdict lists as a note.
#pragma once

#include "shape/faces.h"

namespace lens {

/// What repair does only on request.
enum class Mend : std::uint8_t { winding, normals, inside_out, flat_normals, unit_normals, unit_weights };

/// Those that would remove a finding, the likeliest first.
[[nodiscard]] std::vector<Mend> mends_for(const Finding& finding);

/// Its place in the order in which flaws are told, or -1 for any other code.
[[nodiscard]] int rank_as_flaw(Code code);

struct Flaw {
  Finding finding;
  i64 triangles = 0;    ///< that it concerns
  bool slight = false;  ///< on so little evidence that it counts only where it is most of the file
  Block marked;         ///< a flag for each triangle; empty if it concerns them all
  Affine turn;          ///< takes the normals to the faces, once those are reversed if `reverses`
  bool reverses = false;

  [[nodiscard]] bool concerns(i64 triangle) const { return marked.size() == 0 || marked.as<bool>().data()[triangle]; }
};

using FoundFlaw = Result<std::optional<Flaw>>;

/// Finds again, with the triangles that it concerns, the flaw that check has reported under this code.
[[nodiscard]] FoundFlaw flaw_of(const Faces& faces, Code code);

}  // namespace lens
