#include "container/container.h"

#include <algorithm>

#include "container/sniff.h"
#include "container/text_mode.h"

namespace lens {
namespace {

/// A run of zeros reads as one empty chunk after another.
constexpr int kMostChunks = 64;
/// In version 3, each buffer and image may have a chunk of its own.
constexpr i64 kMostNumberedChunks = 65'536;

std::uint32_t word(Bytes bytes, std::size_t index) { return load<std::uint32_t>(&bytes[index * 4]); }

/// `lengths` starts at a length field. If re-encoding as UTF-8 has added bytes to it, nothing after it can be found.
Result<void> refuse_utf8(Bytes lengths, bool is_wrong) {
  if (!is_wrong || !as_text(lengths).substr(0, 8).contains(kReplacement)) return {};
  return fail(Code::glb_length_mismatch, {}, {{"case", "utf8"}});
}

class ChunkWalk {
 public:
  ChunkWalk(Store& store, Findings& findings, i64 size, i64 declared)
      : store_(store), findings_(findings), size_(size), declared_(declared) {}

  Result<Container> run() {
    i64 offset = kGlbHeader;
    for (int index = 0; offset < size_ && !container_.cut_short; ++index) {
      container_.rest = {offset, size_ - offset};
      if (index == kMostChunks) return finish();
      if (offset == declared_ && !LENS_TRY(is_forgotten_chunk(offset))) {
        findings_.warning(Code::glb_extra_data, {}, {{"offset", offset}, {"extra", size_ - offset}});
        return finish();
      }
      offset = LENS_TRY(visit(index, offset));
    }
    container_.rest = {};
    if (!container_.cut_short && declared_ != size_) {
      findings_.error(Code::glb_length_mismatch, {}, {{"declared", declared_}, {"size", size_}});
    }
    return finish();
  }

 private:
  /// Whether the header's length stops short of a chunk that the file still needs.
  Result<bool> is_forgotten_chunk(i64 offset) {
    if (offset + kChunkHeader > size_) return false;
    const std::uint32_t type = word(LENS_TRY(store_.bytes(Store::kMainFile, offset, kChunkHeader)), 1);
    return (type == kJsonChunk && !has_json_) || (type == kBinChunk && !container_.bin);
  }

  /// Returns the offset of the next chunk.
  Result<i64> visit(int index, i64 offset) {
    if (offset + kChunkHeader > size_) {
      findings_.error(Code::glb_unexpected_end_of_chunk_header, {}, {{"offset", offset}, {"size", size_}});
      container_.cut_short = true;
      return size_;
    }
    const Bytes header = LENS_TRY(store_.bytes(Store::kMainFile, offset, kChunkHeader));
    const i64 length = word(header, 0);
    const std::uint32_t type = word(header, 1);
    const i64 start = offset + kChunkHeader;
    const i64 end = start + length;
    LENS_TRY(refuse_utf8(header, end > size_));
    const char* known = type == kJsonChunk ? "JSON" : "BIN";
    const char* name = type == kJsonChunk || type == kBinChunk ? known : "?";
    const Args about = {{"chunk", name}, {"offset", offset},      {"length", length},
                        {"end", end},    {"declared", declared_}, {"size", size_}};

    if (length % 4 != 0) findings_.error(Code::glb_chunk_length_unaligned, {}, about);
    if (end > declared_) findings_.error(Code::glb_chunk_too_big, {}, about);
    if (index == 0 && type != kJsonChunk) findings_.error(Code::glb_unexpected_first_chunk, {}, about);
    if ((type != kJsonChunk || has_json_) && (type != kBinChunk || container_.bin))
      container_.others.push_back({offset, std::min(end, size_) - offset});
    if (type == kJsonChunk) {
      if (length == 0) findings_.error(Code::glb_empty_chunk, {}, about);
      if (has_json_) findings_.error(Code::glb_duplicate_chunk, {}, about);
      if (!has_json_) {
        LENS_TRY(within_limit("json", std::min(length, size_ - start), kMaxJson));
        container_.json = {start, std::min(length, size_ - start)};
      }
      has_json_ = true;
    } else if (type == kBinChunk) {
      if (length == 0) findings_.info(Code::glb_empty_bin_chunk, {}, about);
      if (container_.bin) {
        findings_.error(Code::glb_duplicate_chunk, {}, about);
      } else {
        if (index > 1) findings_.error(Code::glb_unexpected_bin_chunk, {}, about);
        container_.bin = Chunk{start, std::min(length, size_ - start)};
      }
    } else {
      findings_.warning(Code::glb_unknown_chunk_type, {}, about);
    }
    if (end > size_) {
      findings_.error(Code::glb_unexpected_end_of_chunk_data, {}, about);
      container_.cut_short = true;
    }
    return end;
  }

  Result<Container> finish() {
    if (container_.json.length > 0) return container_;
    const auto& all = findings_.list();
    if (container_.cut_short && (has_json_ || all.size() == 1)) return fail(all.back());
    const auto first = std::ranges::find(all, Severity::error, &Finding::severity);
    if (first != all.end()) return fail(*first);
    return fail(Code::glb_unexpected_end_of_chunk_header, {}, {{"offset", kGlbHeader}, {"size", size_}});
  }

