#include "gltf/asset.h"

#include <algorithm>

#include "container/text.h"
#include "container/text_mode.h"
#include "container/uri.h"

namespace lens {

std::unexpected<Error> placed(const Error& error, Json at) {
  if (is_pending(error) || !error->pointer.empty()) return std::unexpected(error);
  Finding finding = *error;
  finding.pointer = at.pointer();
  return fail(std::move(finding));
}

std::unexpected<Error> unusable(Json object, std::string_view property) {
  const Json value = object[property];
  if (!value) return fail(Code::undefined_property, object.pointer(), {{"name", property}});
  const bool is_reference = property == "buffer" || property == "bufferView" || property == "indices";
  return fail(is_reference ? Code::unresolved_reference : Code::unusable_value, value.pointer(),
              {{"case", is_reference ? "plain" : ""}, {"value", value.dump(640)}});
}

Result<std::unique_ptr<Asset>> Asset::open(Store& store, Findings& findings) {
  auto asset = std::make_unique<Asset>();
  asset->store_ = &store;
  asset->container_ = LENS_TRY(read_container(store, findings));
  const Chunk chunk = asset->container_.json;
  const Utf8 utf8 = LENS_TRY(to_utf8(LENS_TRY(store.bytes(Store::kMainFile, chunk.offset, chunk.length))));
  auto tree = JsonTree::parse(utf8.text);
  // A file that ends inside its JSON chunk may have lost only padding. If it has lost more, the cut is the cause.
  if (!tree && asset->container_.cut_short && chunk.offset + chunk.length == store.size(Store::kMainFile))
    return fail(findings.list().back());
  asset->tree_ = LENS_TRY(std::move(tree));
  // The parser takes a zero byte for the end, whatever follows it.
  const char* departure = utf8.departure == nullptr && utf8.text.contains('\0') ? "nul" : utf8.departure;
  if (departure != nullptr) findings.error(Code::invalid_json, {}, {{"case", departure}});
  asset->document_ = LENS_TRY(parse_document(asset->tree_->root(), findings));
  if (const Json extension = asset->tree_->root().extension(kExcerptExtension))
    asset->excerpt_ = LENS_TRY(Excerpt::parse(extension, asset->container_, store));

  std::map<i64, int> lengths;
  for (const Buffer& buffer : asset->document_.buffers) ++lengths[buffer.uri ? buffer.byte_length.value_or(0) : 0];
  for (const Buffer& buffer : asset->document_.buffers) {
    // A length that two buffers have cannot tell their files apart.
    const i64 length = buffer.byte_length.value_or(0);
    asset->buffer_files_.push_back(buffer.uri ? asset->file_of(buffer.uri, lengths[length] == 1 ? length : 0)
                                              : Store::kMainFile);
  }
  asset->image_files_.resize(asset->document_.images.size(), -1);
  return asset;
}

Result<std::unique_ptr<JsonTree>> Asset::spelled_json() const {
  const Bytes bytes = LENS_TRY(store_->bytes(Store::kMainFile, container_.json.offset, container_.json.length));
  const Utf8 utf8 = LENS_TRY(to_utf8(bytes));
  return JsonTree::parse(utf8.text, true);
}

Result<int> Asset::file_of(Json uri, i64 known_by_size) {
  const UriKind kind = uri_kind(uri.text());
  if (kind == UriKind::invalid) return fail(Code::invalid_uri, uri.pointer(), {{"uri", uri.text()}});
  if (kind != UriKind::data) return store_->add_external(uri.text(), known_by_size);
  auto bytes = decode_data_uri(uri.text());
  if (!bytes) return placed(bytes.error(), uri);
  return store_->add_held(std::move(*bytes));
}

bool Asset::is_bin_chunk(int buffer) const {
  const Buffer& entry = document_.buffers[buffer];
  const bool names_chunk = !container_.numbered.empty() && entry.json["chunk"];
  return container_.glb && !excerpt_ && (buffer == 0 || names_chunk) && !entry.json["uri"] && !entry.fallback;
}

int Asset::external_file(int buffer) const {
  const Json uri = document_.buffers[buffer].uri;
  return uri && uri_kind(uri.text()) != UriKind::data ? buffer_files_[buffer].value_or(-1) : -1;
}

Result<Extent> Asset::buffer_data(int buffer) const {
  const Buffer& entry = document_.buffers[buffer];
  if (const Layer* kept = layer(Layer::Kind::buffer, buffer)) return Extent{kept->file, kept->start, kept->size};
  if (is_bin_chunk(buffer)) {
    const double number = entry.json["chunk"].number(1);
    const bool is_numbered = number >= 0 && number < static_cast<double>(container_.numbered.size());
    const auto chunk = is_numbered ? container_.numbered[static_cast<std::size_t>(number)] : container_.bin;
    if (!chunk) return fail(Code::buffer_missing_glb_data, entry.json.pointer());
    return Extent{Store::kMainFile, chunk->offset, chunk->length};
  }
  if (!entry.uri) return fail(Code::no_buffer_data, entry.json.pointer());
  const int file = LENS_TRY(buffer_files_[buffer]);
  const auto size = store_->size(file);
  if (!size) return placed(size.error(), entry.uri);
  return Extent{file, 0, *size};
}

Result<Extent> Asset::buffer(int buffer, const Storage& storage, Interval view) const {
  Extent extent = LENS_TRY(buffer_data(buffer));
  if (storage == Storage{}) {
    const i64 declared = document_.buffers[buffer].byte_length.value_or(0);
    if (declared > 0) extent.length = std::min(extent.length, declared);
    return extent;
  }
  if (excerpt_) return fail(Code::not_in_excerpt);
  extent.length = LENS_TRY(store_->size(extent.file)) - extent.offset;
  if (storage.text_mode != TextMode::off) {
    // Text mode at most doubles a view, and the view's own length may be wrong by as much again.
    Interval part{0, extent.length};
    if (storage.text_mode == TextMode::view) part = part.within({view.begin, view.begin + 4 * view.size() + 256});
    Extent& copy = undone_[{extent.file, extent.offset + part.begin, part.size()}];
    if (copy.file == Store::kMainFile) {
      LENS_TRY(within_limit("span", part.size(), kMaxReading));
      const Bytes bytes = LENS_TRY(store_->bytes(extent.file, extent.offset + part.begin, part.size()));
      Block block = LENS_TRY(Block::make(part.size()));
      const i64 length = undo_text_mode(bytes, block.as<std::byte>().data(), part.size()).written;
      block.shrink(length);
      copy = {store_->add_held(std::move(block)), -part.begin, part.begin + length};
    }
    extent = copy;
  }
  return Extent{extent.file, extent.offset + storage.offset, std::max<i64>(extent.length - storage.offset, 0)};
}

Result<Bytes> Asset::whole(const BufferRange& range, const Storage& storage) const {
  const auto [begin, end] = range.bytes();
  const i64 length = end - begin;
  if (range.buffer < 0) return unusable(range.json, "buffer");
  if (begin < 0) return unusable(range.json, "byteOffset");
  if (length < 1) return unusable(range.json, "byteLength");
  const Extent extent = LENS_TRY(buffer(range.buffer, storage, range.bytes()));
  if (end > extent.length || extent.offset + begin < 0) {
    return fail(
        Code::data_cut_short, range.json.pointer(),
        {{"offset", begin}, {"length", length}, {"end", end}, {"buffer", range.buffer}, {"size", extent.length}});
  }
  LENS_TRY(within_limit("view", length, kMaxReading, range.json.pointer()));
  const SparseFile* kept = store_->sparse_file(extent.file);
  if (kept != nullptr && !kept->holds({extent.offset + begin, extent.offset + end}))
    return fail(Code::not_in_excerpt, range.json.pointer());
  return store_->bytes(extent.file, extent.offset + begin, length);
}

Result<Bytes> Asset::image(int image) {
  if (!document_.images.has(image))
    return fail(Code::no_such_object, {}, {{"list", "images"}, {"index", image}, {"size", document_.images.size()}});
  const Image& entry = document_.images[image];
  if (entry.buffer_view >= 0) return whole(document_.buffer_views[entry.buffer_view]);
  if (!entry.uri) return unusable(entry.json, entry.buffer_view == kBroken ? "bufferView" : "uri");
  int& file = image_files_[image];
  if (file < 0) file = LENS_TRY(file_of(entry.uri));
  const auto size = store_->size(file);
  if (!size) return placed(size.error(), entry.uri);
  LENS_TRY(within_limit("view", *size, kMaxReading, entry.uri.pointer()));
  return store_->bytes(file, 0, *size);
}

}  // namespace lens
