#include "gallery/candidates.h"

#include <ranges>
#include <set>

#include "accessor/compare.h"

namespace lens {
namespace {

constexpr i64 kMostRows = 4'000'000;

/// The selected primitive's accessors, POSITION first; then others in use, while the work allows.
std::vector<int> accessors_to_try(const Document& document, const Primitive* selected) {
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
    for (std::size_t i = 0; i < std::min(selected->attributes.size(), kMostTriedAccessors); ++i)
      add(selected->attributes[i].accessor);
  }
  std::map<std::string_view, std::size_t> by_semantic;
  for (int index = 0; index < document.accessors.count() && chosen.size() < kMostTriedAccessors && rows < kMostRows;
       ++index) {
    // Some writers put all the indices first, which would leave no room for any attribute.
    const std::vector<Use>& uses = document.accessors[index].uses;
    const bool is_crowded = document.accessors.size() > kMostTriedAccessors;
    if (!uses.empty() && (!is_crowded || ++by_semantic[uses[0].semantic] <= kMostTriedAccessors / 8)) add(index);
  }
  return chosen;
}

Candidate on_accessors(Sources& sources, const Mistake& mistake, const std::vector<int>& accessors) {
  Candidate found{.mistake = mistake.id, .is_rare = mistake.gallery == Gallery::no};
  const bool per_accessor = mistake.gallery != Gallery::by_semantic;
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
    found.overrides.push_back(per_accessor ? Override{.accessor = index, .as = as}
                                           : Override{.semantic = use.semantic, .as = as});
    if (found.accessor < 0) found.accessor = index;
  }
  return found;
}

using Semantics = std::set<std::string_view>;

/// Whether the file has what a stage of the chain works on.
bool has_stage(const Document& document, const Semantics& semantics, ChainStage stage) {
  if (stage == ChainStage::skin) return !document.skins.empty();
  if (stage == ChainStage::animation) return !document.animations.empty();
  const auto next = semantics.lower_bound("targets.");
  return stage != ChainStage::morph || (next != semantics.end() && next->starts_with("targets."));
}

/// False if the file has nothing for it to change.
bool add_change(Overrides& overrides, const Change& change, const Semantics& semantics) {
  const PartialRule as{{change.key, change.value}};
  if (change.on.empty()) {
    if (overrides.empty() || !overrides.back().is_for_all()) overrides.emplace_back();
    overrides.back().as.merge(as);
    return true;
  }
  const std::size_t before = overrides.size();
  for (const auto word : std::views::split(change.on, ' ')) {
    if (const std::string_view semantic(word); semantics.contains(semantic))
      overrides.push_back({.semantic = std::string(semantic), .as = as});
  }
  return overrides.size() > before;
}

bool is_same(const Override& a, const Override& b) {
  return a.semantic == b.semantic && a.as.fingerprint() == b.as.fingerprint();
}

}  // namespace

std::vector<Candidate> fixed_candidates(const Document& document) {
  Semantics semantics;
  for (const Accessor& accessor : document.accessors) {
    for (const Use& use : accessor.uses) semantics.insert(use.semantic);
  }
  std::vector<Candidate> all;
  std::map<std::string_view, int> forms;
  for (const Mistake& mistake : all_mistakes()) {
    for (const Change& form : mistake.forms) {
      Candidate found{mistake.id, forms[mistake.id]++};
      if (!has_stage(document, semantics, info_of(form.key).stage) || !add_change(found.overrides, form, semantics))
        continue;
      for (const Change& change : mistake.also) add_change(found.overrides, change, semantics);
      const auto repeats = [&](const Candidate& other) {
        return std::ranges::equal(other.overrides, found.overrides, is_same);
      };
      if (std::ranges::none_of(all, repeats)) all.push_back(std::move(found));
    }
  }
  return all;
}

std::vector<Candidate> candidates_for(Sources& sources, const Primitive* selected, Rarity rarity) {
  const std::vector<int> accessors = accessors_to_try(sources.document(), selected);
  const std::vector<Candidate> fixed = fixed_candidates(sources.document());
  std::vector<Candidate> all;
  for (auto next = fixed.begin(); const Mistake& mistake : all_mistakes()) {
    for (; next != fixed.end() && std::string_view(next->mistake) == mistake.id; ++next) all.push_back(*next);
    if (mistake.value == nullptr || (mistake.gallery == Gallery::no && rarity == Rarity::gallery)) continue;
    if (Candidate found = on_accessors(sources, mistake, accessors); found.accessor >= 0)
      all.push_back(std::move(found));
  }
  return all;
}

}  // namespace lens
