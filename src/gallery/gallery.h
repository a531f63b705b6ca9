// Which mistakes of the table visibly change this model, and how to show each.
#pragma once

#include "gallery/look.h"
#include "gallery/moments.h"

namespace lens {

struct Symptom {
  std::string id;       ///< the mistake's; for a later form of it, with "-2" and so on
  std::string mistake;  ///< the row of the table
  Overrides overrides;
  Look look = Look::nothing;
  // Where and when it shows.
  int accessor = -1, mesh = -1, primitive = -1;
  int animation = -1;
  double time = 0;
  std::vector<double> weights;
  bool fit_yours = false;  ///< what changes is too small or too far off to be seen in the declared frame
  double reach = 1;        ///< otherwise, how many times as large a frame holds it
  double size = 1;         ///< of your scene, in that of the declared one
  /// The other mistakes whose picture could be taken for this one's.
  std::vector<std::string> alike;
};

struct Symptoms {
  std::vector<Symptom> list;  ///< commonest first
  bool complete = false;      ///< the whole scene was tried, so the list is the same for any primitive
};

/// Of a large scene it tries a sample, which has the given primitive in it.
[[nodiscard]] Result<Symptoms> find_symptoms(Sources& sources, int mesh, int primitive);

/// Where and when some overrides visibly change a model.
struct Showing {
  Part part;
  Moment moment;
};

/// It looks at the given primitive, and with `whole` also at a sample of the rest, in the first of the moments that
/// shows a change plainly. Nothing if none shows any, or while the store is waiting.
[[nodiscard]] std::optional<Showing> find_showing(Sources& sources, const Overrides& overrides, int mesh, int primitive,
                                                  bool whole, const std::vector<Moment>& moments);

}  // namespace lens
