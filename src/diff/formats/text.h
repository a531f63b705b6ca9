// Lines, words and numbers, as every text format here has them.
#pragma once

#include "container/text.h"
#include "diff/flat_mesh.h"

namespace lens::diff {

/// An error in what was given to compare. `kind` picks the wording. `line` may also be a byte or a
/// limit, and 0 is not mentioned.
[[nodiscard]] std::unexpected<Error> bad_input(const char* kind, i64 line = 0, std::string_view text = {});

class Lines {
 public:
  explicit Lines(std::string_view text) : rest_(text) {}

  /// Without its end, which is LF, CR LF or CR.
  [[nodiscard]] std::optional<std::string_view> next();
  /// Of the last line given, from 1.
  [[nodiscard]] i64 number() const { return number_; }
  [[nodiscard]] std::string_view rest() const { return rest_; }

 private:
  std::string_view rest_;
  i64 number_ = 0;
};

/// Takes the next word off the front. Empty at the end.
[[nodiscard]] std::string_view next_word(std::string_view& line);

/// The most digits that some numbers were printed with. One alone tells little: "1.00" may have had zeros cut off.
struct Digits {
  int decimals = 0, significant = 0;
  double largest = 0;
  bool has_point = false, has_comma = false;

  void add(const Digits& more);
  /// How far printing has moved them at most, leaving aside `relative_error()`.
  [[nodiscard]] double error() const;
  [[nodiscard]] double relative_error() const;
};

/// With a point or a comma, and NaN and infinity as any C library prints them. strtod() cannot tell the digits.
[[nodiscard]] std::optional<double> parse_number(std::string_view word, Digits& digits);
[[nodiscard]] std::optional<i64> parse_integer(std::string_view word);

/// What printing has added to a mesh's precision. `size` is the mesh's.
[[nodiscard]] Tolerance printed_precision(const std::array<Digits, kQuantities.size()>& digits, double size);

}  // namespace lens::diff
