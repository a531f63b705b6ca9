#include "diff/formats/text.h"

#include <charconv>

#include "container/text.h"
#include "diff/precision.h"

namespace lens::diff {
namespace {

/// With so many, the numbers are taken to be printed to significant digits, as by %g, whatever their size.
constexpr int kManyDigits = 6;

std::optional<double> special_number(std::string_view word) {
  for (const std::string_view name : {"nan", "1.#qnan", "1.#snan", "1.#ind"}) {
    if (starts_with_any_case(word, name) && (name != "nan" || word.size() == 3 || word[3] == '(')) return NAN;
  }
  const std::string lower = to_lower(word.substr(0, 9));
  if (lower == "inf" || lower == "infinity" || lower == "∞" || lower.starts_with("1.#inf")) return INFINITY;
  return {};
}

double power_of_ten(i64 exponent) {
  static constexpr double kExact[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
                                      1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
  return exponent < std::ssize(kExact) ? kExact[exponent] : std::pow(10, static_cast<double>(exponent));
}

/// The digits and the decimal mark at the start of a word.
struct Mantissa {
  double value = 0;  ///< without the mark
  int digits = 0;
  Digits style;
};

Mantissa take_mantissa(std::string_view& word) {
  Mantissa taken;
  Digits& style = taken.style;
  for (; !word.empty(); word.remove_prefix(1)) {
    const bool is_fraction = style.has_point || style.has_comma;
    if (const char c = word[0]; is_digit(c)) {
      taken.value = taken.value * 10 + (c - '0');
      ++taken.digits;
      style.decimals += static_cast<int>(is_fraction);
      style.significant += static_cast<int>(taken.value > 0);
    } else if ((c == '.' || c == ',') && !is_fraction) {
      (c == '.' ? style.has_point : style.has_comma) = true;
    } else {
      break;
    }
  }
  return taken;
}

}  // namespace

std::unexpected<Error> bad_input(const char* kind, i64 line, std::string_view text) {
  return fail(Code::diff_input, {}, {{"case", kind}, {"line", line}, {"text", shortened(text, 40)}});
}

std::optional<std::string_view> Lines::next() {
  if (rest_.empty()) return {};
  std::size_t end = 0;
  while (end < rest_.size() && rest_[end] != '\n' && rest_[end] != '\r') ++end;
  const std::string_view line = rest_.substr(0, end);
  rest_.remove_prefix(std::min(end + (rest_.substr(end).starts_with("\r\n") ? 2 : 1), rest_.size()));
  ++number_;
  return line;
}

std::string_view next_word(std::string_view& line) {
  while (!line.empty() && is_space(line[0])) line.remove_prefix(1);
  std::size_t end = 0;
  while (end < line.size() && !is_space(line[end])) ++end;
  const std::string_view word = line.substr(0, end);
  line.remove_prefix(end);
  return word;
}

void Digits::add(const Digits& more) {
  decimals = std::max(decimals, more.decimals);
  significant = std::max(significant, more.significant);
  largest = std::max(largest, more.largest);
  has_point = has_point || more.has_point;
  has_comma = has_comma || more.has_comma;
}

double Digits::error() const {
  const double fixed = 0.5 / power_of_ten(decimals);
  if (significant >= kManyDigits || !(largest > 0)) return fixed;
  return std::max(fixed, 0.5 * std::pow(10, std::floor(std::log10(largest)) + 1 - significant));
}

double Digits::relative_error() const { return significant >= kManyDigits ? 5 / power_of_ten(significant) : 0; }

std::optional<double> parse_number(std::string_view word, Digits& digits) {
  constexpr std::string_view kMinusSign = "−";
  // Doubles hold no more digits than about this.
  constexpr std::size_t kLongest = 300;
  const double sign = word.starts_with('-') || word.starts_with(kMinusSign) ? -1 : 1;
  if (word.starts_with(kMinusSign))
    word.remove_prefix(kMinusSign.size());
  else if (sign < 0 || word.starts_with('+'))
    word.remove_prefix(1);
  if (word.size() > kLongest || word.ends_with(',')) return {};
  std::string_view rest = word;
  auto [value, count, style] = take_mantissa(rest);
  if (rest.ends_with('f') || rest.ends_with('F')) rest.remove_suffix(1);
  i64 exponent = -style.decimals;
  if (count == 0 || !rest.empty()) {
    const auto power = count > 0 && to_lower(rest[0]) == 'e' ? parse_integer(rest.substr(1)) : std::nullopt;
    if (!power) return special_number(word).transform([&](double special) { return sign * special; });
    exponent += std::clamp<i64>(*power, -1000, 1000);
    // RenderDoc gives an exponent to numbers under 1e-5, and only five decimals to all others.
    style.decimals = *power < -5 || value == 0 ? 0 : static_cast<int>(std::max<i64>(-exponent, 0));
  }
  if (value > 0) value = exponent < 0 ? value / power_of_ten(-exponent) : value * power_of_ten(exponent);
  style.largest = std::isfinite(value) ? value : 0;
  digits.add(style);
  return sign * value;
}

std::optional<i64> parse_integer(std::string_view word) {
  if (word.starts_with('+')) word.remove_prefix(1);
  i64 value = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  if (error != std::errc() || end != word.data() + word.size()) return {};
  return std::clamp(value, -kMaxInteger, kMaxInteger);
}

Tolerance printed_precision(const std::array<Digits, kQuantities.size()>& digits, double size) {
  const auto& [positions, normals, uvs, colors] = digits;
  // Three components can each be off by that much.
  const auto vector = [](double error) { return 1.75 * error; };
  const auto of_unit = [](const Digits& own) { return std::min(own.error() + own.relative_error(), kCoarsest); };
  const double position = vector(positions.error());
  // Tiny numbers printed to many decimals are as coarse as they look, but "0.5" may well be exact.
  const bool is_rounded = positions.decimals >= 4;
  return {.position = is_rounded ? position : std::min(position, kCoarsest * size),
          .relative = vector(positions.relative_error()),
          .normal = vector(of_unit(normals)),
          .uv = of_unit(uvs),
          .color = of_unit(colors)};
}

}  // namespace lens::diff
