// Wavefront OBJ. tinyobjloader would bring in iostreams, reads what is no number as 0, and cannot tell the digits.
#include "diff/formats/dump.h"

namespace lens::diff {
namespace {

/// Of v, vn and vt, from 0; or -1.
using Reference = std::array<i64, 3>;

class ObjReader {
 public:
  Result<Dump> read(std::string_view text) {
    // A face may come before the vertices that it names, so those are all read first.
    LENS_TRY(for_each_statement(text, &ObjReader::read_values));
    for (const Growing<float>& values : values_) LENS_TRY(values.status());
    dump_.rows = count_of(Quantity::position);
    first_use_.fill_to(dump_.rows, kNotUsed);
    LENS_TRY(first_use_.status());
    LENS_TRY(for_each_statement(text, &ObjReader::read_element));
    if (dump_.out_of_range > 0 && elements_.size() == 0) return bad_input("objIndex", dump_.first_out_of_range);
    LENS_TRY(copies_.status());

    FlatMeshBuilder out;
    out.reserve(dump_.rows + copies_.size(), 0);
    for (i64 row = 0; row < dump_.rows; ++row) write(out, {row, first_use_[row][0], first_use_[row][1]});
    for (i64 copy = 0; copy < copies_.size(); ++copy) write(out, copies_[copy]);
    dump_.mesh = LENS_TRY(with_elements(LENS_TRY(out.finish()), std::move(elements_)));
    dump_.mesh.precision = printed_precision(digits_, bulk_of(dump_.mesh).size);
    return std::move(dump_);
  }

 private:
  /// The normal and the UV of a position that no face has named yet.
  static constexpr std::array<std::int32_t, 2> kNotUsed{-2, -2};
  using Statement = Result<void> (ObjReader::*)(std::string_view keyword, std::string_view rest);

  Result<void> for_each_statement(std::string_view text, Statement take) {
    Lines lines(text);
    std::string joined;
    while (auto line = lines.next()) {
      line_ = lines.number();
      *line = trimmed(line->substr(0, comment_in(*line)));
      if (line->ends_with('\\') && !lines.rest().empty()) {
        joined.append(line->substr(0, line->size() - 1)).push_back(' ');
        continue;
      }
      std::string_view rest = joined.empty() ? *line : std::string_view(joined.append(*line));
      const std::string_view keyword = next_word(rest);
      LENS_TRY((this->*take)(keyword, rest));
      joined.clear();
    }
    return {};
  }

  /// The # of "1.#INF" starts none.
  static std::size_t comment_in(std::string_view line) {
    std::size_t at = line.find('#');
    while (at != std::string_view::npos && at > 0 && line[at - 1] == '.') at = line.find('#', at + 1);
    return at;
  }

  static std::optional<Quantity> quantity_of(std::string_view keyword) {
    if (keyword == "v") return Quantity::position;
    if (keyword == "vn") return Quantity::normal;
    return keyword == "vt" ? std::optional(Quantity::uv) : std::nullopt;
  }

  [[nodiscard]] i64 count_of(Quantity quantity) const {
    return values_[std::to_underlying(quantity)].size() / width_of(quantity);
  }

  Result<void> read_values(std::string_view keyword, std::string_view rest) {
    const std::optional<Quantity> quantity = quantity_of(keyword);
    if (!quantity) return {};
    // A position may go on with a colour.
    std::array<float, 7> numbers{0, 0, 0, 0, 0, 0, kNoValue};
    const auto width = static_cast<std::size_t>(width_of(*quantity));
    std::size_t count = 0;
    for (std::string_view word; count < numbers.size() && !(word = next_word(rest)).empty(); ++count) {
      if (word.ends_with(',')) word.remove_suffix(1);
      const auto number = parse_number(word, digits_[std::to_underlying(count < width ? *quantity : Quantity::color)]);
      if (!number) return bad_input("number", line_, word);
      numbers[count] = static_cast<float>(*number);
    }
    if (count < (*quantity == Quantity::uv ? 1UZ : 3UZ)) return bad_input("objShort", line_, keyword);
    for (std::size_t c = 0; c < width; ++c) values_[std::to_underlying(*quantity)].push(numbers[c]);
    if (*quantity != Quantity::position || count < 6) return {};
    Growing<float>& colors = values_[std::to_underlying(Quantity::color)];
    colors.fill_to(4 * (count_of(Quantity::position) - 1), kNoValue);
    for (std::size_t c = 3; c < 7; ++c) colors.push(numbers[c]);
    return {};
  }

