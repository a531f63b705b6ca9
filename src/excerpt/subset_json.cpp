#include "excerpt/subset_json.h"

#include "excerpt/hierarchy.h"
#include "excerpt/unplaced.h"
#include "gltf/extensions.h"
#include "scene/pose.h"

namespace lens {
namespace {

using Names = std::initializer_list<const char*>;

constexpr const char* kDracoExtension = "KHR_draco_mesh_compression";
constexpr Names kPlacing = {"matrix", "translation", "rotation", "scale"};
constexpr Names kMeshopts = {"EXT_meshopt_compression", "KHR_meshopt_compression"};

Json item_of(Json list, Json index) {
  double left = index.number(-1);
  for (const Json item : list) {
    if (left-- == 0) return item;
  }
  return {};
}

/// Seven digits place a mesh as well as a GPU can. A pose has many numbers, and four are enough to look the same.
constexpr int kPlaceDigits = 7, kPoseDigits = 4;

double shortened(double value) { return rounded(value, kPlaceDigits); }

/// Whether a mesh looks much the same with this transform as without.
bool is_nearly_identity(const Affine& m) {
  constexpr double kUnnoticed = 0.1;
  const Affine none;
  return std::max({length(m.x - none.x), length(m.y - none.y), length(m.z - none.z)}) < kUnnoticed;
}

void write_transform(Draft& node, const Affine& m) {
  const auto put = [&](const char* name, Vec3 v) {
    for (const double value : {v.x, v.y, v.z}) node[name].push(shortened(value));
  };
  if (m == Affine{{m.x.x, 0, 0}, {0, m.y.y, 0}, {0, 0, m.z.z}, m.t}) {
    const Vec3 scale{shortened(m.x.x), shortened(m.y.y), shortened(m.z.z)};
    if (m.t != Vec3{}) put("translation", m.t);
    if (scale != Vec3{1, 1, 1}) put("scale", scale);
    return;
  }
  for (const Vec3* column : {&m.x, &m.y, &m.z, &m.t}) {
    put("matrix", *column);
    node["matrix"].push(column == &m.t ? 1 : 0);
  }
}

class SubsetWriter {
 public:
  SubsetWriter(Asset& asset, Sources& sources, const Subset& subset, const CutRequest& request, const Kept& joints)
      : asset_(asset),
        sources_(sources),
        document_(asset.document()),
        subset_(subset),
        pose_(request.pose),
        joints_(joints),
        details_(request.details) {}

  Result<SubsetJson> run() {
    write_header();
    LENS_TRY(write_nodes());
    for (const int mesh : subset_.meshes) write_mesh(mesh);
    for (const int accessor : subset_.accessors) write_accessor(accessor);
    for (const int accessor : subset_.neighbours) write_neighbour(document_.accessors[accessor]);
    for (const int view : subset_.views) write_view(document_.buffer_views[view].json);
    for (const int buffer : subset_.buffers) write_buffer(document_.buffers[buffer].json);
    write_motion();
    LENS_TRY(write_material());
    return std::move(out_);
  }

 private:
  /// Only what is listed: anything else could be what its owner may not share.
  [[nodiscard]] Draft copy(Json from, Names names) const {
    Draft draft = Draft::object();
    for (const char* name : names) {
      if (from[name]) draft[name] = from[name];
      if (!details_ && is_name_for_index(name, from[name].text())) draft[name] = "…";
    }
    for (const char* name : {"name", "extras"}) {
      if (details_ && from[name]) draft[name] = from[name];
    }
    return draft;
  }

  /// A reference that names nothing. Any but a number could be a name, as in glTF 1.0.
  [[nodiscard]] Draft broken(Json reference) const {
    Draft draft;
    draft = reference;
    if (!details_ && reference.kind() >= Json::Kind::string) draft = "…";
    return draft;
  }

