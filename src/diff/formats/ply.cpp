// PLY, as text or in either byte order. The libraries for it throw exceptions, which this build does not have.
#include "accessor/kernel.h"
#include "container/text.h"
#include "diff/formats/dump.h"
#include "diff/formats/fields.h"

namespace lens::diff {
namespace {

constexpr std::size_t kMostProperties = 256;

struct Property {
  std::string name;
  ComponentType type;
  std::optional<ComponentType> count_type;  ///< of a list
};

struct Section {
  std::string_view name;
  i64 count = 0;
  std::vector<Property> properties;
};

std::optional<ComponentType> ply_type(std::string_view word) {
  using enum ComponentType;
  constexpr std::tuple<std::string_view, std::string_view, ComponentType> kTypes[] = {
      {"char", "int8", i8},  {"uchar", "uint8", u8},  {"short", "int16", i16},   {"ushort", "uint16", u16},
      {"int", "int32", i32}, {"uint", "uint32", u32}, {"float", "float32", f32}, {"double", "float64", f64}};
  for (const auto& [name, sized, type] : kTypes) {
    if (word == name || word == sized) return type;
  }
  return {};
}

class PlyReader {
 public:
  explicit PlyReader(std::string_view bytes) : all_(bytes), lines_(bytes) {}

  Result<Dump> read() {
    LENS_TRY(read_header());
    const auto vertices = std::ranges::find(sections_, "vertex", &Section::name);
    if (vertices == sections_.end()) return bad_input("plyVertices");
    dump_.rows = vertices->count;
    digits_.resize(kMostProperties);
    for (const Section& section : sections_) {
      for (i64 row = 0; row < section.count && !section.properties.empty(); ++row)
        LENS_TRY(read_row(section, &section == &*vertices));
    }
    LENS_TRY(cells_.status());
    const std::vector<Field> fields = fields_of(vertices->properties);
    const Roles roles = roles_by_name(fields);
    if (roles[0] == nullptr) return bad_input("plyVertices");
    if (dump_.out_of_range > 0 && elements_.size() == 0) return fault("plyIndex", dump_.first_out_of_range);
    dump_.mesh = LENS_TRY(with_elements(LENS_TRY(vertices_of(roles, dump_.rows)), std::move(elements_)));
    // A binary file has no lines.
    if (!is_text_) dump_.first_out_of_range = 0;
    return std::move(dump_);
  }

 private:
  Result<void> read_header() {
    bool has_format = false;
    while (const auto line = lines_.next()) {
      std::string_view rest = *line;
      const std::string_view keyword = next_word(rest);
      bool is_good = true;
      if (keyword == "end_header" && has_format) {
        rest_ = is_text_ ? std::string_view() : lines_.rest();
        return {};
      }
      if (keyword == "format") {
        const std::string_view format = next_word(rest);
        is_text_ = format == "ascii";
        is_big_ = format == "binary_big_endian";
        is_good = has_format = is_text_ || is_big_ || format == "binary_little_endian";
      } else if (keyword == "element") {
        const std::string_view name = next_word(rest);
        sections_.push_back({name, parse_integer(next_word(rest)).value_or(-1)});
        is_good = sections_.back().count >= 0 && sections_.size() <= kMostProperties;
      } else if (keyword == "property") {
        is_good = add_property(rest);
      } else {
        is_good = keyword != "end_header" && (keyword.empty() || keyword[0] > '9');
      }
      if (!is_good) return bad_input("plyHeader", lines_.number(), *line);
    }
    return bad_input("plyEnd", lines_.number());
  }

  bool add_property(std::string_view rest) {
    const std::string_view word = next_word(rest);
    const bool is_list = word == "list";
    const auto count_type = is_list ? ply_type(next_word(rest)) : std::nullopt;
    const auto type = ply_type(is_list ? next_word(rest) : word);
    if (!type || is_list != count_type.has_value() || sections_.empty()) return false;
    sections_.back().properties.push_back({std::string(next_word(rest)), *type, count_type});
    return sections_.back().properties.size() <= kMostProperties;
  }

