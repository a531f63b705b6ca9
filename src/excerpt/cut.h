// Cuts an excerpt: the few JSON objects that a view involves, and some of their bytes at the
// offsets they had, so that the same rules give the same values. gltf/excerpt.h reads one.
#pragma once

#include "accessor/read.h"
#include "excerpt/posed.h"
#include "verdict/verdict.h"

namespace lens {

/// Where the two readings differ; see excerpt/contrast.h.
struct Contrast {
  std::vector<double> rows;      ///< the first few, of the selected accessor
  std::vector<double> elements;  ///< of the selected primitive, the most telling first
  i64 withheld_row = -1;         ///< one that differs and stays out, so that the cut can tell of it
};

struct CutRequest {
  Overrides overrides;
  /// The selection. Without one, it is what the first override bears on, or the first POSITION.
  int accessor = -1, mesh = -1, primitive = -1;
  i64 row = -1;
  /// Its rows go in, and its elements make up as much as half of `elements`.
  Contrast contrast;
  i64 elements = 0;      ///< how many of the selected primitive's triangles, lines or points
  bool shading = false;  ///< its normals, tangents, UVs and colours too
  /// Names, extras, textures, the copyright, the mesh's place and the bytes that excerpt/withheld.h names too.
  bool details = false;
  /// Only the overrides that bear on the selected accessor or its primitive's shape, and the verdict's first cause.
  bool narrow = false;
  bool census = false;  ///< whether to fill in `strays`
  Posed pose;           ///< from pose_to_carry(). Unless its node is -1, the nodes, skin and targets go in.
};

/// Bytes that only your rule reads, or that the declared one reads outside its own view.
struct Stray {
  int owner = 0;  ///< see Owners; an accessor by its index in the whole file
  i64 bytes = 0;
};

struct Cut {
  SharedValues glb;
  /// Those of the request that it carries, renumbered.
  Overrides overrides;
  int accessor = -1, mesh = -1, primitive = -1;
  std::vector<double> accessors;   ///< those kept, by their indices in the whole file
  std::vector<double> neighbours;  ///< those of which only the declaration goes in
  i64 primitives = 0;
  i64 nodes = 0, joints = 0, targets = 0;  ///< of its pose, if it has one
  std::vector<std::string> idle_keys;      ///< overridden keys of the model, for which it may lack what they act on
  i64 elements = 0, all_elements = 0;
  int corners = 3;
  i64 bytes = 0;          ///< of buffers and images
  bool complete = false;  ///< asking for more elements would add nothing
  std::vector<Stray> strays;
  std::vector<std::string> withheld;  ///< the kinds of withheld bytes for which rows were left out
  bool shows_places = false;          ///< the selected accessor itself holds places in the world
  bool stand_in = false;              ///< see Excerpt::has_stand_in()
};

/// The first 8 rows and the selected one are kept under both rules, whatever `elements` is, unless
/// their bytes are withheld. `faults` are the structural findings about the whole file. The verdict that is
/// `shared` goes in with the JSON and the first rows of its accessors, whatever is selected.
[[nodiscard]] Result<Cut> cut_excerpt(Asset& asset, Sources& sources, const std::vector<Finding>& faults,
                                      const Examined& shared, const CutRequest& request);

}  // namespace lens
