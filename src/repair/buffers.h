// The BIN chunk of a repaired file: the views that are kept, and new ones.
#pragma once

#include "container/glb_writer.h"
#include "diagnose/plan.h"
#include "gltf/asset.h"
#include "gltf/draft.h"

namespace lens {

/// So that the JSON stays well within its limit.
inline constexpr i64 kRoomForDataUris = kMaxJson / 8;

/// Tells the user of one thing that repair has done.
[[nodiscard]] inline Finding change_at(std::string_view pointer, Args args) {
  return {Code::change, pointer, args, Severity::info};
}

class BufferWriter {
 public:
  /// With `may_splice`, long runs of bytes that stay as they are become splices.
  BufferWriter(const Asset& asset, const List<ViewPlan>& views, Draft& root, bool may_splice);

  /// Whether the file has extensions that may name any buffer or view, in ways that are not known here.
  [[nodiscard]] bool has_opaque_extensions() const { return !opaque_.empty(); }
  /// Of the BIN chunk, and of views that no accessor reads. Metadata can hold 64-bit numbers.
  [[nodiscard]] i64 alignment() const { return has_opaque_extensions() ? 8 : 4; }

  /// Comes first. For such extensions it keeps all of the first buffer, with each byte where it was.
  [[nodiscard]] Result<void> begin();
  /// Gives a view these bytes in place of its own; with a `view` of -1 it makes a new one. Returns its index.
  [[nodiscard]] Result<int> put(int view, Bytes bytes, i64 stride, i64 target);
  /// Copies every other view, as far as it has bytes, and lists the buffers.
  [[nodiscard]] Result<void> finish(std::vector<Finding>& changes);
  /// The BIN chunk's data, after finish().
  [[nodiscard]] Block take() {
    bin_.shrink(size_ - spliced_);
    return std::move(bin_);
  }
  [[nodiscard]] std::vector<Splice>& splices() { return splices_; }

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

  /// Returns their offset, which is `phase` past a multiple of alignment().
  [[nodiscard]] Result<i64> append(Bytes bytes, i64 phase = 0);
  [[nodiscard]] Result<i64> append(const BufferRange& range, const Storage& storage, i64 phase = 0);
  [[nodiscard]] Result<Piece> piece_of(int view) const;
  /// Pieces that overlap are copied once.
  [[nodiscard]] Result<void> copy(std::span<const Piece> run, Interval bytes);
  /// Declares where a piece now is.
  void relocate(const Piece& piece, i64 offset);
  void keep_fallback(int view, std::vector<Piece>& pieces, std::vector<Finding>& changes);
  /// Keeps the index and the data of each later buffer that an opaque extension may name.
  [[nodiscard]] Result<void> keep_named_buffers();
  [[nodiscard]] Result<void> list_buffers(std::vector<Finding>& changes);

  const List<ViewPlan>& views_;
  const Document& document_;
  const Asset& asset_;
  Draft& root_;
  Block bin_;
  i64 size_ = 0;  ///< with the splices
  bool may_splice_;
  std::vector<Splice> splices_;
  i64 spliced_ = 0;
  List<char> replaced_;
  std::vector<Json> opaque_;
  Piece in_place_;            ///< what begin() has copied, which views need not copy again
  std::vector<Draft> later_;  ///< the buffers that follow the first
  List<int> renumbered_;      ///< by buffer: 0 for all but those
  std::vector<std::string_view> required_;
};

}  // namespace lens
