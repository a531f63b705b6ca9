#include "diagnose/index_range.h"

#include <bit>
#include <cmath>
#include <limits>

namespace lens::diagnosis {
namespace {

/// Whether every vertex is used is not asked of more than this many.
constexpr i64 kMostVertices = 64 * kMiB;
/// With this many vertices for each index, sorting the indices is quicker than a mark for each vertex.
constexpr i64 kFewIndices = 256;

/// The common case, quickly: every row of an unsigned type.
template <typename T>
IndexRange scan_unsigned(const Column& indices, i64 limit, std::span<bool> used) {
  const Rule& rule = indices.rule();
  const auto stride = static_cast<std::size_t>(rule.stride());
  const bool big_endian = rule.big_endian;
  const i64 base = rule.index_base;
  const std::byte* const bytes = indices.bytes().data();
  bool* const marks = used.empty() ? nullptr : used.data();
  T lowest = std::numeric_limits<T>::max();
  T highest = 0;
  i64 restarts = 0;
  i64 outside = 0;
  for (std::size_t at = 0, end = static_cast<std::size_t>(indices.rows()) * stride; at < end; at += stride) {
    T stored;
    __builtin_memcpy(&stored, bytes + at, sizeof stored);
    if (big_endian) stored = std::byteswap(stored);
    lowest = std::min(lowest, stored);
    highest = std::max(highest, stored);
    restarts += stored == std::numeric_limits<T>::max() ? 1 : 0;
    if (const i64 index = stored - base; index < 0 || index >= limit) {
      ++outside;
    } else if (marks != nullptr) {
      marks[index] = true;
    }
  }
  return {lowest - base, highest - base, outside, restarts};
}

/// Any type, and any sample. `use` is given each vertex that an index names.
template <typename Use>
IndexRange scan_sample(const Column& indices, i64 vertices, i64 most, Use use) {
  const ComponentType type = indices.rule().format.component_type;
  const double restart = is_unsigned(type) ? static_cast<double>(max_of(type)) : NAN;
  const auto base = static_cast<double>(indices.rule().index_base);
  const double limit = vertices > 0 ? static_cast<double>(vertices) : 4e9;
  const bool floats = is_float(type);
  IndexRange range;
  double lowest = 5e9;
  double highest = -5e9;
  each_sampled(indices.rows(), most, [&](i64 at) {
    if (!indices.has(at)) return;
    const double stored = indices.raw(at);
    const double index = stored - base;
    if (stored == restart) ++range.restarts;
    lowest = std::min(lowest, index);
    highest = std::max(highest, index);
    if (!(index >= 0 && index < limit) || (floats && index != std::floor(index))) {
      ++range.outside;
    } else {
      use(static_cast<i64>(index));
    }
  });
  range.lowest = static_cast<i64>(std::max(lowest, -5e9));
  range.highest = static_cast<i64>(std::min(highest, 5e9));
  return range;
}

/// Thousands of small primitives can share one large POSITION.
IndexRange scan_few(const Column& indices, i64 vertices) {
  std::vector<i64> named;
  IndexRange range = scan_sample(indices, vertices, indices.rows(), [&](i64 vertex) { named.push_back(vertex); });
  std::ranges::sort(named);
  range.used = std::ranges::unique(named).begin() - named.begin();
  range.complete = true;
  return range;
}

/// `used` has a mark for each vertex, or is empty.
IndexRange scan_marking(const Column& indices, i64 vertices, i64 most, std::span<bool> used) {
  if (indices.complete() && indices.rows() <= most && indices.rows() > 0) {
    const ComponentType type = indices.rule().format.component_type;
    const i64 limit = vertices > 0 ? vertices : kMaxFile - 1;
    if (type == ComponentType::u8) return scan_unsigned<std::uint8_t>(indices, limit, used);
    if (type == ComponentType::u16) return scan_unsigned<std::uint16_t>(indices, limit, used);
    if (type == ComponentType::u32) return scan_unsigned<std::uint32_t>(indices, limit, used);
  }
  return scan_sample(indices, vertices, most, [&](i64 vertex) {
    if (!used.empty()) used.data()[vertex] = true;
  });
}

}  // namespace

IndexRange scan_indices(const Column& indices, i64 vertices, i64 most) {
  const bool counts = indices.complete() && indices.rows() <= most && vertices <= kMostVertices;
  if (counts && indices.rows() * kFewIndices < vertices) return scan_few(indices, vertices);
  auto marks = Block::make(counts ? vertices : 0);
  const std::span<bool> used = marks ? marks->as<bool>() : std::span<bool>{};
  std::ranges::fill(used, false);
  IndexRange range = scan_marking(indices, vertices, most, used);
  range.used = std::ranges::count(used, true);
  range.complete = counts && std::ssize(used) == vertices;
  return range;
}

}  // namespace lens::diagnosis
