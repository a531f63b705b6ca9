#include "shape/binding.h"

#include "accessor/pieces.h"

namespace lens {
namespace {

/// Each joint is compared with every other.
constexpr std::size_t kMostJoints = 1024;

using Cloud = SkinSample::Cloud;

/// Where a joint is in the mesh's own space: the point that its inverse bind matrix takes to the origin.
Vec3 bind_position(const Affine& m) {
  return Vec3{dot(cross(m.y, m.z), m.t), dot(cross(m.z, m.x), m.t), dot(cross(m.x, m.y), m.t)} * (-1 / m.determinant());
}

double distance_to_segment(Vec3 point, Vec3 from, Vec3 to) {
  const Vec3 along = to - from;
  const double share = dot(along, along) > 0 ? std::clamp(dot(point - from, along) / dot(along, along), 0.0, 1.0) : 0;
  return distance(point, from + along * share);
}

/// Each point's distance from their centre, over the mean of those. Moving, turning or scaling them all changes none.
List<double> signature_of(const List<Vec3>& points) {
  Vec3 center;
  for (const Vec3 point : points) center = center + point * (1.0 / points.count());
  double mean = 0;
  for (const Vec3 point : points) mean += distance(point, center) / points.count();
  List<double> signature;
  for (const Vec3 point : points)
    signature.push_back(mean > 0 && std::isfinite(mean) ? distance(point, center) / mean : 0);
  return signature;
}

class BindingCheck {
 public:
  BindingCheck(const Document& document, int skin, const List<Cloud>& clouds, const Box& box)
      : document_(document), index_(skin), skin_(document.skins[skin]), clouds_(clouds), box_(box) {}

  std::optional<BindingFlaw> run(const Columns& columns, const Pose& rest) {
    const i64 joints = clouds_.count();
    const auto inverses = columns.floats(skin_.inverse_bind_matrices, 16).value_or(nullptr);
    if (!inverses || inverses->components != 16 || inverses->rows() < joints) return {};
    List<Vec3> posed;
    for (i64 joint = 0; joint < joints; ++joint) {
      bound_.push_back(bind_position(Affine::from_matrix(inverses->row(joint))));
      posed.push_back(rest.world[skin_.joints.data()[joint]].t);
    }
    if (!std::ranges::all_of(bound_, is_finite)) return {};
    if (auto flaw = other_order(posed)) return flaw;
    return far_joints();
  }

 private:
  /// Nothing unless some vertex follows a flagged joint.
  [[nodiscard]] std::optional<BindingFlaw> flaw(Code code, List<char> flags, Args facts) const {
    for (int joint = 0; joint < flags.count(); ++joint) {
      if (flags[joint] == 0 || clouds_[joint].first == nullptr) continue;
      Finding finding(code, clouds_[joint].first->json.pointer(), facts, Severity::warning);
      finding.facts.add({{"skin", index_}, {"some", std::ranges::count(flags, 1)}, {"all", flags.size()}});
      finding.accessor = clouds_[joint].first->attributes.find("JOINTS_0");
      return BindingFlaw{std::move(finding), std::move(flags)};
    }
    return {};
  }

  /// The nodes stand exactly where the matrices expect joints, but in another order. No pose does that.
  [[nodiscard]] std::optional<BindingFlaw> other_order(const List<Vec3>& posed) const {
    constexpr double kSame = 1e-3;
    constexpr double kElsewhere = 0.05;
    List<double> expected = signature_of(bound_);
    List<double> found = signature_of(posed);
    List<char> moved;
    for (int joint = 0; joint < found.count(); ++joint)
      moved.push_back(std::abs(expected[joint] - found[joint]) > kElsewhere ? 1 : 0);
    std::ranges::sort(expected);
    std::ranges::sort(found);
    if (!std::ranges::equal(expected, found, [](double a, double b) { return std::abs(a - b) < kSame; })) return {};
    return flaw(Code::joint_order, std::move(moved), {});
  }

  /// From a point to each joint's bone: the joint, and the lines from it to its children.
  [[nodiscard]] List<double> distances_from(Vec3 point, const List<int>& parents) const {
    List<double> distances;
    for (const Vec3 joint : bound_) distances.push_back(distance(point, joint));
    for (int joint = 0; joint < parents.count(); ++joint) {
      if (const int parent = parents[joint]; parent >= 0)
        distances[parent] = std::min(distances[parent], distance_to_segment(point, bound_[parent], bound_[joint]));
    }
    return distances;
  }

  [[nodiscard]] std::optional<BindingFlaw> far_joints() const {
    // A joint is far if it lies well outside its own vertices, by a good part of the model, and another is much nearer.
    constexpr double kRadii = 1.5;
    constexpr double kShareOfModel = 0.1;
    constexpr double kTimesNearer = 3;
    // Props and helper joints do that to a few vertices.
    constexpr double kLeastShare = 0.2;
    std::map<int, int> places;
    for (int joint = 0; joint < bound_.count(); ++joint) places[skin_.joints.data()[joint]] = joint;
    List<int> parents;
    for (const int node : skin_.joints) {
      const auto parent = places.find(document_.nodes[node].parent);
      parents.push_back(parent != places.end() ? parent->second : -1);
    }
    List<char> far(bound_.size());
    double all = 0;
    double astray = 0;
    int used = 0;
    for (int joint = 0; joint < bound_.count(); ++joint) {
      const Cloud& cloud = clouds_[joint];
      if (cloud.count == 0) continue;
      const List<double> distances = distances_from(cloud.center(), parents);
      const double limit = std::max(
          {kRadii * cloud.radius(), kShareOfModel * box_.diagonal(), kTimesNearer * std::ranges::min(distances)});
      far[joint] = distances[joint] > limit ? 1 : 0;
      all += cloud.count;
      astray += far[joint] * cloud.count;
      ++used;
    }
    if (used < 3 || astray < kLeastShare * all) return {};
    return flaw(Code::far_joints, std::move(far), {{"share", astray / all}});
  }

