// Numbers that no one rule gives, but whose first rows are right.
#include "explain/search/guesses.h"
#include "explain/search/report.h"
#include "explain/search/verify.h"

namespace lens::explain {
namespace {

/// Less than this, and the first rows of some accessor fit by chance: many start 0, 1, 2.
constexpr double kLeastBits = 40;
/// A whole accessor that fits is more telling, since it ends just where the numbers go wrong.
constexpr double kLeastBitsOfWhole = 12;
constexpr i64 kMostTried = 20'000, kMostRows = 1 << 20;

struct Prefix {
  int accessor = -1;
  i64 first = 0, rows = 0, count = 0;
  int components = 0;
  double bits = 0;
  std::span<const Figure> rest;
};

Result<Prefix> prefix_in(Sources& sources, int accessor, const Figures& figures, const Rule& rule, i64 first) {
  const int components = rule.format.components();
  Prefix prefix{accessor, first, 0, rule.count, components, 0, figures};
  if (fit_at(LENS_TRY(read(sources, accessor, {}, {first, first + 1})), prefix.rest.first(1), first) == Fit::none)
    return prefix;
  const Reading reading =
      LENS_TRY(read(sources, accessor, {}, {first, first + std::min(rows_spanned(figures, components), kMostRows)}));
  while (!prefix.rest.empty()) {
    const i64 row = prefix.rest[0].at / components;
    const auto end =
        std::ranges::find_if(prefix.rest, [&](const Figure& figure) { return figure.at / components != row; });
    const std::span<const Figure> some(prefix.rest.begin(), end);
    if (fit_at(reading, some, first) == Fit::none) break;
    for (const Figure& figure : some) prefix.bits += figure.bits;
    prefix.rows = row + 1;
    prefix.rest = {end, prefix.rest.end()};
  }
  return prefix;
}

Explanation explained(const Document& document, const Prefix& prefix) {
  const i64 end = prefix.first + prefix.rows;
  const bool zeros = std::ranges::all_of(
      prefix.rest, [](const Figure& figure) { return figure.kind == Kind::finite && figure.value == 0; });
  const char* then = zeros ? "zeros" : "other";
  const char* hint = prefix.components > 1 && end == prefix.count / prefix.components ? "countAsFloats" : "";
  if (end == prefix.count) std::tie(then, hint) = std::pair("pastEnd", "");
  const Args facts = {{"case", then},          {"hint", hint},        {"rows", prefix.rows},
                      {"first", prefix.first}, {"all", prefix.count}, {"line", prefix.rest[0].line}};
  return {.accessor = prefix.accessor,
          .first = prefix.first,
          .rows = prefix.rows,
          .settled = true,
          .leads = true,
          .sentences = {about(document, prefix.accessor, Code::numbers_partly_right, facts)}};
}

}  // namespace

Result<std::optional<Explanation>> right_in_part(Sources& sources, const Searched& searched, int part) {
  Prefix best;
  double best_score = 0;
  const Interval tried = searched.accessors.within({0, searched.accessors.begin + kMostTried});
  for (const Transcript& transcript : searched.transcripts) {
    if (transcript.decoded_as || (part >= 0 && transcript.part != part)) continue;
    for (auto accessor = static_cast<int>(tried.begin); accessor < tried.end; ++accessor) {
      const auto rule = sources.declared(accessor);
      if (!rule || !fits_label(sources.document().accessors[accessor], transcript.label)) continue;
      for (const Start start : starts_of(transcript, rule->format.components())) {
        const Prefix prefix = prefix_in(sources, accessor, transcript.figures, *rule, start.first).value_or(Prefix{});
        const bool is_whole = prefix.first == 0 && prefix.rows == prefix.count;
        const double score = prefix.bits - (is_whole ? kLeastBitsOfWhole : kLeastBits) - transcript.cost - start.cost;
        // Row 0 is right under many a wrong stride.
        if (prefix.rows >= 2 && !prefix.rest.empty() && score > best_score)
          std::tie(best, best_score) = std::pair(prefix, score);
      }
    }
  }
  if (sources.asset().store().waiting()) return pending();
  return best.accessor >= 0 ? std::optional(explained(sources.document(), best)) : std::nullopt;
}

}  // namespace lens::explain
