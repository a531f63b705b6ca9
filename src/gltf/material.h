// Images and materials, as far as a picture of the geometry needs them.
#pragma once

#include <vector>

#include "gltf/fields.h"

namespace lens {

struct Image {
  Json json;
  Json uri;
  int buffer_view = kAbsent;
};

struct TextureUse {
  Json json;
  i64 tex_coord = 0;
};

struct TextureMap {
  int image = kAbsent;  ///< kBroken if it has a texture without a usable image
  i64 tex_coord = 0;
  /// KHR_texture_transform as the two rows of a 2 × 3 matrix.
  std::vector<double> uv_transform{1, 0, 0, 0, 1, 0};
  int wrap_s = 10497, wrap_t = 10497;
  bool nearest = false;
};

/// The map is its base colour texture.
struct Material : TextureMap {
  Json json;
  std::vector<double> base_color{1, 1, 1, 1};
  bool double_sided = false;
  double alpha_cutoff = 0;  ///< 0 unless alphaMode is MASK
  bool needs_tangents = false;
  bool has_normal_texture = false;
  std::vector<TextureUse> textures;
};

}  // namespace lens
