#include "excerpt/subset.h"

namespace lens {
namespace {

/// Past this no link could hold them, and numbering them would be slow.
constexpr i64 kMostKept = 4096;
/// Each takes about a triangle's room in a link.
constexpr std::size_t kMostNeighbours = 8;

bool bears_through(const Override& entry, const Use& use) {
  if (entry.accessor >= 0) return false;
  if (entry.is_for_all()) return use.role == Role::attribute;
  if (entry.mesh < 0) return use.semantic == entry.semantic;
  return use.role == Role::attribute && use.mesh == entry.mesh &&
         (entry.primitive < 0 || entry.primitive == use.primitive);
}

Result<void> check_index(const char* list, int index, std::size_t size) {
  if (std::cmp_less(index, size)) return {};
  return fail(Code::no_such_object, {}, {{"list", list}, {"index", index}, {"size", size}});
}

class SubsetChooser {
 public:
  SubsetChooser(const Document& document, const CutRequest& request) : document_(document), request_(request) {}

  Result<Selected> selection() {
    LENS_TRY(check_targets());
    select();
    return static_cast<const Selected&>(subset_);
  }

  Result<Subset> run(const Kept& also) {
    LENS_TRY(within_limit("objects", std::ssize(request_.overrides), kMostKept));
    involve(LENS_TRY(selection()).accessor);
    if (!request_.details) subset_.places = accessors_of_places(document_);
    subset_.selects_places = subset_.places.erase(subset_.accessor) > 0;
    for (const Override& entry : request_.overrides) {
      if (!request_.narrow || bears_on_selection(entry)) subset_.overrides.push_back(entry);
    }
    for (const Override& entry : subset_.overrides) {
      // One that has no values to show is kept only where an override names it by number.
      if (const int accessor = accessor_for(entry); entry.accessor >= 0 || !subset_.places.contains(accessor))
        involve(accessor);
    }
    subset_.accessors.insert(also.begin(), also.end());
    for (const Override& entry : subset_.overrides) {
      if (entry.mesh >= 0 && (entry.primitive >= 0 || !subset_.meshes.contains(entry.mesh)))
        keep_primitive(entry.mesh, std::max(entry.primitive, 0));
    }
    keep_picture();
    keep_pose();
    LENS_TRY(within_limit("objects", std::ssize(subset_.accessors), kMostKept));
    for (const int accessor : Kept(subset_.accessors)) keep_uses(accessor);
    LENS_TRY(within_limit("objects", kept_uses(), kMostKept));
    for (const int accessor : subset_.accessors) keep_storage(document_.accessors[accessor]);
    find_neighbours();
    return std::move(subset_);
  }

 private:
  [[nodiscard]] Result<void> check_targets() const {
    LENS_TRY(check_index("accessors", request_.accessor, document_.accessors.size()));
    for (const Override& entry : request_.overrides) {
      LENS_TRY(check_index("accessors", entry.accessor, document_.accessors.size()));
      LENS_TRY(check_index("meshes", entry.mesh, document_.meshes.size()));
      if (entry.mesh >= 0)
        LENS_TRY(check_index("primitives", entry.primitive, document_.meshes[entry.mesh].primitives.size()));
    }
    return {};
  }

  [[nodiscard]] bool is_selected(const Use& use) const {
    return use.mesh >= 0 && use.mesh == subset_.mesh && use.primitive == subset_.primitive;
  }

  /// An accessor on which an override bears: if it can be, one of the selected primitive's.
  [[nodiscard]] int accessor_for(const Override& entry) const {
    if (entry.accessor >= 0) return entry.accessor;
    int best = -1;
    int best_score = 0;
    for (int index = 0; index < document_.accessors.count(); ++index) {
      for (const Use& use : document_.accessors[index].uses) {
        const int score =
            1 + (use.semantic == "POSITION" ? 1 : 0) + (index == subset_.accessor ? 2 : 0) + (is_selected(use) ? 4 : 0);
        if (score > best_score && bears_through(entry, use)) std::tie(best, best_score) = std::pair(index, score);
      }
    }
    return best;
  }

  [[nodiscard]] bool changes_primitive(const Override& entry, int mesh, int primitive) const {
    return document_.primitive(mesh, primitive) != nullptr &&
           rule_for(document_, {entry}, mesh, primitive) != rule_for(document_, {}, mesh, primitive);
  }

  [[nodiscard]] bool bears_on_selection(const Override& entry) const {
    const auto changes = [&](int accessor) { return !rule_for(document_, {entry}, accessor).empty(); };
    const Primitive* primitive = document_.primitive(subset_.mesh, subset_.primitive);
    return !model_rule({entry}).keys().empty() || changes(subset_.accessor) ||
           changes_primitive(entry, subset_.mesh, subset_.primitive) ||
           (primitive != nullptr && (changes(primitive->indices) || changes(primitive->attributes.find("POSITION"))));
  }

