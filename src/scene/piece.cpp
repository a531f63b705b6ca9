#include "scene/piece.h"

#include "gltf/asset.h"
#include "scene/merging.h"

namespace lens {
namespace {

class PieceMaker {
 public:
  PieceMaker(const Part& part, const PieceInputs& inputs)
      : part_(part),
        inputs_(inputs),
        sources_(inputs.sources.in_primitive(part.mesh, part.primitive)),
        columns_(sources_, inputs.memo, inputs.overrides),
        declared_(sources_, inputs.memo, none_),
        document_(columns_.document()),
        primitive_(document_.meshes[part.mesh].primitives[part.primitive]),
        rule_(inputs.pose.rule),
        piece_{
            part.mesh, part.primitive, rule_for(document_, columns_.overrides(), part.mesh, part.primitive), {rule_}} {}

  Piece make() {
    const bool walks_nodes = !rule_.has({Key::nodes, 0});
    const bool is_reached = walks_nodes ? !part_.is_outside : !part_.repeats;
    if (!is_reached || (part_.primitive > 0 && rule_.has({Key::primitives, "first"}))) return std::move(piece_);
    find_placements(walks_nodes ? std::span(part_.nodes) : std::span<const int>());
    read_shape();
    if (!inputs_.shape_only) read_shading();
    if (!piece_.elements) piece_.positions = nullptr;
    return std::move(piece_);
  }

 private:
  /// A failure is noted and the rest goes on, so that all needs are known after one round.
  template <typename T>
  T take(Result<T> result) {
    if (result) return std::move(*result);
    note(result.error());
    return {};
  }

  void note(Error error) {
    if (!piece_.problem) piece_.problem = std::move(error);
  }

  /// In a file that is cut short, a skin that lacks rows would fold whole positions into a point.
  bool has_whole_skin(const Skin& skin) {
    const std::pair<int, int> parts[] = {{primitive_.attributes.find("JOINTS_0"), 4},
                                         {primitive_.attributes.find("WEIGHTS_0"), 4},
                                         {skin.inverse_bind_matrices, 16}};
    bool whole = true;
    for (const auto& [accessor, width] : parts) {
      const Shared<Column> column = declared_.floats(accessor, width).value_or(nullptr);
      // An override may be what finds the rows.
      const bool overridden = accessor >= 0 && !rule_for(document_, inputs_.overrides, accessor).empty();
      whole = whole && (accessor < 0 || overridden || (column && column->absent == column->left_out));
    }
    if (!whole) note(fail({Code::skin_absent, skin.json.pointer(), {}, Severity::warning}).error());
    return whole;
  }

  /// What is left for the node to do, once the joints that this sets have moved the vertices.
  Affine bind_to(int index) {
    const Node& node = document_.nodes[index];
    const Matrix& world = inputs_.pose.world[index];
    Deformation& deformation = piece_.deformation;
    if (!piece_.rule.transform) return {};
    if (node.skin >= 0 && primitive_.has_joints() && !rule_.has({Key::skin, "skipped"})) {
      if (!has_whole_skin(document_.skins[node.skin])) return {};
      deformation.joints = take(joint_matrices(columns_, inputs_.pose, node.skin));
      // The joints carry a skinned mesh into the world; its own node does not.
      if (rule_.has({Key::skin, "withNode"})) return world;
    } else {
      if (!rule_.has({Key::divide, 1}) || world.is_affine() || !node.instances.empty()) return world;
      deformation.joints = take(joints_of(columns_.memo(), List<Matrix>(1, world)));
      deformation.is_rigid = true;
    }
    piece_.mirrored = world.determinant() < 0;
    return {};
  }

  void find_placements(std::span<const int> nodes) {
    const Pose& pose = inputs_.pose;
    std::span weights = weights_at(document_, pose, part_.mesh, -1);
    for (const int index : nodes) {
      if (pose.hidden[index] != 0 && !inputs_.shows_hidden) {
        ++piece_.hidden;
        continue;
      }
      const Node& node = document_.nodes[index];
      weights = weights_at(document_, pose, part_.mesh, index);
      piece_.instances +=
          take(add_placements(columns_, bind_to(index), node, inputs_.most_placements, piece_.placements));
    }
    if (nodes.empty()) {
      piece_.placements.emplace_back();
      piece_.instances = 1;
    }
    if (!inputs_.weights.empty()) weights = inputs_.weights;
    // The plan allows for the targets of each part, but not for more weights than those.
    weights = weights.first(std::min(weights.size(), primitive_.targets.size()));
    piece_.deformation.weights = {weights.begin(), weights.end()};
    if (rule_[Key::world_axes] != 0 || rule_[Key::world_scale] != 0) {
      const Affine converted =
          axes_matrix(rule_[Key::world_axes]) * Affine::scaling(key_values::kScaleFactors[rule_[Key::world_scale]]);
      for (Affine& placement : piece_.placements) placement = converted * placement;
      piece_.mirrored = piece_.mirrored != (converted.determinant() < 0);
    }
    if (rule_.has({Key::mirror, 0})) piece_.mirrored = false;
  }

