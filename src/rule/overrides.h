// Which overrides bear on an accessor or a primitive.
#pragma once

#include "gltf/document.h"
#include "rule/model_rule.h"

namespace lens {

/// The target is one of: an accessor; a semantic; a mesh, with one primitive or all (-1); or with none of
/// those, the whole model.
struct Override {
  int accessor = -1;
  std::string semantic;
  int mesh = -1;
  int primitive = -1;
  PartialRule as;

  [[nodiscard]] bool is_for_all() const { return accessor < 0 && semantic.empty() && mesh < 0; }
};
using Overrides = std::vector<Override>;

struct PrimitiveRule {
  Mode mode = Mode::triangles;
  bool indexed = false;
  bool clockwise = false;
  bool transform = true;
  /// Those of the shading keys that are overridden.
  PartialRule shading;
  bool restarts = false;  ///< at the largest index of its type; no key, since only an extension allows it

  /// Without the keys of `shading`.
  [[nodiscard]] PartialRule keys() const;
  [[nodiscard]] bool operator==(const PrimitiveRule& other) const;
};

/// The narrower target wins a key: accessor over primitive over semantic over the model. Among equals, the later.
/// These give the places in the list of those that bear on an accessor or a primitive, the one that wins last.
[[nodiscard]] std::vector<int> bearing_on(const Document& document, const Overrides& overrides, int accessor);
[[nodiscard]] std::vector<int> bearing_on(const Document& document, const Overrides& overrides, int mesh,
                                          int primitive);

/// Accessor keys on a primitive apply to its vertex attributes.
[[nodiscard]] PartialRule rule_for(const Document& document, const Overrides& overrides, int accessor);
/// Primitive keys on an accessor or a semantic apply to the primitives that use it.
[[nodiscard]] PartialRule keys_for(const Document& document, const Overrides& overrides, int mesh, int primitive);
/// Those keys over what the file declares.
[[nodiscard]] PrimitiveRule rule_for(const Document& document, const Overrides& overrides, int mesh, int primitive);
/// The keys of the whole model, whatever the targets of the overrides that hold them. The last wins.
[[nodiscard]] ModelRule model_rule(const Overrides& overrides);

}  // namespace lens