  /// An override on every primitive may change only some of those that share the selected accessor.
  void select_changed_primitive(const std::vector<Use>& uses) {
    if (request_.overrides.size() != 1 || request_.overrides[0].accessor >= 0 || request_.overrides[0].mesh >= 0)
      return;
    const Override& entry = request_.overrides[0];
    if (bears_on_selection(entry)) return;
    const auto use =
        std::ranges::find_if(uses, [&](const Use& its) { return changes_primitive(entry, its.mesh, its.primitive); });
    if (use != uses.end()) std::tie(subset_.mesh, subset_.primitive) = std::pair(use->mesh, use->primitive);
  }

  void select() {
    if (document_.primitive(request_.mesh, request_.primitive) != nullptr)
      std::tie(subset_.mesh, subset_.primitive) = std::pair(request_.mesh, request_.primitive);
    int accessor = request_.accessor;
    for (const Override& entry : request_.overrides) {
      if (accessor >= 0) break;
      accessor = accessor_for(entry);
      if (document_.primitive(entry.mesh, entry.primitive) != nullptr)
        std::tie(subset_.mesh, subset_.primitive) = std::pair(entry.mesh, entry.primitive);
    }
    if (accessor < 0) accessor = accessor_for({.semantic = "POSITION"});
    if (accessor < 0 && !document_.accessors.empty()) accessor = 0;
    subset_.accessor = accessor;
    if (accessor >= 0) {
      select_place(document_.accessors[accessor].uses);
      select_changed_primitive(document_.accessors[accessor].uses);
    }
    if (subset_.mesh < 0 && document_.primitive(0, 0) != nullptr) subset_.mesh = subset_.primitive = 0;
    for (int node = 0; subset_.node < 0 && subset_.mesh >= 0 && node < document_.nodes.count(); ++node) {
      if (document_.nodes[node].mesh == subset_.mesh) subset_.node = node;
    }
  }

  void select_place(const std::vector<Use>& uses) {
    if (uses.empty() || std::ranges::any_of(uses, [&](const Use& use) { return is_selected(use); })) return;
    const Use& use = uses[0];
    if (document_.primitive(use.mesh, std::max(use.primitive, 0)) == nullptr) return;
    subset_.mesh = use.mesh;
    subset_.primitive = std::max(use.primitive, 0);
    subset_.node = use.node;
  }

  void involve(int accessor) {
    subset_.involved.keep(accessor);
    subset_.accessors.keep(accessor);
  }

  void keep_primitive(int mesh, int primitive) {
    subset_.meshes.keep(mesh);
    if (document_.primitive(mesh, primitive) != nullptr) subset_.primitives[mesh].keep(primitive);
  }

  void keep_picture() {
    const Primitive* primitive = document_.primitive(subset_.mesh, subset_.primitive);
    if (primitive == nullptr) return;
    keep_primitive(subset_.mesh, subset_.primitive);
    subset_.accessors.keep(primitive->indices);
    subset_.accessors.keep(primitive->attributes.find("POSITION"));
    if (!request_.shading && !request_.details) return;
    for (const char* name : {"NORMAL", "TANGENT", "TEXCOORD_0", "TEXCOORD_1", "COLOR_0"})
      subset_.accessors.keep(primitive->attributes.find(name));
  }

  void keep_pose() {
    const Posed& pose = request_.pose;
    const Primitive* primitive = document_.primitive(subset_.mesh, subset_.primitive);
    if (!document_.nodes.has(pose.node) || primitive == nullptr) return;
    subset_.node = pose.node;
    for (int target = 0; target < std::min<i64>(primitive->targets.count(), std::ssize(pose.weights)); ++target) {
      for (const Attribute& attribute : primitive->targets[target]) {
        if (pose.weights.data()[target] != 0 && subset_.accessors.contains(primitive->attributes.find(attribute.name)))
          subset_.accessors.keep(attribute.accessor);
      }
    }
    const int skin = document_.nodes[pose.node].skin;
    if (skin < 0) return;
    subset_.skins.keep(skin);
    subset_.accessors.keep(document_.skins[skin].inverse_bind_matrices);
    subset_.places.erase(document_.skins[skin].inverse_bind_matrices);
    for (const Attribute& attribute : primitive->attributes) {
      if (is_influence(attribute.name)) subset_.accessors.keep(attribute.accessor);
    }
  }

