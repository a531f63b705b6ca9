#include "scene/pose.h"

#include "scene/sampler.h"

namespace lens {
namespace {

using Numbers = std::vector<double>;

/// Each is empty where the animation leaves it alone.
struct Animated {
  Numbers translation, rotation, scale;
};

struct Trs {
  Vec3 translation;
  Quaternion rotation{0, 0, 0, 1};
  Vec3 scale{1, 1, 1};

  /// With whichever parts a Node or an Animated has in their place.
  [[nodiscard]] Trs with(const auto& parts) const {
    return {parts.translation.empty() ? translation : vec3(parts.translation.data()),
            parts.rotation.empty() ? rotation : quaternion(parts.rotation.data()),
            parts.scale.empty() ? scale : vec3(parts.scale.data())};
  }
};

Matrix matrix_of(const Trs& trs, const ModelRule& rule) {
  const i64 order = rule[Key::trs_order];
  if (order == 0) return {Affine::from_trs(trs.translation, trs.rotation, trs.scale)};
  Affine all;
  for (const char letter : std::string_view(key_values::kTrsOrders[order])) {
    const Trs none;
    all = all * Affine::from_trs((letter == 'T' ? trs : none).translation, (letter == 'R' ? trs : none).rotation,
                                 (letter == 'S' ? trs : none).scale);
  }
  return {all};
}

Matrix local_of(const Node& node, const Animated* animated, const ModelRule& rule) {
  if (animated == nullptr && !node.matrix.empty() && !rule.has({Key::local_transform, "trs"})) {
    const double* m = node.matrix.data();
    if (!rule.has({Key::node_matrix, "rows"})) return {Affine::from_matrix(m)};
    return {{{m[0], m[4], m[8]}, {m[1], m[5], m[9]}, {m[2], m[6], m[10]}, {}}, vec3(m + 12)};
  }
  Trs rest;
  if (!rule.has({Key::local_transform, "matrix"})) {
    rest = rest.with(node);
    if (const i64 order = rule[Key::node_quaternion]; order != 0 && !node.rotation.empty())
      rearrange_quaternion(order, rest.rotation.data());
  }
  if (animated == nullptr) return matrix_of(rest, rule);
  const Trs sampled = Trs{}.with(*animated);
  if (rule.has({Key::animated, "byPart"})) {
    const auto [x, y, z] = sampled.scale;
    return matrix_of({rest.translation + sampled.translation,
                      product(rest.rotation, sampled.rotation),
                      {rest.scale.x * x, rest.scale.y * y, rest.scale.z * z}},
                     rule);
  }
  const Matrix posed = matrix_of(rule.has({Key::animated, "afterRest"}) ? sampled : rest.with(*animated), rule);
  return rule[Key::animated] == 0 ? posed : matrix_of(rest, rule) * posed;
}

/// `outer` × `inner`, as a value of kFactors has it. `kept` is what is left when the other factor is ignored.
Matrix multiplied(const Matrix& outer, const Matrix& inner, const Matrix& kept, i64 how) {
  if (std::cmp_equal(how, Setting(Key::parents, "ignored").value)) return kept;
  return std::cmp_equal(how, Setting(Key::parents, "reversed").value) ? inner * outer : outer * inner;
}

/// A node that is not `reached` does not move its children.
List<Matrix> world_matrices(const Document& document, const Pose& pose, const List<char>& reached) {
  List<Matrix> world = pose.local;
  const auto how = pose.rule[Key::parents];
  for (const int index : document.parents_first) {
    const int parent = document.nodes[index].parent;
    if (parent >= 0 && reached[parent] != 0) world[index] = multiplied(world[parent], world[index], world[index], how);
  }
  return world;
}

/// `value` is all of a node's weights, or the one that the channel points to.
void set_weights(const Document& document, const Channel& channel, const Numbers& value, Pose& pose) {
  const Node& node = document.nodes[channel.node];
  const Primitive* first = document.primitive(node.mesh, 0);
  if (first == nullptr || !first->targets.has(channel.target)) return;
  const std::span defaults = weights_at(document, pose, node.mesh, channel.node);
  const auto [entry, is_new] = pose.weights.try_emplace(channel.node);
  Numbers& weights = entry->second;
  if (is_new) {
    // Any number of nodes can take their weights from one long accessor.
    if (!pose.room_for_weights) pose.room_for_weights = std::make_shared<Reservation>();
    if (const Error error = error_of(pose.room_for_weights->add(first->targets.count() * i64{sizeof(double)}))) {
      if (!pose.problem) pose.problem = error;
      return;
    }
    weights.resize(first->targets.size());
    std::copy_n(defaults.begin(), std::min(defaults.size(), weights.size()), weights.begin());
  }
  if (!weights.empty()) std::ranges::copy(value, weights.begin() + channel.target);
}

void apply_channel(const Columns& columns, const Sampler& sampler, const Channel& channel, double time, Pose& pose,
                   std::map<int, Animated>& animated) {
  const bool weights = channel.path == "weights" || (channel.by_pointer && channel.path == "weight");
  const bool rotation = channel.path == "rotation";
  const bool visible = channel.by_pointer && channel.path == "visible";
  if (!weights && !rotation && !visible && channel.path != "translation" && channel.path != "scale") return;
  const auto times = columns.floats(sampler.input, 1);
  const auto output = columns.floats(sampler.output, row_width(channel));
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
  const i64 width = value_width(columns.document(), channel);
  Numbers value = sample_at({sampler, **times, **output, width, rotation}, time, pose.rule);
  if (value.empty()) return;
  if (weights) {
    set_weights(columns.document(), channel, value, pose);
    return;
  }
  Animated& node = animated[channel.node];
  Numbers& vector = channel.path == "scale" ? node.scale : node.translation;
  (rotation ? node.rotation : vector) = std::move(value);
}

}  // namespace

std::span<const double> weights_at(const Document& document, const Pose& pose, int mesh, int node) {
  if (const auto animated = pose.weights.find(node); animated != pose.weights.end()) return animated->second;
  if (pose.rule.has({Key::default_weights, 0})) return {};
  const bool has_own = node >= 0 && !document.nodes[node].weights.empty();
  return has_own ? document.nodes[node].weights : document.meshes[mesh].weights;
}

Affine axes_matrix(i64 axes) {
  Affine matrix;
  for (Vec3* column : {&matrix.x, &matrix.y, &matrix.z}) {
    double xyz[] = {column->x, column->y, column->z};
    rearrange_axes(axes, xyz);
    *column = vec3(xyz);
  }
  return matrix;
}

Result<Pose> pose_at(const Columns& columns, int animation, double time) {
  const Document& document = columns.document();
  Pose pose{model_rule(columns.overrides()), document.animations.has(animation)};
  for (const Node& node : document.nodes) pose.hidden.push_back(node.visible ? 0 : 1);
  std::map<int, Animated> animated;
  if (pose.is_animated) {
    const Animation& entry = document.animations[animation];
    for (const Channel& channel : entry.channels) {
      if (channel.sampler >= 0 && channel.node >= 0)
        apply_channel(columns, entry.samplers[channel.sampler], channel, time, pose, animated);
    }
  }
  if (pose.problem && is_pending(pose.problem)) return pending();
  pose.local.resize(document.nodes.size());
  for (const int index : document.parents_first) {
    const Node& node = document.nodes[index];
    const auto found = animated.find(index);
    pose.local[index] = local_of(node, found != animated.end() ? &found->second : nullptr, pose.rule);
    if (node.parent >= 0 && pose.hidden[node.parent] != 0) pose.hidden[index] = 1;
  }
  pose.world = world_matrices(document, pose, List<char>(document.nodes.size(), 1));
  return pose;
}

std::vector<int> joint_nodes(const Document& document, const Pose& pose, int skin) {
  std::vector<int> nodes = document.skins[skin].joints;
  if (pose.rule.has({Key::joints, "nodes"})) {
    for (int joint = 0; int& node : nodes) node = std::min(joint++, document.nodes.count() - 1);
  }
  if (pose.rule.has({Key::joints, "sorted"})) {
    // Counting costs the embed less code than std::sort.
    List<int> uses(document.nodes.size());
    for (const int node : std::exchange(nodes, {})) ++uses[node];
    for (int node = 0; node < uses.count(); ++node) {
      while (uses[node]-- > 0) nodes.push_back(node);
    }
  }
  return nodes;
}

Result<Shared<Joints>> joints_of(Memo& memo, List<Matrix> matrices) {
  return memo.get<Joints>(MemoKey("joints").add(std::as_bytes(std::span(matrices))),
                          [&]() -> Result<Joints> { return Joints{Array::of({}, 1).id, std::move(matrices)}; });
}

Result<Shared<Joints>> joint_matrices(const Columns& columns, const Pose& pose, int skin) {
  Shared<Joints>& known = pose.joints[skin];
  if (known) return known;
  const Document& document = columns.document();
  const Skin& entry = document.skins[skin];
  const Shared<Column> inverses = LENS_TRY(columns.floats(entry.inverse_bind_matrices, 16));
  if (!pose.is_animated && pose.rule.has({Key::rest_pose, 0}))
    return known = LENS_TRY(joints_of(columns.memo(), List<Matrix>(entry.joints.size())));
  List<Matrix> from_top_joint;
  if (pose.rule.has({Key::ancestors, 0})) {
    List<char> reached(document.nodes.size());
    for (const int joint : entry.joints) reached[joint] = 1;
    for (const int node : document.parents_first) {
      if (const int parent = document.nodes[node].parent; parent >= 0 && reached[parent] != 0) reached[node] = 1;
    }
    from_top_joint = world_matrices(document, pose, reached);
  }
  List<Matrix> matrices;
  for (const int joint : joint_nodes(document, pose, skin)) {
    Matrix inverse;
    if (inverses)
      inverse = matrices.count() < inverses->rows() ? Matrix::from_columns(inverses->row(matrices.count()))
                                                    : Matrix{Affine::scaling(0)};
    const Matrix& world = (from_top_joint.empty() ? pose.world : from_top_joint)[joint];
    matrices.push_back(multiplied(world, inverse, world, pose.rule[Key::inverse_bind]));
  }
  return known = LENS_TRY(joints_of(columns.memo(), std::move(matrices)));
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
