// A small, ordinary GLB on which a mistake still shows: a test file for a loader.
#pragma once

#include "gallery/moments.h"
#include "scene/geometry.h"

namespace lens::extract {

struct ExtractRequest {
  Overrides overrides;
  int accessor = -1, mesh = -1, primitive = -1;  ///< the selection, as for an excerpt
  Moment moment;                                 ///< the first in which to look for the mistake
  i64 max_size = 0;
  bool details = false;  ///< names, the copyright, the place in the world, and bytes that would be withheld
};

/// What the overrides change.
enum class Change : std::uint8_t { nothing, values, picture };

struct ExtractContents {
  std::vector<double> accessors;  ///< for each of its own, the number in the file that it came from
  i64 primitives = 0, vertices = 0;
  i64 elements = 0, all_elements = 0;  ///< of its first primitive
  int corners = 3;
  i64 nodes = 0, joints = 0, targets = 0, channels = 0, instances = 0;
  i64 strays = 0;             ///< bytes between its rows that only the overrides read
  bool stand_in = false;      ///< some transforms are made up
  bool shows_places = false;  ///< the selected accessor says where instances are, and went in without `details`
  bool texture = false;       ///< it has a made-up texture
  bool decoded = false;       ///< data that was compressed is not
};

struct ExpectedRows {
  std::string semantic;
  PartialRule rule;
  SharedValues values;
};

struct Extract {
  SharedValues glb;
  ExtractContents contents;
  /// The mistake and the selection in the extract's own numbers, and when it shows.
  Overrides overrides;
  int accessor = -1;
  int animation = -1;
  double time = 0;
  Change change = Change::nothing;
  std::vector<ExpectedRows> rows;  ///< of each accessor
  std::vector<Drawn> right, wrong;
};

/// It tries ever more of the file, and takes the first extract that the overrides are seen to change.
[[nodiscard]] Result<Extract> extract_from(Sources& sources, const ExtractRequest& request);

}  // namespace lens::extract
