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
i64 likely_base(Judge& judge, const Rule& rule) {
  const IndexRange range = judge.index_range(judge.column(rule));
  const bool fits = range.outside > 0 && range.lowest > 0 && range.highest - range.lowest < judge.vertices();
  return fits ? range.lowest : 0;
}

/// It allows for a wrong count, doubles, a wrong index base and a wrong byte order, which are settled later.
/// Big-endian numbers look much like little-endian ones that start a few bytes away.
Cost cost_of(Inquiry& inquiry, int accessor, Effort effort, bool alone) {
  Judge judge(inquiry, accessor, alone);
  const Subject& subject = inquiry.subjects[accessor];
  Rule rule = subject.rule;
  if (subject.space >= 0 && !subject.error &&
      claim_under(inquiry, accessor, rule).end > view_bytes(inquiry, accessor).end + 3) {
    const Interval view = view_bytes(inquiry, accessor);
    const Layout layout{rule.format, view.begin + rule.byte_offset, rule.stride(), rule.count};
    rule.count = std::max<i64>(layout.rows_in(view).size(), 1);
  }
  const auto under = [&](bool big_endian, double more) {
    rule.big_endian = big_endian;
    const Score score = judge.score(rule, effort);
    if (score[Test::doubles].cost > 0) return Cost{};
    return Cost{std::min(score.total() - score.shape() / 2 + more, 100.0),
                score.broken() < 7 && score[Test::degenerate].cost < 13 && score.total() < kImpossible,
                score[Test::overlap].cost >= 10,
                false,
                accessor,
                rule,
                score};
  };
  if (subject.kind == Kind::indices && subject.space >= 0) rule.index_base = likely_base(judge, rule);
  const Cost little = under(false, rule.index_base != 0 ? 4 : 0);
  rule.index_base = 0;
  if (little.total < 10 || rule.format.component_size() == 1) return little;
  const Cost big = under(true, 4);
  return big.sound && big.total < little.total ? big : little;
}

/// Of the accessors at both ends of a view, and of its stream or its image.
Costs costs_of(Inquiry& inquiry, int view, Effort effort, bool alone) {
  const Region& region = inquiry.regions[view];
  Costs costs;
  for (std::size_t i = 0; i < region.members.size(); ++i) {
    if (i == 4 && region.members.size() > 8) i = region.members.size() - 4;
    const bool decodes = inquiry.subjects[region.members[i]].error == nullptr;
    if (region.stream && i == 0) costs.push_back({decodes ? 0.0 : 100.0, decodes, false, true});
    costs.push_back(cost_of(inquiry, region.members[i], effort, alone));
  }
  if (region.image && region.bytes.size() >= 16) {
    const auto head = inquiry.sources.asset().whole(region.buffer, region.bytes.begin, 16, {}, region.storage);
    const std::string_view kind = head ? sniff(*head) : "";
    const bool known = kind == "png" || kind == "jpeg" || kind == "webp" || kind == "ktx2";
    costs.push_back({known ? 0.0 : 30.0, known, false, true});
  }
  return costs;
}

Gain gain_of(const Inquiry& inquiry, const Costs& before, const Costs& after) {
  double gain = 0;
  bool refutes = false;
  for (std::size_t i = 0; i < before.size(); ++i) {
    const double saved = before[i].total - after[i].total;
    const double most = after[i].crowded ? 2 : kOwnMistake + saved / 200;
    if (after[i].sound) gain += after[i].decisive ? saved : std::min(saved, most);
    if (before[i].sound && !after[i].sound) gain += std::min(saved, -kOwnMistake);
    const bool scored = before[i].accessor >= 0 && after[i].accessor >= 0;
    refutes = refutes || (scored ? standing_of(inquiry, before[i].accessor, before[i].rule, before[i].score,
                                               after[i].rule, after[i].score) == Standing::refuted
                                 : saved > 0);
  }
  return {gain, refutes};
}

}  // namespace

std::vector<Gain> try_out(Inquiry& inquiry, std::span<const int> views, std::span<const Storage> storages,
                          Effort effort, bool alone) {
  std::vector<Costs> before;
  std::vector<Storage> were;
  std::vector<Location> located;
  for (const int view : views) {
    before.push_back(costs_of(inquiry, view, effort, alone));
    were.push_back(inquiry.regions[view].storage);
    for (const int member : inquiry.regions[view].members)
      located.push_back({member, inquiry.subjects[member].error, inquiry.subjects[member].base});
  }
  for (std::size_t i = 0; i < views.size(); ++i) inquiry.store_as(views[i], storages[i]);
  std::vector<Gain> gains(views.size());
  for (std::size_t i = 0; i < views.size(); ++i)
    gains[i] = gain_of(inquiry, before[i], costs_of(inquiry, views[i], effort, alone));
  for (std::size_t i = 0; i < views.size(); ++i) inquiry.store_as(views[i], were[i]);
  // Locating them again may have had to wait, for a stream or a file that was dropped.
  for (const auto& [accessor, error, base] : located) {
    Subject& subject = inquiry.subjects[accessor];
    subject.error = error;
    subject.rule = subject.base = base;
  }
  return gains;
}

}  // namespace lens::diagnosis
