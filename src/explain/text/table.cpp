#include "explain/text/table.h"

#include <algorithm>

namespace lens::explain {
namespace {

constexpr std::size_t kLongestRecord = 48;
constexpr double kLargestLabel = 4e9;

using Columns = std::vector<std::size_t>;
using Labels = std::vector<i64>;

std::string unwrapped(std::string shape) {
  std::erase(shape, '\n');
  return shape;
}

struct Repeat {
  Run run;
  std::size_t period = 0;
};

/// The longest stretch whose gaps repeat, twice or more.
Repeat longest_repeat(const Tokens& tokens, Run run, bool lines) {
  std::vector<std::size_t> shapes;
  for (std::size_t i = run.begin + 1; i < run.end; ++i) {
    const std::string& shape = tokens.list[i].before.shape;
    shapes.push_back(std::hash<std::string>()(lines ? shape : unwrapped(shape)));
  }
  Repeat best;
  for (std::size_t period = 1; period <= kLongestRecord && best.run.size() < run.size(); ++period) {
    for (std::size_t from = 0, i = period; i <= shapes.size(); ++i) {
      if (i < shapes.size() && shapes[i] == shapes[i - period]) continue;
      const Run stretch{run.begin + from, run.begin + i + 1};
      if (stretch.size() >= 2 * period && stretch.size() > best.run.size()) best = {stretch, period};
      from = i + 1 - period;
    }
  }
  return best;
}

/// Records of `period` numbers each. The last may be cut short.
class Table {
 public:
  Table(const Tokens& tokens, Run run) : tokens_(tokens), run_(run), given_(run), period_(run.size()) {
    Repeat repeat = longest_repeat(tokens, run, true);
    const Repeat wrapped = longest_repeat(tokens, run, false);
    // A heading or a total that only seems to belong, once line breaks are ignored, is a few numbers.
    const bool headed = repeat.period > 1 && repeat.run.size() >= 3 * repeat.period && wrapped.period == 1 &&
                        repeat.run.size() + 2 * repeat.period >= run.size() && repeat.run.begin > run.begin;
    if (wrapped.run.size() > repeat.run.size() && !headed) repeat = wrapped;
    if (repeat.run.size() * 2 <= run.size()) return;
    run_ = repeat.run;
    period_ = repeat.period;
    align();
  }

  [[nodiscard]] std::vector<Transcript> transcripts() {
    const std::vector<Columns> groups = value_groups();
    Columns all;
    std::size_t widest = 0;
    for (const Columns& group : groups) {
      all.insert(all.end(), group.begin(), group.end());
      widest = std::max(widest, group.size());
    }
    if (groups.size() > 1) add(all, widest == 1 ? 0 : 4, 0);
    int part = 0;
    for (const Columns& group : groups) {
      // Lone numbers beside others are mostly counts and times.
      const bool lone = group.size() == 1 && groups.size() > 1;
      if (lone && &group != &groups.back() && widest > 1) continue;
      // Groups of different things have names, or at least different sizes.
      const Gap& between = gap_after(groups[0].back());
      const bool unlike = groups.back().size() != groups[0].size() && !between.has("\n");
      const bool named = groups.size() == 1 || between.has("a|") || unlike;
      double cost = group.size() == widest ? 0 : 1;
      if (!named) cost = 24;
      if (lone) cost = &group == &groups.back() && widest == 1 ? 12 : 20;
      const std::size_t before = found_.size();
      add(group, cost, lone ? 0 : part++);
      // A heading names the numbers only if they are all of one kind.
      const std::size_t first = run_.begin + group[0];
      const std::string_view label = label_before(tokens_, {groups.size() == 1 ? given_.begin : first, first + 1});
      for (Transcript& transcript : std::span(found_).subspan(before)) {
        transcript.label = label;
        transcript.is_attribute = named && !lone && (groups.size() > 1 || !label.empty());
      }
    }
    // A heading or a total is a few numbers. More than that are rows that have been misjudged.
    const std::size_t dropped = given_.size() - run_.size();
    for (Transcript& transcript : found_) {
      if (dropped >= std::max<std::size_t>(period_, 3)) transcript.cost += 28;
    }
    return std::move(found_);
  }

 private:
  [[nodiscard]] std::size_t records() const { return run_.size() / period_; }
  [[nodiscard]] const Token& cell(std::size_t record, std::size_t column) const {
    return tokens_.list[run_.begin + record * period_ + column];
  }
  [[nodiscard]] const Gap& gap_after(std::size_t column) const { return tokens_.after(run_.begin + column); }

