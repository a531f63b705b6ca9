#include "explain/search/trial.h"

#include <cmath>

#include "explain/search/verify.h"

namespace lens::explain {
namespace {

constexpr i64 kLongestStride = 1024;
/// Where the offset is unknown too, or each stride needs other bytes to be fetched.
constexpr i64 kLongestLooseStride = 256;
constexpr i64 kNearBytes = 256;
constexpr i64 kPartBytes = 8 * kMiB;
constexpr i64 kPartRows = 1 << 18;
/// Plain data fits in countless places, and the first few are as good as the rest.
constexpr int kMostComparisons = 200;
constexpr i64 kMostWorkInPart = 60'000'000;

constexpr double kCountCost = 13;
constexpr double kLooseCost = 9;
constexpr double kLostTailCost = 25;
constexpr double kIndexBaseCost = 19;

class Trial {
 public:
  Trial(const SearchTarget& target, const Job& job, const Placement& placement, const Pattern& pattern, double limit,
        i64& work)
      : target_(target),
        transcript_(target.patterns.transcript()),
        job_(job),
        placement_(placement),
        layout_(placement.layout()),
        matcher_(pattern, placement.rule),
        rows_(rows_spanned(transcript_.figures, layout_.format.components())),
        limit_(limit),
        work_(work),
        last_work_(work + kMostWorkInPart) {
    starts_ = starts_of(transcript_, layout_.format.components());
  }

  /// `likely_first` is one more row to start from, if it is not 0.
  Result<Outcome> run(i64 part, i64 likely_first) {
    if (likely_first > 0 && !transcript_.start) starts_.push_back({likely_first, kMiddleCost});
    if (!job_.anywhere) {
      for (const Start start : starts_) LENS_TRY(near(start));
    } else if (job_.any_stride || job_.any_offset) {
      LENS_TRY(sweep(part));
    } else {
      LENS_TRY(each_row(part));
    }
    outcome_.more &= limit_ > job_.cost;
    return outcome_;
  }

 private:
  [[nodiscard]] bool finished() const {
    return limit_ <= job_.cost || comparisons_ >= kMostComparisons || work_ > last_work_;
  }
  [[nodiscard]] const Accessor& entry() const { return target_.sources.document().accessors[target_.accessor]; }
  /// Rows that are replaced or have no bytes cannot be found among the bytes.
  [[nodiscard]] bool needs_reading() const {
    if (job_.any_stride || job_.any_offset) return false;
    return (entry().sparse && placement_.rule.sparse) || placement_.source.kind == Source::Kind::zeros;
  }

  Result<Window> window(Interval anchors, i64 stride) {
    const Interval bytes = placement_.source.reach.within(matcher_.around(anchors, stride));
    auto held = target_.sources.bytes(placement_.source, bytes);
    // What would have been searched, so that a step asks for no more than it would use.
    work_ += held ? 150 : 150 + bytes.size() / 2;
    return Window{LENS_TRY(std::move(held)), bytes.begin};
  }

  Result<void> offer(i64 stride, i64 shift, Start start, const PartialRule& more = {}) {
    Match match{target_.accessor, job_.guess->as, start.first, target_.transcript};
    match.rule_cost = job_.guess->cost + start.cost;
    if (stride != layout_.stride) match.rule_cost += stride_cost(stride);
    if (shift != 0) match.rule_cost += offset_cost(shift);
    if (target_.cost + match.rule_cost >= limit_) return {};
    match.as.merge(more);
    match.mistakes = job_.guess->mistakes;
    AccessorUse use = use_of(entry(), placement_);
    const auto found = [&](Key key, i64 value) {
      match.mistakes.add({use, key, value});
      match.as.merge({{key, value}});
      use.rule = use.rule.with(match.as);
    };
    if (stride != layout_.stride) found(Key::byte_stride, stride);
    if (shift != 0) found(Key::byte_offset, placement_.rule.byte_offset + shift);
    if (const i64 end = start.first + rows_; end > layout_.count) {
      found(Key::count, count_reaching(use_of(entry(), placement_), end));
      // Rows wholly past the end are more likely to be the first rows at a wrong offset.
      match.rule_cost += kCountCost + (!transcript_.start && start.first >= layout_.count ? 6 : 0);
    }
    match.cost = target_.cost + match.rule_cost;
    if (match.cost >= limit_) return {};

    const Fit fit = LENS_TRY(verify(target_.sources, match, transcript_.figures, work_));
    if (job_.anywhere) ++comparisons_;
    if (fit == Fit::none) return {};
    if (fit == Fit::loose) match.cost += kLooseCost;
    if (!transcript_.tail.empty() && !LENS_TRY(verify_tail(target_.sources, match, transcript_, work_)))
      match.cost += kLostTailCost;
    if (match.cost >= limit_) return {};
    limit_ = match.cost;
    outcome_.match = match;
    return {};
  }

