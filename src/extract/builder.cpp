#include "extract/builder.h"

#include "container/glb_writer.h"
#include "excerpt/unplaced.h"
#include "extract/motion.h"
#include "extract/patch.h"
#include "gltf/extensions.h"

namespace lens::extract {
namespace {

constexpr std::size_t kMostTargets = 3;
constexpr i64 kMostInstances = 4;
/// {"children":[1]},
constexpr i64 kLeastNodeBytes = 17;
/// A PNG of four grey squares, in place of a texture that stays out.
constexpr unsigned char kChecker[] = {
    0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A, 0x00, 0x00, 0x00, 0x0D, 0x49, 0x48, 0x44, 0x52, 0x00, 0x00,
    0x00, 0x02, 0x00, 0x00, 0x00, 0x02, 0x08, 0x00, 0x00, 0x00, 0x00, 0x57, 0xDD, 0x52, 0xF8, 0x00, 0x00, 0x00,
    0x0E, 0x49, 0x44, 0x41, 0x54, 0x78, 0xDA, 0x63, 0xF8, 0x9F, 0xC0, 0x90, 0xF0, 0x1F, 0x00, 0x08, 0x40, 0x02,
    0xBF, 0x44, 0xB2, 0x65, 0xD9, 0x00, 0x00, 0x00, 0x00, 0x49, 0x45, 0x4E, 0x44, 0xAE, 0x42, 0x60, 0x82};

/// A count or an offset that is wrong by as much in the extract as it was in the file.
PartialRule adapted(PartialRule as, const Rule& declared, const Copy& copy) {
  const i64 rows = std::ssize(copy.rows);
  if (const auto count = as[Key::count]; count && declared.count > 0) {
    const i64 more = *count - declared.count;
    as.merge({{Key::count,
               std::abs(more) < rows ? rows + more : std::min(times(*count, rows) / declared.count, kMaxInteger)}});
  }
  if (const i64 offset = as[Key::byte_offset].value_or(0); offset != 0)
    as.merge(
        {{Key::byte_offset, std::clamp(offset - declared.byte_offset + copy.byte_offset, -kMaxInteger, kMaxInteger)}});
  return as;
}

bool has_key(const Overrides& overrides, Key key) {
  return std::ranges::any_of(overrides, [&](const Override& entry) { return entry.as[key].has_value(); });
}

class Builder {
 public:
  Builder(const Job& job, const Recipe& recipe)
      : job_(job),
        recipe_(recipe),
        document_(job.cache.sources().document()),
        posed_(job.posed),
        overrides_(job.request.overrides),
        copier_(job.cache, overrides_, job.cache.is_unfiltered() || has_key(overrides_, Key::decompress),
                job.request.max_size),
        kept_{.details = job.request.details, .stand_ins = recipe.stand_ins} {}

  Result<std::optional<Attempt>> run(i64 first, i64 elements) {
    write_header();
    keep_with_ancestors(document_, posed_.node, kept_.nodes);
    if (std::ssize(kept_.nodes) > job_.request.max_size / kLeastNodeBytes) return std::nullopt;
    choose_targets();
    choose_primitives();
    for (const auto& [mesh, primitives] : primitives_) {
      Draft draft;
      for (const int primitive : primitives) {
        const bool is_own = mesh == posed_.mesh && primitive == posed_.primitive;
        draft["primitives"].push(LENS_TRY(write_primitive(mesh, primitive, is_own ? first : 0, elements)));
      }
      for (const int target : mesh == posed_.mesh ? targets_ : Kept()) draft["weights"].push(weight_of(target));
      if (const Json name = document_.meshes[mesh].json["name"]; name && kept_.details) draft["name"] = name;
      meshes_.keep(mesh);
      root_["meshes"].push(std::move(draft));
    }
    LENS_TRY(write_scene());
    if (!LENS_TRY(copier_.write(root_))) return std::nullopt;
    if (!copier_.meshopt().empty()) declare(copier_.meshopt(), true);
    out_.glb = LENS_TRY(write_glb(root_.text(), std::as_bytes(std::span(copier_.bin()))));
    if (out_.glb.size() > job_.request.max_size) return std::nullopt;
    LENS_TRY(finish());
    return std::move(out_);
  }

