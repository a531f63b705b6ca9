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
  double_sided = material.double_sided;
  see_through = material.alpha_mode == "MASK" || material.alpha_mode == "BLEND";
  unlit = material.unlit;
}

Faces faces_of(const Document& document, const Primitive& primitive, Elements triangles, Shared<Column> positions,
               Shared<Column> normals) {
  if (triangles.out_of_range > 0) return {&primitive};
  const Box box = box_of(Vertices(*positions), triangles.values.block.as<std::uint32_t>());
  if (box.empty()) return {&primitive};
  Faces faces{&primitive, std::move(positions), std::move(normals), std::move(triangles), box};
  faces.take_material(document);
  return faces;
}

Result<Faces> faces_of(const Columns& columns, int mesh, int primitive) {
  const Document& document = columns.document();
  const Primitive& entry = document.meshes[mesh].primitives[primitive];
  const PrimitiveRule rule = rule_for(document, {}, mesh, primitive);
  if (corners_of(rule.mode) != 3 || entry.indices == kBroken) return Faces{&entry};
  // All three are asked for before any is given up on, so that they come in one round.
  auto asked = columns.floats(entry.attributes.find("POSITION"), 3);
  const auto normals = columns.floats(entry.attributes.find("NORMAL"), 3).value_or(nullptr);
  const Shared<IndexList> indices = LENS_TRY(columns.indices(entry.indices));
  const Shared<Column> positions = LENS_TRY(std::move(asked));
  const auto is_whole = [](const Shared<Column>& column) {
    return column && column->components == 3 && column->absent == 0;
  };
  if (!is_whole(positions) || (indices && indices->reading.absent > 0)) return Faces{&entry};
  const i64 vertices = positions->rows();
  Elements triangles =
      LENS_TRY(assemble(rule.mode, indices ? &indices->reading : nullptr, vertices, vertices, rule.restarts));
  return faces_of(document, entry, std::move(triangles), positions,
                  is_whole(normals) && normals->rows() == vertices ? normals : nullptr);
}

}  // namespace lens
