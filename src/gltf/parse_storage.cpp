#include <algorithm>
#include <cmath>

#include "gltf/parse.h"

namespace lens {
namespace {

using enum Presence;
using Kind = Json::Kind;

constexpr std::string_view kExtMeshopt = "EXT_meshopt_compression";
constexpr std::string_view kKhrMeshopt = "KHR_meshopt_compression";

Json meshopt_of(Json object) {
  const Json khr = object.extension(kKhrMeshopt);
  return khr ? khr : object.extension(kExtMeshopt);
}

Buffer parse_buffer(Json json, Findings& findings) {
  Fields fields(json, findings);
  return {json, fields.integer("byteLength", 1, kMaxInteger, required), fields.member("uri", Kind::string),
          meshopt_of(json)["fallback"].number() != 0};
}

BufferRange parse_range(Json json, const Document& document, Findings& findings) {
  Fields fields(json, findings);
  return {json, fields.reference("buffer", document.buffers.count(), required),
          fields.integer("byteOffset", 0, kMaxInteger).value_or(0),
          fields.integer("byteLength", 1, kMaxInteger, required)};
}

Meshopt parse_meshopt(Json json, const Document& document, Findings& findings) {
  Fields fields(json, findings);
  Meshopt meshopt{parse_range(json, document, findings)};
  meshopt.byte_stride = fields.integer("byteStride", 1, kMaxInteger, required);
  meshopt.count = fields.integer("count", 1, kMaxInteger, required);
  meshopt.mode = fields.text("mode", required);
  meshopt.filter = json["filter"] ? fields.text("filter") : "NONE";
  meshopt.khr = json.key() == kKhrMeshopt;
  return meshopt;
}

BufferView parse_view(Json json, const Document& document, Findings& findings) {
  Fields fields(json, findings);
  BufferView view{parse_range(json, document, findings)};
  view.byte_stride = std::max<i64>(fields.integer("byteStride", 4, 252).value_or(0), 0);
  if (const auto target = fields.integer("target", -kMaxInteger, kMaxInteger)) {
    view.target = *target;
    if (target != BufferView::kArrayBuffer && target != BufferView::kElementArrayBuffer) fields.unlisted("target");
  }
  if (const Json extension = meshopt_of(json)) view.meshopt = parse_meshopt(extension, document, findings);
  return view;
}

std::optional<ComponentType> parse_component_type(Fields& fields, const auto& is_listed) {
  const auto number = fields.integer("componentType", -kMaxInteger, kMaxInteger, required);
  const auto type = number.and_then(to_component_type);
  if (number && (!type || !is_listed(*type))) fields.unlisted("componentType");
  return type;
}

Sparse parse_sparse(Json json, const Document& document, Findings& findings) {
  Fields fields(json, findings);
  Fields indices(fields.member("indices", Kind::object, required), findings);
  Fields values(fields.member("values", Kind::object, required), findings);
  Sparse sparse;
  sparse.json = json;
  sparse.count = fields.integer("count", 1, kMaxInteger, required).value_or(0);
  sparse.indices_view = indices.reference("bufferView", document.buffer_views.count(), required);
  sparse.indices_offset = indices.integer("byteOffset", 0, kMaxInteger).value_or(0);
  sparse.indices_type = parse_component_type(indices, is_unsigned);
  sparse.values_view = values.reference("bufferView", document.buffer_views.count(), required);
  sparse.values_offset = values.integer("byteOffset", 0, kMaxInteger).value_or(0);
  return sparse;
}

std::vector<double> parse_bound(Json accessor, std::string_view name, const Format& format, Findings& findings) {
  std::vector<double> bound = Fields(accessor, findings).numbers(name, format.components());
  if (is_float(format.component_type)) return bound;
  const auto max = static_cast<double>(max_of(format.component_type));
  const double min = is_unsigned(format.component_type) ? 0 : -max - 1;
  for (const double value : bound) {
    const bool whole = std::floor(value) == value;
    if (whole && value >= min && value <= max) continue;
    findings.error(whole ? Code::invalid_gl_value : Code::array_type_mismatch, accessor.pointer(name),
                   {{"case", "integer"},
                    {"value", value},
                    {"type", name_of(format.component_type)},
                    {"hint", format.normalized ? "rawBounds" : ""}});
    return {};
  }
  return bound;
}

Accessor parse_accessor(Json json, const Document& document, std::span<const ComponentType> extended_floats,
                        Findings& findings) {
  Fields fields(json, findings);
  Accessor accessor;
  accessor.json = json;
  accessor.buffer_view = fields.reference("bufferView", document.buffer_views.count());
  if (accessor.buffer_view != kAbsent) {
    accessor.byte_offset = fields.integer("byteOffset", 0, kMaxInteger).value_or(0);
  } else if (json["byteOffset"]) {
    findings.error(Code::unsatisfied_dependency, json.pointer("byteOffset"));
  }
  accessor.component_type = parse_component_type(fields, [&](ComponentType type) {
    accessor.extended_float = std::ranges::contains(extended_floats, type);
    return is_core(type) || accessor.extended_float;
  });
  accessor.count = fields.integer("count", 1, kMaxInteger, required);
  accessor.normalized = fields.flag("normalized");
  if (const Json type = fields.member("type", Kind::string, required)) {
    accessor.type = to_type(type.text());
    if (!accessor.type) fields.unlisted("type");
  }
  if (const auto format = accessor.format()) {
    accessor.min = parse_bound(json, "min", *format, findings);
    accessor.max = parse_bound(json, "max", *format, findings);
  }
  if (const Json sparse = fields.member("sparse", Kind::object))
    accessor.sparse = parse_sparse(sparse, document, findings);
  return accessor;
}

}  // namespace

void parse_storage(Document& document, Findings& findings) {
  Fields root(document.json, findings);
  for (const Json json : root.objects("buffers")) document.buffers.push_back(parse_buffer(json, findings));
  const Json views = root.objects("bufferViews");
  document.buffer_views.reserve(static_cast<std::size_t>(views.size()));
  for (const Json json : views) document.buffer_views.push_back(parse_view(json, document, findings));
  const Json accessors = root.objects("accessors");
  document.accessors.reserve(static_cast<std::size_t>(accessors.size()));
  std::vector<ComponentType> extended_floats;
  if (document.uses("KHR_accessor_float16")) extended_floats.push_back(ComponentType::f16);
  if (document.uses("KHR_accessor_float64")) extended_floats.push_back(ComponentType::f64);
  for (const Json json : accessors)
    document.accessors.push_back(parse_accessor(json, document, extended_floats, findings));
}

}  // namespace lens
