// The tests of a rule that need no values: is it legal, does it agree on counts, and does it fill its place?
#include "diagnose/judge.h"

namespace lens::diagnosis {
namespace {

/// A gap of up to this many bytes is alignment.
constexpr i64 kPadding = 3;

/// Of a view that is too short by as much as its neighbour: one mistake of the writer, already paid for.
constexpr double kSharedLength = 1.5;

/// Of supposing that a view is too short for these rows.
double length_cost(const Claim& own, const Claim& declared, Interval view) {
  if (own.begin != declared.begin) return 4;
  if (own.end == declared.end) return 9;
  // A length that was worked out from the wrong declaration is part of that mistake.
  return declared.end == view.end ? 1.5 : 4;
}

/// Of so many filled bytes ahead of the rows. A few are the very mistake that a later start supposes,
/// though whole rows of them may as well be more rows.
double head_cost(i64 size, i64 stride, bool later, bool view_is_later) {
  if (later && size > 256) return 9;
  if (later || view_is_later) return size % stride == 0 && size > kPadding ? 4 : 1.5;
  return size > kPadding ? 5 : 2;
}

/// Some writers let accessors of one kind share rows, or draw a part of the same indices.
bool may_share(const Subject& subject, const Claim& own, const Subject& neighbour, const Claim& other) {
  const bool unused = neighbour.kind == Kind::unknown;
  if (other.stride != own.stride || other.size != own.size || (other.begin - own.begin) % own.stride != 0) return false;
  if (neighbour.kind != subject.kind && !unused) return false;
  if (own.begin == other.begin && own.end == other.end) return true;
  const bool nested =
      (own.begin <= other.begin && own.end >= other.end) || (own.begin >= other.begin && own.end <= other.end);
  return nested && (subject.kind != Kind::indices || subject.shares_vertices || unused);
}

}  // namespace

void Judge::test_declaration(const Rule& rule, Score& score) const {
  const Format& format = rule.format;
  const Format& declared = subject_.base.format;
  if (rule.count < 1) score[Test::fit].cost = kImpossible;
  if (subject_.vertex && rule.stride() % 4 != 0 && subject_.space >= 0) score[Test::alignment] = {2, 1, 1};
  if (subject_.allows(format)) return;
  // The bytes may be of any type, but a format that is kept as declared is one more mistake.
  double cost = format.component_type == declared.component_type ? 5 : 1;
  if (subject_.allows({format.component_type, format.type, !format.normalized})) cost = 14;
  if (!subject_.allows_type(format.type)) cost = 16;
  score[Test::format] = {cost, 1, 1};
}

void Judge::test_count(const Rule& rule, Score& score) const {
  i64 asked = 0;
  i64 against = 0;
  i64 doubtful = 0;
  i64 unlike = 0;
  for (const auto& [accessor, by, over] : subject_.peers) {
    const Subject& peer = inquiry_.subjects[accessor];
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
  score.tally(Test::count, against, asked, 0, 12);
  double& cost = score[Test::count].cost;
  if (unlike > 0 && rule.count != subject_.base.count)
    cost += 8 * static_cast<double>(unlike) / static_cast<double>(doubtful + asked);
  if (subject_.kind == Kind::matrices && subject_.joints > 0 && rule.count != subject_.joints)
    cost += rule.count < subject_.joints ? 12 : 2;
  const Primitive* primitive = subject_.primitive;
  if (primitive == nullptr) return;
  if (rule.count == 1 && primitive->mode != Mode::points) cost += 6;
  if (rule.count == 2 && primitive->mode > Mode::triangles && !subject_.vertex) cost += 8;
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

  const i64 apart = std::min(std::abs(mate.rule.byte_offset - subject_.base.byte_offset),
                             std::abs(mate.rule.byte_offset - rule.byte_offset));
  return mate.view == subject_.view && mate.rule.byte_offset != rule.byte_offset && apart < rule.stride() &&
         rule.stride() > rule.format.size();
}

i64 Judge::room_for(const Rule& rule, bool in_view) const {
  const Claim own = claim_under(inquiry_, accessor_, rule);
  i64 end = in_view ? std::min(view_bytes(inquiry_, accessor_).end, data().end) : data().end;
  for (const Claim& other : neighbours_) {
    if (other.begin > own.begin && !is_lane_mate(other, rule)) end = std::min(end, other.begin);
  }
  return std::max<i64>(floor_div(end - own.begin - own.size, own.stride) + 1, 0);
}

bool Judge::others_overrun_by(i64 bytes) const {
  return std::ranges::any_of(neighbours_, [&](const Claim& other) {
    if (other.accessor < 0 || inquiry_.subjects[other.accessor].view == subject_.view) return false;
    const Subject& neighbour = inquiry_.subjects[other.accessor];
    return !neighbour.flawed && !neighbour.overlaps &&
           claim_under(inquiry_, other.accessor, neighbour.base).end ==
               view_bytes(inquiry_, other.accessor).end + bytes;
  });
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
    fit.cost += rule == subject_.base && others_overrun_by(beyond) ? kSharedLength : length_cost(own, declared, view);
  const Document& document = inquiry_.document;
  if (moved && document.buffers.has(subject_.space) && own.end > document.buffers[subject_.space].byte_length)
    fit.cost += 2;
  if ((own.begin - (source_.is_decoded() ? 0 : rule.storage.offset)) % std::min(rule.format.component_size(), 4) != 0)
    score[Test::alignment] = {moved ? 1.0 : 4.0, 1, 1};

  test_neighbours(rule, 0, score);
  if (!moved || score[Test::overlap].cost + score[Test::gap].cost < 5) return;
  // The rest of the view may have moved too, if it has the room or one of them is known to have.
  const i64 shift = own.begin - declared.begin;
  Score together = score;
  test_neighbours(rule, shift, together);
  together[Test::gap].cost += 3;
  bool room = beyond <= 0 && std::ssize(inquiry_.regions[subject_.view].members) <= std::ssize(around_) + 1;
  bool known = false;
  for (const Claim& other : around_) {
    if (other.accessor < 0 || inquiry_.subjects[other.accessor].view != subject_.view) continue;
    const Subject& mate = inquiry_.subjects[other.accessor];
    room = room && other.begin >= view.begin && other.end <= view.end;
    known = known || mate.rule.byte_offset - mate.base.byte_offset == shift;
  }
  if ((room || known) && together.layout() < score.layout()) score = together;
}

void Judge::test_neighbours(const Rule& rule, i64 shift, Score& score) {
  const Claim own = claim_under(inquiry_, accessor_, rule);
  const Claim declared = claim_under(inquiry_, accessor_, subject_.base);
  around_ = neighbours_;
  if (std::abs(own.begin - declared.begin) > 256) inquiry_.claims.near(inquiry_, accessor_, own.begin, around_);
  if (std::abs(own.end - declared.end) > 256) inquiry_.claims.near(inquiry_, accessor_, own.end, around_);
  Mark& overlap = score[Test::overlap];
  overlap = own.stride < own.size ? Mark{12, 1, 1} : Mark{0, 0, 1};
  for (Claim& other : around_) {
    const Subject* neighbour = other.accessor >= 0 ? &inquiry_.subjects[other.accessor] : nullptr;
    if (neighbour != nullptr && neighbour->view == subject_.view &&
        neighbour->rule.byte_offset == neighbour->base.byte_offset) {
      other.begin += shift;
      other.end += shift;
    }
    const double cost = conflict(rule, own, other);
    if (cost > 0) overlap = {std::max(overlap.cost, cost), overlap.amount + 1, 1};
  }
  test_gaps(rule, own, score);
}

double Judge::conflict(const Rule& rule, const Claim& own, Claim& other) const {
  if (other.accessor < 0) return own.overlaps(other) ? 10 : 0;
  const Subject& neighbour = inquiry_.subjects[other.accessor];
  const bool same_view = neighbour.view == subject_.view;
  // A stride belongs to the view, so what is interleaved with these rows steps as they do.
  if (same_view && other.stride != own.stride) {
    const bool proven = other.stride != neighbour.base.stride() && neighbour.rule.format == neighbour.base.format;
    const bool among = other.stride > other.size && std::abs(other.begin - own.begin) < other.stride;
    const bool restrided = own.stride != subject_.base.stride() && rule.format == subject_.base.format;
    if (proven && (among || rule.byte_stride != 0)) return 10;
    if (among && !is_lane_mate(other, rule) && (!restrided || own.stride < other.size)) return 10;
    if (restrided && !neighbour.changed && subject_.base.byte_stride != 0) {
      other.stride = own.stride;
      other.end = other.begin + times(std::max<i64>(neighbour.rule.count - 1, 0), own.stride) + other.size;
    }
  }
  if (is_lane_mate(other, rule)) {
    other.stride = own.stride;
    other.end = other.begin + times(rule.count - 1, own.stride) + other.size;
  }
  if (!own.overlaps(other)) return 0;
  const bool moved = rule.byte_offset != subject_.base.byte_offset;
  // Of two views in one place, it is the one with broken values that has strayed.
  const bool strays = !same_view && !neighbour.trusted && !neighbour.changed;
  if (strays && ((subject_.trusted && rule == subject_.base) || (!moved && other.begin < own.begin))) return 1;
  const bool shares = same_view && !moved && may_share(subject_, own, neighbour, other);
  // Of two in one place, it is the later that belongs in the place left empty.
  if (orphan_ && !moved && (!shares || other.accessor < accessor_)) return 14;
  return shares ? 5 : 10;
}

double Judge::gap_cost(Interval gap, double blank, double filled) {
  const i64 shift = source_.is_decoded() ? 0 : subject_.base.storage.offset;
  const Interval seen = Interval{gap.begin - shift, std::min(gap.end, gap.begin + 256) - shift}.within(source_.reach);
  if (gap.size() <= 0 || seen.size() == 0) return 0;
  const auto bytes = inquiry_.sources.bytes(source_, seen);
  if (!bytes) return 0;
  if (std::ranges::any_of(*bytes, [](std::byte byte) { return byte != std::byte{0}; })) return filled;
  return gap.size() <= kPadding ? 0 : blank;
}

double Judge::lane_cost(const Rule& rule, const Claim& own, Interval between) {
  double cost = 0;
  Interval ahead{own.begin + own.size, own.begin + (rule.count > 1 ? own.stride : own.size)};
  for (const Claim& other : around_) ahead.begin = std::max(ahead.begin, other.last_before(ahead.end, ahead.begin));
  // Mere padding ahead of a row is for the lane before to answer for.
  const Interval lane = ahead.size() > std::max(between.size(), kPadding) ? ahead : between;
  for (i64 probe = 0; probe < 5 && lane.size() > 0; ++probe) {
    const i64 later = std::min<i64>(rule.count - 2, 4096) * probe / 4 * own.stride;
    cost = std::max(cost, gap_cost({lane.begin + later, lane.end + later},
                                   rule.stride() == subject_.base.stride() ? 1 : 2, lane.size() > kPadding ? 8 : 6));
  }
  return cost;
}

void Judge::test_gaps(const Rule& rule, const Claim& own, Score& score) {
  const auto gap_after = [&](i64 at, i64 limit) {
    for (const Claim& other : around_) limit = std::min(limit, other.next_from(at, limit));
    return Interval{at, std::max(at, limit)};
  };
  const Interval view = view_bytes(inquiry_, accessor_);
  const Interval between = rule.count > 1 ? gap_after(own.begin + own.size, own.begin + own.stride) : Interval{};
  Interval tail = gap_after(own.end, data().end);
  tail.begin = std::min(tail.begin + between.size(), tail.end);
  Interval head{data().begin, own.begin};
  for (const Claim& other : around_) head.begin = std::max(head.begin, other.last_before(own.begin, head.begin));
  // A rule that reads a small part of the bytes can always find some that look right.
  const auto is_most = [&](Interval gap) {
    return gap.size() > 2 * (own.end - own.begin) + 64 && rule != subject_.base;
  };

  double cost = lane_cost(rule, own, between);
  const Interval slack = tail.within(view);
  if (slack.size() > kPadding) {
    cost += gap_cost(slack, 3, is_most(slack) ? 16 : 10);
  } else if (slack.size() > 0) {
    // Most writers leave padding out of a view's length.
    const i64 element = own.stride * (subject_.kind == Kind::indices ? 3 : 1);
    cost += (source_.is_decoded() ? 0 : 1) + gap_cost(slack, 0, slack.size() == element ? 9 : 5);
  } else if (rule.storage.text_mode != TextMode::view) {
    cost += gap_cost(tail, 1, tail.size() > kPadding ? 6 : 2);
  }
  const bool later = rule.byte_offset > subject_.base.byte_offset;
  if (head.size() > own.stride - own.size) {
    const double filled = later && is_most(head) && head.size() > 256
                              ? 16
                              : head_cost(head.size(), own.stride, later, rule.storage.offset > 0);
    cost += gap_cost(head, later ? 0.5 : 1, filled);
  }
  score[Test::gap] = {cost, static_cast<double>(slack.size()), 1};
}

}  // namespace lens::diagnosis
