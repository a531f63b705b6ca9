#include "diff/formats/layout.h"

#include <ranges>

#include "container/text.h"

namespace lens::diff {
namespace {

using enum ComponentType;

constexpr i64 kLongestLayout = i64{64} * 1024;
constexpr std::size_t kMostAttributes = 32;
/// No graphics API takes a longer stride.
constexpr i64 kLongestStride = 2048;
constexpr std::size_t kNowhere = std::string_view::npos;

struct TypeNames {
  ComponentType type;
  std::string_view gl, c, typed_array;
};
constexpr TypeNames kTypeWords[] = {
    {u8, "unsignedbyte", "ubyte", "uint8array"},     {i8, "byte", "char", "int8array"},
    {u16, "unsignedshort", "ushort", "uint16array"}, {i16, "short", "short", "int16array"},
    {u32, "unsignedint", "uint", "uint32array"},     {i32, "int", "int", "int32array"},
    {f16, "halffloat", "half", "float16array"},      {f32, "float", "float", "float32array"},
    {f64, "double", "double", "float64array"}};

/// Lower case, without underscores and comments. Lines stay where they are.
std::string simplified(std::string_view text) {
  std::string out;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view rest = text.substr(at);
    if (!rest.starts_with("//") && !rest.starts_with("/*")) {
      if (text[at] != '_') out += to_lower(text[at]);
      continue;
    }
    const std::size_t end = rest[1] == '/' ? rest.find('\n') - 1 : rest.find("*/", 2);
    if (end >= rest.size()) break;
    out.append(static_cast<std::size_t>(std::ranges::count(rest.substr(0, end + 1), '\n')), '\n');
    at += rest[1] == '/' ? end : end + 1;
  }
  return out;
}

/// "4 * sizeof(float)", "(void*)(3 * 4 + 8)": sums of products, where brackets only wrap.
std::optional<i64> evaluate(std::string_view expression) {
  std::string text;
  std::ranges::copy_if(expression, std::back_inserter(text), [](char c) { return !is_space(c); });
  const auto replace = [&](const std::string& from, const std::string& to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != kNowhere;) text.replace(at, from.size(), to);
  };
  for (const auto& [type, gl, c, typed_array] : kTypeWords) {
    const std::string size = std::to_string(size_of(type));
    for (const char* prefix : {"sizeof(", "sizeof(gl"}) replace(prefix + std::string(c) + ')', size);
    replace(std::string(typed_array) + ".bytesperelement", size);
  }
  for (const char* cast : {"reinterpretcast<", "staticcast<", "const", "glvoid*", "void*", ">"}) replace(cast, "");
  for (const char* zero : {"nullptr", "null"}) replace(zero, "0");
  replace("()", "");
  const std::string_view bare = trimmed(text, "()");
  i64 sum = 0;
  for (const auto term : std::views::split(bare, '+')) {
    i64 product = 1;
    for (const auto factor : std::views::split(term, '*')) {
      const auto number = parse_integer(std::string_view(factor));
      if (!number || *number < 0) return {};
      product = times(product, *number);
    }
    sum += product;
    if (term.empty() || sum > kMaxFile) return {};
  }
  return bare.empty() ? std::nullopt : std::optional(sum);
}

std::optional<ComponentType> gl_type(std::string_view word) {
  if (const auto code = parse_integer(word)) return to_component_type(*code);
  word.remove_prefix(word.find_last_of(".:") + 1);
  if (word.starts_with("gl")) word.remove_prefix(2);
  const auto* found = std::ranges::find(kTypeWords, word, &TypeNames::gl);
  return found == std::end(kTypeWords) ? std::nullopt : std::optional(found->type);
}

class LayoutReader {
 public:
  explicit LayoutReader(std::string_view text) : owned_(simplified(text)), text_(owned_) {}

  Result<VertexLayout> read() {
    if (text_.contains("pointer"))
      LENS_TRY(read_calls());
    else if (text_.contains("format"))
      LENS_TRY(read_webgpu());
    else
      LENS_TRY(read_short_form());
    if (layout_.attributes.size() > kMostAttributes) return bad_input("layoutLong", kMostAttributes);
    for (const AttributePointer& attribute : layout_.attributes) {
      if (attribute.stride > kLongestStride)
        return bad_input("layoutStride", kLongestStride, std::to_string(attribute.stride));
    }
    return std::move(layout_);
  }

