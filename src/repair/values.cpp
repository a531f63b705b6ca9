#include "repair/values.h"

#include <cmath>

#include "accessor/encode.h"

namespace lens {
namespace {

using Content = AccessorPlan::Content;

Format legal_format(const AccessorPlan& accessor, double largest) {
  const Format& format = accessor.rule.format;
  using enum ComponentType;
  const int size = format.component_size();
  if (accessor.content == Content::indices) {
    if (accessor.may_restart && is_unsigned(format.component_type)) return {format.component_type};
    // The largest value of each type is a restart.
    if (size == 1 && largest < 255) return {u8};
    return {size <= 2 && largest < 65535 ? u16 : u32};
  }
  if (accessor.legal_format) return format;
  if (accessor.content == Content::joints) return {size == 1 ? u8 : u16, format.type};
  return {f32, format.type};
}

/// To an unsigned type or to f32. Sets `rounded` if a value changes.
Result<Values> converted(const Values& values, ComponentType type, bool& rounded) {
  Values out = LENS_TRY(Values::make(type, values.size()));
  const auto convert = [&]<typename To>(To* to) {
    values.visit([&](auto from) {
      for (const double value : from) {
        const bool fits = std::is_floating_point_v<To> ? can_hold(ComponentType::f32, value)
                                                       : value >= 0 && value <= static_cast<double>(max_of(type));
        *to = fits ? static_cast<To>(value) : To{};
        rounded = rounded || (static_cast<double>(*to) != value && !std::isnan(value));
        ++to;
      }
    });
  };
  if (type == ComponentType::u8) convert(out.data<std::uint8_t>());
  if (type == ComponentType::u16) convert(out.data<std::uint16_t>());
  if (type == ComponentType::u32) convert(out.data<std::uint32_t>());
  if (type == ComponentType::f32) convert(out.data<float>());
  return out;
}

}  // namespace

FiniteBounds finite_bounds(const Values& values, int components) {
  const auto width = static_cast<std::size_t>(components);
  FiniteBounds bounds{std::vector<double>(width, INFINITY), std::vector<double>(width, -INFINITY)};
  double* const min = bounds.min.data();
  double* const max = bounds.max.data();
  values.visit([&](auto all) {
    std::size_t c = 0;
    for (const double value : all) {
      if (value < min[c] && value != -INFINITY) min[c] = value;
      if (value > max[c] && value != INFINITY) max[c] = value;
      if (++c == width) c = 0;
    }
  });
  for (std::size_t c = 0; c < width; ++c) {
    if (!(min[c] <= max[c])) return {};
  }
  return bounds;
}

Result<Rewritten> rewrite(const AccessorPlan& accessor, const Values& values) {
  const Format& format = accessor.rule.format;
  Rewritten out{.count = values.size() / format.components(), .bounds = finite_bounds(values, format.components())};
  out.format = legal_format(accessor, out.bounds.max.empty() ? 0 : out.bounds.max[0]);
  const ComponentType type = out.format.component_type;
  Values changed;
  if (values.type != type) changed = LENS_TRY(converted(values, type, out.rounded));
  if (out.rounded) out.bounds = finite_bounds(changed, format.components());

  const i64 packed = out.format.packed_stride();
  out.stride = accessor.vertex ? round_up(packed, 4) : packed;
  out.bytes = LENS_TRY(Block::make(times(out.count, out.stride)));
  const auto* from = (values.type != type ? changed : values).data<std::byte>();
  std::byte* const to = out.bytes.as<std::byte>().data();
  const i64 column = i64{out.format.height()} * size_of(type);
  if (out.stride == column * out.format.columns()) {
    std::copy_n(from, out.bytes.size(), to);
    return out;
  }
  std::fill_n(to, out.bytes.size(), std::byte{0});
  for (i64 row = 0; row < out.count; ++row) {
    for (i64 c = 0; c < out.format.columns(); ++c, from += column)
      std::copy_n(from, column, to + row * out.stride + c * out.format.column_stride());
  }
  return out;
}

}  // namespace lens
