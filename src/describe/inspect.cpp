#include "describe/inspect.h"

#include <charconv>

#include "container/uri.h"
#include "gltf/json_writer.h"
#include "scene/plan.h"

namespace lens {
namespace {

constexpr const char* kRoleNames[] = {"attribute", "indices", "target",  "inverseBindMatrices",
                                      "input",     "output",  "instance"};

/// What the file leaves out or garbles is left out here too.
class Inspector {
 public:
  explicit Inspector(const Asset& asset) : asset_(asset), document_(asset.document()) {}

  Result<std::vector<InspectionPart>> run() {
    LENS_TRY(part("", [&] { summary(); }));
    LENS_TRY(list("buffers", document_.buffers));
    LENS_TRY(list("bufferViews", document_.buffer_views));
    LENS_TRY(list("accessors", document_.accessors));
    LENS_TRY(list("meshes", document_.meshes));
    LENS_TRY(list("nodes", document_.nodes));
    find_first_meshes();
    LENS_TRY(list("scenes", document_.scenes));
    LENS_TRY(list("skins", document_.skins));
    LENS_TRY(list("animations", document_.animations));
    LENS_TRY(list("materials", document_.materials));
    return std::move(parts_);
  }

 private:
  template <typename Write>
  Result<void> part(const char* name, Write write) {
    out_.open('{');
    write();
    return finish_part(name);
  }

  Result<void> finish_part(const char* name) {
    parts_.push_back({name, share({ComponentType::u8, LENS_TRY(out_.close('}').finish())})});
    out_ = {};
    return {};
  }

  template <typename Items>
  Result<void> list(const char* name, const Items& items) {
    return part(name, [&] { objects(name, items); });
  }

  template <typename Items>
  void objects(std::string_view name, const Items& items) {
    out_.key(name).open('[');
    for (const auto& item : items) {
      out_.open('{');
      members(item);
      out_.close('}');
    }
    out_.close(']');
  }

  void integer(std::string_view name, std::optional<i64> value) {
    if (value) out_.key(name).integer(*value);
  }
  void at_least(i64 lowest, std::string_view name, i64 value) {
    if (value >= lowest) integer(name, value);
  }
  void text(std::string_view name, Json json) {
    if (json.is(Json::Kind::string)) out_.key(name).text(json.text());
  }
  void texts(std::string_view name, Json items) {
    out_.key(name).open('[');
    for (const Json item : items) out_.text(item.text());
    out_.close(']');
  }
  void numbers(std::string_view name, const std::vector<double>& values) {
    out_.key(name).open('[');
    for (const double value : values) out_.number(value);
    out_.close(']');
  }

  void summary() {
    out_.key("container").text(asset_.container().glb ? "glb" : "gltf");
    integer("byteLength", asset_.store().size(Store::kMainFile).value_or(0));
    text("generator", document_.json["asset"]["generator"]);
    for (const char* name : {"extensionsUsed", "extensionsRequired"}) texts(name, document_.json[name]);
    if (const Excerpt* excerpt = asset_.excerpt()) {
      out_.key("excerpt").open('[');
      for (const Json index : excerpt->original_accessors()) out_.number(index.number());
      out_.close(']');
      for (const char* name : {"standIn", "withheld"}) {
        if (document_.json.extension(kExcerptExtension)[name].number() != 0) out_.key(name).flag(true);
      }
    }
  }

  void members(const Buffer& buffer) {
    const std::string_view uri = buffer.uri.text();
    integer("byteLength", buffer.byte_length);
    const bool is_data = uri_kind(uri) == UriKind::data;
    if (buffer.uri) out_.key("uri").text(is_data ? std::string(uri.substr(0, uri.find(','))) + ",…" : std::string(uri));
    out_.key("fallback").flag(buffer.fallback);
  }

  void range_members(const BufferRange& range) {
    integer("buffer", std::max(range.buffer, -1));
    integer("byteOffset", range.byte_offset);
    integer("byteLength", range.byte_length);
  }

  void members(const BufferView& view) {
    range_members(view);
    at_least(1, "byteStride", view.byte_stride);
    at_least(1, "target", view.target);
    if (!view.meshopt) return;
    const Meshopt& own = *view.meshopt;
    out_.key("meshopt").open('{').key("extension").text(own.json.key());
    out_.key("mode").text(own.mode).key("filter").text(own.filter);
    range_members(own);
    integer("byteStride", own.byte_stride);
    integer("count", own.count);
    out_.close('}');
  }

