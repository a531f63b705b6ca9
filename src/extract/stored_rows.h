// The rows of a file's accessors as they are stored, read once for all the attempts at an extract.
#pragma once

#include "excerpt/withheld.h"

namespace lens::extract {

/// An accessor as one primitive sees it. The primitive is -1 for an accessor of none.
struct AccessorId {
  int accessor = -1, mesh = -1, primitive = -1;

  auto operator<=>(const AccessorId&) const = default;
};

struct StoredRows {
  Placement placement;
  Reading raw;  ///< not normalized
  Withheld::RowTest is_withheld;
  /// For each row that a sparse value replaces, the number of that value.
  std::map<i64, i64> replaced;
  Placement sparse_values;

  /// Whether the row is there, and may go in.
  [[nodiscard]] bool has(i64 row) const { return raw.has(row) && !is_withheld(row); }
};

class RowCache {
 public:
  /// With `unfiltered`, a meshopt view gives its bytes before their filter.
  RowCache(Sources& sources, const Subset& subset, bool details, bool unfiltered)
      : sources_(sources),
        subset_(subset),
        withheld_(sources, subset.places, details),
        withheld_but_places_(sources, {}, details),
        unfiltered_(unfiltered) {}

  [[nodiscard]] Sources& sources() const { return sources_; }
  [[nodiscard]] bool is_unfiltered() const { return unfiltered_; }
  /// The pointer lasts as long as this does.
  [[nodiscard]] Result<const StoredRows*> rows(const AccessorId& id);
  /// For the rows of another rule.
  [[nodiscard]] Withheld::RowTest withheld(int accessor, const PartialRule& as) {
    return withheld_.rows_of(accessor, as);
  }

 private:
  Sources& sources_;
  const Subset& subset_;
  Withheld withheld_;
  /// For an accessor that holds places, once it has been found that it may go in.
  Withheld withheld_but_places_;
  bool unfiltered_;
  std::map<AccessorId, StoredRows> kept_;
};

}  // namespace lens::extract
