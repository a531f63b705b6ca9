#include "diagnose/search.h"

#include <cmath>

#include "diagnose/candidates.h"
#include "diagnose/standing.h"

namespace lens::diagnosis {
namespace {

constexpr std::size_t kMostTies = 4;
constexpr std::size_t kFinalists = 8;
/// With so many rows a thorough look is dear, and a quick one is seldom far out.
constexpr i64 kLong = 100'000;

/// What a right rule would not leave unexplained. Bounds count for less, since they can be stale.
double doubt_in(const Score& score) {
  return score.placement() + score.broken() + score[Test::degenerate].cost +
         (score[Test::bounds].cost + score[Test::unused].cost) / 2;
}

/// Each of these rules out a candidate, however much cheaper than the declared rule it is.
class Vetoes {
 public:
  Vetoes(const Candidate& candidate, const Candidate& declared)
      : candidate_(candidate), declared_(declared), score_(candidate.score) {}

  [[nodiscard]] bool any() const {
    return is_illegal() || leaves_too_much_doubt() || takes_rows_of_another() || needs_mistakes_to_cancel() ||
           misses_bounds_without_cause() || is_unsupported_narrow_type();
  }

 private:
  [[nodiscard]] bool was_in_place() const { return declared_.score.placement() < limit::kInPlace; }
  [[nodiscard]] bool misses_bounds() const { return score_[Test::bounds].cost > 0; }
  [[nodiscard]] bool is_retyped() const {
    return candidate_.rule.format.component_type != declared_.rule.format.component_type;
  }
  [[nodiscard]] bool is_moved() const {
    return candidate_.rule.byte_offset != declared_.rule.byte_offset ||
           candidate_.rule.stride() != declared_.rule.stride();
  }

  [[nodiscard]] bool is_illegal() const { return score_[Test::outside].cost > 0 || score_.misdeclared; }

  [[nodiscard]] bool leaves_too_much_doubt() const {
    return doubt_in(score_) >= limit::kMostDoubt || doubt_in(score_) + candidate_.prior >= limit::kMostDoubtWithPrior;
  }

  /// Rows that another accessor reads are no rows that this one forgot.
  [[nodiscard]] bool takes_rows_of_another() const {
    return candidate_.rule.count > declared_.rule.count &&
           score_[Test::overlap].cost > declared_.score[Test::overlap].cost;
  }

  /// Two mistakes hardly cancel out so that the declared rows fill their place.
  [[nodiscard]] bool needs_mistakes_to_cancel() const {
    return was_in_place() && is_moved() && candidate_.prior > 2 * prior::kMistake;
  }

  /// Bounds can be stale, but then all else must be in order.
  [[nodiscard]] bool misses_bounds_without_cause() const {
    return misses_bounds() && (score_.misfit() >= limit::kMisfit || (was_in_place() && (is_moved() || is_retyped())));
  }

  /// Any bytes make integers and halves, so something else must speak for them.
  [[nodiscard]] bool is_unsupported_narrow_type() const {
    using enum Test;
    const ComponentType type = candidate_.rule.format.component_type;
    if (!is_retyped() || type == ComponentType::f32 || type == ComponentType::f64) return false;
    const bool has_shape = score_[edges].of >= limit::kLeastElements;
    const bool leaves_out = score_[gap].cost >= limit::kSomeUnread ||
                            score_[unused].cost >= cost::kUnusedVertices.first ||
                            score_[faces].cost >= limit::kNormalsAstray;
    if (has_shape && score_[edges].amount > limit::kNoise && (misses_bounds() || leaves_out)) return true;
    const bool tested = score_[unit].of + score_[sum].of + score_[outside].of + score_[bounds].of > 0;
    const bool smooth = has_shape && score_[edges].amount < limit::kSmoothSurface;
    return was_in_place() && !tested && !smooth && declared_.score[degenerate].cost < cost::kEmptyHalf;
  }

  const Candidate& candidate_;
  const Candidate& declared_;
  const Score& score_;
};

class Search {
 public:
  Search(DiagnosisState& state, int accessor, RuleScorer& scorer)
      : state_(state), accessor_(accessor), current_(state.accessors[accessor]), scorer_(scorer) {}

