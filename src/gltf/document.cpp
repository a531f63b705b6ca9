#include "gltf/document.h"

#include "gltf/parse.h"

namespace lens {
namespace {

Result<void> check_version(Json root, Findings& findings) {
  const Json version = root["asset"]["version"];
  const bool has_content = root["meshes"] || root["accessors"] || root["buffers"] || root["nodes"];
  // glTF 1.0 keeps its objects in maps, and often leaves out its version.
  const bool keyed = root["meshes"].is(Json::Kind::object) && root["accessors"].is(Json::Kind::object);
  const std::string stated =
      version.is(Json::Kind::number) ? number_text(version.number()) : std::string(version.text());
  if (root["geometricError"] && root["root"]) return fail(Code::not_gltf, {}, {{"case", "tileset"}});
  if (stated.empty() ? keyed : stated[0] == '0' || stated[0] == '1') {
    return fail(Code::unknown_asset_major_version, "/asset/version", {{"case", "one"}});
  }
  if (!root["asset"] && !has_content) return fail(Code::undefined_property, {}, {{"case", "asset"}});

  const Json asset = Fields(root, findings).member("asset", Json::Kind::object, Presence::required);
  Fields(asset, findings).text("version", Presence::required);
  if (!stated.empty() && stated != "2" && !stated.starts_with("2.")) {
    findings.error(Code::unknown_asset_major_version, "/asset/version", {{"version", stated}});
  }
  return {};
}

/// A member is found by a search through them all, and a million materials can refer to one texture.
Result<void> check_members(Json json) {
  constexpr i64 kMostMembers = 256;
  if (json.is(Json::Kind::object) && json.size() > kMostMembers)
    return within_limit("members", json.size(), kMostMembers, json.pointer());
  for (const Json child : json) {
    if (child.key() != "extras") LENS_TRY(check_members(child));
  }
  return {};
}

/// Typed objects are far larger than the shortest JSON that makes one, so they are counted first.
Result<void> check_sizes(Json root) {
  i64 parts = 0;
  for (const Json mesh : root["meshes"]) {
    for (const Json primitive : mesh["primitives"]) {
      parts += 1 + primitive["attributes"].size();
      for (const Json target : primitive["targets"]) parts += 1 + target.size();
    }
  }
  for (const Json node : root["nodes"]) parts += node.extension("EXT_mesh_gpu_instancing")["attributes"].size();
  LENS_TRY(within_limit("objects", parts, kMaxObjects, "/meshes"));
  for (const char* list : {"textures", "samplers", "images"}) LENS_TRY(check_members(root[list]));
  parts = 0;
  for (const Json animation : root["animations"]) parts += animation["samplers"].size() + animation["channels"].size();
  return within_limit("objects", parts, kMaxObjects, "/animations");
}

}  // namespace

bool lists(Json names, std::string_view name) {
  for (const Json item : names) {  // NOLINT(readability-use-anyofallof): Json is not a standard range
    if (item.text() == name) return true;
  }
  return false;
}

int Attributes::find(std::string_view name) const {
  for (const Attribute& attribute : *this) {
    if (attribute.name == name) return attribute.accessor;
  }
  return kAbsent;
}

bool Document::uses(std::string_view extension) const { return lists(json["extensionsUsed"], extension); }

bool Document::requires_extension(std::string_view extension) const {
  return lists(json["extensionsRequired"], extension);
}

const Primitive* Document::primitive(int mesh, int index) const {
  return meshes.has(mesh) && meshes[mesh].primitives.has(index) ? &meshes[mesh].primitives[index] : nullptr;
}

const BufferView* Document::view_of(const Accessor& accessor) const {
  return accessor.own_view() >= 0 ? &buffer_views[accessor.buffer_view] : nullptr;
}

const Draco& Document::draco_of(const DracoSlot& slot) const {
  // NOLINTNEXTLINE(bugprone-unchecked-optional-access): only that extension makes slots
  return *meshes[slot.mesh].primitives[slot.primitive].draco;
}

Result<Document> parse_document(Json root, Findings& findings) {
  if (!root.is(Json::Kind::object)) return fail(Code::type_mismatch, {}, {{"case", "root"}});
  LENS_TRY(check_version(root, findings));
  LENS_TRY(check_sizes(root));
  Document document;
  document.json = root;
  const std::string_view version = root["asset"]["version"].text();
  document.draft = version.size() > 2 && version.starts_with("2.") && version[2] >= '1' && version[2] <= '9';
  document.quantized = document.uses("KHR_mesh_quantization");
  document.primitive_restart = document.uses("KHR_mesh_primitive_restart");
  parse_storage(document, findings);
  parse_materials(document, findings);
  parse_meshes(document, findings);
  parse_scenes(document, findings);
  return document;
}

}  // namespace lens
