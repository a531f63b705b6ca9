#include "shape/marks.h"

#include "rule/formats.h"
#include "shape/binding.h"
#include "shape/flaw.h"

namespace lens {
namespace {

constexpr Code kOfRows[] = {Code::accessor_invalid_float, Code::accessor_vector3_non_unit,
                            Code::accessor_weights_non_normalized};
constexpr Code kUnmarked[] = {Code::blend_on_opaque, Code::many_influences, Code::unsorted_weights};

template <typename Test>
Result<Array> vertices_where(i64 count, Test test) {
  Array list = LENS_TRY(Array::make(ComponentType::u32, count, 1));
  i64 size = 0;
  for (i64 vertex = 0; vertex < count; ++vertex) {
    if (test(vertex)) list.values.data<std::uint32_t>()[size++] = static_cast<std::uint32_t>(vertex);
  }
  list.values.block.shrink(4 * size);
  return list;
}

Result<Array> wrong_rows(const Columns& columns, const Primitive& primitive, Code code, int accessor) {
  const Shared<Column> column = LENS_TRY(columns.floats(accessor, 4));
  if (!column) return Array{};
  std::vector<Shared<Column>> sets;
  for (const Attribute& attribute : primitive.attributes) {
    if (code == Code::accessor_weights_non_normalized && attribute.name.starts_with("WEIGHTS_") &&
        attribute.accessor >= 0)
      sets.push_back(LENS_TRY(columns.floats(attribute.accessor, 4)));
  }
  return vertices_where(column->rows(), [&](i64 vertex) {
    const float* row = column->row(vertex);
    if (code == Code::accessor_invalid_float) return !is_finite(vec3(row)) || !std::isfinite(row[3]);
    if (code == Code::accessor_vector3_non_unit) return std::abs(length(vec3(row)) - 1) > kUnitVector;
    double sum = 0;
    for (const Shared<Column>& set : sets) {
      for (int c = 0; c < 4 && vertex < set->rows(); ++c) sum += set->row(vertex)[c];
    }
    return std::abs(sum - 1) > kPerWeight;
  });
}

Result<Array> wrongly_bound(const Columns& columns, const Primitive& primitive, int mesh) {
  const Shared<Column> joints = LENS_TRY(columns.floats(primitive.attributes.find("JOINTS_0"), 4));
  const Shared<Column> weights = LENS_TRY(columns.floats(primitive.attributes.find("WEIGHTS_0"), 4));
  const Pose rest = LENS_TRY(pose_at(columns, -1, 0));
  const List<std::vector<int>> meshes = meshes_by_skin(columns.document());
  for (int skin = 0; joints && weights && skin < meshes.count(); ++skin) {
    const auto flaw =
        std::ranges::contains(meshes[skin], mesh) ? flaw_of_skin(columns, rest, skin, meshes[skin]) : std::nullopt;
    if (!flaw) continue;
    return vertices_where(std::min(joints->rows(), weights->rows()), [&](i64 vertex) {
      const i64 joint = main_joint(*joints, *weights, vertex);
      return flaw->joints.has(joint) && flaw->joints[joint] != 0;
    });
  }
  return Array{};
}

Result<Array> flawed_faces(const Columns& columns, int mesh, int primitive, Code code) {
  const Faces faces = LENS_TRY(faces_of(columns, mesh, primitive));
  const std::optional<Flaw> flaw = LENS_TRY(flaw_of(faces, code));
  if (!flaw) return Array{};
  // Triangles without an area show only as their corners.
  const int corners = flaw->finding.code == Code::only_degenerate ? 1 : 3;
  Array list = LENS_TRY(Array::make(ComponentType::u32, 3 * faces.count() / corners, corners));
  auto* const begin = list.values.data<std::uint32_t>();
  auto* out = begin;
  for (i64 triangle = 0; triangle < faces.count(); ++triangle) {
    if (flaw->concerns(triangle)) out = std::copy_n(faces.triangles.corners(triangle), 3, out);
  }
  list.values.block.shrink(i64{4} * (out - begin));
  return list;
}

}  // namespace

bool has_marks(Code code) {
  return std::ranges::contains(kOfRows, code) || (rank_as_flaw(code) >= 0 && !std::ranges::contains(kUnmarked, code));
}

Result<Marks> marks_for(Stage& stage, std::string_view name, int mesh, int primitive, int accessor) {
  Sources sources = stage.sources().in_primitive(mesh, primitive);
  const Document& document = sources.document();
  const Code code = code_named(name).value_or(Code::pending);
  const Primitive* entry = document.primitive(mesh, primitive);
  const auto [piece, to_stage] = find_placed(stage, false, {mesh, primitive});
  if (entry == nullptr || piece == nullptr || !has_marks(code) || !document.accessors.has(accessor)) return Marks{};
  const Overrides none;
  Memo read;
  const Columns columns(sources, read, none);
  const Positions& positions = *piece->positions;
  const auto make = [&]() -> Result<Array> {
    const bool of_skin = code == Code::far_joints || code == Code::joint_order;
    auto list = of_skin ? wrongly_bound(columns, *entry, mesh) : Result<Array>{};
    if (!of_skin)
      list = std::ranges::contains(kOfRows, code) ? wrong_rows(columns, *entry, code, accessor)
                                                  : flawed_faces(columns, mesh, primitive, code);
    if (sources.asset().store().waiting()) return pending();
    // WebGL refuses a draw that names a vertex past the end.
    const auto is_past_end = [&](std::uint32_t vertex) { return vertex >= positions.count(); };
    if (list && std::ranges::any_of(list->values.block.as<std::uint32_t>(), is_past_end)) return Array{};
    return list;
  };
  const Shared<Array> list =
      LENS_TRY(stage.memo().get<Array>(MemoKey("marks", static_cast<int>(code), mesh, primitive, accessor), make));
  if (list->values.size() == 0) return Marks{};
  Box box;
  for (const std::uint32_t vertex : list->values.block.as<std::uint32_t>()) {
    if (positions.has(vertex)) box.add(to_stage.point(positions.at(vertex)));
  }
  return Marks{list->id,
               {list, &list->values},
               list->width,
               box.empty() ? Vec3{} : box.center(),
               box.empty() ? 1 : box.diagonal() / 2};
}

}  // namespace lens