  /// The finalists, best first. The declared rule is among them.
  std::vector<Candidate> run(const Candidate& declared) {
    best_ = declared;
    const bool only_shape = declared.cost() - declared.score.shape() < limit::kFlawless && current_.supplied.empty();
    add_bases({current_.base, 0, scorer_.layout(current_.base)});
    for (int mistakes = 1; mistakes <= (only_shape ? 1 : 3); ++mistakes) {
      const double left = best_.score.total();
      if (mistakes > 1 && best_.cost() < limit::kWorthAMistake * mistakes) break;
      if (mistakes > 2 && left - best_.score.shape() < limit::kWorthAThird) break;
      for (const Candidate& candidate : propose(state_, accessor_, scorer_, mistakes, bound())) {
        if (candidate.cost() >= bound()) break;
        // Rows that fill their place and pass every test can be wrong only in their byte order.
        if (only_shape && candidate.rule.big_endian == declared.rule.big_endian) continue;
        look_at(candidate);
        add_bases(candidate);
      }
    }
    return final_round(declared);
  }

 private:
  [[nodiscard]] double bound() const { return std::min(best_.cost() + prior::kMistake, limit::kDearestCandidate); }

  void look_at(Candidate candidate) {
    scorer_.values(candidate.rule, Effort::quick, candidate.score);
    if (candidate.cost() >= cost::kImpossible || candidate.cost() > best_.cost() + limit::kStillInTheRace) return;
    seen_.emplace(candidate.cost(), candidate);
    if (candidate.cost() < best_.cost()) best_ = candidate;
  }

  /// A view may hold more than its accessor reads, so a count is changed only for a better reason than that.
  bool is_recounted_without_grounds(const Candidate& candidate) {
    const Rule& declared = current_.base;
    Rule kept = candidate.rule;
    kept.count = declared.count;
    if (kept == candidate.rule) return false;
    const bool same_bytes =
        times(candidate.rule.count, candidate.rule.stride()) == times(declared.count, declared.stride());
    return !same_bytes && !has_grounds_for_count(scorer_.score(kept, Effort::thorough), candidate.score);
  }

  /// Indices that lie within as many values as there are vertices may only count from the wrong one.
  void add_bases(const Candidate& candidate) {
    const i64 vertices = scorer_.vertices();
    if (current_.kind != Kind::indices || current_.space < 0 || vertices == 0 ||
        candidate.cost() + prior::kLeast >= bound())
      return;
    const Column column = scorer_.column(candidate.rule);
    double low = INFINITY;
    double high = 0;
    each_sampled(column.rows(), 256, [&](i64 row) {
      if (!column.has(row)) return;
      low = std::min(low, column.raw(row));
      high = std::max(high, column.raw(row));
    });
    if (!(low >= 1 && high - low < static_cast<double>(vertices) && high < 4e9)) return;
    // Indices that are all in range are doubted only if they would use about every vertex.
    const auto limit = static_cast<double>(vertices);
    if (high < limit && high - low < limit / 2) return;
    const IndexRange range = scorer_.index_range(column);
    const i64 least = std::max<i64>(range.highest - vertices + 1, 1);
    std::map<i64, Supposed> bases;
    for (i64 base = least; base <= range.lowest && range.lowest - least < 24; ++base)
      bases[base].cost = prior::kAnyIndexBase;
    bases[least].cost = prior::kLeastBaseInRange;
    bases[range.lowest].cost = prior::kLowestIndexAsBase;
    // Where these vertices start in a buffer that they share.
    if (const int positions = current_.siblings.positions; positions >= 0) {
      const Rule& rule = state_.accessors[positions].rule;
      bases[rule.byte_offset / rule.stride()].cost = prior::kKnownIndexBase;
    }
    bases[current_.first_vertex].cost = prior::kKnownIndexBase;
    for (const Supposed& base : state_.mistakes_on(accessor_, current_.base, Key::index_base)) bases[base.value] = base;
    const double supposed = candidate.prior + (range.highest < vertices ? prior::kBaseNotNeeded : 0);
    for (const auto& [base, known] : bases) {
      Candidate shifted = candidate;
      shifted.rule.index_base = base;
      shifted.prior = supposed + known.cost;
      shifted.mistakes.add(known.mistakes);
      if (base >= least && base <= range.lowest && base <= i64{1} << 32) look_at(shifted);
    }
  }

