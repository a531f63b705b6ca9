// One column of up to four components is one vector: loaded whole, converted, and stored whole,
// with the next store covering the spare lanes. Clang's vector types become wasm SIMD under
// -msimd128, and the same code runs natively under the sanitizers.
#include "accessor/kernel.h"

#include <algorithm>
#include <array>
#include <limits>

namespace lens {
namespace {

template <typename T>
using Lanes [[gnu::vector_size(4 * sizeof(T))]] = T;

using Floats = Lanes<float>;
using Words = Lanes<std::uint32_t>;

template <typename T>
[[gnu::always_inline]] inline void reverse_bytes(Lanes<T>& lanes) {
  using Octets [[gnu::vector_size(4 * sizeof(T))]] = std::uint8_t;
  const auto octets = reinterpret_cast<Octets>(lanes);
  [&]<std::size_t... I>(std::index_sequence<I...>) {
    lanes = reinterpret_cast<Lanes<T>>(__builtin_shufflevector(octets, octets, (I ^ (sizeof(T) - 1))...));
  }(std::make_index_sequence<4 * sizeof(T)>());
}

template <typename T>
struct Copy {
  using In = T;
  using Out = T;
  static void convert(const Lanes<In>& in, Lanes<Out>& out) { out = in; }
};

template <typename T>
struct ToFloat {
  using In = T;
  using Out = float;
  static void convert(const Lanes<In>& in, Floats& out) {
    if constexpr (sizeof(T) < 4) {
      out = __builtin_convertvector(__builtin_convertvector(in, Lanes<std::int32_t>), Floats);
    } else {
      out = __builtin_convertvector(in, Floats);
    }
  }
};

template <typename T>
struct Normalize {
  using In = T;
  using Out = float;
  static void convert(const Lanes<In>& in, Floats& out) {
    constexpr T kMax = std::numeric_limits<T>::max();
    // A true division: multiplying by the reciprocal is off by one unit in the last place.
    if constexpr (sizeof(T) < 4) {
      ToFloat<T>::convert(in, out);
      out /= static_cast<float>(kMax);
    } else {
      out = __builtin_convertvector(__builtin_convertvector(in, Lanes<double>) / static_cast<double>(kMax), Floats);
    }
    if constexpr (std::is_signed_v<T>) out = out < -1.0F ? Floats{} - 1.0F : out;
  }
};

struct FromHalf {
  using In = std::uint16_t;
  using Out = float;
  static void convert(const Lanes<In>& in, Floats& out) {
    const auto bits = __builtin_convertvector(in, Words);
    const Words magnitude = (bits & 0x7FFFU) << 13U;
    // Scaling by 2^(127 - 15) moves the exponent's bias, and makes subnormals normal.
    const auto finite = reinterpret_cast<Words>(reinterpret_cast<Floats>(magnitude) * 0x1p112F);
    const Words value = (bits & 0x7C00U) == 0x7C00U ? magnitude | 0x7F800000U : finite;
    out = reinterpret_cast<Floats>(value | (bits & 0x8000U) << 16U);
  }
};

template <typename Conversion>
void run(Bytes bytes, const Rows& rows, std::byte* out) {
  using In = typename Conversion::In;
  using Out = typename Conversion::Out;
  const auto columns = static_cast<std::size_t>(rows.format.columns());
  const auto height = static_cast<std::size_t>(rows.format.height());
  const auto column_stride = static_cast<std::size_t>(rows.format.column_stride());
  const auto count = static_cast<std::size_t>(rows.count);
  const auto stride = static_cast<std::size_t>(rows.count > 1 ? rows.stride : 1);
  const bool big_endian = rows.big_endian;

  const auto column = [&](const std::byte* from, std::size_t loaded, std::size_t stored) {
    Lanes<In> in{};
    Lanes<Out> converted;
    std::memcpy(&in, from, loaded * sizeof(In));
    if (big_endian) reverse_bytes<In>(in);
    Conversion::convert(in, converted);
    std::memcpy(out, &converted, stored * sizeof(Out));
    out += height * sizeof(Out);
  };

  // Whole vectors overshoot by up to three components, which the last rows have no room for.
  const std::size_t reach = (columns - 1) * column_stride + 4 * sizeof(In);
  const std::size_t loadable = bytes.size() < reach ? 0 : (bytes.size() - reach) / stride + 1;
  const std::size_t fast = std::min(loadable, count - std::min<std::size_t>(count, 3));
  const std::byte* from = bytes.data();
  std::size_t row = 0;
  if (columns == 1) {
    for (; row < fast; ++row) column(from + row * stride, 4, 4);
  }
  for (; row < count; ++row) {
    for (std::size_t c = 0; c < columns; ++c) {
      const std::byte* at = from + row * stride + c * column_stride;
      if (row < fast) {
        column(at, 4, 4);
      } else {
        column(at, height, height);
      }
    }
  }
}

using Kernel = void (*)(Bytes, const Rows&, std::byte*);

template <typename T>
Kernel to_float(bool normalized) {
  return normalized ? run<Normalize<T>> : run<ToFloat<T>>;
}

Kernel kernel_for(const Format& format, ComponentType out_type) {
  using enum ComponentType;
  if (out_type == format.component_type) {
    switch (format.component_size()) {
      case 1: return run<Copy<std::uint8_t>>;
      case 2: return run<Copy<std::uint16_t>>;
      case 4: return run<Copy<std::uint32_t>>;
      default: return run<Copy<std::uint64_t>>;
    }
  }
  switch (format.component_type) {
    case i8: return to_float<std::int8_t>(format.normalized);
    case u8: return to_float<std::uint8_t>(format.normalized);
    case i16: return to_float<std::int16_t>(format.normalized);
    case u16: return to_float<std::uint16_t>(format.normalized);
    case i32: return to_float<std::int32_t>(format.normalized);
    case u32: return to_float<std::uint32_t>(format.normalized);
    case f16: return run<FromHalf>;
    default: return run<ToFloat<double>>;
  }
}

}  // namespace

ComponentType exact_type(const Format& format) {
  return format.normalizes() || format.component_type == ComponentType::f16 ? ComponentType::f32
                                                                            : format.component_type;
}

void decode_rows(Bytes bytes, const Rows& rows, ComponentType out_type, std::byte* out) {
  if (rows.count == 0) return;
  const Format& format = rows.format;
  const i64 dense = i64{format.components()} * format.component_size();
  if (out_type == format.component_type && !rows.big_endian && rows.stride == dense && format.size() == dense) {
    std::memcpy(out, bytes.data(), static_cast<std::size_t>(rows.count * dense));
  } else {
    kernel_for(format, out_type)(bytes, rows, out);
  }
}

}  // namespace lens
