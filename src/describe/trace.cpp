#include "describe/trace.h"

#include "scene/merging.h"

namespace lens {
namespace {

/// Floats hold about seven digits, and a chain of products loses one or two.
constexpr double kSameShare = 1e-5;

Result<std::vector<Influence>> influences_of(const Columns& columns, const Piece& piece, const std::vector<int>& nodes,
                                             i64 vertex) {
  std::vector<Influence> found;
  const i64 most = piece.deformation.rule[Key::influences];
  for (i64 set = 0; set < kMostJointSets; ++set) {
    const auto column = [&](const char* name) {
      return attribute_reached(columns, piece.mesh, piece.primitive, name + std::to_string(set), 4,
                               {piece.deformation.rule});
    };
    const Shared<Column> joints = LENS_TRY(column("JOINTS_"));
    const Shared<Column> weights = LENS_TRY(column("WEIGHTS_"));
    if (!joints || !weights || vertex >= std::min(joints->rows(), weights->rows())) return found;
    for (int i = 0; i < 4 && (most == 0 || 4 * set + i < most); ++i) {
      const i64 joint = to_vertex(joints->row(vertex)[i]);
      const int node = joint >= 0 && joint < std::ssize(nodes) ? nodes.data()[joint] : -1;
      if (weights->row(vertex)[i] != 0) found.push_back({joint, node, weights->row(vertex)[i]});
    }
  }
  return found;
}

/// Sets `node` to the one that draws the instance.
Result<Path> follow(Stage& stage, const FrameRequest& request, const Overrides& overrides, i64 vertex, int instance,
                    int& node) {
  Sources sources = stage.sources().in_primitive(request.mesh, request.primitive);
  const Document& document = sources.document();
  const Columns columns(sources, stage.memo(), overrides);
  const Pose pose = LENS_TRY(pose_at(columns, request.animation, request.time));
  const int scene = plan_picture(document, request.mesh, request.primitive, false, request.scene).scene;
  std::vector<int> nodes = nodes_by_mesh(document, scene)[request.mesh];
  if (nodes.empty()) nodes.push_back(-1);
  const PieceInputs inputs{sources,         stage.memo(),      overrides, pose,          {},
                           request.weights, i64{instance} + 1, true,      !request.whole};
  Piece piece;
  for (const int candidate : nodes) {
    node = candidate;
    piece = make_piece({request.mesh, request.primitive, node >= 0 ? std::vector{node} : std::vector<int>()}, inputs);
    if (instance < piece.placements.count()) break;
    instance -= piece.placements.count();
    piece.placements.clear();
  }
  if (piece.placements.empty() || !piece.positions || !piece.positions->has(vertex)) return Path{};

  const Deformation& all = piece.deformation;
  Path path;
  if (!document.primitive(piece.mesh, piece.primitive)->targets.empty() && !all.rule.has({Key::morph, "skipped"}))
    path.weights = all.weights;
  for (const Deformation& so_far : {Deformation{all.rule}, Deformation{all.rule, all.weights}}) {
    const auto column = LENS_TRY(attribute_reached(columns, piece.mesh, piece.primitive, "POSITION", 3, so_far));
    path.points.push_back(vec3(column->row(vertex)));
  }
  const Affine& placement = piece.placements[instance];
  path.points.push_back(all.is_rigid ? path.points.back() : piece.positions->at(vertex));
  path.points.push_back(placement.point(piece.positions->at(vertex)));
  if (all.has_joints() && !all.is_rigid)
    path.influences =
        LENS_TRY(influences_of(columns, piece, joint_nodes(document, pose, document.nodes[node].skin), vertex));
  const Affine matrix = all.is_rigid ? placement * all.joints->matrices[0] : placement;
  for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
    for (const Vec3& column : {matrix.x, matrix.y, matrix.z, matrix.t}) path.matrix.push_back(column.*axis);
  }
  return path;
}

}  // namespace

Result<Trace> trace(Stage& stage, const FrameRequest& request, i64 vertex, int instance) {
  Trace made;
  if (stage.sources().document().primitive(request.mesh, request.primitive) == nullptr) return made;
  instance = std::max(instance, 0);
  int your_node = -1;
  made.declared = LENS_TRY(follow(stage, request, {}, vertex, instance, made.node));
  made.yours = LENS_TRY(follow(stage, request, request.overrides, vertex, instance, your_node));
  if (stage.sources().asset().store().waiting()) return pending();
  const std::vector<Vec3>& declared = made.declared.points;
  const std::vector<Vec3>& yours = made.yours.points;
  if (declared.size() != yours.size()) made.parts_at = TraceStep::read;
  for (std::size_t step = 0; !made.parts_at && step < declared.size(); ++step) {
    if (!(distance(declared[step], yours[step]) <= kSameShare * length(declared[step])))
      made.parts_at = static_cast<TraceStep>(step);
  }
  return made;
}

}  // namespace lens
