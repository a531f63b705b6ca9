// How exact printed numbers are, and how much they tell.
#include <algorithm>
#include <cmath>

#include "explain/text/tokens.h"

namespace lens::explain {
namespace {

/// Half a unit in the last place of a float32: any digits within that name the same float.
constexpr double kSlack = 6e-8;
/// Half of the smallest float32, which prints as 1e-45.
constexpr double kLeastSlack = 0.71e-45;
constexpr double kExactInFloat = 0x1p24;

double half_unit(int place) { return 0.5000001 * std::pow(10.0, place); }

double half_digit(double value, int digits) {
  return value == 0 ? 0 : half_unit(static_cast<int>(std::floor(std::log10(std::abs(value)))) - digits + 1);
}

/// The most that any of the tokens shows.
struct Style {
  int place = 0;   ///< of those without an exponent
  int finest = 0;  ///< of all
  int digits = 0;
  bool fractions = false;
  bool padded = false;
  /// Whether enough of them go that far to show that the printer rounds there.
  bool rounds = false;
};

Style style_of(const std::vector<const Token*>& tokens) {
  Style style;
  for (const Token* token : tokens) {
    if (token->kind != Kind::finite) continue;
    style.finest = std::min(style.finest, token->place);
    if (!token->exponent) style.place = std::min(style.place, token->place);
    style.digits = std::max(style.digits, token->digits);
    style.fractions |= !token->integer();
    style.padded |= token->padded;
  }
  std::vector<double> full;
  for (const Token* token : tokens) {
    const bool reaches =
        (token->place == style.place && style.place < 0) || (token->digits == style.digits && style.digits > 2);
    const double size = std::abs(token->value);
    if (reaches && full.size() < 4 && !std::ranges::contains(full, size)) full.push_back(size);
  }
  style.rounds = style.padded || (style.fractions && full.size() == 4);
  return style;
}

Figure figure_of(const Token& token, const Style& style) {
  Figure figure{.kind = token.kind, .value = token.value, .line = token.line};
  if (token.kind != Kind::finite) return figure;
  const double size = std::abs(token.value);
  const double own = half_unit(token.place);
  // Either so many decimals or so many digits were asked for, and trailing zeros may have gone.
  const bool by_finest = size == 0 || token.exponent || style.place == 0;
  const int place = by_finest ? style.finest : style.place;
  const double by_place = half_unit(style.fractions ? place : -2);
  const double by_digits = half_digit(size, std::max(style.digits, style.fractions ? 2 : 4));
  const bool may_end_in_zeros = style.fractions && token.integer();
  figure.loose = std::max(by_place, by_digits);
  if (!may_end_in_zeros) figure.loose = std::min(figure.loose, own);
  if (style.padded && token.decimals > 0) figure.loose = own;
  if (token.exponent && size == 0) figure.loose = 0;
  figure.tight = style.rounds ? figure.loose : std::min(figure.loose, half_digit(size, std::max(style.digits, 6)));
  // A value half way between two last digits is at the very edge, where the subtraction's own error counts.
  if (token.decimals > 0) {
    figure.tight += size * 0x1p-52;
    figure.loose += size * 0x1p-52;
  }
  if (size < kLeastSlack || (size > 1 && token.digits > 9)) return figure;
  // Some runtimes fill a large float up with zeros after seven digits.
  const bool filled = size > kExactInFloat && std::fmod(size, 10) == 0;
  const double slack = size * kSlack + kLeastSlack;
  if (style.fractions) figure.tight += slack;
  if (style.fractions || filled) figure.loose += slack;
  if (size > kExactInFloat && token.digits <= 7 && !token.exponent) figure.loose += half_digit(size, 7);
  // Multiplying by 1/255 is not quite dividing by 255.
  if (size < 1) figure.loose += 3 * slack;
  return figure;
}

bool same(const Figure& a, const Figure& b) {
  return a.kind == b.kind && (a.kind != Kind::finite || a.value == b.value);
}

}  // namespace

Fit Figure::fit(double actual, double slack) const {
  const auto when = [](bool fits) { return fits ? Fit::tight : Fit::none; };
  if (kind == Kind::nan) return when(std::isnan(actual));
  if (kind == Kind::infinite) return when(actual == value);
  if (kind == Kind::not_finite) return when(!std::isfinite(actual));
  // "-0.000" is no positive number, though some printers drop the sign of a negative one.
  if (std::signbit(value) && actual > slack) return Fit::none;
  const double error = std::abs(actual - value) - slack;
  if (error <= tight) return Fit::tight;
  return error <= loose ? Fit::loose : Fit::none;
}

Figures figures_of(const std::vector<const Token*>& tokens, int width) {
  const Style style = style_of(tokens);
  Figures figures;
  for (const Token* token : tokens) {
    figures.push_back(figure_of(*token, style));
    figures.back().at = std::ssize(figures) - 1;
  }
  weigh(figures, width);
  return figures;
}

void weigh(Figures& figures, int width) {
  constexpr std::size_t kMemory = 32;
  const auto row = static_cast<std::size_t>(std::max(width, 1));
  for (std::size_t i = 0; i < figures.size(); ++i) {
    Figure& figure = figures[i];
    const auto earlier = std::span(figures).first(i).last(std::min(i, kMemory));
    const double size = std::abs(figure.value);
    if (i >= row && same(figure, figures[i - row])) {
      figure.bits = 0.3;
    } else if (figure.kind != Kind::finite || size == 0) {
      figure.bits = 1.5;
    } else if (std::ranges::any_of(earlier, [&](const Figure& other) { return same(figure, other); })) {
      figure.bits = 2;
    } else if (size == std::floor(size)) {
      figure.bits = std::min(3 + std::log2(size), 16.0);
    } else {
      // Halves and quarters are common, however many zeros follow them.
      const bool round = size * 4 == std::floor(size * 4);
      figure.bits = round ? 4 : std::clamp(std::log2(size / std::max(figure.loose, size * kSlack)), 3.0, 18.0);
    }
  }
}

}  // namespace lens::explain