  Store& store_;
  Findings& findings_;
  i64 size_;
  i64 declared_;
  Container container_{.glb = true};
  bool has_json_ = false;
};

/// The chunks of a GLB that text mode has lengthened before its BIN data; else no BIN chunk.
Result<Container> in_text_mode(Store& store, Bytes head, i64 size, Findings& findings) {
  std::uint32_t words[5]{};
  auto* const out = reinterpret_cast<std::byte*>(words);
  const i64 start = undo_text_mode(head, out, kJsonStart).read;
  const i64 declared = words[2];
  const i64 length = words[3];
  if (declared >= size || words[4] != kJsonChunk || length > kMaxJson) return {};
  const Bytes rest =
      LENS_TRY(store.bytes(Store::kMainFile, start, std::min(size - start, 2 * (length + kChunkHeader))));
  const i64 json = undo_text_mode(rest, nullptr, length).read;
  const i64 bin = start + json + undo_text_mode(rest.subspan(static_cast<std::size_t>(json)), out, kChunkHeader).read;
  if (words[1] != kBinChunk || bin == kJsonStart + length + kChunkHeader) return {};
  findings.error(Code::glb_length_mismatch, {}, {{"declared", declared}, {"size", size}});
  return Container{.glb = true, .json = {start, json}, .bin = Chunk{bin, std::min<i64>(words[0], size - bin)}};
}

/// The draft of version 3 has 64-bit lengths, a type and an encoding ahead of each, and chunks on multiples of 8.
Result<Container> read_version_3(Store& store, i64 size, Findings& findings) {
  constexpr i64 kHeader = 16;
  const auto length_in = [](Bytes header) {
    return static_cast<i64>(std::min<std::uint64_t>(load<std::uint64_t>(&header[8]), kMaxInteger));
  };
  if (size < kHeader) return fail(Code::glb_unexpected_end_of_header, {}, {{"case", "three"}, {"size", size}});
  const i64 declared = length_in(LENS_TRY(store.bytes(Store::kMainFile, 0, kHeader)));
  Container container{.glb = true};
  for (i64 offset = kHeader; offset + kHeader <= size;) {
    const Bytes header = LENS_TRY(store.bytes(Store::kMainFile, offset, kHeader));
    // Some writers pad only to 4, as in version 2.
    if (offset % 8 != 0 && (word(header, 0) == 0 || word(header, 0) == 0x20202020)) {
      offset += 4;
      continue;
    }
    if (word(header, 1) != 0) return fail(Code::glb_invalid_version, {}, {{"case", "encoding"}, {"offset", offset}});
    LENS_TRY(within_limit("chunks", std::ssize(container.numbered) + 1, kMostNumberedChunks));
    const Chunk chunk{offset + kHeader, std::min(length_in(header), size - offset - kHeader)};
    if (word(header, 0) == kJsonChunk && container.json.offset == 0) container.json = chunk;
    container.numbered.push_back(chunk);
    offset = (chunk.offset + chunk.length + 3) / 4 * 4;
  }
  if (container.json.length == 0) return fail(Code::glb_invalid_version, {}, {{"case", "noJson"}});
  LENS_TRY(within_limit("json", container.json.length, kMaxJson));
  if (declared != size) findings.error(Code::glb_length_mismatch, {}, {{"declared", declared}, {"size", size}});
  container.cut_short = declared > size;
  return container;
}

}  // namespace

Result<Container> read_container(Store& store, Findings& findings) {
  const i64 size = LENS_TRY(store.size(Store::kMainFile));
  LENS_TRY(within_limit("file", size, kMaxFile));
  const Bytes head = LENS_TRY(store.bytes(Store::kMainFile, 0, std::min(size, kSniffLength)));
  const std::string_view kind = sniff(head);
  if (kind == "gltf" || kind == "json") {
    LENS_TRY(within_limit("json", size, kMaxJson));
    return Container{.json = {0, size}};
  }
  if (size < kGlbHeader) {
    const bool starts_like_glb = kind == "glb" || std::string_view("glTF").starts_with(as_text(head));
    const char* which = starts_like_glb ? "" : "foreign";
    return fail(Code::glb_unexpected_end_of_header, {}, {{"case", size == 0 ? "empty" : which}, {"size", size}});
  }
  if (kind != "glb") return fail(Code::glb_invalid_magic, {}, {{"case", kind}});
  if (word(head, 1) == 3) return read_version_3(store, size, findings);
  if (const std::uint32_t version = word(head, 1); version != 2) {
    return fail(Code::glb_invalid_version, {},
                {{"case", version == 1 ? "one" : ""}, {"version", std::to_string(version)}});
  }
  LENS_TRY(refuse_utf8(head.subspan(8), std::cmp_not_equal(word(head, 2), size)));
  if (Container lengthened = LENS_TRY(in_text_mode(store, head, size, findings)); lengthened.bin) return lengthened;
  const i64 declared = word(head, 2);
  if (declared <= kGlbHeader) findings.error(Code::glb_length_too_small, {}, {{"declared", declared}});
  // A length of just the header has been reported, and every chunk would repeat it.
  return ChunkWalk(store, findings, size, declared == kGlbHeader ? size : declared).run();
}

}  // namespace lens
