// One column of up to four components is one vector: loaded whole, converted, and stored whole,
// with the next store covering the spare lanes.
#include "accessor/kernel.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "base/simd.h"

namespace lens {
namespace {

/// The least and the greatest value in each lane. Values are kept as signed integers in the same order,
/// so that one loop serves every type, and a NaN or an infinity always ends up at one of the ends.
class Range {
 public:
  explicit Range(ComponentType type)
      : type_(type), flip_(is_unsigned(type) ? INT32_MIN : 0), if_negative_(is_float(type) ? INT32_MAX : 0) {}

  template <typename T>
  [[gnu::always_inline]] void take(const Lanes<T>& values) {
    if constexpr (sizeof(T) == 4) {
      widen(ordered(reinterpret_cast<Ints>(values)));
    } else if constexpr (sizeof(T) < 4) {
      widen(reinterpret_cast<Ints>(__builtin_convertvector(values, Words) << (32U - 8U * sizeof(T))) ^ flip_);
    }
  }

  /// For scalars that were taken four at a time.
  void fold() {
    low_ = Ints{} + __builtin_reduce_min(low_);
    high_ = Ints{} + __builtin_reduce_max(high_);
  }

  /// Notes the ends that have moved since `before` as being in this block.
  void note_block(const Range& before, std::int32_t block) {
    low_block_ = low_ != before.low_ ? Ints{} + block : low_block_;
    high_block_ = high_ != before.high_ ? Ints{} + block : high_block_;
  }

  [[nodiscard]] std::optional<Extremes> extremes(int components) const {
    Extremes found;
    for (int c = 0; c < components; ++c) {
      found.min.data()[c] = value_of(ordered(low_)[c]);
      found.max.data()[c] = value_of(ordered(high_)[c]);
      found.min_block.data()[c] = low_block_[c];
      found.max_block.data()[c] = high_block_[c];
      if (!std::isfinite(found.max.data()[c] - found.min.data()[c])) return {};
    }
    return found;
  }

 private:
  /// Its own inverse.
  [[nodiscard, gnu::always_inline]] Ints ordered(Ints bits) const { return bits ^ flip_ ^ (bits >> 31 & if_negative_); }

  [[gnu::always_inline]] void widen(Ints keys) {
    low_ = __builtin_elementwise_min(low_, keys);
    high_ = __builtin_elementwise_max(high_, keys);
  }

  [[nodiscard]] double value_of(std::int32_t bits) const {
    if (is_float(type_)) return std::bit_cast<float>(bits);
    const double scaled = is_unsigned(type_) ? static_cast<double>(static_cast<std::uint32_t>(bits)) : bits;
    return scaled / (1 << (32 - 8 * size_of(type_)));
  }

  ComponentType type_;
  std::int32_t flip_, if_negative_;
  Ints low_ = Ints{} + INT32_MAX;
  Ints high_ = Ints{} + INT32_MIN;
  Ints low_block_{}, high_block_{};
};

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
void run(Bytes bytes, const Rows& rows, std::byte* out, Range& total) {
  using In = Conversion::In;
  using Out = Conversion::Out;
  const auto columns = static_cast<std::size_t>(rows.format.columns());
  const auto height = static_cast<std::size_t>(rows.format.height());
  const auto column_stride = static_cast<std::size_t>(rows.format.column_stride());
  const auto count = static_cast<std::size_t>(rows.count);
  const auto stride = static_cast<std::size_t>(rows.count > 1 ? rows.stride : 1);
  const bool big_endian = rows.big_endian;
  // A copy, which stores through `out` cannot alias, and so stays in registers.
  Range range = total;

  const auto column = [&](const std::byte* from, std::size_t loaded, std::size_t stored) {
    Lanes<In> in{};
    Lanes<Out> converted;
    std::memcpy(&in, from, loaded * sizeof(In));
    if (big_endian) reverse_bytes<In>(in);
    Conversion::convert(in, converted);
    range.take<Out>(converted);
    std::memcpy(out, &converted, stored * sizeof(Out));
    out += height * sizeof(Out);
  };

  // Whole vectors overshoot by up to three components, which the last rows have no room for.
  const std::size_t reach = (columns - 1) * column_stride + 4 * sizeof(In);
  const std::size_t loadable = bytes.size() < reach ? 0 : (bytes.size() - reach) / stride + 1;
  const std::size_t fast = std::min(loadable, count - std::min<std::size_t>(count, 3));
  const std::byte* from = bytes.data();
  std::size_t row = 0;
  if (columns == 1 && !big_endian) {
#pragma clang loop unroll_count(kQuick ? 4 : 1)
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
  total = range;
}

template <typename Conversion>
double one(const std::byte* at, bool big_endian) {
  Lanes<typename Conversion::In> in{load<typename Conversion::In>(at)};
  Lanes<typename Conversion::Out> out;
  if (big_endian) reverse_bytes<typename Conversion::In>(in);
  Conversion::convert(in, out);
  return out[0];
}

using Kernel = void (*)(Bytes, const Rows&, std::byte*, Range&);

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

void decode_block(Bytes bytes, Rows rows, ComponentType out_type, std::byte* out, Range& range) {
  const Format& format = rows.format;
  const Kernel kernel = kernel_for(format, out_type);
  if (format.type == Type::scalar && rows.stride == format.size()) {
    // Packed scalars, which indices are, go four at a time.
    const Rows fours{
        {format.component_type, Type::vec4, format.normalized}, rows.big_endian, 4 * rows.stride, rows.count / 4};
    kernel(bytes, fours, out, range);
    range.fold();
    bytes = bytes.subspan(static_cast<std::size_t>(fours.count * fours.stride));
    out += 4 * fours.count * size_of(out_type);
    rows.count %= 4;
  }
  kernel(bytes, rows, out, range);
}

}  // namespace

ComponentType exact_type(const Format& format) {
  return format.normalizes() || format.component_type == ComponentType::f16 ? ComponentType::f32
                                                                            : format.component_type;
}

double decode_component(const std::byte* at, ComponentType type, bool big_endian) {
  using enum ComponentType;
  switch (type) {
    case i8: return one<Copy<std::int8_t>>(at, big_endian);
    case u8: return one<Copy<std::uint8_t>>(at, big_endian);
    case i16: return one<Copy<std::int16_t>>(at, big_endian);
    case u16: return one<Copy<std::uint16_t>>(at, big_endian);
    case i32: return one<Copy<std::int32_t>>(at, big_endian);
    case u32: return one<Copy<std::uint32_t>>(at, big_endian);
    case f16: return one<FromHalf>(at, big_endian);
    case f32: return one<Copy<float>>(at, big_endian);
    default: return one<Copy<double>>(at, big_endian);
  }
}

std::optional<Extremes> decode_rows(Bytes bytes, const Rows& rows, ComponentType out_type, std::byte* out) {
  if (rows.count == 0) return {};
  const Format& format = rows.format;
  Range range(out_type);
  for (i64 first = 0; first < rows.count; first += Extremes::kBlock) {
    const Range before = range;
    decode_block(bytes.subspan(static_cast<std::size_t>(first * rows.stride)),
                 {format, rows.big_endian, rows.stride, std::min(Extremes::kBlock, rows.count - first)}, out_type,
                 out + first * format.components() * size_of(out_type), range);
    range.note_block(before, static_cast<std::int32_t>(first / Extremes::kBlock));
  }
  if (format.columns() > 1 || out_type == ComponentType::f64) return {};
  return range.extremes(format.components());
}

}  // namespace lens
