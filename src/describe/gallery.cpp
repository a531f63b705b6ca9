#include "describe/gallery.h"

#include <set>

#include "accessor/compare.h"
#include "scene/elements.h"
#include "scene/pose.h"

namespace lens {
namespace {

constexpr std::size_t kMostAccessors = 400;
constexpr i64 kMostRows = 4'000'000;

/// The selected primitive's accessors, POSITION first; then others in use, while the work allows.
std::vector<int> candidates(const Document& document, const Primitive* selected) {
  std::vector<int> chosen;
  i64 rows = 0;
  const auto add = [&](int accessor) {
    if (accessor < 0 || document.accessors[accessor].uses.empty() ||
        std::ranges::find(chosen, accessor) != chosen.end())
      return;
    const Accessor& entry = document.accessors[accessor];
    const i64 count = std::clamp<i64>(entry.count.value_or(0), 0, kMostRows);
    // Rows without a view cost a file nothing, so its size does not bound the search through them.
    if (entry.buffer_view == kAbsent && !entry.draco && rows + count >= kMostRows) return;
    chosen.push_back(accessor);
    rows += count;
  };
  if (selected != nullptr) {
    add(selected->attributes.find("POSITION"));
    add(selected->indices);
    for (std::size_t i = 0; i < std::min(selected->attributes.size(), kMostAccessors); ++i)
      add(selected->attributes[i].accessor);
  }
  for (int index = 0; index < document.accessors.count() && chosen.size() < kMostAccessors && rows < kMostRows; ++index)
    add(index);
  return chosen;
}

Symptom on_accessors(Sources& sources, const Mistake& mistake, const std::vector<int>& accessors) {
  Symptom symptom{mistake.id};
  const bool per_accessor = mistake.gallery == Gallery::by_accessor;
  std::set<std::string> covered;
  for (const int index : accessors) {
    const Accessor& accessor = sources.document().accessors[index];
    const Use& use = accessor.uses[0];
    if (!per_accessor && covered.contains(use.semantic)) continue;
    const auto declared = sources.place(index, {});
    if (!declared || (per_accessor && declared->source.kind == Source::Kind::zeros)) continue;
    const auto value = mistake.value(use_of(accessor, *declared));
    if (!value || value == declared->rule.keys()[mistake.key]) continue;
    const PartialRule as{{mistake.key, *value}};
    if (next_difference(sources, index, as, 0).value_or(-1) < 0) continue;
    covered.insert(use.semantic);
    symptom.overrides.push_back(per_accessor ? Override{.accessor = index, .as = as}
                                             : Override{.semantic = use.semantic, .as = as});
    if (symptom.accessor < 0) symptom.accessor = index;
  }
  return symptom;
}

Symptom on_primitives(Sources& sources, const Mistake& mistake, const std::vector<int>& accessors) {
  const Document& document = sources.document();
  const Overrides overrides{{.semantic = "POSITION", .as = {{mistake.key, mistake.value({Use{}}).value_or(0)}}}};
  List<char> moved(document.meshes.size());
  if (mistake.key == Key::transform) {
    Memo memo;
    const auto pose = pose_at({sources, memo, overrides}, -1, 0);
    for (int index = 0; pose && index < document.nodes.count(); ++index) {
      const Node& node = document.nodes[index];
      if (node.mesh >= 0 && node.skin < 0 && pose->world[index] != Affine{}) moved[node.mesh] = 1;
    }
  }
  for (const int index : accessors) {
    for (const Use& use : document.accessors[index].uses) {
      if (use.role != Role::attribute || use.semantic != "POSITION") continue;
      if (mistake.key == Key::transform && moved[use.mesh] == 0) continue;
      if (rule_for(document, overrides, use.mesh, use.primitive) != rule_for(document, {}, use.mesh, use.primitive))
        return {mistake.id, overrides, index};
    }
  }
  return {};
}

}  // namespace

Result<Symptoms> find_symptoms(Sources& sources, int mesh, int primitive) {
  const std::vector<int> accessors = candidates(sources.document(), sources.document().primitive(mesh, primitive));
  Symptoms symptoms{.complete = sources.document().accessors.size() <= kMostAccessors};
  for (const Mistake& mistake : all_mistakes()) {
    if (mistake.gallery == Gallery::no) continue;
    const auto find = info_of(mistake.key).scope() == KeyScope::accessor ? on_accessors : on_primitives;
    if (Symptom symptom = find(sources, mistake, accessors); !symptom.overrides.empty())
      symptoms.list.push_back(std::move(symptom));
  }
  if (sources.asset().store().waiting()) return pending();
  return symptoms;
}

}  // namespace lens
