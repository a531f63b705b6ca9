#include "diff/flat_mesh.h"

#include "scene/vertices.h"

namespace lens::diff {

Vec3 FlatMesh::centre_of(const Element& element) const {
  const int count = corners_in(element);
  Vec3 sum;
  for (int c = 0; c < count; ++c) sum = sum + at(element.data()[c]);
  return sum * (1.0 / count);
}

void FlatMeshBuilder::reserve(i64 vertices, i64 elements) {
  values_[0].reserve(3 * vertices);
  corners_.reserve(elements);
}

std::uint32_t FlatMeshBuilder::add_vertex(Vec3 position) {
  for (const double value : {position.x, position.y, position.z}) values_[0].push(static_cast<float>(value));
  return static_cast<std::uint32_t>(vertices_++);
}

void FlatMeshBuilder::set(Quantity quantity, const float* values) {
  Growing<float>& all = values_[std::to_underlying(quantity)];
  const int width = width_of(quantity);
  if (all.size() < (vertices_ - 1) * width) all.fill_to((vertices_ - 1) * width, kNoValue);
  for (int c = 0; c < width; ++c) all.push(values[c]);
}

Result<FlatMesh> FlatMeshBuilder::finish(std::vector<FlatPart> parts) {
  if (parts.empty()) parts.push_back({.vertices = vertices_, .elements = elements()});
  std::array<SharedValues, kQuantities.size()> all;
  for (const Quantity quantity : kQuantities) {
    Growing<float>& values = values_[std::to_underlying(quantity)];
    if (values.size() > 0) values.fill_to(vertices_ * width_of(quantity), kNoValue);
    all[std::to_underlying(quantity)] = LENS_TRY(values.finish(ComponentType::f32));
  }
  return FlatMesh{all[0], all[1], all[2], all[3], LENS_TRY(corners_.finish(ComponentType::u32)), std::move(parts)};
}

Result<FlatMesh> with_elements(FlatMesh mesh, Growing<Element> elements) {
  mesh.parts = {{.vertices = mesh.vertex_count(), .elements = elements.size()}};
  mesh.corners = LENS_TRY(elements.finish(ComponentType::u32));
  return mesh;
}

Result<FlatMesh> as_points(const FlatMesh& mesh) {
  Growing<Element> points;
  points.reserve(mesh.vertex_count());
  for (std::uint32_t vertex = 0; vertex < mesh.vertex_count(); ++vertex) points.push({vertex, kNoCorner, kNoCorner});
  return with_elements(mesh, std::move(points));
}

Result<FlatMesh> with_parts(FlatMesh mesh, std::vector<FlatPart> parts) {
  Growing<Element> kept;
  for (FlatPart& part : parts) {
    const i64 first = std::exchange(part.first_element, kept.size());
    for (i64 index = first; index < first + part.elements; ++index) kept.push(mesh.element(index));
  }
  mesh.parts = std::move(parts);
  mesh.corners = LENS_TRY(kept.finish(ComponentType::u32));
  return mesh;
}

Bulk bulk_of(const FlatMesh& mesh) {
  constexpr i64 kSample = 4096;
  // Far outside this, a vertex is taken for a wild one.
  constexpr double kSlack = 8;
  std::vector<Vec3> points;
  const i64 picks = std::min(mesh.vertex_count(), kSample);
  for (i64 pick = 0; pick < picks; ++pick) {
    if (const Vec3 point = mesh.at(scattered(pick, picks, mesh.vertex_count())); is_finite(point))
      points.push_back(point);
  }
  if (points.empty()) return {};
  const Sphere sphere = spread_of(points, kSlack);
  return {sphere.center, 2 * sphere.radius};
}

}  // namespace lens::diff
