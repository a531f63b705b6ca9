#include "shape/faces.h"

namespace lens {
namespace {

/// Empty if one of them is not finite.
Box box_of(const Vertices& positions, std::span<const std::uint32_t> corners) {
  Floats low = Floats{} + INFINITY;
  Floats high = -low;
  Ints finite = first_lanes(4);
  for (const std::uint32_t vertex : corners) {
    const Floats point = positions[vertex];
    low = lesser(low, point);
    high = greater(high, point);
    finite &= finite_lanes(point);
  }
  if (any_lane(first_lanes(3) & ~finite)) return {};
  return {{low[0], low[1], low[2]}, {high[0], high[1], high[2]}};
}

}  // namespace

Box Box::placed(const Affine& world) const {
  Box box;
  for (unsigned corner = 0; corner < 8 && !empty(); ++corner) {
    const auto side = [&](unsigned bit) { return (corner & bit) != 0 ? high : low; };
    box.add(world.point({side(1).x, side(2).y, side(4).z}));
  }
  return box;
}

bool Box::holds(const Box& other) const {
  const Vec3 below = low - other.low;
  const Vec3 above = other.high - high;
  return !other.empty() && std::max({below.x, below.y, below.z, above.x, above.y, above.z}) <= diagonal() / 100;
}

Face face_of(Vec3 a, Vec3 b, Vec3 c) {
  const Vec3 twice = cross(b - a, c - a);
  const double size = length(twice);
  if (!(size > kThinnestFace * std::max(dot(b - a, b - a), dot(c - a, c - a)))) return {};
  return {twice * (1 / size), size / 2};
}

void Faces::take_material(const Document& document) {
  if (primitive->material < 0) return;
  const Material& material = document.materials[primitive->material];
  const std::string_view alpha = material.json["alphaMode"].text();
  double_sided = material.double_sided;
  see_through = alpha == "MASK" || alpha == "BLEND";
  unlit = static_cast<bool>(material.json.extension("KHR_materials_unlit"));
}

Result<Faces> faces_of(const Columns& columns, int mesh, int primitive) {
  const Document& document = columns.document();
  const Primitive& entry = document.meshes[mesh].primitives[primitive];
  const PrimitiveRule rule = rule_for(document, {}, mesh, primitive);
  Faces faces{&entry};
  if (corners_of(rule.mode) != 3 || entry.indices == kBroken) return faces;
  // All three are asked for before any is given up on, so that they come in one round.
  auto positions = columns.floats(entry.attributes.find("POSITION"), 3);
  auto normals = columns.floats(entry.attributes.find("NORMAL"), 3).value_or(nullptr);
  const Shared<IndexList> indices = LENS_TRY(columns.indices(entry.indices));
  faces.positions = LENS_TRY(std::move(positions));
  const auto is_whole = [](const Shared<Column>& column) {
    return column && column->components == 3 && column->absent == 0;
  };
  if (!is_whole(faces.positions) || (indices && indices->reading.absent > 0)) return faces;
  const i64 vertices = faces.positions->rows();
  if (is_whole(normals) && normals->rows() == vertices) faces.normals = std::move(normals);

  Elements triangles = LENS_TRY(assemble(rule.mode, indices ? &indices->reading : nullptr,
                                         {.array = faces.positions, .asked = vertices}, rule.restarts));
  if (triangles.out_of_range > 0) return faces;
  faces.box = box_of(Vertices(*faces.positions), triangles.values.block.as<std::uint32_t>());
  if (faces.box.empty()) return Faces{&entry};
  faces.triangles = std::move(triangles);
  faces.take_material(document);
  return faces;
}

}  // namespace lens