 private:
  [[nodiscard]] const Primitive& own_primitive() const { return *document_.primitive(posed_.mesh, posed_.primitive); }
  [[nodiscard]] bool is_involved(int accessor) const { return job_.subset.involved.contains(accessor); }
  [[nodiscard]] bool is_skinned() const {
    return recipe_.deforms && posed_.node >= 0 && document_.nodes[posed_.node].skin >= 0 &&
           own_primitive().has_joints();
  }
  [[nodiscard]] double weight_of(int target) const {
    return target < std::ssize(posed_.weights) ? rounded(posed_.weights.data()[target], kept_.digits) : 0;
  }

  void declare(std::string_view extension, bool is_required) {
    if (!declared_.insert(extension).second) return;
    root_["extensionsUsed"].push(extension);
    if (is_required) root_["extensionsRequired"].push(extension);
  }

  void write_header() {
    root_["asset"]["version"] = "2.0";
    root_["asset"]["generator"] = "Accessor Lens extract";
    if (const Json copyright = document_.json["asset"]["copyright"]; copyright && kept_.details)
      root_["asset"]["copyright"] = copyright;
    for (const char* name : kDeclarations) {
      if (document_.uses(name)) declare(name, true);
    }
  }

  /// Those that are selected or overridden by number, then the heaviest.
  void choose_targets() {
    std::multimap<double, int, std::greater<>> by_weight;
    for (int target = 0; recipe_.deforms && target < own_primitive().targets.count(); ++target) {
      const bool involved = std::ranges::any_of(
          own_primitive().targets[target], [&](const Attribute& attribute) { return is_involved(attribute.accessor); });
      if (involved || weight_of(target) != 0)
        by_weight.emplace(involved ? INFINITY : std::abs(weight_of(target)), target);
    }
    for (const auto& [weight, target] : by_weight) {
      if (targets_.size() < kMostTargets) targets_.keep(target);
    }
  }

  void choose_primitives() {
    primitives_[posed_.mesh].keep(posed_.primitive);
    if (!recipe_.others) return;
    for (const int mesh : {0, posed_.mesh, document_.meshes.count() - 1}) {
      const int last = document_.meshes[mesh].primitives.count() - 1;
      for (const int primitive : {mesh <= posed_.mesh ? 0 : last, mesh >= posed_.mesh ? last : 0}) {
        const Primitive* entry = document_.primitive(mesh, primitive);
        if (entry != nullptr && entry->attributes.find("POSITION") >= 0) primitives_[mesh].keep(primitive);
      }
    }
  }

  /// POSITION comes first. What is not needed and cannot be read whole is left out.
  Result<Attributes> choose_attributes(const Primitive& primitive, AccessorId id) {
    Attributes chosen;
    chosen.push_back({.name = "POSITION", .accessor = primitive.attributes.find("POSITION")});
    id.accessor = chosen[0].accessor;
    const i64 vertices = LENS_TRY(job_.cache.rows(id))->placement.rule.count;
    // Sets are numbered from 0 without a gap, and JOINTS come with WEIGHTS.
    const bool has_influences = std::ranges::any_of(primitive.attributes, [&](const Attribute& other) {
      return is_influence(other.name) && (is_skinned() || is_involved(other.accessor));
    });
    for (const Attribute& attribute : primitive.attributes) {
      const std::string_view name = attribute.name;
      if (attribute.accessor < 0 || name == "POSITION") continue;
      const bool is_needed = is_influence(name) ? has_influences : is_involved(attribute.accessor);
      id.accessor = attribute.accessor;
      const auto rows = is_needed || (!name.starts_with('_') && !is_influence(name)) ? job_.cache.rows(id) : nullptr;
      if (!rows && (is_needed || is_pending(rows.error()))) return std::unexpected(rows.error());
      const StoredRows* stored = rows.value_or(nullptr);
      const bool is_whole =
          stored != nullptr && stored->raw.absent == stored->raw.left_out && stored->placement.rule.count >= vertices;
      if (is_needed || is_whole) chosen.push_back(attribute);
    }
    return chosen;
  }

