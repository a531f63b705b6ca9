// How far a mesh's values may be from those that it was made from, judged by how it stores them.
#pragma once

#include "diff/flat_mesh.h"
#include "scene/piece.h"

namespace lens::diff {

/// Of any mesh of this size: what 32-bit arithmetic adds along a chain of matrices.
[[nodiscard]] Tolerance float_precision(double size);

/// No way of storing positions excuses more than this share of a mesh's size.
inline constexpr double kCoarsest = 0.01;
/// Of a quantized normal: 8 bits in an octahedron are off by up to 0.02, and a node's scale can stretch that.
inline constexpr double kQuantizedNormal = 0.05;
/// Of a colour in 8 bits, with a filter's rounding on top.
inline constexpr double kQuantizedColor = 2.0 / 255;

/// The errors of a glTF's quantized and compressed attributes, gathered piece by piece.
class Quantization {
 public:
  explicit Quantization(const Document& document) : document_(document) {}

  /// `uv_scale` is how much the piece's UVs are stretched after they are read from `uv_set`.
  void add(const Columns& columns, const Piece& piece, int node, const std::string& uv_set, double uv_scale);
  [[nodiscard]] Tolerance errors() const;

 private:
  /// One attribute of one piece.
  struct Grid {
    double gap = 0;  ///< the least between two of its values, so at least its step
    double extent = 0;
    double rounding = 0;  ///< of floats with a short mantissa
    double scale = 1;     ///< into the world
    bool is_integer = false;
  };

  [[nodiscard]] bool is_lossy(int accessor) const;
  void add_grid(std::vector<Grid>& grids, const Columns& columns, int accessor, int width, double scale) const;
  [[nodiscard]] static double error_of(const std::vector<Grid>& grids, double fewest_steps);

  const Document& document_;
  std::vector<Grid> positions_, uvs_;
  double moved_ = 0;
  bool has_lossy_normals_ = false, has_lossy_colors_ = false;
};

}  // namespace lens::diff
