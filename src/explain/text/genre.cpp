// Tells what people paste in place of printed rows.
#include <algorithm>
#include <ranges>

#include "container/text.h"
#include "explain/text/tokens.h"

namespace lens::explain {
namespace {

std::size_t words_in(std::string_view text) {
  std::size_t words = 0;
  for (std::size_t i = 0; i < text.size(); ++i)
    words += is_letter(text[i]) && (i == 0 || (!is_letter(text[i - 1]) && !is_digit(text[i - 1]))) ? 1U : 0U;
  return words;
}

}  // namespace

Genre genre_of(std::string_view text, std::size_t numbers) {
  int vertices = 0;
  int others_of_obj = 0;
  int statements = 0;
  for (const auto piece : std::views::split(text, '\n')) {
    const std::string_view line = trimmed(std::string_view(piece), " ");
    // The heading of a GPU debugger's table of vertices, in the order in which they are drawn.
    if (line.contains("idx") && line.contains("vtx")) return Genre::indexed;
    vertices += line.starts_with("v ") ? 1 : 0;
    for (const std::string_view start : {"f ", "vn ", "vt ", "mtllib ", "usemtl ", "o "})
      others_of_obj += line.starts_with(start) ? 1 : 0;
    const bool calls = line.contains('(') && (line.contains(" = ") || line.ends_with("):"));
    statements += line.ends_with(';') || line.ends_with(") {") || calls ? 1 : 0;
  }
  if (vertices > 0 && others_of_obj > 0) return Genre::obj;
  // An array's initialiser is data, and has more numbers than names.
  return statements > 0 && words_in(text) > 2 * numbers ? Genre::code : Genre::rows;
}

}  // namespace lens::explain