  Result<Draft> write_primitive(int mesh, int number, i64 first, i64 elements) {
    const Primitive& primitive = *document_.primitive(mesh, number);
    const auto id_of = [&](int accessor) { return AccessorId{accessor, mesh, number}; };
    const Attributes attributes = LENS_TRY(choose_attributes(primitive, id_of(-1)));
    std::vector<Attributes> targets;
    for (const int target : targets_) {
      Attributes& deltas = targets.emplace_back(primitive.targets[target]);
      std::erase_if(deltas,
                    [&](const Attribute& delta) { return delta.accessor < 0 || attributes.find(delta.name) < 0; });
    }
    std::vector<const StoredRows*> columns;
    for (const Attribute& attribute : attributes)
      columns.push_back(LENS_TRY(job_.cache.rows(id_of(attribute.accessor))));
    for (const Attributes& deltas : targets) {
      for (const Attribute& delta : deltas) columns.push_back(LENS_TRY(job_.cache.rows(id_of(delta.accessor))));
    }
    const StoredRows* indices = primitive.indices >= 0 ? LENS_TRY(job_.cache.rows(id_of(primitive.indices))) : nullptr;
    if (indices != nullptr && indices->raw.components != 1)
      return fail(Code::cannot_extract, primitive.json.pointer(), {{"case", "noElements"}});
    const Patch patch = choose_patch(primitive.mode, indices, columns, first, elements);
    if (patch.elements == 0) return fail(Code::cannot_extract, primitive.json.pointer(), {{"case", "noElements"}});
    if (is_skinned()) joints_ = LENS_TRY(choose_joints(job_, patch.vertices, kept_.nodes));

    Draft draft;
    for (const Attribute& attribute : attributes) {
      Copy copy{.id = id_of(attribute.accessor), .rows = patch.vertices, .has_bounds = attribute.name == "POSITION"};
      if (is_skinned() && attribute.name.starts_with("JOINTS_"))
        copy.integers = LENS_TRY(renumbered_joints(job_, attribute, patch.vertices, joints_));
      draft["attributes"][attribute.name] = copier_.add(std::move(copy));
    }
    if (indices != nullptr) draft["indices"] = copier_.add({id_of(primitive.indices), patch.places, patch.indices});
    if (primitive.mode != Mode::triangles) draft["mode"] = std::to_underlying(primitive.mode);
    for (const Attributes& deltas : targets) {
      Draft& target = draft["targets"].push(Draft::object());
      for (const Attribute& delta : deltas)
        target[delta.name] =
            copier_.add({.id = id_of(delta.accessor), .rows = patch.vertices, .has_bounds = delta.name == "POSITION"});
    }
    out_.contents.vertices += std::ssize(patch.vertices);
    ++out_.contents.primitives;
    if (&primitive != &own_primitive()) return draft;
    out_.contents.elements = patch.elements;
    out_.contents.all_elements = patch.all_elements;
    out_.contents.corners = corners_of(primitive.mode);
    if (write_material(attributes)) draft["material"] = 0;
    return draft;
  }