  Result<void> near(Start start) {
    if (!job_.any_stride) return near_with(layout_.stride, start);
    const i64 far = times(start.first, kLongestStride);
    const bool loose = job_.any_offset || far > 8 * kPartBytes;
    const i64 longest = loose ? kLongestLooseStride : kLongestStride;
    // The first row is the same under every stride, so it is often enough to look at that.
    if (start.first == 0 && matcher_.lead(1) == matcher_.lead(0)) {
      const Interval anchors = anchors_near(0, start);
      if (matcher_.find(LENS_TRY(window(anchors, 0)), anchors, 1, work_) == anchors.end) return {};
    }
    const Interval all{anchors_near(1, start).begin, anchors_near(longest, start).end};
    const bool at_once = all.size() <= 8 * kPartBytes;
    const Window whole = at_once ? LENS_TRY(window(all, longest)) : Window{};
    for (i64 stride = 1; stride <= longest && !finished(); ++stride) {
      if (stride != layout_.stride) LENS_TRY(at_once ? near_in(whole, stride, start) : near_with(stride, start));
    }
    return {};
  }

  [[nodiscard]] Interval anchors_near(i64 stride, Start start) const {
    const i64 anchor = layout_.start + times(start.first, stride) + matcher_.lead(stride);
    const i64 reach = job_.any_offset ? kNearBytes : 0;
    return {anchor - reach, anchor + reach + 1};
  }

  Result<void> near_with(i64 stride, Start start) {
    const bool plain = !job_.any_stride && !job_.any_offset;
    if (plain && job_.guess->as.empty()) LENS_TRY(try_index_base(start));
    if (needs_reading()) return offer(stride, 0, start);
    return near_in(LENS_TRY(window(anchors_near(stride, start), stride)), stride, start);
  }

  Result<void> near_in(const Window& bytes, i64 stride, Start start) {
    const Interval anchors = anchors_near(stride, start);
    const i64 exact = anchors.begin + anchors.size() / 2;
    work_ += 20;
    for (i64 at = anchors.begin;
         work_ <= last_work_ && (at = matcher_.find(bytes, {at, anchors.end}, 1, work_)) < anchors.end; ++at) {
      work_ += 20;
      if (matcher_.fits(bytes, at, stride)) LENS_TRY(offer(stride, at - exact, start));
    }
    return {};
  }

  /// Indices with a vertex count added to each, as when meshes are merged into one buffer.
  Result<void> try_index_base(Start start) {
    const Figure& figure = transcript_.figures[0];
    const bool whole =
        figure.kind == Kind::finite && figure.value == std::floor(figure.value) && std::abs(figure.value) < 0x1p31;
    if (!whole || transcript_.decoded_as || use_as_indices(entry()) == nullptr) return {};
    const Reading row = LENS_TRY(read(target_.sources, target_.accessor, {}, {start.first, start.first + 1}));
    if (!row.has(start.first) || is_float(row.values.type)) return {};
    const auto base = static_cast<i64>(row.at(start.first, 0) - figure.value);
    if (base == 0) return {};
    return offer(layout_.stride, 0, {start.first, start.cost + kIndexBaseCost}, {{Key::index_base, base}});
  }

  Result<void> each_row(i64 part) {
    const bool past_the_end = job_.cost + kCountCost < limit_ && placement_.source.kind != Source::Kind::zeros;
    Layout layout = layout_;
    layout.count = std::min(past_the_end ? most_rows(use_of(entry(), placement_)) : layout_.count, kMaxFile);
    const Interval there = needs_reading() ? Interval{0, layout.count} : layout.rows_in(placement_.source.reach);
    const i64 size = std::clamp<i64>(kPartBytes / layout_.stride, 1, needs_reading() ? kPartRows : kPartBytes);
    const Interval firsts =
        Interval{1 + part * size, 1 + (part + 1) * size}.within({there.begin, there.end - rows_ + 1});
    outcome_.more = 1 + (part + 1) * size <= there.end - rows_;
    if (firsts.size() <= 0) return {};
    if (needs_reading()) return each_read_row(firsts);

    const i64 lead = matcher_.lead(layout_.stride);
    const Interval anchors{layout_.address(firsts.begin) + lead, layout_.address(firsts.end - 1) + lead + 1};
    const Window bytes = LENS_TRY(window(anchors, layout_.stride));
    for (i64 at = anchors.begin; !finished(); at += layout_.stride) {
      at = matcher_.find(bytes, {at, anchors.end}, layout_.stride, work_);
      if (at >= anchors.end) break;
      work_ += 20;
      if (matcher_.fits(bytes, at, layout_.stride))
        LENS_TRY(offer(layout_.stride, 0, {(at - lead - layout_.start) / layout_.stride, kMiddleCost}));
    }
    return {};
  }

  Result<void> each_read_row(Interval firsts) {
    work_ += 60 * firsts.size() + (entry().sparse ? 40 * std::clamp<i64>(entry().sparse->count, 0, kMaxReading) : 0);
    PartialRule endless = job_.guess->as;
    endless.merge({{Key::count, kMaxInteger}});
    const Reading reading =
        LENS_TRY(read(target_.sources, target_.accessor, endless, {firsts.begin, firsts.end + rows_}));
    const Figures& figures = transcript_.figures;
    const std::span anchor(std::ranges::max_element(figures, {}, &Figure::bits), 1);
    const auto some = std::span(figures).first(std::min<std::size_t>(figures.size(), 32));
    for (i64 first = firsts.begin; first < firsts.end && !finished(); ++first) {
      if (fit_at(reading, anchor, first) != Fit::none && fit_at(reading, some, first) != Fit::none)
        LENS_TRY(offer(layout_.stride, 0, {first, kMiddleCost}));
    }
    return {};
  }

