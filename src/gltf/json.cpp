#include "gltf/json.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/short_text.h"
#include "base/simd.h"
#include "gltf/long_uris.h"
#include "gltf/surrogates.h"

namespace lens {

namespace {

/// The lexer appends to its token a character at a time. For std::string that is a call into the C++ library, and a
/// fifth of the time of opening a large document. A string with traits of its own is compiled here, and inlined.
struct TokenTraits : std::char_traits<char> {};
struct InlinedString : std::basic_string<char, TokenTraits> {
  using basic_string::basic_string;
  InlinedString(const std::string& text) : basic_string(text.data(), text.size()) {}
};
using Token = std::conditional_t<kQuick, InlinedString, std::string>;
using Parser = nlohmann::basic_json<std::map, std::vector, Token>;

std::string_view view_of(const Token& token) { return {token.data(), token.size()}; }

}  // namespace

struct Json::Node {
  struct Text {
    std::uint32_t offset, length;
  };
  union {
    double number;
    Text text;
    std::uint32_t children;
  };
  Text key;  ///< in an array, `offset` is the index
  std::uint32_t parent;
  std::uint32_t next : 29;  ///< the node after this one's last descendant
  Kind kind : 3;
};

/// The handler of nlohmann's SAX interface.
class JsonTree::Builder {
 public:
  using Kind = Json::Kind;
  using Node = Json::Node;

  Builder(JsonTree& tree, std::string_view source, bool keep_spelling, std::span<const std::string_view> cut_out)
      : tree_(tree), source_(source), keep_spelling_(keep_spelling), cut_out_(cut_out) {}

