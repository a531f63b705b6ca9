// Reading what a program printed. A text seldom has one sure meaning (is that column a row number?
// is that comma a decimal point?), so each meaning is a transcript, and the file's bytes decide.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/block.h"
#include "gltf/format.h"

namespace lens::explain {

inline constexpr i64 kMaxPrinted = kMiB;
/// Numbers past these are not read.
inline constexpr std::size_t kMaxNumbers = 20'000;

enum class Kind : std::uint8_t { finite, nan, infinite, not_finite };
enum class Fit : std::uint8_t { none, loose, tight };

/// One printed number, and the values that print like it.
struct Figure {
  Kind kind = Kind::finite;
  double value = 0;
  double tight = 0;  ///< the rounding error that the style of the text suggests
  double loose = 0;  ///< the largest that it allows
  double bits = 0;   ///< roughly, how unlikely it is to match by chance
  i64 at = 0;        ///< counts components from the transcript's first
  int line = 0;      ///< of the text, from 1; 0 for hex

  /// `slack` is the error of whatever arithmetic made the value.
  [[nodiscard]] Fit fit(double actual, double slack = 0) const;
};
using Figures = std::vector<Figure>;

struct Transcript {
  Figures figures;
  Figures tail;              ///< what follows an ellipsis, an unknown distance on
  int width = 0;             ///< numbers in a printed row; 0 for a plain list
  std::optional<i64> start;  ///< by the labels, the first figure's place among all components
  i64 label_step = 1;        ///< components from one label to the next
  double cost = 0;           ///< how far-fetched this meaning is
  int part = 0;              ///< transcripts of different numbers have different parts
  std::string_view label;    ///< the semantic that the word before the numbers names, if it names one
  /// The text sets it apart as one attribute among several, each of which is owed an answer.
  bool is_attribute = false;
  /// For hex, the format in which its bytes were taken for `figures`.
  std::optional<Format> decoded_as;
};

struct Dump {
  std::vector<std::byte> bytes;
  int line = 0;  ///< bytes in each line, if the lines look like rows
  double cost = 0;
  bool certain = false;  ///< the text is nothing but hex
};

/// Texts that have numbers in them, but are not the rows of an accessor in their order.
enum class Genre : std::uint8_t { rows, code, obj, indexed };

struct Printed {
  std::vector<Transcript> transcripts;  ///< likeliest first
  std::vector<Dump> dumps;
  std::vector<std::string_view> semantics;  ///< those that the words hint at
  i64 accessor = -1;                        ///< as in "accessor 3"
  std::vector<int> lines;                   ///< those that have numbers
  bool is_cut = false;                      ///< it has more than kMaxNumbers
  Genre genre = Genre::rows;
};

/// Fails for a text that is too long or has no numbers.
[[nodiscard]] Result<Printed> read_printed(std::string_view text);

/// `text` is in lower case, and has so many numbers.
[[nodiscard]] Genre genre_of(std::string_view text, std::size_t numbers);

/// The bytes that a text spells in hex, in each byte order that it might have.
[[nodiscard]] std::vector<Dump> read_dumps(std::string_view text);
[[nodiscard]] Transcript transcribe(const Dump& dump, const Format& format);

}  // namespace lens::explain
