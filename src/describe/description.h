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
  int height = 0;  ///< the components of one column; a matrix takes a vertex attribute for each column
  std::vector<double> column_starts;
  int padded_column = 0;  ///< the step between columns that have padding; else 0
  /// WebGPU binds a buffer at a multiple of 4, and its attributes take the rest of the start.
  i64 bound_at = 0;
  std::vector<double> attribute_offsets;
  i64 divisor = 0, mask = 0;  ///< 0 where the rule does not normalize, or keeps all bits
  /// Why a graphics API would not take the rule; each has the fact "api".
  std::vector<Finding> refusals;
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

[[nodiscard]] std::vector<Finding> api_refusals(const Placement& placement, bool is_indices);

}  // namespace lens
