#include "scene/geometry.h"

namespace lens {
namespace {

Result<void> check_index(const char* list, int index, int size) {
  if (index < size) return {};
  return fail(Code::no_such_object, {}, {{"list", list}, {"index", index}, {"size", size}});
}

std::vector<Part> parts_of(const Document& document, int scene, const ModelRule& rule) {
  std::vector<Part> parts;
  const auto add = [&](int mesh, const std::vector<int>& nodes) {
    for (int primitive = 0; primitive < document.meshes[mesh].primitives.count(); ++primitive)
      parts.push_back({mesh, primitive, nodes});
  };
  if (document.nodes.empty() || rule.has({Key::nodes, 0})) {
    for (int mesh = 0; mesh < document.meshes.count(); ++mesh) add(mesh, {});
    return parts;
  }
  List<char> shown(document.nodes.size());
  for (const std::vector<int>& nodes : nodes_by_mesh(document, scene)) {
    for (const int node : nodes) shown[node] = 1;
  }
  for (int node = 0; node < document.nodes.count() && std::ssize(parts) <= kMaxReading / kEntryBytes; ++node) {
    if (shown[node] != 0) add(document.nodes[node].mesh, {node});
  }
  return parts;
}

/// `write(vertex, out)` fills one row.
Result<SharedValues> rows_of(i64 vertices, int width, auto write) {
  Array rows = LENS_TRY(Array::make(ComponentType::f32, vertices, width));
  float* out = rows.row(0);
  for (i64 vertex = 0; vertex < vertices; ++vertex, out += width) write(vertex, out);
  return share(std::move(rows.values));
}

/// Without a copy.
SharedValues values_of(const Shared<Array>& array) { return {array, &array->values}; }

Result<Drawn> placed(const Piece& piece, const Affine& placement) {
  const Positions& positions = *piece.positions;
  const Elements& elements = *piece.elements;
  constexpr Mode kModes[] = {Mode::points, Mode::lines, Mode::triangles};
  Drawn drawn{.mesh = piece.mesh, .primitive = piece.primitive, .mode = static_cast<int>(kModes[elements.width - 1])};
  const auto position = [&](i64 vertex, float* out) {
    store(positions.is_drawable(vertex) ? placement.point(positions.at(vertex)) : Vec3{NAN, NAN, NAN}, out);
  };
  const bool is_in_place = placement == Affine{} && positions.scale == 1 && positions.drawable.size() == 0;
  drawn.positions = is_in_place ? values_of(positions.array) : LENS_TRY(rows_of(positions.count(), 3, position));
  const Affine turn = normal_matrix(piece, placement);
  const auto normal = [&](i64 vertex, float* out) {
    store(unit(turn.direction(vec3(piece.normals->row(vertex)))), out);
  };
  if (piece.normals) drawn.normals = LENS_TRY(rows_of(positions.count(), 3, normal));
  const auto uv = [&](i64 vertex, float* out) { std::copy_n(piece.uvs->row(vertex), 2, out); };
  if (piece.uvs && piece.paint == Paint::checker) {
    const bool fits = piece.uvs->rows() == positions.count();
    drawn.texcoords = fits ? values_of(piece.uvs) : LENS_TRY(rows_of(positions.count(), 2, uv));
  }
  drawn.indices = values_of(piece.elements);
  if (elements.width == 3 && piece.is_clockwise(placement)) {
    Values indices = LENS_TRY(Values::make(ComponentType::u32, elements.values.size()));
    auto* out = indices.data<std::uint32_t>();
    for (i64 triangle = 0, end = elements.rows(); triangle < end; ++triangle) {
      for (const int corner : {0, 2, 1}) *out++ = elements.corners(triangle)[corner];
    }
    drawn.indices = share(std::move(indices));
  }
  return drawn;
}

/// Whether a problem only means that a loader draws nothing here.
bool is_blank(const Finding& problem) { return problem.code == Code::no_position || problem.code == Code::no_indices; }

/// Rows that the file declares and lacks. Under an override, losing rows is part of the mistake.
bool is_cut_short(const Piece& piece, const Overrides& overrides) {
  const i64 indices = piece.indices ? piece.indices->reading.absent - piece.indices->reading.left_out : 0;
  return overrides.empty() && (piece.positions->absent > 0 || indices > 0);
}

}  // namespace

Affine normal_matrix(const Piece& piece, const Affine& placement) {
  const ModelRule& rule = piece.deformation.rule;
  if (rule.has({Key::normal_matrix, "none"})) return {};
  if (rule.has({Key::normal_matrix, "model"})) return placement;
  const auto& [x, y, z, t] = placement;
  const double sign = placement.determinant() < 0 ? -1 : 1;
  return {cross(y, z) * sign, cross(z, x) * sign, cross(x, y) * sign, {}};
}

Result<PosedScene> pose_scene(Sources& sources, Memo& memo, const GeometryRequest& request) {
  const Document& document = sources.document();
  LENS_TRY(check_index("scenes", request.scene, document.scenes.count()));
  LENS_TRY(check_index("animations", request.animation, document.animations.count()));
  const int wanted = request.scene >= 0 ? request.scene : std::max(document.scene, 0);
  Pose pose = LENS_TRY(pose_at({sources, memo, request.overrides}, request.animation, request.time));
  if (pose.problem) return std::unexpected(pose.problem);
  std::vector<Part> parts = parts_of(document, document.scenes.empty() ? -1 : wanted, pose.rule);
  LENS_TRY(within_limit("geometry", std::ssize(parts) * kEntryBytes, kMaxReading));
  return PosedScene{std::move(pose), std::move(parts)};
}

Result<std::optional<Piece>> drawn_piece(const Part& part, const PieceInputs& inputs) {
  Piece piece = make_piece(part, inputs);
  if (inputs.sources.asset().store().waiting() || piece.placements.empty()) return std::nullopt;
  if (piece.problem && !is_blank(*piece.problem)) return std::unexpected(piece.problem);
  if (piece.problem || !piece.positions) return std::nullopt;
  if (is_cut_short(piece, inputs.overrides))
    return fail(Code::rows_missing, inputs.sources.document().primitive(part.mesh, part.primitive)->json.pointer());
  return piece;
}

i64 geometry_bytes(const Piece& piece) {
  return times(piece.instances, kEntryBytes + 4 * (8 * piece.positions->count() + piece.elements->values.size()));
}

Result<std::vector<Drawn>> geometry_of(Sources& sources, const GeometryRequest& request) {
  const Document& document = sources.document();
  Memo memo;
  const auto [pose, parts] = LENS_TRY(pose_scene(sources, memo, request));
  const PieceInputs inputs{sources, memo, request.overrides, pose, "TEXCOORD_0", request.weights, kMostDrawn};
  std::vector<Drawn> all;
  i64 bytes = 0;
  for (const Part& part : parts) {
    // While one waits the other parts still ask for their bytes, so that all come in one round.
    const std::optional<Piece> found = LENS_TRY(drawn_piece(part, inputs));
    if (!found) continue;
    const Piece& piece = *found;
    bytes += geometry_bytes(piece);
    LENS_TRY(within_limit("geometry", bytes, kMaxReading));
    const int node = part.nodes.empty() ? -1 : part.nodes[0];
    for (int instance = 0; instance < piece.placements.count(); ++instance) {
      Drawn& drawn = all.emplace_back(LENS_TRY(placed(piece, piece.placements[instance])));
      drawn.node = node;
      if (node >= 0 && !document.nodes[node].instances.empty()) drawn.instance = instance;
    }
  }
  if (sources.asset().store().waiting()) return pending();
  return all;
}

}  // namespace lens
