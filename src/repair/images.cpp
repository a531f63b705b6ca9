#include "repair/images.h"

#include <set>

#include "container/sniff.h"
#include "container/uri.h"

namespace lens {

Result<void> check_image_ends(Asset& asset, const List<ViewPlan>& views) {
  std::set<std::pair<int, i64>> starts;
  for (const ViewPlan& view : views) starts.emplace(view.buffer, view.bytes.begin);
  for (int index = 0; index < views.count(); ++index) {
    const ViewPlan& view = views[index];
    if (!view.image || view.buffer < 0) continue;
    const auto next = starts.lower_bound({view.buffer, view.bytes.end});
    const i64 end = next != starts.end() && next->first == view.buffer
                        ? next->second
                        : asset.document().buffers[view.buffer].byte_length.value_or(0);
    const auto after =
        asset.whole({{}, view.buffer, view.bytes.end, std::clamp<i64>(end - view.bytes.end, 0, 16)}, view.storage);
    if (after && as_text(*after).find_first_not_of(std::string_view("\0 ", 2)) != std::string_view::npos)
      return fail(Code::cannot_repair, asset.document().buffer_views[index].json.pointer(), {{"case", "image"}});
  }
  return {};
}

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
    const bool embeds = is_image(kind) && !(as_uri && std::ssize(bytes) > room_for_uris);
    changes.push_back(
        change_at(image.json.pointer(), {{"case", embeds ? "embedded" : "linked"}, {"uri", image.uri.text()}}));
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
