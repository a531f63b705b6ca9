// Nodes, skins and scenes: the rules that decide where geometry goes.
#include <ranges>
#include <set>

#include "check/parts.h"
#include "scene/math.h"
#include "scene/plan.h"

namespace lens {
namespace {

/// The validator's tolerance on a matrix that is taken apart and put together again.
constexpr double kMatrixError = 0.00005;

/// A shear shows as a part of one axis along another.
bool has_shear(const Affine& m) {
  const auto is_square = [](Vec3 a, Vec3 b) {
    const double longer = std::max(length(a), length(b));
    // Numbers that were once floats are good to six digits, whatever their size.
    return std::abs(dot(a, b)) / longer <= std::max(2 * kMatrixError, 2e-6 * longer);
  };
  return !is_square(m.x, m.y) || !is_square(m.y, m.z) || !is_square(m.z, m.x);
}

/// The validator compares only a matrix's largest column, so a long translation hides a shear from it.
bool hides_shear(const Affine& m) {
  const auto size = [](Vec3 v) { return std::abs(v.x) + std::abs(v.y) + std::abs(v.z); };
  return size(m.t) + 1 > std::max({size(m.x), size(m.y), size(m.z)});
}

class HierarchyCheck {
 public:
  HierarchyCheck(const Document& document, Findings& findings)
      : document_(document), findings_(findings), roots_(roots_of(document)), spans_(document.nodes.size()) {
    number_subtrees();
    for (const Mesh& mesh : document.meshes) jointed_.push_back(std::ranges::count_if(mesh.primitives, has_joints_set));
  }

  void run() {
    for (const Skin& skin : document_.skins) check_skin(skin);
    for (const Node& node : document_.nodes) {
      check_transform(node);
      check_mesh(node);
      check_repeats(node.json["children"]);
    }
    check_scenes();
  }

 private:
  static bool has_joints_set(const Primitive& primitive) {
    return primitive.attributes.find("JOINTS_0") != kAbsent && primitive.attributes.find("WEIGHTS_0") != kAbsent;
  }

  /// Gives each node a range of numbers that starts with its own and holds those of all its descendants.
  void number_subtrees() {
    List<i64> sizes(document_.nodes.size(), 1);
    for (const int node : std::views::reverse(document_.parents_first)) {
      if (const int parent = document_.nodes[node].parent; parent >= 0) sizes[parent] += sizes[node];
    }
    i64 next_root = 0;
    List<i64> next_child(sizes.size());
    for (const int node : document_.parents_first) {
      const int parent = document_.nodes[node].parent;
      i64& next = parent >= 0 ? next_child[parent] : next_root;
      spans_[node] = {next, next + sizes[node]};
      next_child[node] = next + 1;
      next += sizes[node];
    }
  }

  void check_repeats(Json list) {
    std::set<int> seen;
    for (const Json item : list) {
      const int node = index_in(item, document_.nodes.count());
      if (node >= 0 && !seen.insert(node).second)
        findings_.error(Code::duplicate_elements, item.pointer(), {{"value", item.dump(320)}});
    }
  }

  void check_transform(const Node& node) {
    if (const auto& q = node.rotation; !q.empty()) {
      const double size = std::hypot(length(vec3(q.data())), q[3]);
      if (std::abs(size - 1) > kUnitQuaternion)
        findings_.error(Code::rotation_non_unit, node.json.pointer("rotation"), {{"length", size}});
    }
    if (node.matrix.empty()) return;
    if (!node.translation.empty() || !node.rotation.empty() || !node.scale.empty())
      findings_.error(Code::node_matrix_trs, node.json.pointer("matrix"));
    const auto& m = node.matrix;
    const Affine affine = Affine::from_matrix(m.data());
    const bool is_affine = m[3] == 0 && m[7] == 0 && m[11] == 0 && m[15] == 1 && affine.determinant() != 0;
    if (is_affine && !has_shear(affine)) return;
    const bool transposed = vec3(&m[12]) == Vec3{} && Vec3{m[3], m[7], m[11]} != Vec3{};
    findings_.add({Code::node_matrix_non_trs,
                   node.json.pointer("matrix"),
                   {{"hint", transposed ? "rowMajor" : ""}},
                   is_affine && hides_shear(affine) ? Severity::warning : Severity::error});
  }

