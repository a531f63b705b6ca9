#include "rule/value_changes.h"

#include <cstring>

#include "rule/key_values.h"

namespace lens {
namespace {

/// The row's bytes land at the start of a row of floats that was zeros.
void copy_into_floats(const Format& format, double* row) {
  std::array<float, 16> floats{};
  const auto size = static_cast<std::size_t>(format.component_size());
  std::byte* to = std::as_writable_bytes(std::span(floats)).data();
  for (int c = 0; c < format.components(); ++c, to += size) {
    const auto integer = static_cast<i64>(row[c]);
    std::memcpy(to, &integer, size);
  }
  std::copy_n(floats.begin(), format.components(), row);
}

}  // namespace

ValueChanges ValueChanges::on(const Format& format) const {
  ValueChanges bearing = *this;
  const Type type = format.type;
  bearing.convert = convert || is_float(format.component_type);
  bearing.flip_v = flip_v && type == Type::vec2;
  bearing.transposed = transposed && format.columns() > 1;
  if (type != Type::vec3 && type != Type::vec4) bearing.axes = 0;
  if (type != Type::vec4) bearing.quaternion = 0;
  return bearing;
}

void ValueChanges::apply(const Format& format, double* row) const {
  if (!convert) copy_into_floats(format, row);
  if (quaternion != 0) rearrange_quaternion(quaternion, row);
  if (axes != 0) rearrange_axes(axes, row);
  if (flip_v) row[1] = 1 - row[1];
  const int size = format.columns();
  for (int column = 0; transposed && column < size; ++column) {
    for (int line = 0; line < column; ++line) std::swap(row[column * size + line], row[line * size + column]);
  }
  for (int c = 0; c < format.components(); ++c) row[c] *= key_values::kScaleFactors[scale];
}

void rearrange_axes(i64 axes, double* xyz) {
  const double was[] = {xyz[0], xyz[1], xyz[2]};
  for (const char* letter = key_values::kAxes[axes]; *letter != '\0'; ++letter)
    *xyz++ = *letter == '-' ? -was[*++letter - 'x'] : was[*letter - 'x'];
}

void rearrange_quaternion(i64 order, double* stored) {
  const double was[] = {stored[0], stored[1], stored[2], stored[3]};
  const char* names = key_values::kQuaternionOrders[order];
  for (int i = 0; i < 4; ++i) stored[names[i] == 'w' ? 3 : names[i] - 'x'] = was[i];
}

}  // namespace lens
