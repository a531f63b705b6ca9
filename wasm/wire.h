// How the core's types cross into JavaScript as plain data: structs as objects with their fields in camelCase, lists as
// arrays, enums as words, 64-bit integers as numbers. Each gets a TypeScript type, from which lens.d.ts is made.
#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <boost/pfr/core.hpp>
#include <boost/pfr/core_name.hpp>
#include <source_location>

#include "base/words.h"
#include "model.h"

namespace lens::wire {

using emscripten::val;

/// A typed array that has left the module already.
EMSCRIPTEN_DECLARE_VAL_TYPE(TypedArray);

/// A JavaScript number as an integer that is safe to do arithmetic on.
[[nodiscard]] i64 to_integer(double number);
/// A view into the module's memory, good until that grows.
[[nodiscard]] val view_of(Bytes bytes);
[[nodiscard]] val view_of(const Values& values);

[[nodiscard]] val to_js(const Facts& facts);
[[nodiscard]] val to_js(const PartialRule& rule);
/// A copy, made by the function `copyOf` that the host gives the module.
[[nodiscard]] val to_js(const SharedValues& values);
[[nodiscard]] inline val to_js(const Mistakes& mistakes) { return val(mistakes.bits.to_string()); }
[[nodiscard]] inline val to_js(Code code) { return val(name_of(code)); }

template <typename Enum>
  requires std::is_enum_v<Enum>
val to_js(Enum value) {
  return val(word_of(value));
}

template <typename T>
val to_js(const std::vector<T>& items) {
  val array = val::array();
  unsigned index = 0;
  for (const T& item : items) array.set(index++, item);
  return array;
}

void from_js(const val& from, PartialRule& rule);
/// From a Uint8Array.
void from_js(const val& from, SharedValues& values);

// NOLINTBEGIN(bugprone-dynamic-static-initializers): it takes a constexpr template for a dynamic value.
template <typename T, typename... Types>
inline constexpr bool kIsAnyOf = (std::is_same_v<T, Types> || ...);

/// Embind wants a way in for every type, but few go into the core, and code for the others would be dead weight.
/// Binding a parameter whose type, or a part of it, is not listed here fails to compile.
template <typename T>
inline constexpr bool kGoesIn =
    std::is_arithmetic_v<T> ||
    kIsAnyOf<T, std::string, Vec3, PartialRule, Mistakes, Style, Step, Mend, Interval, Override, FrameRequest,
             GeometryRequest, DescriptionRequest, TangentRequest, CutRequest, Contrast, Pick, Ray, Spot,
             explain::Cursor, explain::Match, SharedValues, diff::Tolerance, diff::FlatPart, diff::FlatMesh,
             diff::DiffRequest, Moment, Posed, FigureRequest, extract::ExtractRequest, Bounds, StreamCursor,
             TypedArray>;
template <typename T>
inline constexpr bool kGoesIn<std::vector<T>> = kGoesIn<T>;
template <typename T>
inline constexpr bool kGoesIn<std::optional<T>> = kGoesIn<T>;
// NOLINTEND(bugprone-dynamic-static-initializers)

template <typename T>
void from_js(const val& from, T& value) {
  if constexpr (std::is_same_v<T, Mistakes>) {
    value.bits = Mistakes::Bits(from.as<std::string>());
  } else if constexpr (kGoesIn<T> && std::is_enum_v<T>) {
    value = from_word<T>(from.as<std::string>()).value_or(T{});
  } else if constexpr (kGoesIn<T>) {
    value = emscripten::vecFromJSArray<typename T::value_type>(from);
  }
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

/// What Embind is given in place of a T. It would make a BigInt of a 64-bit integer.
template <typename T>
using Js = std::conditional_t<std::is_same_v<T, i64>, double,
                              std::conditional_t<std::is_same_v<T, std::optional<i64>>, std::optional<double>, T>>;

template <typename T>
T from_embind(Js<T> value) {
  if constexpr (std::is_same_v<T, i64>)
    return to_integer(value);
  else if constexpr (std::is_same_v<T, std::optional<i64>>)
    return value.transform(to_integer);
  else
    return value;
}

template <typename T, template <typename...> typename Template>
inline constexpr bool kIsA = false;
template <template <typename...> typename Template, typename... Arguments>
inline constexpr bool kIsA<Template<Arguments...>, Template> = true;

/// The names of the types that register_basics() registers.
template <typename T>
// NOLINTNEXTLINE(bugprone-dynamic-static-initializers): as for kGoesIn.
inline constexpr const char* kBasic = std::is_arithmetic_v<T> ? "number" : nullptr;
template <>
inline constexpr const char* kBasic<std::string> = "string";
template <>
inline constexpr const char* kBasic<Finding> = "Finding";
template <>
inline constexpr const char* kBasic<Vec3> = "Vec3";
template <>
inline constexpr const char* kBasic<Mistakes> = "string";
template <>
inline constexpr const char* kBasic<PartialRule> = "Partial<import('../../web/library/rule.js').FullRule>";
template <>
inline constexpr const char* kBasic<SharedValues> = "import('../../web/library/rule.js').TypedArray";
template <>
inline constexpr const char* kBasic<TypedArray> = kBasic<SharedValues>;

void register_basics();
/// "Cause" from a function's name that ends in "[T = lens::Cause]".
[[nodiscard]] std::string template_argument(std::string_view function);

/// Registers a type and all that it holds, once, and returns its name in TypeScript.
template <typename T>
const std::string& registered();

template <typename T, std::size_t Index>
void register_field(emscripten::value_object<T>& object) {
  using Field = boost::pfr::tuple_element_t<Index, T>;
  registered<Js<Field>>();
  static_assert(!kGoesIn<T> || kGoesIn<Field>);
  // NOLINTNEXTLINE(performance-unnecessary-value-param): it is moved where the type goes in.
  const auto set = [](T& self, Js<Field> value) {
    if constexpr (kGoesIn<T>) boost::pfr::get<Index>(self) = from_embind<Field>(std::move(value));
  };
  object.field(
      camel_case(boost::pfr::get_name<Index, T>()).c_str(),
      +[](const T& self) { return static_cast<Js<Field>>(boost::pfr::get<Index>(self)); }, +set);
}

template <typename T>
const std::string& registered() {
  static std::string name;
  if (!name.empty()) return name;
  if constexpr (kBasic<T> != nullptr) {
    name = kBasic<T>;
  } else if constexpr (kIsA<T, std::optional>) {
    name = registered<typename T::value_type>();
    emscripten::register_optional<typename T::value_type>();
  } else if constexpr (kIsA<T, std::vector>) {
    name = "Array<" + registered<typename T::value_type>() + ">";
    emscripten::register_type<T>(name.c_str());
  } else if constexpr (std::is_enum_v<T>) {
    for (const T value : magic_enum::enum_values<T>()) name += "| '" + word_of(value) + "' ";
    emscripten::register_type<T>(name.c_str());
  } else {
    name = template_argument(std::source_location::current().function_name());
    emscripten::value_object<T> object(name.c_str());
    [&]<std::size_t... Index>(std::index_sequence<Index...>) {
      (register_field<T, Index>(object), ...);
    }(std::make_index_sequence<boost::pfr::tuple_size_v<T>>());
  }
  return name;
}

}  // namespace lens::wire

namespace emscripten::internal {

template <typename T>
struct BindingType<std::vector<T>> : lens::wire::AsValue<std::vector<T>> {};
template <typename Enum>
struct BindingType<Enum, std::enable_if_t<std::is_scoped_enum_v<Enum> && !std::is_const_v<Enum>>>
    : lens::wire::AsValue<Enum> {};
template <>
struct BindingType<lens::Facts> : lens::wire::AsValue<lens::Facts> {};
template <>
struct BindingType<lens::Mistakes> : lens::wire::AsValue<lens::Mistakes> {};
template <>
struct BindingType<lens::PartialRule> : lens::wire::AsValue<lens::PartialRule> {};
template <>
struct BindingType<lens::SharedValues> : lens::wire::AsValue<lens::SharedValues> {};

}  // namespace emscripten::internal