  bool null() { return add(Kind::null) != nullptr; }
  bool boolean(bool value) { return add_number(Kind::boolean, value ? 1 : 0); }
  bool number_integer(std::int64_t value) {
    // The parser gives every other 0 as unsigned.
    if (value == 0 && keep_spelling_) spell("-0");
    return add_integer(value);
  }
  bool number_unsigned(std::uint64_t value) { return add_integer(value); }
  bool number_float(double value, const Token& text) {
    if (keep_spelling_) spell(std::string(view_of(text)));
    return add_number(Kind::number, value);
  }
  static bool binary(Parser::binary_t& /*value*/) { return false; }
  bool key(const Token& text) {
    key_ = keep(view_of(text));
    return true;
  }
  bool string(const Token& text) {
    Node* node = add(Kind::string);
    if (node != nullptr) node->text = keep(view_of(text));
    return node != nullptr;
  }
  bool start_object(std::size_t /*size*/) { return open(Kind::object); }
  bool start_array(std::size_t /*size*/) { return open(Kind::array); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool parse_error(std::size_t position, const std::string& /*token*/, const Parser::exception& /*error*/) {
    const bool ended = position > source_.size();
    const std::size_t at = std::min(position - (position > 0 ? 1 : 0), source_.size());
    const std::string_view before = source_.substr(0, at);
    const std::size_t line_start = before.rfind('\n') + 1;
    std::size_t from = std::max(line_start, at - std::min<std::size_t>(at, 24));
    std::size_t to = std::min({source_.find_first_of("\r\n", at), at + 12, source_.size()});
    const auto inside_character = [&](std::size_t i) {
      return i < source_.size() && (static_cast<unsigned char>(source_[i]) & 0xC0U) == 0x80U;
    };
    while (inside_character(from)) ++from;
    while (inside_character(to)) ++to;
    error_ = fail(Code::invalid_json, {},
                  {{"case", ended ? "ended" : ""},
                   {"line", std::ranges::count(before, '\n') + 1},
                   {"column", at - line_start + 1},
                   {"near", source_.substr(from, to - from)}})
                 .error();
    return false;
  }

  Result<void> finish() {
    if (error_) return std::unexpected(error_);
    tree_.nodes_.shrink(count_ * kNodeSize);
    tree_.strings_.shrink(characters_);
    return {};
  }

 private:
  static constexpr i64 kNodeSize = sizeof(Node);

  Node::Text keep(std::string_view text) {
    if (!cut_out_.empty() && text == kCutOutMarker) {
      text = cut_out_[0];
      cut_out_ = cut_out_.subspan(1);
    }
    const Node::Text place{characters_, static_cast<std::uint32_t>(text.size())};
    copy_short(text, tree_.strings_.as<char>().data() + characters_);
    characters_ += place.length;
    return place;
  }

  [[gnu::noinline]] bool grow() {
    error_ = error_of(tree_.nodes_.resize((count_ + count_ / 2 + 256) * kNodeSize));
    return !error_;
  }

  [[gnu::noinline]] Node* too_many() {
    error_ = error_of(within_limit("objects", kMaxObjects + 1, kMaxObjects, Json(&tree_, open_).pointer()));
    return nullptr;
  }

  Node* add(Kind kind) {
    // The top-level arrays are counted as they come, so that a vast one is refused at once.
    if (depth_ == 2 && tree_.nodes_.as<Node>()[open_].children == kMaxObjects) return too_many();
    if (count_ * kNodeSize == tree_.nodes_.size() && !grow()) return nullptr;
    Node* nodes = tree_.nodes_.as<Node>().data();
    Node& node = nodes[count_++];
    node = {.children = 0, .key = key_, .parent = open_, .next = static_cast<std::uint32_t>(count_), .kind = kind};
    if (depth_ > 0) {
      Node& parent = nodes[open_];
      if (parent.kind == Kind::array) node.key = {parent.children, 0};
      ++parent.children;
    }
    return &node;
  }

  bool add_number(Kind kind, double value) {
    Node* node = add(kind);
    if (node != nullptr) node->number = value;
    return node != nullptr;
  }

  /// Of the number that is about to be added.
  void spell(std::string text) { tree_.spellings_[static_cast<std::uint32_t>(count_)] = std::move(text); }

  template <typename Integer>
  bool add_integer(Integer value) {
    // Identifiers in extras can be this long, and must be written back as they were.
    if (std::cmp_greater(value, kMaxInteger) || std::cmp_less(value, -kMaxInteger)) spell(std::to_string(value));
    return add_number(Kind::number, static_cast<double>(value));
  }

  bool open(Kind kind) {
    if (depth_ == kMaxJsonDepth) error_ = error_of(within_limit("depth", depth_ + 1, kMaxJsonDepth));
    if (error_ || add(kind) == nullptr) return false;
    open_ = static_cast<std::uint32_t>(count_ - 1);
    ++depth_;
    return true;
  }

  bool close() {
    Node& node = tree_.nodes_.as<Node>()[open_];
    node.next = static_cast<std::uint32_t>(count_);
    open_ = node.parent;
    --depth_;
    return true;
  }

  JsonTree& tree_;
  std::string_view source_;
  bool keep_spelling_;
  std::span<const std::string_view> cut_out_;
  Error error_;
  i64 count_ = 0;
  std::uint32_t characters_ = 0;
  Node::Text key_{};
  std::uint32_t open_ = 0;
  int depth_ = 0;
};

Result<std::unique_ptr<JsonTree>> JsonTree::parse(std::string_view utf8, bool keep_spelling) {
  const auto parse_text = [&](std::string_view text,
                              std::span<const std::string_view> cut_out) -> Result<std::unique_ptr<JsonTree>> {
    auto tree = std::make_unique<JsonTree>();
    // No string is longer than its source.
    tree->strings_ = LENS_TRY(Block::make(std::ssize(utf8)));
    Builder builder(*tree, text, keep_spelling, cut_out);
    Parser::sax_parse(text, &builder);
    LENS_TRY(builder.finish());
    return tree;
  };
#ifndef LENS_SMALL
  // An error is found again in the whole text, for its line and column.
  if (const CutText cut = without_long_uris(utf8); !cut.strings.empty()) {
    if (auto tree = parse_text(cut.rest, cut.strings)) return tree;
  }
#endif
  auto tree = parse_text(utf8, {});
  if (const std::string mended = tree ? "" : without_lone_surrogates(utf8); !mended.empty())
    return parse_text(mended, {});
  return tree;
}

const Json::Node& Json::node() const { return tree_->nodes_.as<Node>().data()[index_]; }

Json::Kind Json::kind() const { return tree_ != nullptr ? node().kind : Kind::none; }

double Json::number(double fallback) const { return is(Kind::number) || is(Kind::boolean) ? node().number : fallback; }

std::string_view Json::text() const {
  if (!is(Kind::string)) return {};
  return {tree_->strings_.as<char>().data() + node().text.offset, node().text.length};
}

i64 Json::size() const { return kind() >= Kind::array ? node().children : 0; }

std::string_view Json::key() const {
  if (node().key.length == 0) return {};
  return {tree_->strings_.as<char>().data() + node().key.offset, node().key.length};
}

Json Json::operator[](std::string_view name) const {
  Json found;
  if (!is(Kind::object)) return found;
  // This is most of the work of parsing a document, so it goes to the nodes directly.
  const Node* nodes = tree_->nodes_.as<Node>().data();
  const char* strings = tree_->strings_.as<char>().data();
  for (std::uint32_t index = index_ + 1; index != nodes[index_].next; index = nodes[index].next) {
    const auto [offset, length] = nodes[index].key;
    if (length == name.size() && same_short(strings + offset, name)) found = {tree_, index};
  }
  return found;
}

Json Json::begin() const { return tree_ != nullptr ? Json(tree_, index_ + 1) : Json(); }

Json Json::end() const { return tree_ != nullptr ? Json(tree_, node().next) : Json(); }

Json& Json::operator++() { return *this = end(); }

std::string Json::pointer() const {
  if (index_ == 0) return {};
  const Json parent(tree_, node().parent);
  return parent.is(Kind::array) ? parent.pointer(std::to_string(node().key.offset)) : parent.pointer(key());
}

std::string Json::pointer(std::string_view member) const {
  std::string out = pointer() + '/';
  for (const char c : member) {
    if (c == '~' || c == '/') {
      out += c == '~' ? "~0" : "~1";
    } else {
      out += c;
    }
  }
  return out;
}

std::string Json::dump(std::size_t most) const {
  std::string out;
  dump(out, most);
  return out;
}

void Json::dump(std::string& out, std::size_t most) const {
  const std::size_t longest_string = most == std::string::npos ? most : most / 16;
  if (is(Kind::string)) {
    out += lens::quoted(shortened(text(), longest_string));
  } else if (is(Kind::number)) {
    const auto written = tree_->spellings_.find(index_);
    out += written != tree_->spellings_.end() ? written->second : number_text(number());
  } else if (is(Kind::boolean)) {
    out += number() != 0 ? "true" : "false";
  } else if (kind() < Kind::array) {
    out += "null";
  } else {
    const bool object = is(Kind::object);
    out += object ? '{' : '[';
    for (const Json child : *this) {
      if (child != begin()) out += ',';
      if (out.size() > most) {
        out += object ? R"("…":"…")" : R"("…")";
        break;
      }
      if (object) out.append(lens::quoted(shortened(child.key(), longest_string))).push_back(':');
      child.dump(out, most);
    }
    out += object ? '}' : ']';
  }
}

}  // namespace lens
