#include "diagnose/shared.h"

#include "diagnose/search.h"
#include "diagnose/trial.h"

namespace lens::diagnosis {
namespace {

/// More than kOwnMistake, so that at least two accessors must gain.
constexpr double kSharedMistake = 9;

double sum_of(const std::vector<Gain>& gains) {
  double sum = 0;
  for (const Gain& gain : gains) sum += gain.saved;
  return sum;
}

/// All of the buffer that a view is in, with text mode undone if the whole buffer has it.
Result<Extent> data_of(const Inquiry& inquiry, int view) {
  const Region& region = inquiry.regions[view];
  return inquiry.sources.asset().buffer(region.buffer, {.overrun = true, .text_mode = region.storage.text_mode});
}

/// Whether some of the first few of these bytes are neither 0 nor a space, as padding is.
bool is_filled(Inquiry& inquiry, const Extent& data, Interval range) {
  range = Interval{range.begin, std::min(range.end, range.begin + 16)}.within({0, data.length});
  if (range.size() == 0) return false;
  const auto bytes = inquiry.sources.asset().store().bytes(data.file, data.offset + range.begin, range.size());
  return bytes && std::ranges::any_of(as_text(*bytes), [](char byte) { return byte != 0 && byte != ' '; });
}

bool is_doubted(const Inquiry& inquiry, int view) {
  return std::ranges::any_of(inquiry.regions[view].members,
                             [&](int member) { return inquiry.subjects[member].doubted; });
}

/// The 0D 0A in a range, counted up to `most`; 0 if any 0A comes without its 0D, as it soon does in binary data.
i64 line_ends(Inquiry& inquiry, const Extent& data, Interval range, i64 most) {
  constexpr i64 kPiece = kMiB / 16;
  range = range.within({0, data.length});
  i64 pairs = 0;
  char last = 0;
  for (i64 at = std::max<i64>(range.begin, 0); at < range.end && pairs < most;) {
    // The pieces grow, so that few are waited for.
    const i64 length = std::min({kPiece + at - range.begin, range.end - at, 64 * kMiB});
    const auto bytes = inquiry.sources.asset().store().bytes(data.file, data.offset + at, length);
    if (!bytes) return 0;
    const std::string_view text = as_text(*bytes);
    for (std::size_t found = text.find('\n'); found != std::string_view::npos; found = text.find('\n', found + 1)) {
      if ((found > 0 ? text[found - 1] : last) != '\r') return 0;
      ++pairs;
    }
    last = text.back();
    at += length;
    inquiry.work += length / 16;
  }
  return pairs;
}

/// One 0D 0A can be chance, and several cannot.
double text_mode_cost(i64 pairs) { return std::max(6 - 3 * static_cast<double>(pairs), -9.0); }

void undo_text_mode_in_buffer(Inquiry& inquiry, int buffer, const std::vector<int>& views, const Extent& data,
                              i64 end) {
  const Asset& asset = inquiry.sources.asset();
  const i64 declared = inquiry.document.buffers[buffer].byte_length.value_or(end);
  const i64 needed = std::min(end, declared);
  const i64 pairs = data.length > needed ? line_ends(inquiry, data, {0, data.length}, 64) : 0;
  if (pairs == 0) return;
  const Storage storage{.text_mode = TextMode::buffer};
  const auto undone = asset.buffer(buffer, storage);
  if (!undone || undone->length < needed) return;
  const std::vector<Gain> gains = try_out(inquiry, views, std::vector(views.size(), storage), Effort::thorough, true);
  // A few bytes fit in the padding, and then it may be that the later views have not moved.
  const double gain = sum_of(gains);
  if (pairs < 64 && sum_of(try_out(inquiry, views, std::vector(views.size(), Storage{.text_mode = TextMode::view}),
                                   Effort::thorough, true)) > gain + 1)
    return;
  // The file has grown by exactly these bytes, past any padding that it should have.
  const auto chunk = asset.buffer_data(buffer);
  const i64 meant = asset.is_bin_chunk(buffer) && chunk ? chunk->length : declared;
  const bool exact = undone->length == meant && (asset.is_bin_chunk(buffer) || data.length % 4 != 0);
  const bool spills = is_filled(inquiry, data, {end, data.length});
  if (gain + (exact || spills ? 6 : 0) <= text_mode_cost(pairs) || inquiry.waiting()) return;
  for (const int view : views) inquiry.store_as(view, storage);
  for (const int view : views) {
    for (const int member : inquiry.regions[view].members) appraise(inquiry, member);
  }
}

Storage moved_by(Storage storage, i64 shift) {
  storage.offset += shift;
  return storage;
}

/// How far each view has moved, if padding is declared but not written, or written but not declared.
std::vector<Storage> padding_plan(const Inquiry& inquiry, const std::vector<int>& views, bool written) {
  std::vector<Storage> plan;
  i64 shift = 0;
  i64 end = 0;
  for (const int view : views) {
    const Interval bytes = inquiry.regions[view].bytes;
    if (written && bytes.begin == end) shift += -(end + shift) & 3;
    if (!written && bytes.begin > end && bytes.begin - end < 4) shift -= bytes.begin - end;
    plan.push_back(moved_by(inquiry.regions[view].storage, shift));
    end = std::max(end, bytes.end);
  }
  return plan;
}

void shift_views(Inquiry& inquiry, int buffer, const std::vector<int>& views, const Extent& data, i64 end) {
  const i64 surplus = data.length - end;
  const bool doubted = std::ranges::any_of(views, [&](int view) { return is_doubted(inquiry, view); });
  if (!doubted && surplus < 4) return;
  const i64 declared = inquiry.document.buffers[buffer].byte_length.value_or(end);
  std::vector<std::vector<Storage>> plans{padding_plan(inquiry, views, false), padding_plan(inquiry, views, true)};
  for (const i64 shift : {surplus, surplus - 1, surplus - 2, surplus - 3, declared - end, data.length - declared,
                          -inquiry.regions[views[0]].bytes.begin}) {
    const std::vector plan(views.size(), moved_by(inquiry.regions[views[0]].storage, shift));
    // Bytes are put in only if some are left over, and left out only if some are lacking.
    if ((shift < 0) == (surplus < 0) && std::abs(shift) <= kMaxFile && std::ranges::find(plans, plan) == plans.end())
      plans.push_back(plan);
  }
  double most = kSharedMistake;
  std::span<const Storage> best;
  for (const std::vector<Storage>& plan : plans) {
    if (plan.back().offset == 0) continue;
    // Whatever has moved, the last views have.
    constexpr std::size_t kLast = 8;
    if (views.size() > 4 * kLast && std::ranges::max(try_out(inquiry, std::span(views).last(kLast),
                                                             std::span(plan).last(kLast), Effort::quick, true),
                                                     {}, &Gain::saved)
                                            .saved < 3)
      continue;
    const std::vector<Gain> gains = try_out(inquiry, views, plan, Effort::quick, true);
    double gain = 0;
    // Views that do not fit their buffer are wrong whatever they hold.
    bool refuted = surplus < 0;
    for (std::size_t first = views.size(); first-- > 0;) {
      gain += gains[first].saved;
      refuted = refuted || gains[first].refutes;
      // Foreign bytes are likeliest at the very start.
      const double bonus = first == 0 && gain > kOwnMistake + 0.5 ? 3 : 0;
      if (!refuted || gain + bonus <= most + 0.01) continue;
      most = gain + bonus;
      best = std::span(plan).subspan(first);
    }
  }
  if (inquiry.waiting()) return;
  for (std::size_t i = 0; i < best.size(); ++i) inquiry.store_as(views[views.size() - best.size() + i], best[i]);
}

/// From the first byte of a view's rows to their last, counted from its start.
i64 length_needed(const Inquiry& inquiry, int view) {
  const Region& region = inquiry.regions[view];
  i64 needed = 0;
  for (const int member : region.members) {
    if (!region.stream && inquiry.subjects[member].space >= 0)
      needed = std::max(
          needed, claim_under(inquiry, member, inquiry.subjects[member].rule).end - view_bytes(inquiry, member).begin);
  }
  return needed > 0 ? std::min(needed, region.bytes.size()) : region.bytes.size();
}

/// For a writer that took each view's offset from the file as it grew.
bool undo_text_mode_in_view(Inquiry& inquiry, int view, const Extent& data, i64 next) {
  Region& region = inquiry.regions[view];
  const i64 room = next - region.bytes.begin;
  const i64 needed = length_needed(inquiry, view);
  if (region.members.empty() && !region.image) return false;
  if (room <= needed && !region.image) return false;
  const i64 pairs = line_ends(inquiry, data, {region.bytes.begin, next}, kMaxInteger);
  if (pairs == 0 || (room - pairs < needed && !region.image)) return false;
  const Storage storage{.text_mode = TextMode::view};
  const double gain = try_out(inquiry, {&view, 1}, {&storage, 1}, Effort::thorough, true)[0].saved;
  const bool spills = is_filled(inquiry, data, {region.bytes.begin + needed, next});
  if (gain + (spills ? 4 : 0) <= text_mode_cost(pairs) || inquiry.waiting()) return false;
  inquiry.store_as(view, storage);
  region.added = room - pairs < region.bytes.size() ? pairs : 0;
  return true;
}

}  // namespace

void examine_buffer(Inquiry& inquiry, int buffer, const std::vector<int>& views) {
  if (views.empty()) return;
  const auto data = inquiry.sources.asset().buffer(buffer, {.overrun = true});
  if (!data) return;
  i64 end = 0;
  for (const int view : views) end = std::max(end, inquiry.regions[view].bytes.end);
  // This may be done again after a wait.
  if (inquiry.regions[views[0]].storage == Storage{}) undo_text_mode_in_buffer(inquiry, buffer, views, *data, end);
  const auto undone = data_of(inquiry, views[0]);
  if (undone && !inquiry.waiting()) shift_views(inquiry, buffer, views, *undone, end);
}

void examine_view(Inquiry& inquiry, const std::vector<int>& views, std::size_t position) {
  const int view = views[position];
  const Region& region = inquiry.regions[view];
  if (region.storage.text_mode == TextMode::view) return;
  const auto data = data_of(inquiry, view);
  if (!data) return;
  const auto true_bytes = [&](std::size_t at) {
    const Region& other = inquiry.regions[views[at]];
    return Interval{other.bytes.begin + other.storage.offset, other.bytes.end + other.storage.offset};
  };
  const i64 last = position > 0 ? true_bytes(position - 1).end : 0;
  const i64 next = position + 1 < views.size() ? true_bytes(position + 1).begin : data->length;
  if ((region.storage == Storage{} && undo_text_mode_in_view(inquiry, view, *data, next)) || inquiry.waiting()) return;

  // A view of one accessor is left to that accessor's own search.
  if (region.members.size() < (region.stream ? 1U : 2U)) return;
  if (std::ranges::any_of(region.members,
                          [&](int member) { return inquiry.document.accessors[member].sparse.has_value(); }))
    return;
  const i64 begin = true_bytes(position).begin;
  const i64 needed = length_needed(inquiry, view);
  const bool doubted = region.stream ? inquiry.subjects[region.members[0]].error != nullptr : is_doubted(inquiry, view);
  if (!doubted && (region.stream || (begin >= last && begin - last < 4 && std::abs(next - begin - needed) < 4))) return;
  std::vector<i64> starts{last, ceil_div(last, 4) * 4, true_bytes(position).end - needed, next - region.bytes.size()};
  for (i64 padding = 0; padding < 4; ++padding) starts.push_back(next - needed - padding);
  for (const Interval hole : inquiry.claims.holes_of(region.buffer, needed))
    starts.push_back(ceil_div(hole.begin, 4) * 4);
  // The rest have nothing in the layout to speak for them.
  const std::vector<i64> anchored = starts;
  for (i64 step = 1; doubted && step <= 16; step += step < 4 ? 1 : 2)
    starts.insert(starts.end(), {begin + step, begin - step});
  std::vector<Storage> storages;
  if (region.storage == Storage{}) storages.push_back({.overrun = true});
  for (const i64 start : starts) {
    const Storage storage = moved_by(region.storage, start - begin);
    if (start != begin && start >= 0 && std::abs(storage.offset) <= kMaxFile &&
        std::ranges::find(storages, storage) == storages.end())
      storages.push_back(storage);
  }
  double most = kSharedMistake;
  Storage best;
  for (const Storage& storage : storages) {
    const bool blind = storage.offset != region.storage.offset &&
                       !std::ranges::contains(anchored, begin + storage.offset - region.storage.offset);
    const auto [saved, refutes] = try_out(inquiry, {&view, 1}, {&storage, 1}, Effort::quick, false)[0];
    const double gain = saved - (blind ? 3 : 0);
    if (!refutes || gain <= most) continue;
    most = gain;
    best = storage;
  }
  if (most > kSharedMistake && !inquiry.waiting()) inquiry.store_as(view, best);
}

int vote_on_order(Inquiry& inquiry, int accessor) {
  const Subject& subject = inquiry.subjects[accessor];
  if (subject.error || subject.base.format.component_size() == 1 || inquiry.document.accessors[accessor].draco)
    return 0;
  if (subject.kind == Kind::custom || subject.kind == Kind::unknown) return 0;
  Judge judge(inquiry, accessor, true);
  Rule rule = subject.base;
  Score little;
  Score big;
  judge.values(rule, Effort::quick, little);
  rule.big_endian = true;
  judge.values(rule, Effort::quick, big);
  if (big.values() + 7 < little.values() && big.broken() < 12) return 1;
  return little.values() + 7 < big.values() && little.broken() < 7 ? -1 : 0;
}

}  // namespace lens::diagnosis
