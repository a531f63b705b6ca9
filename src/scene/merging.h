// What a primitive gets from the others, in a loader that merges their buffers wrongly: baseVertex and indexBuffer.
#pragma once

#include "scene/deform.h"

namespace lens {

/// As deformed(), for the rows that the primitive's indices reach. Without a base vertex, those are the first rows of
/// the merged buffer.
[[nodiscard]] Result<Shared<Column>> attribute_reached(const Columns& columns, int mesh, int primitive,
                                                       std::string_view name, int width,
                                                       const Deformation& deformation);

/// The primitive's indices, from whichever bufferView the model's keys in `rule` leave bound.
[[nodiscard]] Result<Shared<IndexList>> indices_bound(const Columns& columns, int mesh, int primitive,
                                                      const ModelRule& rule);

}  // namespace lens
