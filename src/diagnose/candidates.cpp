#include "diagnose/candidates.h"

namespace lens::diagnosis {
namespace {

using prior::kMistake;

constexpr int kMostConsidered = 6000;
constexpr std::size_t kMostCandidates = 400;

template <typename T>
struct Option {
  T value;
  double cost = 0;
  Mistakes mistakes;
};

/// Values for one key, each with the cost of supposing it. The first is the one that is no mistake.
template <typename T>
struct Options : std::vector<Option<T>> {
  explicit Options(T declared) { this->push_back({declared}); }

  void add(T value, double cost, const Mistakes& mistakes = {}) {
    const auto known = std::ranges::find(*this, value, &Option<T>::value);
    if (known == this->end()) return this->push_back({value, cost, mistakes});
    known->cost = std::min(known->cost, cost);
    known->mistakes.add(mistakes);
  }
};

Mistakes both(Mistakes some, const Mistakes& more) {
  some.add(more);
  return some;
}

i64 aligned(i64 size) { return round_up(size, 4); }

/// Of supposing `format`, where a change of componentType alone would cost `cost`.
double format_cost(Kind kind, const Format& declared, const Format& format, double cost) {
  if (format.component_type == declared.component_type)
    cost = format.type == declared.type ? prior::kNormalized : prior::kType;
  if (format.component_type != declared.component_type && format.type != declared.type) cost += kMistake;
  // Nothing in the bytes says whether positions are normalized.
  if (kind == Kind::position && format.normalized != declared.normalized && !is_float(format.component_type))
    cost += prior::kNormalized;
  const bool integers = !is_float(format.component_type) && !is_float(declared.component_type);
  if (integers && format.component_type != declared.component_type && format.normalized != declared.normalized)
    cost += prior::kNormalized;
  // Writers that normalize positions centre them on 0.
  const bool unsigned_expected =
      integers ? is_unsigned(declared.component_type) : kind != Kind::position || !format.normalized;
  if (!is_float(format.component_type) && format.component_type != declared.component_type &&
      (kind == Kind::position || kind == Kind::texcoord) && is_unsigned(format.component_type) != unsigned_expected)
    cost += prior::kSignedness;
  return cost;
}

class Proposer {
 public:
  Proposer(DiagnosisState& state, int accessor, RuleScorer& scorer, double bound)
      : state_(state),
        accessor_(accessor),
        current_(state.accessors[accessor]),
        base_(current_.base),
        scorer_(scorer),
        in_draco_(state.document.accessors[accessor].draco.has_value()),
        bound_(bound),
        declared_(scorer.layout(base_)) {
    if (current_.space >= 0) view_ = view_bytes(state, accessor);
  }

  std::vector<Candidate> run(int mistakes) {
    for (const auto& [format, cost, unnamed] : formats()) {
      Rule rule = base_;
      rule.format = format;
      const int left = mistakes - (cost > 0 ? 1 : 0);
      vary_stride(rule, cost, left, {});
      if (in_draco_) continue;
      for (const Supposed& order : state_.mistakes_on(accessor_, rule, Key::byte_order)) {
        rule.big_endian = !base_.big_endian;
        vary_stride(rule, cost + (is_order_wrong_nearby() ? prior::kByteOrderAgain : order.cost), left - 1,
                    order.mistakes);
      }
    }
    keep_cheapest();
    return std::move(found_);
  }

