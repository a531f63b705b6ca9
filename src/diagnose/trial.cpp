#include "diagnose/trial.h"

#include "container/sniff.h"
#include "diagnose/standing.h"

namespace lens::diagnosis {
namespace {

struct Cost {
  double total = 0;
  bool sound = true;
  bool crowded = false;   ///< it shares bytes with something
  bool decisive = false;  ///< a stream decodes or an image has its signature, or not
  int accessor = -1;
  Rule rule;
  Score score;
};
using Costs = std::vector<Cost>;

/// What came of locating an accessor.
struct Location {
  int accessor;
  Error error;
  Rule base;
};

/// The lowest index, if counting from it would bring them all into range; else 0.
i64 likely_base(RuleScorer& scorer, const Rule& rule) {
  const IndexRange range = scorer.index_range(scorer.column(rule));
  const bool fits = range.outside > 0 && range.lowest > 0 && range.highest - range.lowest < scorer.vertices();
  return fits ? range.lowest : 0;
}

/// It allows for a wrong count, doubles, a wrong index base and a wrong byte order, which are settled later.
/// Big-endian numbers look much like little-endian ones that start a few bytes away.
Cost cost_of(DiagnosisState& state, int accessor, Effort effort, bool alone) {
  RuleScorer scorer(state, accessor, alone);
  const AccessorState& current = state.accessors[accessor];
  Rule rule = current.rule;
  if (current.space >= 0 && !current.error &&
      claim_under(state, accessor, rule).end > view_bytes(state, accessor).end + 3) {
    const Interval view = view_bytes(state, accessor);
    const Layout layout{rule.format, view.begin + rule.byte_offset, rule.stride(), rule.count};
    rule.count = std::max<i64>(layout.rows_in(view).size(), 1);
  }
  const auto under = [&](bool big_endian, double more) {
    rule.big_endian = big_endian;
    const Score score = scorer.score(rule, effort);
    if (score[Test::doubles].cost > 0) return Cost{};
    return Cost{std::min(score.total() - score.shape() / 2 + more, limit::kWorstAccessor),
                score.broken() < limit::kDoubtedValues && score[Test::degenerate].cost < limit::kManyDegenerate &&
                    score.total() < cost::kImpossible,
                score.overlaps(),
                false,
                accessor,
                rule,
                score};
  };
  if (current.kind == Kind::indices && current.space >= 0) rule.index_base = likely_base(scorer, rule);
  const Cost little = under(false, rule.index_base != 0 ? prior::kKnownIndexBase : 0);
  rule.index_base = 0;
  if (little.total < limit::kStillInTheRace || rule.format.component_size() == 1) return little;
  const Cost big = under(true, prior::kByteOrderAgain);
  return big.sound && big.total < little.total ? big : little;
}

/// Of the accessors at both ends of a view, and of its stream or its image.
Costs costs_of(DiagnosisState& state, int view, Effort effort, bool alone) {
  const ViewState& stored = state.views[view];
  Costs costs;
  for (std::size_t i = 0; i < stored.members.size(); ++i) {
    if (i == 4 && stored.members.size() > 8) i = stored.members.size() - 4;
    const bool decodes = state.accessors[stored.members[i]].error == nullptr;
    if (stored.stream && i == 0) costs.push_back({decodes ? 0.0 : limit::kWorstAccessor, decodes, false, true});
    costs.push_back(cost_of(state, stored.members[i], effort, alone));
  }
  if (stored.image && stored.bytes.size() >= 16) {
    const auto head = state.sources.asset().whole({{}, stored.buffer, stored.bytes.begin, 16}, stored.storage);
    const std::string_view kind = head ? sniff(*head) : "";
    const bool known = is_image(kind);
    costs.push_back({known ? 0.0 : limit::kBrokenImage, known, false, true});
  }
  return costs;
}

Gain gain_of(const DiagnosisState& state, const Costs& before, const Costs& after) {
  double gain = 0;
  bool refutes = false;
  for (std::size_t i = 0; i < before.size(); ++i) {
    const double saved = before[i].total - after[i].total;
    const double most = after[i].crowded ? limit::kGainIfCrowded : prior::kOwnMistake + saved / limit::kGainPerTieBreak;
    if (after[i].sound) gain += after[i].decisive ? saved : std::min(saved, most);
    if (before[i].sound && !after[i].sound) gain += std::min(saved, -prior::kOwnMistake);
    const bool scored = before[i].accessor >= 0 && after[i].accessor >= 0;
    refutes = refutes || (scored ? standing_of(state, before[i].accessor, before[i].rule, before[i].score,
                                               after[i].rule, after[i].score) == Standing::refuted
                                 : saved > 0);
  }
  return {gain, refutes};
}

}  // namespace

std::vector<Gain> try_out(DiagnosisState& state, std::span<const int> views, std::span<const Storage> storages,
                          Effort effort, bool alone) {
  std::vector<Costs> before;
  std::vector<Storage> were;
  std::vector<Location> located;
  for (const int view : views) {
    before.push_back(costs_of(state, view, effort, alone));
    were.push_back(state.views[view].storage);
    for (const int member : state.views[view].members)
      located.push_back({member, state.accessors[member].error, state.accessors[member].base});
  }
  for (std::size_t i = 0; i < views.size(); ++i) state.store_as(views[i], storages[i]);
  std::vector<Gain> gains(views.size());
  for (std::size_t i = 0; i < views.size(); ++i)
    gains[i] = gain_of(state, before[i], costs_of(state, views[i], effort, alone));
  for (std::size_t i = 0; i < views.size(); ++i) state.store_as(views[i], were[i]);
  // Locating them again may have had to wait, for a stream or a file that was dropped.
  for (const auto& [accessor, error, base] : located) {
    AccessorState& current = state.accessors[accessor];
    current.error = error;
    current.rule = current.base = base;
  }
  return gains;
}

}  // namespace lens::diagnosis
