// The formats that the spec and KHR_mesh_quantization allow for each attribute.
#include "analysis/check.h"

namespace lens {
namespace {

struct Allowed {
  std::string_view name;
  bool morph;
  const char* core;
  const char* quantized;
};

constexpr Allowed kAllowed[] = {
    {"POSITION", false, "VEC3 f32", "VEC3 i8, VEC3 i8n, VEC3 u8, VEC3 u8n, VEC3 i16, VEC3 i16n, VEC3 u16, VEC3 u16n"},
    {"NORMAL", false, "VEC3 f32", "VEC3 i8n, VEC3 i16n"},
    {"TANGENT", false, "VEC4 f32", "VEC4 i8n, VEC4 i16n"},
    {"TEXCOORD", false, "VEC2 f32, VEC2 u8n, VEC2 u16n", "VEC2 i8, VEC2 i8n, VEC2 u8, VEC2 i16, VEC2 i16n, VEC2 u16"},
    {"COLOR", false, "VEC3 f32, VEC3 u8n, VEC3 u16n, VEC4 f32, VEC4 u8n, VEC4 u16n", nullptr},
    {"JOINTS", false, "VEC4 u8, VEC4 u16", nullptr},
    {"WEIGHTS", false, "VEC4 f32, VEC4 u8n, VEC4 u16n", nullptr},
    {"POSITION", true, "VEC3 f32", "VEC3 i8, VEC3 i8n, VEC3 i16, VEC3 i16n"},
    {"NORMAL", true, "VEC3 f32", "VEC3 i8n, VEC3 i16n"},
    {"TANGENT", true, "VEC3 f32", "VEC3 i8n, VEC3 i16n"},
    {"TEXCOORD", true, "VEC2 f32, VEC2 i8n, VEC2 u8n, VEC2 i16n, VEC2 u16n", "VEC2 i8, VEC2 i16"},
    {"COLOR", true,
     "VEC3 f32, VEC3 i8n, VEC3 u8n, VEC3 i16n, VEC3 u16n, VEC4 f32, VEC4 i8n, VEC4 u8n, VEC4 i16n, VEC4 u16n", nullptr},
};

}  // namespace

std::string format_name(const Accessor& accessor) {
  if (const auto format = accessor.format()) return name_of(*format);
  return accessor.json["type"].dump(320) + ' ' + accessor.json["componentType"].dump(320);
}

bool has_format(const Accessor& accessor, std::string_view formats) {
  const auto format = accessor.format();
  return format && (std::string(formats) + ',').contains(name_of(*format) + ',');
}

std::string formats_allowed(const Document& document, std::string_view name, bool morph) {
  for (const Allowed& allowed : kAllowed) {
    if (allowed.morph != morph || allowed.name != name.substr(0, name.find('_'))) continue;
    const bool quantized = allowed.quantized != nullptr && document.quantized;
    return quantized ? std::string(allowed.core) + ", " + allowed.quantized : allowed.core;
  }
  return {};
}

}  // namespace lens
