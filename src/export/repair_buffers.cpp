#include "export/repair_buffers.h"

namespace lens {
namespace {

bool names(Json list, std::string_view name) {
  for (const Json item : list) {  // NOLINT(readability-use-anyofallof): Json is not a standard range
    if (item.text() == name) return true;
  }
  return false;
}

}  // namespace

BufferWriter::BufferWriter(const diagnosis::Inquiry& inquiry, Draft& root)
    : inquiry_(inquiry),
      document_(inquiry.document),
      asset_(inquiry.sources.asset()),
      root_(root),
      replaced_(document_.buffer_views.size()),
      renumbered_(document_.buffers.size()) {}

Result<i64> BufferWriter::append(Bytes bytes, i64 phase) {
  const i64 offset = ceil_div(size_, 4) * 4 + phase;
  const i64 end = offset + std::ssize(bytes);
  LENS_TRY(within_limit("file", end, kMaxFile));
  if (end > bin_.size() && !bin_.resize(end + end / 2)) LENS_TRY(bin_.resize(end));
  std::byte* const out = bin_.as<std::byte>().data();
  std::fill(out + size_, out + offset, std::byte{0});
  std::ranges::copy(bytes, out + offset);
  size_ = end;
  return offset;
}

Result<int> BufferWriter::put(int view, Bytes bytes, i64 stride, i64 target) {
  const i64 offset = LENS_TRY(append(bytes));
  if (view < 0) {
    // Pushing first makes it a list, whatever the file has there.
    root_["bufferViews"].push(Draft::object());
    view = static_cast<int>(root_["bufferViews"].size()) - 1;
  }
  Draft& json = root_["bufferViews"].at(view);
  if (replaced_.has(view)) {
    replaced_[view] = 1;
    if (const auto& meshopt = document_.buffer_views[view].meshopt) {
      json["extensions"].erase(meshopt->json.key());
      if (json["extensions"].size() == 0) json.erase("extensions");
    }
  }
  json["buffer"] = 0;
  json["byteOffset"] = offset;
  json["byteLength"] = bytes.size();
  json.erase("byteStride");
  json.erase("target");
  if (stride != 0) json["byteStride"] = stride;
  if (target != 0) json["target"] = target;
  return view;
}

void BufferWriter::require(std::string_view extension, std::vector<Finding>& changes) {
  if (std::ranges::contains(required_, extension)) return;
  required_.push_back(extension);
  if (names(document_.json["extensionsRequired"], extension)) return;
  if (!names(document_.json["extensionsUsed"], extension)) root_["extensionsUsed"].push(extension);
  root_["extensionsRequired"].push(extension);
  changes.push_back({"CHANGE", "/extensionsRequired", {{"case", "required"}, {"name", extension}}, Severity::info});
}

Result<BufferWriter::Piece> BufferWriter::piece_of(int view) const {
  const diagnosis::Region& region = inquiry_.regions[view];
  const BufferView& entry = document_.buffer_views[view];
  if (region.buffer < 0) return unusable(entry.json, "buffer");
  Piece piece{view, entry.meshopt.has_value(), region.buffer, region.bytes, region.storage};
  piece.storage.overrun = true;
  piece.bytes.end -= region.added;
  // A view may claim more than there is, so long as its accessors do not.
  const i64 there = LENS_TRY(asset_.buffer(piece.buffer, piece.storage, region.bytes)).length;
  if (!region.members.empty() && !region.image) piece.bytes.end = std::min(piece.bytes.end, there);
  if (piece.bytes.begin < 0 || piece.bytes.size() < 1 || piece.bytes.end > there)
    return fail("CANNOT_REPAIR", entry.json.pointer(), {{"case", "view"}});
  return piece;
}

Result<void> BufferWriter::copy(std::span<const Piece> run, Interval bytes) {
  const Piece& first = run[0];
  const Json at = document_.buffer_views[first.view].json;
  const Bytes data = LENS_TRY(asset_.whole(first.buffer, bytes.begin, bytes.size(), at, first.storage));
  const i64 offset = LENS_TRY(append(data, run.size() > 1 ? bytes.begin % 4 : 0));
  for (const Piece& piece : run) {
    const BufferView& entry = document_.buffer_views[piece.view];
    Draft& view = root_["bufferViews"].at(piece.view);
    if (entry.json["byteStride"] && (entry.byte_stride < 4 || entry.byte_stride > 252)) view.erase("byteStride");
    Draft& json = piece.stream && entry.meshopt ? view["extensions"][entry.meshopt->json.key()] : view;
    json["buffer"] = 0;
    json["byteOffset"] = offset + piece.bytes.begin - bytes.begin;
    json["byteLength"] = piece.bytes.size();
  }
  return {};
}

/// A meshopt view's own buffer is for loaders without the codec. It is kept if it has data.
void BufferWriter::keep_fallback(int view, std::vector<Piece>& pieces, std::vector<Finding>& changes) {
  const BufferView& entry = document_.buffer_views[view];
  if (entry.buffer < 0 || !entry.meshopt) return;
  const std::string_view extension = entry.meshopt->json.key();
  const bool has_data = document_.buffers[entry.buffer].uri || asset_.is_bin_chunk(entry.buffer);
  if (has_data && asset_.whole(entry.buffer, entry.byte_offset, entry.byte_length, entry.json)) {
    pieces.push_back(
        {view, false, entry.buffer, {entry.byte_offset, entry.byte_offset + entry.byte_length.value_or(0)}});
    return;
  }
  int& number = renumbered_[entry.buffer];
  if (number == 0) {
    placeholders_.push_back(entry.buffer);
    number = static_cast<int>(placeholders_.size());
  }
  root_["bufferViews"].at(view)["buffer"] = number;
  require(extension, changes);
}

void BufferWriter::list_buffers(std::vector<Finding>& changes) {
  Draft first = Draft::object();
  i64 sources = 0;
  bool outside = false;
  for (int index = document_.buffers.count(); index-- > 0;) {
    const Buffer& buffer = document_.buffers[index];
    if (buffer.fallback || (!buffer.uri && !asset_.is_bin_chunk(index))) continue;
    first = buffer.json;
    outside = outside || buffer.uri;
    ++sources;
  }
  if (size_ == 0) {
    root_.erase("buffers");
    return;
  }
  first.erase("uri");
  first["byteLength"] = size_;
  Draft& buffers = root_["buffers"] = Draft::array();
  buffers.push(std::move(first));
  for (const int index : placeholders_) buffers.push(document_.buffers[index].json).erase("uri");
  if (outside) changes.push_back({"CHANGE", "/buffers", {{"case", "packed"}, {"buffers", sources}}, Severity::info});
}

Result<void> BufferWriter::finish(std::vector<Finding>& changes) {
  std::vector<Piece> pieces;
  for (int view = 0; view < replaced_.count(); ++view) {
    if (replaced_[view] != 0) continue;
    const auto piece = piece_of(view);
    if (!piece && !is_pending(piece.error())) return std::unexpected(piece.error());
    if (piece) pieces.push_back(*piece);
    keep_fallback(view, pieces, changes);
  }
  const auto place = [](const Piece& piece) {
    return std::array<i64, 3>{piece.buffer, piece.storage.id(), piece.bytes.begin};
  };
  std::ranges::stable_sort(pieces, {}, place);
  for (std::size_t first = 0, last = 0; first < pieces.size(); first = last) {
    Interval bytes = pieces[first].bytes;
    const auto joins = [&](const Piece& piece) {
      return piece.buffer == pieces[first].buffer && piece.storage == pieces[first].storage &&
             piece.storage.text_mode != TextMode::view && piece.bytes.begin < bytes.end;
    };
    for (++last; last < pieces.size() && joins(pieces[last]); ++last)
      bytes.end = std::max(bytes.end, pieces[last].bytes.end);
    const auto copied = copy(std::span(pieces).subspan(first, last - first), bytes);
    if (!copied && !is_pending(copied.error())) return copied;
  }
  if (inquiry_.waiting()) return pending();
  list_buffers(changes);
  return {};
}

}  // namespace lens
