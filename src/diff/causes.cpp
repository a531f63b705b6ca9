#include "diff/causes.h"

#include <set>

#include "gallery/candidates.h"
#include "gltf/asset.h"

namespace lens::diff {
namespace {

/// In SceneReader's units: a few seconds. Trying each mistake by itself may take twice that.
constexpr i64 kMostWork = 2 * kGiB;
constexpr std::size_t kMostAnswers = 6, kMostVerified = 24;
/// The test card has fewer cells than this.
constexpr std::size_t kMostTogether = 40;

using Chosen = std::vector<const Candidate*>;

const std::string& semantic_in(const Document& document, const Override& override) {
  return override.accessor >= 0 ? document.accessors[override.accessor].uses[0].semantic : override.semantic;
}

/// A loader may read its indices by other code than its attributes, or get just one attribute wrong.
std::vector<Candidate> with_narrower_forms(const Document& document, std::vector<Candidate> all) {
  std::vector<Candidate> narrower;
  for (const Candidate& candidate : all) {
    const auto add = [&](auto is_kept) {
      Candidate form = candidate;
      form.is_rare = true;
      std::erase_if(form.overrides,
                    [&](const Override& override) { return !is_kept(semantic_in(document, override)); });
      if (!form.overrides.empty() && form.overrides.size() < candidate.overrides.size())
        narrower.push_back(std::move(form));
    };
    if (candidate.accessor < 0) continue;
    add([](const std::string& name) { return name != "indices"; });
    add([](const std::string& name) { return name == "POSITION" || name == "NORMAL" || name == "TEXCOORD_0"; });
    for (const char* only : {"POSITION", "indices", "NORMAL", "TEXCOORD_0", "COLOR_0", "JOINTS_0", "WEIGHTS_0"})
      add([&](const std::string& name) { return name == only; });
  }
  all.insert(all.end(), narrower.begin(), narrower.end());
  return all;
}

/// Vertices by themselves can show nothing of such a mistake. It would only excuse those that are missing.
bool changes_elements(const Document& document, const Candidate& candidate) {
  return std::ranges::any_of(candidate.overrides, [&](const Override& override) {
    const auto is_set = [&](Key key) { return override.as[key].has_value(); };
    return semantic_in(document, override) == "indices" ||
           std::ranges::any_of(std::array{Key::mode, Key::indexed, Key::index_buffer, Key::winding}, is_set);
  });
}

bool has_mistake(const Chosen& chosen, std::string_view id) {
  return std::ranges::any_of(chosen, [&](const Candidate* other) { return other->mistake == id; });
}

/// The search in one space.
class Search {
 public:
  Search(Comparer& comparer, const Drawing& space, const std::vector<Candidate>& candidates, Causes& causes,
         i64 deadline)
      : comparer_(comparer),
        space_(space),
        candidates_(candidates),
        causes_(causes),
        deadline_(deadline),
        base_(comparer.glance(space)) {}

  void try_singles() {
    for (const Candidate& candidate : candidates_) {
      if (causes_.found.size() >= kMostVerified || is_spent(kMostWork)) return;
      accept({&candidate});
    }
  }

  /// Also learns which mistakes change anything here.
  void try_singles_on_one_primitive() {
    for (const Candidate& candidate : candidates_) {
      if (is_spent()) return;
      const Glance seen = comparer_.glance(drawing_of({&candidate}));
      if (!seen.fingerprint || seen.fingerprint == base_.fingerprint) continue;
      if (std::ranges::contains(effective_, seen.fingerprint, &Effect::fingerprint)) {
        twins_.emplace_back(&candidate, seen.fingerprint);
        continue;
      }
      effective_.emplace_back(&candidate, seen.fingerprint);
      if (may_be_part(seen, base_) && !is_found(candidate.mistake)) accept({&candidate}, seen);
    }
  }

  /// Mistakes that spoil different things, or different parts, each bring the drawing nearer by themselves.
  void try_one_after_another() {
    Chosen chosen;
    for (Glance last = base_; chosen.size() < kMostTogether;) {
      const Candidate* best = nullptr;
      Glance nearest = last;
      for (const Effect& effect : effective_) {
        if (is_spent()) return;
        if (has_mistake(chosen, effect.candidate->mistake)) continue;
        const Glance seen = comparer_.glance(drawing_of(plus(chosen, effect.candidate)));
        if (seen.fingerprint && seen.score > nearest.score + 1e-9)
          std::tie(best, nearest) = std::pair(effect.candidate, seen);
      }
      if (best == nullptr) return;
      chosen.push_back(best);
      if ((nearest.failing == 0 || may_be_part(nearest, last)) && outcome_of(chosen, nearest)) {
        accept_fewest(chosen);
        return;
      }
      last = nearest;
    }
  }

  /// Two that both move the same vertices bring nothing nearer until they are together.
  void try_pairs() {
    Chosen common;
    for (const Effect& effect : effective_) {
      if (!effect.candidate->is_rare) common.push_back(effect.candidate);
    }
    // Two changes of axes are one change of axes, of which there would be nothing true to say.
    const auto family = [](std::string_view id) { return id.starts_with("axes-") ? "axes" : id; };
    for (std::size_t second = 1; second < common.size(); ++second) {
      for (std::size_t first = 0; first < second; ++first) {
        if (causes_.found.size() >= kMostAnswers || is_spent()) return;
        if (family(common[first]->mistake) != family(common[second]->mistake)) accept({common[first], common[second]});
      }
    }
  }

 private:
  struct Effect {
    const Candidate* candidate;
    std::optional<std::size_t> fingerprint;
  };
  /// With only its `part` and `in_order`; nothing if the drawing is not the source.
  using Verified = std::optional<Reproduction>;

