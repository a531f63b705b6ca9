#include "base/block.h"

#include <algorithm>
#include <cstdlib>

namespace lens {
namespace {

i64 used = 0;
i64 budget = kMaxHeap;

std::unexpected<Error> no_room_for(i64 size) {
  return fail(Code::out_of_memory, {}, {{"size", size}, {"used", used}, {"limit", budget}});
}

}  // namespace

Block::~Block() {
  used -= size_;
  std::free(data_);
}

Result<Block> Block::make(i64 size) {
  Block block;
  LENS_TRY(block.resize(size));
  return block;
}

Result<void> Block::resize(i64 size) {
  const bool allowed = size <= size_ || size - size_ <= budget - used;
  // Never null, even when empty, so that memcpy may be given any block.
  void* data = allowed ? std::realloc(data_, static_cast<std::size_t>(std::max<i64>(size, 1))) : nullptr;
  if (data == nullptr) return no_room_for(size);
  used += size - size_;
  data_ = data;
  size_ = size;
  return {};
}

void Block::shrink(i64 size) {
  if (size >= size_ || resize(size)) return;
  used -= size_ - size;
  size_ = size;
}

i64 Block::in_use() { return used; }

void Block::set_budget(i64 bytes) { budget = bytes; }

Reservation::~Reservation() { used -= size_; }

Result<void> Reservation::add(i64 size) {
  if (size > budget - used) return no_room_for(size);
  used += size;
  size_ += size;
  return {};
}

}  // namespace lens
