#include "container/glb_writer.h"

#include <algorithm>

#include "container/container.h"

namespace lens {

Result<Block> write_glb(std::string_view json, Bytes bin, const GlbExtras& extras) {
  const auto padded = [](Bytes bytes) { return round_up(std::ssize(bytes), 4); };
  const i64 json_end = round_up(kJsonStart + std::ssize(json), extras.alignment);
  i64 spliced = 0;
  for (Splice& splice : extras.splices) {
    spliced += splice.length;
    splice.at += json_end + kChunkHeader;
  }
  const i64 bin_length = round_up(std::ssize(bin) + spliced, 4);
  i64 size = json_end + (bin_length == 0 ? 0 : kChunkHeader + bin_length);
  for (const Bytes other : extras.chunks) size += padded(other);
  LENS_TRY(within_limit("file", size + std::ssize(extras.rest), kMaxFile - 1));
  Block glb = LENS_TRY(Block::make(size - spliced + std::ssize(extras.rest)));
  std::byte* out = glb.as<std::byte>().data();
  const auto word = [&](i64 value) {
    for (int shift = 0; shift < 32; shift += 8) *out++ = static_cast<std::byte>(value >> shift);
  };
  const auto chunk = [&](i64 type, Bytes bytes, i64 length, std::byte padding, i64 missing = 0) {
    word(length);
    word(type);
    out = std::fill_n(std::ranges::copy(bytes, out).out, length - missing - std::ssize(bytes), padding);
  };
  for (const i64 value : {i64{0x46546C67}, i64{2}, size}) word(value);
  chunk(kJsonChunk, std::as_bytes(std::span(json)), json_end - kJsonStart, std::byte{' '});
  if (bin_length > 0) chunk(kBinChunk, bin, bin_length, std::byte{0}, spliced);
  for (const Bytes other : extras.chunks) {
    const Bytes data = other.subspan(kChunkHeader);
    chunk(load<std::uint32_t>(&other[4]), data, padded(data), std::byte{0});
  }
  std::ranges::copy(extras.rest, out);
  return glb;
}

}  // namespace lens
