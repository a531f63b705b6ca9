#include "explain/text/tokens.h"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <map>

namespace lens::explain {
namespace {

constexpr std::pair<std::string_view, std::string_view> kSigns[] = {
    {"\u2212", "-"},   {"\u2013", "-"},  {"\u2012", "-"}, {"\u2011", "-"}, {"\u2026", "..."}, {"\u22ee", "..."},
    {"\u221e", "inf"}, {"\u00a0", " "},  {"\u202f", " "}, {"\u2009", " "}, {"\ufeff", ""},    {"\u200b", ""},
    {"\u200e", ""},    {"\uff0c", ", "}, {"\u2192", "="}, {"\u2502", "|"}, {"\r\n", "\n"},    {"\r", "\n"},
    {"\\n", "\n"},     {"\\t", " "},     {"\t", " "}};

/// Whether `word` is among the words of `list`, which starts and ends with a space.
bool among(std::string_view word, std::string_view list) {
  for (auto at = list.find(word); !word.empty() && at != std::string_view::npos; at = list.find(word, at + 1)) {
    if (list[at - 1] == ' ' && list[at + word.size()] == ' ') return true;
  }
  return false;
}

constexpr std::size_t kLongestShape = 256;

/// Every number near a gap looks through it, so it must not be as long as the text.
std::string abridged(std::string_view shape) {
  constexpr std::size_t kEnd = 16;
  const std::string_view middle = shape.substr(kEnd, shape.size() - 2 * kEnd);
  std::string kept(shape.substr(0, kEnd));
  for (std::size_t i = 0; i < middle.size(); ++i) {
    if (middle.rfind(middle[i]) == i) kept += middle[i];
  }
  return kept.append(shape.substr(shape.size() - kEnd));
}

class Lexer {
 public:
  Lexer(std::string_view text, Comma comma) : text_(text), comma_(comma) {}

  Tokens run() {
    while (at_ < text_.size() && tokens_.list.size() < kMaxNumbers) {
      if (skip_stamp() || special() || number()) continue;
      if (is_letter(peek())) {
        word();
      } else {
        mark(text_[at_++]);
      }
    }
    tokens_.last = gap_;
    for (const auto& [word, index] : words_) {
      if (uses_[word] == 1 && index < tokens_.list.size()) tokens_.list[index].before.prose = true;
    }
    return std::move(tokens_);
  }

 private:
  [[nodiscard]] char peek(std::size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
  }
  [[nodiscard]] char previous() const { return at_ > 0 ? text_[at_ - 1] : '\0'; }
  [[nodiscard]] std::string_view rest() const { return text_.substr(at_); }

  std::string_view take(bool (*wanted)(char)) {
    const std::size_t from = at_;
    while (wanted(peek())) ++at_;
    return text_.substr(from, at_ - from);
  }

  /// In `form`, '0' is one digit and '9' is one or more. Returns the length that matches, or 0.
  [[nodiscard]] std::size_t sees(std::string_view form) const {
    std::size_t length = 0;
    for (const char c : form) {
      if (is_digit(c) ? !is_digit(peek(length)) : peek(length) != c) return 0;
      ++length;
      while (c == '9' && is_digit(peek(length))) ++length;
    }
    return length;
  }

  bool skip(std::initializer_list<std::string_view> forms) {
    return std::ranges::any_of(forms, [&](std::string_view form) {
      const std::size_t length = sees(form);
      at_ += length;
      return length > 0;
    });
  }

  void mark(char c) {
    if (c == '(' || c == '[' || c == '{') ++gap_.depth;
    if (c == ')' || c == ']' || c == '}') gap_.depth = std::max(gap_.depth - 1, 0);
    const bool repeats = (c == 'a' || c == '\n') && gap_.shape.ends_with(c);
    if (c == '\n') {
      ++line_;
      gap_.suffix = -1;
      // A line that names several attributes is the heading of a table.
      if (std::exchange(labels_differ_, false)) gap_.label = {};
    }
    if (c == '.' && gap_.shape.ends_with(c)) gap_.ellipsis = true;
    if (c != ' ' && !repeats) gap_.shape += c;
    if (gap_.shape.size() > kLongestShape) gap_.shape = abridged(gap_.shape);
  }

