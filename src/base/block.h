// Memory whose size a file decides. All of it counts against one budget, and asking can fail.
#pragma once

#include <cstddef>
#include <cstring>
#include <span>

#include "base/limits.h"

namespace lens {

using Bytes = std::span<const std::byte>;

/// A value at any alignment.
template <typename T>
[[nodiscard]] T load(const std::byte* at) {
  T value;
  std::memcpy(&value, at, sizeof value);
  return value;
}

[[nodiscard]] inline std::string_view as_text(Bytes bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// The caller has checked that the range lies in `bytes`.
[[nodiscard]] inline Bytes slice(Bytes bytes, i64 offset, i64 length) {
  return bytes.subspan(static_cast<std::size_t>(offset), static_cast<std::size_t>(length));
}

class Block {
 public:
  Block() = default;
  Block(Block&& other) noexcept { *this = std::move(other); }
  Block& operator=(Block&& other) noexcept {
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
    return *this;
  }
  ~Block();

  /// Uninitialised bytes.
  [[nodiscard]] static Result<Block> make(i64 size);
  /// Keeps the contents. On failure nothing changes.
  [[nodiscard]] Result<void> resize(i64 size);
  /// Gives back the end of the block, which cannot fail.
  void shrink(i64 size);

  [[nodiscard]] i64 size() const { return size_; }
  [[nodiscard]] Bytes bytes() const { return as<std::byte>(); }

  template <typename T>
  [[nodiscard]] std::span<T> as() {
    return {static_cast<T*>(data_), static_cast<std::size_t>(size_) / sizeof(T)};
  }
  template <typename T>
  [[nodiscard]] std::span<const T> as() const {
    return {static_cast<const T*>(data_), static_cast<std::size_t>(size_) / sizeof(T)};
  }

  /// The bytes in all blocks, of all models.
  [[nodiscard]] static i64 in_use();
  /// kMaxHeap unless changed. Fuzzers and tests lower it.
  static void set_budget(i64 bytes);

 private:
  void* data_ = nullptr;
  i64 size_ = 0;
};

/// Counts against the same budget for as long as it lives: for standard containers whose size a file decides.
class Reservation {
 public:
  Reservation() = default;
  Reservation(const Reservation&) = delete;
  Reservation& operator=(const Reservation&) = delete;
  ~Reservation();

  [[nodiscard]] Result<void> add(i64 size);

 private:
  i64 size_ = 0;
};

}  // namespace lens
