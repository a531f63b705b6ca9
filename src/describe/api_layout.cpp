#include "describe/api_layout.h"

namespace lens {

Result<ApiLayout> api_layout(Sources& sources, int accessor, const PartialRule& as) {
  const Rule rule = LENS_TRY(sources.declared(accessor, as)).with(as);
  const Placement placement = sources.place(accessor, as).transform(rebased).value_or(Placement{rule, {}});
  if (sources.asset().store().waiting()) return pending();
  const bool is_indices = std::ranges::contains(sources.document().accessors[accessor].uses, Role::indices, &Use::role);
  const Format& format = placement.rule.format;
  const i64 start = placement.layout().start;
  ApiLayout use{format.height()};
  use.bound_at = start - std::max<i64>(start, 0) % 4;
  for (i64 column = 0; column < format.columns(); ++column) {
    use.column_starts.push_back(static_cast<double>(start + column * format.column_stride()));
    use.attribute_offsets.push_back(use.column_starts.back() - static_cast<double>(use.bound_at));
  }
  if (format.column_stride() != format.height() * format.component_size()) use.padded_column = format.column_stride();
  if (format.normalizes()) use.divisor = max_of(format.component_type);
  if (!format.normalized && !is_float(format.component_type)) use.mask = (i64{1} << placement.rule.index_bits) - 1;
  use.refusals = api_refusals(placement, is_indices);
  return use;
}

// Where WebGL2 and WebGPU would refuse a rule, or have no way to say it. C takes anything.
std::vector<Finding> api_refusals(const Placement& placement, bool is_indices) {
  using enum ComponentType;
  const Rule& rule = placement.rule;
  const Format& format = rule.format;
  const ComponentType type = format.component_type;
  const i64 start = placement.layout().start;
  const int size = format.component_size();
  std::vector<Finding> refusals;
  const auto refuse = [&](bool refused, const char* api, Code code, i64 value = 0, i64 bound = 0) {
    if (refused)
      refusals.emplace_back(code, "",
                            Args{{"api", api}, {"value", value}, {"bound", bound}, {"format", name_of(format)}},
                            Severity::warning);
  };

  for (const char* api : {"webgl", "webgpu"}) {
    refuse(rule.big_endian && size > 1, api, Code::api_byte_order);
    refuse(start < 0, api, Code::api_negative_offset, start);
    refuse(placement.present().size() < rule.count && start >= std::max<i64>(placement.source.reach.begin, 0), api,
           Code::api_overrun, rule.count - placement.present().size());
    refuse(is_indices && rule.stride() != format.packed_stride(), api, Code::api_index_stride);
  }
  refuse(start > 0 && start % size != 0, "webgl", Code::api_offset_alignment, start, size);
  if (is_indices) {
    const bool plain = format.type == Type::scalar && !format.normalized;
    refuse(!plain || !is_unsigned(type), "webgl", Code::api_format);
    refuse(!plain || (type != u16 && type != u32), "webgpu", Code::api_format);
    refuse(start > 0 && start % size != 0, "webgpu", Code::api_offset_alignment, start, size);
    refuse(rule.index_base != 0, "webgl", Code::api_index_base);
    return refusals;
  }

  refuse(type == f64, "webgl", Code::api_format);
  refuse(rule.stride() > 255, "webgl", Code::api_stride_limit, rule.stride(), 255);
  refuse(rule.stride() % size != 0, "webgl", Code::api_stride_alignment, rule.stride(), size);

  refuse(type == f64 || (size < 4 && format.height() == 3) || (size == 4 && format.normalizes()), "webgpu",
         Code::api_format);
  refuse(rule.stride() > 2048, "webgpu", Code::api_stride_limit, rule.stride(), 2048);
  refuse(rule.stride() % 4 != 0, "webgpu", Code::api_stride_alignment, rule.stride(), 4);
  // setVertexBuffer takes a multiple of 4, and the attribute's offset the rest.
  const i64 rest = std::max<i64>(start, 0) % 4;
  const int alignment = std::min(4, format.height() * size);
  refuse(format.height() != 3 || size >= 4 ? rest % alignment != 0 : false, "webgpu", Code::api_offset_alignment, start,
         alignment);
  refuse(rest + format.size() > rule.stride(), "webgpu", Code::api_overlap, rest + format.size(), rule.stride());
  return refusals;
}

}  // namespace lens
