#include "picture/fill.h"

namespace lens {
namespace {

constexpr i64 kFillSample = 4096;

struct Size {
  double area = 0, outline = 0;

  /// An edge right across a view paints about one pixel in 512.
  [[nodiscard]] double screens() const { return (area < 1 ? area : 1) + (outline < 3 ? outline : 3) / 512; }
};

/// Measures `picks` elements from all over, in diameters of the sphere. It passes over those that cannot be drawn.
class ElementSizes {
 public:
  ElementSizes(const Elements& elements, const Positions& positions, double radius, i64 picks)
      : elements_(elements), positions_(positions), unit_(positions.scale * 0.5 / radius), picks_(picks) {}

  template <typename Take>
  void each(Take take) {
    for (i64 pick = 0; pick < picks_; ++pick) {
      if (pick % kBatch == 0) fetch(pick);
      const auto i = static_cast<std::size_t>(pick % kBatch);
      if (is_drawable_[i]) take(pick, measure(i));
    }
  }

 private:
  static constexpr int kBatch = 256;

  /// Each step is a short loop of its own, so that the processor can wait for many cache misses at once.
  [[gnu::noinline]] void fetch(i64 first) {
    const i64 count = elements_.rows();
    const auto batch = static_cast<std::size_t>(std::min<i64>(kBatch, picks_ - first));
    const int last = elements_.width - 1;
    std::array<const std::uint32_t*, kBatch> places{};
    std::array<std::uint32_t, std::size_t{3} * kBatch> vertices{};
    for (std::size_t i = 0; i < batch; ++i)
      places[i] = elements_.corners(scattered(first + static_cast<i64>(i), picks_, count));
    for (std::size_t i = 0; i < batch; ++i) {
      vertices[3 * i] = places[i][0];
      vertices[3 * i + 1] = places[i][std::min(last, 1)];
      vertices[3 * i + 2] = places[i][last];
    }
    const float* rows = positions_.array->row(0);
    for (std::size_t i = 0; i < 3 * batch; ++i) std::memcpy(&corners_[i], rows + std::size_t{3} * vertices[i], 12);
    for (std::size_t i = 0; i < batch; ++i) {
      is_drawable_[i] = positions_.is_drawable(vertices[3 * i]) && positions_.is_drawable(vertices[3 * i + 1]) &&
                        positions_.is_drawable(vertices[3 * i + 2]);
    }
  }

  [[nodiscard, gnu::noinline]] Size measure(std::size_t i) const {
    const auto edge = [&](std::size_t to) {
      return (vec3(corners_[3 * i + to].data()) - vec3(corners_[3 * i].data())) * unit_;
    };
    const Vec3 a = edge(1);
    if (elements_.width < 3) return {0, length(a)};
    const Vec3 b = edge(2);
    return {length(cross(a, b)) / 2, length(a) + length(b) + length(a - b)};
  }

  const Elements& elements_;
  const Positions& positions_;
  double unit_;
  i64 picks_;
  std::array<std::array<float, 3>, std::size_t{3} * kBatch> corners_{};
  std::array<bool, kBatch> is_drawable_{};
};

/// Elements from all over, that cost about `screens` at the mean cost of all.
Result<Elements> thin_evenly(const Elements& elements, const Positions& positions, double mean, double screens) {
  const i64 count = elements.rows();
  const i64 picks = std::clamp<i64>(static_cast<i64>(0.75 * screens / mean), 1, count);
  Elements kept{LENS_TRY(Array::make(ComponentType::u32, picks, elements.width))};
  auto* out = kept.values.data<std::uint32_t>();
  // As in ElementSizes::fetch(). Each row holds its place in the list until its first corner is copied.
  const int width = elements.width;
  for (i64 i = 0; i < picks; ++i) out[i * width] = static_cast<std::uint32_t>(scattered(i, picks, count));
  const std::uint32_t* const all = elements.corners(0);
  for (int c = width; c-- > 0;) {
    for (std::uint32_t* at = out; at != out + picks * width; at += width) at[c] = all[i64{*at} * width + c];
  }
  return sifted(kept, positions);
}

}  // namespace

FillCost estimate_fill(const Elements& elements, const Positions& positions, double radius) {
  const i64 picks = std::min<i64>(elements.rows(), kFillSample);
  FillCost cost{.radius = radius, .has_extent = elements.width == 1};
  const double weight = static_cast<double>(elements.rows()) / static_cast<double>(std::max<i64>(picks, 1));
  std::vector<double> sample(static_cast<std::size_t>(picks), INFINITY);
  ElementSizes(elements, positions, radius, picks).each([&](i64 pick, Size size) {
    cost.screens += weight * (sample.data()[pick] = size.screens());
    cost.has_extent = cost.has_extent || (elements.width == 3 ? size.area > 1e-14 : size.outline > 0);
  });
  if (elements.rows() >= 16 * kFillSample) cost.nearly_least = quantile(sample, 0.02);
  return cost;
}

Result<Elements> thin_out(const Elements& elements, const Positions& positions, const FillCost& whole, double screens) {
  const i64 count = elements.rows();
  const double cheap = screens / 4 / static_cast<double>(count);
  // Where hardly an element is cheap, measuring each would only find that out again.
  if (whole.nearly_least > cheap)
    return thin_evenly(elements, positions, whole.screens / static_cast<double>(count), screens);
  Block costs = LENS_TRY(Block::make(count * 4));
  // What cannot be drawn keeps this cost.
  std::ranges::fill(costs.as<float>(), -1.0F);
  float* cost = costs.as<float>().data();
  double costly = 0;
  ElementSizes(elements, positions, whole.radius, count).each([&](i64 element, Size size) {
    cost[element] = static_cast<float>(size.screens());
    if (cost[element] > cheap) costly += cost[element];
  });
  const double share = 0.75 * screens / costly;
  Elements kept{LENS_TRY(Array::make(ComponentType::u32, count, elements.width))};
  auto* const begin = kept.values.data<std::uint32_t>();
  auto* out = begin;
  for (i64 element = 0; element < count; ++element) {
    if (cost[element] >= 0 && (out == begin || cost[element] <= cheap || noise(element) < share))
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