 private:
  [[nodiscard]] Options<Format> formats() const {
    using enum ComponentType;
    const Format& declared = base_.format;
    Options<Format> options(declared);
    const Kind kind = current_.kind;
    const bool guessed = current_.supplied[Key::component_type].has_value();
    const auto add = [&](Format format, double cost) {
      cost = format_cost(kind, declared, format, cost);
      if (!in_draco_ || (format.component_type == declared.component_type && format.type == declared.type))
        options.add(format, guessed ? cost - prior::kMissingTypeRebate : cost);
    };
    if (current_.allows({declared.component_type, declared.type}) || !current_.legal->empty())
      add({declared.component_type, declared.type}, 0);
    for (const Format& format : *current_.legal) add(format, kMistake);
    const bool counts = kind == Kind::indices || kind == Kind::joints;
    const Type type = current_.legal->empty() || kind == Kind::color ? declared.type : current_.legal->front().type;
    add({f64, type}, prior::kDoubles);
    if (counts) {
      // A signed type is supposed only for what an unsigned one cannot read.
      add({u32, type}, kMistake);
      add({f32, type}, prior::kRareComponentType);
    } else if (current_.legal->empty()) {
      // Any bytes make integers, so only the room that they take speaks for them.
      for (const ComponentType other : {u8, u16, f32}) {
        if (size_of(other) != declared.component_size())
          add({other, type, declared.normalized && other != f32}, prior::kRareComponentType);
      }
    } else {
      add({f16, type}, prior::kHalves);
      // As KHR_mesh_quantization would allow.
      if (kind == Kind::normal || kind == Kind::tangent) {
        for (const ComponentType other : {i8, i16}) add({other, type, true}, prior::kRareComponentType);
      }
      if (kind == Kind::position) {
        for (const ComponentType other : {i16, u16})
          add({other, type, declared.normalized}, prior::kQuantizedPositions);
      }
    }
    return options;
  }

  /// A writer that has the byte order wrong once is likely to have it wrong again.
  [[nodiscard]] bool is_order_wrong_nearby() const {
    return std::ranges::any_of(current_.peers, [&](const Peer& peer) {
      return state_.accessors[peer.accessor].rule.big_endian != base_.big_endian;
    });
  }

  void vary_stride(Rule rule, double cost, int left, const Mistakes& mistakes) {
    if (left < 0 || cost >= bound_) return;
    Options<i64> strides(rule.stride());
    if (current_.space >= 0) add_strides(rule, left, strides);
    const i64 declared = rule.stride();
    for (const auto& [stride, more, named] : strides) {
      if (stride != declared && stride < rule.format.size()) continue;
      rule.byte_stride = stride == declared ? base_.byte_stride : stride;
      const bool unusual = !current_.vertex && more > prior::kSeenNearby && stride != rule.format.packed_stride();
      vary_count(rule, cost + more + (unusual ? prior::kInterleavedNonVertex : 0),
                 left - (more >= prior::kSeenNearby ? 1 : 0), both(mistakes, named));
    }
  }

  void add_strides(const Rule& rule, int left, Options<i64>& strides) const {
    const i64 size = rule.format.packed_stride();
    // A stride that was worked out from the wrong type is part of that mistake.
    const bool retyped = size != base_.format.packed_stride();
    const bool was_packed = base_.stride() <= aligned(base_.format.packed_stride());
    if (retyped && was_packed) strides.add(size, prior::kStrideFollowsType);
    if (retyped && was_packed && current_.vertex) strides.add(aligned(size), prior::kStrideFollowsType);
    // 64-bit integers, whose low halves are all that matters.
    if (rule.format.component_type == ComponentType::u32 && current_.kind == Kind::indices)
      strides.add(8, retyped ? prior::kWideIndicesRetyped : prior::kWideIndices);
    if (left < 1) return;
    for (const auto& [stride, cost, named] : state_.mistakes_on(accessor_, rule, Key::byte_stride))
      strides.add(stride != 0 ? stride : size, cost, named);
    strides.add(aligned(size), kMistake);
    if (const auto& meshopt = state_.document.buffer_views[current_.view].meshopt)
      strides.add(std::clamp<i64>(meshopt->byte_stride.value_or(0), 1, 256), prior::kSeenNearby);
    i64 vertex = rule.byte_offset + size;
    for (const Claim& other : scorer_.neighbours()) {
      if (other.accessor < 0 || state_.accessors[other.accessor].view != current_.view) continue;
      const Rule& mate = state_.accessors[other.accessor].rule;
      if (mate.stride() != state_.accessors[other.accessor].base.stride())
        strides.add(mate.stride(), prior::kSeenNearby);
      if (std::abs(mate.byte_offset - rule.byte_offset) < 252) vertex = std::max(vertex, mate.byte_offset + other.size);
    }
    if (vertex <= 256) strides.add(aligned(vertex), prior::kStrideOfWholeVertex);
    if (rule.count > 1) {
      for (const i64 stride : {view_.size() / rule.count, ceil_div(view_.size(), rule.count)}) {
        if (stride <= 1024) strides.add(stride, kMistake);
      }
    }
    if (retyped) return;
    for (i64 stride = 4; stride <= (left == 1 ? 256 : 64); stride += 4) strides.add(stride, prior::kAnyStride);
  }

