// First the mistakes that many accessors share, then each accessor's own. Since each is judged against
// the others, that is repeated until no belief changes.
#include "diagnose/diagnoser.h"

#include "diagnose/search.h"
#include "diagnose/shared.h"
#include "diagnose/transport.h"

namespace lens {
namespace {

using diagnosis::AccessorState;
using diagnosis::Kind;

/// A step ends after about this many values.
constexpr i64 kStepWork = 2'000'000;
constexpr int kMostRounds = 4;

/// A clear fix is not searched for again, unless it was scored along the edges of indices that have changed since.
bool is_settled(const diagnosis::DiagnosisState& state, int accessor, int round) {
  const AccessorState& current = state.accessors[accessor];
  const int indices = current.vertex ? current.primitive->indices : kAbsent;
  const bool misled = round == 1 && indices >= 0 && state.accessors[indices].changed;
  return round > 0 && !misled && current.changed && current.doubt < diagnosis::limit::kSettledDoubt &&
         current.lead > diagnosis::limit::kSettledLead;
}

}  // namespace

Diagnoser::Diagnoser(Sources& sources) : state_(sources), views_(sources.document().buffers.size()) {
  std::multimap<i64, int> by_address;
  for (int view = 0; view < state_.views.count(); ++view) {
    if (state_.views[view].buffer >= 0) by_address.emplace(state_.views[view].bytes.begin, view);
  }
  for (const auto& [address, view] : by_address) {
    const int buffer = state_.views[view].buffer;
    view_places_.emplace_back(buffer, views_[buffer].size());
    views_[buffer].push_back(view);
  }
  for (const bool indices : {false, true}) {
    const auto add = [&](int accessor) {
      if ((state_.accessors[accessor].kind == Kind::indices) == indices) order_.push_back(accessor);
    };
    for (const auto& [address, view] : by_address) std::ranges::for_each(state_.views[view].members, add);
    for (int accessor = 0; accessor < state_.accessors.count(); ++accessor) {
      const int view = state_.accessors[accessor].view;
      if (view < 0 || state_.views[view].buffer < 0) add(accessor);
    }
  }
}

i64 Diagnoser::size_for(const Document& document) {
  // As much again for the lists, the claims and the conclusions that go with each.
  return 2 * (document.accessors.count() * i64{sizeof(AccessorState)} +
              document.buffer_views.count() * i64{sizeof(diagnosis::ViewState)});
}

i64 Diagnoser::items() const {
  if (phase_ == Phase::text_mode || phase_ == Phase::shift || phase_ == Phase::transport) return views_.count();
  return phase_ == Phase::views ? view_places_.count() : order_.count();
}

Diagnoser::Change Diagnoser::work_on(int item) {
  const auto move_views = [this](diagnosis::ViewMoves moves) {
    return [this, moves = std::move(moves)] {
      for (const auto& [view, storage, added] : moves) {
        state_.store_as(view, storage);
        state_.views[view].added = added;
      }
    };
  };
  state_.work += 50;
  switch (phase_) {
    case Phase::text_mode: return move_views(find_text_mode(state_, item, views_[item]));
    case Phase::shift: return move_views(find_shift(state_, item, views_[item]));
    case Phase::views:
      return move_views(find_in_view(state_, views_[view_places_[item].first], view_places_[item].second));
    case Phase::transport:
      return [this, item, damage = transport_damage(state_, item, views_[item])] {
        if (damage) state_.damage[item] = *damage;
      };
    case Phase::conclude:
      return [this, conclusion = conclude(state_, item)] {
        if (conclusion) conclusions_.push_back(*conclusion);
      };
    default: return work_on_accessor(order_[item]);
  }
}

Diagnoser::Change Diagnoser::work_on_accessor(int accessor) {
  AccessorState& current = state_.accessors[accessor];
  if (phase_ == Phase::locate) {
    // Locating an accessor decodes it.
    return [this, accessor, &current] {
      state_.rebase(accessor, {});
      if (current.view >= 0 && state_.views[current.view].stream)
        state_.work += std::min(current.base.count, kStepWork);
    };
  }
  if (phase_ == Phase::order) {
    return [this, vote = vote_on_order(state_, accessor)] {
      if (vote != 0) ++(vote > 0 ? big_votes_ : little_votes_);
    };
  }
  if (phase_ == Phase::share_order) {
    const bool all_big = big_votes_ >= diagnosis::limit::kLeastVotes &&
                         big_votes_ >= diagnosis::limit::kVotesForEachAgainst * little_votes_;
    if (!all_big || state_.document.accessors[accessor].draco || current.view < 0) return {};
    PartialRule shared = current.shared;
    shared.merge({{Key::byte_order, 1}});
    return [this, accessor, shared] { state_.rebase(accessor, shared); };
  }
  const bool settling = phase_ == Phase::settle;
  if (settling ? is_settled(state_, accessor, round_) : phase_ != Phase::trust && current.shared.empty()) return {};
  return [this, settling, &current, next = settling ? settled(state_, accessor) : with_trust(state_, accessor)] {
    any_changed_ = any_changed_ || (settling && (next.rule != current.rule || next.trusted != current.trusted));
    current = next;
  };
}

void Diagnoser::next_phase() {
  next_ = 0;
  const bool again = phase_ == Phase::settle && std::exchange(any_changed_, false) && ++round_ < kMostRounds;
  if (!again) phase_ = static_cast<Phase>(static_cast<int>(phase_) + 1);
  if (phase_ == Phase::order && std::ranges::none_of(state_.accessors, &AccessorState::doubted))
    phase_ = Phase::share_order;
  if (phase_ == Phase::trust || phase_ == Phase::views || phase_ == Phase::settle) state_.claims.survey(state_);
  state_.may_be_big_endian = big_votes_ > 0 && little_votes_ == 0;
  if (phase_ == Phase::settle) {
    // Those with broken values go first, or a sound one would be moved out of their way.
    std::ranges::stable_sort(order_, {}, [&](int accessor) {
      const AccessorState& current = state_.accessors[accessor];
      return (current.kind == Kind::indices ? 2 : 0) + (current.trusted && !current.changed ? 1 : 0);
    });
  }
  if (phase_ != Phase::finished) return;
  diagnoses_ = by_cause(std::move(conclusions_));
  state_.scans.clear();
}

/// Each mesh is visited several times, so this is the share of those visits, in meshes.
i64 Diagnoser::meshes_done(i64 total) const {
  if (finished()) return total;
  constexpr double kStarts[] = {0, 0.1, 0.3, 0.3, 0.3, 0.32, 0.35, 0.38, 0.38, 0.4, 0.9, 0.9, 1};
  const auto phase = static_cast<std::size_t>(phase_);
  const double within = round_ > 0 && phase_ == Phase::settle ? 1 : next_ / static_cast<double>(items() + 1);
  const double share = kStarts[phase] + within * (kStarts[phase + 1] - kStarts[phase]);
  return std::min(static_cast<i64>(share * static_cast<double>(total)), total - 1);
}

Result<DiagnosisProgress> Diagnoser::step() {
  // The work of a pending step counts toward its repeat, which gets at least one item done.
  for (bool began = false; !finished() && (!began || state_.work < kStepWork); began = true) {
    if (next_ == items()) {
      next_phase();
      continue;
    }
    Store& store = state_.sources.asset().store();
    if (const Change change = work_on(next_); change && !store.waiting()) change();
    if (store.waiting()) {
      // What only the item before has used makes room. Once, or two needs could push each other out for ever.
      if (store.is_full() && store.is_growing() && !std::exchange(has_made_room_, true)) store.trim();
      return pending();
    }
    has_made_room_ = false;
    // Our limits are no fault of the file, but neither is it known to be sound.
    const Error error = phase_ == Phase::locate ? state_.accessors[order_[next_]].error : nullptr;
    if (is_too_large(error)) return std::unexpected(error);
    ++next_;
    if (store.is_full() && store.is_growing()) store.trim();
    state_.sources.decoded().trim_small_views();
  }
  state_.work = 0;
  const i64 total = std::max(state_.document.meshes.count(), 1);
  return DiagnosisProgress{meshes_done(total), total, diagnoses_};
}

}  // namespace lens