  void check_mesh(const Node& node) {
    for (const char* name : {"skin", "weights"}) {
      if (node.mesh == kAbsent && node.json[name])
        findings_.error(Code::unsatisfied_dependency, node.json.pointer(name), {{"case", "mesh"}});
    }
    const Primitive* first = document_.primitive(node.mesh, 0);
    if (first == nullptr) return;
    if (!node.weights.empty() && node.weights.size() != first->targets.size()) {
      findings_.error(Code::node_weights_invalid, node.json.pointer("weights"),
                      {{"weights", node.weights.size()}, {"targets", first->targets.size()}});
    }
    const Args mesh = {{"mesh", node.mesh}};
    // The validator lets it pass if any primitive has joints, and so do most engines.
    const Severity severity = jointed_[node.mesh] == 0 ? Severity::error : Severity::warning;
    if (node.skin >= 0 && jointed_[node.mesh] < document_.meshes[node.mesh].primitives.count())
      findings_.add({Code::node_skin_with_non_skinned_mesh, node.json.pointer(), mesh, severity});
    if (node.skin < 0 && jointed_[node.mesh] > 0)
      findings_.warning(Code::node_skinned_mesh_without_skin, node.json.pointer(), mesh);
  }

  void check_skin(const Skin& skin) {
    check_repeats(skin.json["joints"]);
    const int root = skin.joints.empty() ? -1 : roots_[skin.joints[0]];
    const bool has_root = std::ranges::all_of(skin.joints, [&](int joint) { return roots_[joint] == root; });
    skin_roots_.push_back(has_root ? root : -1);
    if (!has_root) findings_.error(Code::skin_no_common_root, skin.json.pointer("joints"));
    const int top = Fields(skin.json, findings_).reference("skeleton", document_.nodes.count());
    if (top >= 0 &&
        !std::ranges::all_of(skin.joints, [&](int joint) { return spans_[top].contains(spans_[joint].begin); }))
      findings_.error(Code::skin_skeleton_invalid, skin.json.pointer("skeleton"), {{"node", top}});
  }

  void check_scenes() {
    List<std::set<int>> scenes_of(document_.nodes.size());
    for (int index = 0; index < document_.scenes.count(); ++index) {
      const Json list = document_.scenes[index].json["nodes"];
      check_repeats(list);
      for (const Json item : list) {
        const int node = index_in(item, document_.nodes.count());
        if (node < 0) continue;
        scenes_of[node].insert(index);
        if (const int parent = document_.nodes[node].parent; parent >= 0)
          findings_.error(Code::scene_non_root_node, item.pointer(), {{"node", node}, {"parent", parent}});
      }
    }
    // By the roots of a skinned node and of its joints, since many nodes ask the same.
    std::map<std::pair<int, int>, bool> together;
    for (int index = 0; index < document_.nodes.count(); ++index) {
      const Node& node = document_.nodes[index];
      const int joints = node.skin >= 0 ? skin_roots_[node.skin] : -1;
      if (joints < 0) continue;
      const auto [answer, is_new] = together.try_emplace({roots_[index], joints});
      if (is_new) answer->second = std::ranges::includes(scenes_of[joints], scenes_of[roots_[index]]);
      if (!answer->second) findings_.error(Code::node_skin_no_scene, node.json.pointer(), {{"skin", node.skin}});
    }
  }

  const Document& document_;
  Findings& findings_;
  List<int> roots_;
  List<Interval> spans_;
  List<i64> jointed_;     ///< by mesh: how many of its primitives have JOINTS_0
  List<int> skin_roots_;  ///< -1 where the joints have no common root
};

}  // namespace

void check_hierarchy(const Document& document, Findings& findings) { HierarchyCheck(document, findings).run(); }

}  // namespace lens
