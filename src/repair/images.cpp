#include "repair/images.h"

#include <set>

#include "container/sniff.h"
#include "container/uri.h"

namespace lens {

Result<void> embed_images(Asset& asset, Draft& root, BufferWriter& buffers, std::vector<Finding>& changes) {
  const Document& document = asset.document();
  std::set<double> without_extension;
  for (const Json texture : document.json["textures"]) without_extension.insert(texture["source"].number(-1));
  std::map<std::string, int> views;  // by path
  i64 room_for_uris = kRoomForDataUris;
  for (int index = 0; index < document.images.count(); ++index) {
    const Image& image = document.images[index];
    if (!image.uri || image.buffer_view != kAbsent || uri_kind(image.uri.text()) != UriKind::relative) continue;
    const Bytes bytes = asset.image(index).value_or(Bytes{});
    const std::string kind(sniff(bytes.first(std::min<std::size_t>(bytes.size(), 16))));
    const bool core = kind == "png" || kind == "jpeg";
    // An image in a view must state its type, and a texture may name these two only through an extension.
    const bool as_uri = !core && !image.json["mimeType"] && without_extension.contains(index);
    const bool embeds = (core || kind == "webp" || kind == "ktx2") && !(as_uri && std::ssize(bytes) > room_for_uris);
    changes.push_back({Code::change,
                       image.json.pointer(),
                       {{"case", embeds ? "embedded" : "linked"}, {"uri", image.uri.text()}},
                       Severity::info});
    if (!embeds) continue;
    if (as_uri) {
      room_for_uris -= std::ssize(bytes);
      root["images"].at(index)["uri"] = std::string_view(encode_data_uri("image/" + kind, bytes));
      continue;
    }
    const auto [view, is_new] = views.try_emplace(uri_to_path(image.uri.text()));
    if (is_new) view->second = LENS_TRY(buffers.put(-1, bytes, 0, 0));
    Draft& json = root["images"].at(index);
    json.erase("uri");
    json["bufferView"] = view->second;
    json["mimeType"] = std::string_view("image/" + kind);
  }
  return {};
}

}  // namespace lens
