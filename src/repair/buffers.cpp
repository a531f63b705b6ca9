#include "repair/buffers.h"

#include "container/uri.h"
#include "gltf/extensions.h"

namespace lens {
namespace {

/// Marks every whole number in `json` that could be an index into `marks`.
void mark_numbers(Json json, List<char>& marks) {
  const double number = json.is(Json::Kind::number) ? json.number() : -1;
  if (number >= 0 && number < marks.count() && number == static_cast<int>(number)) marks[static_cast<int>(number)] = 1;
  for (const Json child : json) mark_numbers(child, marks);
}

}  // namespace

BufferWriter::BufferWriter(const Asset& asset, const List<ViewPlan>& views, Draft& root, bool may_splice)
    : views_(views),
      document_(asset.document()),
      asset_(asset),
      root_(root),
      may_splice_(may_splice),
      replaced_(document_.buffer_views.size()),
      opaque_(opaque_extensions(document_)),
      renumbered_(document_.buffers.size()) {}

Result<void> BufferWriter::begin() {
  if (!has_opaque_extensions() || document_.buffers.empty()) return {};
  LENS_TRY(keep_named_buffers());
  const Buffer& buffer = document_.buffers[0];
  if (!buffer.uri && !asset_.is_bin_chunk(0)) return {};
  // A mistake in how the buffer is stored is undone only if all its views have it.
  std::optional<Storage> shared;
  for (const ViewPlan& stored : views_) {
    if (stored.buffer != 0) continue;
    Storage storage = stored.storage;
    storage.overrun = true;
    if (storage.text_mode == TextMode::view || shared.value_or(storage) != storage)
      return fail(Code::cannot_repair, buffer.json.pointer(), {{"case", "extension"}, {"name", opaque_[0].key()}});
    shared = storage;
  }
  const Storage storage = shared.value_or(Storage{.overrun = true});
  const Extent data = LENS_TRY(asset_.buffer(0, storage));
  in_place_ = {.bytes = {0, std::min(data.length, buffer.byte_length.value_or(data.length))}, .storage = storage};
  if (in_place_.bytes.size() > 0) LENS_TRY(append({buffer.json, 0, 0, in_place_.bytes.size()}, storage));
  return {};
}

Result<void> BufferWriter::keep_named_buffers() {
  List<char> named(document_.buffers.size());
  for (const Json extension : opaque_) mark_numbers(extension, named);
  int count = named.count();
  while (count > 1 && named[count - 1] == 0) --count;
  i64 room = kRoomForDataUris;
  for (int index = 1; index < count; ++index) {
    const Buffer& buffer = document_.buffers[index];
    renumbered_[index] = index;
    Draft& json = later_.emplace_back(root_["buffers"].at(index));
    if (asset_.external_file(index) < 0) continue;
    room -= buffer.byte_length.value_or(0);
    if (room < 0)
      return fail(Code::cannot_repair, buffer.json.pointer(), {{"case", "extension"}, {"name", opaque_[0].key()}});
    const Bytes bytes = LENS_TRY(asset_.whole({buffer.json, index, 0, buffer.byte_length}));
    json["uri"] = std::string_view(encode_data_uri("application/octet-stream", bytes));
  }
  return {};
}

Result<i64> BufferWriter::append(Bytes bytes, i64 phase) {
  const i64 offset = round_up(size_, alignment()) + phase;
  const i64 end = offset + std::ssize(bytes);
  LENS_TRY(within_limit("file", end, kMaxFile));
  const i64 held = end - spliced_;
  if (held > bin_.size() && !bin_.resize(held + held / 2)) LENS_TRY(bin_.resize(held));
  std::byte* const out = bin_.as<std::byte>().data();
  std::fill(out + (size_ - spliced_), out + (offset - spliced_), std::byte{0});
  std::ranges::copy(bytes, out + (offset - spliced_));
  size_ = end;
  return offset;
}

Result<i64> BufferWriter::append(const BufferRange& range, const Storage& storage, i64 phase) {
  // Each splice costs the host a read of its own.
  constexpr i64 kShortestSplice = kMiB / 4;
  const Interval bytes = range.bytes();
  if (may_splice_ && bytes.size() >= kShortestSplice && bytes.begin >= 0 && storage.text_mode == TextMode::off) {
    const Extent extent = LENS_TRY(asset_.buffer(range.buffer, storage));
    if (bytes.end <= extent.length && extent.offset + bytes.begin >= 0) {
      const i64 offset = LENS_TRY(append(Bytes{}, phase));
      splices_.push_back({offset - spliced_, extent.file, extent.offset + bytes.begin, bytes.size()});
      spliced_ += bytes.size();
      size_ += bytes.size();
      return offset;
    }
  }
  return append(LENS_TRY(asset_.whole(range, storage)), phase);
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
  if (document_.requires_extension(extension)) return;
  if (!document_.uses(extension)) root_["extensionsUsed"].push(extension);
  root_["extensionsRequired"].push(extension);
  changes.push_back(change_at("/extensionsRequired", {{"case", "required"}, {"name", extension}}));
}

Result<BufferWriter::Piece> BufferWriter::piece_of(int view) const {
  const ViewPlan& stored = views_[view];
  const BufferView& entry = document_.buffer_views[view];
  if (stored.buffer < 0) return unusable(entry.json, "buffer");
  Piece piece{view, entry.meshopt.has_value(), stored.buffer, stored.bytes, stored.storage};
  piece.storage.overrun = true;
  piece.bytes.end -= stored.added;
  // A view may claim more than there is, so long as its accessors do not.
  const i64 there = LENS_TRY(asset_.buffer(piece.buffer, piece.storage, stored.bytes)).length;
  if (stored.has_accessors && !stored.image) piece.bytes.end = std::min(piece.bytes.end, there);
  if (piece.bytes.begin < 0 || piece.bytes.size() < 1 || piece.bytes.end > there)
    return fail(Code::cannot_repair, entry.json.pointer(), {{"case", "view"}});
  return piece;
}

Result<void> BufferWriter::copy(std::span<const Piece> run, Interval bytes) {
  const Piece& first = run[0];
  const Json at = document_.buffer_views[first.view].json;
  const i64 offset = LENS_TRY(append({at, first.buffer, bytes.begin, bytes.size()}, first.storage,
                                     run.size() > 1 ? bytes.begin % alignment() : 0));
  for (const Piece& piece : run) relocate(piece, offset + piece.bytes.begin - bytes.begin);
  return {};
}

void BufferWriter::relocate(const Piece& piece, i64 offset) {
  const BufferView& entry = document_.buffer_views[piece.view];
  Draft& view = root_["bufferViews"].at(piece.view);
  if (entry.json["byteStride"] && (entry.byte_stride < 4 || entry.byte_stride > 252)) view.erase("byteStride");
  const Json given = piece.stream && entry.meshopt ? entry.meshopt->json : entry.json;
  Draft& json = given == entry.json ? view : view["extensions"][given.key()];
  for (const auto& [name, value] :
       {std::pair<const char*, i64>("buffer", 0), {"byteOffset", offset}, {"byteLength", piece.bytes.size()}}) {
    const bool is_default = value == 0 && !given[name] && std::string_view(name) == "byteOffset";
    if (!is_default && given[name].number(-1) != static_cast<double>(value)) json[name] = value;
  }
}

/// A meshopt view's own buffer is for loaders without the codec. It is kept if it has data.
void BufferWriter::keep_fallback(int view, std::vector<Piece>& pieces, std::vector<Finding>& changes) {
  const BufferView& entry = document_.buffer_views[view];
  if (entry.buffer < 0 || !entry.meshopt) return;
  const std::string_view extension = entry.meshopt->json.key();
  const bool has_data = document_.buffers[entry.buffer].uri || asset_.is_bin_chunk(entry.buffer);
  if (has_data && asset_.whole(entry)) {
    pieces.push_back({view, false, entry.buffer, entry.bytes()});
    return;
  }
  int& number = renumbered_[entry.buffer];
  if (number == 0) {
    later_.emplace_back(root_["buffers"].at(entry.buffer)).erase("uri");
    number = static_cast<int>(later_.size());
  }
  root_["bufferViews"].at(view)["buffer"] = number;
  require(extension, changes);
}

Result<void> BufferWriter::list_buffers(std::vector<Finding>& changes) {
  Draft first = Draft::object();
  i64 sources = 0;
  bool outside = false;
  for (int index = document_.buffers.count(); index-- > 0;) {
    const Buffer& buffer = document_.buffers[index];
    if (buffer.fallback || (!buffer.uri && !asset_.is_bin_chunk(index))) continue;
    first = root_["buffers"].at(index);
    outside = outside || buffer.uri;
    ++sources;
  }
  if (size_ == 0) {
    if (later_.empty()) root_.erase("buffers");
    return {};
  }
  if (has_opaque_extensions()) LENS_TRY(append(Bytes{}));
  first.erase("uri");
  first["byteLength"] = size_;
  Draft& buffers = root_["buffers"] = Draft::array();
  buffers.push(std::move(first));
  for (Draft& later : later_) buffers.push(std::move(later));
  if (outside) changes.push_back(change_at("/buffers", {{"case", "packed"}, {"buffers", sources}}));
  return {};
}

Result<void> BufferWriter::finish(std::vector<Finding>& changes) {
  std::vector<Piece> pieces;
  for (int view = 0; view < replaced_.count(); ++view) {
    if (replaced_[view] != 0) continue;
    const auto piece = piece_of(view);
    if (!piece && !is_pending(piece.error())) return std::unexpected(piece.error());
    // A view that lacks its padding is copied to where it has it.
    const bool stays = piece && piece->buffer == 0 && piece->bytes.end <= in_place_.bytes.end &&
                       (piece->bytes.begin % 4 == 0 || !views_[view].has_accessors);
    if (stays) relocate(*piece, piece->bytes.begin);
    if (piece && !stays) pieces.push_back(*piece);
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
  if (asset_.store().waiting()) return pending();
  return list_buffers(changes);
}

}  // namespace lens
