// The byte ranges held so far. The core does no I/O: asking for anything else notes a need and
// answers `pending`, and the host supplies what was noted and makes the same call again.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "container/sparse_file.h"

namespace lens {

struct Need {
  enum class Kind : std::uint8_t { range, file, codec };

  Kind kind = Kind::range;
  int file = 0;
  i64 offset = 0;
  i64 length = 0;    ///< of a file: a size by which it may be known under another name, or 0
  std::string name;  ///< a file's URI as written, or a codec's name
  std::string path;  ///< a file's URI, decoded
};

/// Drops the entries of a map whose `used` is not set, and clears it in the rest.
void drop_unused(auto& cache) {
  std::erase_if(cache, [](const auto& entry) { return !entry.second.used; });
  for (auto& [key, entry] : cache) entry.used = false;
}

class Store {
 public:
  static constexpr int kMainFile = 0;

  explicit Store(i64 main_size);
  /// For a main file that the core made itself. take_main() gives it back, and ends the store's use.
  explicit Store(Block main) { add_held(std::move(main)); }
  [[nodiscard]] Block take_main() { return std::move(at(kMainFile).ranges[0].bytes); }

  /// A file that a URI names. The host is asked for it when its size is first wanted.
  int add_external(std::string_view uri, i64 known_by_size = 0);
  /// Bytes that the core made itself, from a data URI. They are never dropped.
  int add_held(Block bytes);
  /// A file of an excerpt. Its holes read as zeros: ask sparse_file() what is really there.
  int add_partial(i64 size, SparseFile sparse_file);
  /// Null for a file that is whole.
  [[nodiscard]] const SparseFile* sparse_file(int file) const;

  [[nodiscard]] Result<i64> size(int file);
  /// Fails for a range outside the file, which no host could supply. The span lasts until the next supply() or trim().
  [[nodiscard]] Result<Bytes> bytes(int file, i64 offset, i64 length);
  /// The name under which the host found the file, if that is not the URI's; else empty.
  [[nodiscard]] const std::string& found_as(int file) const;
  /// Whether the host took it for this file only because of its size.
  [[nodiscard]] bool is_found_by_size(int file) const { return files_[static_cast<std::size_t>(file)].by_size; }

  void want_codec(const char* name);
  [[nodiscard]] bool waiting() const { return !needs_.empty(); }
  /// What has been noted since the last call, with neighbouring ranges merged.
  [[nodiscard]] std::vector<Need> take_needs();

  /// The host's answers. `found_as` is empty when the name matched exactly.
  void attach(int file, i64 size, std::string found_as, bool by_size = false);
  /// `reason` is the "case" of the IO_ERROR that readers of this file will get.
  void refuse(int file, std::string_view reason);
  /// Room for a range, which the host fills before its next call.
  [[nodiscard]] Result<std::span<std::byte>> supply(int file, i64 offset, i64 length);
  /// Takes back the room that the host could not fill.
  void withdraw(int file, i64 offset) { at(file).ranges.erase(offset); }

  /// Drops the ranges not used since the last trim().
  void trim();
  /// Whether it holds more than a job on the whole file should keep from one step to the next.
  [[nodiscard]] bool is_full() const { return held_ > 2 * kLargeSpan; }
  /// Whether much has come since the last trim(), or is waited for. Trimming only then cannot make a job spend most of
  /// its time on reading the same bytes in turn.
  [[nodiscard]] bool is_growing() const;

 private:
  struct Range {
    Block bytes;
    bool used = true;
  };
  struct File {
    std::string uri;
    std::string found_as;
    i64 known_by_size = 0;
    bool by_size = false;
    std::optional<i64> size;
    Error error;
    bool asked = false;
    bool held = false;
    std::unique_ptr<SparseFile> sparse_file;
    /// By offset. Ranges may overlap, but none contains another.
    std::map<i64, Range> ranges;
  };

  [[nodiscard]] File& at(int file) { return files_[static_cast<std::size_t>(file)]; }

  std::vector<File> files_;
  std::map<std::string, int, std::less<>> by_uri_;
  std::vector<Need> needs_;
  i64 kept_ = 0;  ///< the bytes that the last trim() left, of those that can be dropped
  i64 held_ = 0;  ///< those, and all that were supplied since
};

}  // namespace lens