  void vary_count(Rule rule, double cost, int left, const Mistakes& mistakes) {
    if (left < 0 || cost >= bound_) return;
    Options<i64> counts(rule.count);
    if (left > 0 && !in_draco_ && !is_cut_short()) add_counts(rule, counts);
    for (const auto& [count, more, named] : counts) {
      rule.count = count;
      if (count > 0 && count <= kMaxInteger)
        vary_offset(rule, cost + more, left - (more > 0 ? 1 : 0), both(mistakes, named));
    }
  }

  void add_counts(const Rule& rule, Options<i64>& counts) const {
    for (const auto& [count, cost, named] : state_.mistakes_on(accessor_, rule, Key::count))
      counts.add(count, cost, named);
    for (const auto& [accessor, by, over] : current_.peers)
      counts.add(times(state_.accessors[accessor].rule.count, by) / over, kMistake);
    if (current_.kind == Kind::matrices) counts.add(current_.joints, kMistake);
    if (current_.vertex && current_.primitive->indices >= 0)
      counts.add(state_.accessors[current_.primitive->indices].span, kMistake);
    for (const bool in_view : {true, false}) {
      if (current_.space < 0) break;
      const i64 room = scorer_.room_for(rule, in_view);
      counts.add(room, in_view ? prior::kCountFillsView : kMistake);
      // The padding after the last index has room for a few more.
      if (current_.kind == Kind::indices) counts.add(room / 3 * 3, in_view ? prior::kCountFillsView : kMistake);
      if (rule.stride() < 4) counts.add(room - 1, kMistake + 1);
    }
  }

  void vary_offset(Rule rule, double cost, int left, const Mistakes& mistakes) {
    if (left == 0) consider(rule, cost, mistakes);
    if (left != 1 || considered_ > kMostConsidered || current_.space < 0 || cost + prior::kLeast >= bound_) return;
    const Claim own = claim_under(state_, accessor_, rule);
    const i64 span = own.end - own.begin;
    if (span > scorer_.data().size()) return;
    Options<i64> starts(own.begin);
    const auto after = [&](i64 end) {
      starts.add(end, prior::kAbutsOtherData);
      starts.add(aligned(end), prior::kAbutsOtherData);
    };
    const auto before = [&](i64 begin) {
      for (i64 padding = 0; padding < 4; ++padding)
        starts.add(begin - span - padding, padding > 0 ? prior::kAbutsAfterPadding : prior::kAbutsOtherData);
      if (span % 4 != 0) starts.add(begin - aligned(span), prior::kAbutsOtherData);
    };
    starts.add(view_.begin, prior::kStartOfView);
    before(view_.end);
    // Foreign bytes ahead of interleaved rows.
    if (own.stride > own.size) starts.add(own.begin + view_.size() - rule.count * own.stride, prior::kAbutsOtherData);
    i64 last = scorer_.data().begin;
    i64 next = scorer_.data().end;
    for (const Claim& other : scorer_.neighbours()) {
      if (other.begin <= own.begin) last = std::max(last, other.end);
      if (other.begin > own.begin) next = std::min(next, other.begin);
      if (other.stride > other.size && other.stride == own.stride) after(other.begin + other.size);
      if (other.accessor < 0) continue;
      // A neighbour that has moved may have had the same reason.
      const AccessorState& neighbour = state_.accessors[other.accessor];
      starts.add(own.begin + neighbour.rule.byte_offset - neighbour.base.byte_offset, prior::kMovedWithNeighbour);
    }
    after(last);
    before(next);
    for (const Interval hole : state_.claims.holes_of(current_.space, span)) after(hole.begin);
    if (own.stride > own.size) starts.add(view_.begin + (rule.byte_offset - rule.byte_offset % own.stride), kMistake);
    for (i64 step = 1; cost == 0 && step <= 64; step += step < 16 ? 1 : 4) {
      starts.add(own.begin + step, prior::kAnyOffset);
      starts.add(own.begin - step, prior::kAnyOffset);
    }
    for (const auto& [start, more, unnamed] : starts) {
      rule.byte_offset = start - view_.begin;
      if (more > 0 && std::abs(rule.byte_offset) <= kMaxInteger) consider(rule, cost + more, mistakes);
    }
  }

