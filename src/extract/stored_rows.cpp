#include "extract/stored_rows.h"

namespace lens::extract {

Result<const StoredRows*> RowCache::rows(const AccessorId& id) {
  if (const auto found = kept_.find(id); found != kept_.end()) return &found->second;
  Sources sources = sources_.in_primitive(id.mesh, id.primitive);
  StoredRows stored{LENS_TRY(sources.place(id.accessor, {{Key::filter, !unfiltered_}})),
                    LENS_TRY(read(sources, id.accessor, {{Key::normalized, 0}})),
                    (subset_.places.contains(id.accessor) ? withheld_but_places_ : withheld_).rows_of(id.accessor, {})};
  if (const auto& sparse = sources.document().accessors[id.accessor].sparse) {
    const Reading indices = LENS_TRY(read_sparse_indices(sources, id.accessor, stored.placement.rule));
    stored.sparse_values = LENS_TRY(place_sparse_values(sources, *sparse, LENS_TRY(sources.declared(id.accessor))));
    const Interval present = stored.sparse_values.present();
    for (i64 position = present.begin; position < std::min(indices.rows, present.end); ++position)
      stored.replaced[row_named(indices, position)] = position;
  }
  return &kept_.emplace(id, std::move(stored)).first->second;
}

}  // namespace lens::extract
