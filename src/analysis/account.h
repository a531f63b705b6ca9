// Why your reading looks the way it does: facts computed from the two rules and the layout.
#pragma once

#include "mesh/compare.h"
#include "mesh/piece.h"

namespace lens {

/// One rule, and the terms of the sum that finds a row: base + byteOffset + row × byteStride.
struct RuleInUse {
  PartialRule rule;
  Source::Kind kind = Source::Kind::zeros;
  i64 base = 0;
  i64 start = 0;  ///< the address of row 0
  int components = 0;
  int columns = 0;
  int column_stride = 0;
  int element_size = 0;
  /// Why a graphics API would not take the rule; each has the fact "api".
  std::vector<Finding> refusals;
};

/// Owners of the bytes that your rule reads, by their share in its first rows.
struct Share {
  int owner = 0;  ///< see Owners
  double share = 0;
};

struct Account {
  PartialRule as;  ///< all the overrides that bear on the accessor, merged
  std::optional<RuleInUse> declared, yours;
  std::optional<PartialRule> declared_primitive, your_primitive;
  std::optional<Comparison> comparison;
  std::vector<Share> shares;
  std::optional<i64> rows_kept;  ///< in an excerpt, how many of the declared rows it has
  /// The causes, then their consequence. If the accessor cannot be read, the reason.
  std::vector<Finding> sentences;
  Paint paint = Paint::material;  ///< how a picture can show the request's attribute
};

struct AccountRequest {
  Overrides overrides;
  int accessor = -1;
  int mesh = -1;
  int primitive = -1;
  std::string semantic;
};

/// `memo` is that of the picture that the account goes with, if there is one.
[[nodiscard]] Result<Account> account_for(Sources& sources, const AccountRequest& request, const Memo* memo = nullptr);

/// What the sentences about an accessor are made from.
struct Evidence {
  const Document& document;
  const Accessor& accessor;
  const PartialRule& as;
  const Placement& declared;
  const Placement& yours;
  const Comparison& comparison;
  const std::vector<Share>& shares;
  int index = 0;
  i64 vertices = -1;  ///< for indices
};

/// Empty if the overrides leave the accessor alone.
[[nodiscard]] std::vector<Finding> sentences_for(const Evidence& evidence);

/// Of the first `rows` rows of `yours`, how many start exactly where a row of `declared` does.
[[nodiscard]] i64 true_landings(const Layout& declared, const Layout& yours, i64 rows);

[[nodiscard]] std::vector<Finding> api_refusals(const Placement& placement, bool is_indices);

}  // namespace lens