  bool skip_stamp() {
    if (!is_digit(peek())) return false;
    if (skip({"9:00:00"})) {
      skip({".9", ",000", ":000"});
      skip({"+00:00", "-00:00", "+0000", "-0000"});
    } else if (skip({"0000-00-00", "0000/00/00", "9/9/0000"})) {
      skip({"t"});
    } else if (!skip({"9 more"})) {
      // A version, an address, or a date with points; but 1.234.567,5 is a number.
      if (sees("9.000.000") > 0 || !skip({"9.9.9"})) return false;
      while (skip({".9", "-9", ":9"})) {
      }
    }
    mark('a');
    return true;
  }

  void push(Token token) {
    token.line = line_;
    labels_differ_ = false;
    token.before = std::exchange(gap_, Gap{.depth = gap_.depth});
    tokens_.list.push_back(std::move(token));
  }

  /// The ways in which runtimes spell NaN and infinity.
  bool special() {
    const std::size_t from = at_;
    const double sign = peek() == '-' ? -1 : 1;
    if (peek() == '-' || peek() == '+') ++at_;
    const bool windows = skip({"1.#", "1,#"});
    const std::string_view name = take(is_letter);
    if (windows) take(is_digit);
    Kind kind = Kind::finite;
    if (windows || name == "null") kind = Kind::not_finite;
    if (among(name, " nan nanf qnan snan nanq ") || (windows && name == "ind")) kind = Kind::nan;
    if (among(name, " inf inff infinity ")) kind = Kind::infinite;
    if (kind == Kind::finite || (!windows && is_digit(peek()))) {
      at_ = from;
      return false;
    }
    if (kind == Kind::nan && peek() == '(') {
      const auto close = rest().substr(0, 24).find(')');
      if (close != std::string_view::npos) at_ += close + 1;
    }
    push({.kind = kind, .value = sign * std::numeric_limits<double>::infinity()});
    return true;
  }

  [[nodiscard]] bool at_sign() const {
    if (peek() != '-' && peek() != '+') return false;
    // "0-1-2" is a list, but "1.50-2.50" is two columns that have run together.
    return !is_digit(previous()) || tokens_.list.empty() || !tokens_.list.back().integer();
  }

  std::string whole_part() {
    std::string whole(take(is_digit));
    if (comma_ == Comma::separator || whole.size() > 3 || whole.starts_with('0')) return whole;
    const std::string_view group = comma_ == Comma::thousands ? ",000" : ".000";
    while (sees(group) > 0 && !is_digit(peek(4))) {
      ++at_;
      whole += take(is_digit);
    }
    return whole;
  }

  void decimal(Token& token) {
    std::string digits = whole_part();
    const bool point = peek() == '.' && peek(1) != '.';
    if (point || (comma_ == Comma::decimal && sees(",0") > 0)) {
      ++at_;
      const std::string_view fraction = take(is_digit);
      token.decimals = static_cast<int>(fraction.size());
      token.padded = fraction.size() > 1 && fraction.ends_with('0');
      digits += fraction;
    }
    const std::size_t power = at_ + 1;
    token.exponent = skip({"e9", "e+9", "e-9"});
    const std::string written(token.exponent ? text_.substr(power, at_ - power) : "0");
    token.place = static_cast<int>(std::clamp(std::strtod(written.c_str(), nullptr), -999.0, 999.0)) - token.decimals;
    const auto lead = digits.find_first_not_of('0');
    if (lead != std::string::npos) token.digits = static_cast<int>(digits.find_last_not_of('0') - lead) + 1;
    token.value = std::strtod((digits + 'e' + std::to_string(token.place)).c_str(), nullptr);
  }

  /// An integer, or a float as %a prints it.
  void hexadecimal(Token& token) {
    const std::size_t from = at_;
    at_ += 2;
    take(is_hex);
    if (peek() == '.' && (is_hex(peek(1)) || peek(1) == 'p')) {
      ++at_;
      take(is_hex);
    }
    token.exponent = skip({"p9", "p+9", "p-9"});
    token.value = std::strtod(std::string(text_.substr(from, at_ - from)).c_str(), nullptr);
    token.digits = 17;
    if (token.exponent) token.place = -999;
  }

