// Where the JSON and the BIN chunk lie in the main file, be it a GLB or plain JSON.
#pragma once

#include <optional>

#include "container/store.h"

namespace lens {

inline constexpr std::uint32_t kJsonChunk = 0x4E4F534A;
inline constexpr std::uint32_t kBinChunk = 0x004E4942;
inline constexpr i64 kGlbHeader = 12;
inline constexpr i64 kChunkHeader = 8;
inline constexpr i64 kJsonStart = kGlbHeader + kChunkHeader;

struct Chunk {
  i64 offset = 0;
  i64 length = 0;  ///< as much as the file holds
};

struct Container {
  bool glb = false;
  /// The file ends inside a chunk or its header, which has been reported.
  bool cut_short = false;
  Chunk json;
  std::optional<Chunk> bin;
  std::vector<Chunk> others;    ///< any further chunks, each with its header
  std::vector<Chunk> numbered;  ///< only in version 3, whose buffers name chunks: the data of each
  Chunk rest;                   ///< what follows the last chunk that was read
};

/// Notes every fault in `findings`, and fails only where there is no whole JSON to parse.
[[nodiscard]] Result<Container> read_container(Store& store, Findings& findings);

}  // namespace lens
