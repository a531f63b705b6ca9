#include "gltf/extensions.h"

#include <algorithm>

namespace lens {
namespace {

/// Either read here, or about something other than geometry. Every buffer and view that they name is known.
constexpr std::string_view kUnderstood[] = {
    "EXT_mesh_gpu_instancing", "EXT_meshopt_compression",    "EXT_texture_avif",      "EXT_texture_webp",
    "KHR_accessor_float16",    "KHR_accessor_float64",       "KHR_animation_pointer", "KHR_draco_mesh_compression",
    "KHR_lights_punctual",     "KHR_mesh_primitive_restart", "KHR_mesh_quantization", "KHR_meshopt_compression",
    "KHR_node_visibility",     "KHR_texture_basisu",         "KHR_texture_transform", "KHR_xmp_json_ld",
    "MSFT_texture_dds",
};

/// They leave the geometry as it is, but keep data of their own.
constexpr std::string_view kBesideGeometry[] = {
    "CESIUM_RTC",
    "CESIUM_primitive_outline",
    "EXT_instance_features",
    "EXT_lights_ies",
    "EXT_lights_image_based",
    "EXT_mesh_features",
    "EXT_structural_metadata",
};

void collect_opaque(Json json, std::vector<Json>& found) {
  for (const Json child : json) {
    const bool is_extension = json.is(Json::Kind::object) && json.key() == "extensions";
    if (is_extension && !is_understood(child.key())) {
      found.push_back(child);
    } else if (child.key() != "extras") {
      collect_opaque(child, found);
    }
  }
}

}  // namespace

bool is_understood(std::string_view name) {
  return name.starts_with("KHR_materials_") || std::ranges::contains(kUnderstood, name);
}

std::vector<std::string_view> unknown_required(const Document& document) {
  /// One is enough to tell, and a file can list millions.
  constexpr std::size_t kMostNamed = 16;
  std::vector<std::string_view> names;
  for (const Json item : document.json["extensionsRequired"]) {
    const std::string_view name = item.text();
    if (names.size() < kMostNamed && !is_understood(name) && !std::ranges::contains(kBesideGeometry, name))
      names.push_back(name);
  }
  return names;
}

bool is_extended_by(const Document& document, int accessor, std::span<const std::string_view> unknown) {
  if (unknown.empty() || !document.accessors.has(accessor)) return false;
  const auto is_extended = [&](Json object) {
    return std::ranges::any_of(unknown,
                               [&](std::string_view name) { return static_cast<bool>(object.extension(name)); });
  };
  const Accessor& entry = document.accessors[accessor];
  const BufferView* view = document.view_of(entry);
  if (view != nullptr &&
      (is_extended(view->json) || (view->buffer >= 0 && is_extended(document.buffers[view->buffer].json))))
    return true;
  return is_extended(entry.json) || std::ranges::any_of(entry.uses, [&](const Use& use) {
           const Primitive* primitive = document.primitive(use.mesh, use.primitive);
           return primitive != nullptr && is_extended(primitive->json);
         });
}

std::vector<Json> opaque_extensions(const Document& document) {
  std::vector<Json> found;
  collect_opaque(document.json, found);
  return found;
}

}  // namespace lens
