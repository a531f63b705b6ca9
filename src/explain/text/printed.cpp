#include "explain/text/printed.h"

#include <algorithm>
#include <cstdlib>

#include "base/words.h"
#include "explain/text/table.h"

namespace lens::explain {
namespace {

/// Of those without a label, and of all.
constexpr std::size_t kMaxRuns = 3, kMaxLabelledRuns = 8;

constexpr std::pair<std::string_view, std::string_view> kHints[] = {
    {"pos", "POSITION"}, {"normal", "NORMAL"}, {"tangent", "TANGENT"}, {"uv", "TEXCOORD"},     {"texc", "TEXCOORD"},
    {"colo", "COLOR"},   {"joint", "JOINTS"},  {"weight", "WEIGHTS"},  {"indices", "indices"}, {"tri", "indices"}};

std::vector<Run> runs_of(const Tokens& tokens) {
  std::vector<Run> runs;
  for (std::size_t i = 0; i < tokens.list.size(); ++i) {
    const Gap& gap = tokens.list[i].before;
    const bool turns =
        gap.expected && !runs.empty() && !tokens.list[runs.back().begin].before.expected && gap.has("\n");
    if (i == 0 || gap.prose || gap.ellipsis || turns) runs.push_back({i, i});
    ++runs.back().end;
  }
  return runs;
}

/// Rows that a sentence tells one by one: "the first is 1.5, 2, 3, then comes 4.5, 5, 6".
Transcript joined(const Tokens& tokens, const std::vector<Run>& runs) {
  std::vector<const Token*> chosen;
  for (const Run run : runs) {
    const auto some = std::span(tokens.list).subspan(run.begin, run.size());
    if (run.size() < 2 || some[0].before.expected || std::ranges::all_of(some, &Token::integer)) continue;
    for (const Token& token : some) chosen.push_back(&token);
  }
  return {.figures = figures_of(chosen, 0)};
}

void add_transcripts(const Tokens& tokens, double cost, std::vector<Transcript>& all) {
  const std::vector<Run> runs = runs_of(tokens);
  const auto is_tail = [&](std::size_t index) {
    const Gap& gap = tokens.list[runs[index].begin].before;
    return index > 0 && gap.ellipsis && !gap.prose && runs[index - 1].size() > 1 && runs[index].size() > 1;
  };
  const auto weight = [&](std::size_t index) {
    const std::size_t tail = index + 1 < runs.size() && is_tail(index + 1) ? runs[index + 1].size() : 0;
    return static_cast<double>(runs[index].size() + tail) / (tokens.list[runs[index].begin].before.expected ? 8 : 1);
  };
  std::vector<std::size_t> heads;
  for (std::size_t index = 0; index < runs.size(); ++index) {
    if (!is_tail(index)) heads.push_back(index);
  }
  std::ranges::stable_sort(heads, std::greater(), weight);
  const auto label_of = [&](std::size_t index) {
    const Run run = runs[index];
    return weight(index) < 4 ? std::string_view() : label_before(tokens, {run.begin, run.begin + 1});
  };
  heads.resize(std::min(heads.size(), kMaxLabelledRuns));
  const bool has_blocks = std::ranges::any_of(heads, [&](std::size_t index) {
    return !label_of(index).empty() && !label_of(heads[0]).empty() && label_of(index) != label_of(heads[0]);
  });
  if (!has_blocks) heads.resize(std::min(heads.size(), kMaxRuns));

  Transcript whole = joined(tokens, runs);
  if (!heads.empty() && !has_blocks && static_cast<double>(whole.figures.size()) > 2 * weight(heads[0])) {
    whole.cost = cost;
    all.push_back(std::move(whole));
    cost += 12;
  }

  int part = 0;
  for (const std::size_t index : heads) {
    const double share = has_blocks && !label_of(index).empty() ? 1 : weight(index) / weight(heads[0]);
    if (share < 1 && weight(index) < 6) continue;
    const bool has_tail = index + 1 < runs.size() && is_tail(index + 1);
    const Figures tail = has_tail ? transcripts_of(tokens, runs[index + 1]).front().figures : Figures{};
    for (Transcript& transcript : transcripts_of(tokens, runs[index])) {
      transcript.cost += cost + 20 * (1 - share);
      transcript.part += part;
      transcript.tail = tail;
      if (share < 1) transcript.is_attribute = false;
      if (!transcript.figures.empty()) all.push_back(std::move(transcript));
    }
    part += kPartsInRun;
  }
}

/// How the text uses commas and points between digits.
struct Marks {
  int points = 0;
  int commas = 0;
  int groups = 0;  ///< commas before exactly three digits
  int point_groups = 0;
  int chains = 0;  ///< commas that digits and another comma follow, as in "0,1,2"
  int zeros = 0;   ///< commas before what no integer starts with, as in "1,05"
};

Marks marks_of(std::string_view text) {
  Marks marks;
  for (std::size_t i = 1; i + 1 < text.size(); ++i) {
    if ((text[i] != '.' && text[i] != ',') || !is_digit(text[i - 1]) || !is_digit(text[i + 1])) continue;
    // The fraction of a second says nothing of the numbers.
    if (i >= 3 && text[i - 3] == ':' && i >= 6 && text[i - 6] == ':') continue;
    ++(text[i] == '.' ? marks.points : marks.commas);
    const std::size_t end = std::min(text.find_first_not_of("0123456789", i + 1), text.size());
    const bool goes_on = end + 1 < text.size() && text[end] == ',' && is_digit(text[end + 1]);
    if (text[i] == '.') {
      if (end == i + 4 && goes_on) ++marks.point_groups;
      continue;
    }
    if (end == i + 4) ++marks.groups;
    if (goes_on) ++marks.chains;
    if (text[i + 1] == '0' && end > i + 2) ++marks.zeros;
  }
  return marks;
}

i64 accessor_named(std::string_view text) {
  constexpr std::string_view kWord = "accessor";
  const auto word = text.find(kWord);
  if (word == std::string_view::npos) return -1;
  const std::string_view after = text.substr(word + kWord.size(), 12);
  const auto number = after.find_first_not_of("s #[");
  if (number == std::string_view::npos || !is_digit(after[number])) return -1;
  return std::strtoll(std::string(after.substr(number)).c_str(), nullptr, 10);
}

}  // namespace

Result<Printed> read_printed(std::string_view text) {
  LENS_TRY(within_limit("printed", std::ssize(text), kMaxPrinted));
  const std::string plain = simplified(text);
  Printed printed{.dumps = read_dumps(text), .accessor = accessor_named(plain)};
  for (const auto& [word, semantic] : kHints) {
    if (plain.contains(word)) printed.semantics.push_back(semantic);
  }

  // What is plainly hex has decimal numbers in it only by accident.
  const bool hex = std::ranges::any_of(printed.dumps, &Dump::certain);
  const double cost = hex ? 24 : 0;
  const Marks marks = marks_of(plain);
  std::vector<Transcript>& all = printed.transcripts;
  // Prose can have a version number or two in it, whatever the locale.
  const bool decimal = marks.commas > 0 && (marks.points - marks.point_groups) * 2 <= marks.commas;
  const bool surely =
      decimal && (marks.zeros > 0 || (marks.chains == 0 && (plain.contains(';') || plain.contains(", "))));
  const bool hardly = marks.zeros == 0 && marks.chains > 0;
  if (decimal) add_transcripts(tokenize(plain, Comma::decimal), cost + (hardly ? 12 : 0), all);
  if (marks.groups > 0 && marks.groups == marks.commas) add_transcripts(tokenize(plain, Comma::thousands), cost, all);
  const Tokens tokens = tokenize(plain, Comma::separator);
  add_transcripts(tokens, cost + (surely ? 16 : 0), all);
  for (const Token& token : tokens.list) {
    if (printed.lines.empty() || printed.lines.back() != token.line) printed.lines.push_back(token.line);
  }
  printed.is_cut = tokens.list.size() >= kMaxNumbers;
  printed.genre = hex ? Genre::rows : genre_of(plain, tokens.list.size());
  std::ranges::stable_sort(all, {}, &Transcript::cost);
  all.resize(std::min(all.size(), kMaxTranscripts));
  if (all.empty() && printed.dumps.empty()) return fail(Code::no_numbers, {}, {{"case", word_of(printed.genre)}});
  return printed;
}

}  // namespace lens::explain
