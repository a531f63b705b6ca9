// An array that is filled front to back, in budgeted memory.
#pragma once

#include <algorithm>

#include "accessor/values.h"

namespace lens::diff {

/// Once memory has run out it takes no more, and finish() fails.
template <typename T>
class Growing {
 public:
  void reserve(i64 more) {
    if (size_ + more <= room_ || error_) return;
    const i64 room = std::max({size_ + more, room_ + room_ / 2, i64{16}});
    error_ = error_of(block_.resize(times(room, sizeof(T))));
    if (!error_) room_ = room;
  }
  void push(T value) {
    if (size_ == room_) reserve(1);
    if (size_ < room_) data()[size_++] = value;
  }
  /// Adds copies of `value` until it has `size` items.
  void fill_to(i64 size, T value) {
    reserve(size - size_);
    while (size_ < std::min(size, room_)) data()[size_++] = value;
  }
  void clear() { size_ = 0; }

  [[nodiscard]] i64 size() const { return size_; }
  [[nodiscard]] T* data() { return block_.as<T>().data(); }
  [[nodiscard]] const T* data() const { return block_.as<T>().data(); }
  [[nodiscard]] std::span<const T> items() const { return {data(), static_cast<std::size_t>(size_)}; }
  [[nodiscard]] const T& operator[](i64 index) const { return data()[index]; }
  [[nodiscard]] Result<void> status() const {
    if (error_) return std::unexpected(error_);
    return {};
  }

  /// Null if it is empty.
  [[nodiscard]] Result<SharedValues> finish(ComponentType type) {
    LENS_TRY(status());
    if (size_ == 0) return nullptr;
    block_.shrink(size_ * static_cast<i64>(sizeof(T)));
    size_ = room_ = 0;
    return share({type, std::move(block_)});
  }

 private:
  Block block_;
  i64 size_ = 0, room_ = 0;
  Error error_;
};

}  // namespace lens::diff
