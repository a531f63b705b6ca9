#include "scene/deform.h"

namespace lens {
namespace {

struct Delta {
  Shared<Column> column;
  float weight;
};

struct Influences {
  Shared<Column> joints, weights;
};

void morph(Array& out, const Delta& delta) {
  const Column& column = *delta.column;
  // A delta has no implied alpha of 1.
  const int width = std::min(out.width, column.components);
  const i64 rows = std::min(out.rows(), column.rows());
  for (i64 row = 0; row < rows; ++row) {
    for (int c = 0; c < width; ++c) out.row(row)[c] += delta.weight * column.row(row)[c];
  }
}

void skin(Array& out, const std::vector<Influences>& sets, const List<Affine>& joints, bool is_point) {
  const i64 rows = out.rows();
  for (i64 row = 0; row < rows; ++row) {
    float* vertex = out.row(row);
    const Vec3 rest = vec3(vertex);
    Vec3 sum;
    for (const auto& [indices, weights] : sets) {
      if (row >= indices->rows() || row >= weights->rows()) continue;
      for (int i = 0; i < 4; ++i) {
        const float joint = indices->row(row)[i];
        const float weight = weights->row(row)[i];
        // A joint that does not exist reads as zeros, as on a GPU with robust access.
        if (weight == 0 || !(joint >= 0 && joint < static_cast<float>(joints.count()))) continue;
        const Affine& matrix = joints[static_cast<i64>(joint)];
        sum = sum + (is_point ? matrix.point(rest) : matrix.direction(rest)) * weight;
      }
    }
    store(sum, vertex);
  }
}

}  // namespace

Result<Shared<Column>> deformed(const Columns& columns, const Primitive& primitive, std::string_view name, int width,
                                const Deformation& deformation) {
  // Everything is asked for before anything is given up on, so that it comes in one round.
  Error error;
  MemoKey key("deformed");
  const auto column = [&](int accessor, int wanted, double weight) {
    auto result = columns.floats(accessor, wanted);
    if (!result && !error) error = result.error();
    Shared<Column> found = std::move(result).value_or(nullptr);
    if (found) key.text += MemoKey("", found->id, weight).text;
    return found;
  };

  Shared<Column> base = column(primitive.attributes.find(name), width, 1);
  if (!base && !error) return nullptr;
  std::vector<Delta> deltas;
  for (std::size_t i = 0; i < std::min(deformation.weights.size(), primitive.targets.size()); ++i) {
    const double weight = deformation.weights[i];
    if (weight == 0) continue;
    if (auto delta = column(primitive.targets[static_cast<i64>(i)].find(name), width, weight)) {
      deltas.push_back({std::move(delta), static_cast<float>(weight)});
    }
  }
  std::vector<Influences> sets;
  const bool skinned = !deformation.joints.empty() && (name == "POSITION" || name == "NORMAL" || name == "TANGENT");
  // Real files have one or two sets.
  for (int set = 0; skinned && set < 8; ++set) {
    Influences next{column(primitive.attributes.find("JOINTS_" + std::to_string(set)), 4, 1),
                    column(primitive.attributes.find("WEIGHTS_" + std::to_string(set)), 4, 1)};
    if (next.joints && next.weights) sets.push_back(std::move(next));
  }
  if (error) return std::unexpected(error);
  if (deltas.empty() && sets.empty()) return base;

  if (!sets.empty()) key.add(std::as_bytes(std::span(deformation.joints))).add(std::as_bytes(std::span(name)));
  return columns.memo().get<Column>(key, [&]() -> Result<Column> {
    Array out = LENS_TRY(Array::make(ComponentType::f32, base->rows(), width));
    std::ranges::copy(base->values.block.bytes(), out.values.data<std::byte>());
    for (const Delta& delta : deltas) morph(out, delta);
    if (!sets.empty()) skin(out, sets, deformation.joints, name == "POSITION");
    return Column{std::move(out), base->components, base->asked, base->absent, base->left_out};
  });
}

}  // namespace lens
