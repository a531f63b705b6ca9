#include "rule/mistakes.h"

namespace lens {
namespace {

using enum ComponentType;
using enum Gallery;
using Value = std::optional<i64>;
using A = const AccessorUse&;

bool is_vertex(A a) { return a.use.role == Role::attribute || a.use.role == Role::target; }
bool is_indices(A a) { return a.use.role == Role::indices; }
bool is_attribute(A a, std::string_view name) {
  return a.use.role == Role::attribute && a.use.semantic.starts_with(name);
}
bool is_joints(A a) { return a.use.semantic.starts_with("JOINTS_"); }
bool is_integer(A a) { return !is_float(a.rule.format.component_type); }
i64 size(A a) { return a.rule.format.component_size(); }
i64 row_size(A a) { return a.rule.format.packed_stride(); }

Value when(bool applies, auto value) { return applies ? Value(static_cast<i64>(value)) : std::nullopt; }
Value divided(i64 whole, i64 part) { return when(part > 1 && whole % part == 0, whole / part); }
/// An offset in bytes that is added to a pointer to components.
i64 scaled(A a, i64 offset) { return times(std::max<i64>(offset, 0), size(a)); }

constexpr std::string_view kPositions = "POSITION targets.POSITION";
constexpr std::string_view kVectors = "POSITION NORMAL TANGENT targets.POSITION targets.NORMAL targets.TANGENT";
/// Animation outputs and instance attributes. The key leaves alone those that are not VEC4.
constexpr std::string_view kRotations = "output ROTATION";
constexpr Change kReversed{Key::winding, "cw"};
constexpr Change kOnGpu{Key::divide, true};
constexpr Change kRenormalized{Key::renormalize, true};

// For a loader about 10 is a common mistake, and for a writer 6: see explain/search/guesses.h and diagnose/weights.h.
constexpr Mistake kMistakes[] = {
    {"stride-ignored", Key::byte_stride, [](A a) { return when(a.rule.stride() != row_size(a), 0); }, by_semantic, 10,
     6},
    {.id = "transform-skipped", .forms = {{Key::transform, false, "POSITION"}, {Key::nodes, false}}},
    {"v-flipped", Key::flip_v, [](A a) { return when(is_attribute(a, "TEXCOORD_"), true); }, by_semantic},
    {.id = "parents-ignored", .forms = {{Key::parents, "ignored"}}},
    {.id = "first-primitive-only", .forms = {{Key::primitives, "first"}}},
    {.id = "base-vertex-forgotten", .forms = {{Key::base_vertex, "mesh"}, {Key::base_vertex, "model"}}},
    {.id = "winding-reversed", .forms = {kReversed}},
    {.id = "skin-skipped", .forms = {{Key::skin, "skipped"}}},
    {.id = "skin-with-node", .forms = {{Key::skin, "withNode"}}},
    {.id = "inverse-bind-ignored", .forms = {{Key::inverse_bind, "ignored"}}},
    {.id = "inverse-bind-transposed", .forms = {{Key::transposed, true, "inverseBindMatrices"}}},
    {.id = "inverse-bind-transposed", .forms = {{Key::transposed, true, "inverseBindMatrices"}}, .also = {kOnGpu}},
    {.id = "inverse-bind-reversed", .forms = {{Key::inverse_bind, "reversed"}}},
    {.id = "joints-as-nodes", .forms = {{Key::joints, "nodes"}}},
    {.id = "joints-reordered", .forms = {{Key::joints, "sorted"}}},
    {.id = "quaternion-order",
     .forms = {{Key::node_quaternion, "wxyz"}},
     .also = {{Key::quaternion, "wxyz", kRotations}}},
    {.id = "quaternion-order", .forms = {{Key::node_quaternion, "wxyz"}, {Key::quaternion, "wxyz", kRotations}}},
    {.id = "quaternion-order",
     .forms = {{Key::node_quaternion, "yzwx"}},
     .also = {{Key::quaternion, "yzwx", kRotations}}},
    {"float-assumed", Key::component_type, [](A a) { return when(is_vertex(a) && !is_joints(a), f32); }, by_semantic},
    {"joints-u16-assumed", Key::component_type, [](A a) { return when(is_joints(a), u16); }, by_semantic},
    {"joints-u8-assumed", Key::component_type, [](A a) { return when(is_joints(a), u8); }, by_semantic},
    {"index-u16-assumed", Key::component_type, [](A a) { return when(is_indices(a), u16); }, by_semantic},
    {"index-u32-assumed", Key::component_type, [](A a) { return when(is_indices(a), u32); }, by_semantic},
    {"index-narrowed", Key::index_bits, [](A a) { return when(is_indices(a) && is_integer(a) && size(a) == 4, 16); },
     by_semantic, 11},
    {"accessor-offset-dropped", Key::byte_offset, [](A) { return Value(0); }, by_semantic, 10.5},
    {"view-offset-dropped", Key::origin, [](A a) { return when(a.view_offset != 0, Origin::buffer); }, by_semantic, 11},
    {"offset-from-file", Key::origin, [](A a) { return when(a.buffer_offset != 0, Origin::file); }, by_semantic, 11.5},
    {.id = "mode-ignored", .forms = {{Key::mode, 4, "POSITION"}}},
    {.id = "indices-ignored", .forms = {{Key::indexed, false, "POSITION"}}},
    {.id = "indices-assumed", .forms = {{Key::indexed, true, "POSITION"}}},
    {.id = "parents-reversed", .forms = {{Key::parents, "reversed"}}},
    {.id = "trs-order", .forms = {{Key::trs_order, "SRT"}, {Key::trs_order, "TSR"}, {Key::trs_order, "RTS"}}},
    {.id = "matrix-transposed", .forms = {{Key::node_matrix, "rows"}}},
    {.id = "matrix-transposed", .forms = {{Key::node_matrix, "rows"}}, .also = {kOnGpu}},
    {.id = "matrix-ignored", .forms = {{Key::local_transform, "trs"}}},
    {.id = "trs-ignored", .forms = {{Key::local_transform, "matrix"}}},
    {.id = "axes-z-up", .forms = {{Key::world_axes, "x-zy"}, {Key::world_axes, "xz-y"}}},
    {.id = "axes-mirrored",
     .forms =
         {{Key::world_axes, "xy-z"}, {Key::world_axes, "-xyz"}, {Key::world_axes, "x-yz"}, {Key::world_axes, "xzy"}}},
    {.id = "axes-mirrored",
     .forms =
         {{Key::world_axes, "xy-z"}, {Key::world_axes, "-xyz"}, {Key::world_axes, "x-yz"}, {Key::world_axes, "xzy"}},
     .also = {kReversed}},
    {.id = "axes-on-positions",
     .forms = {{Key::axes, "x-zy", kPositions},
               {Key::axes, "xz-y", kPositions},
               {Key::axes, "xy-z", kPositions},
               {Key::axes, "-xyz", kPositions},
               {Key::axes, "x-yz", kPositions},
               {Key::axes, "xzy", kPositions}}},
    {.id = "axes-on-positions",
     .forms = {{Key::axes, "xy-z", kPositions},
               {Key::axes, "-xyz", kPositions},
               {Key::axes, "x-yz", kPositions},
               {Key::axes, "xzy", kPositions}},
     .also = {kReversed}},
    {.id = "axes-on-vertices",
     .forms = {{Key::axes, "x-zy", kVectors},
               {Key::axes, "xz-y", kVectors},
               {Key::axes, "xy-z", kVectors},
               {Key::axes, "-xyz", kVectors},
               {Key::axes, "x-yz", kVectors},
               {Key::axes, "xzy", kVectors}}},
    {.id = "axes-on-vertices",
     .forms = {{Key::axes, "xy-z", kVectors},
               {Key::axes, "-xyz", kVectors},
               {Key::axes, "x-yz", kVectors},
               {Key::axes, "xzy", kVectors}},
     .also = {kReversed}},
    {.id = "units",
     .forms = {{Key::world_scale, "100"},
               {Key::world_scale, "0.01"},
               {Key::scale, "100", kPositions},
               {Key::scale, "0.01", kPositions}}},
    {.id = "mirror-ignored", .forms = {{Key::mirror, false}}},
    {.id = "normals-by-model-matrix", .forms = {{Key::normal_matrix, "model"}}},
    {.id = "normals-not-transformed", .forms = {{Key::normal_matrix, "none"}}},
    {.id = "uv-set-ignored", .forms = {{Key::tex_coord, "first"}}},
    {.id = "texture-transform-ignored", .forms = {{Key::texture_transform, false}}},
    {.id = "last-index-buffer", .forms = {{Key::index_buffer, "model"}, {Key::index_buffer, "mesh"}}},
    {"copied-into-floats", Key::convert, [](A a) { return when(is_integer(a) && is_attribute(a, "COLOR_"), false); },
     by_semantic},
    {.id = "ancestors-left-out", .forms = {{Key::ancestors, false}}},
    {.id = "influences-dropped",
     .forms = {{Key::influences, 1}, {Key::influences, 2}, {Key::influences, 3}},
     .also = {kRenormalized}},
    {.id = "first-joint-set-only", .forms = {{Key::influences, 4}}},
    {.id = "first-joint-set-only", .forms = {{Key::influences, 4}}, .also = {kRenormalized}},
    {.id = "rest-pose-ignored", .forms = {{Key::rest_pose, false}}},
    {.id = "default-weights-ignored", .forms = {{Key::default_weights, false}}},
    {.id = "morph-skipped", .forms = {{Key::morph, "skipped"}}},
    {.id = "morph-absolute", .forms = {{Key::morph, "absolute"}}},
    {.id = "morph-normals-skipped", .forms = {{Key::morph_normals, false}}},
    {.id = "morph-reindexed", .forms = {{Key::reindexed, true}}},
    {.id = "long-way-round", .forms = {{Key::rotations, "slerp"}, {Key::rotations, "lerp"}}},
    {.id = "spline-as-linear", .forms = {{Key::cubic_spline, "tangentsAsKeys"}, {Key::cubic_spline, "linear"}}},
    {.id = "step-as-linear", .forms = {{Key::step, false}}},
    {.id = "animation-composed",
     .forms = {{Key::animated, "afterRest"}, {Key::animated, "byPart"}, {Key::animated, "restTwice"}}},
    {"normalized-ignored", Key::normalized, [](A a) { return when(is_integer(a), false); }, by_semantic, 10},
    {"normalized-always", Key::normalized, [](A a) { return when(is_integer(a) && !is_indices(a), true); }, by_semantic,
     11},
    {"count-to-end-of-view", Key::count, [](A a) { return Value(a.view_size / a.rule.stride()); }},
    {"count-from-view", Key::count,
     [](A a) { return when(is_indices(a) || a.use.semantic == "POSITION", a.view_size / row_size(a)); }, by_accessor},
    {"count-as-triangles", Key::count, [](A a) { return when(is_indices(a), times(a.rule.count, 3)); }, by_accessor, 0,
     5},
    {"count-as-floats", Key::count, [](A a) { return when(is_attribute(a, "POSITION"), a.rule.count / 3); },
     by_accessor},
    {"sparse-skipped", Key::sparse, [](A a) { return when(a.sparse, false); }, by_semantic, 10},
    {"compression-skipped", Key::decompress, [](A a) { return when(a.compressed, false); }, by_semantic, 11},
    {"filter-skipped", Key::filter, [](A a) { return when(a.filtered, false); }, by_semantic, 10},
    {"big-endian", Key::byte_order, [](A a) { return when(size(a) > 1, true); }, by_semantic, 12, 6},
    {"tangent-as-vec3", Key::type, [](A a) { return when(a.use.semantic == "TANGENT", Type::vec3); }, by_semantic, 10},
    {"matrix-padding-ignored", Key::padding,
     [](A a) { return when(a.rule.format.column_stride() != a.rule.format.height() * size(a), false); }, by_semantic,
     10},

    {"index-narrowed-to-8", Key::index_bits, [](A a) { return when(is_indices(a) && is_integer(a) && size(a) > 1, 8); },
     no, 13},
    {"indices-from-one", Key::index_base, [](A a) { return when(is_indices(a) && is_integer(a), 1); }, no, 14, 4},
    {"indices-plus-one", Key::index_base, [](A a) { return when(is_indices(a) && is_integer(a), -1); }, no, 14},
    {"stride-scaled", Key::byte_stride, [](A a) { return when(size(a) > 1, scaled(a, a.rule.stride())); }},
    {"stride-in-components", Key::byte_stride, [](A a) { return divided(a.rule.stride(), size(a)); }},
    {"view-offset-twice", Key::byte_offset, [](A a) { return Value(a.rule.byte_offset + a.view_offset); }},
    {"accessor-offset-twice", Key::byte_offset, [](A a) { return Value(2 * a.rule.byte_offset); }},
    {"accessor-offset-scaled", Key::byte_offset, [](A a) { return Value(scaled(a, a.rule.byte_offset)); }},
    {"offsets-scaled", Key::byte_offset,
     [](A a) { return Value(scaled(a, a.view_offset + a.rule.byte_offset) - a.view_offset); }},
    {"count-times-components", Key::count, [](A a) { return Value(times(a.rule.count, a.rule.format.components())); }},
    {"count-in-components", Key::count, [](A a) { return divided(a.rule.count, a.rule.format.components()); }, no, 0,
     4},
    {"count-in-bytes", Key::count, [](A a) { return divided(a.rule.count, row_size(a)); }, no, 0, 4},
    {"count-in-view-bytes", Key::count, [](A a) { return divided(a.rule.count, a.rule.stride()); }, no, 0, 4},
    {"count-times-size", Key::count, [](A a) { return divided(a.rule.count, size(a)); }, no, 0, 4},
};
static_assert(std::size(kMistakes) <= Mistakes::Bits().size());

}  // namespace

std::span<const Mistake> all_mistakes() { return kMistakes; }

Mistakes::Mistakes(const AccessorUse& accessor, Key key, i64 value) {
  const auto* found =
      std::ranges::find_if(kMistakes, [&](const Mistake& mistake) { return mistake.value_of(key, accessor) == value; });
  if (found != std::end(kMistakes)) *this = Mistakes(*found);
}

const char* Mistakes::id_on(Key key, const char* otherwise) const {
  for (std::size_t row = 0; row < std::size(kMistakes); ++row) {
    if (bits[row] && kMistakes[row].key == key) return kMistakes[row].id;
  }
  return otherwise;
}

}  // namespace lens
