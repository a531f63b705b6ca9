// A table with a vertex in each row: a CSV, a debugger's export, or printed columns.
#include "container/text.h"
#include "diff/formats/dump.h"
#include "diff/formats/fields.h"

namespace lens::diff {
namespace {

constexpr std::size_t kMostColumns = 256;
/// So many lines decide how the table is written.
constexpr i64 kTriedLines = 400;
/// Around a cell. Brackets come from printed vectors.
constexpr std::string_view kPadding = " \t\"'()[]{}";

using Cells = std::vector<std::string_view>;

/// `separators` with a space among them run together. Empty cells at the end are dropped.
void split(std::string_view line, std::string_view separators, Cells& cells) {
  const bool runs_together = separators.contains(' ');
  cells.clear();
  bool is_quoted = false;
  for (std::size_t begin = 0, at = 0; at <= line.size() && cells.size() <= kMostColumns; ++at) {
    if (at < line.size() && line[at] == '"') is_quoted = !is_quoted && !runs_together;
    if (at < line.size() && (is_quoted || !separators.contains(line[at]))) continue;
    std::string_view cell = line.substr(begin, at - begin);
    // The brackets of "x (m)" and "pos[0]" are part of the name. "(1.5)" is no number: spreadsheets mean -1.5 by it.
    const std::string_view bare = trimmed(cell, kPadding);
    const std::string_view whole = trimmed(cell, " \t\"'");
    const bool keeps_brackets = bare.find_first_of("([") != std::string_view::npos ||
                                (whole.starts_with('(') && whole.ends_with(')') && whole.size() == bare.size() + 2);
    cell = keeps_brackets ? whole : bare;
    if (!cell.empty() || !runs_together) cells.push_back(cell);
    begin = at + 1;
  }
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
}

bool is_number(std::string_view cell) {
  Digits unused;
  return parse_number(cell, unused).has_value();
}

/// How the table is written.
struct Dialect {
  std::string_view separators;
  std::size_t width = 0;  ///< cells in a row
  i64 numbers = 0;        ///< in the rows of that width
};

/// The one that finds the most numbers. With decimal commas a wrong one finds more, but a comma comes after the others.
Dialect dialect_of(std::string_view text) {
  Dialect best;
  Cells cells;
  for (const std::string_view separators : {"\t", ";", "|", ",", " \t", " \t,;|=:"}) {
    std::array<i64, kMostColumns + 2> numbers{};
    Lines lines(text);
    for (std::optional<std::string_view> line; lines.number() < kTriedLines && (line = lines.next());) {
      split(*line, separators, cells);
      const i64 count = std::ranges::count_if(cells, is_number);
      if (count >= 3) numbers[cells.size()] += count;
    }
    const auto width = static_cast<std::size_t>(std::ranges::max_element(numbers) - numbers.begin());
    const i64 most = numbers[width];
    const bool is_settled = best.numbers > 0 && best.separators != ",";
    if (most > best.numbers && !(is_settled && most < 3 * best.numbers)) best = {separators, width, most};
  }
  return best;
}

class TableReader {
 public:
  TableReader(std::string_view text, KnownVertices& known) : lines_(text), dialect_(dialect_of(text)), known_(known) {}

  Result<Dump> read() {
    if (dialect_.numbers == 0) return bad_input("unknown");
    if (dialect_.width > kMostColumns) return bad_input("wide", static_cast<i64>(kMostColumns));
    while (const auto line = lines_.next()) {
      split(*line, dialect_.separators, row_);
      if (row_.empty()) continue;
      if (columns_.empty() && !starts_rows()) continue;
      LENS_TRY(read_row(*line));
    }
    LENS_TRY(cells_.status());
    const std::vector<Field> fields = fields_found();
    const Roles roles = roles_by_value(fields, dump_.rows, known_);
    const auto is_projected = [](const std::string& name) {
      return to_lower(name).contains("sv_position") || to_lower(name).contains("gl_position");
    };
    if (std::ranges::any_of(names_, is_projected) && (roles[0] == nullptr || roles[0]->named != Quantity::position))
      return bad_input("projected");
    if (roles[0] == nullptr) return bad_input("columns");
    dump_.mesh = LENS_TRY(vertices_of(roles, dump_.rows));
    dump_.reading = reading_of(roles, " from ");
    if (has_name("idx")) dump_.indices = LENS_TRY(order_.finish(ComponentType::u32));
    return std::move(dump_);
  }

 private:
  [[nodiscard]] bool has_name(std::string_view wanted) const {
    return std::ranges::any_of(header_, [&](std::string_view name) { return to_lower(name) == wanted; });
  }

