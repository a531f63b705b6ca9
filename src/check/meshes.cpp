// What the JSON alone says about primitives: names, formats, counts.
#include <charconv>

#include "check/parts.h"
#include "scene/elements.h"

namespace lens {
namespace {

constexpr std::string_view kSets[] = {"COLOR", "TEXCOORD", "JOINTS", "WEIGHTS"};
enum SetKind : std::uint8_t { kColors, kTexCoords, kJoints, kWeights };

struct SetName {
  std::size_t kind;
  i64 index;
};

/// For a name like TEXCOORD_1, with no sign and no leading zero.
std::optional<SetName> set_name(std::string_view name) {
  const std::size_t cut = name.find('_');
  const auto* kind = std::ranges::find(kSets, name.substr(0, cut));
  if (cut == std::string_view::npos || kind == std::end(kSets)) return {};
  const std::string_view digits = name.substr(cut + 1);
  int index = -1;
  std::from_chars(digits.data(), digits.data() + digits.size(), index);
  if (index < 0 || std::to_string(index) != digits) return {};
  return SetName{static_cast<std::size_t>(kind - std::begin(kSets)), index};
}

/// A list with an empty target has been reported as that, and like the validator we count it as none.
int target_count(const Primitive& primitive) {
  return std::ranges::any_of(primitive.targets, [](const Attributes& target) { return target.empty(); })
             ? 0
             : primitive.targets.count();
}

class PrimitiveCheck {
 public:
  PrimitiveCheck(const Document& document, const Primitive& primitive, Findings& findings)
      : document_(document), primitive_(primitive), json_(primitive.json), findings_(findings) {}

  /// `highest_sets` has, for each material, the last TEXCOORD set that it needs.
  void run(const List<i64>& highest_sets) {
    if (!primitive_.attributes.empty()) names();
    for (const Attribute& attribute : primitive_.attributes) {
      check_attribute(attribute, false);
      if (!exists(attribute.accessor)) continue;
      const i64 count = legal_count(document_.accessors[attribute.accessor]);
      if (vertices_ < 1) std::tie(vertices_, counted_) = std::pair(count, attribute.name);
      if (count == vertices_) continue;
      findings_.error(
          Code::mesh_primitive_unequal_accessor_count, attribute.json.pointer(),
          {{"accessor", attribute.accessor}, {"rows", count}, {"other", counted_}, {"expected", vertices_}});
    }
    indices();
    if (primitive_.material >= 0) material(highest_sets[primitive_.material]);
    for (const Json mapping : json_.extension("KHR_materials_variants")["mappings"]) {
      const int variant = index_in(mapping["material"], highest_sets.count());
      if (variant >= 0) tex_coords(highest_sets[variant], mapping);
    }
    if (primitive_.draco && primitive_.mode != Mode::triangles && primitive_.mode != Mode::triangle_strip)
      findings_.error(Code::draco_invalid_mode, json_.pointer("mode"), {{"mode", static_cast<int>(primitive_.mode)}});
    targets();
  }

 private:
  /// What is not even an object has been reported as that.
  [[nodiscard]] bool exists(int accessor) const {
    return accessor >= 0 && document_.accessors[accessor].json.is(Json::Kind::object);
  }
  [[nodiscard]] bool has(std::string_view name) const { return primitive_.attributes.find(name) != kAbsent; }

  void names() {
    const Json map = json_["attributes"];
    if (!has("POSITION")) findings_.warning(Code::mesh_primitive_no_position, map.pointer());
    if (has("TANGENT") && !has("NORMAL"))
      findings_.warning(Code::mesh_primitive_tangent_without_normal, map.pointer("TANGENT"));
    std::array<i64, 4> ends{};
    for (const Attribute& attribute : primitive_.attributes) {
      if (const auto set = set_name(attribute.name)) {
        ++sets_[set->kind];
        ends[set->kind] = std::max(ends[set->kind], set->index + 1);
      }
    }
    for (std::size_t kind = 0; kind < sets_.size(); ++kind) {
      if (sets_[kind] == ends[kind]) continue;
      findings_.error(
          Code::mesh_primitive_indexed_semantic_continuity, map.pointer(),
          {{"name", kSets[kind]}, {"last", ends[kind] - 1}, {"expected", ends[kind]}, {"sets", sets_[kind]}});
      sets_[kind] = 0;
    }
    if (sets_[kJoints] != sets_[kWeights]) {
      findings_.error(Code::mesh_primitive_joints_weights_mismatch, map.pointer(),
                      {{"joints", sets_[kJoints]}, {"weights", sets_[kWeights]}});
    }
  }

