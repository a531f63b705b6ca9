// The BIN chunk of a repaired file: the views that are kept, and new ones.
#pragma once

#include "analysis/diagnose/inquiry.h"
#include "export/draft.h"

namespace lens {

class BufferWriter {
 public:
  BufferWriter(const diagnosis::Inquiry& inquiry, Draft& root);

  /// Gives a view these bytes in place of its own; with a `view` of -1 it makes a new one. Returns its index.
  [[nodiscard]] Result<int> put(int view, Bytes bytes, i64 stride, i64 target);
  /// Copies every other view, as far as it has bytes, and lists the buffers.
  [[nodiscard]] Result<void> finish(std::vector<Finding>& changes);
  [[nodiscard]] Bytes bytes() const { return slice(bin_.bytes(), 0, size_); }

  /// Lists an extension as used and required.
  void require(std::string_view extension, std::vector<Finding>& changes);

 private:
  /// Bytes to copy, and the JSON that names them.
  struct Piece {
    int view = 0;
    bool stream = false;  ///< named by the meshopt extension
    int buffer = 0;
    Interval bytes;
    Storage storage;
  };

  /// Returns their offset, which is `phase` past a multiple of 4.
  [[nodiscard]] Result<i64> append(Bytes bytes, i64 phase = 0);
  [[nodiscard]] Result<Piece> piece_of(int view) const;
  /// Pieces that overlap are copied once.
  [[nodiscard]] Result<void> copy(std::span<const Piece> run, Interval bytes);
  void keep_fallback(int view, std::vector<Piece>& pieces, std::vector<Finding>& changes);
  void list_buffers(std::vector<Finding>& changes);

  const diagnosis::Inquiry& inquiry_;
  const Document& document_;
  const Asset& asset_;
  Draft& root_;
  Block bin_;
  i64 size_ = 0;
  List<char> replaced_;
  std::vector<int> placeholders_;  ///< buffers without data, which follow the first
  List<int> renumbered_;           ///< by buffer: 0 for all but those
  std::vector<std::string_view> required_;
};

}  // namespace lens
