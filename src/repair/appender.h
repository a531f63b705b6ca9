// Gives accessors new values at the end of a GLB's BIN chunk. Every byte that it had stays where it is.
#pragma once

#include "accessor/memo.h"
#include "gltf/asset.h"
#include "gltf/draft.h"

namespace lens {

class Appender {
 public:
  /// `json` is the asset's, with its numbers as they were spelled.
  Appender(const Asset& asset, Json json) : asset_(asset), root_(json) {}

  [[nodiscard]] Draft& root() { return root_; }
  /// Returns the accessor that has the rows: `accessor`, or a new one if that is -1.
  [[nodiscard]] Result<int> put(int accessor, const Array& rows, bool normalized, std::string_view semantic);
  [[nodiscard]] Result<Block> finish();

 private:
  [[nodiscard]] Result<std::byte*> grow(i64 length);

  const Asset& asset_;
  Draft root_;
  Block bin_;
  i64 size_ = 0;
};

}  // namespace lens
