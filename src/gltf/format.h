// componentType and type: what one element is made of.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/finding.h"

namespace lens {

enum class ComponentType : std::uint16_t {
  i8 = 5120,
  u8 = 5121,
  i16 = 5122,
  u16 = 5123,
  i32 = 5124,
  u32 = 5125,
  f32 = 5126,
  f64 = 5130,
  f16 = 5131,
};

enum class Type : std::uint8_t { scalar, vec2, vec3, vec4, mat2, mat3, mat4 };
inline constexpr const char* kTypeNames[] = {"SCALAR", "VEC2", "VEC3", "VEC4", "MAT2", "MAT3", "MAT4"};

[[nodiscard]] std::optional<ComponentType> to_component_type(i64 number);
[[nodiscard]] std::optional<Type> to_type(std::string_view name);
[[nodiscard]] const char* name_of(ComponentType type);
[[nodiscard]] const char* name_of(Type type);

[[nodiscard]] constexpr int size_of(ComponentType type) {
  using enum ComponentType;
  if (type <= u8) return 1;
  if (type <= u16 || type == f16) return 2;
  return type == f64 ? 8 : 4;
}
[[nodiscard]] constexpr bool is_float(ComponentType type) { return type >= ComponentType::f32; }
[[nodiscard]] constexpr bool is_unsigned(ComponentType type) {
  return type == ComponentType::u8 || type == ComponentType::u16 || type == ComponentType::u32;
}
/// Whether glTF 2.0 itself has the type.
[[nodiscard]] constexpr bool is_core(ComponentType type) {
  return type <= ComponentType::f32 && type != ComponentType::i32;
}
/// An integer type's largest value, which is also what normalization divides by.
[[nodiscard]] constexpr i64 max_of(ComponentType type) {
  return (i64{1} << (8 * size_of(type) - (is_unsigned(type) ? 0 : 1))) - 1;
}

struct Format {
  ComponentType component_type = ComponentType::f32;
  Type type = Type::scalar;
  bool normalized = false;
  /// Whether each column of a matrix starts on a multiple of 4 bytes, as the spec has it.
  bool padding = true;

  [[nodiscard]] constexpr int columns() const { return type >= Type::mat2 ? static_cast<int>(type) - 2 : 1; }
  /// Components in one column; a vector is one column.
  [[nodiscard]] constexpr int height() const { return type >= Type::mat2 ? columns() : static_cast<int>(type) + 1; }
  [[nodiscard]] constexpr int components() const { return columns() * height(); }
  [[nodiscard]] constexpr int component_size() const { return size_of(component_type); }
  [[nodiscard]] constexpr int column_stride() const {
    const int bytes = height() * component_size();
    return padding && columns() > 1 ? (bytes + 3) / 4 * 4 : bytes;
  }
  /// The stride of tightly packed elements.
  [[nodiscard]] constexpr int packed_stride() const { return columns() * column_stride(); }
  /// From an element's first byte to its last: the padding after the last column need not exist.
  [[nodiscard]] constexpr int size() const { return (columns() - 1) * column_stride() + height() * component_size(); }
  [[nodiscard]] constexpr int offset_of(int component) const {
    return component / height() * column_stride() + component % height() * component_size();
  }
  [[nodiscard]] constexpr bool normalizes() const { return normalized && !is_float(component_type); }
  /// What a stored 1 reads as.
  [[nodiscard]] constexpr double unit() const {
    return normalizes() ? 1 / static_cast<double>(max_of(component_type)) : 1;
  }

  bool operator==(const Format&) const = default;
};

/// "VEC3 f32", or "VEC4 u8n" when normalized.
[[nodiscard]] std::string name_of(const Format& format);

}  // namespace lens
