#include "rule/formats.h"

namespace lens {
namespace {

struct Allowed {
  std::string_view name;
  bool morph;
  const char* core;
  const char* quantized;  ///< added by KHR_mesh_quantization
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

Misalignment misalignment_of(const Format& format, bool vertex, i64 view_offset, i64 byte_offset, i64 stride) {
  const i64 size = format.component_size();
  return {byte_offset % size != 0, (view_offset + byte_offset) % size != 0,
          (vertex || format.columns() > 1) && byte_offset % 4 != 0, vertex && stride % 4 != 0};
}

bool is_listed(const Format& format, std::string_view formats) {
  return (std::string(formats) + ',').contains(name_of(format) + ',');
}

bool has_format(const Accessor& accessor, std::string_view formats) {
  auto format = accessor.format();
  if (format && accessor.extended_float) format->component_type = ComponentType::f32;
  return format && is_listed(*format, formats);
}

std::string attribute_formats(const Document& document, std::string_view name, bool morph) {
  for (const Allowed& allowed : kAllowed) {
    if (allowed.morph != morph || allowed.name != name.substr(0, name.find('_'))) continue;
    const bool quantized = allowed.quantized != nullptr && document.quantized;
    return quantized ? std::string(allowed.core) + ", " + allowed.quantized : allowed.core;
  }
  return {};
}

std::string_view instance_formats(std::string_view name) {
  if (name == "ROTATION") return "VEC4 f32, VEC4 i8n, VEC4 i16n";
  return name == "TRANSLATION" || name == "SCALE" ? "VEC3 f32" : "";
}

std::string_view output_formats(std::string_view path) {
  if (path == "rotation") return "VEC4 f32, VEC4 i8n, VEC4 u8n, VEC4 i16n, VEC4 u16n";
  if (path == "weights") return "SCALAR f32, SCALAR i8n, SCALAR u8n, SCALAR i16n, SCALAR u16n";
  return path == "translation" || path == "scale" ? "VEC3 f32" : "";
}

i64 outputs_per_key(const Document& document, const Sampler& sampler, const Channel& channel) {
  const i64 each = sampler.interpolation == Sampler::Interpolation::cubic_spline ? 3 : 1;
  if (channel.path != "weights") return each;
  const Primitive* first = channel.node >= 0 ? document.primitive(document.nodes[channel.node].mesh, 0) : nullptr;
  return first != nullptr ? each * first->targets.count() : 0;
}

}  // namespace lens
