#include "export/glb.h"

#include <algorithm>

namespace lens {

Result<Block> write_glb(std::string_view json, Bytes bin) {
  const auto padded = [](std::size_t size) { return ceil_div(static_cast<i64>(size), 4) * 4; };
  const i64 size = 20 + padded(json.size()) + (bin.empty() ? 0 : 8 + padded(bin.size()));
  LENS_TRY(within_limit("file", size, kMaxFile - 1));
  Block glb = LENS_TRY(Block::make(size));
  std::byte* out = glb.as<std::byte>().data();
  const auto word = [&](i64 value) {
    for (int shift = 0; shift < 32; shift += 8) *out++ = static_cast<std::byte>(value >> shift);
  };
  const auto chunk = [&](i64 type, Bytes bytes, std::byte padding) {
    word(padded(bytes.size()));
    word(type);
    out = std::fill_n(std::ranges::copy(bytes, out).out, padded(bytes.size()) - std::ssize(bytes), padding);
  };
  for (const i64 value : {i64{0x46546C67}, i64{2}, size}) word(value);
  chunk(0x4E4F534A, std::as_bytes(std::span(json)), std::byte{' '});
  if (!bin.empty()) chunk(0x004E4942, bin, std::byte{0});
  return glb;
}

}  // namespace lens