  /// Drops what precedes the first whole record, and a last number that starts a sentence.
  void align() {
    const auto strength = [&](std::size_t column) {
      const Gap& gap = gap_after(column);
      return (gap.has("\n") ? 1000 : 0) + (gap.has(")]}") && gap.has(",;") ? 100 : 0) + gap.shape.size();
    };
    std::size_t last = period_ - 1;
    const bool may_be_whole = run_.size() % period_ == 0;
    for (std::size_t column = 0; column + 1 < period_; ++column) {
      if (strength(column) > strength(last) && (!may_be_whole || !gap_after(last).has("\n"))) {
        if (!may_be_whole || gap_after(column).has("\n")) last = column;
      }
    }
    run_.begin += (last + 1) % period_;
    if (tokens_.after(run_.end - 1).shape.starts_with('a')) run_.end -= run_.size() % period_;
  }

  /// The column as rising row numbers, or nothing.
  [[nodiscard]] Labels labels_in(std::size_t column, bool suffixes = false) const {
    Labels labels;
    for (std::size_t i = run_.begin + column; i < run_.end; i += period_) {
      const Token& token = tokens_.list[i];
      const double label = suffixes ? static_cast<double>(token.before.suffix) : token.value;
      if ((!suffixes && !token.integer()) || label < 0 || label > kLargestLabel) return {};
      if (!labels.empty() && static_cast<i64>(label) <= labels.back()) return {};
      labels.push_back(static_cast<i64>(label));
    }
    return labels;
  }

  static bool counts(const Labels& labels) {
    return !labels.empty() && labels.back() - labels.front() + 1 == std::ssize(labels);
  }

  /// As the seconds at the start of a log's lines do.
  [[nodiscard]] bool rises(std::size_t column) const {
    for (std::size_t record = 1; record < records(); ++record) {
      if (cell(record, column).value < cell(record - 1, column).value) return false;
    }
    return records() > 2 && cell(0, column).value > 0 && !wraps();
  }

  [[nodiscard]] bool is_constant(std::size_t column) const {
    for (std::size_t record = 1; record < records(); ++record) {
      if (cell(record, column).value != cell(0, column).value) return false;
    }
    return records() > 1 && cell(0, column).integer();
  }

  /// Groups of neighbouring columns with only a comma or a component's name between them.
  [[nodiscard]] std::vector<Columns> all_groups() const {
    std::vector<Columns> groups(1);
    for (std::size_t column = 0; column < period_; ++column) {
      groups.back().push_back(column);
      const Gap& gap = gap_after(column);
      const bool joins = gap.component && !gap.has("([") && !gap.shape.starts_with(':');
      if (column + 1 < period_ && gap.has("a:=|()[]{}<>") && !joins) groups.emplace_back();
    }
    return groups;
  }

  /// Leaves out the labels, and keeps the likeliest of them.
  std::vector<Columns> value_groups() {
    const std::vector<Columns> groups = all_groups();
    std::vector<Columns> values;
    for (const Columns& group : groups) {
      const bool last = &group == &groups.back();
      const std::string& after = gap_after(group.back()).shape;
      const bool marked = after.starts_with(']') || after.starts_with(':') || after.starts_with('=') ||
                          after.starts_with("\":") || after.starts_with("':") || after.starts_with('(');
      const Labels labels = group.size() == 1 && !last ? labels_in(group[0]) : Labels{};
      const bool labels_rows = counts(labels) && records() > 1 && values.empty() && !counts(labels_) &&
                               !gap_after(group[0]).shape.starts_with("),");
      if (!last && group.size() == 1 && (marked || labels_rows)) {
        // With one record, "accessor 2:" is as likely as "row 2:".
        if (!labels.empty() && (counts(labels) || !counts(labels_))) labels_ = labels;
        if (!marked) doubtful_ = group[0];
        continue;
      }
      const bool prefix = !last && values.empty() && gap_after(group.back()).has("a") &&
                          !gap_after(group.back()).has(",)") &&
                          std::ranges::all_of(group, [&](std::size_t column) { return is_constant(column); });
      if (!prefix) values.push_back(group);
    }
    if (labels_.empty() && records() > 1 && counts(labels_in(0, true))) labels_ = labels_in(0, true);
    if (doubtful_) {
      Columns with{*doubtful_};
      for (const Columns& group : values) with.insert(with.end(), group.begin(), group.end());
      found_.push_back(transcript(with, {}, 2, 0));
    }
    return values;
  }

  /// Lines inside one pair of brackets, parted as their numbers are, are only a list that wraps.
  [[nodiscard]] bool wraps() const {
    return period_ > 1 && gap_after(0).depth > 0 &&
           unwrapped(gap_after(period_ - 1).shape) == unwrapped(gap_after(0).shape);
  }

