// The numbers in a text, and what stands between them.
#pragma once

#include <string>

#include "container/text.h"
#include "explain/text/printed.h"

namespace lens::explain {

struct Gap {
  /// Its punctuation without spaces, with 'a' for words and '\n' for line breaks. The middle of a long one has
  /// each mark only once, where it last stood.
  std::string shape;
  bool ellipsis = false;
  bool prose = false;      ///< has a word that the text does not repeat
  bool component = false;  ///< ends in the name of a later component, as ", y=" does
  bool expected = false;   ///< announces numbers that the writer wanted, and did not get
  i64 suffix = -1;         ///< the 12 of "v12:"
  std::string_view label;  ///< the semantic that its last such word names
  int depth = 0;           ///< brackets open at its end

  [[nodiscard]] bool has(std::string_view any) const { return shape.find_first_of(any) != std::string::npos; }
};

struct Token {
  Gap before;
  Kind kind = Kind::finite;
  double value = 0;
  bool exponent = false;
  int decimals = 0;     ///< digits after the point
  int digits = 0;       ///< from the first that is not 0 to the last that is not 0
  int place = 0;        ///< the power of ten of the last digit
  bool padded = false;  ///< ends in a 0 that no shortest form would have
  int line = 0;

  [[nodiscard]] bool integer() const { return kind == Kind::finite && decimals == 0 && !exponent; }
};

struct Tokens {
  std::vector<Token> list;
  Gap last;

  [[nodiscard]] const Gap& after(std::size_t index) const {
    return index + 1 < list.size() ? list[index + 1].before : last;
  }
};

/// What a comma between two digits is.
enum class Comma : std::uint8_t { separator, decimal, thousands };

[[nodiscard]] constexpr bool is_hex(char c) { return is_digit(c) || (c >= 'a' && c <= 'f'); }
[[nodiscard]] constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || c == '_' || (c & 0x80) != 0; }

/// The start of the semantic that a word such as "normals" or "uv" names; else empty.
[[nodiscard]] std::string_view semantic_named(std::string_view word);

/// Lower case, with ASCII for typographic signs and without terminal colours.
[[nodiscard]] std::string simplified(std::string_view text);
/// `text` is simplified. Times, dates, source places and array lengths are not numbers.
[[nodiscard]] Tokens tokenize(std::string_view text, Comma comma);

/// Works out the precision from all the tokens together: "1" beside "0.333333" is not 1.4.
[[nodiscard]] Figures figures_of(const std::vector<const Token*>& tokens, int width);
/// Sets each figure's `bits`, as figures_of() does. `width` is the numbers in a row, or 0 for a plain list.
void weigh(Figures& figures, int width);

}  // namespace lens::explain
