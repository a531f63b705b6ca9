#include "explain/search/verify.h"

namespace lens::explain {
namespace {

/// Labelled rows that are further apart are read separately.
constexpr i64 kRowsInOneRead = 4096;
constexpr i64 kMostSparseRows = 1 << 18;
constexpr std::size_t kSparseFigures = 48;
/// A program may do its arithmetic in floats or in doubles, which differ by two roundings at most.
constexpr double kRounding = 0x1p-23;

Result<Reading> charged_read(Sources& sources, int accessor, const PartialRule& as, Interval rows, i64& work) {
  const auto& sparse = sources.document().accessors[accessor].sparse;
  work += 1500 + 20 * rows.size() + (sparse ? 40 * std::clamp<i64>(sparse->count, 0, kMaxReading) : 0);
  return read(sources, accessor, as, rows);
}

}  // namespace

std::vector<Start> starts_of(const Transcript& transcript, int components) {
  std::vector<Start> starts;
  const i64 start = transcript.start.value_or(0);
  if (start % components == 0) starts.push_back({start / components, 0});
  // Labels may count from 1.
  const i64 before = start - transcript.label_step;
  if (before >= 0 && before % components == 0) starts.push_back({before / components, before == 0 ? 1.0 : 6.0});
  return starts;
}

Fit fit_at(const Reading& reading, std::span<const Figure> figures, i64 first) {
  const ValueChanges& changes = reading.rule.changes;
  Fit worst = Fit::tight;
  for (const Figure& figure : figures) {
    const i64 row = first + figure.at / reading.components;
    if (!reading.has(row)) return Fit::none;
    const double value = reading.at(row, static_cast<int>(figure.at % reading.components));
    const bool is_computed = changes.flip_v || changes.scale != 0;
    worst =
        std::min(worst, figure.fit(value, is_computed ? kRounding * (std::abs(value) + (changes.flip_v ? 1 : 0)) : 0));
    if (worst == Fit::none) break;
  }
  return worst;
}

Result<Fit> verify(Sources& sources, const Match& match, const Figures& figures, i64& work) {
  const int components = LENS_TRY(sources.declared(match.accessor, match.as)).with(match.as).format.components();
  Fit worst = Fit::tight;
  for (std::span<const Figure> left = figures; !left.empty() && worst != Fit::none;) {
    const i64 begin = left[0].at / components;
    std::size_t some = 1;
    while (some < left.size() && left[some].at / components < begin + kRowsInOneRead) ++some;
    const Interval rows{match.first + begin, match.first + left[some - 1].at / components + 1};
    const Reading reading = LENS_TRY(charged_read(sources, match.accessor, match.as, rows, work));
    worst = std::min(worst, fit_at(reading, left.first(some), match.first));
    left = left.subspan(some);
  }
  return worst;
}

Result<bool> verify_tail(Sources& sources, const Match& match, const Transcript& transcript, i64& work) {
  const Placement placement = LENS_TRY(sources.place(match.accessor, match.as));
  const Rule& rule = placement.rule;
  const int components = rule.format.components();
  const i64 rows = rows_spanned(transcript.tail, components);
  const i64 next = match.first + rows_spanned(transcript.figures, components);
  // A loader that takes the whole view for its array ends where the view does.
  Layout endless = placement.layout();
  endless.count = kMaxInteger;
  PartialRule as = match.as;
  as.merge({{Key::count, kMaxInteger}});
  for (const i64 end : {std::min(rule.count, placement.present().end), endless.rows_in(placement.source.view).end,
                        next + rows + kRowsInOneRead}) {
    const i64 from = std::max(next, end == next + rows + kRowsInOneRead ? next : end - rows);
    if (end - from < rows) continue;
    const Reading reading = LENS_TRY(charged_read(sources, match.accessor, as, {from, end}, work));
    for (i64 row = from; row + rows <= from + reading.rows; ++row) {
      const auto misfit = std::ranges::find_if(
          transcript.tail, [&](const Figure& figure) { return fit_at(reading, {&figure, 1}, row) == Fit::none; });
      work += 30 * (misfit - transcript.tail.begin());
      if (misfit == transcript.tail.end()) return true;
    }
  }
  return false;
}

Result<Unreplaced> unreplaced(Sources& sources, int accessor, const PartialRule& as, const Figures& figures,
                              i64& work) {
  const Rule rule = LENS_TRY(sources.declared(accessor, as)).with(as);
  const Reading indices = LENS_TRY(read_sparse_indices(sources, accessor, rule));
  const Reading reading =
      LENS_TRY(charged_read(sources, accessor, as, Interval{0, rule.count}.within({0, kMostSparseRows}), work));
  Unreplaced kept;
  for (auto left = std::span(figures).first(std::min(figures.size(), kSparseFigures)); !left.empty();) {
    const i64 row = left[0].at / reading.components;
    std::size_t some = 1;
    while (some < left.size() && left[some].at / reading.components == row) ++some;
    bool replaced = false;
    for (i64 position = 0; position < indices.rows && !replaced; ++position, work += 40) {
      const i64 first = row_named(indices, position) - row;
      replaced = first >= 0 && fit_at(reading, left.first(some), first) != Fit::none;
      if (replaced) kept.first = first;
    }
    if (!replaced) kept.figures.insert(kept.figures.end(), left.data(), left.data() + some);
    left = left.subspan(some);
  }
  return kept;
}

}  // namespace lens::explain