 private:
  /// `part` is a part of the text.
  [[nodiscard]] std::unexpected<Error> fault(const char* kind, std::string_view part) const {
    const auto before = text_.substr(0, static_cast<std::size_t>(part.data() - text_.data()));
    return bad_input(kind, 1 + std::ranges::count(before, '\n'), trimmed(part));
  }

  [[nodiscard]] Result<i64> number(std::string_view expression) const {
    const auto value = evaluate(expression);
    if (!value) return fault("layoutNumber", expression);
    return *value;
  }

  /// Up to the bracket that closes the list or, where there is none, to the end of the line.
  static std::vector<std::string_view> arguments_in(std::string_view rest) {
    rest = trimmed(rest, " \t");
    const bool has_brackets = rest.starts_with('(');
    std::vector<std::string_view> arguments;
    int depth = 0;
    for (std::size_t begin = 1, at = 1; at <= rest.size(); ++at) {
      const char c = at < rest.size() ? rest[at] : '\0';
      depth += static_cast<int>(c == '(') - static_cast<int>(c == ')');
      const bool is_last = depth < 0 || at == rest.size() || (!has_brackets && c == '\n');
      if (!is_last && (c != ',' || depth > 0)) continue;
      arguments.push_back(trimmed(rest.substr(begin, at - begin)));
      begin = at + 1;
      if (is_last) break;
    }
    if (arguments.size() > 1 && arguments.back().empty()) arguments.pop_back();
    return arguments;
  }

  Result<void> read_calls() {
    constexpr std::string_view kEnd = "pointer";
    for (std::size_t at = 0; (at = text_.find(kEnd, at)) != kNowhere && layout_.attributes.size() <= kMostAttributes;) {
      const bool is_integer = text_.substr(0, at).ends_with("attribi");
      const bool is_call = is_integer || text_.substr(0, at).ends_with("attrib");
      at += kEnd.size();
      if (!is_call) continue;
      std::vector<std::string_view> arguments = arguments_in(text_.substr(at));
      if (is_integer && arguments.size() == 5) arguments.insert(arguments.begin() + 3, "false");
      if (arguments.size() != 6) return fault("layoutCall", text_.substr(at, 0));
      const i64 size = LENS_TRY(number(arguments[1]));
      const auto type = gl_type(arguments[2]);
      if (!type || size < 1 || size > 4) return fault("layoutFormat", type ? arguments[1] : arguments[2]);
      const bool normalized = arguments[3].ends_with("true") || arguments[3] == "1";
      layout_.attributes.push_back({std::string(arguments[0]),
                                    {*type, static_cast<Type>(size - 1), normalized},
                                    LENS_TRY(number(arguments[5])),
                                    LENS_TRY(number(arguments[4]))});
    }
    if (layout_.attributes.empty()) return fault("layoutCall", text_.substr(0, 0));
    return {};
  }

  /// The braces that hold the place `at`.
  [[nodiscard]] std::string_view object_around(std::size_t at) const {
    std::size_t begin = at;
    for (int depth = 0; begin > 0 && depth >= 0;) {
      --begin;
      depth += static_cast<int>(text_[begin] == '}') - static_cast<int>(text_[begin] == '{');
    }
    std::size_t end = at;
    for (int depth = 0; end < text_.size() && depth >= 0; ++end)
      depth += static_cast<int>(text_[end] == '{') - static_cast<int>(text_[end] == '}');
    return text_.substr(begin, end - begin);
  }

  static std::optional<std::string_view> member_of(std::string_view object, std::string_view key) {
    const std::size_t at = object.find(key);
    if (at == kNowhere) return {};
    const std::string_view rest = object.substr(at + key.size());
    return trimmed(rest.substr(0, rest.find_first_of(",}\n")), " \t\r\"':=");
  }