  std::vector<Candidate> final_round(const Candidate& declared) {
    std::vector<Candidate> finalists{declared};
    std::vector<Column> columns{scorer_.column(declared.rule)};
    double best = declared.cost();
    std::size_t tried = 0;
    for (auto& [cost, candidate] : seen_) {
      if (finalists.size() > kFinalists || ++tried > 3 * kFinalists ||
          cost > best + (candidate.rule.count > kLong ? limit::kStillInTheRaceIfLong : limit::kStillInTheRace))
        break;
      const Column column = scorer_.column(candidate.rule);
      candidate.score = scorer_.score(candidate.rule, Effort::thorough);
      if (Vetoes(candidate, declared).any() || is_recounted_without_grounds(candidate)) continue;
      best = std::min(best, candidate.cost());
      // Of two rules that read alike, the likelier speaks for both. The declared one always stays.
      const auto twin = std::find_if(columns.begin() + 1, columns.end(),
                                     [&](const Column& other) { return read_alike(column, other); });
      if (twin == columns.end()) {
        finalists.push_back(candidate);
        columns.push_back(column);
      } else if (Candidate& other = finalists.data()[twin - columns.begin()]; candidate.cost() < other.cost()) {
        other = candidate;
      }
    }
    compare_edges(finalists);
    temper_shape(finalists);
    if (finalists[0].score[Test::fit].cost == 0 && current_.supplied.empty())
      finalists[0].prior -=
          declared.score.misfit() < limit::kMisfit ? limit::kBenefitOfDoubt : limit::kBenefitOfDoubt / 2;
    std::ranges::stable_sort(finalists, {}, &Candidate::cost);
    return finalists;
  }

  /// On a fine surface every ratio is small, and what tells is that one is twice another.
  void compare_edges(std::vector<Candidate>& finalists) const {
    constexpr double kAboveZero = 0.002;
    const auto ratio = [](const Candidate& candidate) { return candidate.score[Test::edges].amount + kAboveZero; };
    const double weight = current_.kind == Kind::position || current_.kind == Kind::indices ? cost::kRougherSurface
                                                                                            : cost::kRougherAttribute;
    double least = INFINITY;
    for (const Candidate& candidate : finalists) {
      if (candidate.score[Test::edges].of > 0 && candidate.score.broken() < limit::kDoubtedValues)
        least = std::min(least, ratio(candidate));
    }
    for (Candidate& candidate : finalists) {
      if (ratio(candidate) > least)
        candidate.rougher =
            scorer_.strength() * weight *
            std::clamp(std::log2(ratio(candidate) / least) - cost::kDoublingsIgnored, 0.0, cost::kMostDoublings);
    }
  }

  /// A coarse mesh is rough under its own rule, so being smoother counts for less against a rule that is
  /// better in all else. A byte order or a base has nothing else to show.
  static void temper_shape(std::vector<Candidate>& finalists) {
    const auto shape = [](const Candidate& candidate) { return candidate.score.shape() + candidate.rougher; };
    const std::vector<Candidate> before = finalists;
    for (Candidate& candidate : finalists) {
      double undue = 0;
      for (const Candidate& other : before) {
        Rule twin = other.rule;
        twin.big_endian = candidate.rule.big_endian;
        twin.index_base = candidate.rule.index_base;
        if (twin != candidate.rule &&
            other.cost() - shape(other) + limit::kBenefitOfDoubt <= candidate.cost() - shape(candidate))
          undue = std::max(undue, cost::kSmoothnessReturned * (shape(other) - shape(candidate)));
      }
      candidate.rougher += undue;
    }
  }

