// Which bytes of each buffer something accounts for. Writers leave few bytes unused and use none twice.
#pragma once

#include <map>
#include <vector>

#include "accessor/layout.h"
#include "rule/rule.h"

namespace lens::diagnosis {

struct DiagnosisState;

/// `size` bytes in every `stride`, from `begin` up to `end`. Addresses are the true ones: after bufferOffset.
struct Claim {
  i64 begin = 0, end = 0;
  i64 stride = 1, size = 1;
  int accessor = -1;  ///< -1 for an image, a stream or the like

  [[nodiscard]] bool overlaps(const Claim& other) const;
  /// The first byte that it claims at or after `at`, or `none`.
  [[nodiscard]] i64 next_from(i64 at, i64 none) const;
  /// The end of the last run that it claims before `at`, or `none`.
  [[nodiscard]] i64 last_before(i64 at, i64 none) const;
};

/// The view of an accessor that has a space, in true addresses.
[[nodiscard]] Interval view_bytes(const DiagnosisState& state, int accessor);
[[nodiscard]] Claim claim_under(const DiagnosisState& state, int accessor, const Rule& rule);

class Claims {
 public:
  /// Sorts the claims as they now stand. Between calls their order is kept, but they are read afresh.
  void survey(const DiagnosisState& state);
  /// The few claims around an address, other than this accessor's, are added to `out`.
  void near(const DiagnosisState& state, int accessor, i64 address, std::vector<Claim>& out) const;
  /// The smallest few unclaimed runs that hold this many bytes. The last of a space has no end.
  [[nodiscard]] std::vector<Interval> holes_of(int space, i64 size) const;

 private:
  struct Entry {
    i64 begin = 0;
    int accessor = -1;
    int view = -1;
    i64 room = 0;  ///< up to the next that is not interleaved with it; 0 if there is none
  };
  struct Space {
    std::vector<Entry> entries;
    std::multimap<i64, i64> holes;  ///< starts, by size
  };

  [[nodiscard]] static Claim claim_of(const DiagnosisState& state, const Entry& entry);

  std::map<int, Space> spaces_;
};

}  // namespace lens::diagnosis
