#include "diagnose/search.h"

#include <cmath>

#include "diagnose/candidates.h"
#include "diagnose/standing.h"

namespace lens::diagnosis {
namespace {

/// The declared rule stands unless another beats it by this much.
constexpr double kBenefitOfDoubt = 3;
/// A rule this close to the best is its rival.
constexpr double kTie = 1.5;
/// A rule this far behind after a quick look may still win a thorough one.
constexpr double kStillInTheRace = 10;
constexpr std::size_t kMostTies = 4;
constexpr std::size_t kFinalists = 8;
/// With so many rows a thorough look is dear, and a quick one is seldom far out.
constexpr i64 kLong = 100'000;

/// What a right rule would not leave unexplained. Bounds count for less, since they can be stale.
double doubt_in(const Score& score) {
  return score.sum(Test::alignment, Test::count) + score.broken() + score[Test::degenerate].cost +
         (score[Test::bounds].cost + score[Test::unused].cost) / 2;
}

/// The best of a bad lot is no answer.
bool is_convincing(const Candidate& candidate, const Candidate& declared) {
  const Score& score = candidate.score;
  if (score[Test::outside].cost > 0 || score[Test::format].cost >= 14) return false;
  if (doubt_in(score) >= 18 || doubt_in(score) + candidate.prior >= 32) return false;
  const Mark& edges = score[Test::edges];
  const bool noise = edges.of >= 24 && edges.amount > 0.75;
  const bool smooth = edges.of >= 24 && edges.amount < 0.5;
  const bool misses = score[Test::bounds].cost > 0;
  const bool in_place = declared.score.sum(Test::alignment, Test::count) < 4;
  const ComponentType type = candidate.rule.format.component_type;
  const bool retyped = type != declared.rule.format.component_type;
  const bool moved =
      candidate.rule.byte_offset != declared.rule.byte_offset || candidate.rule.stride() != declared.rule.stride();
  // Rows that another accessor reads are no rows that this one forgot.
  if (candidate.rule.count > declared.rule.count && score[Test::overlap].cost > declared.score[Test::overlap].cost)
    return false;
  // Two mistakes hardly cancel out so that the rows fill their place.
  if (in_place && moved && candidate.prior > 12) return false;
  // Bounds can be stale, but then all else must be in order.
  if (misses && (score.sum(Test::overlap, Test::gap) >= 8 || (in_place && (moved || retyped)))) return false;
  if (!retyped || type == ComponentType::f32 || type == ComponentType::f64) return true;

  // Any bytes make integers and halves, so something else must speak for them.
  const bool leaves_out = score[Test::gap].cost >= 5 || score[Test::unused].cost >= 4 || score[Test::faces].cost >= 12;
  if (noise && (misses || leaves_out)) return false;
  const bool tested = score[Test::unit].of + score[Test::sum].of + score[Test::outside].of + score[Test::bounds].of > 0;
  return !in_place || tested || smooth || declared.score[Test::degenerate].cost >= 11;
}

class Search {
 public:
  Search(Inquiry& inquiry, int accessor, Judge& judge)
      : inquiry_(inquiry), accessor_(accessor), subject_(inquiry.subjects[accessor]), judge_(judge) {}

