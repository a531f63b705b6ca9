#include "rule/mistakes.h"

namespace lens {
namespace {

using enum ComponentType;

bool is_vertex(const AccessorUse& s) { return s.use.role == Role::attribute || s.use.role == Role::target; }
bool is_indices(const AccessorUse& s) { return s.use.role == Role::indices; }
bool is_joints(const AccessorUse& s) { return s.use.semantic.starts_with("JOINTS_"); }

PartialRule when(bool applies, Key key, auto value) {
  return applies ? PartialRule{{key, static_cast<i64>(value)}} : PartialRule{};
}

/// Commonest first.
constexpr Mistake kCatalogue[] = {
    {"stride-ignored", [](const AccessorUse& s) { return when(is_vertex(s), Key::byte_stride, 0); }},
    {"float-assumed",
     [](const AccessorUse& s) { return when(is_vertex(s) && !is_joints(s), Key::component_type, f32); }},
    {"joints-u16-assumed", [](const AccessorUse& s) { return when(is_joints(s), Key::component_type, u16); }},
    {"joints-u8-assumed", [](const AccessorUse& s) { return when(is_joints(s), Key::component_type, u8); }},
    {"index-u16-assumed", [](const AccessorUse& s) { return when(is_indices(s), Key::component_type, u16); }},
    {"index-u32-assumed", [](const AccessorUse& s) { return when(is_indices(s), Key::component_type, u32); }},
    {"index-narrowed",
     [](const AccessorUse& s) {
       return when(is_indices(s) && s.declared.format.component_size() > 2, Key::index_bits, 16);
     }},
    {"accessor-offset-dropped", [](const AccessorUse& /*s*/) { return when(true, Key::byte_offset, 0); }},
    {"view-offset-dropped", [](const AccessorUse& /*s*/) { return when(true, Key::origin, Origin::buffer); }},
    {"offset-from-file", [](const AccessorUse& /*s*/) { return when(true, Key::origin, Origin::file); }},
    {"mode-ignored", nullptr, std::pair(Key::mode, 4)},
    {"indices-ignored", nullptr, std::pair(Key::indexed, 0)},
    {"indices-assumed", nullptr, std::pair(Key::indexed, 1)},
    {"normalized-ignored", [](const AccessorUse& s) { return when(!is_indices(s), Key::normalized, false); }},
    {"normalized-always", [](const AccessorUse& s) { return when(is_vertex(s), Key::normalized, true); }},
    {"count-from-view",
     [](const AccessorUse& s) {
       return when(is_indices(s) || s.use.semantic == "POSITION", Key::count,
                   s.view_size / s.declared.format.packed_stride());
     },
     std::nullopt, true},
    {"count-as-triangles",
     [](const AccessorUse& s) { return when(is_indices(s), Key::count, times(s.declared.count, 3)); }, std::nullopt,
     true},
    {"sparse-skipped", [](const AccessorUse& /*s*/) { return when(true, Key::sparse, false); }},
    {"compression-skipped", [](const AccessorUse& /*s*/) { return when(true, Key::decompress, false); }},
    {"filter-skipped", [](const AccessorUse& /*s*/) { return when(true, Key::filter, false); }},
    {"transform-skipped", nullptr, std::pair(Key::transform, 0)},
    {"big-endian", [](const AccessorUse& /*s*/) { return when(true, Key::byte_order, 1); }},
    {"tangent-as-vec3", [](const AccessorUse& s) { return when(s.use.semantic == "TANGENT", Key::type, Type::vec3); }},
    {"matrix-padding-ignored", [](const AccessorUse& /*s*/) { return when(true, Key::padding, false); }},
};

}  // namespace

std::span<const Mistake> catalogue() { return kCatalogue; }

}  // namespace lens
