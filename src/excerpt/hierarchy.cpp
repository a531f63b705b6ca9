#include "excerpt/hierarchy.h"

#include "excerpt/unplaced.h"
#include "scene/sampler.h"

namespace lens {
namespace {

/// For nodes in turn, so that a parent's and its child's do not commute. Both are of unit length.
constexpr Quaternion kMadeUpTurns[] = {{0.1, 0.3, -0.3, 0.9}, {0.5, -0.1, 0.5, 0.7}};
/// In radii of the mesh.
constexpr Vec3 kMadeUpSteps[] = {{0.75, 0.5, -0.25}, {-0.25, 0.75, 0.5}};
/// A rotation this near to quarter turns is one, rounded.
constexpr double kQuarterTurnError = 1e-3;
/// What is left of zero in a rotation after some arithmetic in floats.
constexpr double kRotationNoise = 1e-6;

struct Transform {
  Vec3 translation;
  Quaternion rotation{0, 0, 0, 1};
  Vec3 scale{1, 1, 1};
  std::optional<Affine> matrix;  ///< in place of the rotation and the scale
};

class HierarchyWriter {
 public:
  HierarchyWriter(const Columns& columns, const Posed& posed, const HierarchyRequest& request, const Pose& pose)
      : columns_(columns), document_(columns.document()), posed_(posed), request_(request), pose_(pose) {}

  Hierarchy run() {
    freeze();
    std::map<int, Draft> drafts;
    Kept joints;
    if (const int skin = posed_.node >= 0 ? document_.nodes[posed_.node].skin : -1; skin >= 0)
      joints.insert(document_.skins[skin].joints.begin(), document_.skins[skin].joints.end());
    Kept in_skeleton;
    for (const int index : document_.parents_first) {
      if (!request_.nodes.contains(index)) continue;
      const int parent = document_.nodes[index].parent;
      if (joints.contains(parent) || in_skeleton.contains(parent)) in_skeleton.keep(index);
      Transform& transform = transforms_[index];
      const Affine above = parent >= 0 ? Affine(pose_.world[parent]) : Affine{};
      const bool places = !in_skeleton.contains(index) || posed_.is_far(length(above.direction(transform.translation)));
      if (places && !request_.details) unplace(transform, posed_.radius / above.stretch());
      Draft& draft = drafts[index] = draft_of(transform, document_.nodes[index]);
      if (const Json name = document_.nodes[index].json["name"]; name && request_.details) draft["name"] = name;
    }
    for (int number = 0; const int index : request_.nodes) {
      if (const int parent = document_.nodes[index].parent; parent >= 0)
        drafts[parent]["children"].push(request_.keeps_numbers ? index : number);
      ++number;
    }
    for (auto& [index, draft] : drafts) {
      while (request_.keeps_numbers && out_.nodes.size() < index) out_.nodes.push(Draft::object());
      out_.nodes.push(std::move(draft));
    }
    return std::move(out_);
  }

 private:
  void freeze() {
    for (const int index : request_.nodes) {
      const Node& node = document_.nodes[index];
      Transform& transform = transforms_[index];
      set(transform, "translation", node.translation);
      set(transform, "rotation", node.rotation);
      set(transform, "scale", node.scale);
      if (node.matrix.empty()) continue;
      transform.matrix = Affine::from_matrix(node.matrix.data());
      transform.translation = transform.matrix->t;
    }
    if (!document_.animations.has(posed_.moment.animation)) return;
    const Animation& animation = document_.animations[posed_.moment.animation];
    for (int index = -1; const Channel& channel : animation.channels) {
      if (!request_.channels.contains(++index) && request_.nodes.contains(channel.node))
        set(transforms_[channel.node], channel.path, channel_value(columns_, animation, channel, posed_.moment.time));
    }
  }

  static void set(Transform& transform, std::string_view path, const std::vector<double>& value) {
    if (value.empty() || path == "weights") return;
    transform.matrix.reset();
    if (path == "rotation")
      transform.rotation = quaternion(value.data());
    else
      (path == "scale" ? transform.scale : transform.translation) = vec3(value.data());
  }