  Result<void> read_webgpu() {
    for (std::size_t at = 0, formats = 0;
         (at = text_.find("format", at)) != kNowhere && layout_.attributes.size() <= kMostAttributes;) {
      // Each costs a look at the whole text.
      if (++formats > 8 * kMostAttributes) return bad_input("layoutLong", kMostAttributes);
      const std::string_view attribute = object_around(at);
      const std::string_view value = member_of(text_.substr(at), "format").value_or("");
      at = static_cast<std::size_t>(value.data() + value.size() - text_.data());
      const auto offset = member_of(attribute, "offset");
      // Other things in a pipeline have a format too.
      if (!offset) continue;
      const auto format = format_named(value.substr(value.find_last_of(":.") + 1));
      if (!format) return fault("layoutFormat", value);
      const auto stride =
          member_of(object_around(static_cast<std::size_t>(attribute.data() - text_.data())), "arraystride");
      if (!stride) return fault("layoutNoStride", attribute);
      layout_.attributes.push_back({"", *format, LENS_TRY(number(*offset)), LENS_TRY(number(*stride))});
    }
    if (layout_.attributes.empty()) return fault("layout", text_);
    return {};
  }

  /// A stride holds for all before it that have none.
  Result<void> read_short_form() {
    std::vector<AttributePointer>& all = layout_.attributes;
    std::size_t without_stride = 0;
    i64 end = 0;
    for (std::string_view rest = text_; !(rest = trimmed(rest, " \t\r\n,;")).empty();) {
      const std::string_view item = rest.substr(0, rest.find_first_of(" \t\r\n,;"));
      rest.remove_prefix(item.size());
      const std::size_t colon = item.find(':');
      const std::size_t slash = std::min(item.find('/'), item.size());
      const std::size_t at = std::min(item.find('@'), slash);
      if (colon >= at) return fault("layout", item);
      const auto format = format_named(item.substr(colon + 1, at - colon - 1));
      if (!format) return fault("layoutFormat", item);
      if (item.starts_with("indices:")) {
        if (!is_unsigned(format->component_type)) return fault("layoutFormat", item);
        layout_.index_type = format->component_type;
        continue;
      }
      const i64 offset = at < slash ? LENS_TRY(number(item.substr(at + 1, slash - at - 1))) : end;
      all.push_back({std::string(item.substr(0, colon)), *format, offset});
      end = std::max(end, offset + format->size());
      if (slash == item.size()) continue;
      const i64 stride = LENS_TRY(number(item.substr(slash + 1)));
      while (without_stride < all.size()) all[without_stride++].stride = stride;
    }
    // Attributes that lie close together are interleaved, and others each have a block.
    while (without_stride < all.size() && end <= 256) all[without_stride++].stride = end;
    return {};
  }

  std::string owned_;
  std::string_view text_;
  VertexLayout layout_;
};

}  // namespace

std::optional<Format> format_named(std::string_view word) {
  constexpr std::pair<std::string_view, std::string_view> kPrefixes[] = {
      {"float", "f"}, {"unorm", "nu"}, {"snorm", "ni"}, {"uint", "u"}, {"sint", "i"}};
  std::string text(word);
  for (const auto& [prefix, letters] : kPrefixes) {
    if (text.starts_with(prefix)) text.replace(0, prefix.size(), letters);
  }
  const bool normalized = std::erase(text, 'n') > 0;
  const std::size_t x = text.find('x');
  const i64 width = x == kNowhere ? 1 : parse_integer(std::string_view(text).substr(x + 1)).value_or(0);
  for (const TypeNames& names : kTypeWords) {
    if (text.substr(0, x) == name_of(names.type) && width >= 1 && width <= 4)
      return Format{names.type, static_cast<Type>(width - 1), normalized};
  }
  return {};
}

bool is_layout(std::string_view text) {
  if (std::ssize(text) > kLongestLayout) return false;
  const std::string simple = simplified(text);
  std::string_view rest = simple;
  const std::string_view first = next_word(rest);
  const std::size_t colon = first.find(':');
  return simple.contains("attribpointer") || simple.contains("attribipointer") || simple.contains("arraystride") ||
         (colon != kNowhere && format_named(first.substr(colon + 1, first.find_first_of("@/,", colon) - colon - 1)));
}

Result<VertexLayout> read_layout(std::string_view text) {
  LENS_TRY(within_limit("layout", std::ssize(text), kLongestLayout));
  return LayoutReader(text).read();
}

std::string short_form(const AttributePointer& attribute) {
  const auto& [name, format, offset, stride] = attribute;
  return name_of(format.component_type) + std::string(format.normalized ? "nx" : "x") +
         std::to_string(format.components()) + '@' + std::to_string(offset) + '/' +
         std::to_string(stride != 0 ? stride : format.size());
}

}  // namespace lens::diff
