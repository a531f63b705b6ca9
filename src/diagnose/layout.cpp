// The tests of a rule that need no values: is it legal, does it agree on counts, and does it fill its place?
#include "diagnose/scorer.h"

namespace lens::diagnosis {
namespace {

/// A gap of up to this many bytes is alignment.
constexpr i64 kPadding = 3;

/// Up to this many bytes ahead of the rows can be a header. Neighbours are looked up afresh beyond it, and no more
/// of a gap is read.
constexpr i64 kNear = 256;

/// Of supposing that a view is too short for these rows.
double length_cost(const Claim& own, const Claim& declared, Interval view) {
  if (own.begin != declared.begin) return cost::kShortViewToo;
  if (own.end == declared.end) return cost::kShortView;
  // A length that was worked out from the wrong declaration is part of that mistake.
  return declared.end == view.end ? cost::kShortViewFollows : cost::kShortViewToo;
}

/// Of so many bytes of data ahead of the rows.
double head_cost(i64 size, i64 stride, bool later, bool view_is_later) {
  if (later && size > kNear) return cost::kManySkipped;
  if (later || view_is_later) return size % stride == 0 && size > kPadding ? cost::kRowsSkipped : cost::kSkipped.data;
  return size > kPadding ? cost::kAhead.data : cost::kFewAhead;
}

/// Some writers let accessors of one kind share rows, or draw a part of the same indices.
bool may_share(const AccessorState& current, const Claim& own, const AccessorState& neighbour, const Claim& other) {
  const bool unused = neighbour.kind == Kind::unknown;
  if (other.stride != own.stride || other.size != own.size || (other.begin - own.begin) % own.stride != 0) return false;
  if (neighbour.kind != current.kind && !unused) return false;
  if (own.begin == other.begin && own.end == other.end) return true;
  const bool nested =
      (own.begin <= other.begin && own.end >= other.end) || (own.begin >= other.begin && own.end <= other.end);
  return nested && (current.kind != Kind::indices || current.shares_vertices || unused);
}

}  // namespace

void RuleScorer::test_declaration(const Rule& rule, Score& score) const {
  const Format& format = rule.format;
  const Format& declared = current_.base.format;
  if (rule.count < 1) score[Test::fit].cost = cost::kImpossible;
  if (current_.vertex && rule.stride() % 4 != 0 && current_.space >= 0)
    score[Test::alignment] = {cost::kUnalignedStride, 1, 1};
  if (current_.allows(format)) return;
  Mark& mark = score[Test::format];
  mark = {format.component_type == declared.component_type ? cost::kFormatKept : cost::kFormatFound, 1, 1};
  const bool wrong_type = !current_.allows_type(format.type);
  score.misdeclared = wrong_type || current_.allows({format.component_type, format.type, !format.normalized});
  if (score.misdeclared) mark.cost = wrong_type ? cost::kWrongType : cost::kWrongNormalized;
}

void RuleScorer::test_count(const Rule& rule, Score& score) const {
  i64 asked = 0;
  i64 against = 0;
  i64 doubtful = 0;
  i64 unlike = 0;
  for (const auto& [accessor, by, over] : current_.peers) {
    const AccessorState& peer = state_.accessors[accessor];
    if (!peer.counted) {
      // Its count is then likeliest to be right, or in components or bytes.
      const Format& format = peer.rule.format;
      const auto is_in = [&](i64 each) { return times(times(rule.count, over), each) == times(peer.rule.count, by); };
      ++doubtful;
      if (!is_in(1) && !is_in(format.components()) && !is_in(format.packed_stride()) && !is_in(peer.rule.stride()))
        ++unlike;
      continue;
    }
    ++asked;
    // A peer with room to spare may have the same count wrong.
    const auto agrees = [&](i64 count) { return times(rule.count, over) == times(count, by); };
    if (!agrees(peer.rule.count) && !agrees(peer.fits)) ++against;
  }
  score.tally(Test::count, against, asked, cost::kCountsDisagree);
  double& cost = score[Test::count].cost;
  if (unlike > 0 && rule.count != current_.base.count)
    cost += cost::kDoubtfulCountsDisagree * static_cast<double>(unlike) / static_cast<double>(doubtful + asked);
  if (current_.kind == Kind::matrices && current_.joints > 0 && rule.count != current_.joints)
    cost += rule.count < current_.joints ? cost::kTooFewRows : cost::kSpareMatrices;
  const Primitive* primitive = current_.primitive;
  if (primitive == nullptr) return;
  if (rule.count == 1 && primitive->mode != Mode::points) cost += cost::kSingleRow;
  if (rule.count == 2 && primitive->mode > Mode::triangles && !current_.vertex) cost += cost::kPartOfAnElement;
  if (current_.vertex && primitive->indices >= 0) {
    if (rule.count < state_.accessors[primitive->indices].span) cost += cost::kTooFewRows;
    return;
  }
  const i64 corners = primitive->mode == Mode::triangles ? 3 : 2;
  if ((primitive->mode == Mode::triangles || primitive->mode == Mode::lines) && rule.count % corners != 0)
    cost += cost::kPartOfAnElement;
}

bool RuleScorer::is_interleaved_with(const Claim& other, const Rule& rule) const {
  if (other.accessor < 0) return false;
  const AccessorState& mate = state_.accessors[other.accessor];

  const i64 apart = std::min(std::abs(mate.rule.byte_offset - current_.base.byte_offset),
                             std::abs(mate.rule.byte_offset - rule.byte_offset));
  return mate.view == current_.view && mate.rule.byte_offset != rule.byte_offset && apart < rule.stride() &&
         rule.stride() > rule.format.size();
}

i64 RuleScorer::room_for(const Rule& rule, bool in_view) const {
  const Claim own = claim_under(state_, accessor_, rule);
  i64 end = in_view ? std::min(view_bytes(state_, accessor_).end, data().end) : data().end;
  for (const Claim& other : neighbours_) {
    if (other.begin > own.begin && !is_interleaved_with(other, rule)) end = std::min(end, other.begin);
  }
  return std::max<i64>(floor_div(end - own.begin - own.size, own.stride) + 1, 0);
}

bool RuleScorer::others_overrun_by(i64 bytes) const {
  return std::ranges::any_of(neighbours_, [&](const Claim& other) {
    if (other.accessor < 0 || state_.accessors[other.accessor].view == current_.view) return false;
    const AccessorState& neighbour = state_.accessors[other.accessor];
    return !neighbour.flawed && !neighbour.overlaps &&
           claim_under(state_, other.accessor, neighbour.base).end == view_bytes(state_, other.accessor).end + bytes;
  });
}

void RuleScorer::test_place(const Rule& rule, Score& score) {
  const Claim own = claim_under(state_, accessor_, rule);
  const Claim declared = claim_under(state_, accessor_, current_.base);
  const Interval view = view_bytes(state_, accessor_);
  const bool moved = own.begin != declared.begin;
  const i64 beyond = std::max(own.end - view.end, view.begin - own.begin);
  Mark& fit = score[Test::fit];
  fit = {fit.cost, static_cast<double>(std::max<i64>(beyond, 0)), view.size()};
  if (own.begin < data().begin || own.end > data().end) {
    fit.cost = cost::kImpossible;
    return;
  }
  // Rows as long as their view have moved with it. Otherwise the view's length is wrong too.
  if (beyond > 0 && !(moved && std::abs(own.end - own.begin - view.size()) <= kPadding))
    fit.cost +=
        rule == current_.base && others_overrun_by(beyond) ? cost::kShortViewFollows : length_cost(own, declared, view);
  const Document& document = state_.document;
  if (moved && document.buffers.has(current_.space) && own.end > document.buffers[current_.space].byte_length)
    fit.cost += cost::kPastBuffer;
  if ((own.begin - (source_.is_decoded() ? 0 : rule.storage.offset)) % std::min(rule.format.component_size(), 4) != 0)
    score[Test::alignment] = {moved ? cost::kUnalignedMovedStart : cost::kUnalignedStart, 1, 1};

  test_neighbours(rule, 0, score);
  if (!moved || score.misfit() < limit::kSomeUnread) return;
  // The rest of the view may have moved too, if it has the room or one of them is known to have.
  const i64 shift = own.begin - declared.begin;
  Score together = score;
  test_neighbours(rule, shift, together);
  together[Test::gap].cost += cost::kNeighboursMovedToo;
  bool room = beyond <= 0 && std::ssize(state_.views[current_.view].members) <= std::ssize(around_) + 1;
  bool known = false;
  for (const Claim& other : around_) {
    if (other.accessor < 0 || state_.accessors[other.accessor].view != current_.view) continue;
    const AccessorState& mate = state_.accessors[other.accessor];
    room = room && other.begin >= view.begin && other.end <= view.end;
    known = known || mate.rule.byte_offset - mate.base.byte_offset == shift;
  }
  if ((room || known) && together.layout() < score.layout()) score = together;
}

void RuleScorer::test_neighbours(const Rule& rule, i64 shift, Score& score) {
  const Claim own = claim_under(state_, accessor_, rule);
  const Claim declared = claim_under(state_, accessor_, current_.base);
  around_ = neighbours_;
  if (std::abs(own.begin - declared.begin) > kNear) state_.claims.near(state_, accessor_, own.begin, around_);
  if (std::abs(own.end - declared.end) > kNear) state_.claims.near(state_, accessor_, own.end, around_);
  Mark& overlap = score[Test::overlap];
  overlap = own.stride < own.size ? Mark{cost::kOverlapsItself, 1, 1} : Mark{0, 0, 1};
  for (Claim& other : around_) {
    const AccessorState* neighbour = other.accessor >= 0 ? &state_.accessors[other.accessor] : nullptr;
    if (neighbour != nullptr && neighbour->view == current_.view &&
        neighbour->rule.byte_offset == neighbour->base.byte_offset) {
      other.begin += shift;
      other.end += shift;
    }
    const double cost = conflict(rule, own, other);
    if (cost > 0) overlap = {std::max(overlap.cost, cost), overlap.amount + 1, 1};
  }
  test_gaps(rule, own, score);
}

double RuleScorer::conflict(const Rule& rule, const Claim& own, Claim& other) const {
  if (other.accessor < 0) return own.overlaps(other) ? cost::kOverlap : 0;
  const AccessorState& neighbour = state_.accessors[other.accessor];
  const bool same_view = neighbour.view == current_.view;
  // A stride belongs to the view, so what is interleaved with these rows steps as they do.
  if (same_view && other.stride != own.stride) {
    const bool proven = other.stride != neighbour.base.stride() && neighbour.rule.format == neighbour.base.format;
    const bool among = other.stride > other.size && std::abs(other.begin - own.begin) < other.stride;
    const bool restrided = own.stride != current_.base.stride() && rule.format == current_.base.format;
    if (proven && (among || rule.byte_stride != 0)) return cost::kOverlap;
    if (among && !is_interleaved_with(other, rule) && (!restrided || own.stride < other.size)) return cost::kOverlap;
    if (restrided && !neighbour.changed && current_.base.byte_stride != 0) {
      other.stride = own.stride;
      other.end = other.begin + times(std::max<i64>(neighbour.rule.count - 1, 0), own.stride) + other.size;
    }
  }
  if (is_interleaved_with(other, rule)) {
    other.stride = own.stride;
    other.end = other.begin + times(rule.count - 1, own.stride) + other.size;
  }
  if (!own.overlaps(other)) return 0;
  const bool moved = rule.byte_offset != current_.base.byte_offset;
  // Of two views in one place, it is the one with broken values that has strayed.
  const bool strays = !same_view && !neighbour.trusted && !neighbour.changed;
  if (strays && ((current_.trusted && rule == current_.base) || (!moved && other.begin < own.begin)))
    return cost::kOverlapByStray;
  const bool shares = same_view && !moved && may_share(current_, own, neighbour, other);
  // Of two in one place, it is the later that belongs in the place left empty.
  if (has_hole_of_its_size_ && !moved && (!shares || other.accessor < accessor_)) return cost::kOverlapBesideHole;
  return shares ? cost::kSharedRows : cost::kOverlap;
}

double RuleScorer::gap_cost(Interval gap, double blank, double filled) {
  const i64 shift = source_.is_decoded() ? 0 : current_.base.storage.offset;
  const Interval seen = Interval{gap.begin - shift, std::min(gap.end, gap.begin + kNear) - shift}.within(source_.reach);
  if (gap.size() <= 0 || seen.size() == 0) return 0;
  const auto bytes = state_.sources.bytes(source_, seen);
  if (!bytes) return 0;
  if (std::ranges::any_of(*bytes, [](std::byte byte) { return byte != std::byte{0}; })) return filled;
  return gap.size() <= kPadding ? 0 : blank;
}

double RuleScorer::between_rows_cost(const Rule& rule, const Claim& own, Interval between) {
  double cost = 0;
  Interval ahead{own.begin + own.size, own.begin + (rule.count > 1 ? own.stride : own.size)};
  for (const Claim& other : around_) ahead.begin = std::max(ahead.begin, other.last_before(ahead.end, ahead.begin));
  // Padding before a row is charged to the previous accessor.
  const Interval lane = ahead.size() > std::max(between.size(), kPadding) ? ahead : between;
  for (i64 probe = 0; probe < 5 && lane.size() > 0; ++probe) {
    const i64 later = std::min<i64>(rule.count - 2, 4096) * probe / 4 * own.stride;
    cost = std::max(
        cost, gap_cost({lane.begin + later, lane.end + later},
                       rule.stride() == current_.base.stride() ? cost::kBetweenRows.zeros : cost::kZerosInNewStride,
                       lane.size() > kPadding ? cost::kBetweenRows.data : cost::kFewBetweenRows));
  }
  return cost;
}

void RuleScorer::test_gaps(const Rule& rule, const Claim& own, Score& score) {
  const auto gap_after = [&](i64 at, i64 limit) {
    for (const Claim& other : around_) limit = std::min(limit, other.next_from(at, limit));
    return Interval{at, std::max(at, limit)};
  };
  const Interval view = view_bytes(state_, accessor_);
  const Interval between = rule.count > 1 ? gap_after(own.begin + own.size, own.begin + own.stride) : Interval{};
  Interval tail = gap_after(own.end, data().end);
  tail.begin = std::min(tail.begin + between.size(), tail.end);
  Interval head{data().begin, own.begin};
  for (const Claim& other : around_) head.begin = std::max(head.begin, other.last_before(own.begin, head.begin));
  // A rule that reads a small part of the bytes can always find some that look right.
  const auto is_most = [&](Interval gap) {
    return gap.size() > 2 * (own.end - own.begin) + 64 && rule != current_.base;
  };

  double cost = between_rows_cost(rule, own, between);
  const Interval slack = tail.within(view);
  if (slack.size() > kPadding) {
    cost += gap_cost(slack, cost::kRestOfView.zeros, is_most(slack) ? cost::kMostOfViewUnread : cost::kRestOfView.data);
  } else if (slack.size() > 0) {
    const i64 element = own.stride * (current_.kind == Kind::indices ? 3 : 1);
    cost += (source_.is_decoded() ? 0 : cost::kPaddingInView) +
            gap_cost(slack, 0, slack.size() == element ? cost::kElementInView : cost::kFewInView);
  } else if (rule.storage.text_mode != TextMode::view) {
    cost +=
        gap_cost(tail, cost::kAfterView.zeros, tail.size() > kPadding ? cost::kAfterView.data : cost::kFewAfterView);
  }
  const bool later = rule.byte_offset > current_.base.byte_offset;
  if (head.size() > own.stride - own.size) {
    const double filled = later && is_most(head) && head.size() > kNear
                              ? cost::kMostOfViewUnread
                              : head_cost(head.size(), own.stride, later, rule.storage.offset > 0);
    cost += gap_cost(head, later ? cost::kSkipped.zeros : cost::kAhead.zeros, filled);
  }
  score[Test::gap] = {cost, static_cast<double>(slack.size()), 1};
}

}  // namespace lens::diagnosis
