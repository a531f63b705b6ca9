#include "scene/sampler.h"

#include "scene/math.h"

namespace lens {

int row_width(const Channel& channel) {
  if (channel.path == "rotation") return 4;
  return channel.path == "translation" || channel.path == "scale" ? 3 : 1;
}

i64 value_width(const Document& document, const Channel& channel) {
  if (channel.path != "weights") return row_width(channel);
  const Primitive* first = document.primitive(document.nodes[channel.node].mesh, 0);
  return first != nullptr ? first->targets.count() : 0;
}

i64 key_before(const Column& times, double time) {
  i64 low = 0;
  for (i64 high = times.rows(); high - low > 1;) {
    const i64 middle = (low + high) / 2;
    (*times.row(middle) <= time ? low : high) = middle;
  }
  return low;
}

std::vector<double> sample_at(const Keys& keys, double time, const ModelRule& rule) {
  using enum Sampler::Interpolation;
  const auto& [sampler, times, output, width, is_rotation] = keys;
  if (times.rows() == 0 || width == 0) return {};
  const i64 key = key_before(times, time);
  const i64 next = std::min(key + 1, times.rows() - 1);
  const double span = double{*times.row(next)} - *times.row(key);
  const bool holds = sampler.interpolation == step && !rule.has({Key::step, 0});
  const double t = holds || !(span > 0) ? 0 : std::fmin(std::fmax((time - *times.row(key)) / span, 0), 1);
  const bool has_tangents = sampler.interpolation == cubic_spline && !rule.has({Key::cubic_spline, "tangentsAsKeys"});
  const bool cubic = has_tangents && !rule.has({Key::cubic_spline, "linear"});
  const i64 per_key = has_tangents ? 3 * width : width;
  if (times.rows() > kMaxInteger / per_key || (next + 1) * per_key > output.values.size()) return {};
  const float* a = output.row(0) + key * per_key + (has_tangents ? width : 0);
  const float* b = a + (next - key) * per_key;

  const bool by_component = cubic || rule.has({Key::rotations, "lerp"});
  if (is_rotation && !by_component && t > 0) {
    const Quaternion mixed = slerp(quaternion(a), quaternion(b), t, !rule.has({Key::rotations, "slerp"}));
    return {mixed.begin(), mixed.end()};
  }
  std::vector<double> value;
  double squared = 0;
  for (i64 i = 0; i < width; ++i) {
    double mixed = a[i];
    if (t > 0 && cubic) {
      const double s = 1 - t;
      mixed = s * s * ((1 + 2 * t) * a[i] + t * span * a[i + width]) +
              t * t * ((1 + 2 * s) * b[i] - s * span * b[i - width]);
    } else if (t > 0) {
      mixed += (b[i] - mixed) * t;
    }
    value.push_back(mixed);
    squared += mixed * mixed;
  }
  if (is_rotation && by_component && squared > 0) {
    for (double& part : value) part /= std::sqrt(squared);
  }
  return value;
}

}  // namespace lens