  /// Whether the declared rows are sound but for the end of their file being lost.
  [[nodiscard]] bool is_cut_short() const {
    if (!state_.document.buffers.has(current_.space)) return false;
    const i64 end = claim_under(state_, accessor_, base_).end;
    return end > scorer_.data().end && end <= view_.end && end <= state_.document.buffers[current_.space].byte_length;
  }

  void consider(const Rule& rule, double supposed, const Mistakes& mistakes) {
    if (supposed >= bound_ || ++considered_ > kMostConsidered) return;
    Candidate candidate{rule, supposed, scorer_.layout(rule), 0, mistakes};
    // Rows seldom fill their place by chance.
    const bool in_place = declared_.placement() < limit::kFlawless;
    if (in_place && candidate.score.sum(Test::fit, Test::gap) >= limit::kBadMisfit) return;
    if (in_place && candidate.score.placement() >= limit::kOutOfPlace) candidate.prior += prior::kLeavesGoodPlace;
    if (rule.format != base_.format && candidate.score[Test::gap].cost >= limit::kMisfit)
      candidate.prior += prior::kRetypedWithGap;
    if (rule.count < base_.count && declared_.layout() - declared_[Test::gap].cost < limit::kSomeUnread)
      candidate.prior += prior::kFewerRows;
    if (current_.space >= 0 && rule.byte_offset == 0 && claim_under(state_, accessor_, rule).end == view_.end &&
        !in_place)
      candidate.prior -= prior::kFillsViewRebate;
    if (candidate.cost() < bound_) found_.push_back(candidate);
    if (found_.size() == 4 * kMostCandidates) keep_cheapest();
  }

  void keep_cheapest() {
    std::multimap<double, std::size_t> order;
    for (std::size_t i = 0; i < found_.size(); ++i) order.emplace(found_[i].cost(), i);
    std::vector<Candidate> kept;
    for (const auto& [cost, i] : order) {
      if (kept.size() == kMostCandidates) {
        bound_ = cost;
        break;
      }
      kept.push_back(found_[i]);
    }
    found_ = std::move(kept);
  }

  DiagnosisState& state_;
  int accessor_;
  const AccessorState& current_;
  const Rule& base_;
  RuleScorer& scorer_;
  bool in_draco_;
  double bound_;
  Score declared_;
  Interval view_;
  int considered_ = 0;
  std::vector<Candidate> found_;
};

}  // namespace

std::vector<Candidate> propose(DiagnosisState& state, int accessor, RuleScorer& scorer, int mistakes, double bound) {
  return Proposer(state, accessor, scorer, bound).run(mistakes);
}

}  // namespace lens::diagnosis
