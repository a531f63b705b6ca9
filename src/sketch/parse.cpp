#include "sketch/parse.h"

#include <charconv>

#include "accessor/encode.h"
#include "container/text.h"
#include "diff/formats/layout.h"

namespace lens::sketch {
namespace {

using diff::next_word;
using diff::parse_integer;
using enum ComponentType;

/// Twice what a GPU is sure to take.
constexpr std::size_t kMostAttributes = 32;
constexpr std::size_t kNowhere = std::string_view::npos;

struct Semantic {
  std::string_view name;
  ComponentType type;
  std::optional<Type> width;  ///< nothing where the first row tells
};
/// Those that end in an underscore take a number.
constexpr Semantic kSemantics[] = {{"POSITION", f32, Type::vec3}, {"NORMAL", f32, Type::vec3},
                                   {"TANGENT", f32, Type::vec4},  {"TEXCOORD_", f32, Type::vec2},
                                   {"COLOR_", f32, std::nullopt}, {"JOINTS_", u16, Type::vec4},
                                   {"WEIGHTS_", f32, Type::vec4}, {"INDICES", u16, Type::scalar}};
constexpr Semantic kCustom{"_", f32, std::nullopt};

constexpr std::string_view kAccessorKeys[] = {"componentType", "type", "normalized", "count",
                                              "byteOffset",    "min",  "max"};
constexpr std::string_view kViewKeys[] = {"byteStride", "byteLength"};

std::string to_upper(std::string_view text) {
  std::string upper(text);
  for (char& c : upper) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 32) : c;
  return upper;
}

const Semantic* semantic_named(std::string_view upper) {
  for (const Semantic& known : kSemantics) {
    if (!upper.starts_with(known.name)) continue;
    const std::string_view rest = upper.substr(known.name.size());
    const bool is_number = !rest.empty() && rest.find_first_not_of("0123456789") == kNowhere;
    if (known.name.ends_with('_') ? is_number : rest.empty()) return &known;
  }
  return upper.size() > 1 && upper.starts_with('_') ? &kCustom : nullptr;
}

/// The parts of a text between any of some characters, without the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view at) {
  std::vector<std::string_view> parts;
  while (!(text = trimmed(text, at)).empty()) {
    parts.push_back(text.substr(0, text.find_first_of(at)));
    text.remove_prefix(parts.back().size());
  }
  return parts;
}

std::vector<std::string_view> statements_of(std::string_view line) {
  return split(line.substr(0, std::min(line.find('#'), line.find("//"))), ";");
}

/// Takes the first word off a statement, in upper case and without a colon or an equals sign after it.
std::string take_keyword(std::string_view& statement) {
  statement = trimmed(statement);
  const std::string_view word = statement.substr(0, statement.find_first_of(" \t:="));
  statement = trimmed(statement.substr(word.size()), " \t:=");
  return to_upper(word);
}

bool is_setting(std::string_view keyword) {
  return keyword == "INTERLEAVED" || keyword == "PACKED" || keyword == "MODE";
}

std::optional<double> number_in(std::string_view word) {
  diff::Digits unused;
  return diff::parse_number(word, unused);
}

/// Any integer will do, since a declaration may be wrong on purpose.
std::optional<i64> choice_in(std::string_view word, std::span<const Choice> choices) {
  for (const Choice& choice : choices) {
    if (to_upper(word) == choice.name || (choice.short_name != nullptr && to_lower(word) == choice.short_name))
      return choice.value;
  }
  return parse_integer(word);
}

std::optional<Draft> value_for(std::string_view key, std::string_view text) {
  if (key == "type") return Draft(to_upper(text));
  if (key == "normalized") {
    const std::string word = to_lower(text);
    return word == "true" || word == "false" ? std::optional(Draft(word == "true")) : std::nullopt;
  }
  if (key != "min" && key != "max") {
    const auto number = key == "componentType" ? choice_in(text, key_values::kComponentTypes) : parse_integer(text);
    return number.transform([](i64 value) { return Draft(value); });
  }
  Draft list = Draft::array();
  for (const std::string_view word : split(text, ",[]()")) {
    const double number = number_in(word).value_or(NAN);
    if (!std::isfinite(number)) return {};
    list.push(number);
  }
  return list;
}