  void members(const Use& use) {
    out_.key("role").text(kRoleNames[static_cast<std::size_t>(use.role)]).key("semantic").text(use.semantic);
    out_.key("mesh").integer(use.mesh).key("primitive").integer(use.primitive).key("target").integer(use.target);
    if (std::max({use.skin, use.animation, use.sampler, use.node}) < 0) {
      // Nearly every use, and a fifth of all that is written.
      out_.item(R"("skin":-1,"animation":-1,"sampler":-1,"node":-1)");
      return;
    }
    out_.key("skin").integer(use.skin).key("animation").integer(use.animation);
    out_.key("sampler").integer(use.sampler).key("node").integer(use.node);
  }

  void members(const Accessor& accessor) {
    text("name", accessor.json["name"]);
    at_least(0, "bufferView", accessor.buffer_view);
    integer("byteOffset", accessor.byte_offset);
    if (accessor.component_type) integer("componentType", static_cast<i64>(*accessor.component_type));
    text("type", accessor.json["type"]);
    out_.key("normalized").flag(accessor.normalized);
    integer("count", accessor.count);
    if (!accessor.min.empty()) numbers("min", accessor.min);
    if (!accessor.max.empty()) numbers("max", accessor.max);
    if (accessor.sparse) integer("sparseCount", accessor.sparse->count);
    const BufferView* view = document_.view_of(accessor);
    if (accessor.draco || (view != nullptr && view->meshopt))
      out_.key("compression").text(accessor.draco ? "draco" : "meshopt");
    objects("uses", accessor.uses);
  }

  void members(const Attributes& attributes) {
    for (const Attribute& attribute : attributes) {
      if (attribute.accessor >= 0) out_.quoted_key(attribute.name).integer(attribute.accessor);
    }
  }

  void members(const Primitive& primitive) {
    out_.key("attributes").open('{');
    members(primitive.attributes);
    out_.close('}');
    at_least(0, "indices", primitive.indices);
    at_least(0, "material", primitive.material);
    integer("mode", static_cast<int>(primitive.mode));
    objects("targets", primitive.targets);
    at_least(0, "dracoView", primitive.draco_view());
  }

  void members(const Mesh& mesh) {
    text("name", mesh.json["name"]);
    objects("primitives", mesh.primitives);
    numbers("weights", mesh.weights);
    texts("targetNames", mesh.json["extras"]["targetNames"]);
  }

  void members(const Node& node) {
    text("name", node.json["name"]);
    at_least(0, "mesh", node.mesh);
    at_least(0, "skin", node.skin);
    at_least(0, "parent", node.parent);
  }

  void find_first_meshes() {
    roots_ = roots_of(document_);
    mesh_under_.assign(document_.nodes.size(), -1);
    for (int node = document_.nodes.count(); node-- > 0;) {
      if (document_.nodes[node].mesh >= 0) mesh_under_[roots_[node]] = document_.nodes[node].mesh;
    }
  }

  void members(const Scene& scene) {
    text("name", scene.json["name"]);
    const auto first = std::ranges::find_if(scene.nodes, [&](int node) { return mesh_under_[roots_[node]] >= 0; });
    if (first != scene.nodes.end()) integer("firstMesh", mesh_under_[roots_[*first]]);
  }

  void members(const Skin& skin) { text("name", skin.json["name"]); }
  void members(const Animation& animation) { text("name", animation.json["name"]); }

  void members(const Material& material) {
    text("name", material.json["name"]);
    numbers("baseColor", material.base_color);
    numbers("uvTransform", material.uv_transform);
    out_.key("doubleSided").flag(material.double_sided).key("textured").flag(material.image != kAbsent);
    out_.key("nearest").flag(material.nearest).key("alphaCutoff").number(material.alpha_cutoff);
    integer("image", std::max(material.image, -1));
    integer("wrapS", material.wrap_s);
    integer("wrapT", material.wrap_t);
  }

  const Asset& asset_;
  const Document& document_;
  JsonWriter out_;
  std::vector<InspectionPart> parts_;
  List<int> roots_, mesh_under_;
};

}  // namespace

Result<std::vector<InspectionPart>> inspect(const Asset& asset) { return Inspector(asset).run(); }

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