  [[nodiscard]] Transcript transcript(const Columns& columns, const Labels& labels, double cost, int part) const {
    std::vector<const Token*> chosen;
    for (std::size_t record = run_.begin; record < run_.end; record += period_) {
      for (const std::size_t column : columns) {
        if (record + column < run_.end) chosen.push_back(&tokens_.list[record + column]);
      }
    }
    const i64 width = std::ssize(columns);
    const int row_width = width > 1 && records() > 1 && !wraps() ? static_cast<int>(width) : 0;
    Transcript made{.figures = figures_of(chosen, row_width), .width = row_width, .cost = cost, .part = part};
    if (labels.empty()) return made;
    // Labels that rise by the width of a row count components.
    const auto steps_otherwise = [&](i64 label, i64 next) { return next - label != width; };
    const bool flat = labels.size() > 1 && std::ranges::adjacent_find(labels, steps_otherwise) == labels.end();
    made.label_step = flat ? 1 : width;
    made.start = labels.front() * made.label_step;
    // A last record may be cut short before its label.
    made.figures.resize(std::min(made.figures.size(), labels.size() * columns.size()));
    for (Figure& figure : made.figures) {
      const auto record = static_cast<std::size_t>(figure.at / width);
      figure.at = (labels[record] - labels.front()) * made.label_step + figure.at % width;
    }
    return made;
  }

  void add(const Columns& columns, double cost, int part) {
    const Labels first = columns.size() > 1 && records() > 1 && !wraps() ? labels_in(columns[0]) : Labels{};
    if (!first.empty() && !counts(labels_)) {
      // Nothing marks these as labels, and triangles can rise in the same way.
      const Columns others(columns.begin() + 1, columns.end());
      const bool stands_out = !cell(0, columns[1]).integer() || !cell(1, columns.back()).integer();
      if (stands_out || counts(first)) add_labelled(others, first, cost + (stands_out && counts(first) ? 0 : 2), part);
    }
    add_labelled(columns, labels_, cost, part);
    if (first.empty() && columns.size() > 1 && rises(columns[0]))
      add_labelled({columns.begin() + 1, columns.end()}, labels_, cost + 20, part);
  }

  void add_labelled(const Columns& columns, const Labels& labels, double cost, int part) {
    const bool sure = counts(labels) && records() > 1;
    found_.push_back(transcript(columns, labels, cost + (records() > 1 || labels.empty() ? 0 : 1), part));
    // They may count something else: bytes, lines of a log, milliseconds.
    const double doubt = sure ? 26 : 4;
    if (!labels.empty()) found_.push_back(transcript(columns, {}, records() > 1 ? cost + doubt : cost, part));
    if (labels.empty() || sure || found_.back().width == 0) return;
    // If they are addresses, the lines need not be rows.
    found_.push_back(transcript(columns, {}, cost + 8, part));
    found_.back().width = 0;
  }

  const Tokens& tokens_;
  Run run_;
  Run given_;
  std::size_t period_;
  Labels labels_;
  /// A column taken for labels only because it counts.
  std::optional<std::size_t> doubtful_;
  std::vector<Transcript> found_;
};

Transcript plain_list(const Tokens& tokens, Run run, double cost) {
  std::vector<const Token*> all;
  for (std::size_t i = run.begin; i < run.end; ++i) all.push_back(&tokens.list[i]);
  return {.figures = figures_of(all, 0), .cost = cost};
}

}  // namespace

std::string_view label_before(const Tokens& tokens, Run run) {
  for (std::size_t i = run.end; i-- > run.begin;) {
    if (!tokens.list[i].before.label.empty()) return tokens.list[i].before.label;
  }
  return {};
}

std::vector<Transcript> transcripts_of(const Tokens& tokens, Run run) {
  std::vector<Transcript> found = Table(tokens, run).transcripts();
  std::size_t most = 0;
  for (const Transcript& transcript : found) most = std::max(most, transcript.figures.size());
  if (most < run.size()) found.push_back(plain_list(tokens, run, 5));

  // A number at either end may belong to the sentence beside it: "count 8", "36 in all".
  const Token& head = tokens.list[run.begin];
  const auto wordy = [](const Token& token) {
    return token.integer() || token.kind != Kind::finite || token.decimals == 1;
  };
  const std::string& before = head.before.shape;
  const bool leads = wordy(head) && before.find('a', before.rfind('\n') + 1) != std::string::npos;
  const bool trails = wordy(tokens.list[run.end - 1]) && tokens.after(run.end - 1).shape.starts_with('a');
  // Words that stand between all the numbers are no sentence.
  if (run.size() > 6 && (leads || trails) && !tokens.after(run.begin + 1).has("a") && found.front().width == 0 &&
      !found.front().start) {
    const double lead = tokens.after(run.begin).has("\n") ? 9 : 26;
    const double trail = tokens.list[run.end - 1].before.has("\n") ? 9 : 26;
    if (leads) found.push_back(plain_list(tokens, {run.begin + 1, run.end}, lead));
    if (trails) found.push_back(plain_list(tokens, {run.begin, run.end - 1}, trail));
    if (leads && trails) found.push_back(plain_list(tokens, {run.begin + 1, run.end - 1}, lead + trail));
  }
  std::ranges::stable_sort(found, {}, &Transcript::cost);
  found.resize(std::min(found.size(), kMaxTranscripts));
  return found;
}

}  // namespace lens::explain
