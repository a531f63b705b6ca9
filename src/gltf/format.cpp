#include "gltf/format.h"

namespace lens {
namespace {

constexpr i64 kFirstComponentType = 5120;
constexpr const char* kComponentTypes[] = {"i8",  "u8",    "i16",   "u16",   "i32", "u32",
                                           "f32", nullptr, nullptr, nullptr, "f64", "f16"};

}  // namespace

std::optional<ComponentType> to_component_type(i64 number) {
  const i64 index = number - kFirstComponentType;
  if (index < 0 || index >= std::ssize(kComponentTypes) || kComponentTypes[index] == nullptr) return {};
  return static_cast<ComponentType>(number);
}

std::optional<Type> to_type(std::string_view name) {
  for (std::size_t i = 0; i < std::size(kTypeNames); ++i) {
    if (name == kTypeNames[i]) return static_cast<Type>(i);
  }
  return {};
}

const char* name_of(ComponentType type) { return kComponentTypes[static_cast<i64>(type) - kFirstComponentType]; }

const char* name_of(Type type) { return kTypeNames[static_cast<std::size_t>(type)]; }

std::string name_of(const Format& format) {
  return std::string(name_of(format.type)) + ' ' + name_of(format.component_type) + (format.normalized ? "n" : "");
}

}  // namespace lens