  /// A broken reference stays as it is, and so stays broken.
  static void renumber(Draft& draft, Json from, std::string_view name, const Kept& kept) {
    const double index = from[name].is(Json::Kind::number) ? from[name].number() : -1;
    if (index >= 0 && index <= kMaxObjects && std::floor(index) == index && kept.contains(static_cast<int>(index)))
      draft[name] = kept[static_cast<int>(index)];
  }

  void write_header() {
    const Json asset = document_.json["asset"];
    out_.root["asset"] = copy(asset, {"version"});
    if (const auto generator = asset["generator"].text(); !generator.empty() && generator.size() <= 200)
      out_.root["asset"]["generator"] = generator;
    if (details_ && asset["copyright"]) out_.root["asset"]["copyright"] = asset["copyright"];
    if (details_ && document_.json["extras"]) out_.root["extras"] = document_.json["extras"];
    for (const char* list : {"extensionsUsed", "extensionsRequired"}) {
      for (const std::string_view wanted : kDeclarations) {
        if (lists(document_.json[list], wanted)) out_.root[list].push(wanted);
      }
    }
  }

  [[nodiscard]] Draft attributes_of(const Attributes& attributes) const {
    Draft map = Draft::object();
    for (const Attribute& attribute : attributes) {
      if (subset_.accessors.contains(attribute.accessor)) map[attribute.name] = subset_.accessors[attribute.accessor];
      if (attribute.accessor == kBroken && attribute.name == "POSITION") map[attribute.name] = broken(attribute.json);
    }
    return map;
  }

  /// Of the selected mesh's nodes, the first that moves it; else the selected one.
  [[nodiscard]] int moving_node(const Pose& pose) const {
    for (int index = 0; index < document_.nodes.count(); ++index) {
      const Node& node = document_.nodes[index];
      if (node.mesh == subset_.mesh && node.skin < 0 && pose.world[index] != Affine{}) return index;
    }
    return subset_.node;
  }

  /// A quarter of the selected primitive's declared size: far enough to see, and near enough to stay in view.
  [[nodiscard]] double stand_in_offset() const {
    const int position = document_.primitive(subset_.mesh, subset_.primitive)->attributes.find("POSITION");
    if (position < 0) return 1;
    const Accessor& accessor = document_.accessors[position];
    if (accessor.min.size() != 3 || accessor.max.size() != 3) return 1;
    const double size = length(vec3(accessor.max.data()) - vec3(accessor.min.data()));
    return std::isnormal(size) ? size / 4 : 1;
  }

  /// The selected node, with the transforms of those above it folded in.
  Result<Draft> placed_node() {
    Memo memo;
    const Overrides none;
    const Pose pose = LENS_TRY(pose_at({sources_, memo, none}, -1, 0));
    const bool is_skipped = !rule_for(document_, subset_.overrides, subset_.mesh, subset_.primitive).transform;
    const int index = is_skipped && pose.world[subset_.node] == Affine{} ? moving_node(pose) : subset_.node;
    const Node& node = document_.nodes[index];
    if (node.skin >= 0) return copy(node.json, {});
    if (details_) out_.stand_in = asset_.excerpt() != nullptr && asset_.excerpt()->has_stand_in();
    if (details_ && (node.parent < 0 || pose.world[node.parent] == Affine{})) return copy(node.json, kPlacing);
    Affine world = pose.world[index];
    if (!details_) world = unplaced(world);
    if (!details_ && is_skipped && world != pose.world[index] && is_nearly_identity(world)) {
      world.t.x = stand_in_offset();
      out_.stand_in = true;
    }
    Draft draft = copy(node.json, {});
    write_transform(draft, world);
    return draft;
  }

  [[nodiscard]] bool is_posed() const { return subset_.node >= 0 && pose_.node == subset_.node; }
  [[nodiscard]] int posed_skin() const { return is_posed() ? document_.nodes[subset_.node].skin : -1; }
  /// Of the selected node, in the excerpt.
  [[nodiscard]] int own_node() const { return is_posed() ? subset_.node : 0; }