  static Chosen plus(Chosen chosen, const Candidate* more) {
    chosen.push_back(more);
    return chosen;
  }

  [[nodiscard]] bool may_be_part(const Glance& seen, const Glance& before) const {
    return comparer_.source_mesh().may_be_part && seen.fitting > before.fitting;
  }

  bool is_spent(i64 extra = 0) {
    const bool is_over = comparer_.work() > deadline_ + extra;
    causes_.is_cut_short = causes_.is_cut_short || is_over;
    return is_over || comparer_.scene().sources().asset().store().waiting();
  }

  [[nodiscard]] bool is_found(std::string_view id) const {
    return std::ranges::any_of(causes_.found,
                               [&](const Reproduction& found) { return std::ranges::contains(found.mistakes, id); });
  }

  [[nodiscard]] Drawing drawing_of(const Chosen& chosen) const {
    Drawing drawing = space_;
    for (const Candidate* candidate : chosen)
      drawing.overrides.insert(drawing.overrides.end(), candidate->overrides.begin(), candidate->overrides.end());
    return drawing;
  }

  /// Without `seen`, it must be the whole scene.
  Verified outcome_of(const Chosen& chosen, const std::optional<Glance>& seen = {}) {
    const auto fingerprint =
        seen ? seen->fingerprint : comparer_.glance(drawing_of(chosen), base_.smallest_failing).fingerprint;
    if (!fingerprint || fingerprint == base_.fingerprint) return {};
    const auto [entry, is_new] = verified_.try_emplace(*fingerprint);
    if (is_new) {
      const auto outcome = comparer_.compare(drawing_of(chosen));
      if (outcome && outcome->match.is_same() && outcome->match.file.elements + outcome->match.file.not_finite > 0)
        entry->second = {.part = outcome->only ? outcome->file.parts[0].name : "", .in_order = outcome->match.in_order};
    }
    const Verified& found = entry->second;
    return found && (seen || found->part.empty()) ? found : std::nullopt;
  }

  void accept(const Chosen& chosen, const std::optional<Glance>& seen = {}) {
    Verified verified = outcome_of(chosen, seen);
    if (!verified) return;
    Reproduction& found = causes_.found.emplace_back(std::move(*verified));
    found.overrides = drawing_of(chosen).overrides;
    found.in_world = space_.overrides.empty();
    for (const Candidate* candidate : chosen) {
      found.mistakes.emplace_back(candidate->mistake);
      if (found.accessor < 0) found.accessor = candidate->accessor;
    }
  }

  /// Leaves out those that later ones have made needless, and adds the answers that differ only in a mistake's name.
  void accept_fewest(Chosen chosen) {
    const auto glance_at = [&](const Chosen& some) { return comparer_.glance(drawing_of(some)); };
    const double score = glance_at(chosen).score;
    for (std::size_t i = chosen.size(); i-- > 0 && chosen.size() > 1;) {
      Chosen fewer = chosen;
      fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
      if (const Glance seen = glance_at(fewer); seen.score >= score && outcome_of(fewer, seen)) chosen = fewer;
    }
    std::ranges::sort(chosen);
    accept(chosen, glance_at(chosen));
    for (const auto& [twin, fingerprint] : twins_) {
      Chosen other = chosen;
      const auto same =
          std::ranges::find(other, std::ranges::find(effective_, fingerprint, &Effect::fingerprint)->candidate);
      if (same == other.end() || is_found(twin->mistake) || causes_.found.size() >= kMostAnswers) continue;
      *same = twin;
      accept(other, glance_at(other));
    }
  }

  Comparer& comparer_;
  const Drawing& space_;
  const std::vector<Candidate>& candidates_;
  Causes& causes_;
  i64 deadline_;
  Glance base_;
  /// One candidate for each different drawing, and the others that give one of those.
  std::vector<Effect> effective_, twins_;
  std::map<std::size_t, Verified> verified_;
};

}  // namespace

Result<Causes> find_causes(Comparer& comparer, const std::vector<Drawing>& spaces, bool only_singles) {
  Sources& sources = comparer.scene().sources();
  std::vector<Candidate> candidates =
      with_narrower_forms(sources.document(), candidates_for(sources, nullptr, Rarity::any));
  if (comparer.source_mesh().as_points)
    std::erase_if(candidates, [&](const Candidate& one) { return changes_elements(sources.document(), one); });
  Causes causes;
  std::vector<Search> searches;
  searches.reserve(spaces.size());
  for (const Drawing& space : spaces)
    searches.emplace_back(comparer, space, candidates, causes, comparer.work() + kMostWork);
  const auto run = [&](void (Search::*stage)()) {
    for (Search& search : searches) {
      if (causes.found.empty()) (search.*stage)();
    }
  };
  run(&Search::try_singles);
  if (!only_singles) {
    run(&Search::try_singles_on_one_primitive);
    run(&Search::try_one_after_another);
    // Mesh space is a mistake of the table too, so a pair there would make three.
    if (causes.found.empty()) searches[0].try_pairs();
  }
  if (sources.asset().store().waiting()) return pending();
  // Several mistakes turn a symmetric model into the same shape, but a dump mostly keeps the order of the true one.
  std::ranges::stable_sort(causes.found, std::greater(), &Reproduction::in_order);
  std::set<std::vector<std::string>> named;
  std::erase_if(causes.found, [&](const Reproduction& found) { return !named.insert(found.mistakes).second; });
  causes.found.resize(std::min(causes.found.size(), kMostAnswers));
  return causes;
}

}  // namespace lens::diff
