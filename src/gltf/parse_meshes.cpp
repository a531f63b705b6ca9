#include <map>

#include "gltf/parse.h"

namespace lens {
namespace {

using enum Presence;
using Kind = Json::Kind;

/// Tells the accessors that the stream holds their data. Those it does not list load as usual.
Draco parse_draco(Json json, const Primitive& primitive, DracoSlot slot, Document& document, Findings& findings) {
  Fields fields(json, findings);
  Draco draco{json};
  const auto claim = [&](int accessor, i64 id) {
    slot.id = id;
    if (accessor < 0) return;
    draco.ids.emplace_back(accessor, id);
    if (!document.accessors[accessor].draco) document.accessors[accessor].draco = slot;
  };
  std::map<std::string_view, int> accessors;
  for (const Attribute& attribute : primitive.attributes) accessors[attribute.name] = attribute.accessor;
  for (const Json member : fields.member("attributes", Kind::object, required)) {
    const int id = fields.resolve(member, INT32_MAX);
    const auto named = accessors.find(member.key());
    if (named == accessors.end()) {
      findings.error(Code::draco_attribute_unused, member.pointer(), {{"name", member.key()}});
    } else if (id >= 0) {
      claim(named->second, id);
    }
  }
  claim(primitive.indices, -1);
  draco.buffer_view = fields.reference("bufferView", document.buffer_views.count(), required);
  return draco;
}

Primitive parse_primitive(Json json, int mesh, int index, Document& document, Findings& findings) {
  Fields fields(json, findings);
  Primitive primitive;
  primitive.json = json;
  primitive.attributes = parse_attributes(fields.member("attributes", Kind::object, required), document, findings);
  primitive.indices = fields.reference("indices", document.accessors.count());
  primitive.material = fields.reference("material", document.materials.count());
  if (const auto mode = fields.integer("mode", 0, 6); mode && *mode >= 0 && *mode <= 6) {
    primitive.mode = static_cast<Mode>(*mode);
  }
  for (const Json target : fields.objects("targets")) {
    primitive.targets.push_back(parse_attributes(target, document, findings));
  }
  if (const Json draco = json.extension("KHR_draco_mesh_compression")) {
    primitive.draco = parse_draco(draco, primitive, {mesh, index}, document, findings);
  }

  for (const Attribute& attribute : primitive.attributes) {
    add_use(document, attribute.accessor, {Role::attribute, std::string(attribute.name), mesh, index});
  }
  add_use(document, primitive.indices, {Role::indices, "indices", mesh, index});
  for (int target = 0; target < primitive.targets.count(); ++target) {
    for (const Attribute& attribute : primitive.targets[target]) {
      add_use(document, attribute.accessor,
              {Role::target, "targets." + std::string(attribute.name), mesh, index, target});
    }
  }
  return primitive;
}

}  // namespace

Attributes parse_attributes(Json map, const Document& document, Findings& findings) {
  Attributes attributes;
  if (!map.is(Kind::object)) return attributes;
  if (map.size() == 0) findings.error(Code::empty_entity, map.pointer());
  std::map<std::string_view, int> places;
  for (const Json member : map) {
    const auto [place, added] = places.try_emplace(member.key(), static_cast<int>(attributes.size()));
    if (added) attributes.emplace_back();
    attributes.data()[place->second] = {member, member.key(),
                                        Fields(map, findings).resolve(member, document.accessors.count())};
  }
  return attributes;
}

void add_use(Document& document, int accessor, Use use) {
  if (accessor < 0) return;
  Accessor& used = document.accessors[accessor];
  if (!used.uses.empty() && used.uses[0].semantic != use.semantic) used.has_one_semantic = false;
  used.uses.push_back(std::move(use));
}

void parse_meshes(Document& document, Findings& findings) {
  const Json meshes = Fields(document.json, findings).objects("meshes");
  document.meshes.reserve(static_cast<std::size_t>(meshes.size()));
  for (const Json json : meshes) {
    Fields fields(json, findings);
    Mesh mesh{json, {}, fields.numbers("weights")};
    for (const Json item : fields.objects("primitives", required)) {
      mesh.primitives.push_back(
          parse_primitive(item, document.meshes.count(), mesh.primitives.count(), document, findings));
    }
    document.meshes.push_back(std::move(mesh));
  }
}

}  // namespace lens
