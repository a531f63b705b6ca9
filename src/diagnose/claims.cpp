#include "diagnose/claims.h"

#include "diagnose/state.h"

namespace lens::diagnosis {
namespace {

/// On each side. It is more than the attributes of one interleaved vertex.
constexpr std::ptrdiff_t kNeighbours = 10;
constexpr std::size_t kMostHoles = 4;

i64 modulo(i64 a, i64 b) { return a - floor_div(a, b) * b; }

}  // namespace

bool Claim::overlaps(const Claim& other) const {
  if (begin >= other.end || other.begin >= end || other.begin == other.end) return false;
  if (stride == other.stride) {
    const i64 lane = modulo(other.begin - begin, stride);
    return lane < size || lane + other.size > stride;
  }
  // One of them may be a single row that lies between two of the other's.
  const Claim& brief = end - begin < other.end - other.begin ? *this : other;
  return (&brief == this ? other : *this).next_from(brief.begin, brief.end) < brief.end;
}

i64 Claim::next_from(i64 at, i64 none) const {
  if (at >= end || begin == end) return none;
  if (at <= begin) return begin;
  const i64 inside = (at - begin) % stride;
  return inside < size ? at : at + stride - inside;
}

i64 Claim::last_before(i64 at, i64 none) const {
  if (at <= begin || begin == end) return none;
  if (at >= end) return end;
  const i64 inside = (at - 1 - begin) % stride;
  return inside < size ? at : at - 1 - inside + size;
}

Interval view_bytes(const DiagnosisState& state, int accessor) {
  const int view = state.accessors[accessor].view;
  const ViewState& stored = state.views[view];
  if (const auto& meshopt = state.document.buffer_views[view].meshopt)
    return {0, times(std::max<i64>(meshopt->count.value_or(0), 0), std::max<i64>(meshopt->byte_stride.value_or(0), 0))};
  return {stored.bytes.begin + stored.storage.offset, stored.bytes.end + stored.storage.offset - stored.added};
}

Claim claim_under(const DiagnosisState& state, int accessor, const Rule& rule) {
  const Layout layout{rule.format, view_bytes(state, accessor).begin + rule.byte_offset, rule.stride(), rule.count};
  return {layout.start, layout.bytes_of({0, rule.count}).end, layout.stride, rule.format.size(), accessor};
}

Claim Claims::claim_of(const DiagnosisState& state, const Entry& entry) {
  if (entry.accessor < 0) {
    const ViewState& stored = state.views[entry.view];
    return {stored.bytes.begin + stored.storage.offset, stored.bytes.end + stored.storage.offset};
  }
  const AccessorState& current = state.accessors[entry.accessor];
  Claim claim = claim_under(state, entry.accessor, current.rule);
  // A declaration that overruns its view is no reason to doubt the next one.
  if (!current.changed) claim.end = std::max(claim.begin, std::min(claim.end, view_bytes(state, entry.accessor).end));
  // Nor is a count that is a multiple of the room up to the next claim.
  if (!current.changed && entry.room > 0 && claim.end - claim.begin >= 2 * entry.room - claim.stride &&
      !current.counted)
    claim.end = std::min(claim.end, claim.begin + entry.room);
  return claim;
}

void Claims::survey(const DiagnosisState& state) {
  spaces_.clear();
  const auto add = [&](int space, Entry entry) {
    entry.begin = claim_of(state, entry).begin;
    spaces_[space].entries.push_back(entry);
  };
  for (int view = 0; view < state.views.count(); ++view) {
    const ViewState& stored = state.views[view];
    bool has_rows = false;
    for (const int member : stored.members) {
      const AccessorState& current = state.accessors[member];
      if (current.space < 0 || current.error) continue;
      add(current.space, {.accessor = member});
      has_rows = true;
    }
    if (stored.buffer >= 0 && (stored.stream || !has_rows)) add(stored.buffer, {.view = view});
  }
  for (auto& [id, space] : spaces_) {
    std::ranges::stable_sort(space.entries, {}, &Entry::begin);
    i64 reached = 0;
    for (Entry& entry : space.entries) {
      const i64 past_lanes = entry.begin + (entry.accessor >= 0 ? state.accessors[entry.accessor].rule.stride() : 1);
      const auto next = std::ranges::lower_bound(space.entries, past_lanes, {}, &Entry::begin);
      if (next != space.entries.end() && next->begin > past_lanes) entry.room = next->begin - entry.begin;
      if (entry.begin > reached) space.holes.emplace(entry.begin - reached, reached);
      reached = std::max(reached, claim_of(state, entry).end);
    }
    space.holes.emplace(kMaxInteger, reached);
  }
}

void Claims::near(const DiagnosisState& state, int accessor, i64 address, std::vector<Claim>& out) const {
  const auto space = spaces_.find(state.accessors[accessor].space);
  if (space == spaces_.end()) return;
  const std::vector<Entry>& entries = space->second.entries;
  const auto middle = std::ranges::lower_bound(entries, address, {}, &Entry::begin);
  const auto end = middle + std::min(kNeighbours, entries.end() - middle);
  for (auto entry = middle - std::min(kNeighbours, middle - entries.begin()); entry != end; ++entry) {
    if (entry->accessor == accessor) continue;
    if (entry->accessor < 0 || !std::ranges::contains(out, entry->accessor, &Claim::accessor))
      out.push_back(claim_of(state, *entry));
  }
}

std::vector<Interval> Claims::holes_of(int space, i64 size) const {
  std::vector<Interval> runs;
  const auto found = spaces_.find(space);
  if (found == spaces_.end()) return runs;
  const auto& holes = found->second.holes;
  for (auto hole = holes.lower_bound(size); hole != holes.end() && runs.size() < kMostHoles; ++hole)
    runs.push_back({hole->second, hole->second + hole->first});
  return runs;
}

}  // namespace lens::diagnosis
