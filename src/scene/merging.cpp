#include "scene/merging.h"

namespace lens {

Result<Shared<Column>> attribute_reached(const Columns& columns, int mesh, int primitive, std::string_view name,
                                         int width, const Deformation& deformation) {
  const Document& document = columns.document();
  Shared<Column> own = LENS_TRY(deformed(columns, *document.primitive(mesh, primitive), name, width, deformation));
  const int first_mesh = deformation.rule.has({Key::base_vertex, "model"}) ? 0 : mesh;
  if (deformation.rule[Key::base_vertex] == 0 || !own || (first_mesh == mesh && primitive == 0)) return own;

  // A primitive that lacks the attribute still takes up rows, which are zeros.
  std::vector<std::pair<Shared<Column>, i64>> merged;
  MemoKey key("merged", own->id);
  i64 rows = 0;
  for (int other = first_mesh; other <= mesh && rows < own->rows(); ++other) {
    const int end = other == mesh ? primitive + 1 : document.meshes[other].primitives.count();
    for (int index = 0; index < end && rows < own->rows(); ++index) {
      Sources sources = columns.sources().in_primitive(other, index);
      const Columns theirs(sources, columns.memo(), columns.overrides());
      const Primitive& entry = *document.primitive(other, index);
      const Shared<Column> positions = LENS_TRY(theirs.floats(entry.attributes.find("POSITION"), 3));
      const Shared<Column> column = LENS_TRY(deformed(theirs, entry, name, width, deformation));
      if (column) merged.emplace_back(column, rows);
      key.text += MemoKey("", column ? column->id : 0, rows).text;
      rows += positions ? positions->rows() : 0;
    }
  }
  return columns.memo().get<Column>(key, [&]() -> Result<Column> {
    Array out = LENS_TRY(Array::make(ComponentType::f32, own->rows(), width));
    std::fill_n(out.row(0), out.values.size(), 0.0F);
    for (const auto& [column, first] : merged)
      std::copy_n(column->row(0), std::min(column->rows(), out.rows() - first) * width, out.row(first));
    return Column{std::move(out), own->components, own->rows()};
  });
}

Result<Shared<IndexList>> indices_bound(const Columns& columns, int mesh, int primitive, const ModelRule& rule) {
  const Document& document = columns.document();
  const int own = document.primitive(mesh, primitive)->indices;
  if (rule[Key::index_buffer] == 0 || own < 0 || document.accessors[own].own_view() < 0) return columns.indices(own);
  int last = kAbsent;
  for (int other = rule.has({Key::index_buffer, "model"}) ? document.meshes.count() - 1 : mesh; last < 0; --other) {
    for (const Primitive& entry : document.meshes[other].primitives) {
      if (entry.indices >= 0 && document.accessors[entry.indices].own_view() >= 0) last = entry.indices;
    }
  }
  const int view = document.accessors[last].own_view();
  if (view == document.accessors[own].own_view()) return columns.indices(own);
  // The draw call keeps its own offset, type and count, but cannot read past the end of the buffer that is bound.
  Rule read = LENS_TRY(columns.sources().place(own, rule_for(document, columns.overrides(), own))).rule;
  read.count =
      std::clamp<i64>((document.buffer_views[view].bytes().size() - read.byte_offset) / read.stride(), 0, read.count);
  return columns.indices(last, read.keys());
}

}  // namespace lens
