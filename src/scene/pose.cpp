#include "scene/pose.h"

namespace lens {
namespace {

using Numbers = std::vector<double>;

Quaternion quaternion(const auto* q) { return {q[0], q[1], q[2], q[3]}; }

/// The last key at or before `time`. Misread times are in no order, and the search still ends.
i64 key_before(const Column& times, double time) {
  i64 low = 0;
  for (i64 high = times.rows(); high - low > 1;) {
    const i64 middle = (low + high) / 2;
    (*times.row(middle) <= time ? low : high) = middle;
  }
  return low;
}

/// `width` numbers per key, or none if the sampler lacks the keys.
Numbers sample(const Sampler& sampler, const Column& times, const Column& output, i64 width, double time,
               bool rotation) {
  using enum Sampler::Interpolation;
  if (times.rows() == 0 || width == 0) return {};
  const i64 key = key_before(times, time);
  const i64 next = std::min(key + 1, times.rows() - 1);
  const double span = double{*times.row(next)} - *times.row(key);
  const double t =
      sampler.interpolation == step || !(span > 0) ? 0 : std::fmin(std::fmax((time - *times.row(key)) / span, 0), 1);
  const bool cubic = sampler.interpolation == cubic_spline;
  const i64 per_key = cubic ? 3 * width : width;
  if (times.rows() > kMaxInteger / per_key || (next + 1) * per_key > output.values.size()) return {};
  const float* a = output.row(0) + key * per_key + (cubic ? width : 0);
  const float* b = a + (next - key) * per_key;

  if (rotation && !cubic && t > 0) {
    const Quaternion mixed = slerp(quaternion(a), quaternion(b), t);
    return {mixed.begin(), mixed.end()};
  }
  Numbers value;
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
  if (rotation && cubic && squared > 0) {
    for (double& part : value) part /= std::sqrt(squared);
  }
  return value;
}

struct Animated {
  Numbers translation, rotation, scale;
};

Affine local_of(const Node& node, const Animated* animated) {
  if (animated == nullptr && !node.matrix.empty()) return Affine::from_matrix(node.matrix.data());
  static constexpr double kOrigin[] = {0, 0, 0, 1};
  static constexpr double kOnes[] = {1, 1, 1};
  const auto pick = [&](Numbers Animated::* member, const Numbers& own, const double* fallback) {
    if (animated != nullptr && !(animated->*member).empty()) return (animated->*member).data();
    return own.empty() ? fallback : own.data();
  };
  return Affine::from_trs(vec3(pick(&Animated::translation, node.translation, kOrigin)),
                          quaternion(pick(&Animated::rotation, node.rotation, kOrigin)),
                          vec3(pick(&Animated::scale, node.scale, kOnes)));
}

i64 target_count(const Document& document, const Node& node) {
  const Primitive* first = document.primitive(node.mesh, 0);
  return first != nullptr ? first->targets.count() : 0;
}

void apply_channel(const Columns& columns, const Sampler& sampler, const Channel& channel, double time, Pose& pose,
                   std::map<int, Animated>& animated) {
  const bool weights = channel.path == "weights";
  const bool rotation = channel.path == "rotation";
  const bool visible = channel.by_pointer && channel.path == "visible";
  if (!weights && !rotation && !visible && channel.path != "translation" && channel.path != "scale") return;
  const int width = rotation ? 4 : 3;
  const auto times = columns.floats(sampler.input, 1);
  const auto output = columns.floats(sampler.output, weights || visible ? 1 : width);
  if (!times || !output) {
    if (!pose.problem || !is_pending(pose.problem)) pose.problem = times ? output.error() : times.error();
    return;
  }
  if (!*times || !*output || (*times)->rows() == 0) return;
  if (const double last = *(*times)->row((*times)->rows() - 1); std::isfinite(last))
    pose.duration = std::max(pose.duration, last);
  if (visible) {
    const i64 key = key_before(**times, time);
    if (key < (*output)->rows()) pose.hidden[channel.node] = *(*output)->row(key) == 0 ? 1 : 0;
    return;
  }
  const Document& document = columns.document();
  Numbers value = sample(sampler, **times, **output,
                         weights ? target_count(document, document.nodes[channel.node]) : width, time, rotation);
  if (value.empty()) return;
  if (weights) {
    pose.weights[channel.node] = std::move(value);
    return;
  }
  Animated& node = animated[channel.node];
  Numbers& vector = channel.path == "scale" ? node.scale : node.translation;
  (rotation ? node.rotation : vector) = std::move(value);
}

}  // namespace

Result<Pose> pose_at(const Columns& columns, int animation, double time) {
  const Document& document = columns.document();
  Pose pose;
  for (const Node& node : document.nodes) pose.hidden.push_back(node.visible ? 0 : 1);
  std::map<int, Animated> animated;
  if (document.animations.has(animation)) {
    const Animation& entry = document.animations[animation];
    for (const Channel& channel : entry.channels) {
      if (channel.sampler >= 0 && channel.node >= 0)
        apply_channel(columns, entry.samplers[channel.sampler], channel, time, pose, animated);
    }
  }
  if (pose.problem && is_pending(pose.problem)) return pending();
  pose.world.resize(document.nodes.size());
  for (const int index : document.parents_first) {
    const Node& node = document.nodes[index];
    const auto found = animated.find(index);
    const Affine local = local_of(node, found != animated.end() ? &found->second : nullptr);
    pose.world[index] = node.parent >= 0 ? pose.world[node.parent] * local : local;
    if (node.parent >= 0 && pose.hidden[node.parent] != 0) pose.hidden[index] = 1;
  }
  return pose;
}

Result<List<Affine>> joint_matrices(const Columns& columns, const Pose& pose, int skin) {
  const Skin& entry = columns.document().skins[skin];
  const Shared<Column> inverses = LENS_TRY(columns.floats(entry.inverse_bind_matrices, 16));
  List<Affine> matrices;
  for (const int joint : entry.joints) {
    Affine inverse;
    if (inverses)
      inverse = matrices.count() < inverses->rows() ? Affine::from_matrix(inverses->row(matrices.count()))
                                                    : Affine::scaling(0);
    matrices.push_back(pose.world[joint] * inverse);
  }
  return matrices;
}

Result<i64> add_placements(const Columns& columns, const Affine& world, const Node& node, i64 most, List<Affine>& out) {
  const Result<Shared<Column>> parts[] = {columns.floats(node.instances.find("TRANSLATION"), 3),
                                          columns.floats(node.instances.find("ROTATION"), 4),
                                          columns.floats(node.instances.find("SCALE"), 3)};
  i64 count = -1;
  for (const auto& part : parts) {
    if (!part) return std::unexpected(part.error());
    if (*part) count = count < 0 ? (*part)->rows() : std::min(count, (*part)->rows());
  }
  if (count < 0) {
    if (out.count() < most) out.push_back(world);
    return 1;
  }
  const auto& [translation, rotation, scale] = parts;
  for (i64 i = 0; i < count && out.count() < most; ++i) {
    out.push_back(world * Affine::from_trs(*translation ? vec3((*translation)->row(i)) : Vec3{},
                                           *rotation ? quaternion((*rotation)->row(i)) : Quaternion{0, 0, 0, 1},
                                           *scale ? vec3((*scale)->row(i)) : Vec3{1, 1, 1}));
  }
  return count;
}

}  // namespace lens
