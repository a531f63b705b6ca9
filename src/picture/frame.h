// What the page asks to see, and the lists from which it draws that.
#pragma once

#include "scene/piece.h"

namespace lens {

enum class Style : std::uint8_t { surface, wireframe, points };

struct FrameRequest {
  Overrides overrides;
  int mesh = -1;
  int primitive = -1;
  std::string semantic;  ///< the selected attribute, when it is to show as a checker or false colour
  bool whole = true;     ///< the scene, not only the selected primitive
  int scene = -1;
  Style style = Style::surface;
  int animation = -1;
  double time = 0;
  std::vector<double> weights;  ///< of the selected mesh; empty for the file's own
  bool fit_yours = false;
  bool paired = false;  ///< give each vertex of yours its declared place too
  double fill = 1;      ///< a share of the fill budget
  /// For a scene that is to come in steps. 0 asks for all of a small one, and only the selection of a large one.
  std::optional<double> most_vertices;
};

/// Arrays are named by id; 0 is none. The stage is the world, moved and scaled so that what is
/// framed fills the unit sphere. That keeps floats precise for a model of any size, anywhere.
struct Draw {
  int mesh = 0;
  int primitive = 0;
  int material = -1;
  Paint paint = Paint::material;
  bool clockwise = false;
  bool double_sided = false;
  int corners = 3;
  i64 elements = 0;
  int indices = 0;
  int positions = 0, declared_positions = 0, normals = 0, colors = 0, uvs = 0;
  i64 first_instance = 0;
  i64 instances = 0;
  // The model's keys that are left to the GPU.
  bool mirrors = true, transforms_uvs = true;
  int normal_matrix = 0;
};

struct Side {
  static constexpr int kInstanceWidth = 24;

  std::vector<Draw> draws;
  /// For each instance, three rows that take `positions` to the stage, then three for `declared_positions`.
  SharedValues instances;
  /// Why the picture is not what one might expect, the gravest first.
  std::vector<Finding> notes;
};

struct Upload {
  int id = 0;
  SharedValues values;
};

struct Frame {
  Side declared, yours;
  /// The arrays that the stage's previous frame did not have. Those that no draw names are dead.
  std::vector<Upload> uploads;
  int scene = -1;
  double duration = 0;          ///< of the animation
  std::vector<double> weights;  ///< of the selected primitive's morph targets, as declared
  double radius = 1;            ///< one stage unit, in the world's
  Vec3 center;                  ///< the stage's origin, in the world
  i64 parts = 0, all_parts = 0;
  bool can_grow = false;  ///< whether a larger `most_vertices` would bring more parts
  bool differs = false;
  bool worth_fitting = false;  ///< yours lies mostly outside the declared frame, or is tiny in it
};

}  // namespace lens
