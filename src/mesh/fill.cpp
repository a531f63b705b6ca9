#include "mesh/fill.h"

namespace lens {
namespace {

constexpr i64 kFillSample = 4096;

struct Size {
  double area = 0, outline = 0;

  /// An edge right across a view paints about one pixel in 512.
  [[nodiscard]] double screens() const { return std::fmin(area, 1) + std::fmin(outline, 3) / 512; }
};

/// In diameters of the sphere.
Size size_of(const Elements& elements, const Positions& positions, double radius, i64 element) {
  if (elements.width == 1) return {};
  const std::uint32_t* corners = elements.corners(element);
  const auto edge = [&](int to) { return (positions.at(corners[to]) - positions.at(corners[0])) * (0.5 / radius); };
  const Vec3 a = edge(1);
  if (elements.width == 2) return {0, length(a)};
  const Vec3 b = edge(2);
  return {length(cross(a, b)) / 2, length(a) + length(b) + length(a - b)};
}

/// Where hardly an element is cheap, measuring each would only find that out again. So a sample is
/// measured, and elements from all over are kept until they cost `screens`.
Result<std::optional<Elements>> thin_wreck(const Elements& elements, const Positions& positions, double radius,
                                           double screens, double cheap) {
  const i64 count = elements.rows();
  if (count < 16 * kFillSample) return std::nullopt;
  double mean = 0;
  for (i64 i = 0, found = 0; i < kFillSample; ++i) {
    const double cost = size_of(elements, positions, radius, scattered(i, kFillSample, count)).screens();
    mean += cost / kFillSample;
    if (cost <= cheap && ++found > kFillSample / 50) return std::nullopt;
  }
  const i64 picks = std::clamp<i64>(static_cast<i64>(0.75 * screens / mean), 1, count);
  Elements kept{LENS_TRY(Array::make(ComponentType::u32, picks, elements.width))};
  auto* out = kept.values.data<std::uint32_t>();
  for (i64 i = 0; i < picks; ++i) out = std::copy_n(elements.corners(scattered(i, picks, count)), elements.width, out);
  return kept;
}

}  // namespace

FillCost estimate_fill(const Elements& elements, const Positions& positions, double radius) {
  const i64 picks = std::min<i64>(elements.rows(), kFillSample);
  FillCost cost{0, elements.width == 1};
  for (i64 i = 0; i < picks; ++i) {
    const Size size = size_of(elements, positions, radius, scattered(i, picks, elements.rows()));
    cost.screens += size.screens() * static_cast<double>(elements.rows()) / static_cast<double>(picks);
    cost.has_extent = cost.has_extent || (elements.width == 3 ? size.area > 1e-14 : size.outline > 0);
  }
  return cost;
}

Result<Elements> thin_out(const Elements& elements, const Positions& positions, double radius, double screens) {
  const i64 count = elements.rows();
  const double cheap = screens / 4 / static_cast<double>(count);
  if (auto wreck = LENS_TRY(thin_wreck(elements, positions, radius, screens, cheap))) return std::move(*wreck);
  Block costs = LENS_TRY(Block::make(count * 4));
  float* cost = costs.as<float>().data();
  double dear = 0;
  for (i64 element = 0; element < count; ++element) {
    cost[element] = static_cast<float>(size_of(elements, positions, radius, element).screens());
    if (cost[element] > cheap) dear += cost[element];
  }
  const double share = 0.75 * screens / dear;
  Elements kept{LENS_TRY(Array::make(ComponentType::u32, count, elements.width))};
  auto* const begin = kept.values.data<std::uint32_t>();
  auto* out = begin;
  for (i64 element = 0; element < count; ++element) {
    if (element == 0 || cost[element] <= cheap || noise(element) < share)
      out = std::copy_n(elements.corners(element), elements.width, out);
  }
  kept.values.block.shrink(i64{4} * (out - begin));
  return kept;
}

double fair_share(std::vector<double> costs, double budget) {
  // A heap of the negated costs gives them back smallest first.
  for (double& cost : costs) cost = -cost;
  std::ranges::make_heap(costs);
  while (!costs.empty()) {
    const double share = budget / static_cast<double>(costs.size());
    if (-costs.front() > share) return share;
    budget += costs.front();
    std::ranges::pop_heap(costs);
    costs.pop_back();
  }
  return INFINITY;
}

}  // namespace lens