  /// Where the anchor can be. Unless the accessor was named, far bytes are searched as some other accessor's.
  [[nodiscard]] Interval sweep_range() const {
    const Interval reach = placement_.source.reach;
    const bool small = times(reach.size(), target_.sources.document().accessors.count()) <= 4 * kPartBytes;
    if (job_.any_offset && (small || (target_.named && placement_.rule.origin == Origin::view))) return reach;
    // Only this origin reaches the header.
    if (job_.any_offset && target_.named && placement_.rule.origin == Origin::file) return {reach.begin, 0};
    const i64 longest = target_.named ? kLongestStride : kLongestLooseStride;
    const i64 widest = job_.any_stride ? longest : layout_.stride;
    const i64 margin = job_.any_offset ? 4 * kNearBytes : 0;
    return reach.within({layout_.start - margin, layout_.start + times(layout_.count, widest) + margin});
  }

  Result<void> sweep(i64 part) {
    const Interval range = sweep_range();
    const Interval anchors = range.within({range.begin + part * kPartBytes, range.begin + (part + 1) * kPartBytes});
    outcome_.more = anchors.end < range.end;
    const i64 longest = job_.any_offset ? kLongestLooseStride : kLongestStride;
    const Interval strides = job_.any_stride ? Interval{1, longest + 1} : Interval{layout_.stride, layout_.stride + 1};
    const Window bytes = LENS_TRY(window(anchors, strides.end - 1));
    for (i64 at = anchors.begin; !finished() && (at = matcher_.find(bytes, {at, anchors.end}, 1, work_)) < anchors.end;
         ++at) {
      // Without a free offset, the row must be within the count.
      const i64 least =
          job_.any_offset ? strides.begin : std::max<i64>((at - layout_.start) / std::max<i64>(layout_.count, 1), 1);
      work_ += 20 + (job_.any_offset ? 8 : 2) * std::max<i64>(strides.end - least, 0);
      // And it must be a whole number of strides from the first.
      const auto distance = static_cast<std::uint32_t>(at - matcher_.lead(0) - layout_.start);
      for (i64 stride = least; stride < strides.end; ++stride) {
        if (!job_.any_offset && distance % static_cast<std::uint32_t>(stride) != 0) continue;
        if (matcher_.fits(bytes, at, stride)) LENS_TRY(place(at - matcher_.lead(stride) - layout_.start, stride));
      }
    }
    return {};
  }

  /// The printed rows start `distance` bytes after row 0: by a later first row, an offset or both.
  Result<void> place(i64 distance, i64 stride) {
    work_ += 200;
    if (job_.any_offset) {
      for (const Start start : starts_) LENS_TRY(offer(stride, distance - times(start.first, stride), start));
    }
    const i64 row = floor_div(distance, stride);
    for (const i64 first : {row, row + 1}) {
      const i64 shift = distance - first * stride;
      if (!transcript_.start && first > 0 && (shift == 0 || job_.any_offset))
        LENS_TRY(offer(stride, shift, {first, kMiddleCost}));
    }
    return {};
  }

  const SearchTarget& target_;
  const Transcript& transcript_;
  const Job& job_;
  const Placement& placement_;
  Layout layout_;
  Matcher matcher_;
  i64 rows_;
  std::vector<Start> starts_;
  double limit_;
  i64& work_;
  i64 last_work_;
  int comparisons_ = 0;
  Outcome outcome_;
};

}  // namespace

Result<Outcome> run(const SearchTarget& target, const Job& job, i64 part, double limit, i64& work) {
  work += 1200;
  const Placement placement = LENS_TRY(target.sources.place(target.accessor, job.guess->as));
  const Rule& rule = placement.rule;
  const Pattern* pattern = &target.patterns.of(rule);
  // A damaged file can declare any stride, and rows that far apart cannot be fetched together.
  if (rule.stride() > kPartBytes || pattern->empty()) return Outcome{};
  Pattern dense;
  i64 likely_first = 0;
  if ((job.any_stride || job.any_offset) && rule.sparse &&
      target.sources.document().accessors[target.accessor].sparse) {
    const Figures& all = target.patterns.transcript().figures;
    const auto [figures, first] = LENS_TRY(unreplaced(target.sources, target.accessor, job.guess->as, all, work));
    likely_first = first;
    if (figures.empty()) return Outcome{};
    if (figures.size() < all.size()) {
      dense = pattern_of(figures, rule.format.component_type, rule.format.normalizes(), rule.index_base);
      pattern = &dense;
      work += 100'000;
    }
  }
  if (pattern->empty()) return Outcome{};
  return Trial(target, job, placement, *pattern, limit, work).run(part, likely_first);
}

}  // namespace lens::explain
