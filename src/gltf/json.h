// Parsed JSON, read only. nlohmann/json parses; the values go into one flat, budgeted array in
// which each knows its parent, so any of them can name its own JSON pointer.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "base/block.h"

namespace lens {

class JsonTree;

/// One value, or none: looking into anything that is not there gives none again.
class Json {
 public:
  enum class Kind : std::uint8_t { none, null, boolean, number, string, array, object };

  Json() = default;

  [[nodiscard]] Kind kind() const;
  [[nodiscard]] bool is(Kind wanted) const { return kind() == wanted; }
  explicit operator bool() const { return tree_ != nullptr; }

  /// A number, or 1 for true; else `fallback`.
  [[nodiscard]] double number(double fallback = 0) const;
  /// A string's text; else empty.
  [[nodiscard]] std::string_view text() const;
  /// The count of items or members.
  [[nodiscard]] i64 size() const;
  /// A member's own name.
  [[nodiscard]] std::string_view key() const;
  /// Of two members with one name, the last.
  [[nodiscard]] Json operator[](std::string_view name) const;
  [[nodiscard]] Json extension(std::string_view name) const { return (*this)["extensions"][name]; }

  [[nodiscard]] std::string pointer() const;
  /// The pointer of a member, whether it is there or not.
  [[nodiscard]] std::string pointer(std::string_view member) const;
  /// Compact JSON text. Past about `most` characters, strings and lists end in an ellipsis;
  /// std::string::npos gives all of it.
  [[nodiscard]] std::string dump(std::size_t most) const;

  // A value is its own iterator, over its siblings.
  [[nodiscard]] Json begin() const;
  [[nodiscard]] Json end() const;
  Json& operator++();
  Json operator*() const { return *this; }
  bool operator==(const Json&) const = default;

 private:
  friend class JsonTree;
  struct Node;

  Json(const JsonTree* tree, std::uint32_t index) : tree_(tree), index_(index) {}
  [[nodiscard]] const Node& node() const;
  void dump(std::string& out, std::size_t most) const;

  const JsonTree* tree_ = nullptr;
  std::uint32_t index_ = 0;
};

class JsonTree {
 public:
  /// On the heap, because its values point at it. With `keep_spelling`, dump() gives each number as it was written.
  [[nodiscard]] static Result<std::unique_ptr<JsonTree>> parse(std::string_view utf8, bool keep_spelling = false);
  [[nodiscard]] Json root() const { return {this, 0}; }

 private:
  friend class Json;
  class Builder;

  Block nodes_;
  Block strings_;
  /// Numbers as they were written, by node: integers that a double cannot hold, and all others if so asked.
  std::map<std::uint32_t, std::string> spellings_;
};

/// A JSON string.
[[nodiscard]] std::string quoted(std::string_view text);

/// Few digits, which read back as the same number.
[[nodiscard]] std::string number_text(double number);

}  // namespace lens
