// What a material asks of the tangent frame. Only the tangent lens and check need it, so it is parsed on demand.
#pragma once

#include "gltf/document.h"

namespace lens {

struct NormalMapInfo {
  TextureMap normal;
  double scale = 1;  ///< of the normal map's x and y
  /// KHR_materials_anisotropy: its texture, strength and rotation.
  TextureMap anisotropy_map;
  double anisotropy = 0, rotation = 0;
  /// By default a satin plastic, whose broad highlight shows where the normals point.
  double metallic = 0, roughness = 0.45;

  /// The TEXCOORD set that the frame follows.
  [[nodiscard]] i64 tex_coord() const { return normal.image != kAbsent ? normal.tex_coord : anisotropy_map.tex_coord; }
};

/// One for each material, and a last for primitives that have none.
[[nodiscard]] List<NormalMapInfo> normal_maps_of(const Document& document);

}  // namespace lens