/// "0,5 1,25" may be two numbers or four.
bool may_have_decimal_commas(std::string_view line) {
  const auto words = split(line, " \t");
  return words.size() > 1 && std::ranges::any_of(words, [](std::string_view word) {
           return std::ranges::count(trimmed(word, ",[]()"), ',') == 1;
         });
}

class Parser {
 public:
  Result<Sketch> run(std::string_view text) {
    diff::Lines lines(text);
    while (const auto line = lines.next()) {
      line_ = lines.number();
      for (const std::string_view statement : statements_of(*line)) LENS_TRY(read(statement));
    }
    LENS_TRY(end_rows());
    if (sketch_.attributes.empty()) return fault("nothing");
    return std::move(sketch_);
  }

 private:
  [[nodiscard]] std::unexpected<Error> fault(const char* kind, std::string_view text = {}, Args more = {}) const {
    Finding finding(Code::sketch_invalid, {}, {{"case", kind}, {"line", line_}, {"text", shortened(text, 40)}});
    finding.facts.add(more);
    return fail(std::move(finding));
  }

  Result<void> read(std::string_view statement) {
    std::string_view rest = statement;
    const std::string keyword = take_keyword(rest);
    if (trimmed(statement).empty()) return {};
    if (const Semantic* semantic = semantic_named(keyword)) return read_heading(keyword, *semantic, rest);
    if (keyword == "MODE") {
      sketch_.mode = choice_in(rest, key_values::kModes);
      return sketch_.mode ? Result<void>() : fault("mode", rest);
    }
    if (is_setting(keyword)) {
      sketch_.interleaved = keyword == "INTERLEAVED";
      return rest.empty() ? Result<void>() : fault("after", rest);
    }
    if (!starts_rows(statement)) return fault("word", next_word(statement));
    return rows_ ? read_rows(*rows_, statement) : fault("early");
  }

  static bool starts_rows(std::string_view text) {
    const auto words = split(text, " \t,:[]()");
    return !words.empty() &&
           (to_lower(words[0]) == "hex" || number_in(words[0]) || words[0].find_first_of("0123456789") == 0);
  }

  Result<void> end_rows() {
    if (!rows_) return {};
    Rows rows = std::move(*rows_);
    rows_.reset();
    if (rows.bytes.empty()) {
      line_ = rows.line;
      return fault("noRows", rows.name);
    }
    if (rows.name == "indices")
      sketch_.indices = std::move(rows);
    else
      sketch_.attributes.push_back(std::move(rows));
    return {};
  }

  Result<void> read_heading(const std::string& keyword, const Semantic& semantic, std::string_view rest) {
    LENS_TRY(end_rows());
    const bool is_indices = keyword == "INDICES";
    Rows& rows = rows_.emplace(is_indices ? "indices" : keyword, line_,
                               Format{semantic.type, semantic.width.value_or(Type::scalar)});
    if (is_indices ? sketch_.indices.has_value() : std::ranges::contains(sketch_.attributes, keyword, &Rows::name))
      return fault("twice", rows.name);
    if (sketch_.attributes.size() == kMostAttributes && !is_indices)
      return fault("many", {}, {{"limit", kMostAttributes}});
    has_width_ = semantic.width.has_value();
    while (!rest.empty() && !starts_rows(rest.substr(0, rest.find_first_of(" \t")))) {
      const std::string_view word = next_word(rest);
      rest = trimmed(rest);
      LENS_TRY(word.contains('=') ? read_declarations(rows, word) : read_format(rows.format, trimmed(word, ":,")));
    }
    return rest.empty() ? Result<void>() : read_rows(rows, rest);
  }

  /// "f32x3", or in several words as the lens prints it: "VEC4 u8n".
  Result<void> read_format(Format& format, std::string_view word) {
    const std::string lower = to_lower(word);
    const auto named = diff::format_named(lower);
    const auto type = to_type(to_upper(word));
    if (lower == "normalized") {
      format.normalized = true;
    } else if (type && *type <= Type::vec4) {
      format.type = *type;
      has_width_ = true;
    } else if (named && named->component_type != f16) {
      format.component_type = named->component_type;
      format.normalized = format.normalized || named->normalized;
      if (lower.contains('x')) std::tie(format.type, has_width_) = std::pair(named->type, true);
    } else {
      return fault("format", word);
    }
    return {};
  }