  /// Before the rows, any line is a title, and the last one as wide as they are is the header.
  bool starts_rows() {
    const i64 numbers = std::ranges::count_if(row_, is_number);
    if (numbers < 3 && row_.size() >= dialect_.width) header_ = row_;
    if (row_.size() == dialect_.width + 1 && (row_[0] == "#" || row_[0] == "//"))
      header_.assign(row_.begin() + 1, row_.end());
    if (numbers < 3 || (header_.empty() && row_.size() != dialect_.width)) return false;
    for (std::size_t column = 0; column < dialect_.width; ++column) {
      // A column of labels is passed over, but not one that only starts badly.
      const bool is_named = column < header_.size() && !header_[column].empty();
      const bool is_numeric = column < row_.size() && is_number(row_[column]);
      if (!is_numeric && !(is_named && is_component(column))) continue;
      columns_.push_back(column);
      names_.emplace_back(is_named ? header_[column] : "");
    }
    digits_.resize(columns_.size());
    return !columns_.empty();
  }

  [[nodiscard]] bool is_component(std::size_t column) const {
    const std::string name = to_lower(header_[column]);
    return std::string_view("xyz").contains(name.back()) && (name.size() < 3 || name[name.size() - 2] == '.');
  }

  Result<void> read_row(std::string_view line) {
    const auto has = [&](std::string_view mark) { return std::ranges::contains(row_, mark); };
    if (row_ == header_ || row_[0].starts_with('#') || has("...")) return {};
    // RenderDoc's marks.
    if (has("Restart") || has("---")) {
      order_.push(has("Restart") ? kRestart : kNoVertex);
      if (has("---") && dump_.out_of_range++ == 0) dump_.first_out_of_range = lines_.number();
      return {};
    }
    // A note between the rows or under them.
    if (std::ranges::none_of(row_, is_number) && row_.size() < 3) return {};
    if (row_.size() <= columns_.back() || row_.size() > std::max(dialect_.width, header_.size()))
      return fail(Code::diff_input, {},
                  {{"case", "cells"}, {"line", lines_.number()}, {"cells", row_.size()}, {"width", dialect_.width}});
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      const std::string_view cell = row_[columns_[i]];
      const auto value = parse_number(cell, digits_[i]);
      if (!value) return bad_input(cell.empty() ? "emptyCell" : "number", lines_.number(), cell.empty() ? line : cell);
      marks_.add(digits_[i]);
      if (marks_.has_comma && marks_.has_point) return bad_input("marks", lines_.number(), cell);
      cells_.push(static_cast<float>(*value));
    }
    order_.push(static_cast<std::uint32_t>(dump_.rows++));
    return {};
  }

  /// By the header. Where that names no vector, any columns in a row may be one.
  [[nodiscard]] std::vector<Field> fields_found() const {
    const auto at = [this](i64 row, std::size_t column) {
      return cells_[row * std::ssize(columns_) + static_cast<i64>(column)];
    };
    std::vector<Field> fields = fields_named(names_, digits_, at);
    const auto is_vector = [](const Field& field) {
      return field.width >= 3 && field.name.size() + (field.named ? 1 : 0) > 1;
    };
    if (std::ranges::any_of(fields, is_vector)) return fields;
    fields.clear();
    for (std::size_t first = 0; first + 2 <= columns_.size(); ++first) {
      if (counts_rows(first)) continue;
      Field& field = fields.emplace_back(Field{.name = '#' + std::to_string(columns_[first] + 1), .is_printed = true});
      field.width = first + 3 <= columns_.size() ? 3 : 2;
      field.at = [at, first](i64 row, int c) { return at(row, first + static_cast<std::size_t>(c)); };
      for (int c = 0; c < field.width; ++c) field.digits.add(digits_[first + static_cast<std::size_t>(c)]);
    }
    return fields;
  }

  [[nodiscard]] bool counts_rows(std::size_t column) const {
    const auto at = [&](i64 row) { return cells_[row * std::ssize(columns_) + static_cast<i64>(column)]; };
    return columns_.size() > 3 && dump_.rows > 2 && !digits_[column].has_point && at(1) == at(0) + 1 &&
           at(2) == at(1) + 1;
  }

  Lines lines_;
  Dialect dialect_;
  KnownVertices& known_;
  Cells row_, header_;
  /// The cells of a row that are numbers, with their names and digits.
  std::vector<std::size_t> columns_;
  std::vector<std::string> names_;
  std::vector<Digits> digits_;
  Digits marks_;
  Growing<float> cells_;
  Growing<std::uint32_t> order_;
  Dump dump_{DumpFormat::table};
};

}  // namespace

Result<Dump> read_table(std::string_view text, KnownVertices& known) { return TableReader(text, known).read(); }

}  // namespace lens::diff
