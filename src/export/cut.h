// Cuts an excerpt: the few JSON objects that a view involves, and some of their bytes at the
// offsets they had, so that the same rules give the same values. gltf/excerpt.h reads one.
#pragma once

#include "accessor/read.h"
#include "mesh/overrides.h"

namespace lens {

struct CutRequest {
  Overrides overrides;
  /// The selection. Without one, it is what the first override bears on, or the first POSITION.
  int accessor = -1, mesh = -1, primitive = -1;
  i64 row = -1;
  i64 elements = 0;      ///< how many of the selected primitive's first triangles, lines or points
  bool shading = false;  ///< its normals, tangents, UVs and colours too
  bool details = false;  ///< names, extras, textures and the copyright too
  bool census = false;   ///< whether to fill in `strays`
};

/// Bytes that only a wrong reading brought into the excerpt.
struct Stray {
  int owner = 0;  ///< see Owners; an accessor by its index in the whole file
  i64 bytes = 0;
};

struct Cut {
  SharedValues glb;
  /// The request's, renumbered.
  Overrides overrides;
  int accessor = -1, mesh = -1, primitive = -1;
  std::vector<double> accessors;  ///< those kept, by their indices in the whole file
  i64 primitives = 0;
  i64 elements = 0, all_elements = 0;
  int corners = 3;
  i64 bytes = 0;          ///< of buffers and images
  bool complete = false;  ///< asking for more elements would add nothing
  std::vector<Stray> strays;
};

/// The first 8 rows and the selected one are kept under both rules, whatever `elements` is.
/// `faults` are the structural findings about the whole file.
[[nodiscard]] Result<Cut> cut_excerpt(Asset& asset, Sources& sources, const std::vector<Finding>& faults,
                                      const CutRequest& request);

}  // namespace lens
