// One part of a picture under one side's rules, ready to be placed on the stage.
#pragma once

#include "scene/deform.h"
#include "scene/elements.h"
#include "scene/plan.h"
#include "scene/pose.h"

namespace lens {

/// What colours a surface: its material, a checker on one TEXCOORD set, or an attribute's values.
enum class Paint : std::uint8_t { material, checker, false_color };

/// How an attribute is made visible. `material` for none, and for one that shows without any help.
[[nodiscard]] Paint paint_for(std::string_view semantic);

struct Piece {
  int mesh = 0;
  int primitive = 0;
  PrimitiveRule rule;
  Deformation deformation;
  Shared<Positions> positions;  ///< null if there is nothing to draw
  Shared<IndexList> indices;
  Shared<Elements> elements;
  Shared<Array> normals, colors, uvs;
  Paint paint = Paint::material;
  List<Affine> placements;  ///< into the world
  i64 instances = 0;        ///< how many placements the file asks for
  i64 hidden = 0;           ///< its nodes that KHR_node_visibility hides
  /// Turns its faces once more than its placements do: a node that mirrors turns them even where it does not move
  /// them, and worldAxes moves them without turning them.
  bool mirrored = false;
  /// Why there is nothing to draw, or why an attribute was left out.
  Error problem;

  /// Whether its front faces are those whose corners go clockwise in the world, once it is placed so.
  [[nodiscard]] bool is_clockwise(const Affine& placement) const;
};

struct PieceInputs {
  Sources& sources;
  Memo& memo;
  const Overrides& overrides;
  const Pose& pose;
  /// The attribute to make visible, if any.
  std::string_view shown;
  /// Replace the file's morph weights, if not empty.
  std::span<const double> weights;
  i64 most_placements = 0;
  bool shape_only = false;
  bool shows_hidden = false;
};

/// It is whole only if the store is not waiting afterwards.
[[nodiscard]] Piece make_piece(const Part& part, const PieceInputs& inputs);

}  // namespace lens
