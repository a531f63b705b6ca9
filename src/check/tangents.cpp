// TANGENT, which can only be judged against the normals, the triangles and their texture coordinates.
#include "tangents/tangents.h"

#include "check/parts.h"
#include "shape/triangle_runs.h"

namespace lens {
namespace {

/// The cosine of 87°. Eight-bit vectors are good to about one degree.
constexpr double kMostLean = 0.052;

/// A finding's "row" is a row of its accessor, so here it is one of the first triangle's vertices.
struct TriangleTally {
  explicit TriangleTally(Code code) : tally(code, Severity::warning) {}

  void hit(i64 triangle, i64 vertex, double value = 0) {
    if (!tally.any()) first = triangle;
    tally.hit(vertex, value);
  }

  Tally tally;
  i64 first = 0;
};

class TangentCheck final : public AttributesCheck {
 public:
  /// `accessors` are POSITION, NORMAL, TANGENT, and the UVs or kAbsent.
  TangentCheck(Sources& sources, const Primitive& primitive, const std::vector<int>& accessors, i64 rows)
      : primitive_(primitive),
        directions_{accessors[1], accessors[2]},
        rows_(rows),
        rows_in_piece_(can_read_in_pieces(sources.document(), directions_) ? kRowsInPiece : rows) {
    if (primitive.indices == kAbsent || is_soundly_laid_out(sources, primitive.indices))
      runs_ = std::make_unique<TriangleRuns>(sources, primitive, accessors, rows, kRowsInPiece);
  }

  Result<bool> step(Sources& sources, Findings& findings) override {
    if (next_row_ < rows_) LENS_TRY(check_vertices(sources));
    if (next_row_ < rows_) return false;
    if (runs_ && !runs_->done()) {
      if (const auto run = LENS_TRY(runs_->step(sources))) {
        for (i64 triangle = 0; triangle < run->triangles.rows(); ++triangle) check_triangle(*run, triangle);
        triangles_ += run->triangles.rows();
      }
      if (!runs_->done()) return false;
    }
    const std::string at = primitive_.json["attributes"].pointer("TANGENT");
    leaning_.report(findings, at, directions_[1], {{"rows", rows_}, {"triangles", triangles_}});
    for (const TriangleTally* each : {&mixed_, &backwards_, &upside_down_}) {
      each->tally.report(findings, at, directions_[1],
                         {{"rows", rows_}, {"triangles", triangles_}, {"triangle", each->first}});
    }
    return true;
  }

 private:
  Result<void> check_vertices(Sources& sources) {
    const Interval rows{next_row_, std::min(next_row_ + rows_in_piece_, rows_)};
    const auto columns = LENS_TRY(floats_in(sources, directions_, rows));
    for (i64 row = 0; row < rows.size(); ++row) {
      const double cosine = dot(unit(vec3(columns[0]->row(row))), unit(vec3(columns[1]->row(row))));
      if (std::abs(cosine) > kMostLean)
        leaning_.hit(rows.begin + row, std::round(std::acos(std::fmax(std::fmin(cosine, 1), -1)) * 57.29578));
    }
    next_row_ = rows.end;
    return {};
  }

  /// Smoothing bends a vertex's frame away from one of its triangles, so only all three corners count.
  void check_triangle(const TriangleRun& run, i64 triangle) {
    const Column& positions = *run.columns[0];
    const Column& normals = *run.columns[1];
    const Column& tangents = *run.columns[2];
    const Column* uvs = run.columns[3].get();
    const auto sign = [&](i64 row) { return tangents.row(row)[3] < 0 ? -1.0 : 1.0; };
    const std::span corners(run.triangles.corners(triangle), 3);
    const auto [a, b, c] = std::array<i64, 3>{corners[0], corners[1], corners[2]};
    if (a == b || b == c || a == c) return;
    const bool is_mixed = sign(a) != sign(b) || sign(a) != sign(c);
    const i64 odd_of_two = sign(a) == sign(b) ? c : b;
    if (is_mixed) mixed_.hit(triangles_ + triangle, run.vertex(sign(b) == sign(c) ? a : odd_of_two));
    if (is_mixed || uvs == nullptr) return;
    const auto axes = texture_axes({vec3(positions.row(a)), vec3(positions.row(b)), vec3(positions.row(c))},
                                   {uvs->row(a), uvs->row(b), uvs->row(c)});
    if (!axes) return;
    if (std::ranges::all_of(corners, [&](i64 at) { return dot(vec3(tangents.row(at)), axes->right) < 0; }))
      backwards_.hit(triangles_ + triangle, run.vertex(a));
    if (std::ranges::all_of(corners, [&](i64 at) { return axes->handedness(vec3(normals.row(at))) != sign(at); }))
      upside_down_.hit(triangles_ + triangle, run.vertex(a), sign(a));
  }

  const Primitive& primitive_;
  std::array<int, 2> directions_;  ///< NORMAL and TANGENT
  i64 rows_;
  i64 rows_in_piece_;
  i64 next_row_ = 0;
  std::unique_ptr<TriangleRuns> runs_;  ///< null if its indices cannot be read
  i64 triangles_ = 0;                   ///< checked so far
  Tally leaning_{Code::tangent_not_perpendicular, Severity::warning};
  TriangleTally mixed_{Code::tangent_mixed_sign};
  TriangleTally backwards_{Code::tangent_against_uv};
  TriangleTally upside_down_{Code::tangent_sign_against_uv};
};

}  // namespace

std::unique_ptr<AttributesCheck> tangent_check(Sources& sources, const Lookups& lookups, const Primitive& primitive) {
  const Attributes& all = primitive.attributes;
  const std::optional<i64> set = primitive.material >= 0 ? lookups.followed_set[primitive.material] : 0;
  std::vector accessors{all.find("POSITION"), all.find("NORMAL"), all.find("TANGENT"),
                        set ? all.find("TEXCOORD_" + std::to_string(*set)) : kAbsent};
  const i64 rows = sound_rows(sources, accessors[2], 4);
  if (rows == 0 || sound_rows(sources, accessors[0], 3) != rows || sound_rows(sources, accessors[1], 3) != rows)
    return nullptr;
  if (sound_rows(sources, accessors[3], 2) != rows) accessors[3] = kAbsent;
  return std::make_unique<TangentCheck>(sources, primitive, accessors, rows);
}

}  // namespace lens