  /// Only what a rule can bear on: which sides are drawn, and how a texture would be applied.
  bool write_material(const Attributes& attributes) {
    if (own_primitive().material < 0) return false;
    const Material& material = document_.materials[own_primitive().material];
    const Json texture = material.json["pbrMetallicRoughness"]["baseColorTexture"];
    Draft draft;
    if (material.double_sided) draft["doubleSided"] = true;
    out_.contents.texture = texture &&
                            (has_key(overrides_, Key::tex_coord) || has_key(overrides_, Key::texture_transform)) &&
                            attributes.find("TEXCOORD_" + std::to_string(material.tex_coord)) >= 0;
    if (out_.contents.texture) {
      Draft& info = draft["pbrMetallicRoughness"]["baseColorTexture"];
      info["index"] = 0;
      info["texCoord"] = material.tex_coord;
      for (const char* name : {"offset", "rotation", "scale"}) {
        const Json value = texture.extension("KHR_texture_transform")[name];
        if (!value) continue;
        info["extensions"]["KHR_texture_transform"][name] = value;
        declare("KHR_texture_transform", false);
      }
      root_["textures"].push({})["source"] = 0;
      Draft& image = root_["images"].push({});
      image["mimeType"] = "image/png";
      image["bufferView"] = copier_.add_view(as_text(std::as_bytes(std::span(kChecker))));
    }
    if (draft.size() == 0) return false;
    root_["materials"].push(std::move(draft));
    return true;
  }

  Result<void> write_skin(Draft& node) {
    const Skin& skin = document_.skins[document_.nodes[posed_.node].skin];
    Draft draft;
    for (const int joint : joints_) draft["joints"].push(kept_.nodes[skin.joints.data()[joint]]);
    if (skin.inverse_bind_matrices >= 0) {
      const StoredRows& matrices = *LENS_TRY(job_.cache.rows({skin.inverse_bind_matrices}));
      if (!std::ranges::all_of(joints_, [&](int joint) { return matrices.has(joint); }))
        return fail(Code::cannot_extract, skin.json.pointer(), {{"case", "noMatrices"}});
      draft["inverseBindMatrices"] = copier_.add({{skin.inverse_bind_matrices}, {joints_.begin(), joints_.end()}});
    }
    root_["skins"].push(std::move(draft));
    node["skin"] = 0;
    return {};
  }

  /// Whether the node or one of its first instances lies so far off that their rotations would tell where on a globe.
  Result<bool> are_instances_far() {
    Memo memo;
    const Overrides none;
    const Columns declared(job_.cache.sources(), memo, none);
    const Affine world = LENS_TRY(pose_at(declared, -1, 0)).world[posed_.node];
    List<Affine> placements;
    LENS_TRY(add_placements(declared, world, document_.nodes[posed_.node], kMostInstances, placements));
    return std::ranges::any_of(placements, [&](const Affine& each) { return posed_.is_far(length(each.t)); });
  }

  /// Only where the mistake is in them. As in an excerpt, what tells their place goes in only if it is the selection.
  Result<void> write_instances(Draft& node) {
    Attributes chosen = document_.nodes[posed_.node].instances;
    const bool is_far = !chosen.empty() && !kept_.details && LENS_TRY(are_instances_far());
    const auto tells_place = [&](const Attribute& attribute) {
      return attribute.name == "TRANSLATION" ? !kept_.details : attribute.name == "ROTATION" && is_far;
    };
    std::erase_if(chosen, [&](const Attribute& attribute) {
      if (attribute.accessor < 0 || attribute.accessor == job_.subset.accessor) return attribute.accessor < 0;
      return rule_for(document_, overrides_, attribute.accessor).empty() || tells_place(attribute);
    });
    i64 count = chosen.empty() ? 0 : kMostInstances;
    for (const Attribute& attribute : chosen) {
      const StoredRows& stored = *LENS_TRY(job_.cache.rows({attribute.accessor}));
      for (i64 row = 0; row < count; ++row) count = stored.has(row) ? count : row;
    }
    std::vector<i64> rows;
    while (std::ssize(rows) < count) rows.push_back(std::ssize(rows));
    for (const Attribute& attribute : count > 0 ? chosen : Attributes()) {
      node["extensions"][kInstancing]["attributes"][attribute.name] = copier_.add({{attribute.accessor}, rows});
      declare(kInstancing, false);
    }
    out_.contents.instances = count;
    out_.contents.shows_places = count > 0 && std::ranges::any_of(chosen, tells_place);
    return {};
  }