  /// The selected node and the joints that either rule takes, with those above them.
  Result<Draft> posed_nodes() {
    const ModelRule rule = model_rule(subset_.overrides);
    HierarchyRequest request{
        .details = details_, .stand_ins = !rule.keys().empty(), .keeps_numbers = true, .digits = kPoseDigits};
    keep_with_ancestors(document_, subset_.node, request.nodes);
    for (const ModelRule& each : {ModelRule(), rule}) {
      const std::vector<int> nodes =
          joints_.empty() ? std::vector<int>() : joint_nodes(document_, {each}, posed_skin());
      for (const int joint : joints_) keep_with_ancestors(document_, nodes.data()[joint], request.nodes);
    }
    Hierarchy hierarchy = LENS_TRY(write_hierarchy(sources_, pose_, request));
    out_.stand_in = hierarchy.has_stand_in || (asset_.excerpt() != nullptr && asset_.excerpt()->has_stand_in());
    out_.nodes = std::ssize(request.nodes);
    if (const int skin = posed_skin(); skin >= 0) {
      hierarchy.nodes.at(subset_.node)["skin"] = subset_.skins[skin];
      for (const int joint : document_.skins[skin].joints) {
        while (hierarchy.nodes.size() <= joint) hierarchy.nodes.push(Draft::object());
      }
    }
    return std::move(hierarchy.nodes);
  }

  Result<void> write_nodes() {
    Draft& nodes = out_.root["nodes"];
    if (is_posed())
      nodes = LENS_TRY(posed_nodes());
    else
      nodes.push(subset_.node >= 0 ? LENS_TRY(placed_node()) : Draft::object());
    if (subset_.mesh >= 0) nodes.at(own_node())["mesh"] = subset_.meshes[subset_.mesh];
    for (const int index : subset_.instancing) {
      // Instances whose places are withheld would leave nothing to draw.
      const bool is_withheld = std::ranges::any_of(document_.nodes[index].instances, [&](const Attribute& attribute) {
        return subset_.accessors.contains(attribute.accessor) && subset_.places.contains(attribute.accessor);
      });
      Draft& node = index == subset_.node && !is_withheld ? nodes.at(own_node()) : nodes.push(Draft::object());
      node["extensions"][kInstancing]["attributes"] = attributes_of(document_.nodes[index].instances);
    }
    return {};
  }

  [[nodiscard]] Draft draco_of(const Primitive& primitive, Json json) const {
    Draft draco = copy(json, {"bufferView"});
    renumber(draco, json, "bufferView", subset_.views);
    for (const Attribute& attribute : primitive.attributes) {
      if (!subset_.accessors.contains(attribute.accessor)) continue;
      if (const Json id = json["attributes"][attribute.name]) draco["attributes"][attribute.name] = id;
    }
    return draco;
  }

  void write_mesh(int index) {
    const Mesh& mesh = document_.meshes[index];
    Draft& draft = out_.root["meshes"].push(copy(mesh.json, {}));
    const auto kept = subset_.primitives.find(index);
    if (kept == subset_.primitives.end()) return;
    Draft weights;
    for (const int number : kept->second) {
      const Primitive& primitive = mesh.primitives[number];
      Draft& own = draft["primitives"].push(copy(primitive.json, {}));
      own["attributes"] = attributes_of(primitive.attributes);
      if (primitive.indices == kBroken) own["indices"] = broken(primitive.json["indices"]);
      if (subset_.accessors.contains(primitive.indices)) own["indices"] = subset_.accessors[primitive.indices];
      if (primitive.json["mode"]) own["mode"] = primitive.json["mode"];
      const bool has_weights = is_posed() && index == subset_.mesh && number == subset_.primitive;
      for (std::size_t target = 0; target < primitive.targets.size(); ++target) {
        Draft map = attributes_of(primitive.targets.data()[target]);
        if (map.size() == 0) continue;
        own["targets"].push(std::move(map));
        if (has_weights) weights.push(target < pose_.weights.size() ? rounded(pose_.weights[target], kPoseDigits) : 0);
      }
      if (primitive.draco) own["extensions"][kDracoExtension] = draco_of(primitive, primitive.draco->json);
    }
    out_.targets += weights.size();
    if (weights.size() > 0) draft["weights"] = std::move(weights);
  }

