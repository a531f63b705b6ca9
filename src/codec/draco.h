// The rules of KHR_draco_mesh_compression.
#pragma once

#include <map>

#include "codec/decoders.h"
#include "gltf/asset.h"

namespace lens {

/// One accessor's data, tightly packed. The stream decides the size, whatever the accessor says.
struct DracoArray {
  /// As declared, but with the stream's number of components, indices wide enough for it, and its floats where the
  /// declared integers would lose them.
  Format format;
  i64 count = 0;
  Block bytes;
};

/// By accessor. An attribute that the stream lacks fails alone.
using DracoArrays = std::map<int, Result<DracoArray>>;

[[nodiscard]] Result<DracoArrays> decode_draco(const Asset& asset, Decoders& decoders, int mesh, int primitive,
                                               const Storage& storage);

}  // namespace lens
