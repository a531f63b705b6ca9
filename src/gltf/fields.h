// Typed, forgiving access to one JSON object. A fault becomes a finding, and reading goes on with
// the most usable value.
#pragma once

#include <optional>
#include <vector>

#include "gltf/json.h"

namespace lens {

/// A reference is an index that is known to exist, or one of these.
inline constexpr int kAbsent = -1;
inline constexpr int kBroken = -2;

enum class Presence : std::uint8_t { optional, required };

/// The index that a value is, among `size` items; else kBroken. It reports nothing.
[[nodiscard]] int index_in(Json value, i64 size);

class Fields {
 public:
  Fields(Json object, Findings& findings) : object_(object), findings_(findings) {}

  /// A value outside the range is reported and still returned: it is what the file says.
  std::optional<i64> integer(std::string_view name, i64 min, i64 max, Presence presence = Presence::optional);
  /// An index into an array of `size` items.
  int reference(std::string_view name, i64 size, Presence presence = Presence::optional);
  /// The valid indices of a list.
  std::vector<int> references(std::string_view name, i64 size, Presence presence = Presence::optional);
  bool flag(std::string_view name);
  std::string_view text(std::string_view name, Presence presence = Presence::optional);
  /// Empty unless it is a list of `length` numbers; 0 takes any length.
  std::vector<double> numbers(std::string_view name, i64 length = 0);
  /// The member if it is of this kind, else none.
  Json member(std::string_view name, Json::Kind kind, Presence presence = Presence::optional);
  /// A list of objects, else none. Items that are not objects are reported and keep their place.
  Json objects(std::string_view name, Presence presence = Presence::optional);
  /// Warns of a value that the spec does not list.
  void unlisted(std::string_view name);

  /// For references that are not members with a fixed name.
  int resolve(Json value, i64 size);

 private:
  Json list(std::string_view name, Presence presence);
  void mismatch(Json value, const char* wanted);

  Json object_;
  Findings& findings_;
};

}  // namespace lens
