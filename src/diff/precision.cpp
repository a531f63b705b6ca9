#include "diff/precision.h"

#include <bit>

namespace lens::diff {
namespace {

/// Positions with fewer steps than about 10 bits give, and UVs with fewer than 9, have lost more than a copy may.
constexpr double kFewestPositionSteps = 1000, kFewestUvSteps = 500;
/// As a share of a piece's radius.
constexpr double kRoundedMotion = 0.003;
constexpr i64 kSampledRows = 2048;

}  // namespace

Tolerance float_precision(double size) {
  return {.position = 2.5e-5 * size, .relative = 1e-6, .normal = 1e-3, .uv = 2e-5, .color = 1e-4};
}

bool Quantization::is_lossy(int accessor) const {
  if (accessor < 0) return false;
  const Accessor& entry = document_.accessors[accessor];
  const BufferView* view = document_.view_of(entry);
  return entry.draco || entry.component_type != ComponentType::f32 || document_.quantized ||
         (view != nullptr && view->meshopt && view->meshopt->filter != "NONE");
}

void Quantization::add_grid(std::vector<Grid>& grids, const Columns& columns, int accessor, int width,
                            double scale) const {
  const Shared<Column> column = is_lossy(accessor) ? columns.floats(accessor, width).value_or(nullptr) : nullptr;
  if (!column || !std::isfinite(scale)) return;
  const Accessor& entry = document_.accessors[accessor];
  Grid grid{
      .gap = INFINITY, .scale = scale, .is_integer = !is_float(entry.component_type.value_or(ComponentType::f32))};
  std::uint32_t mantissas = 1U << 23U;
  double reach = 0;
  const i64 picks = std::min(column->rows(), kSampledRows);
  for (int c = 0; c < width; ++c) {
    std::vector<double> values;
    for (i64 pick = 0; pick < picks; ++pick) {
      const float value = column->row(scattered(pick, picks, column->rows()))[c];
      if (!std::isfinite(value)) continue;
      values.push_back(value);
      mantissas |= std::bit_cast<std::uint32_t>(value);
    }
    if (values.empty()) return;
    std::ranges::sort(values);
    for (std::size_t i = 1; i < values.size(); ++i) {
      if (values[i] > values[i - 1]) grid.gap = std::min(grid.gap, values[i] - values[i - 1]);
    }
    grid.extent = std::max(grid.extent, values.back() - values.front());
    reach = std::max({reach, values.back(), -values.front()});
  }
  if (!grid.is_integer)
    grid.rounding = reach * std::min(std::ldexp(1, std::countr_zero(mantissas) - 23), 1 / kFewestPositionSteps);
  grids.push_back(grid);
}

void Quantization::add(const Columns& columns, const Piece& piece, int node, const std::string& uv_set,
                       double uv_scale) {
  const Attributes& attributes = document_.primitive(piece.mesh, piece.primitive)->attributes;
  double placed = 0;
  double skinned = piece.deformation.has_joints() ? 0 : 1;
  // Each morph target adds its own error.
  double morphed = 1;
  for (const Affine& placement : piece.placements) placed = std::fmax(placed, placement.stretch());
  if (const Shared<Joints>& joints = piece.deformation.joints) {
    for (const Matrix& joint : joints->matrices) skinned = std::fmax(skinned, joint.stretch());
  }
  for (const double weight : piece.deformation.weights) morphed += std::abs(weight);
  add_grid(positions_, columns, attributes.find("POSITION"), 3, placed * skinned * morphed);
  // Rounded weights need not sum to 1, and rounded instances turn a little.
  const Attributes none;
  const Attributes& instances = node >= 0 ? document_.nodes[node].instances : none;
  const bool is_skinned = piece.deformation.has_joints();
  if ((is_skinned && is_lossy(attributes.find("WEIGHTS_0"))) || is_lossy(instances.find("ROTATION")))
    moved_ = std::fmax(moved_, kRoundedMotion * placed * piece.positions->spread.radius * piece.positions->scale);
  add_grid(positions_, columns, instances.find("TRANSLATION"), 3, 1);
  add_grid(uvs_, columns, attributes.find(uv_set), 2, uv_scale);
  has_lossy_normals_ = has_lossy_normals_ || is_lossy(attributes.find("NORMAL"));
  has_lossy_colors_ = has_lossy_colors_ || is_lossy(attributes.find("COLOR_0"));
}

/// A whole step, since half a step on each axis comes to nearly that.
double Quantization::error_of(const std::vector<Grid>& grids, double fewest_steps) {
  // Integers share their grid across a file, so a box, which shows nothing of its step, takes that of the others.
  Grid integers{.gap = INFINITY};
  for (const Grid& grid : grids) {
    if (!grid.is_integer) continue;
    integers.gap = std::min(integers.gap, grid.gap);
    integers.extent = std::max(integers.extent, grid.extent);
  }
  double error = 0;
  for (const Grid& grid : grids) {
    const Grid& steps = grid.is_integer ? integers : grid;
    error = std::max(error, grid.scale * std::max(std::min(steps.gap, steps.extent / fewest_steps), grid.rounding));
  }
  return error;
}

Tolerance Quantization::errors() const {
  return {.position = error_of(positions_, kFewestPositionSteps) + moved_,
          .normal = has_lossy_normals_ ? kQuantizedNormal : 0,
          .uv = error_of(uvs_, kFewestUvSteps),
          .color = has_lossy_colors_ ? kQuantizedColor : 0};
}

}  // namespace lens::diff
