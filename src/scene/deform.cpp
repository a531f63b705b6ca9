#include "scene/deform.h"

#include "base/simd.h"
#include "scene/elements.h"

namespace lens {
namespace {

struct Delta {
  Shared<Column> column;
  float weight;
};

struct Influences {
  Shared<Column> joints, weights;
};

/// For each vertex, its number when vertices are numbered as the indices first name them; -1 if they never do.
[[gnu::cold]] List<int> order_of_first_use(const Reading& indices, i64 vertices) {
  List<int> order(static_cast<std::size_t>(vertices), -1);
  int next = 0;
  for (i64 place = 0; place < indices.values.size(); ++place) {
    if (const i64 vertex = vertex_named(indices, place); order.has(vertex) && order[vertex] < 0) order[vertex] = next++;
  }
  return order;
}

/// `absolute` is the base, for targets that are taken for positions. `order` is empty, or each vertex's row of the
/// delta.
void morph(Array& out, const Delta& delta, const Column* absolute, const List<int>& order) {
  const Column& column = *delta.column;
  // A delta has no implied alpha of 1.
  const int width = std::min(out.width, column.components);
  const i64 deltas = column.rows();
  for (i64 row = 0, rows = out.rows(); row < rows; ++row) {
    const i64 from = order.empty() ? row : order[row];
    if (from < 0 || from >= deltas) continue;
#pragma clang loop vectorize(disable)
    for (int c = 0; c < width; ++c)
      out.row(row)[c] += delta.weight * (column.row(from)[c] - (absolute != nullptr ? absolute->row(row)[c] : 0));
  }
}

/// A joint's matrix by column, in floats, as a GPU has it.
using Joint = std::array<Floats, 4>;

Joint columns_of(const Matrix& matrix) {
  const auto column = [](Vec3 top, double bottom) {
    return __builtin_convertvector((Lanes<double>{top.x, top.y, top.z, bottom}), Floats);
  };
  return {column(matrix.x, matrix.bottom.x), column(matrix.y, matrix.bottom.y), column(matrix.z, matrix.bottom.z),
          column(matrix.t, matrix.corner)};
}

/// Adds four joints to the blend of a vertex. The last of `joints` is zeros, and stands for any that has no weight or
/// does not exist, as on a GPU with robust access.
[[gnu::always_inline]] inline void blend_in(Joint& blend, std::span<const Joint> joints, Floats indices,
                                            Floats weights) {
  const auto none = static_cast<float>(joints.size() - 1);
  const Ints is_used = (weights != 0) & (indices >= 0) & (indices < none);
  const Ints chosen = __builtin_convertvector(is_used ? indices : Floats{} + none, Ints);
  weights = is_used ? weights : Floats{};
#pragma clang loop unroll_count(kQuick ? 4 : 1)
  for (int i = 0; i < 4; ++i) {
    const auto& [x, y, z, t] = joints.data()[chosen[i]];
    blend = {blend[0] + x * weights[i], blend[1] + y * weights[i], blend[2] + z * weights[i],
             blend[3] + t * weights[i]};
  }
}

[[gnu::noinline]] void skin(Array& out, const std::vector<Influences>& sets, const Deformation& deformation,
                            bool is_point) {
  const auto most = static_cast<int>(std::min<i64>(deformation.rule[Key::influences], INT32_MAX));
  const bool renormalizes = deformation.rule.has({Key::renormalize, 1});
  const bool divides = is_point && deformation.rule.has({Key::divide, 1});
  // So the fourth lane of a moved vertex is what it may be divided by: its w, or else the sum of its weights.
  std::vector<Joint> joints;
  for (Matrix matrix : deformation.joints->matrices) {
    if (!divides) matrix = {{matrix.x, matrix.y, matrix.z, is_point ? matrix.t : Vec3{}}};
    joints.push_back(columns_of(matrix));
  }
  joints.emplace_back();
  struct Set {
    const float *joints, *weights;
    i64 rows;
    Ints taken;  ///< which of the four the rule takes
  };
  std::vector<Set> plain;
  for (const auto& [indices, weights] : sets) {
    const Ints taken = first_lanes(most == 0 ? 4 : most - 4 * static_cast<int>(plain.size()));
    plain.push_back({indices->row(0), weights->row(0), std::min(indices->rows(), weights->rows()), taken});
  }
  const Joint start = deformation.is_rigid ? joints.front() : Joint{};
  const int width = out.width;
  float* vertex = out.row(0);
  for (i64 row = 0, rows = out.rows(); row < rows; ++row, vertex += width) {
    Joint blend = start;
    for (const Set& set : plain) {
      if (row >= set.rows) continue;
      blend_in(blend, joints, load_floats(set.joints + 4 * row),
               set.taken ? load_floats(set.weights + 4 * row) : Floats{});
    }
    Floats moved = blend[0] * vertex[0] + blend[1] * vertex[1] + blend[2] * vertex[2] + blend[3];
    if (divides || (renormalizes && moved[3] != 0)) moved /= moved[3];
    std::memcpy(vertex, &moved, 3 * sizeof(float));
  }
}

/// `column(accessor, width, weight)` reads one, or gives null.
std::vector<Delta> deltas_of(const Primitive& primitive, std::string_view name, int width,
                             const Deformation& deformation, auto column) {
  std::vector<Delta> deltas;
  for (std::size_t i = 0; i < std::min(deformation.weights.size(), primitive.targets.size()); ++i) {
    const double weight = deformation.weights[i];
    if (weight == 0) continue;
    if (auto delta = column(primitive.targets[static_cast<i64>(i)].find(name), width, weight))
      deltas.push_back({std::move(delta), static_cast<float>(weight)});
  }
  return deltas;
}

std::vector<Influences> influences_of(const Primitive& primitive, auto column) {
  std::vector<Influences> sets;
  for (int set = 0; set < kMostJointSets; ++set) {
    Influences next{column(primitive.attributes.find("JOINTS_" + std::to_string(set)), 4, 1),
                    column(primitive.attributes.find("WEIGHTS_" + std::to_string(set)), 4, 1)};
    if (next.joints && next.weights) sets.push_back(std::move(next));
  }
  return sets;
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
  const ModelRule& rule = deformation.rule;
  const bool is_direction = name == "NORMAL" || name == "TANGENT";
  const bool morphs = !rule.has({Key::morph, "skipped"}) && !(is_direction && rule.has({Key::morph_normals, 0}));
  const std::vector<Delta> deltas =
      morphs ? deltas_of(primitive, name, width, deformation, column) : std::vector<Delta>();
  const bool skinned = deformation.has_joints() && (name == "POSITION" || is_direction);
  const std::vector<Influences> sets =
      skinned && !deformation.is_rigid ? influences_of(primitive, column) : std::vector<Influences>();
  if (error) return std::unexpected(error);
  const bool moves = !sets.empty() || (skinned && deformation.is_rigid);
  if (deltas.empty() && !moves) return base;

  Shared<IndexList> indices;
  if (rule.has({Key::reindexed, 1})) indices = LENS_TRY(columns.indices(primitive.indices));
  const bool absolute = rule.has({Key::morph, "absolute"});
  if (!deltas.empty()) key.text += MemoKey("", absolute, indices ? indices->id : 0).text;
  if (moves) {
    key.add(std::as_bytes(std::span(name)));
    key.text += MemoKey("", deformation.joints->id, rule[Key::influences], rule.has({Key::renormalize, 1}),
                        rule.has({Key::divide, 1}))
                    .text;
  }
  return columns.memo().get<Column>(key, [&]() -> Result<Column> {
    Array out = LENS_TRY(Array::make(ComponentType::f32, base->rows(), width));
    std::ranges::copy(base->values.block.bytes(), out.values.data<std::byte>());
    const List<int> order =
        rule.has({Key::reindexed, 1}) && indices ? order_of_first_use(indices->reading, out.rows()) : List<int>();
    for (const Delta& delta : deltas) morph(out, delta, absolute ? base.get() : nullptr, order);
    if (moves) skin(out, sets, deformation, name == "POSITION");
    return Column{std::move(out), base->components, base->asked, base->absent, base->left_out};
  });
}

}  // namespace lens