  bool number() {
    const std::size_t from = at_;
    const bool negative = at_sign() && peek() == '-';
    if (at_sign()) ++at_;
    const bool bare_point = sees(".0") > 0 && previous() != '.' && !is_letter(previous()) && previous() != ']';
    if (!is_digit(peek()) && !bare_point) {
      at_ = from;
      return false;
    }
    Token token;
    if (rest().starts_with("0x") && is_hex(peek(2))) {
      hexadecimal(token);
    } else {
      decimal(token);
    }
    if (negative) token.value = -token.value;
    const std::string_view unit = take(is_letter);
    if (!unit.empty()) take(is_digit);
    const bool is_value = unit.empty() || among(unit, " f u i d l h n ul us _f _u _i ");
    if (is_value && std::abs(token.value) <= std::numeric_limits<double>::max() && !is_length(token)) {
      push(std::move(token));
    } else {
      mark('a');
    }
    return true;
  }

  /// The 24 of "Float32Array(24) [", of a console's "(24) [" and of "float[24] {".
  [[nodiscard]] bool is_length(const Token& token) const {
    if (!token.integer()) return false;
    if (gap_.shape.ends_with('(')) return (tokens_.list.empty() || gap_.has("a\n")) && sees(") [") + sees(")[") > 0;
    return tokens_.list.empty() && gap_.shape.ends_with("a[") && sees("] {") > 0 && among(last_word_, kTypeWords);
  }

  void word() {
    const bool extension = previous() == '.';
    const std::string_view name = take(is_letter);
    const std::string_view suffix = take(is_digit);
    if (!suffix.empty()) {
      take([](char c) { return is_letter(c) || is_digit(c); });
      if (peek() != '(' && gap_.suffix < 0 && suffix.size() < 10)
        gap_.suffix = std::strtol(std::string(suffix).c_str(), nullptr, 10);
    }
    if (extension && among(name, " c cc cpp h hpp cs js mjs ts py rs go java kt swift lua html "))
      skip({":9:9", ":9", "(9)"});
    last_word_ = name;
    if (const std::string_view label = semantic_named(name); !label.empty()) {
      labels_differ_ = labels_differ_ || (label_line_ == line_ && !gap_.label.empty() && label != gap_.label);
      gap_.label = label;
      label_line_ = line_;
    }
    const std::string_view axis = name.size() == 2 && name[0] == 'n' ? name.substr(1) : name;
    gap_.component = among(axis, " y z w g b a v t ");
    if (among(name, " expected expect should beklenen ")) gap_.expected = true;
    if (among(name, " got get actual but instead prints printed ")) gap_.expected = false;
    if (!gap_.component && !among(axis, " x r u s c i item ")) {
      ++uses_[name];
      words_.emplace_back(name, tokens_.list.size());
    }
    mark('a');
  }

  static constexpr std::string_view kTypeWords = " float double single int uint short ushort byte sbyte ";

  std::string_view text_;
  Comma comma_;
  std::size_t at_ = 0;
  int line_ = 1, label_line_ = 0;
  bool labels_differ_ = false;
  Gap gap_;
  Tokens tokens_;
  std::string_view last_word_;
  std::map<std::string_view, int> uses_;
  /// Each with the index of the token after it.
  std::vector<std::pair<std::string_view, std::size_t>> words_;
};

}  // namespace

std::string_view semantic_named(std::string_view word) {
  static constexpr std::pair<std::string_view, std::string_view> kWords[] = {
      {" pos position positions ", "POSITION"},
      {" normal normals norm nrm ", "NORMAL"},
      {" tangent tangents ", "TANGENT"},
      {" uv uvs texcoord texcoords texcoord_ tex_coord tex_coords ", "TEXCOORD"},
      {" color colors colour colours color_ ", "COLOR"},
      {" joint joints joints_ ", "JOINTS"},
      {" weight weights weights_ ", "WEIGHTS"},
      {" indices ", "indices"}};
  for (const auto& [words, semantic] : kWords) {
    if (among(word, words)) return semantic;
  }
  return {};
}

std::string simplified(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const char c = text[0];
    std::size_t length = 1;
    const bool ordinary = c >= ' ' && c <= '~' && c != '\\';
    const auto* sign = ordinary
                           ? std::end(kSigns)
                           : std::ranges::find_if(kSigns, [&](const auto& s) { return text.starts_with(s.first); });
    if (sign != std::end(kSigns)) {
      plain += sign->second;
      length = sign->first.size();
    } else if (text.starts_with("\x1b[")) {
      length = std::min(text.find_first_not_of("0123456789;", 2), text.size() - 1) + 1;
    } else {
      plain += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    text.remove_prefix(length);
  }
  return plain;
}

Tokens tokenize(std::string_view text, Comma comma) { return Lexer(text, comma).run(); }

}  // namespace lens::explain
