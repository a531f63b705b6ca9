#include "diagnose/shared.h"

#include "diagnose/scorer.h"
#include "diagnose/trial.h"

namespace lens::diagnosis {
namespace {

double sum_of(const std::vector<Gain>& gains) {
  double sum = 0;
  for (const Gain& gain : gains) sum += gain.saved;
  return sum;
}

/// All of the buffer that a view is in, with text mode undone if the whole buffer has it.
Result<Extent> data_of(const DiagnosisState& state, int view) {
  const ViewState& stored = state.views[view];
  return state.sources.asset().buffer(stored.buffer, {.overrun = true, .text_mode = stored.storage.text_mode});
}

/// Whether some of the first few of these bytes are neither 0 nor a space, as padding is.
bool is_filled(DiagnosisState& state, const Extent& data, Interval range) {
  range = Interval{range.begin, std::min(range.end, range.begin + 16)}.within({0, data.length});
  if (range.size() == 0) return false;
  const auto bytes = state.sources.asset().store().bytes(data.file, data.offset + range.begin, range.size());
  return bytes && std::ranges::any_of(as_text(*bytes), [](char byte) { return byte != 0 && byte != ' '; });
}

bool is_doubted(const DiagnosisState& state, int view) {
  return std::ranges::any_of(state.views[view].members, [&](int member) { return state.accessors[member].doubted; });
}

/// The 0D 0A in a range, counted up to `most`; 0 if any 0A comes without its 0D, as it soon does in binary data.
i64 line_ends(DiagnosisState& state, const Extent& data, Interval range, i64 most) {
  constexpr i64 kPiece = kMiB / 16;
  range = range.within({0, data.length});
  i64 pairs = 0;
  char last = 0;
  for (i64 at = std::max<i64>(range.begin, 0); at < range.end && pairs < most;) {
    // The pieces grow, so that few are waited for.
    const i64 length = std::min({kPiece + at - range.begin, range.end - at, 64 * kMiB});
    const auto bytes = state.sources.asset().store().bytes(data.file, data.offset + at, length);
    if (!bytes) return 0;
    const std::string_view text = as_text(*bytes);
    for (std::size_t found = text.find('\n'); found != std::string_view::npos; found = text.find('\n', found + 1)) {
      if ((found > 0 ? text[found - 1] : last) != '\r') return 0;
      ++pairs;
    }
    last = text.back();
    at += length;
    state.work += length / 16;
  }
  return pairs;
}

double text_mode_cost(i64 pairs) {
  return std::max(prior::kMistake - prior::kLineEndRebate * static_cast<double>(pairs), prior::kLeastTextMode);
}

i64 end_of(const DiagnosisState& state, const std::vector<int>& views) {
  i64 end = 0;
  for (const int view : views) end = std::max(end, state.views[view].bytes.end);
  return end;
}

/// The last of `views`, as many as there are storages.
ViewMoves moves_of(const std::vector<int>& views, std::span<const Storage> storages) {
  ViewMoves moves;
  for (const Storage& storage : storages)
    moves.push_back({views[views.size() - storages.size() + moves.size()], storage});
  return moves;
}

Storage moved_by(Storage storage, i64 shift) {
  storage.offset += shift;
  return storage;
}

/// How far each view has moved, if padding is declared but not written, or written but not declared.
std::vector<Storage> padding_plan(const DiagnosisState& state, const std::vector<int>& views, bool written) {
  std::vector<Storage> plan;
  i64 shift = 0;
  i64 end = 0;
  for (const int view : views) {
    const Interval bytes = state.views[view].bytes;
    if (written && bytes.begin == end) shift += -(end + shift) & 3;
    if (!written && bytes.begin > end && bytes.begin - end < 4) shift -= bytes.begin - end;
    plan.push_back(moved_by(state.views[view].storage, shift));
    end = std::max(end, bytes.end);
  }
  return plan;
}

/// From the first byte of a view's rows to their last, counted from its start.
i64 length_needed(const DiagnosisState& state, int view) {
  const ViewState& stored = state.views[view];
  i64 needed = 0;
  for (const int member : stored.members) {
    if (!stored.stream && state.accessors[member].space >= 0)
      needed = std::max(needed,
                        claim_under(state, member, state.accessors[member].rule).end - view_bytes(state, member).begin);
  }
  return needed > 0 ? std::min(needed, stored.bytes.size()) : stored.bytes.size();
}

/// For a writer that took each view's offset from the file as it grew.
ViewMoves text_mode_in_view(DiagnosisState& state, int view, const Extent& data, i64 next) {
  const ViewState& stored = state.views[view];
  const i64 room = next - stored.bytes.begin;
  const i64 needed = length_needed(state, view);
  if (stored.members.empty() && !stored.image) return {};
  if (room <= needed && !stored.image) return {};
  const i64 pairs = line_ends(state, data, {stored.bytes.begin, next}, kMaxInteger);
  if (pairs == 0 || (room - pairs < needed && !stored.image)) return {};
  const Storage storage{.text_mode = TextMode::view};
  const double gain = try_out(state, {&view, 1}, {&storage, 1}, Effort::thorough, true)[0].saved;
  const bool spills = is_filled(state, data, {stored.bytes.begin + needed, next});
  if (gain + (spills ? prior::kGrownViewRebate : 0) <= text_mode_cost(pairs)) return {};
  return {{view, storage, room - pairs < stored.bytes.size() ? pairs : 0}};
}

}  // namespace

ViewMoves find_text_mode(DiagnosisState& state, int buffer, const std::vector<int>& views) {
  const Extent data = views.empty() ? Extent{} : data_of(state, views[0]).value_or(Extent{});
  const i64 end = end_of(state, views);
  const Asset& asset = state.sources.asset();
  const i64 declared = state.document.buffers[buffer].byte_length.value_or(end);
  const i64 needed = std::min(end, declared);
  const i64 pairs = data.length > needed ? line_ends(state, data, {0, data.length}, 64) : 0;
  if (pairs == 0) return {};
  const Storage storage{.text_mode = TextMode::buffer};
  const auto undone = asset.buffer(buffer, storage);
  if (!undone || undone->length < needed) return {};
  const std::vector<Gain> gains = try_out(state, views, std::vector(views.size(), storage), Effort::thorough, true);
  // A few bytes fit in the padding, and then it may be that the later views have not moved.
  const double gain = sum_of(gains);
  if (pairs < 64 && sum_of(try_out(state, views, std::vector(views.size(), Storage{.text_mode = TextMode::view}),
                                   Effort::thorough, true)) > gain + 1)
    return {};
  // The file has grown by exactly these bytes, past any padding that it should have.
  const auto chunk = asset.buffer_data(buffer);
  const i64 meant = asset.is_bin_chunk(buffer) && chunk ? chunk->length : declared;
  const bool exact = undone->length == meant && (asset.is_bin_chunk(buffer) || data.length % 4 != 0);
  const bool spills = is_filled(state, data, {end, data.length});
  if (gain + (exact || spills ? prior::kGrownBufferRebate : 0) <= text_mode_cost(pairs)) return {};
  return moves_of(views, std::vector(views.size(), storage));
}

ViewMoves find_shift(DiagnosisState& state, int buffer, const std::vector<int>& views) {
  const auto data = views.empty() ? fail(Code::no_buffer_data) : data_of(state, views[0]);
  if (!data) return {};
  const i64 end = end_of(state, views);
  const i64 surplus = data->length - end;
  const bool doubted = std::ranges::any_of(views, [&](int view) { return is_doubted(state, view); });
  if (!doubted && surplus < 4) return {};
  const i64 declared = state.document.buffers[buffer].byte_length.value_or(end);
  std::vector<std::vector<Storage>> plans{padding_plan(state, views, false), padding_plan(state, views, true)};
  for (const i64 shift : {surplus, surplus - 1, surplus - 2, surplus - 3, declared - end, data->length - declared,
                          -state.views[views[0]].bytes.begin}) {
    const std::vector plan(views.size(), moved_by(state.views[views[0]].storage, shift));
    // Bytes are put in only if some are left over, and left out only if some are lacking.
    if ((shift < 0) == (surplus < 0) && std::abs(shift) <= kMaxFile && std::ranges::find(plans, plan) == plans.end())
      plans.push_back(plan);
  }
  double most = prior::kSharedMistake;
  std::span<const Storage> best;
  for (const std::vector<Storage>& plan : plans) {
    if (plan.back().offset == 0) continue;
    // Whatever has moved, the last views have.
    constexpr std::size_t kLast = 8;
    if (views.size() > 4 * kLast &&
        std::ranges::max(try_out(state, std::span(views).last(kLast), std::span(plan).last(kLast), Effort::quick, true),
                         {}, &Gain::saved)
                .saved < limit::kWorthALook)
      continue;
    const std::vector<Gain> gains = try_out(state, views, plan, Effort::quick, true);
    double gain = 0;
    // Views that do not fit their buffer are wrong whatever they hold.
    bool refuted = surplus < 0;
    for (std::size_t first = views.size(); first-- > 0;) {
      gain += gains[first].saved;
      refuted = refuted || gains[first].refutes;
      const double bonus =
          first == 0 && gain > prior::kOwnMistake + limit::kLeastGain ? prior::kAtBufferStartRebate : 0;
      if (!refuted || gain + bonus <= most + 0.01) continue;
      most = gain + bonus;
      best = std::span(plan).subspan(first);
    }
  }
  return moves_of(views, best);
}

ViewMoves find_in_view(DiagnosisState& state, const std::vector<int>& views, std::size_t position) {
  const int view = views[position];
  const ViewState& stored = state.views[view];
  if (stored.storage.text_mode == TextMode::view) return {};
  const auto data = data_of(state, view);
  if (!data) return {};
  const auto true_bytes = [&](std::size_t at) {
    const ViewState& other = state.views[views[at]];
    return Interval{other.bytes.begin + other.storage.offset, other.bytes.end + other.storage.offset};
  };
  const i64 last = position > 0 ? true_bytes(position - 1).end : 0;
  const i64 next = position + 1 < views.size() ? true_bytes(position + 1).begin : data->length;
  if (auto moves = stored.storage == Storage{} ? text_mode_in_view(state, view, *data, next) : ViewMoves{};
      !moves.empty())
    return moves;

  // A view of one accessor is left to that accessor's own search.
  if (stored.members.size() < (stored.stream ? 1U : 2U)) return {};
  if (std::ranges::any_of(stored.members,
                          [&](int member) { return state.document.accessors[member].sparse.has_value(); }))
    return {};
  const i64 begin = true_bytes(position).begin;
  const i64 needed = length_needed(state, view);
  const bool doubted = stored.stream ? state.accessors[stored.members[0]].error != nullptr : is_doubted(state, view);
  if (!doubted && (stored.stream || (begin >= last && begin - last < 4 && std::abs(next - begin - needed) < 4)))
    return {};
  std::vector<i64> starts{last, round_up(last, 4), true_bytes(position).end - needed, next - stored.bytes.size()};
  for (i64 padding = 0; padding < 4; ++padding) starts.push_back(next - needed - padding);
  for (const Interval hole : state.claims.holes_of(stored.buffer, needed)) starts.push_back(round_up(hole.begin, 4));
  // The rest have nothing in the layout to speak for them.
  const std::vector<i64> anchored = starts;
  for (i64 step = 1; doubted && step <= 16; step += step < 4 ? 1 : 2)
    starts.insert(starts.end(), {begin + step, begin - step});
  std::vector<Storage> storages;
  if (stored.storage == Storage{}) storages.push_back({.overrun = true});
  for (const i64 start : starts) {
    const Storage storage = moved_by(stored.storage, start - begin);
    if (start != begin && start >= 0 && std::abs(storage.offset) <= kMaxFile &&
        std::ranges::find(storages, storage) == storages.end())
      storages.push_back(storage);
  }
  double most = prior::kSharedMistake;
  ViewMoves best;
  for (const Storage& storage : storages) {
    const bool blind = storage.offset != stored.storage.offset &&
                       !std::ranges::contains(anchored, begin + storage.offset - stored.storage.offset);
    const auto [saved, refutes] = try_out(state, {&view, 1}, {&storage, 1}, Effort::quick, false)[0];
    const double gain = saved - (blind ? prior::kUnanchoredView : 0);
    if (!refutes || gain <= most) continue;
    most = gain;
    best = {{view, storage}};
  }
  return best;
}

int vote_on_order(DiagnosisState& state, int accessor) {
  const AccessorState& current = state.accessors[accessor];
  if (current.error || current.base.format.component_size() == 1 || state.document.accessors[accessor].draco) return 0;
  if (current.kind == Kind::custom || current.kind == Kind::unknown) return 0;
  RuleScorer scorer(state, accessor, true);
  Rule rule = current.base;
  Score little;
  Score big;
  scorer.values(rule, Effort::quick, little);
  rule.big_endian = true;
  scorer.values(rule, Effort::quick, big);
  if (big.values() + limit::kDoubtedValues < little.values() && big.broken() < limit::kBrokenValues) return 1;
  return little.values() + limit::kDoubtedValues < big.values() && little.broken() < limit::kDoubtedValues ? -1 : 0;
}

}  // namespace lens::diagnosis