  const Document& document_;
  int index_;
  const Skin& skin_;
  const List<Cloud>& clouds_;
  const Box& box_;
  List<Vec3> bound_;
};

}  // namespace

List<std::vector<int>> meshes_by_skin(const Document& document) {
  constexpr std::size_t kMostSkins = 4;
  List<std::vector<int>> meshes(document.skins.size());
  List<std::vector<int>> skins(document.meshes.size());
  for (const Node& node : document.nodes) {
    if (node.mesh < 0 || node.skin < 0) continue;
    std::vector<int>& known = skins[node.mesh];
    if (known.size() == kMostSkins || std::ranges::contains(known, node.skin)) continue;
    known.push_back(node.skin);
    meshes[node.skin].push_back(node.mesh);
  }
  return meshes;
}

i64 main_joint(const Column& joints, const Column& weights, i64 vertex) {
  const float* shares = weights.row(vertex);
  const float* heaviest = std::max_element(shares, shares + 4);
  return *heaviest > 0 ? to_vertex(joints.row(vertex)[heaviest - shares]) : -1;
}

SkinSample::SkinSample(const Document& document, int skin, std::span<const int> meshes) : skin_(skin) {
  const std::size_t joints = document.skins[skin].joints.size();
  if (joints < 3 || joints > kMostJoints) return;
  meshes_ = meshes;
  clouds_.resize(joints);
}

i64 SkinSample::add_vertices(const Columns& columns, int mesh) {
  constexpr i64 kSampled = 8192;
  // Up to this the columns are kept, for the crowd that may share them.
  constexpr i64 kMostRowsAtOnce = 2 * kRowsInPiece;
  const Document& document = columns.document();
  const Primitive& primitive = document.meshes[mesh].primitives[primitive_];
  Sources sources = columns.sources().in_primitive(mesh, primitive_);
  const Attributes& all = primitive.attributes;
  const std::array accessors{all.find("POSITION"), all.find("JOINTS_0"), all.find("WEIGHTS_0")};
  const i64 count = std::min({complete_rows(sources, accessors[0], 3), complete_rows(sources, accessors[1], 4),
                              complete_rows(sources, accessors[2], 4)});
  const bool in_pieces = count > kMostRowsAtOnce && can_read_in_pieces(document, accessors);
  const i64 first = std::exchange(row_, 0);
  if (count == 0 || (in_pieces && !document.accessors[accessors[1]].is_early_use(mesh, primitive_))) return 0;
  const Interval rows{first, in_pieces ? std::min(first + kRowsInPiece, count) : count};
  std::vector<Shared<Column>> read(accessors.size());
  if (in_pieces) {
    read = floats_in(sources, accessors, rows).value_or(read);
    row_ = rows.end % count;
  } else {
    const Columns own(sources, columns.memo(), columns.overrides());
    for (std::size_t i = 0; i < read.size(); ++i) read[i] = own.floats(accessors[i], i == 0 ? 3 : 4).value_or(nullptr);
  }
  if (!std::ranges::all_of(read, [&](const auto& column) { return column && column->rows() >= rows.size(); }))
    return rows.size();
  const i64 picks = std::min(rows.size(), ceil_div(kSampled * rows.size(), count));
  const double stands_for = static_cast<double>(rows.size()) / static_cast<double>(picks);
  for (i64 i = 0; i < picks; ++i) {
    const i64 vertex = scattered(i, picks, rows.size());
    const i64 joint = main_joint(*read[1], *read[2], vertex);
    const Vec3 point = vec3(read[0]->row(vertex));
    if (!clouds_.has(joint) || !is_finite(point)) continue;
    Cloud& cloud = clouds_[joint];
    cloud = {cloud.count + stands_for, cloud.sum + point * stands_for, cloud.squares + dot(point, point) * stands_for,
             cloud.first != nullptr ? cloud.first : &primitive};
    box_.add(point);
  }
  return rows.size();
}

void SkinSample::step(const Columns& columns) {
  for (i64 rows = 0; rows < kRowsInPiece && !done();) {
    if (primitive_ == columns.document().meshes[meshes_[0]].primitives.count()) {
      meshes_ = meshes_.subspan(1);
      primitive_ = 0;
      continue;
    }
    rows += add_vertices(columns, meshes_[0]);
    if (row_ == 0) ++primitive_;
  }
}

std::optional<BindingFlaw> SkinSample::flaw(const Columns& columns, const Pose& rest) const {
  return clouds_.empty() ? std::nullopt : BindingCheck(columns.document(), skin_, clouds_, box_).run(columns, rest);
}

std::optional<BindingFlaw> flaw_of_skin(const Columns& columns, const Pose& rest, int skin,
                                        std::span<const int> meshes) {
  SkinSample sample(columns.document(), skin, meshes);
  while (!sample.done()) sample.step(columns);
  return sample.flaw(columns, rest);
}

}  // namespace lens