  /// The line, or the byte.
  [[nodiscard]] i64 place() const { return is_text_ ? lines_.number() : std::ssize(all_) - std::ssize(rest_); }

  [[nodiscard]] std::unexpected<Error> fault(const std::string& kind, i64 at) const {
    return bad_input((kind + (is_text_ ? "" : "Byte")).c_str(), at);
  }

  Result<double> next_value(ComponentType type, Digits& digits) {
    if (!is_text_) {
      const auto size = static_cast<std::size_t>(size_of(type));
      if (rest_.size() < size) return fault("plyCut", std::ssize(all_));
      const double value = decode_component(std::as_bytes(std::span(rest_)).data(), type, is_big_);
      rest_.remove_prefix(size);
      return value;
    }
    const std::string_view word = next_word(rest_);
    if (word.empty()) return bad_input("plyShort", place());
    const auto value = parse_number(word, digits);
    if (!value) return bad_input("number", place(), word);
    return *value;
  }

  Result<void> read_row(const Section& section, bool is_vertex) {
    for (rest_ = is_text_ ? std::string_view() : rest_; is_text_ && trimmed(rest_).empty();) {
      const auto line = lines_.next();
      if (!line) return fault("plyCut", place());
      rest_ = *line;
    }
    Digits unused;
    corners_.clear();
    for (std::size_t column = 0; const auto& [name, type, count_type] : section.properties) {
      const bool names_vertices = section.name == "face" ? name.starts_with("vertex_ind")
                                                         : section.name == "edge" && name.starts_with("vertex");
      const double count = count_type ? LENS_TRY(next_value(*count_type, unused)) : 1;
      double value = 0;
      for (i64 item = 0; static_cast<double>(item) < count; ++item) {
        value = LENS_TRY(next_value(type, is_vertex ? digits_[column] : unused));
        const bool is_there = value >= 0 && value < std::min(static_cast<double>(dump_.rows), 0x1p31);
        if (names_vertices) corners_.push(is_there ? static_cast<std::uint32_t>(value) : kNoVertex);
      }
      if (is_vertex) cells_.push(static_cast<float>(value));
      ++column;
    }
    dump_.add_face(elements_, corners_.items(), place());
    return corners_.status();
  }

  [[nodiscard]] std::vector<Field> fields_of(const std::vector<Property>& properties) const {
    std::vector<std::string> names;
    names.reserve(properties.size());
    for (const Property& property : properties) names.push_back(property.count_type ? "" : property.name);
    const auto at = [this, width = std::ssize(names)](i64 row, std::size_t column) {
      return cells_[row * width + static_cast<i64>(column)];
    };
    std::vector<Field> fields = fields_named(names, digits_, at);
    const auto red = std::ranges::find_if(
        properties, [](const Property& property) { return property.name == "r" || property.name.ends_with("red"); });
    for (Field& field : fields) {
      field.is_printed = is_text_;
      if (field.named != Quantity::color || red == properties.end() || is_float(red->type)) continue;
      // Writers truncate as often as they round.
      field.step = 1 / static_cast<double>(max_of(red->type));
      field.is_printed = false;
      field.at = [stored = field.at, step = field.step](i64 row, int c) { return stored(row, c) * step; };
    }
    return fields;
  }

  std::string_view all_;
  Lines lines_;
  std::string_view rest_;  ///< of the line, or of the file
  bool is_text_ = true, is_big_ = false;
  std::vector<Section> sections_;
  Dump dump_{DumpFormat::ply};
  Growing<float> cells_;
  std::vector<Digits> digits_;
  Growing<Element> elements_;
  Growing<std::uint32_t> corners_;
};

}  // namespace

bool is_ply(std::string_view text) {
  return to_lower(trimmed(Lines(trimmed(text.substr(0, 64))).next().value_or(""))) == "ply";
}

Result<Dump> read_ply(std::string_view bytes) { return PlyReader(bytes).read(); }

}  // namespace lens::diff