  /// The finalists, best first. The declared rule is among them.
  std::vector<Candidate> run(const Candidate& declared) {
    best_ = declared;
    const bool only_shape = declared.cost() - declared.score.shape() < 2 && subject_.supplied.empty();
    add_bases({subject_.base, 0, judge_.layout(subject_.base)});
    for (int mistakes = 1; mistakes <= (only_shape ? 1 : 3); ++mistakes) {
      const double left = best_.score.total();
      // A further mistake has to pay for itself.
      if (mistakes > 1 && best_.cost() < 5.0 * mistakes) break;
      if (mistakes > 2 && left - best_.score.shape() < 8) break;
      for (const Candidate& candidate : propose(inquiry_, accessor_, judge_, mistakes, bound())) {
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
  [[nodiscard]] double bound() const { return std::min(best_.cost() + 6, 70.0); }

  void look_at(Candidate candidate) {
    judge_.values(candidate.rule, Effort::quick, candidate.score);
    if (candidate.cost() >= kImpossible || candidate.cost() > best_.cost() + kStillInTheRace) return;
    seen_.emplace(candidate.cost(), candidate);
    if (candidate.cost() < best_.cost()) best_ = candidate;
  }

  /// A view may hold more than its accessor reads, so a count is changed only for a better reason than that.
  bool is_recounted_without_grounds(const Candidate& candidate) {
    const Rule& declared = subject_.base;
    Rule kept = candidate.rule;
    kept.count = declared.count;
    if (kept == candidate.rule) return false;
    const bool same_bytes =
        times(candidate.rule.count, candidate.rule.stride()) == times(declared.count, declared.stride());
    return !same_bytes && !has_grounds_for_count(judge_.score(kept, Effort::thorough), candidate.score);
  }

  /// Indices that lie within as many values as there are vertices may only count from the wrong one.
  void add_bases(Candidate candidate) {
    const i64 vertices = judge_.vertices();
    if (subject_.kind != Kind::indices || subject_.space < 0 || vertices == 0 || candidate.cost() + 4 >= bound())
      return;
    const Column column = judge_.column(candidate.rule);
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
    const IndexRange range = judge_.index_range(column);
    const i64 least = std::max<i64>(range.highest - vertices + 1, 1);
    std::map<i64, double> bases;
    for (i64 base = least; base <= range.lowest && range.lowest - least < 24; ++base) bases[base] = 8;
    bases[least] = 7;
    bases[range.lowest] = 6;
    // Where these vertices start in a buffer that they share.
    if (const int positions = subject_.fellows.positions; positions >= 0) {
      const Rule& rule = inquiry_.subjects[positions].rule;
      bases[rule.byte_offset / rule.stride()] = 4;
    }
    for (const i64 base : {subject_.first_vertex, i64{1}}) bases[base] = 4;
    const double prior = candidate.prior + (range.highest < vertices ? 4 : 0);
    for (const auto& [base, cost] : bases) {
      candidate.rule.index_base = base;
      candidate.prior = prior + cost;
      if (base >= least && base <= range.lowest && base <= i64{1} << 32) look_at(candidate);
    }
  }

  std::vector<Candidate> final_round(const Candidate& declared) {
    std::vector<Candidate> finalists{declared};
    std::vector<Column> columns{judge_.column(declared.rule)};
    double best = declared.cost();
    std::size_t tried = 0;
    for (auto& [cost, candidate] : seen_) {
      if (finalists.size() > kFinalists || ++tried > 3 * kFinalists ||
          cost > best + (candidate.rule.count > kLong ? 4 : kStillInTheRace))
        break;
      const Column column = judge_.column(candidate.rule);
      candidate.score = judge_.score(candidate.rule, Effort::thorough);
      if (!is_convincing(candidate, declared) || is_recounted_without_grounds(candidate)) continue;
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
    if (finalists[0].score[Test::fit].cost == 0 && subject_.supplied.empty())
      finalists[0].prior -= declared.score.sum(Test::overlap, Test::gap) < 8 ? kBenefitOfDoubt : kBenefitOfDoubt / 2;
    std::ranges::stable_sort(finalists, {}, &Candidate::cost);
    return finalists;
  }

  /// On a fine surface every ratio is small, and what tells is that one is twice another.
  void compare_edges(std::vector<Candidate>& finalists) const {
    const auto ratio = [](const Candidate& candidate) { return candidate.score[Test::edges].amount + 0.002; };
    const double weight = subject_.kind == Kind::position || subject_.kind == Kind::indices ? 4 : 2.5;
    double least = INFINITY;
    for (const Candidate& candidate : finalists) {
      if (candidate.score[Test::edges].of > 0 && candidate.score.broken() < 7)
        least = std::min(least, ratio(candidate));
    }
    for (Candidate& candidate : finalists) {
      if (ratio(candidate) > least)
        candidate.rougher =
            judge_.strength() * weight * std::clamp(std::log2(ratio(candidate) / least) - 0.2, 0.0, 1.5);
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
        if (twin != candidate.rule && other.cost() - shape(other) + 3 <= candidate.cost() - shape(candidate))
          undue = std::max(undue, 0.6 * (shape(other) - shape(candidate)));
      }
      candidate.rougher += undue;
    }
  }

  Inquiry& inquiry_;
  int accessor_;
  const Subject& subject_;
  Judge& judge_;
  Candidate best_;
  std::multimap<double, Candidate> seen_;
};

/// Whether an accessor nearby has been found to have the mistake that this rule undoes.
bool shares_a_mistake(const Inquiry& inquiry, const Subject& subject, const Judge& judge, const Rule& rule) {
  const i64 shift = rule.byte_offset - subject.base.byte_offset;
  const auto has_it = [&](int accessor) {
    if (accessor < 0) return false;
    const Subject& other = inquiry.subjects[accessor];
    const bool restrided = rule.stride() != subject.base.stride() && other.rule.stride() != other.base.stride();
    return (shift != 0 && other.rule.byte_offset - other.base.byte_offset == shift) ||
           (restrided && other.view == subject.view && other.rule.stride() == rule.stride()) ||
           (rule.big_endian && !subject.base.big_endian && other.rule.big_endian);
  };
  return std::ranges::any_of(judge.neighbours(), has_it, &Claim::accessor) ||
         std::ranges::any_of(subject.peers, has_it, &Peer::accessor);
}

/// Leaves only the declared rule among the finalists, unless the best refutes it. Returns the best if it did not.
std::optional<Alternative> let_stand(const Inquiry& inquiry, int accessor, const Judge& judge,
                                     std::vector<Candidate>& finalists) {
  const Subject& subject = inquiry.subjects[accessor];
  const Candidate best = finalists[0];
  if (best.rule == subject.base || !subject.supplied.empty() || shares_a_mistake(inquiry, subject, judge, best.rule))
    return {};
  const Candidate declared = *std::ranges::find(finalists, subject.base, &Candidate::rule);
  const Standing standing = standing_of(inquiry, accessor, declared.rule, declared.score, best.rule, best.score);
  if (standing == Standing::refuted) return {};
  finalists = {declared};
  return Alternative{best.rule, standing};
}

void record(Inquiry& inquiry, int accessor, Judge& judge, const Score& score) {
  Subject& subject = inquiry.subjects[accessor];
  const bool there = score[Test::fit].cost < kImpossible;
  const bool placed = score[Test::fit].cost < 9 && score[Test::overlap].cost < 10;
  const double degenerate = subject.kind == Kind::indices ? score[Test::degenerate].cost : 0;
  IndexRange range;
  if (subject.kind == Kind::indices && there) range = judge.index_range(judge.column(subject.rule));
  if (inquiry.waiting()) return;
  subject.trusted = there && score.broken() < 12 && degenerate < 16;
  subject.counted = there && placed;
  subject.overlaps = score[Test::overlap].cost >= kForeignBytes;
  subject.doubted = !subject.counted || score.values() - score.shape() >= 7;
  subject.flawed = !there || score[Test::outside].cost + score[Test::bounds].cost > 0 || !subject.trusted;
  subject.fits = subject.space >= 0 && there ? judge.room_for(subject.rule, true) : 0;
  // Only indices that could use all the vertices in their range say how many there are.
  const i64 span = range.highest - range.lowest + 1;
  subject.span = placed && degenerate < 8 && span <= subject.rule.count ? std::max<i64>(span, 0) : 0;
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

void appraise(Inquiry& inquiry, int accessor) {
  Judge judge(inquiry, accessor, true);
  record(inquiry, accessor, judge, judge.score(inquiry.subjects[accessor].rule, Effort::quick));
}

bool settle(Inquiry& inquiry, int accessor) {
  Subject& subject = inquiry.subjects[accessor];
  if (subject.error) return false;
  Judge judge(inquiry, accessor);
  std::vector<Candidate> finalists{{subject.base, 0, judge.score(subject.base, Effort::thorough)}};
  // No mistake costs less than 4, so nothing could beat a cheaper rule.
  if (finalists[0].cost() >= 4 + kBenefitOfDoubt || !subject.supplied.empty())
    finalists = Search(inquiry, accessor, judge).run(Candidate(finalists[0]));
  // So many ties mean that nothing fits.
  if (finalists.size() > kMostTies && finalists[kMostTies].cost() - finalists[0].cost() < kTie)
    std::erase_if(finalists, [&](const Candidate& candidate) { return candidate.rule != subject.base; });
  const auto alternative = let_stand(inquiry, accessor, judge, finalists);
  const Candidate& best = finalists[0];
  std::vector<Rule> rivals;
  double lead = 100;
  for (std::size_t i = 1; i < finalists.size(); ++i) {
    const double behind = finalists[i].cost() - best.cost();
    if (behind >= lead && behind >= kTie) break;
    if (read_alike(judge.column(best.rule), judge.column(finalists[i].rule))) continue;
    lead = std::min(lead, behind);
    // The declared rule has had its benefit of the doubt.
    if (behind < kTie && finalists[i].rule != subject.base && best.rule != subject.base)
      rivals.push_back(finalists[i].rule);
  }
  if (subject.kind == Kind::indices) std::ignore = judge.index_range(judge.column(best.rule));
  if (inquiry.waiting()) return false;
  const bool news = best.rule != subject.rule;
  const bool was_trusted = subject.trusted;
  subject.rule = best.rule;
  subject.changed = best.rule != subject.base;
  subject.lead = lead;
  subject.doubt = doubt_in(best.score);
  subject.rivals = std::move(rivals);
  subject.alternative = alternative;
  record(inquiry, accessor, judge, best.score);
  return news || subject.trusted != was_trusted;
}

}  // namespace lens::diagnosis
