#include "container/store.h"

#include <algorithm>

#include "container/uri.h"

namespace lens {
namespace {

/// Each read has a fixed cost, so small files come whole and large ones in pages.
constexpr i64 kWholeFile = 4 * kMiB;
constexpr i64 kPage = kMiB / 4;
/// Merging stops here, so that a range can be dropped without its distant neighbours.
constexpr i64 kLongestMerge = 64 * kMiB;

}  // namespace

Store::Store(i64 main_size) { files_.emplace_back().size = main_size; }

int Store::add_external(std::string_view uri, i64 known_by_size) {
  const auto [entry, added] = by_uri_.try_emplace(std::string(uri), static_cast<int>(files_.size()));
  if (added) files_.push_back({.uri = std::string(uri), .known_by_size = known_by_size});
  return entry->second;
}

int Store::add_held(Block bytes) {
  File& file = files_.emplace_back();
  file.size = bytes.size();
  file.held = true;
  file.ranges[0].bytes = std::move(bytes);
  return static_cast<int>(files_.size()) - 1;
}

int Store::add_partial(i64 size, SparseFile sparse_file) {
  File& file = files_.emplace_back();
  file.size = size;
  file.sparse_file = std::make_unique<SparseFile>(std::move(sparse_file));
  return static_cast<int>(files_.size()) - 1;
}

const SparseFile* Store::sparse_file(int file) const {
  return files_[static_cast<std::size_t>(file)].sparse_file.get();
}

Result<i64> Store::size(int file) {
  File& entry = at(file);
  if (entry.error) return std::unexpected(entry.error);
  if (entry.size) return *entry.size;
  if (!entry.asked)
    needs_.push_back({Need::Kind::file, file, 0, entry.known_by_size, entry.uri, uri_to_path(entry.uri)});
  entry.asked = true;
  return pending();
}

Result<Bytes> Store::bytes(int file, i64 offset, i64 length) {
  const i64 file_size = LENS_TRY(size(file));
  if (length == 0) return Bytes{};
  if (offset < 0 || length < 0 || length > file_size - offset) return fail(Code::io_error, {}, {{"case", "range"}});
  if (at(file).sparse_file) return at(file).sparse_file->bytes({offset, offset + length});
  auto& ranges = at(file).ranges;
  i64 end = offset + length;
  if (auto after = ranges.upper_bound(offset); after != ranges.begin()) {
    auto& [start, range] = *std::prev(after);
    const i64 held = start + range.bytes.size() - offset;
    if (held >= length) {
      range.used = true;
      return slice(range.bytes.bytes(), offset - start, length);
    }
    // A stride being dragged asks for a little more each time: read ahead.
    if (held > length / 2) end += std::min(length / 2, kPieceSpan / 2);
  }
  const bool whole = file_size <= kWholeFile;
  const i64 from = whole ? 0 : offset / kPage * kPage;
  const i64 to = whole ? file_size : std::min(round_up(end, kPage), file_size);
  needs_.push_back({Need::Kind::range, file, from, to - from, {}, {}});
  return pending();
}

const std::string& Store::found_as(int file) const { return files_[static_cast<std::size_t>(file)].found_as; }

void Store::want_codec(const char* name) { needs_.push_back({Need::Kind::codec, 0, 0, 0, name, {}}); }

std::vector<Need> Store::take_needs() {
  std::vector<Need> merged;
  std::map<std::pair<int, i64>, i64> ranges;
  for (Need& need : std::exchange(needs_, {})) {
    if (need.kind == Need::Kind::range) {
      i64& length = ranges[{need.file, need.offset}];
      length = std::max(length, need.length);
    } else if (need.kind == Need::Kind::file) {
      at(need.file).asked = false;
      merged.push_back(std::move(need));
    } else if (!std::ranges::contains(merged, need.name, &Need::name)) {
      merged.push_back(std::move(need));
    }
  }
  for (const auto& [place, length] : ranges) {
    const auto [file, offset] = place;
    if (!merged.empty() && merged.back().kind == Need::Kind::range && merged.back().file == file) {
      Need& last = merged.back();
      const i64 joined = offset + length - last.offset;
      if (joined <= last.length) continue;
      if (offset <= last.offset + last.length && joined <= kLongestMerge) {
        last.length = joined;
        continue;
      }
    }
    merged.push_back({Need::Kind::range, file, offset, length, {}, {}});
  }
  return merged;
}

void Store::attach(int file, i64 size, std::string found_as, bool by_size) {
  File& entry = at(file);
  entry.size = size;
  entry.found_as = std::move(found_as);
  entry.by_size = by_size;
  entry.error = error_of(within_limit("file", size, kMaxFile));
}

void Store::refuse(int file, std::string_view reason) {
  at(file).error = fail(Code::io_error, {}, {{"case", reason}, {"name", uri_to_path(at(file).uri)}}).error();
}

Result<std::span<std::byte>> Store::supply(int file, i64 offset, i64 length) {
  auto& ranges = at(file).ranges;
  auto inside = ranges.lower_bound(offset);
  while (inside != ranges.end() && inside->first + inside->second.bytes.size() <= offset + length) {
    inside = ranges.erase(inside);
  }
  Block block = LENS_TRY(Block::make(length));
  held_ += length;
  return (ranges[offset] = {std::move(block)}).bytes.as<std::byte>();
}

bool Store::is_growing() const {
  const auto is_large = [](const Need& need) { return need.kind == Need::Kind::range && need.length > kPieceSpan; };
  return held_ - kept_ > kPieceSpan || std::ranges::any_of(needs_, is_large);
}

void Store::trim() {
  kept_ = 0;
  for (File& file : files_) {
    if (file.sparse_file) file.sparse_file->trim();
    if (file.held) continue;
    drop_unused(file.ranges);
    for (const auto& [offset, range] : file.ranges) kept_ += range.bytes.size();
  }
  held_ = kept_;
}

}  // namespace lens
