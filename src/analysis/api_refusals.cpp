// Where WebGL2 and WebGPU would refuse a rule, or have no way to say it. C takes anything.
#include "analysis/account.h"

namespace lens {

std::vector<Finding> api_refusals(const Placement& placement, bool is_indices) {
  using enum ComponentType;
  const Rule& rule = placement.rule;
  const Format& format = rule.format;
  const ComponentType type = format.component_type;
  const i64 start = placement.layout().start;
  const int size = format.component_size();
  std::vector<Finding> refusals;
  const auto refuse = [&](bool refused, const char* api, const char* code, i64 value = 0, i64 bound = 0) {
    if (refused)
      refusals.emplace_back(code, "",
                            Args{{"api", api}, {"value", value}, {"bound", bound}, {"format", name_of(format)}},
                            Severity::warning);
  };

  for (const char* api : {"webgl", "webgpu"}) {
    refuse(rule.big_endian && size > 1, api, "API_BYTE_ORDER");
    refuse(start < 0, api, "API_NEGATIVE_OFFSET", start);
    refuse(placement.present().size() < rule.count && start >= std::max<i64>(placement.source.reach.begin, 0), api,
           "API_OVERRUN", rule.count - placement.present().size());
    refuse(is_indices && rule.stride() != format.packed_stride(), api, "API_INDEX_STRIDE");
  }
  refuse(start > 0 && start % size != 0, "webgl", "API_OFFSET_ALIGNMENT", start, size);
  if (is_indices) {
    const bool plain = format.type == Type::scalar && !format.normalized;
    refuse(!plain || !is_unsigned(type), "webgl", "API_FORMAT");
    refuse(!plain || (type != u16 && type != u32), "webgpu", "API_FORMAT");
    refuse(start > 0 && start % size != 0, "webgpu", "API_OFFSET_ALIGNMENT", start, size);
    refuse(rule.index_base != 0, "webgl", "API_INDEX_BASE");
    return refusals;
  }

  refuse(type == f64, "webgl", "API_FORMAT");
  refuse(rule.stride() > 255, "webgl", "API_STRIDE_LIMIT", rule.stride(), 255);
  refuse(rule.stride() % size != 0, "webgl", "API_STRIDE_ALIGNMENT", rule.stride(), size);

  refuse(type == f64 || (size < 4 && format.height() == 3) || (size == 4 && format.normalizes()), "webgpu",
         "API_FORMAT");
  refuse(rule.stride() > 2048, "webgpu", "API_STRIDE_LIMIT", rule.stride(), 2048);
  refuse(rule.stride() % 4 != 0, "webgpu", "API_STRIDE_ALIGNMENT", rule.stride(), 4);
  // setVertexBuffer takes a multiple of 4, and the attribute's offset the rest.
  const i64 rest = std::max<i64>(start, 0) % 4;
  const int alignment = std::min(4, format.height() * size);
  refuse(format.height() != 3 || size >= 4 ? rest % alignment != 0 : false, "webgpu", "API_OFFSET_ALIGNMENT", start,
         alignment);
  refuse(rest + format.size() > rule.stride(), "webgpu", "API_OVERLAP", rest + format.size(), rule.stride());
  return refusals;
}

}  // namespace lens
