#include "rule/overrides.h"

#include <algorithm>

namespace lens {
namespace {

enum class Breadth : std::uint8_t { model, semantic, primitive, accessor };

Breadth breadth_of(const Override& entry) {
  if (entry.is_for_all()) return Breadth::model;
  if (entry.accessor >= 0) return Breadth::accessor;
  return entry.mesh >= 0 ? Breadth::primitive : Breadth::semantic;
}

bool names_primitive(const Override& entry, int mesh, int primitive) {
  return entry.mesh == mesh && (entry.primitive < 0 || entry.primitive == primitive);
}

template <typename Applies>
std::vector<int> by_precedence(const Overrides& overrides, Applies applies) {
  std::vector<int> places;
  for (const Breadth breadth : {Breadth::model, Breadth::semantic, Breadth::primitive, Breadth::accessor}) {
    for (int place = 0; const Override& entry : overrides) {
      if (breadth_of(entry) == breadth && (breadth == Breadth::model || applies(entry, breadth)))
        places.push_back(place);
      ++place;
    }
  }
  return places;
}

PartialRule merged(const Overrides& overrides, const std::vector<int>& places) {
  PartialRule rule;
  for (const int place : places) rule.merge(overrides.data()[place].as);
  return rule;
}

}  // namespace

PartialRule PrimitiveRule::keys() const {
  return {{Key::mode, static_cast<i64>(mode)},
          {Key::indexed, indexed},
          {Key::winding, clockwise},
          {Key::transform, transform}};
}

bool PrimitiveRule::operator==(const PrimitiveRule& other) const {
  return mode == other.mode && indexed == other.indexed && clockwise == other.clockwise &&
         transform == other.transform && shading.fingerprint() == other.shading.fingerprint();
}

std::vector<int> bearing_on(const Document& document, const Overrides& overrides, int accessor) {
  if (!document.accessors.has(accessor)) return {};
  return by_precedence(overrides, [&](const Override& entry, Breadth breadth) {
    if (breadth == Breadth::accessor) return entry.accessor == accessor;
    const Accessor& used = document.accessors[accessor];
    if (breadth == Breadth::semantic && used.has_one_semantic)
      return !used.uses.empty() && used.uses[0].semantic == entry.semantic;
    return std::ranges::any_of(used.uses, [&](const Use& use) {
      if (breadth == Breadth::semantic) return use.semantic == entry.semantic;
      return use.role == Role::attribute && names_primitive(entry, use.mesh, use.primitive);
    });
  });
}

std::vector<int> bearing_on(const Document& document, const Overrides& overrides, int mesh, int primitive) {
  const Primitive& own = document.meshes[mesh].primitives[primitive];
  return by_precedence(overrides, [&](const Override& entry, Breadth breadth) {
    if (breadth == Breadth::primitive) return names_primitive(entry, mesh, primitive);
    if (breadth == Breadth::accessor) {
      return own.indices == entry.accessor ||
             std::ranges::find(own.attributes, entry.accessor, &Attribute::accessor) != own.attributes.end();
    }
    return (entry.semantic == "indices" ? own.indices : own.attributes.find(entry.semantic)) != kAbsent;
  });
}

PartialRule rule_for(const Document& document, const Overrides& overrides, int accessor) {
  return merged(overrides, bearing_on(document, overrides, accessor)).only(KeyScope::accessor);
}

PartialRule keys_for(const Document& document, const Overrides& overrides, int mesh, int primitive) {
  const PartialRule all = merged(overrides, bearing_on(document, overrides, mesh, primitive));
  PartialRule keys = all.only(KeyScope::primitive);
  keys.merge(all.only(KeyScope::shading));
  return keys;
}

PrimitiveRule rule_for(const Document& document, const Overrides& overrides, int mesh, int primitive) {
  const Primitive& own = document.meshes[mesh].primitives[primitive];
  const PartialRule as = keys_for(document, overrides, mesh, primitive);
  // Draco always decodes to a list of triangles, whatever the primitive was before.
  const Mode declared = own.draco && own.mode == Mode::triangle_strip ? Mode::triangles : own.mode;
  const auto mode = static_cast<Mode>(as[Key::mode].value_or(static_cast<i64>(declared)));
  return {mode,
          as[Key::indexed].value_or(own.indices != kAbsent ? 1 : 0) != 0,
          as[Key::winding] == 1,
          as[Key::transform] != 0,
          as.only(KeyScope::shading),
          document.restarts(mode)};
}

ModelRule model_rule(const Overrides& overrides) {
  PartialRule rule;
  for (const Override& entry : overrides) rule.merge(entry.as);
  return ModelRule(rule);
}

}  // namespace lens