  void check_attribute(const Attribute& attribute, bool morph) {
    const std::string_view name = attribute.name;
    const auto report = [&](Code code, Args args) {
      Finding finding(code, attribute.json.pointer(), args);
      finding.accessor = std::max(attribute.accessor, -1);
      findings_.add(std::move(finding));
    };
    const auto set = set_name(name);
    // Extensions name theirs like KHR_gaussian_splatting:SCALE.
    const bool custom = name.starts_with('_') || (name.contains(':') && name.substr(0, name.find(':')).contains('_'));
    if (!custom && name != "POSITION" && name != "NORMAL" && name != "TANGENT" &&
        !(set && (!morph || set->kind < kJoints))) {
      report(Code::mesh_primitive_invalid_attribute, {{"name", name}});
    }
    if (!exists(attribute.accessor)) return;

    const Accessor& accessor = document_.accessors[attribute.accessor];
    if (name == "POSITION" && (accessor.min.empty() || accessor.max.empty()))
      report(Code::mesh_primitive_position_accessor_without_bounds, {});
    const std::string allowed = attribute_formats(document_, name, morph);
    if (!allowed.empty() && !has_format(accessor, allowed)) {
      const Accessor normalized{.component_type = accessor.component_type, .type = accessor.type, .normalized = true};
      report(Code::mesh_primitive_attributes_accessor_invalid_format,
             {{"name", name},
              {"format", format_name(accessor)},
              {"allowed", allowed},
              {"hint", has_format(normalized, allowed) ? "normalized" : ""}});
    }
    if (allowed.empty() && !morph && accessor.component_type == ComponentType::u32)
      report(Code::mesh_primitive_attributes_accessor_unsigned_int, {});

    const int size = accessor.format().value_or(Format{}).size();
    const bool packed = accessor.buffer_view >= 0 && legal_stride(document_.buffer_views[accessor.buffer_view]) == 0;
    const Misalignment wrong = misalignment_of({}, true, 0, accessor.byte_offset, size);
    if (accessor.byte_offset > 0 && wrong.word) {
      report(Code::mesh_primitive_accessor_unaligned, {{"offset", accessor.byte_offset}});
    } else if (packed && wrong.stride) {
      report(Code::mesh_primitive_accessor_unaligned,
             {{"case", "stride"}, {"format", format_name(accessor)}, {"size", size}, {"stride", (size + 3) / 4 * 4}});
    }
  }

  void indices() {
    i64 count = vertices_;
    if (const int index = primitive_.indices; exists(index)) {
      const Accessor& accessor = document_.accessors[index];
      count = legal_count(accessor);
      if (const i64 stride =
              accessor.buffer_view >= 0 ? legal_stride(document_.buffer_views[accessor.buffer_view]) : 0) {
        findings_.error(Code::mesh_primitive_indices_accessor_with_bytestride, json_.pointer("indices"),
                        {{"accessor", index}, {"stride", stride}});
      }
      if (!has_format(accessor, kIndexFormats)) {
        findings_.error(Code::mesh_primitive_indices_accessor_invalid_format, json_.pointer("indices"),
                        {{"accessor", index}, {"format", format_name(accessor)}, {"allowed", kIndexFormats}});
      }
    }
    const Mode mode = primitive_.mode;
    if (count > 0 && (is_list(mode) ? count % corners_of(mode) != 0 : count < corners_of(mode))) {
      findings_.warning(Code::mesh_primitive_incompatible_mode, json_.pointer(),
                        {{"case", is_list(mode) ? "" : "few"},
                         {"rows", count},
                         {"mode", static_cast<int>(mode)},
                         {"corners", corners_of(mode)}});
    }
  }

  void material(i64 highest) {
    const Material& material = document_.materials[primitive_.material];
    if (material.needs_tangents && !(has("NORMAL") && has("TANGENT"))) {
      if (material.has_normal_texture) {
        findings_.warning(Code::mesh_primitive_generated_tangent_space, json_.pointer("material"));
      } else {
        findings_.error(Code::mesh_primitive_no_tangent_space, json_.pointer("material"));
      }
    }
    tex_coords(highest, json_);
  }

  /// `owner` names the material.
  void tex_coords(i64 highest, Json owner) {
    if (highest >= sets_[kTexCoords])
      findings_.error(Code::mesh_primitive_too_few_texcoords, owner.pointer("material"), {{"set", highest}});
  }

  void targets() {
    if (primitive_.targets.empty()) return;
    std::map<std::string_view, int> bases;
    for (const Attribute& attribute : primitive_.attributes) bases[attribute.name] = attribute.accessor;
    for (const Attributes& target : primitive_.targets) {
      for (const Attribute& attribute : target) {
        check_attribute(attribute, true);
        if (!exists(attribute.accessor)) continue;
        const auto base = bases.find(attribute.name);
        if (base == bases.end() || !exists(base->second)) {
          findings_.error(Code::mesh_primitive_morph_target_no_base_accessor, attribute.json.pointer(),
                          {{"accessor", attribute.accessor}, {"name", attribute.name}});
          continue;
        }
        const i64 rows = legal_count(document_.accessors[attribute.accessor]);
        if (const i64 expected = legal_count(document_.accessors[base->second]); rows != expected) {
          findings_.error(Code::mesh_primitive_morph_target_invalid_attribute_count, attribute.json.pointer(),
                          {{"accessor", attribute.accessor}, {"rows", rows}, {"expected", expected}});
        }
      }
    }
  }

  const Document& document_;
  const Primitive& primitive_;
  Json json_;
  Findings& findings_;
  std::array<i64, 4> sets_{};
  i64 vertices_ = 0;
  std::string_view counted_;
};

}  // namespace

void check_meshes(const Document& document, Findings& findings) {
  List<i64> highest_sets;
  for (const Material& material : document.materials) {
    i64& highest = highest_sets.emplace_back(-1);
    for (const TextureUse& use : material.textures) highest = std::max(highest, use.tex_coord);
  }
  for (const Mesh& mesh : document.meshes) {
    if (mesh.primitives.empty()) continue;
    const int targets = target_count(mesh.primitives[0]);
    for (const Primitive& primitive : mesh.primitives) {
      PrimitiveCheck(document, primitive, findings).run(highest_sets);
      if (const int own = target_count(primitive); own != targets) {
        findings.error(Code::mesh_primitives_unequal_targets_count,
                       own > 0 ? primitive.json.pointer("targets") : primitive.json.pointer(),
                       {{"targets", own}, {"expected", targets}});
      }
    }
    if (!mesh.weights.empty() && std::ssize(mesh.weights) != targets) {
      findings.error(Code::mesh_invalid_weights_count, mesh.json.pointer("weights"),
                     {{"weights", mesh.weights.size()}, {"targets", targets}});
    }
  }
}

}  // namespace lens
