#include "gallery/moments.h"

#include "scene/sampler.h"
#include "scene/vertices.h"

namespace lens {
namespace {

constexpr int kMostClips = 2;
/// Of spans between keys, in one channel and in all.
constexpr i64 kSpansInChannel = 256, kMostSpans = 100'000;

double duration_of(const Columns& columns, const Animation& animation) {
  double duration = 0;
  for (const Sampler& sampler : animation.samplers) {
    const Shared<Column> times = columns.floats(sampler.input, 1).value_or(nullptr);
    const double last = times && times->rows() > 0 ? *times->row(times->rows() - 1) : 0;
    if (std::isfinite(last)) duration = std::max(duration, last);
  }
  return duration;
}

/// As a share of their size. A quaternion and its negative are one rotation.
double gap_between(const std::vector<double>& a, const std::vector<double>& b, bool is_rotation) {
  double apart = 0;
  double opposed = 0;
  double size = 0;
  for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
    apart += std::abs(a[i] - b[i]);
    opposed += std::abs(a[i] + b[i]);
    size += std::abs(a[i]) + std::abs(b[i]);
  }
  return (is_rotation ? std::min(apart, opposed) : apart) / size;
}

/// When a rule samples some channel most unlike a right loader. A wrong blend can show in one span of thousands.
std::optional<Moment> widest_gap(const Columns& columns, const ModelRule& rule) {
  const Document& document = columns.document();
  std::optional<Moment> widest;
  double most = 0;
  i64 spans = 0;
  for (int index = 0; index < document.animations.count(); ++index) {
    for (const Channel& channel : document.animations[index].channels) {
      if (channel.sampler < 0 || channel.node < 0 || spans > kMostSpans) continue;
      const Sampler& sampler = document.animations[index].samplers[channel.sampler];
      const i64 width = value_width(document, channel);
      const Shared<Column> times = columns.floats(sampler.input, 1).value_or(nullptr);
      const Shared<Column> output = columns.floats(sampler.output, row_width(channel)).value_or(nullptr);
      if (!times || !output) continue;
      const Keys keys{sampler, *times, *output, width, channel.path == "rotation"};
      const i64 picks = std::min(times->rows() - 1, kSpansInChannel);
      for (i64 pick = 0; pick < picks; ++pick, ++spans) {
        const float* key = times->row(scattered(pick, picks, times->rows() - 1));
        const double time = key[0] + kClipShares[0] * (key[1] - key[0]);
        const double gap = gap_between(sample_at(keys, time, {}), sample_at(keys, time, rule), keys.is_rotation);
        if (gap > most && std::isfinite(time)) std::tie(most, widest) = std::pair(gap, Moment{index, time});
      }
    }
  }
  return widest;
}

}  // namespace

std::vector<Moment> moments_for(const Columns& yours, const Use& use) {
  const Document& document = yours.document();
  const Overrides none;
  const Columns declared(yours.sources(), yours.memo(), none);
  const ModelRule rule = model_rule(yours.overrides());
  std::vector<Moment> moments(1);
  if (rule.keys().without(ChainStage::animation).size() < rule.keys().size()) {
    if (const auto moment = widest_gap(declared, rule)) moments.push_back(*moment);
  }
  const auto add_clip = [&](int animation) {
    const double duration = duration_of(declared, document.animations[animation]);
    for (const double share : kClipShares) {
      if (const Moment moment{animation, share * duration}; !std::ranges::contains(moments, moment))
        moments.push_back(moment);
    }
  };
  if (use.animation >= 0) add_clip(use.animation);
  for (int index = 0, morphing = 0; index < document.animations.count(); ++index) {
    const bool morphs = std::ranges::contains(document.animations[index].channels, "weights", &Channel::path);
    if (index < kMostClips || (morphs && morphing++ == 0)) add_clip(index);
  }
  const auto has_targets = [](const Mesh& mesh) {
    return !mesh.primitives.empty() && !mesh.primitives[0].targets.empty();
  };
  if (std::ranges::any_of(document.meshes, has_targets)) {
    std::vector<double>& weights = moments.emplace_back().weights;
    weights.resize(static_cast<std::size_t>(std::max(use.target, 0)));
    weights.push_back(1);
  }
  return moments;
}

}  // namespace lens
