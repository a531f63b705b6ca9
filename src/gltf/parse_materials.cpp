#include <algorithm>
#include <cmath>
#include <numbers>

#include "gltf/normal_map_info.h"
#include "gltf/parse.h"

namespace lens {
namespace {

using Kind = Json::Kind;

/// A smoother surface has a highlight too small to show a direction.
constexpr double kLeastRoughness = 0.25;

/// Every textureInfo is a member whose name ends in "Texture", in the core and in extensions alike.
void collect_textures(Json object, Material& material) {
  for (const Json member : object) {
    if (!member.is(Kind::object) || member.key() == "extras") continue;
    if (!member.key().ends_with("Texture")) {
      collect_textures(member, material);
      continue;
    }
    const double own = member["texCoord"].number();
    const double set = member.extension("KHR_texture_transform")["texCoord"].number(own);
    material.textures.push_back({member, static_cast<i64>(std::fmin(std::fmax(set, 0), 1e9))});
  }
}

std::vector<double> uv_transform(Json json, Findings& findings) {
  Fields fields(json, findings);
  std::vector<double> offset = fields.numbers("offset", 2);
  std::vector<double> scale = fields.numbers("scale", 2);
  offset.resize(2, 0);
  scale.resize(2, 1);
  const double sine = std::sin(json["rotation"].number());
  const double cosine = std::cos(json["rotation"].number());
  return {cosine * scale[0], sine * scale[1], offset[0], -sine * scale[0], cosine * scale[1], offset[1]};
}

class MaterialParser {
 public:
  MaterialParser(const Document& document, Findings& findings) : document_(document), findings_(findings) {
    Fields root(document.json, findings);
    for (const Json json : root.objects("textures")) textures_.push_back(json);
    for (const Json json : root.objects("samplers")) samplers_.push_back(json);
  }

  Material parse(Json json) {
    Material material;
    material.json = json;
    material.double_sided = Fields(json, findings_).flag("doubleSided");
    material.unlit = static_cast<bool>(json.extension("KHR_materials_unlit"));
    material.alpha_mode = json["alphaMode"].text();
    if (material.alpha_mode == "MASK") material.alpha_cutoff = json["alphaCutoff"].number(0.5);
    material.has_normal_texture = static_cast<bool>(json["normalTexture"]);
    material.needs_tangents = material.has_normal_texture ||
                              json.extension("KHR_materials_anisotropy")["anisotropyTexture"] ||
                              json.extension("KHR_materials_clearcoat")["clearcoatNormalTexture"];
    collect_textures(json, material);

    const Json glossy = json.extension("KHR_materials_pbrSpecularGlossiness");
    const Json model = glossy ? glossy : json["pbrMetallicRoughness"];
    auto factor = Fields(model, findings_).numbers(glossy ? "diffuseFactor" : "baseColorFactor", 4);
    if (!factor.empty()) material.base_color = std::move(factor);
    read_map(model[glossy ? "diffuseTexture" : "baseColorTexture"], material, material);
    return material;
  }

  NormalMapInfo map_info(const Material& material) {
    const Json extension = material.json.extension("KHR_materials_anisotropy");
    const Json model = material.json["pbrMetallicRoughness"];
    NormalMapInfo map_info;
    read_map(material.json["normalTexture"], material, map_info.normal);
    map_info.scale = std::clamp(material.json["normalTexture"]["scale"].number(1), -1e6, 1e6);
    read_map(extension["anisotropyTexture"], material, map_info.anisotropy_map);
    // One set of UVs goes to the shader.
    if (map_info.anisotropy_map.tex_coord != map_info.tex_coord()) map_info.anisotropy_map = {};
    map_info.anisotropy = std::clamp(extension["anisotropyStrength"].number(), 0.0, 1.0);
    map_info.rotation = std::fmod(extension["anisotropyRotation"].number(), 2 * std::numbers::pi);
    // Under one light a metal is mostly black, which suits only a picture of its highlight.
    if (map_info.anisotropy > 0 && !model["metallicRoughnessTexture"]) {
      map_info.metallic = std::clamp(model["metallicFactor"].number(1), 0.0, 1.0);
      map_info.roughness = std::clamp(model["roughnessFactor"].number(1), kLeastRoughness, 1.0);
    }
    return map_info;
  }

 private:
  void read_map(Json info, const Material& material, TextureMap& map) {
    if (!info) return;
    for (const TextureUse& use : material.textures) {
      if (use.json == info) map.tex_coord = use.tex_coord;
    }
    map.uv_transform = uv_transform(info.extension("KHR_texture_transform"), findings_);
    map.image = kBroken;
    const int index = Fields(info, findings_).reference("index", textures_.count(), Presence::required);
    if (index < 0) return;
    const Json texture = textures_[index];
    // In the order in which a browser can show them.
    for (const Json holder :
         {texture, texture.extension("EXT_texture_webp"), texture.extension("KHR_texture_basisu")}) {
      if (map.image < 0 && holder["source"]) {
        map.image = Fields(holder, findings_).reference("source", document_.images.count());
      }
    }
    if (const int at = Fields(texture, findings_).reference("sampler", samplers_.count()); at >= 0) {
      const auto wrap = [&](std::string_view name) {
        const double value = samplers_[at][name].number();
        return value == kClampToEdge || value == kMirroredRepeat ? static_cast<int>(value) : kRepeat;
      };
      map.wrap_s = wrap("wrapS");
      map.wrap_t = wrap("wrapT");
      map.nearest = samplers_[at]["magFilter"].number() == kNearest;
    }
  }

  const Document& document_;
  Findings& findings_;
  List<Json> textures_, samplers_;
};

}  // namespace

void parse_materials(Document& document, Findings& findings) {
  Fields root(document.json, findings);
  for (const Json json : root.objects("images")) {
    Fields fields(json, findings);
    document.images.push_back(
        {json, fields.member("uri", Kind::string), fields.reference("bufferView", document.buffer_views.count())});
  }
  MaterialParser parser(document, findings);
  for (const Json json : root.objects("materials")) document.materials.push_back(parser.parse(json));
}

std::vector<double> uv_transform_of(const TextureUse& texture) {
  Findings unreported;
  return uv_transform(texture.json.extension("KHR_texture_transform"), unreported);
}

List<NormalMapInfo> normal_maps_of(const Document& document) {
  // Check says nothing of these parts of a material.
  Findings unreported;
  MaterialParser parser(document, unreported);
  List<NormalMapInfo> normal_maps;
  for (const Material& material : document.materials) normal_maps.push_back(parser.map_info(material));
  normal_maps.emplace_back();
  return normal_maps;
}

}  // namespace lens