  Result<void> read_element(std::string_view keyword, std::string_view rest) {
    if (const auto quantity = quantity_of(keyword)) ++passed_[std::to_underlying(*quantity)];
    if (keyword != "f" && keyword != "l" && keyword != "p") return {};
    corners_.clear();
    for (std::string_view word; !(word = next_word(rest)).empty();) corners_.push(LENS_TRY(vertex_of(word)));
    LENS_TRY(corners_.status());
    if (corners_.size() < (keyword == "f" ? 3 : 1)) return bad_input("objShort", line_, keyword);
    const std::size_t width = keyword == "p" ? 1 : 2;
    if (keyword == "f") dump_.add_face(elements_, corners_.items(), line_);
    for (std::size_t first = 0; keyword != "f" && first + width <= corners_.items().size(); ++first)
      dump_.add_face(elements_, corners_.items().subspan(first, width), line_);
    return {};
  }

  /// "v", "v/vt", "v//vn" or "v/vt/vn". A position that comes with several normals or UVs is copied.
  Result<std::uint32_t> vertex_of(std::string_view word) {
    Reference reference{-1, -1, -1};
    bool is_in_range = true;
    std::string_view rest = word;
    for (const Quantity quantity : {Quantity::position, Quantity::uv, Quantity::normal}) {
      const std::string_view part = rest.substr(0, rest.find('/'));
      rest.remove_prefix(std::min(part.size() + 1, rest.size()));
      if (part.empty() && quantity != Quantity::position) continue;
      const auto number = parse_integer(part);
      if (!number) return bad_input("number", line_, word);
      if (*number == 0) return bad_input("objZero", line_, word);
      const i64 index = *number > 0 ? *number - 1 : passed_[std::to_underlying(quantity)] + *number;
      // Some writers give every corner all three numbers, whatever the mesh has.
      if (quantity != Quantity::position && count_of(quantity) == 0) continue;
      is_in_range = is_in_range && index >= 0 && index < count_of(quantity);
      reference[std::to_underlying(quantity)] = index;
    }
    if (!is_in_range) return kNoVertex;
    const std::array others{static_cast<std::int32_t>(reference[1]), static_cast<std::int32_t>(reference[2])};
    auto& first = first_use_.data()[reference[0]];
    if (first == kNotUsed) first = others;
    if (first == others) return static_cast<std::uint32_t>(reference[0]);
    copies_.push(reference);
    return static_cast<std::uint32_t>(dump_.rows + copies_.size() - 1);
  }

  void write(FlatMeshBuilder& out, const Reference& reference) const {
    out.add_vertex(vec3(&values_[0][3 * reference[0]]));
    for (const Quantity quantity : {Quantity::normal, Quantity::uv, Quantity::color}) {
      i64 row = reference[quantity == Quantity::color ? 0 : std::to_underlying(quantity)];
      // Without faces, lists of one length belong together.
      if (row == kNotUsed[0] && count_of(quantity) == dump_.rows) row = reference[0];
      if (row >= 0 && row < count_of(quantity))
        out.set(quantity, &values_[std::to_underlying(quantity)][row * width_of(quantity)]);
    }
  }

  Dump dump_{DumpFormat::obj};
  i64 line_ = 0;
  std::array<Growing<float>, kQuantities.size()> values_;
  std::array<Digits, kQuantities.size()> digits_;
  std::array<i64, kQuantities.size()> passed_{};
  Growing<std::array<std::int32_t, 2>> first_use_;
  Growing<Reference> copies_;
  Growing<Element> elements_;
  Growing<std::uint32_t> corners_;
};

}  // namespace

bool is_obj(std::string_view text) {
  Lines lines(text);
  Digits unused;
  while (auto line = lines.next()) {
    if (next_word(*line) == "v" && parse_number(trimmed(next_word(*line), ","), unused)) return true;
  }
  return false;
}

Result<Dump> read_obj(std::string_view text) { return ObjReader().read(text); }

}  // namespace lens::diff
