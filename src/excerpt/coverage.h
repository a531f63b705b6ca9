// Which bytes go into an excerpt: exactly those that some rows are read from, unless they are withheld.
#pragma once

#include "excerpt/withheld.h"

namespace lens {

class Coverage {
 public:
  struct Patch {
    Source source;
    int accessor = -1;  ///< one that reads it
    Runs kept;
    Runs declared;  ///< the part of `kept` that the declared rules read in their own views
  };
  /// By Layer::Kind and the index of the buffer, view or accessor in the whole file.
  using Patches = std::map<std::pair<Layer::Kind, int>, Patch>;

  Coverage(Sources& sources, Withheld& withheld) : sources_(sources), withheld_(withheld) {}

  /// An accessor that cannot be read adds nothing: the excerpt then fails in the same way.
  [[nodiscard]] Result<void> add(int accessor, const PartialRule& as, const Runs& rows);
  /// For a stream that does not decode: up to `most` of its first bytes. False if that is not all of them.
  [[nodiscard]] bool add_broken_stream(int accessor, i64 most);

  [[nodiscard]] const Patches& patches() const { return patches_; }
  [[nodiscard]] std::vector<Stray> strays();
  /// The kinds of withheld bytes for which rows were left out.
  [[nodiscard]] const std::set<Withheld::Kind>& left_out() const { return left_out_; }

 private:
  void add_rows(int accessor, int view, const Placement& placement, const Runs& rows, bool declared);
  Result<void> add_sparse(int accessor, const Sparse& sparse, const Rule& rule, const Runs& rows, bool declared);

  Sources& sources_;
  Withheld& withheld_;
  Patches patches_;
  std::set<Withheld::Kind> left_out_;
};

}  // namespace lens