  /// `size` is the mesh's radius in the parent's units.
  void unplace(Transform& transform, double size) {
    const Vec3 step = kMadeUpSteps[unplaced_ % 2] * rounded(size, 1);
    const Quaternion& turn = kMadeUpTurns[unplaced_++ % 2];
    const bool is_moved = transform.translation != Vec3{};
    const Affine before = transform.matrix.value_or(Affine::from_trs({}, transform.rotation, {1, 1, 1}));
    const Affine after = unplaced(before);
    const bool is_turned =
        distance(before.x + before.y * 2, after.x + after.y * 2) > kQuarterTurnError * before.stretch();
    const bool makes_turn = request_.stand_ins && is_turned;
    out_.has_stand_in = out_.has_stand_in || makes_turn || (request_.stand_ins && is_moved);
    transform.translation = request_.stand_ins && is_moved ? step : Vec3{};
    transform.rotation = makes_turn ? turn : unplaced(transform.rotation);
    if (transform.matrix) transform.matrix = makes_turn ? Affine::from_trs({}, turn, {1, 1, 1}) * after : after;
  }

  [[nodiscard]] Draft draft_of(const Transform& transform, const Node& node) const {
    Draft draft = Draft::object();
    const auto put = [&](const char* name, std::vector<double> values, const std::vector<double>& usual) {
      for (double& value : values) value = rounded(value, request_.digits);
      if (values == usual) return;
      for (const double value : values) draft[name].push(value);
    };
    const auto& [t, q, s, matrix] = transform;
    if (matrix) {
      const auto& [x, y, z, unused] = *matrix;
      put("matrix", {x.x, x.y, x.z, 0, y.x, y.y, y.z, 0, z.x, z.y, z.z, 0, t.x, t.y, t.z, 1},
          {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1});
      return draft;
    }
    // A frozen key may have been quantized, and a node's rotation must be of unit length.
    const double size = std::hypot(std::hypot(q[0], q[1]), std::hypot(q[2], q[3]));
    std::vector<double> turn;
    for (const double part : q) turn.push_back(std::abs(part) > kRotationNoise ? part / size : 0);
    put("translation", {t.x, t.y, t.z}, {0, 0, 0});
    // A loader that takes the four numbers in another order misreads even no rotation.
    const bool is_spelled_out = request_.stand_ins && !node.rotation.empty();
    put("rotation", turn, is_spelled_out ? std::vector<double>() : std::vector<double>{0, 0, 0, 1});
    put("scale", {s.x, s.y, s.z}, {1, 1, 1});
    return draft;
  }

  const Columns& columns_;
  const Document& document_;
  const Posed& posed_;
  const HierarchyRequest& request_;
  const Pose& pose_;
  std::map<int, Transform> transforms_;
  int unplaced_ = 0;
  Hierarchy out_;
};

}  // namespace

void keep_with_ancestors(const Document& document, int node, Kept& nodes) {
  while (node >= 0 && nodes.insert(node).second) node = document.nodes[node].parent;
}

std::vector<double> channel_value(const Columns& columns, const Animation& animation, const Channel& channel,
                                  double time) {
  constexpr std::string_view kPaths[] = {"translation", "rotation", "scale", "weights"};
  if (channel.sampler < 0 || channel.node < 0 || !std::ranges::contains(kPaths, channel.path)) return {};
  const Sampler& sampler = animation.samplers[channel.sampler];
  const Shared<Column> times = columns.floats(sampler.input, 1).value_or(nullptr);
  const Shared<Column> output = columns.floats(sampler.output, row_width(channel)).value_or(nullptr);
  if (!times || !output) return {};
  const Keys keys{sampler, *times, *output, value_width(columns.document(), channel), channel.path == "rotation"};
  return sample_at(keys, time, model_rule(columns.overrides()));
}

Result<Hierarchy> write_hierarchy(Sources& sources, const Posed& posed, const HierarchyRequest& request) {
  Memo memo;
  const Overrides none;
  const Columns columns(sources, memo, none);
  const Pose pose = LENS_TRY(pose_at(columns, posed.moment.animation, posed.moment.time));
  return HierarchyWriter(columns, posed, request, pose).run();
}

}  // namespace lens