  /// It is named after its attribute, since nothing uses it.
  void write_neighbour(const Accessor& accessor) {
    Draft& draft = out_.root["accessors"].push(
        copy(accessor.json, {"bufferView", "byteOffset", "componentType", "normalized", "count", "type"}));
    renumber(draft, accessor.json, "bufferView", subset_.views);
    draft["name"] = accessor.uses.empty() ? accessor.json["name"].text() : accessor.uses[0].semantic;
  }

  void write_accessor(int index) {
    const Accessor& accessor = document_.accessors[index];
    const Json json = accessor.json;
    Draft& draft = out_.root["accessors"].push(
        copy(json, {"bufferView", "byteOffset", "componentType", "normalized", "count", "type", "min", "max"}));
    renumber(draft, json, "bufferView", subset_.views);
    if (subset_.places.contains(index)) {
      for (const char* name : {"min", "max"}) draft.erase(name);
    }
    if (accessor.draco) {
      for (const char* name : {"bufferView", "byteOffset"}) draft.erase(name);
    }
    if (!accessor.sparse) return;
    Draft& sparse = draft["sparse"] = copy(json["sparse"], {"count"});
    for (const char* name : {"indices", "values"}) {
      const Json part = json["sparse"][name];
      if (!part) continue;
      sparse[name] = copy(part, {"bufferView", "byteOffset", "componentType"});
      renumber(sparse[name], part, "bufferView", subset_.views);
    }
  }

  void write_view(Json json) {
    Draft& draft =
        out_.root["bufferViews"].push(copy(json, {"buffer", "byteOffset", "byteLength", "byteStride", "target"}));
    renumber(draft, json, "buffer", subset_.buffers);
    for (const char* name : kMeshopts) {
      const Json meshopt = json.extension(name);
      if (!meshopt) continue;
      Draft& own = draft["extensions"][name] =
          copy(meshopt, {"buffer", "byteOffset", "byteLength", "byteStride", "mode", "filter", "count"});
      renumber(own, meshopt, "buffer", subset_.buffers);
    }
  }

  void write_buffer(Json json) {
    Draft& draft = out_.root["buffers"].push(copy(json, {"byteLength"}));
    for (const char* name : kMeshopts) {
      if (json.extension(name)) draft["extensions"][name] = copy(json.extension(name), {"fallback"});
    }
  }

  /// Enough of skins and animations that their accessors keep their roles.
  void write_motion() {
    for (const int index : subset_.skins) {
      const Skin& skin = document_.skins[index];
      Draft& draft = out_.root["skins"].push(copy(skin.json, {}));
      if (skin.inverse_bind_matrices >= 0) draft["inverseBindMatrices"] = subset_.accessors[skin.inverse_bind_matrices];
      for (const int joint : index == posed_skin() ? skin.joints : std::vector<int>()) draft["joints"].push(joint);
    }
    for (const auto& [index, samplers] : subset_.samplers) {
      const Animation& animation = document_.animations[index];
      Draft& draft = out_.root["animations"].push(copy(animation.json, {}));
      for (const int number : samplers) {
        const Json json = animation.samplers[number].json;
        Draft& sampler = draft["samplers"].push(copy(json, {"input", "output", "interpolation"}));
        for (const char* name : {"input", "output"}) renumber(sampler, json, name, subset_.accessors);
        const auto channel = std::ranges::find(animation.channels, number, &Channel::sampler);
        if (channel == animation.channels.end()) continue;
        Draft& own = draft["channels"].push({});
        own["sampler"] = samplers[number];
        if (channel->node >= 0 && channel->node == subset_.node && channel->path != "weights")
          own["target"]["node"] = own_node();
        own["target"]["path"] = channel->path;
      }
    }
  }