  Result<void> write_scene() {
    Posed frozen = posed_;
    if (!recipe_.deforms) frozen.moment = {};
    if (recipe_.keys) kept_.channels = choose_channels(job_, kept_.nodes, targets_);
    for (const int channel : kept_.channels)
      keep_with_ancestors(document_, document_.animations[posed_.moment.animation].channels.data()[channel].node,
                          kept_.nodes);
    auto [nodes, has_stand_in] = LENS_TRY(write_hierarchy(job_.cache.sources(), frozen, kept_));
    out_.contents.stand_in = has_stand_in;
    Draft roots;
    for (const int node : kept_.nodes) {
      if (document_.nodes[node].parent < 0) roots.push(kept_.nodes[node]);
    }
    for (const int mesh : meshes_) {
      const bool has_node = mesh == posed_.mesh && posed_.node >= 0;
      if (!has_node) roots.push(nodes.size());
      Draft& node = has_node ? nodes.at(kept_.nodes[posed_.node]) : nodes.push({});
      node["mesh"] = meshes_[mesh];
      if (has_node && is_skinned() && !joints_.empty()) LENS_TRY(write_skin(node));
      if (has_node) LENS_TRY(write_instances(node));
    }
    out_.contents.nodes = nodes.size();
    root_["scene"] = 0;
    root_["scenes"].push({})["nodes"] = std::move(roots);
    root_["nodes"] = std::move(nodes);
    if (kept_.channels.empty()) return {};
    root_["animations"].push(write_animation(job_, kept_, targets_, copier_));
    out_.moment = {0, posed_.moment.time};
    return {};
  }

  /// Counts what it holds, and renumbers the overrides. Those whose target is not in it are dropped.
  Result<void> finish() {
    ExtractContents& contents = out_.contents;
    contents.joints = std::ssize(joints_);
    contents.targets = std::ssize(targets_);
    contents.channels = std::ssize(kept_.channels);
    contents.strays = copier_.strays();
    out_.mesh = meshes_[posed_.mesh];
    out_.primitive = primitives_[posed_.mesh][posed_.primitive];
    for (const Copy& copy : copier_.copies()) {
      contents.accessors.push_back(copy.id.accessor);
      contents.decoded = contents.decoded || (LENS_TRY(job_.cache.rows(copy.id))->placement.source.is_decoded() &&
                                              copier_.meshopt().empty());
    }
    for (const Override& entry : overrides_) {
      for (int index = 0; const Copy& copy : copier_.copies()) {
        if (copy.id.accessor == entry.accessor)
          out_.overrides.push_back(
              {.accessor = index, .as = adapted(entry.as, LENS_TRY(job_.cache.rows(copy.id))->placement.rule, copy)});
        ++index;
      }
      const int primitive = meshes_.contains(entry.mesh) ? primitives_[entry.mesh][entry.primitive] : -1;
      if (entry.accessor < 0 &&
          (entry.mesh < 0 || (meshes_.contains(entry.mesh) && (entry.primitive < 0 || primitive >= 0))))
        out_.overrides.push_back({-1, entry.semantic, meshes_[entry.mesh], primitive, entry.as});
    }
    return {};
  }

  const Job& job_;
  const Recipe& recipe_;
  const Document& document_;
  const Posed& posed_;
  const Overrides& overrides_;
  Copier copier_;
  HierarchyRequest kept_;
  Kept meshes_, targets_, joints_;
  std::map<int, Kept> primitives_;  ///< by mesh
  std::set<std::string_view> declared_;
  Draft root_;
  Attempt out_;
};

}  // namespace

Result<std::optional<Attempt>> build(const Job& job, const Recipe& recipe, i64 first, i64 elements) {
  return Builder(job, recipe).run(first, elements);
}

}  // namespace lens::extract
