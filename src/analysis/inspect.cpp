#include "analysis/inspect.h"

#include <charconv>

#include "container/uri.h"
#include "mesh/plan.h"

namespace lens {
namespace {

std::optional<std::string> text_of(Json json) {
  if (!json.is(Json::Kind::string)) return {};
  return std::string(json.text());
}

std::vector<std::string> texts_of(Json list) {
  std::vector<std::string> texts;
  for (const Json item : list) texts.emplace_back(item.text());
  return texts;
}

std::optional<i64> if_set(i64 value, i64 lowest = 0) { return value >= lowest ? std::optional(value) : std::nullopt; }

Facts map_of(const Attributes& attributes) {
  Facts map;
  for (const Attribute& attribute : attributes) {
    if (attribute.accessor >= 0)
      map.list.push_back({std::string(attribute.name), static_cast<double>(attribute.accessor)});
  }
  return map;
}

BufferInfo describe(const Buffer& buffer) {
  const std::string_view uri = buffer.uri.text();
  BufferInfo info{buffer.byte_length, {}, buffer.fallback};
  if (buffer.uri)
    info.uri = uri_kind(uri) == UriKind::data ? std::string(uri.substr(0, uri.find(','))) + ",…" : std::string(uri);
  return info;
}

ViewInfo describe(const BufferView& view) {
  ViewInfo info{std::max(view.buffer, -1), view.byte_offset, view.byte_length, if_set(view.byte_stride, 1),
                if_set(view.target, 1)};
  if (const auto& own = view.meshopt) {
    info.meshopt = MeshoptInfo{std::string(own->json.key()),
                               std::string(own->mode),
                               std::string(own->filter),
                               std::max(own->buffer, -1),
                               own->byte_offset,
                               own->byte_length,
                               own->byte_stride,
                               own->count};
  }
  return info;
}

AccessorInfo describe(const Accessor& accessor, const Document& document) {
  AccessorInfo info{.name = text_of(accessor.json["name"]),
                    .buffer_view = if_set(accessor.buffer_view),
                    .byte_offset = accessor.byte_offset,
                    .type = text_of(accessor.json["type"]),
                    .normalized = accessor.normalized,
                    .count = accessor.count,
                    .uses = accessor.uses};
  if (accessor.component_type) info.component_type = static_cast<i64>(*accessor.component_type);
  if (!accessor.min.empty()) info.min = accessor.min;
  if (!accessor.max.empty()) info.max = accessor.max;
  if (accessor.sparse) info.sparse_count = accessor.sparse->count;
  if (const BufferView* view = document.view_of(accessor); view != nullptr && view->meshopt)
    info.compression = "meshopt";
  if (accessor.draco) info.compression = "draco";
  return info;
}

MeshInfo describe(const Mesh& mesh) {
  MeshInfo info{text_of(mesh.json["name"]), {}, mesh.weights, texts_of(mesh.json["extras"]["targetNames"])};
  for (const Primitive& primitive : mesh.primitives) {
    PrimitiveInfo own{map_of(primitive.attributes), if_set(primitive.indices), if_set(primitive.material),
                      static_cast<int>(primitive.mode)};
    for (const Attributes& target : primitive.targets) own.targets.push_back(map_of(target));
    own.draco_view = if_set(primitive.draco.value_or(Draco{}).buffer_view);
    info.primitives.push_back(std::move(own));
  }
  return info;
}

MaterialInfo describe(const Material& material) {
  return {text_of(material.json["name"]),
          material.base_color,
          material.uv_transform,
          material.double_sided,
          material.image != kAbsent,
          material.nearest,
          material.alpha_cutoff,
          std::max(material.image, -1),
          material.wrap_s,
          material.wrap_t};
}

std::vector<SceneInfo> describe_scenes(const Document& document) {
  const List<int> roots = roots_of(document);
  List<int> mesh_under(document.nodes.size(), -1);
  for (int node = document.nodes.count(); node-- > 0;) {
    if (document.nodes[node].mesh >= 0) mesh_under[roots[node]] = document.nodes[node].mesh;
  }
  std::vector<SceneInfo> scenes;
  for (const Scene& scene : document.scenes) {
    SceneInfo& info = scenes.emplace_back(text_of(scene.json["name"]));
    for (const int node : scene.nodes) {
      if (!info.first_mesh) info.first_mesh = if_set(mesh_under[roots[node]]);
    }
  }
  return scenes;
}

}  // namespace

Inspection inspect(const Asset& asset) {
  const Document& document = asset.document();
  Inspection all{asset.container().glb ? "glb" : "gltf", asset.store().size(Store::kMainFile).value_or(0),
                 text_of(document.json["asset"]["generator"]), texts_of(document.json["extensionsUsed"]),
                 texts_of(document.json["extensionsRequired"])};
  for (const Buffer& buffer : document.buffers) all.buffers.push_back(describe(buffer));
  for (const BufferView& view : document.buffer_views) all.buffer_views.push_back(describe(view));
  for (const Accessor& accessor : document.accessors) all.accessors.push_back(describe(accessor, document));
  for (const Mesh& mesh : document.meshes) all.meshes.push_back(describe(mesh));
  for (const Node& node : document.nodes) {
    all.nodes.push_back({text_of(node.json["name"]), if_set(node.mesh), if_set(node.skin), if_set(node.parent)});
  }
  all.scenes = describe_scenes(document);
  for (const Skin& skin : document.skins) all.skins.push_back({text_of(skin.json["name"])});
  for (const Animation& animation : document.animations) all.animations.push_back({text_of(animation.json["name"])});
  for (const Material& material : document.materials) all.materials.push_back(describe(material));
  if (const Excerpt* excerpt = asset.excerpt()) {
    all.excerpt.emplace();
    for (const Json index : excerpt->original_accessors()) all.excerpt->push_back(index.number());
  }
  return all;
}

std::string json_at(const Document& document, std::string_view pointer) {
  Json json = document.json;
  while (json && pointer.starts_with('/')) {
    const std::string_view step = pointer.substr(1, pointer.find('/', 1) - 1);
    pointer.remove_prefix(1 + step.size());
    if (!json.is(Json::Kind::array)) {
      json = json[step];
      continue;
    }
    int index = -1;
    std::from_chars(step.data(), step.data() + step.size(), index);
    if (index < 0 || index >= json.size()) return {};
    for (json = json.begin(); index > 0; --index) ++json;
  }
  return json ? json.dump(1600) : std::string();
}

}  // namespace lens
