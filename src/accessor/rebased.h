// One set of addresses for both rules.
#pragma once

#include "accessor/source.h"

namespace lens {

/// A reading counts addresses from where its own bufferOffset puts the buffer. This is the same placement
/// with addresses that count from where the file puts it, so that it can be held against the declared one.
[[nodiscard]] inline Placement rebased(Placement placement) {
  Source& source = placement.source;
  if (source.kind == Source::Kind::zeros || source.is_decoded()) return placement;
  const i64 offset = placement.rule.storage.offset;
  source.origin += offset;
  source.reach = {source.reach.begin + offset, source.reach.end + offset};
  source.extent.offset -= offset;
  source.extent.length += offset;
  return placement;
}

}  // namespace lens
