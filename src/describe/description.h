// Why your reading looks the way it does: facts computed from the two rules and the layout.
#pragma once

#include "accessor/compare.h"
#include "scene/piece.h"

namespace lens {

/// Rows that are looked at to tell whose bytes a reading takes: enough for shares good to a few percent.
inline constexpr i64 kSampledRows = 1024;

/// One rule, and the terms of the sum that finds a row: base + byteOffset + row × byteStride. Addresses count from
/// the declared start of the buffer, so `base` includes any bufferOffset.
struct RuleInUse {
  PartialRule rule;
  Source::Kind kind = Source::Kind::zeros;
  i64 base = 0;
  i64 start = 0;  ///< the address of row 0
  int components = 0;
};

/// Owners of the bytes that your rule reads, by their share in a sample of its rows.
struct Share {
  int owner = 0;  ///< see Owners
  double share = 0;
};

struct Description {
  PartialRule as;                              ///< all the overrides that bear on the accessor, merged
  std::vector<int> on_accessor, on_primitive;  ///< see bearing_on()
  std::optional<RuleInUse> declared, yours;
  std::optional<PartialRule> declared_primitive, your_primitive;
  std::optional<Comparison> comparison;
  std::vector<Share> shares;
  std::optional<i64> rows_kept;  ///< in an excerpt, how many of the declared rows it has
  /// The causes, then their consequence, then the primitive's. If the accessor cannot be read, the reason.
  std::vector<Finding> sentences;
  Paint paint = Paint::material;  ///< how a picture can show the request's attribute
};

struct DescriptionRequest {
  Overrides overrides;
  int accessor = -1;
  int mesh = -1;
  int primitive = -1;
  std::string semantic;
};

/// `memo` is that of the picture that the description goes with, if there is one.
[[nodiscard]] Result<Description> describe(Sources& sources, const DescriptionRequest& request,
                                           const Memo* memo = nullptr);

}  // namespace lens