  /// "count=4,byteStride=8" has two, and "min=0,0,0" one.
  Result<void> read_declarations(Rows& rows, std::string_view word) {
    while (!(word = trimmed(word, ",")).empty()) {
      const std::size_t equals = word.find('=');
      const std::size_t next = equals == kNowhere ? kNowhere : word.find('=', equals + 1);
      const std::string_view pair = word.substr(0, next == kNowhere ? kNowhere : word.rfind(',', next));
      word.remove_prefix(pair.size());
      const std::string name = to_lower(pair.substr(0, equals));
      const auto is_it = [&](std::string_view key) { return to_lower(key) == name; };
      const auto* const of_view = std::ranges::find_if(kViewKeys, is_it);
      const auto* const own = std::ranges::find_if(kAccessorKeys, is_it);
      const bool is_of_view = of_view != std::end(kViewKeys);
      if ((!is_of_view && own == std::end(kAccessorKeys)) || equals >= pair.size())
        return fault("key", pair.substr(0, equals));
      const std::string_view key = is_of_view ? *of_view : *own;
      const std::string_view text = pair.substr(equals + 1);
      const bool is_left_out = to_lower(text) == "none";
      std::optional<Draft> value = is_left_out ? std::nullopt : value_for(key, text);
      if (!value && !is_left_out) return fault("value", pair);
      rows.declarations.push_back({key, is_of_view, std::move(value)});
    }
    return {};
  }

  Result<void> read_rows(Rows& rows, std::string_view text) {
    std::string_view rest = text;
    if (take_keyword(rest) == "HEX") return read_hex(rows, rest);
    if (may_have_decimal_commas(text)) return fault("commas");
    const auto words = split(text, " \t,[]()");
    const ComponentType type = rows.format.component_type;
    for (const std::string_view word : words) {
      const auto number = number_in(word);
      if (!number) return fault("number", word);
      if (!can_hold(type, *number)) {
        const i64 most = is_float(type) ? 0 : max_of(type);
        return fault(is_float(type) ? "vast" : "range", word,
                     {{"type", name_of(type)}, {"min", is_unsigned(type) ? 0 : -most - 1}, {"max", most}});
      }
      rows.bytes += encode_component(type, *number);
    }
    if (!std::exchange(has_width_, true))
      rows.format.type = static_cast<Type>(std::min<std::size_t>(words.size(), 4) - 1);
    if (std::ssize(words) % rows.format.components() == 0) return {};
    return fault("numbers", rows.name, {{"some", words.size()}, {"size", rows.format.components()}});
  }

  Result<void> read_hex(Rows& rows, std::string_view text) {
    if (!has_width_) return fault("hexFormat", rows.name);
    std::string bytes;
    for (const std::string_view word : split(text, " \t,|")) {
      for (std::string_view rest = word.substr(starts_with_any_case(word, "0x") ? 2 : 0); !rest.empty();
           rest.remove_prefix(2)) {
        unsigned char byte = 0;
        const std::string_view digits = rest.substr(0, 2);
        const char* end = digits.data() + digits.size();
        if (digits.size() < 2 || std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr != end)
          return fault("hex", word);
        bytes += static_cast<char>(byte);
      }
    }
    if (bytes.empty() || std::ssize(bytes) % rows.format.size() != 0)
      return fault("bytes", rows.name, {{"some", bytes.size()}, {"size", rows.format.size()}});
    rows.bytes += bytes;
    return {};
  }

  Sketch sketch_;
  std::optional<Rows> rows_;  ///< those under the last heading
  bool has_width_ = false;
  i64 line_ = 0;
};

}  // namespace

int signs_in(std::string_view text) {
  int signs = 0;
  bool is_first = true;
  diff::Lines lines(text);
  while (const auto line = lines.next()) {
    for (std::string_view statement : statements_of(*line)) {
      const std::string keyword = take_keyword(statement);
      if (keyword.empty()) continue;
      const bool is_heading = is_setting(keyword) || semantic_named(keyword) != nullptr;
      // Prose can have a line that starts with "mode" or "normal", but hardly its first.
      if (signs > 0 ? is_heading || keyword == "HEX"
                    : (is_heading && is_first) || trimmed(*line).starts_with("POSITION"))
        signs += (is_heading || signs > 0 ? 1 : 0) + (is_heading && statement.contains('=') ? 1 : 0);
      is_first = false;
    }
  }
  return signs;
}

Result<Sketch> parse(std::string_view text) { return Parser().run(text); }

}  // namespace lens::sketch
