// JSON being written. It starts as a view of parsed JSON, and only what is edited gets copied.
#pragma once

#include <vector>

#include "gltf/json.h"

namespace lens {

class Draft {
 public:
  /// Null. Setting a member makes it an object, and pushing an item makes it an array.
  Draft() = default;
  // NOLINTBEGIN(google-explicit-constructor): these are JSON's own values
  Draft(Json json) : parsed_(json) {}
  Draft(bool value) : literal_(value ? "true" : "false") {}
  template <typename Number>
    requires(std::integral<Number> || std::floating_point<Number>)
  Draft(Number number) : literal_(number_text(static_cast<double>(number))) {}
  Draft(std::string_view text);
  Draft(const char* text) : Draft(std::string_view(text)) {}
  // NOLINTEND(google-explicit-constructor)

  [[nodiscard]] static Draft array();
  [[nodiscard]] static Draft object();

  /// Adds the member if it is not there. A reference lasts until this value is next added to or erased from.
  Draft& operator[](std::string_view name);
  void erase(std::string_view name);
  /// The item must exist.
  [[nodiscard]] Draft& at(i64 index);
  Draft& push(Draft item);
  /// The count of items or members.
  [[nodiscard]] i64 size() const { return parsed_ ? parsed_.size() : std::ssize(children_); }

  /// Without white space.
  [[nodiscard]] std::string text() const;

 private:
  void open(Json::Kind kind);
  void write(std::string& out) const;

  Json parsed_;
  std::string literal_ = "null";
  Json::Kind kind_ = Json::Kind::none;  ///< array or object, once it has been opened as one
  std::vector<Draft> children_;
  std::vector<std::string> keys_;
};

}  // namespace lens
