// Whose bytes these are, going by what the file declares.
#pragma once

#include "accessor/source.h"

namespace lens {

/// An owner is an accessor's index, or one of these.
enum Unowned : std::int8_t {
  kPadding = -1,  ///< in a view, between elements
  kUnused = -2,   ///< in no view
  kHeader = -3,   ///< a GLB's header and JSON
  kImage = -4,
  kStream = -5,  ///< meshopt or Draco
  kSparse = -6,
  kLeftOut = -7,      ///< by an excerpt
  kUndescribed = -8,  ///< in an excerpt, whose JSON lacks the accessors that it does not need
};

class Owners {
 public:
  /// For some addresses of the source in which `accessor` is read. Where two accessors claim a
  /// byte, `accessor` has it. With `within_views`, none has a claim to what it reads outside its view.
  Owners(Sources& sources, int accessor, const Source& source, Interval addresses, bool within_views = false);

  [[nodiscard]] int at(i64 address) const;

 private:
  struct Claim {
    int owner;
    Layout layout;
  };
  struct Region {
    int owner;
    Interval bytes;
  };

  void claim_regions(const Document& document, int buffer, Interval addresses);

  std::vector<Claim> claims_;
  std::vector<Region> regions_;
  int padding_ = kPadding;
  int elsewhere_ = kUnused;
};

}  // namespace lens