  DiagnosisState& state_;
  int accessor_;
  const AccessorState& current_;
  RuleScorer& scorer_;
  Candidate best_;
  std::multimap<double, Candidate> seen_;
};

/// Whether an accessor nearby has been found to have the mistake that this rule undoes.
bool shares_a_mistake(const DiagnosisState& state, const AccessorState& current, const RuleScorer& scorer,
                      const Rule& rule) {
  const i64 shift = rule.byte_offset - current.base.byte_offset;
  const auto has_it = [&](int accessor) {
    if (accessor < 0) return false;
    const AccessorState& other = state.accessors[accessor];
    const bool restrided = rule.stride() != current.base.stride() && other.rule.stride() != other.base.stride();
    return (shift != 0 && other.rule.byte_offset - other.base.byte_offset == shift) ||
           (restrided && other.view == current.view && other.rule.stride() == rule.stride()) ||
           (rule.big_endian && !current.base.big_endian && other.rule.big_endian);
  };
  return std::ranges::any_of(scorer.neighbours(), has_it, &Claim::accessor) ||
         std::ranges::any_of(current.peers, has_it, &Peer::accessor);
}

/// Leaves only the declared rule among the finalists, unless the best refutes it. Returns the best if it did not.
std::optional<Alternative> let_stand(const DiagnosisState& state, int accessor, const RuleScorer& scorer,
                                     std::vector<Candidate>& finalists) {
  const AccessorState& current = state.accessors[accessor];
  const Candidate best = finalists[0];
  if (best.rule == current.base || !current.supplied.empty() || shares_a_mistake(state, current, scorer, best.rule))
    return {};
  const Candidate declared = *std::ranges::find(finalists, current.base, &Candidate::rule);
  const Standing standing = standing_of(state, accessor, declared.rule, declared.score, best.rule, best.score);
  if (standing == Standing::refuted) return {};
  finalists = {declared};
  return Alternative{best.rule, standing, best.mistakes};
}

AccessorState with_score(AccessorState current, RuleScorer& scorer, const Score& score) {
  const bool there = score.has_rows();
  const bool placed = score[Test::fit].cost < cost::kShortView && !score.overlaps();
  const double degenerate = current.kind == Kind::indices ? score[Test::degenerate].cost : 0;
  IndexRange range;
  if (current.kind == Kind::indices && there) range = scorer.index_range(scorer.column(current.rule));
  current.trusted = there && score.broken() < limit::kBrokenValues && degenerate < limit::kMostlyDegenerate;
  current.counted = there && placed;
  current.overlaps = score.overlaps();
  current.doubted = !current.counted || score.values() - score.shape() >= limit::kDoubtedValues;
  current.flawed = !there || score[Test::outside].cost + score[Test::bounds].cost > 0 || !current.trusted;
  current.fits = current.space >= 0 && there ? scorer.room_for(current.rule, true) : 0;
  // Only indices that could use all the vertices in their range say how many there are.
  const i64 span = range.highest - range.lowest + 1;
  current.span =
      placed && degenerate < limit::kSomeDegenerate && span <= current.rule.count ? std::max<i64>(span, 0) : 0;
  return current;
}

}  // namespace

bool read_alike(const Column& a, const Column& b) {
  if (a.rule().count != b.rule().count || a.rows() != b.rows() || a.components() != b.components()) return false;
  Rule twin = a.rule();
  twin.storage = b.rule().storage;
  if (twin == b.rule() && as_text(a.bytes()) == as_text(b.bytes())) return true;
  for (i64 row = 0; row < a.rows(); ++row) {
    for (int c = 0; c < a.components(); ++c) {
      const double one = a.at(row, c);
      const double other = b.at(row, c);
      if (one != other && (!std::isnan(one) || !std::isnan(other))) return false;
    }
  }
  return true;
}

AccessorState with_trust(DiagnosisState& state, int accessor) {
  RuleScorer scorer(state, accessor, true);
  return with_score(state.accessors[accessor], scorer, scorer.score(state.accessors[accessor].rule, Effort::quick));
}

AccessorState settled(DiagnosisState& state, int accessor) {
  AccessorState current = state.accessors[accessor];
  if (current.error) return current;
  RuleScorer scorer(state, accessor);
  std::vector<Candidate> finalists{{current.base, 0, scorer.score(current.base, Effort::thorough)}};
  if (finalists[0].cost() >= prior::kLeast + limit::kBenefitOfDoubt || !current.supplied.empty())
    finalists = Search(state, accessor, scorer).run(Candidate(finalists[0]));
  // So many ties mean that nothing fits.
  if (finalists.size() > kMostTies && finalists[kMostTies].cost() - finalists[0].cost() < limit::kTie)
    std::erase_if(finalists, [&](const Candidate& candidate) { return candidate.rule != current.base; });
  const auto alternative = let_stand(state, accessor, scorer, finalists);
  const Candidate& best = finalists[0];
  std::vector<Rule> rivals;
  double lead = limit::kUnrivalled;
  for (std::size_t i = 1; i < finalists.size(); ++i) {
    const double behind = finalists[i].cost() - best.cost();
    if (behind >= lead && behind >= limit::kTie) break;
    if (read_alike(scorer.column(best.rule), scorer.column(finalists[i].rule))) continue;
    lead = std::min(lead, behind);
    // The declared rule has had its benefit of the doubt.
    if (behind < limit::kTie && finalists[i].rule != current.base && best.rule != current.base)
      rivals.push_back(finalists[i].rule);
  }
  current.rule = best.rule;
  current.changed = best.rule != current.base;
  current.mistakes = best.mistakes;
  current.lead = lead;
  current.doubt = doubt_in(best.score);
  current.rivals = std::move(rivals);
  current.alternative = alternative;
  return with_score(std::move(current), scorer, best.score);
}

}  // namespace lens::diagnosis
