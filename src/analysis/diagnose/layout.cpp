// The tests of a rule that need no values: is it legal, does it agree on counts, and does it fill its place?
#include "analysis/diagnose/judge.h"

namespace lens::diagnosis {
namespace {

/// A gap of up to this many bytes is alignment.
constexpr i64 kPadding = 3;

}  // namespace

void Judge::test_declaration(const Rule& rule, Score& score) const {
  const Format& format = rule.format;
  const Format& declared = subject_.base.format;
  if (rule.count < 1) score[Test::fit].cost = kImpossible;
  if (subject_.allows(format)) return;
  // The bytes may be of any type, but a format that is kept as declared is one more mistake.
  double cost = format.component_type == declared.component_type ? 5 : 1;
  if (subject_.allows({format.component_type, format.type, !format.normalized})) cost = 14;
  if (!subject_.legal->empty() &&
      std::ranges::find(*subject_.legal, format.type, &Format::type) == subject_.legal->end())
    cost = 16;
  score[Test::format] = {cost, 1, 1};
}

void Judge::test_count(const Rule& rule, Score& score) const {
  i64 asked = 0;
  i64 against = 0;
  for (const auto& [accessor, by, over] : subject_.peers) {
    const Subject& peer = inquiry_.subjects[accessor];
    if (!peer.counted) continue;
    ++asked;
    // A peer with room to spare may have the same count wrong.
    const auto agrees = [&](i64 count) { return times(rule.count, over) == times(count, by); };
    if (!agrees(peer.rule.count) && !agrees(peer.fits)) ++against;
  }
  score.tally(Test::count, against, asked, 0, 12);
  double& cost = score[Test::count].cost;
  if (subject_.kind == Kind::matrices && subject_.joints > 0 && rule.count != subject_.joints)
    cost += rule.count < subject_.joints ? 12 : 2;
  const Primitive* primitive = subject_.primitive;
  if (primitive == nullptr) return;
  if (subject_.vertex && primitive->indices >= 0) {
    if (rule.count < inquiry_.subjects[primitive->indices].span) cost += 12;
    return;
  }
  const i64 corners = primitive->mode == Mode::triangles ? 3 : 2;
  if ((primitive->mode == Mode::triangles || primitive->mode == Mode::lines) && rule.count % corners != 0) cost += 8;
}

bool Judge::is_lane_mate(const Claim& other, const Rule& rule) const {
  if (other.accessor < 0) return false;
  const Subject& mate = inquiry_.subjects[other.accessor];
  const i64 apart = std::abs(mate.rule.byte_offset - subject_.base.byte_offset);
  return mate.view == subject_.view && apart > 0 && apart < rule.stride() && rule.stride() > rule.format.size();
}

i64 Judge::room_for(const Rule& rule, bool in_view) const {
  const Claim own = claim_under(inquiry_, accessor_, rule);
  i64 end = in_view ? std::min(view_bytes(inquiry_, accessor_).end, data().end) : data().end;
  for (const Claim& other : neighbours_) {
    if (other.begin > own.begin && !is_lane_mate(other, rule)) end = std::min(end, other.begin);
  }
  return std::max<i64>(floor_div(end - own.begin - own.size, own.stride) + 1, 0);
}

void Judge::test_place(const Rule& rule, Score& score) {
  const Claim own = claim_under(inquiry_, accessor_, rule);
  const Claim declared = claim_under(inquiry_, accessor_, subject_.base);
  const Interval view = view_bytes(inquiry_, accessor_);
  const bool moved = own.begin != declared.begin;
  const i64 beyond = std::max(own.end - view.end, view.begin - own.begin);
  Mark& fit = score[Test::fit];
  fit = {fit.cost, static_cast<double>(std::max<i64>(beyond, 0)), view.size()};
  if (own.begin < data().begin || own.end > data().end) {
    fit.cost = kImpossible;
    return;
  }
  // Rows as long as their view have moved with it. Otherwise the view's length is wrong too.
  if (beyond > 0 && !(moved && std::abs(own.end - own.begin - view.size()) <= kPadding))
    fit.cost += moved || own.end != declared.end ? 4 : 9;
  if ((own.begin - (source_.is_decoded() ? 0 : rule.storage.offset)) % rule.format.component_size() != 0)
    score[Test::alignment] = {moved ? 1.0 : 4.0, 1, 1};

  around_ = neighbours_;
  if (std::abs(own.begin - declared.begin) > own.stride) inquiry_.claims.near(inquiry_, accessor_, own.begin, around_);
  if (std::abs(own.end - declared.end) > own.stride) inquiry_.claims.near(inquiry_, accessor_, own.end, around_);
  Mark& overlap = score[Test::overlap];
  overlap.of = 1;
  if (own.stride < own.size) overlap = {12, 1, 1};
  for (Claim& other : around_) {
    // A stride belongs to the view, so what is interleaved with these rows steps as they do.
    if (is_lane_mate(other, rule)) {
      other.stride = own.stride;
      other.end = other.begin + times(rule.count - 1, own.stride) + other.size;
    }
    if (!own.overlaps(other)) continue;
    // Some writers let accessors of one kind share rows.
    const bool shares = other.accessor >= 0 && other.stride == own.stride && other.size == own.size &&
                        (other.begin - own.begin) % own.stride == 0 && !moved &&
                        inquiry_.subjects[other.accessor].view == subject_.view &&
                        (inquiry_.subjects[other.accessor].kind == subject_.kind ||
                         inquiry_.subjects[other.accessor].kind == Kind::unknown);
    overlap = {std::max(overlap.cost, shares ? 5.0 : 10.0), overlap.amount + 1, 1};
  }
  test_gaps(rule, own, score);
}

double Judge::gap_cost(Interval gap, double blank, double filled) {
  const i64 shift = source_.is_decoded() ? 0 : subject_.base.storage.offset;
  const Interval seen = Interval{gap.begin - shift, std::min(gap.end, gap.begin + 256) - shift}.within(source_.reach);
  if (seen.size() == 0 || !source_.holds(seen)) return 0;
  const auto bytes = inquiry_.sources.bytes(source_, seen);
  if (!bytes) return 0;
  const bool zeros = std::ranges::all_of(*bytes, [](std::byte byte) { return byte == std::byte{0}; });
  if (gap.size() <= kPadding) return zeros ? 0 : std::min(filled, 2.0);
  return zeros ? blank : filled;
}

void Judge::test_gaps(const Rule& rule, const Claim& own, Score& score) {
  // An excerpt leaves out the accessors that would have claimed the rest.
  if (inquiry_.is_excerpt() && source_.is_decoded()) return;
  const auto gap_after = [&](i64 at, i64 limit) {
    for (const Claim& other : around_) limit = std::min(limit, other.next_from(at, limit));
    return Interval{at, std::max(at, limit)};
  };
  const Interval view = view_bytes(inquiry_, accessor_);
  const Interval between = rule.count > 1 ? gap_after(own.begin + own.size, own.begin + own.stride) : Interval{};
  const Interval tail = gap_after(own.end, data().end);
  Interval head{data().begin, own.begin};
  for (const Claim& other : around_) head.begin = std::max(head.begin, other.last_before(own.begin, head.begin));

  double cost = gap_cost(between, rule.stride() == subject_.base.stride() ? 1 : 2, 5);
  const i64 slack = std::min(tail.end, view.end) - tail.begin - between.size();
  if (slack > kPadding) {
    cost += gap_cost({tail.begin + between.size(), std::min(tail.end, view.end)}, 3, 10);
  } else if (tail.size() > between.size() && rule.storage.text_mode != TextMode::view) {
    cost += gap_cost({tail.begin + between.size(), tail.end}, 1, 6);
  }
  // Foreign bytes before the rows are the very mistake that a later byteOffset supposes.
  const bool foreign = rule.byte_offset > subject_.base.byte_offset || rule.storage.offset > 0;
  if (head.size() > own.stride - own.size) cost += gap_cost(head, 1, foreign ? 2 : 5);
  score[Test::gap] = {cost, static_cast<double>(std::max<i64>(slack, 0)), 1};
}

}  // namespace lens::diagnosis
