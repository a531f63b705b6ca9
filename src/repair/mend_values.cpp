#include "repair/mend_values.h"

#include <ranges>

#include "rule/formats.h"

namespace lens {
namespace {

bool is_unit(const Array& normals, i64 row) { return std::abs(length(vec3(normals.row(row))) - 1) <= kUnitVector; }

}  // namespace

Result<Array> reversed_triangles(const Faces& faces, const Flaw& flaw) {
  const bool narrow = faces.positions->rows() < max_of(ComponentType::u16);
  Array list = LENS_TRY(Array::make(narrow ? ComponentType::u16 : ComponentType::u32, 3 * faces.count(), 1));
  for (i64 place = 0; place < list.rows(); ++place) {
    const auto corner = static_cast<int>(place % 3);
    const i64 vertex = faces.vertex(place / 3, flaw.concerns(place / 3) ? 3 - corner : corner);
    if (narrow) {
      list.values.data<std::uint16_t>()[place] = static_cast<std::uint16_t>(vertex);
    } else {
      list.values.data<std::uint32_t>()[place] = static_cast<std::uint32_t>(vertex);
    }
  }
  return list;
}

Result<Array> turned(const Array& vectors, const Affine& turn, float sign) {
  Array out = LENS_TRY(Array::make(ComponentType::f32, vectors.rows(), vectors.width));
  for (i64 row = 0; row < out.rows(); ++row) {
    store(turn.direction(vec3(vectors.row(row))), out.row(row));
    if (out.width == 4) out.row(row)[3] = sign * vectors.row(row)[3];
  }
  return out;
}

bool tangents_need_turn(const Array& tangents, const Array& normals, const Affine& turn) {
  double gain = 0;
  for (i64 row = 0; row < std::min(tangents.rows(), normals.rows()); ++row) {
    const Vec3 tangent = unit(vec3(tangents.row(row)));
    const Vec3 normal = unit(vec3(normals.row(row)));
    gain += std::abs(dot(tangent, normal)) - std::abs(dot(turn.direction(tangent), normal));
  }
  return gain > 0;
}

bool are_unit(const Array& normals) {
  return std::ranges::all_of(std::views::iota(i64{0}, normals.rows()), [&](i64 row) { return is_unit(normals, row); });
}

Result<Array> unit_normals(const Array& normals, std::span<const Faces> users) {
  Array out = LENS_TRY(Array::make(ComponentType::f32, normals.rows(), 3));
  std::ranges::fill(out.values.block.as<float>(), 0.0F);
  for (const Faces& faces : users) {
    for (i64 triangle = 0; triangle < faces.count(); ++triangle) {
      const Vec3 normal = faces.face(triangle).normal;
      for (int corner = 0; corner < 3; ++corner) {
        if (const i64 vertex = faces.vertex(triangle, corner); vertex < out.rows())
          store(vec3(out.row(vertex)) + normal, out.row(vertex));
      }
    }
  }
  for (i64 row = 0; row < out.rows(); ++row) {
    Vec3 normal = is_unit(normals, row) ? vec3(normals.row(row)) : unit(vec3(normals.row(row)));
    if (normal == Vec3{}) normal = unit(vec3(out.row(row)));
    // No face has this vertex, so any direction will do.
    store(normal == Vec3{} ? Vec3{0, 1, 0} : normal, out.row(row));
  }
  return out;
}

Result<std::vector<Array>> unit_weights(std::span<const Shared<Column>> sets) {
  std::vector<Array> out;
  const i64 rows = sets[0]->rows();
  for (const Shared<Column>& set : sets) {
    if (set->rows() != rows) return std::vector<Array>{};
    out.push_back(LENS_TRY(Array::make(ComponentType::f32, rows, 4)));
  }
  bool any = false;
  std::vector<float*> weights;
  for (i64 row = 0; row < rows; ++row) {
    weights.clear();
    double sum = 0;
    for (std::size_t set = 0; set < sets.size(); ++set) {
      for (int c = 0; c < 4; ++c) {
        const float weight = sets[set]->row(row)[c];
        weights.push_back(out[set].row(row) + c);
        sum += *weights.back() = weight > 0 && std::isfinite(weight) ? weight : 0;
      }
    }
    if (std::abs(sum - 1) <= kPerWeight) continue;
    any = true;
    for (float* weight : weights) *weight = sum > 0 ? static_cast<float>(*weight / sum) : 0;
    if (sum == 0) *weights[0] = 1;
  }
  if (!any) out.clear();
  return out;
}

}  // namespace lens
