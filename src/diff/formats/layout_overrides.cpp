// A layout by itself, as the overrides that read the file in that way.
#include "container/text.h"
#include "diff/formats/fields.h"
#include "diff/formats/layout.h"

namespace lens::diff {
namespace {

constexpr int kMostTriedPrimitives = 1000;

struct Binding {
  int accessor = -1;
  Placement declared;
  PartialRule as;  ///< the keys that differ
};

PartialRule changed_keys(const AttributePointer& pointer, const Placement& declared) {
  const Rule& rule = declared.rule;
  const Format& format = pointer.format;
  PartialRule as;
  const auto set = [&](bool differs, Key key, i64 value) {
    if (differs) as.merge({{key, value}});
  };
  const i64 stride = pointer.stride != 0 ? pointer.stride : format.packed_stride();
  set(format.component_type != rule.format.component_type, Key::component_type,
      std::to_underlying(format.component_type));
  set(format.type != rule.format.type, Key::type, std::to_underlying(format.type));
  set(!is_float(format.component_type) && format.normalized != rule.format.normalized, Key::normalized,
      i64{format.normalized});
  set(stride != rule.with(as).stride(), Key::byte_stride, pointer.stride);
  // The whole buffer may have been uploaded, in place of the view.
  set(pointer.offset != rule.byte_offset && pointer.offset != declared.source.origin + rule.byte_offset,
      Key::byte_offset, pointer.offset);
  return as;
}

/// By its name if that tells; else the usual attribute of its width that is still free.
int accessor_for(const Primitive& primitive, const AttributePointer& pointer, const std::vector<Binding>& taken) {
  for (const Attribute& attribute : primitive.attributes) {
    std::string name = to_lower(attribute.name);
    std::erase(name, '_');
    if (name == pointer.name) return attribute.accessor;
  }
  Field field;
  interpret_name(field, pointer.name);
  if (field.is_other) return pointer.name.contains("tangent") ? primitive.attributes.find("TANGENT") : kAbsent;
  if (field.named) return primitive.attributes.find(semantic_of(*field.named));
  const std::vector<const char*> by_width[] = {{},
                                               {"TEXCOORD_0", "TEXCOORD_1"},
                                               {"POSITION", "NORMAL", "COLOR_0"},
                                               {"COLOR_0", "TANGENT", "JOINTS_0", "WEIGHTS_0"}};
  if (taken.empty() && pointer.format.components() == 4) return primitive.attributes.find("POSITION");
  for (const char* name : by_width[pointer.format.components() - 1]) {
    const int accessor = primitive.attributes.find(name);
    if (accessor >= 0 && !std::ranges::contains(taken, accessor, &Binding::accessor)) return accessor;
  }
  return kAbsent;
}

/// Of the primitive that needs the fewest changes to be read with this layout.
Result<std::vector<Binding>> nearest_bindings(Sources& sources, const VertexLayout& layout) {
  const Document& document = sources.document();
  std::vector<Binding> best;
  int fewest = std::numeric_limits<int>::max();
  int tried = 0;
  for (const Mesh& mesh : document.meshes) {
    for (const Primitive& primitive : mesh.primitives) {
      if (++tried > kMostTriedPrimitives) break;
      std::vector<Binding> bindings;
      int changes = 0;
      for (const AttributePointer& pointer : layout.attributes) {
        const int accessor = accessor_for(primitive, pointer, bindings);
        // An attribute that the primitive lacks counts for more than any number of wrong keys.
        changes += accessor < 0 ? 8 : 0;
        if (accessor < 0) continue;
        const Placement declared = LENS_TRY(sources.place(accessor, {}));
        changes += bindings.emplace_back(accessor, declared, changed_keys(pointer, declared)).as.size();
      }
      if (!bindings.empty() && changes < fewest) std::tie(best, fewest) = std::pair(std::move(bindings), changes);
    }
  }
  return best;
}

}  // namespace

Result<Candidate> overrides_for(Sources& sources, const VertexLayout& layout) {
  const Document& document = sources.document();
  const std::vector<Binding> best = LENS_TRY(nearest_bindings(sources, layout));
  if (best.empty()) return bad_input("layoutUnbound");
  Candidate found;
  for (const auto& [accessor, declared, as] : best) {
    if (as.empty()) continue;
    found.overrides.push_back({.accessor = accessor, .as = as});
    if (found.accessor < 0) found.accessor = accessor;
    for (const Key key : kKeys) {
      const auto value = as[key];
      if (!value || *found.mistake != 0) continue;
      // The table writes a packed stride as 0.
      const bool is_packed = key == Key::byte_stride && *value == declared.rule.format.packed_stride();
      found.mistake = Mistakes(use_of(document.accessors[accessor], declared), key, is_packed ? 0 : *value).id_on(key);
    }
  }
  return found;
}

}  // namespace lens::diff