  /// Without details, or without its image, a texture keeps only how it is applied.
  Result<Draft> texture_of(Json info) {
    Draft draft = copy(info, {"texCoord", "scale"});
    const Json texture = item_of(document_.json["textures"], info["index"]);
    const Json source = texture["source"] ? texture["source"] : texture.extension("EXT_texture_webp")["source"];
    if (!details_ || !(source.number(-1) >= 0 && source.number() < document_.images.count())) return draft;
    const auto image = asset_.image(static_cast<int>(source.number()));
    if (!image) return is_pending(image.error()) ? Result<Draft>(pending()) : draft;

    if (const Json transform = info.extension("KHR_texture_transform"))
      draft["extensions"]["KHR_texture_transform"] = copy(transform, {"offset", "rotation", "scale", "texCoord"});
    const auto number = out_.images.size();
    draft["index"] = number;
    out_.root["samplers"].push(
        copy(item_of(document_.json["samplers"], texture["sampler"]), {"magFilter", "minFilter", "wrapS", "wrapT"}));
    Draft& own = out_.root["textures"].push(copy(texture, {}));
    own["sampler"] = number;
    own["source"] = number;
    out_.root["images"].push(copy(item_of(document_.json["images"], source), {"mimeType"}))["bufferView"] =
        subset_.views.size() + number;
    Draft& view = out_.root["bufferViews"].push({});
    view["buffer"] = subset_.buffers.size();
    view["byteOffset"] = image_bytes_;
    view["byteLength"] = image->size();
    image_bytes_ += std::ssize(*image);
    out_.images.push_back(*image);
    return draft;
  }

  Result<void> write_material() {
    const Primitive* primitive = document_.primitive(subset_.mesh, subset_.primitive);
    if (primitive == nullptr || primitive->material < 0) return {};
    const Json json = document_.materials[primitive->material].json;
    const Json pbr = json["pbrMetallicRoughness"];
    Draft draft = details_ ? copy(json, {"doubleSided", "alphaMode", "alphaCutoff"}) : copy(json, {"doubleSided"});
    if (details_) draft["pbrMetallicRoughness"] = copy(pbr, {"baseColorFactor", "metallicFactor", "roughnessFactor"});
    if (details_ && pbr["baseColorTexture"])
      draft["pbrMetallicRoughness"]["baseColorTexture"] = LENS_TRY(texture_of(pbr["baseColorTexture"]));
    if (subset_.accessors.contains(primitive->attributes.find("NORMAL"))) {
      if (json["normalTexture"]) draft["normalTexture"] = LENS_TRY(texture_of(json["normalTexture"]));
      if (const Json anisotropy = json.extension("KHR_materials_anisotropy"))
        draft["extensions"]["KHR_materials_anisotropy"] =
            copy(anisotropy, {"anisotropyStrength", "anisotropyRotation"});
    }
    if (image_bytes_ > 0) out_.root["buffers"].push({})["byteLength"] = image_bytes_;
    if (draft.size() == 0) return {};
    out_.root["materials"].push(std::move(draft));
    const int number = subset_.primitives.find(subset_.mesh)->second[subset_.primitive];
    out_.root["meshes"].at(subset_.meshes[subset_.mesh])["primitives"].at(number)["material"] = 0;
    return {};
  }

  Asset& asset_;
  Sources& sources_;
  const Document& document_;
  const Subset& subset_;
  const Posed& pose_;
  const Kept& joints_;
  bool details_;
  SubsetJson out_;
  i64 image_bytes_ = 0;
};

}  // namespace

bool is_name_for_index(std::string_view property, std::string_view text) {
  constexpr std::string_view kReferences[] = {"buffer", "bufferView", "input", "output"};
  return std::ranges::contains(kReferences, property) &&
         text.find_first_not_of("0123456789\"") != std::string_view::npos;
}

Result<SubsetJson> write_subset(Asset& asset, Sources& sources, const Subset& subset, const CutRequest& request,
                                const Kept& joints) {
  return SubsetWriter(asset, sources, subset, request, joints).run();
}

}  // namespace lens
