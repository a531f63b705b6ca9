// Accessors as one side of the picture reads them: floats of the width that their use expects.
#pragma once

#include "accessor/memo.h"
#include "accessor/read.h"
#include "rule/overrides.h"

namespace lens {

struct Column : Array {
  int components = 0;  ///< that the rule really read
  i64 asked = 0;       ///< the rule's count
  i64 absent = 0;
  i64 left_out = 0;  ///< of those, by an excerpt
  std::optional<Extremes> extremes;

  /// Absent rows before the last one that is there.
  [[nodiscard]] i64 holes() const { return absent - (asked - rows()); }
};

struct IndexList {
  int id = 0;
  Reading reading;
};

class Columns {
 public:
  /// With no overrides, this is the declared side.
  Columns(Sources& sources, Memo& memo, const Overrides& overrides)
      : sources_(sources), memo_(memo), overrides_(overrides) {}

  [[nodiscard]] Sources& sources() const { return sources_; }
  [[nodiscard]] const Document& document() const { return sources_.document(); }
  [[nodiscard]] const Overrides& overrides() const { return overrides_; }
  [[nodiscard]] Memo& memo() const { return memo_; }

  /// Missing components are (0, 0, 0, 1), as on a GPU; absent rows before the last are NaN. Null
  /// for a reference that is absent or broken.
  [[nodiscard]] Result<Shared<Column>> floats(int accessor, int width) const;
  [[nodiscard]] Result<Shared<IndexList>> indices(int accessor) const;
  /// By this rule, whatever the overrides say.
  [[nodiscard]] Result<Shared<IndexList>> indices(int accessor, const PartialRule& as) const;

 private:
  Sources& sources_;
  Memo& memo_;
  const Overrides& overrides_;
};

/// What Columns::floats() has made of an accessor under a rule, at a width of 2 to 4; else null.
[[nodiscard]] Shared<Column> held_floats(const Sources& sources, const Memo& memo, int accessor, const PartialRule& as);

}  // namespace lens
