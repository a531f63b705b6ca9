// Which bytes go into an excerpt: exactly those that some rows are read from.
#pragma once

#include "export/cut.h"

namespace lens {

/// A set of rows or addresses, as runs that are in order and apart.
class Runs {
 public:
  Runs() = default;
  Runs(std::initializer_list<Interval> runs) { add(runs); }

  void add(std::vector<Interval> more);
  [[nodiscard]] bool contains(i64 at) const;
  [[nodiscard]] i64 total() const;
  [[nodiscard]] const std::vector<Interval>& list() const { return list_; }

 private:
  std::vector<Interval> list_;
};

class Coverage {
 public:
  struct Patch {
    Source source;
    int accessor = -1;  ///< one that reads it
    Runs kept;
    Runs declared;  ///< the part of `kept` that the declared rules read
  };
  /// By Layer::Kind and the index of the buffer, view or accessor in the whole file.
  using Patches = std::map<std::pair<Layer::Kind, int>, Patch>;

  explicit Coverage(Sources& sources) : sources_(sources) {}

  /// An accessor that cannot be read adds nothing: the excerpt then fails in the same way.
  [[nodiscard]] Result<void> add(int accessor, const PartialRule& as, const Runs& rows);
  /// For a stream that does not decode: up to `most` of its first bytes. False if that is not all of them.
  [[nodiscard]] bool add_broken_stream(int accessor, i64 most);

  [[nodiscard]] const Patches& patches() const { return patches_; }
  [[nodiscard]] std::vector<Stray> strays();

 private:
  void add_rows(int accessor, int view, const Placement& placement, const Runs& rows, bool declared);
  Result<void> add_sparse(int accessor, const Sparse& sparse, const Rule& rule, const Runs& rows, bool declared);

  Sources& sources_;
  Patches patches_;
};

}  // namespace lens
