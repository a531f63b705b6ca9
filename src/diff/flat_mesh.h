// The form in which two meshes are compared: one list of vertices, and one of triangles, lines and points.
#pragma once

#include <limits>

#include "diff/growing.h"
#include "scene/math.h"

namespace lens::diff {

enum class Quantity : std::uint8_t { position, normal, uv, color };
inline constexpr std::array kQuantities{Quantity::position, Quantity::normal, Quantity::uv, Quantity::color};

[[nodiscard]] constexpr int width_of(Quantity quantity) { return std::array{3, 3, 2, 4}[std::to_underlying(quantity)]; }
[[nodiscard]] constexpr const char* semantic_of(Quantity quantity) {
  return std::array{"POSITION", "NORMAL", "TEXCOORD_0", "COLOR_0"}[std::to_underlying(quantity)];
}

/// Stands for a value that a vertex does not have. NaN cannot, since faulty loaders produce it.
inline constexpr float kNoValue = std::numeric_limits<float>::lowest();

/// A line has kNoCorner for its third corner, and a point for its second too.
using Element = std::array<std::uint32_t, 3>;
inline constexpr std::uint32_t kNoCorner = 0xFFFFFFFF;
/// As the third corner of a point: a vertex that nothing draws, which the other side need not have.
inline constexpr std::uint32_t kUnused = kNoCorner - 1;

[[nodiscard]] constexpr int corners_in(const Element& element) {
  if (element[1] == kNoCorner) return 1;
  return element[2] == kNoCorner ? 2 : 3;
}

/// How far values may be off. Those of two meshes add up.
struct Tolerance {
  double position = 0;
  double relative = 0;  ///< added to `position`, as a share of a vertex's largest coordinate
  double normal = 0, uv = 0, color = 0;

  [[nodiscard]] double at(Vec3 point) const { return position + relative * reach_of(point); }
  [[nodiscard]] static double reach_of(Vec3 p) { return std::max({std::abs(p.x), std::abs(p.y), std::abs(p.z)}); }
};

/// One primitive on one node.
struct FlatPart {
  std::string name;
  int mesh = -1, primitive = -1;
  i64 first_vertex = 0, vertices = 0, first_element = 0, elements = 0;
  /// Whether it has the attribute, and would look different without it.
  bool needs_normals = false, needs_uvs = false, needs_colors = false;
};

struct FlatMesh {
  /// Floats. An array is null if no vertex has that quantity.
  SharedValues positions, normals, uvs, colors;
  SharedValues corners;  ///< Elements, whose corners all name a vertex
  std::vector<FlatPart> parts;
  Tolerance precision;

  [[nodiscard]] const SharedValues& values(Quantity quantity) const {
    return *std::array{&positions, &normals, &uvs, &colors}[std::to_underlying(quantity)];
  }
  /// Null if the vertex does not have it.
  [[nodiscard]] const float* row(Quantity quantity, i64 vertex) const {
    const SharedValues& all = values(quantity);
    const float* found = all ? all->data<float>() + vertex * width_of(quantity) : nullptr;
    return found != nullptr && *found != kNoValue ? found : nullptr;
  }
  [[nodiscard]] Vec3 at(i64 vertex) const { return vec3(positions->data<float>() + 3 * vertex); }
  [[nodiscard]] i64 vertex_count() const { return positions ? positions->block.size() / 12 : 0; }
  [[nodiscard]] const Element& element(i64 index) const { return corners->data<Element>()[index]; }
  [[nodiscard]] i64 element_count() const { return corners ? corners->block.size() / 12 : 0; }
  /// Not finite if a corner is not.
  [[nodiscard]] Vec3 centre_of(const Element& element) const;
};

class FlatMeshBuilder {
 public:
  void reserve(i64 vertices, i64 elements);
  /// A vertex starts with its position. Its other quantities follow, if it has them.
  std::uint32_t add_vertex(Vec3 position);
  void set(Quantity quantity, const float* values);
  void add_element(const Element& element) { corners_.push(element); }

  [[nodiscard]] i64 vertices() const { return vertices_; }
  [[nodiscard]] i64 elements() const { return corners_.size(); }
  /// Without parts of its own, it gets one that holds everything.
  [[nodiscard]] Result<FlatMesh> finish(std::vector<FlatPart> parts = {});

 private:
  std::array<Growing<float>, kQuantities.size()> values_;
  Growing<Element> corners_;
  i64 vertices_ = 0;
};

/// The same vertices under other elements, as one part.
[[nodiscard]] Result<FlatMesh> with_elements(FlatMesh mesh, Growing<Element> elements);
/// Each vertex as a point.
[[nodiscard]] Result<FlatMesh> as_points(const FlatMesh& mesh);
/// Only the elements of these parts.
[[nodiscard]] Result<FlatMesh> with_parts(FlatMesh mesh, std::vector<FlatPart> parts);

/// Where most of a mesh is, so that a few wild vertices do not count.
struct Bulk {
  Vec3 centre;
  double size = 0;  ///< its diameter
};
[[nodiscard]] Bulk bulk_of(const FlatMesh& mesh);

}  // namespace lens::diff
