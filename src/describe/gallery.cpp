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

/// Reading is dear, so first: could these two give other values at all?
bool may_differ(const Placement& a, const Placement& b, bool is_sparse) {
  const Rule& x = a.rule;
  const Rule& y = b.rule;
  return a.source.kind != b.source.kind || a.layout().start != b.layout().start || x.stride() != y.stride() ||
         x.count != y.count || x.format.component_type != y.format.component_type || x.format.type != y.format.type ||
         x.format.normalizes() != y.format.normalizes() || x.format.size() != y.format.size() ||
         x.big_endian != y.big_endian || x.index_bits != y.index_bits || (is_sparse && x.sparse != y.sparse);
}

Symptom on_accessors(Sources& sources, const Mistake& mistake, const std::vector<int>& accessors) {
  Symptom symptom{mistake.id};
  std::set<std::string> covered;
  for (const int index : accessors) {
    const Accessor& accessor = sources.document().accessors[index];
    const Use& use = accessor.uses[0];
    if (!mistake.per_accessor && covered.contains(use.semantic)) continue;
    const auto declared = sources.place(index, {});
    if (!declared || (mistake.per_accessor && declared->source.kind == Source::Kind::zeros)) continue;
    const PartialRule as = mistake.accessor({use, declared->rule, declared->source.view.size()});
    const auto wrong = sources.place(index, as);
    if (!wrong || !may_differ(*declared, *wrong, accessor.sparse.has_value())) continue;
    if (next_difference(sources, index, as, 0).value_or(-1) < 0) continue;
    covered.insert(use.semantic);
    symptom.overrides.push_back(mistake.per_accessor ? Override{.accessor = index, .as = as}
                                                     : Override{.semantic = use.semantic, .as = as});
    if (symptom.accessor < 0) symptom.accessor = index;
  }
  return symptom;
}

Symptom on_primitives(Sources& sources, const Mistake& mistake, std::pair<Key, i64> change,
                      const std::vector<int>& accessors) {
  const Document& document = sources.document();
  const Overrides overrides{{.semantic = "POSITION", .as = {change}}};
  List<char> moved(document.meshes.size());
  if (change.first == Key::transform) {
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
      if (change.first == Key::transform && moved[use.mesh] == 0) continue;
      if (rule_for(document, overrides, use.mesh, use.primitive) != rule_for(document, {}, use.mesh, use.primitive))
        return {mistake.id, overrides, index};
    }
  }
  return {};
}

}  // namespace

Result<std::vector<Symptom>> find_symptoms(Sources& sources, int mesh, int primitive) {
  const std::vector<int> accessors = candidates(sources.document(), sources.document().primitive(mesh, primitive));
  std::vector<Symptom> symptoms;
  for (const Mistake& mistake : catalogue()) {
    Symptom symptom = mistake.primitive ? on_primitives(sources, mistake, *mistake.primitive, accessors)
                                        : on_accessors(sources, mistake, accessors);
    if (!symptom.overrides.empty()) symptoms.push_back(std::move(symptom));
  }
  if (sources.asset().store().waiting()) return pending();
  return symptoms;
}

}  // namespace lens