  Shared<Column> attribute(std::string_view name, int width) {
    return take(attribute_reached(columns_, part_.mesh, part_.primitive, name, width, piece_.deformation));
  }

  void read_shape() {
    const Shared<Column> column = attribute("POSITION", 3);
    if (piece_.rule.indexed) piece_.indices = take(indices_bound(columns_, part_.mesh, part_.primitive, rule_));
    if (!column) {
      note(fail(Code::no_position, primitive_.json.pointer()).error());
      return;
    }
    Memo& memo = columns_.memo();
    piece_.positions =
        take(memo.get<Positions>(MemoKey("positions", column->id), [&] { return clean_positions(column); }));
    if (!piece_.positions) return;

    const bool lacks_indices = piece_.rule.indexed && !piece_.indices;
    if (lacks_indices)
      note(primitive_.indices == kBroken ? unusable(primitive_.json, "indices").error()
                                         : fail(Code::no_indices).error());
    const Mode mode = lacks_indices ? Mode::points : piece_.rule.mode;
    const Positions& positions = *piece_.positions;
    // Moving vertices leaves the elements as they are. fit_to_budget() takes out those that cannot be drawn.
    const MemoKey key("elements", mode, piece_.indices ? piece_.indices->id : 0, positions.count(), positions.asked);
    piece_.elements = take(memo.get<Elements>(key, [&] {
      return assemble(mode, piece_.indices ? &piece_.indices->reading : nullptr, positions.count(), positions.asked,
                      piece_.rule.restarts);
    }));
  }

  Shared<Array> cleaned(const Shared<Array>& array, const std::array<float, 4>& marker) {
    if (!array || !piece_.positions) return nullptr;
    return take(clean_attribute(columns_.memo(), array, piece_.positions->count(), marker));
  }

  void read_shading() {
    const std::string_view shown = inputs_.shown;
    if (primitive_.attributes.find(shown) >= 0) piece_.paint = paint_for(shown);
    piece_.normals = cleaned(attribute("NORMAL", 3), {});
    if (piece_.paint == Paint::checker) {
      piece_.uvs = cleaned(attribute(shown, 2), {});
    } else if (piece_.paint == Paint::material) {
      const bool chooses_set = primitive_.material >= 0 && !rule_.has({Key::tex_coord, "first"});
      const i64 set = chooses_set ? document_.materials[primitive_.material].tex_coord : 0;
      piece_.uvs = cleaned(attribute("TEXCOORD_" + std::to_string(set), 2), {});
      piece_.colors = cleaned(attribute("COLOR_0", 4), kMagenta);
    } else {
      const Shared<Column> own = attribute(shown, 4);
      const Shared<Column> declared = take(declared_.floats(primitive_.attributes.find(shown), 4));
      if (!own || !declared) return;
      const auto make = [&] { return false_colors(*own, *declared); };
      piece_.colors =
          cleaned(take(columns_.memo().get<Array>(MemoKey("false", own->id, declared->id), make)), kMagenta);
    }
  }

  const Part& part_;
  const PieceInputs& inputs_;
  Sources sources_;
  Overrides none_;
  Columns columns_, declared_;
  const Document& document_;
  const Primitive& primitive_;
  const ModelRule& rule_;
  Piece piece_;
};

}  // namespace

bool Piece::is_clockwise(const Affine& placement) const {
  const bool turned = !deformation.rule.has({Key::mirror, 0}) && mirrored != (placement.determinant() < 0);
  return rule.clockwise != turned;
}

Paint paint_for(std::string_view semantic) {
  if (semantic.empty() || semantic == "POSITION" || semantic == "NORMAL" || semantic == "COLOR_0")
    return Paint::material;
  return semantic.starts_with("TEXCOORD_") ? Paint::checker : Paint::false_color;
}

Piece make_piece(const Part& part, const PieceInputs& inputs) { return PieceMaker(part, inputs).make(); }

}  // namespace lens
