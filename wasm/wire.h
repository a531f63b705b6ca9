// How the core's types cross into JavaScript as plain data: lists as arrays, enums as words, 64-bit
// integers as numbers. Each is registered with its TypeScript type, from which lens.d.ts is made.
#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include "describe/windows.h"
#include "picture/frame.h"

namespace lens::wire {

using emscripten::val;

/// An enum's words, in the order of its values.
template <typename Enum>
inline constexpr std::span<const char* const> kWords;

inline constexpr const char* kSeverities[] = {"error", "warning", "info"};
inline constexpr const char* kNeeds[] = {"range", "file", "codec"};
inline constexpr const char* kSources[] = {"zeros", "buffer", "compressed", "decoded", "filtered"};
inline constexpr const char* kSteps[] = {"read", "compressed", "decoded", "filtered"};
inline constexpr const char* kStyles[] = {"surface", "wireframe", "points"};
inline constexpr const char* kPaints[] = {"material", "checker", "falseColor"};
template <>
inline constexpr std::span<const char* const> kWords<Severity> = kSeverities;
template <>
inline constexpr std::span<const char* const> kWords<Need::Kind> = kNeeds;
template <>
inline constexpr std::span<const char* const> kWords<Source::Kind> = kSources;
template <>
inline constexpr std::span<const char* const> kWords<Step> = kSteps;
template <>
inline constexpr std::span<const char* const> kWords<Style> = kStyles;
template <>
inline constexpr std::span<const char* const> kWords<Paint> = kPaints;

inline constexpr const char* kTypedArray = "import('../../web/library/rule.js').TypedArray";

/// A JavaScript number as an integer that is safe to do arithmetic on.
[[nodiscard]] i64 to_integer(double number);
/// The word's index, or -1.
[[nodiscard]] int word_index(std::span<const char* const> words, const val& word);
/// A view into the module's memory, good until that grows.
[[nodiscard]] val view_of(Bytes bytes);
[[nodiscard]] val view_of(const Values& values);

[[nodiscard]] val to_js(const Facts& facts);
[[nodiscard]] val to_js(const PartialRule& rule);
/// A copy, made by the function `copyOf` that the host gives the module.
[[nodiscard]] val to_js(const SharedValues& values);
void from_js(const val& from, PartialRule& rule);
inline void from_js(const val& /*from*/, Facts& /*never sent*/) {}
inline void from_js(const val& /*from*/, SharedValues& /*never sent*/) {}

template <typename Enum>
  requires std::is_enum_v<Enum>
val to_js(Enum value) {
  return val(kWords<Enum>[static_cast<std::size_t>(value)]);
}

template <typename Enum>
  requires std::is_enum_v<Enum>
void from_js(const val& from, Enum& value) {
  value = static_cast<Enum>(std::max(word_index(kWords<Enum>, from), 0));
}

template <typename T>
val to_js(const std::vector<T>& items) {
  val array = val::array();
  unsigned index = 0;
  for (const T& item : items) array.set(index++, item);
  return array;
}

template <typename T>
void from_js(const val& from, std::vector<T>& items) {
  // Only these two go into the core; the code for the others would be dead weight.
  if constexpr (std::is_same_v<T, Override> || std::is_same_v<T, double>) items = emscripten::vecFromJSArray<T>(from);
}

template <typename T>
struct AsValue {
  using WireType = emscripten::EM_VAL;
  static WireType toWireType(const T& value, emscripten::internal::rvp::default_tag /*policy*/) {
    return to_js(value).release_ownership();
  }
  static T fromWireType(WireType handle) {
    T value{};
    from_js(val::take_ownership(handle), value);
    return value;
  }
};

/// A value_object whose 64-bit fields are numbers, not BigInts.
template <typename T>
class Record {
 public:
  explicit Record(const char* name) : object_(name) {}

  template <auto Member>
  Record& field(const char* name) {
    using Field = std::remove_cvref_t<decltype(std::declval<T>().*Member)>;
    if constexpr (std::is_same_v<Field, i64>) {
      object_.field(
          name, +[](const T& self) { return static_cast<double>(self.*Member); },
          +[](T& self, double value) { self.*Member = to_integer(value); });
    } else if constexpr (std::is_same_v<Field, std::optional<i64>>) {
      object_.field(
          name, +[](const T& self) { return std::optional<double>(self.*Member); },
          +[](T& /*self*/, std::optional<double> /*never sent*/) {});
    } else if constexpr (std::is_same_v<Field, Code>) {
      object_.field(
          name, +[](const T& self) { return name_of(self.*Member); },
          +[](T& /*self*/, const std::string& /*never sent*/) {});
    } else {
      object_.field(name, Member);
    }
    return *this;
  }

 private:
  emscripten::value_object<T> object_;
};

template <typename Enum>
void register_words() {
  std::string type;
  for (const char* word : kWords<Enum>) type.append(type.empty() ? "'" : " | '").append(word).append("'");
  emscripten::register_type<Enum>(type.c_str());
}

void register_basics();
void register_picture();
void register_description();

}  // namespace lens::wire

namespace emscripten::internal {

template <typename T>
struct BindingType<std::vector<T>> : lens::wire::AsValue<std::vector<T>> {};
template <>
struct BindingType<lens::Facts> : lens::wire::AsValue<lens::Facts> {};
template <>
struct BindingType<lens::PartialRule> : lens::wire::AsValue<lens::PartialRule> {};
template <>
struct BindingType<lens::SharedValues> : lens::wire::AsValue<lens::SharedValues> {};
template <typename Enum>
struct BindingType<Enum, std::enable_if_t<!lens::wire::kWords<Enum>.empty()>> : lens::wire::AsValue<Enum> {};

}  // namespace emscripten::internal