  void find_neighbours() {
    Kept views;
    for (const int index : subset_.involved) views.keep(document_.accessors[index].own_view());
    for (int index = 0; index < document_.accessors.count() && subset_.neighbours.size() < kMostNeighbours; ++index) {
      const Accessor& accessor = document_.accessors[index];
      if (!views.contains(accessor.own_view()) || subset_.accessors.contains(index) || subset_.places.contains(index))
        continue;
      const auto is_beside = [&](const Use& use) { return use.role == Role::attribute && is_selected(use); };
      // In an excerpt, they are the ones that nothing uses.
      const bool was_neighbour = accessor.uses.empty() && document_.json.extension(kExcerptExtension);
      if (was_neighbour || std::ranges::any_of(accessor.uses, is_beside)) subset_.neighbours.push_back(index);
    }
  }

  [[nodiscard]] bool is_kept(const Use& use) const {
    const auto kept = subset_.primitives.find(use.mesh);
    return kept != subset_.primitives.end() && kept->second.contains(use.primitive);
  }

  /// Any number of attributes can name one accessor.
  [[nodiscard]] i64 kept_uses() const {
    const auto is_written = [&](const Use& use) {
      return is_kept(use) || (use.node >= 0 && subset_.instancing.contains(use.node));
    };
    i64 count = 0;
    for (const int accessor : subset_.accessors)
      count += std::ranges::count_if(document_.accessors[accessor].uses, is_written);
    return count;
  }

  /// Keeps a use that `matches`, unless there is one already.
  template <typename Matches>
  void keep_use(const std::vector<Use>& uses, Matches matches) {
    if (std::ranges::any_of(uses, [&](const Use& use) { return matches(use) && is_kept(use); })) return;
    const auto use = std::ranges::find_if(uses, matches);
    if (use == uses.end()) return;
    if (use->primitive >= 0) keep_primitive(use->mesh, use->primitive);
    subset_.skins.keep(use->skin);
    subset_.instancing.keep(use->node);
    if (use->animation < 0) return;
    subset_.samplers[use->animation].keep(use->sampler);
    const Sampler& sampler = document_.animations[use->animation].samplers[use->sampler];
    for (const int accessor : {sampler.input, sampler.output}) involve(accessor);
  }

  /// An accessor keeps its meaning, and each override reaches it as it did.
  void keep_uses(int index) {
    const Accessor& accessor = document_.accessors[index];
    if (accessor.draco) keep_primitive(accessor.draco->mesh, accessor.draco->primitive);
    keep_use(accessor.uses, [](const Use& /*any*/) { return true; });
    for (const Override& entry : subset_.overrides)
      keep_use(accessor.uses, [&](const Use& use) { return bears_through(entry, use); });
  }

  void keep_view(int index) {
    if (index < 0) return;
    const BufferView& view = document_.buffer_views[index];
    subset_.views.keep(index);
    subset_.buffers.keep(view.buffer);
    if (view.meshopt) subset_.buffers.keep(view.meshopt->buffer);
  }

  void keep_storage(const Accessor& accessor) {
    keep_view(document_.stored_view(accessor));
    if (!accessor.sparse) return;
    keep_view(accessor.sparse->indices_view);
    keep_view(accessor.sparse->values_view);
  }

  const Document& document_;
  const CutRequest& request_;
  Subset subset_;
};

}  // namespace

Kept accessors_of_places(const Document& document) {
  Kept places;
  for (const Node& node : document.nodes) {
    for (const char* name : {"TRANSLATION", "ROTATION"}) places.keep(node.instances.find(name));
  }
  for (const Skin& skin : document.skins) places.keep(skin.inverse_bind_matrices);
  for (const Animation& animation : document.animations) {
    for (const Channel& channel : animation.channels) {
      if (channel.sampler < 0 || channel.path.starts_with("weight") || channel.path == "scale") continue;
      const Sampler& sampler = animation.samplers[channel.sampler];
      places.keep(sampler.output);
      // Times are scalars. Anything else is an output that was named in their place.
      if (sampler.input >= 0 && document.accessors[sampler.input].type != Type::scalar) places.keep(sampler.input);
    }
  }
  return places;
}

Overrides Subset::renumbered_overrides() const {
  Overrides all = overrides;
  for (Override& entry : all) {
    if (const auto kept = primitives.find(entry.mesh); kept != primitives.end())
      entry.primitive = kept->second[entry.primitive];
    entry.mesh = meshes[entry.mesh];
    entry.accessor = accessors[entry.accessor];
  }
  return all;
}

Result<Selected> selection_of(const Document& document, const CutRequest& request) {
  return SubsetChooser(document, request).selection();
}

Result<Subset> choose_subset(const Document& document, const CutRequest& request, const Kept& also) {
  return SubsetChooser(document, request).run(also);
}

}  // namespace lens
