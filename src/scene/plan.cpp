#include "scene/plan.h"

#include <algorithm>

namespace lens {
namespace {

constexpr i64 kMostParts = 10'000;

int choose_scene(const Document& document, const List<int>& roots, int mesh, int wanted) {
  if (document.scenes.empty()) return -1;
  if (!document.scenes.has(wanted)) wanted = std::max(document.scene, 0);
  if (mesh < 0) return wanted;
  List<char> shows_mesh(document.nodes.size());
  for (int node = 0; node < document.nodes.count(); ++node) {
    if (document.nodes[node].mesh == mesh) shows_mesh[roots[node]] = 1;
  }
  const auto shows = [&](int scene) {
    return std::ranges::any_of(document.scenes[scene].nodes, [&](int node) { return shows_mesh[roots[node]] != 0; });
  };
  if (shows(wanted)) return wanted;
  for (int scene = 0; scene < document.scenes.count(); ++scene) {
    if (shows(scene)) return scene;
  }
  return -1;
}

class Planner {
 public:
  Planner(const Document& document, Plan& plan, i64 most_vertices, bool nodes_apart)
      : document_(document),
        plan_(plan),
        most_vertices_(std::min(most_vertices, kMostVertices)),
        nodes_apart_(nodes_apart) {}

  void add(int mesh, int primitive, const std::vector<int>& nodes, bool is_outside = false) {
    const Primitive& entry = document_.meshes[mesh].primitives[primitive];
    if (full_) {
      ++plan_.left_out;
      return;
    }
    const i64 weight = weight_of(document_, entry);
    Part rigid{.mesh = mesh, .primitive = primitive, .is_outside = is_outside};
    for (const int node : nodes) {
      if (nodes_apart_ || document_.nodes[node].skin >= 0 || !entry.targets.empty()) {
        push({mesh, primitive, {node}, std::exchange(rigid.repeats, true)}, weight);
      } else {
        rigid.nodes.push_back(node);
      }
    }
    if (nodes.empty() || !rigid.nodes.empty()) push(std::move(rigid), weight);
  }

 private:
  void push(Part part, i64 weight) {
    // A draw call costs about as much as a hundred vertices.
    vertices_ += full_ ? 0 : weight + std::ssize(part.nodes) + 100;
    const bool has_room = std::ssize(plan_.parts) < kMostParts;
    if (!full_ && !plan_.parts.empty() && (vertices_ > most_vertices_ || !has_room)) {
      full_ = true;
      plan_.can_grow = has_room && vertices_ <= kMostVertices;
    }
    if (full_) {
      ++plan_.left_out;
    } else {
      plan_.parts.push_back(std::move(part));
    }
  }

  const Document& document_;
  Plan& plan_;
  i64 most_vertices_;
  bool nodes_apart_;
  i64 vertices_ = 0;
  bool full_ = false;
};

}  // namespace

i64 weight_of(const Document& document, const Primitive& primitive) {
  const auto count = [&](int accessor) {
    return accessor >= 0 ? std::clamp<i64>(document.accessors[accessor].count.value_or(0), 0, kGiB) : 0;
  };
  i64 most = 0;
  for (const Attribute& attribute : primitive.attributes) most = std::max(most, count(attribute.accessor));
  return times(most, 1 + primitive.targets.count() / 4) + count(primitive.indices) / 12;
}

List<int> roots_of(const Document& document) {
  List<int> roots(document.nodes.size());
  for (const int node : document.parents_first) {
    const int parent = document.nodes[node].parent;
    roots[node] = parent >= 0 ? roots[parent] : node;
  }
  return roots;
}

List<std::vector<int>> nodes_by_mesh(const Document& document, int scene) {
  const List<int> roots = roots_of(document);
  List<char> shown(document.nodes.size(), scene < 0 ? 1 : 0);
  if (scene >= 0) {
    for (const int node : document.scenes[scene].nodes) shown[roots[node]] = 1;
  }
  List<std::vector<int>> nodes(document.meshes.size());
  for (int node = 0; node < document.nodes.count(); ++node) {
    if (document.nodes[node].mesh >= 0 && shown[roots[node]] != 0) nodes[document.nodes[node].mesh].push_back(node);
  }
  return nodes;
}

Plan plan_picture(const Document& document, int mesh, int primitive, bool whole, int scene, i64 most_vertices,
                  const ModelRule& rule) {
  if (document.primitive(mesh, primitive) == nullptr) mesh = -1;
  Plan plan;
  plan.scene = choose_scene(document, roots_of(document), mesh, scene);
  List<std::vector<int>> nodes = nodes_by_mesh(document, plan.scene);
  const bool any_placed = !std::ranges::all_of(nodes, &std::vector<int>::empty);

  Planner planner(document, plan, most_vertices, rule.has({Key::divide, 1}));
  if (mesh >= 0) {
    if (!whole && nodes[mesh].size() > 1) nodes[mesh].resize(1);
    planner.add(mesh, primitive, nodes[mesh]);
    if (!whole) return plan;
  }
  const bool stray = mesh >= 0 && any_placed && (nodes[mesh].empty() || (plan.scene < 0 && !document.scenes.empty()));
  for (int other = 0; other < document.meshes.count(); ++other) {
    const bool is_outside = other != mesh && any_placed && nodes[other].empty();
    if ((other != mesh && stray) || (is_outside && !rule.has({Key::nodes, 0}))) continue;
    for (int index = 0; index < document.meshes[other].primitives.count(); ++index) {
      if (other != mesh || index != primitive) planner.add(other, index, nodes[other], is_outside);
    }
  }
  return plan;
}

}  // namespace lens
