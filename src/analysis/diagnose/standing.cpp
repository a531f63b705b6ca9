#include "analysis/diagnose/standing.h"

#include <cmath>

#include "analysis/diagnose/faults.h"
#include "analysis/diagnose/search.h"

namespace lens::diagnosis {
namespace {

/// Smaller differences come of sampling.
constexpr double kLeastGain = 0.5;
/// A legal reading is nonsense if its values cost this much more than another's, which is one whole mistake.
constexpr double kNonsense = 6;
constexpr double kWorthALook = 3;
/// More inverse bind matrices than joints cost less than this, and are legal.
constexpr double kIllegalCount = 3;
/// A count that is short by no more than this many rows can be a slip. A larger part left out is meant.
constexpr i64 kFewRows = 24;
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
  return gain_in({count}, before, after) >= kIllegalCount ||
         std::ranges::any_of(
             std::array{format, alignment, fit, unit, range, sum, rising, affine, joints, outside, bounds},
             [&](Test test) { return gain_in({test}, before, after) > kLeastGain; });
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

/// Whether two rules read different stretches of one list of triangles or of keys. Any stretch has a shape of its own.
bool are_stretches(const Subject& subject, const Rule& one, const Rule& other) {
  if (subject.vertex || one.format != other.format || one.stride() != other.stride() ||
      one.big_endian != other.big_endian)
    return false;
  const i64 corners = subject.kind == Kind::indices && subject.primitive->mode == Mode::triangles ? 3 : 1;
  const i64 apart = other.byte_offset + other.storage.offset - one.byte_offset - one.storage.offset;
  return one.index_base == other.index_base && apart % (corners * one.stride()) == 0;
}

std::optional<Rule> with_unread_rows(const Subject& subject, Judge& judge, i64 step) {
  Rule longer = subject.rule;
  longer.count = judge.room_for(longer, false) / step * step;
  return longer.count > subject.rule.count ? std::optional(longer) : std::nullopt;
}

/// In a file that has big-endian data, an accessor that reads as well either way.
std::optional<Alternative> other_byte_order(Inquiry& inquiry, int accessor, Judge& judge) {
  const Subject& subject = inquiry.subjects[accessor];
  const auto is_big = [&](const Peer& peer) { return inquiry.subjects[peer.accessor].rule.big_endian; };
  const bool big_indices = subject.vertex && subject.primitive->indices >= 0 && is_big({subject.primitive->indices});
  if (subject.rule.big_endian || !(big_indices || std::ranges::any_of(subject.peers, is_big))) return {};
  Rule swapped = subject.rule;
  swapped.big_endian = true;
  if (judge.score(swapped, Effort::thorough).values() >
          judge.score(subject.rule, Effort::thorough).values() + kLeastGain ||
      read_alike(judge.column(swapped), judge.column(subject.rule)))
    return {};
  return Alternative{swapped};
}

}  // namespace

Standing standing_of(const Inquiry& inquiry, int accessor, const Rule& declared, const Score& before, const Rule& other,
                     const Score& after) {
  using enum Test;
  const Subject& subject = inquiry.subjects[accessor];
  const bool mends_stride =
      subject.space >= 0 && other.stride() != declared.stride() && stride_breach(inquiry, accessor) != nullptr;
  if (breaks_more(before, after) || mends_stride || gain_in({overlap}, before, after) >= kNonsense)
    return Standing::refuted;
  double gain = gain_in({overlap, magnitude, doubles, swapped, degenerate}, before, after);
  if (!are_stretches(subject, declared, other)) gain += gain_in({edges, faces}, before, after);
  if (gain >= kNonsense) return Standing::refuted;
  // Unused vertices and missing bounds prove nothing, but they take away the benefit of the doubt.
  const bool completes_mesh = before[unused].amount > 0 && after[unused].of > 0 && after[unused].amount == 0;
  const bool lacks_bounds = subject.kind == Kind::position && !inquiry.document.accessors[accessor].json["min"];
  if (lacks_bounds && gain > kLeastGain) return Standing::refuted;
  if (gain < kWorthALook) return Standing::stands;
  return completes_mesh ? Standing::refuted : Standing::doubted;
}

bool has_grounds_for_count(const Score& kept, const Score& recounted) {
  return breaks_more(kept, recounted) || gain_in({Test::overlap, Test::magnitude}, kept, recounted) >= kNonsense;
}

std::optional<Alternative> alternative_to(Inquiry& inquiry, int accessor, Judge& judge) {
  const Subject& subject = inquiry.subjects[accessor];
  if (subject.alternative || subject.space < 0 || subject.kind == Kind::unknown) return subject.alternative;
  if (auto swapped = other_byte_order(inquiry, accessor, judge)) return swapped;
  const Rule& declared = subject.rule;
  const bool triangles = subject.kind == Kind::indices && subject.primitive->mode == Mode::triangles;
  const auto unread = with_unread_rows(subject, judge, triangles ? 3 : 1);
  if (!unread) return {};
  const Rule& longer = *unread;

  const Score before = judge.score(declared, Effort::thorough);
  const auto uses_every_vertex = [&](const Rule& rule) {
    const Score after = judge.score(rule, Effort::thorough);
    return !breaks_more(after, before) && after[Test::unused].of > 0 && after[Test::unused].amount == 0;
  };
  if (triangles && longer.count == 3 * declared.count && before[Test::unused].amount > 0 && uses_every_vertex(longer))
    return Alternative{longer, Standing::doubted};
  if (triangles) {
    Rule later = declared;
    const i64 strays = leading_strays(judge.column(declared), inquiry.witness(subject.fellows.positions));
    later.byte_offset += 3 * strays * declared.stride();
    if (strays > 0 && uses_every_vertex(later)) return Alternative{later, Standing::doubted};
  }
  if (longer.count - declared.count > kFewRows) return {};
  const Score after = judge.score(longer, Effort::thorough);
  if (standing_of(inquiry, accessor, longer, after, declared, before) != Standing::stands ||
      gain_in({Test::gap}, before, after) < kWorthALook)
    return {};
  return Alternative{longer};
}

}  // namespace lens::diagnosis
