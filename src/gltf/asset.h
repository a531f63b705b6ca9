// An opened file: its document, and where the bytes of each buffer are.
#pragma once

#include "gltf/excerpt.h"
#include "gltf/storage.h"

namespace lens {

/// A run of bytes in one of the store's files.
struct Extent {
  int file = 0;
  i64 offset = 0;
  i64 length = 0;
};

class Asset {
 public:
  /// Faults that do not stop it, and those met before one that does, go into `findings`.
  [[nodiscard]] static Result<std::unique_ptr<Asset>> open(Store& store, Findings& findings);

  [[nodiscard]] const Document& document() const { return document_; }
  [[nodiscard]] const Container& container() const { return container_; }
  [[nodiscard]] Store& store() const { return *store_; }
  /// In its JSON or its container.
  [[nodiscard]] bool follows_draft() const { return document_.draft || !container_.numbered.empty(); }
  /// Null unless this is an excerpt, whose buffers have holes.
  [[nodiscard]] const Excerpt* excerpt() const { return excerpt_ ? &*excerpt_ : nullptr; }
  [[nodiscard]] const Layer* layer(Layer::Kind kind, int index) const {
    return excerpt_ ? excerpt_->find(kind, index) : nullptr;
  }

  /// The JSON parsed again, with every number spelled as in the file: for writing it back.
  [[nodiscard]] Result<std::unique_ptr<JsonTree>> spelled_json() const;

  /// All the data behind a buffer, which can be more or less than its byteLength.
  [[nodiscard]] Result<Extent> buffer_data(int buffer) const;
  /// The buffer's data up to its byteLength, or as `storage` finds it. Then the extent can start before
  /// its file, where there are no bytes. `view` matters only to TextMode::view.
  [[nodiscard]] Result<Extent> buffer(int buffer, const Storage& storage = {}, Interval view = {}) const;
  [[nodiscard]] bool is_bin_chunk(int buffer) const;
  /// The store's file for a buffer with a URI of its own, else -1.
  [[nodiscard]] int external_file(int buffer) const;
  /// The range must be there in full.
  [[nodiscard]] Result<Bytes> whole(const BufferRange& range, const Storage& storage = {}) const;
  [[nodiscard]] Result<Bytes> image(int image);

 private:
  /// The store's file for a URI.
  [[nodiscard]] Result<int> file_of(Json uri, i64 known_by_size = 0);

  Store* store_ = nullptr;
  Container container_;
  std::unique_ptr<JsonTree> tree_;
  Document document_;
  std::optional<Excerpt> excerpt_;
  List<Result<int>> buffer_files_;
  List<int> image_files_;
  /// Copies with text mode undone, by the file, offset and length that they were made from.
  mutable std::map<std::array<i64, 3>, Extent> undone_;
};

/// Gives a place to an error that has none.
[[nodiscard]] std::unexpected<Error> placed(const Error& error, Json at);
/// The error for a property that reading cannot do without, and that is missing or invalid.
[[nodiscard]] std::unexpected<Error> unusable(Json object, std::string_view property);

}  // namespace lens
