#include <charconv>

#include "gltf/parse.h"

namespace lens {
namespace {

using enum Presence;

Node parse_node(Json json, i64 skins, Document& document, Findings& findings) {
  Fields fields(json, findings);
  Node node;
  node.json = json;
  node.mesh = fields.reference("mesh", document.meshes.count());
  node.skin = fields.reference("skin", skins);
  node.matrix = fields.numbers("matrix", 16);
  node.translation = fields.numbers("translation", 3);
  node.rotation = fields.numbers("rotation", 4);
  node.scale = fields.numbers("scale", 3);
  node.weights = fields.numbers("weights");
  node.visible = json.extension("KHR_node_visibility")["visible"].number(1) != 0;
  node.instances = parse_attributes(json.extension("EXT_mesh_gpu_instancing")["attributes"], document, findings);
  for (const Attribute& attribute : node.instances) {
    add_use(document, attribute.accessor,
            {.role = Role::instance,
             .semantic = std::string(attribute.name),
             .mesh = std::max(node.mesh, -1),
             .node = document.nodes.count()});
  }
  return node;
}

/// Keeps each node's first parent and cuts every loop, so that walking the nodes always ends.
void link_nodes(Document& document, Findings& findings) {
  List<Node>& nodes = document.nodes;
  for (int parent = 0; parent < nodes.count(); ++parent) {
    Fields(nodes[parent].json, findings).references("children", nodes.count());
    for (const Json item : nodes[parent].json["children"]) {
      const int child = index_in(item, nodes.count());
      if (child < 0) continue;
      if (nodes[child].parent == kAbsent) {
        nodes[child].parent = parent;
      } else if (nodes[child].parent != parent) {
        findings.error(Code::node_parent_override, item.pointer(), {{"node", child}, {"parent", nodes[child].parent}});
      }
    }
  }
  List<int> walked_from(nodes.size(), -1);
  std::vector<int> path;
  for (int start = 0; start < nodes.count(); ++start) {
    int node = start;
    for (; node >= 0 && walked_from[node] < 0; node = nodes[node].parent) {
      walked_from[node] = start;
      path.push_back(node);
    }
    if (node >= 0 && walked_from[node] == start) {
      for (auto member = std::ranges::find(path, node); member != path.end(); ++member)
        findings.error(Code::node_loop, nodes[*member].json.pointer());
      nodes[path.back()].parent = kAbsent;
    }
    for (; !path.empty(); path.pop_back()) document.parents_first.push_back(path.back());
  }
}

/// Pointers to anything but a node's transform, weights or visibility do not bear on geometry.
void follow_pointer(std::string_view pointer, const Document& document, Channel& channel) {
  constexpr std::string_view kNodes = "/nodes/";
  if (!pointer.starts_with(kNodes)) return;
  int node = -1;
  const char* const end = pointer.data() + pointer.size();
  const std::string_view rest(std::from_chars(pointer.data() + kNodes.size(), end, node).ptr, end);
  if (!document.nodes.has(node)) return;
  constexpr std::string_view kWeight = "/weights/";
  int target = -1;
  if (rest.starts_with(kWeight) && std::from_chars(rest.data() + kWeight.size(), end, target).ptr == end && target >= 0)
    channel = {channel.json, channel.sampler, node, "weight", true, target};
  if (rest == "/translation" || rest == "/rotation" || rest == "/scale" || rest == "/weights" ||
      rest == "/extensions/KHR_node_visibility/visible")
    channel = {channel.json, channel.sampler, node, rest.substr(rest.rfind('/') + 1), true};
}

/// JOINTS and the inverse bind matrices go by place. So a broken joint keeps its own, with a sound one in its stead.
std::vector<int> parse_joints(Json skin, i64 nodes, Findings& findings) {
  const std::vector<int> sound = Fields(skin, findings).references("joints", nodes, required);
  std::vector<int> joints;
  for (const Json item : sound.empty() ? Json{} : skin["joints"]) {
    const int node = index_in(item, nodes);
    joints.push_back(node >= 0 ? node : sound[0]);
  }
  return joints;
}

Animation parse_animation(Json json, Document& document, Findings& findings) {
  Fields fields(json, findings);
  Animation animation{json, {}, {}};
  for (const Json item : fields.objects("samplers", required)) {
    Fields own(item, findings);
    Sampler sampler{item, own.reference("input", document.accessors.count(), required),
                    own.reference("output", document.accessors.count(), required)};
    const std::string_view interpolation = own.text("interpolation");
    if (interpolation == "STEP") sampler.interpolation = Sampler::Interpolation::step;
    if (interpolation == "CUBICSPLINE") sampler.interpolation = Sampler::Interpolation::cubic_spline;
    if (sampler.interpolation == Sampler::Interpolation::linear && !interpolation.empty() && interpolation != "LINEAR")
      own.unlisted("interpolation");
    Use use{.role = Role::input,
            .semantic = "input",
            .animation = document.animations.count(),
            .sampler = animation.samplers.count()};
    add_use(document, sampler.input, use);
    use.role = Role::output;
    use.semantic = "output";
    add_use(document, sampler.output, use);
    animation.samplers.push_back(sampler);
  }
  for (const Json item : fields.objects("channels", required)) {
    Fields own(item, findings);
    Fields target(own.member("target", Json::Kind::object, required), findings);
    animation.channels.push_back({item, own.reference("sampler", animation.samplers.count(), required),
                                  target.reference("node", document.nodes.count()), target.text("path", required)});
    if (Channel& channel = animation.channels.back(); channel.path == "pointer")
      follow_pointer(item["target"].extension("KHR_animation_pointer")["pointer"].text(), document, channel);
  }
  return animation;
}

}  // namespace

void parse_scenes(Document& document, Findings& findings) {
  Fields root(document.json, findings);
  const Json skins = root.objects("skins");
  for (const Json json : root.objects("nodes"))
    document.nodes.push_back(parse_node(json, skins.size(), document, findings));
  link_nodes(document, findings);
  for (const Json json : root.objects("scenes")) {
    document.scenes.push_back({json, Fields(json, findings).references("nodes", document.nodes.count())});
  }
  document.scene = root.reference("scene", document.scenes.count());
  for (const Json json : skins) {
    Fields fields(json, findings);
    const int matrices = fields.reference("inverseBindMatrices", document.accessors.count());
    add_use(document, matrices,
            {.role = Role::inverse_bind_matrices, .semantic = "inverseBindMatrices", .skin = document.skins.count()});
    document.skins.push_back({json, matrices, parse_joints(json, document.nodes.count(), findings)});
  }
  for (const Json json : root.objects("animations"))
    document.animations.push_back(parse_animation(json, document, findings));
}

}  // namespace lens
