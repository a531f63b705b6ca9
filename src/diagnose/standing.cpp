#include "diagnose/standing.h"

#include <cmath>

#include "diagnose/faults.h"
#include "diagnose/search.h"

namespace lens::diagnosis {
namespace {

/// Up to this many unread rows or foreign bytes can be a mistake. More are taken to be left out on purpose.
constexpr i64 kFew = 24;
/// A triangle is a stray if it has an edge this many times as long as any of the sampled ones after it.
constexpr double kStrayEdge = 2;
/// Foreign bytes ahead of an accessor are looked for up to this many triangles.
constexpr i64 kMostStrays = 32;

double gain_in(std::initializer_list<Test> tests, const Score& before, const Score& after) {
  double gain = 0;
  for (const Test test : tests) gain += before[test].cost - after[test].cost;
  return gain;
}

/// Whether `before` breaks a rule of glTF that `after` keeps better.
bool breaks_more(const Score& before, const Score& after) {
  using enum Test;
  return gain_in({count}, before, after) >= limit::kIllegalCount ||
         std::ranges::any_of(
             std::array{format, alignment, fit, unit, range, sum, rising, affine, joints, outside, bounds},
             [&](Test test) { return gain_in({test}, before, after) > limit::kLeastGain; });
}

/// NaN where an index names no vertex.
double longest_edge(const Column& indices, const Column& positions, i64 triangle) {
  double longest = 0;
  for (i64 corner = 0; corner < 3; ++corner) {
    const auto from = static_cast<i64>(indices.at(3 * triangle + corner));
    const auto to = static_cast<i64>(indices.at(3 * triangle + (corner + 1) % 3));
    if (!positions.has(from) || !positions.has(to)) return NAN;
    double squared = 0;
    for (int c = 0; c < positions.components(); ++c)
      squared += std::pow(positions.at(from, c) - positions.at(to, c), 2);
    longest = std::max(longest, std::sqrt(squared));
  }
  return longest;
}

/// How many triangles at the start of a list are far larger than the rest.
i64 leading_strays(const Column& indices, const Column& positions) {
  const i64 triangles = indices.rows() / 3;
  if (triangles < 2 * kMostStrays) return 0;
  double usual = 0;
  each_sampled(triangles - kMostStrays, sample_rows(Effort::thorough),
               [&](i64 at) { usual = std::max(usual, longest_edge(indices, positions, kMostStrays + at)); });
  i64 strays = 0;
  while (strays < kMostStrays && longest_edge(indices, positions, strays) > kStrayEdge * usual) ++strays;
  return strays;
}

enum class Shift : std::uint8_t { none, whole, partial };

/// Whether two rules differ only in where they start, and if so whether by whole rows or triangles.
Shift shift_between(const AccessorState& current, const Rule& one, const Rule& other) {
  const i64 apart = other.byte_offset + other.storage.offset - one.byte_offset - one.storage.offset;
  if (apart == 0 || one.format != other.format || one.stride() != other.stride() ||
      one.big_endian != other.big_endian || one.index_base != other.index_base)
    return Shift::none;
  const i64 corners = current.kind == Kind::indices && current.primitive->mode == Mode::triangles ? 3 : 1;
  return apart % (corners * one.stride()) == 0 ? Shift::whole : Shift::partial;
}

/// How much more like nonsense the values of `before` are.
double gain_in_values(const AccessorState& current, Shift shift, const Score& before, const Score& after) {
  using enum Test;
  const double gain = gain_in({overlap, doubles, swapped, degenerate}, before, after);
  const double sizes = gain_in({magnitude}, before, after);
  // Shape says nothing of a list shifted by whole triangles, since each stretch has its own. Nor of animation keys:
  // those that differ only by rounding look like noise.
  const bool keys = current.kind == Kind::motion || current.kind == Kind::rotation;
  if (keys || (shift == Shift::whole && !current.vertex))
    return gain + (before[magnitude].cost >= cost::kWildValues.first ? sizes : 0);
  return gain + sizes + gain_in({edges, faces}, before, after);
}

/// A view's length may have been worked out from the count that is in question.
Score score_past_view(RuleScorer& scorer, const Rule& rule) {
  Score score = scorer.score(rule, Effort::thorough);
  if (score.has_rows()) score[Test::fit] = {};
  return score;
}

/// The two mistakes that leave a legal list of triangles: a count in triangles, and foreign indices ahead of it.
std::optional<Alternative> whole_mesh(DiagnosisState& state, int accessor, RuleScorer& scorer, const Rule& longer,
                                      const Score& as_declared) {
  const AccessorState& current = state.accessors[accessor];
  const auto uses_every_vertex = [&](const Rule& rule) {
    const Score tried = score_past_view(scorer, rule);
    return !breaks_more(tried, as_declared) && tried[Test::unused].of > 0 && tried[Test::unused].amount == 0;
  };
  for (const Supposed& count : state.mistakes_on(accessor, current.rule, Key::count)) {
    if (longer.count == count.value && as_declared[Test::unused].amount > 0 && uses_every_vertex(longer))
      return Alternative{longer, Standing::doubted, count.mistakes};
  }
  Rule later = current.rule;
  const i64 strays = leading_strays(scorer.column(later), state.trusted_column(current.siblings.positions));
  later.byte_offset += 3 * strays * later.stride();
  if (strays > 0 && uses_every_vertex(later)) return Alternative{later, Standing::doubted};
  return {};
}

/// In a file that may be big-endian throughout, an accessor that reads as well either way.
std::optional<Alternative> other_byte_order(DiagnosisState& state, int accessor, RuleScorer& scorer) {
  const AccessorState& current = state.accessors[accessor];
  if (!state.may_be_big_endian || current.rule.big_endian) return {};
  Rule swapped = current.rule;
  swapped.big_endian = true;
  if (scorer.score(swapped, Effort::thorough).values() >
          scorer.score(current.rule, Effort::thorough).values() + limit::kLeastGain ||
      read_alike(scorer.column(swapped), scorer.column(current.rule)))
    return {};
  return Alternative{swapped};
}

}  // namespace

Standing standing_of(const DiagnosisState& state, int accessor, const Rule& declared, const Score& before,
                     const Rule& other, const Score& after) {
  using enum Test;
  const AccessorState& current = state.accessors[accessor];
  const bool mends_stride =
      current.space >= 0 && other.stride() != declared.stride() && stride_breach(state, accessor) != nullptr;
  if (breaks_more(before, after) || mends_stride || gain_in({overlap}, before, after) >= limit::kNonsense)
    return Standing::refuted;
  // What only an application understands may hold any bits: packed colours, timestamps, marks for no data.
  if (current.kind == Kind::custom || current.kind == Kind::unknown) return Standing::stands;
  const Shift shift = shift_between(current, declared, other);
  const double gain = gain_in_values(current, shift, before, after);
  if (gain >= limit::kNonsense) return Standing::refuted;
  // Unused vertices, missing bounds and a part of a row left over prove nothing, but they take away the benefit of the
  // doubt.
  const bool completes_mesh = before[unused].amount > 0 && after[unused].of > 0 && after[unused].amount == 0;
  const bool lacks_bounds = current.kind == Kind::position && !state.document.accessors[accessor].json["min"];
  if ((lacks_bounds || shift == Shift::partial) && gain > limit::kLeastGain) return Standing::refuted;
  if (gain < limit::kWorthALook) return Standing::stands;
  return completes_mesh ? Standing::refuted : Standing::doubted;
}

bool has_grounds_for_count(const Score& kept, const Score& recounted) {
  return breaks_more(kept, recounted) || gain_in({Test::overlap, Test::magnitude}, kept, recounted) >= limit::kNonsense;
}

std::optional<Alternative> alternative_to(DiagnosisState& state, int accessor, RuleScorer& scorer) {
  const AccessorState& current = state.accessors[accessor];
  if (current.alternative || current.space < 0 || current.kind == Kind::unknown) return current.alternative;
  if (auto swapped = other_byte_order(state, accessor, scorer)) return swapped;
  const Rule& declared = current.rule;
  const bool triangles = current.kind == Kind::indices && current.primitive->mode == Mode::triangles;
  const i64 step = triangles ? 3 : 1;
  Rule longer = declared;
  longer.count = scorer.room_for(declared, false) / step * step;
  const Score place = scorer.layout(declared);
  if (place[Test::gap].cost == 0) return {};

  const Score as_declared = scorer.score(declared, Effort::thorough);
  if (triangles && longer.count > declared.count) {
    if (auto whole = whole_mesh(state, accessor, scorer, longer, as_declared)) return whole;
  }
  // A few bytes left unread may be more rows, or as many foreign ones may be ahead of the first.
  Rule later = declared;
  later.byte_offset += static_cast<i64>(place[Test::gap].amount);
  const auto fits_as_well = [&](const Rule& rule) {
    const Score tried = score_past_view(scorer, rule);
    return standing_of(state, accessor, rule, tried, current.rule, as_declared) == Standing::stands &&
           gain_in({Test::gap}, as_declared, tried) >= limit::kWorthALook;
  };
  if (longer.count > declared.count && longer.count - declared.count <= kFew && fits_as_well(longer))
    return Alternative{longer};
  if (later != declared && place[Test::gap].amount <= kFew && fits_as_well(later) &&
      !read_alike(scorer.column(later), scorer.column(declared)))
    return Alternative{later};
  return {};
}

}  // namespace lens::diagnosis
