// The ways in which your rule for a primitive departs from the declared one.
#include "describe/sentences.h"
#include "tangents/surface.h"

namespace lens {
namespace {

/// How many points, lines or triangles the rule makes of the indices or vertices that it asks for.
i64 elements_made(Sources& sources, const Overrides& overrides, const Primitive& primitive, const PrimitiveRule& rule) {
  const int accessor = rule.indexed ? primitive.indices : primitive.attributes.find("POSITION");
  const PartialRule as = rule_for(sources.document(), overrides, accessor);
  const auto declared = sources.declared(accessor, as);
  if (!declared) return 0;
  const Rule read = declared->with(as);
  return element_count(rule.mode, times(read.count, rule.indexed ? read.format.components() : 1));
}

bool is_scaled(const Node& node) {
  // Wider than the rounding of a rotation that is written as a matrix of floats.
  constexpr double kTolerance = 1e-4;
  const auto is_not_one = [](double factor) { return std::abs(factor - 1) > kTolerance; };
  return node.matrix.empty() ? std::ranges::any_of(node.scale, is_not_one)
                             : is_not_one(Affine::from_matrix(node.matrix.data()).stretch());
}

/// What skipping the transform leaves out.
const char* skipped_placement(const Document& document, int mesh, const Primitive& primitive) {
  const int position = primitive.attributes.find("POSITION");
  const bool quantized =
      position >= 0 && !is_float(document.accessors[position].component_type.value_or(ComponentType::f32));
  const bool has_joints = primitive.has_joints();
  const char* what = "";
  for (const Node& node : document.nodes) {
    if (node.mesh != mesh) continue;
    if (node.skin >= 0 && has_joints) return "skin";
    if (!node.instances.empty()) return "instances";
    if (quantized && is_scaled(node)) what = "quantized";
  }
  return what;
}

/// "x-zy" becomes "x, −z, y".
std::string spelled_axes(std::string_view word) {
  std::string text;
  for (const char letter : word) text += letter == '-' ? std::string("−") : letter + std::string(", ");
  return text.substr(0, text.size() - 2);
}

}  // namespace

PartialRule declared_shading(const Document& document, const Primitive& primitive) {
  const TangentRule rule = TangentRule::of(primitive, {});
  return {{Key::double_sided, primitive.material >= 0 && document.materials[primitive.material].double_sided},
          {Key::tangents, static_cast<i64>(rule.source)},
          {Key::handedness, rule.handedness},
          {Key::green, !rule.green_up},
          {Key::orthogonalize, rule.orthogonalize},
          {Key::skin_tangents, rule.skin_tangents},
          {Key::normal_space, rule.object_space},
          {Key::split, rule.split},
          {Key::anisotropy, rule.anisotropy}};
}

std::vector<Finding> key_departures(const PartialRule& yours, const PartialRule& declared) {
  std::vector<Finding> said;
  for (const Key key : kKeys) {
    const KeyInfo& info = info_of(key);
    const auto value = yours[key];
    if (!value || value == declared[key].value_or(info.usual)) continue;
    const std::string word = word_for(key, *value);
    const bool of_axes = key == Key::axes || key == Key::world_axes;
    // Keys that share a code have a wording for each value.
    const bool shares_code = info.sentence == Code::chain || info.sentence == Code::shading;
    said.push_back(say(info.sentence, {{"case", shares_code ? info.name + ('.' + word) : ""},
                                       {"value", of_axes ? spelled_axes(word) : word}}));
  }
  return said;
}

std::vector<Finding> primitive_departures(Sources& sources, const DescriptionRequest& request,
                                          const PrimitiveRule& declared, const PrimitiveRule& yours) {
  if (yours.indexed && !declared.indexed) return {say(Code::indices_assumed)};
  const Document& document = sources.document();
  const Primitive& primitive = document.meshes[request.mesh].primitives[request.primitive];
  std::vector<Finding> said;
  if (yours.indexed != declared.indexed || yours.mode != declared.mode) {
    const i64 made = elements_made(sources, request.overrides, primitive, yours);
    const i64 meant = elements_made(sources, {}, primitive, declared);
    const Args facts = {{"case", made == meant || yours.mode != declared.mode ? "" : "recounts"},
                        {"mode", static_cast<int>(yours.mode)},
                        {"declaredMode", static_cast<int>(declared.mode)},
                        {"elements", made},
                        {"declaredElements", meant}};
    if (yours.indexed != declared.indexed) said.push_back(say(Code::indices_ignored, facts));
    if (yours.mode != declared.mode) said.push_back(say(Code::mode, facts));
  }
  if (!yours.transform)
    said.push_back(say(Code::transform, {{"case", skipped_placement(document, request.mesh, primitive)}}));
  if (corners_of(yours.mode) == 3) {
    if (yours.clockwise) said.push_back(say(Code::winding));
    say_also(said, key_departures(yours.shading, declared_shading(document, primitive)));
  }
  return said;
}

}  // namespace lens
