// The sentences of a description. Each is chosen only where all that its words claim is so.
#pragma once

#include "describe/description.h"

namespace lens {

[[nodiscard]] inline Finding say(Code code, Args args = {}) { return {code, {}, args, Severity::info}; }

inline void say_also(std::vector<Finding>& said, const std::vector<Finding>& more) {
  for (const Finding& sentence : more) said.push_back(sentence);
}

/// What the sentences about an accessor are made from.
struct Evidence {
  const Document& document;
  const Accessor& accessor;
  const PartialRule& as;
  const Placement& declared;
  const Placement& yours;  ///< rebased
  const Comparison& comparison;
  const std::vector<Share>& shares;
  int index = 0;
  bool is_partial = false;  ///< an excerpt lacks some rows, so the comparison does not speak for all

  /// Whether your rule applies a sparse part.
  [[nodiscard]] bool substitutes() const { return accessor.sparse && yours.rule.sparse; }
  /// How much later your row 0 starts than the declared one.
  [[nodiscard]] i64 shift() const { return yours.layout().start - declared.layout().start; }
};

/// The causes, then what comes of them; or UNCHANGED, with the reason.
[[nodiscard]] std::vector<Finding> sentences_for(const Evidence& evidence);

/// One sentence for each way in which your rule departs from the declared one, apart from its count. A key that
/// cannot bear on this accessor has none.
[[nodiscard]] std::vector<Finding> departures(const Evidence& evidence);
/// Those of bufferOffset and textMode.
[[nodiscard]] std::vector<Finding> storage_departures(const Storage& storage);
[[nodiscard]] Finding type_departure(const Evidence& evidence);

/// One sentence for each key of `yours` whose value is not the one in `declared`, or else the usual one.
[[nodiscard]] std::vector<Finding> key_departures(const PartialRule& yours, const PartialRule& declared = {});

/// The shading keys, as a correct loader has them.
[[nodiscard]] PartialRule declared_shading(const Document& document, const Primitive& primitive);

/// One sentence for each key that changes how the request's primitive, which must exist, is drawn.
[[nodiscard]] std::vector<Finding> primitive_departures(Sources& sources, const DescriptionRequest& request,
                                                        const PrimitiveRule& declared, const PrimitiveRule& yours);

}  // namespace lens
