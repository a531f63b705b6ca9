// TANGENT, which can only be judged against the normals, the triangles and their texture coordinates.
#include "tangents/tangents.h"

#include "accessor/columns.h"
#include "check/parts.h"
#include "scene/elements.h"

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

struct Frames {
  Shared<Column> positions, normals, tangents, uvs;
  Tally leaning{Code::tangent_not_perpendicular, Severity::warning};
  TriangleTally mixed{Code::tangent_mixed_sign};
  TriangleTally backwards{Code::tangent_against_uv};
  TriangleTally upside_down{Code::tangent_sign_against_uv};

  [[nodiscard]] double sign(i64 vertex) const { return tangents->row(vertex)[3] < 0 ? -1 : 1; }

  void check_vertex(i64 vertex) {
    const double cosine = dot(unit(vec3(tangents->row(vertex))), unit(vec3(normals->row(vertex))));
    if (std::abs(cosine) > kMostLean)
      leaning.hit(vertex, std::round(std::acos(std::fmax(std::fmin(cosine, 1), -1)) * 57.29578));
  }

  /// Smoothing bends a vertex's frame away from one of its triangles, so only all three corners count.
  void check_triangle(i64 triangle, const std::array<i64, 3>& corners) {
    const auto [a, b, c] = corners;
    if (a == b || b == c || a == c) return;
    const bool is_mixed = sign(a) != sign(b) || sign(a) != sign(c);
    const i64 odd_of_two = sign(a) == sign(b) ? c : b;
    if (is_mixed) mixed.hit(triangle, sign(b) == sign(c) ? a : odd_of_two);
    if (is_mixed || !uvs) return;
    const auto axes = texture_axes({vec3(positions->row(a)), vec3(positions->row(b)), vec3(positions->row(c))},
                                   {uvs->row(a), uvs->row(b), uvs->row(c)});
    if (!axes) return;
    if (std::ranges::all_of(corners, [&](i64 at) { return dot(vec3(tangents->row(at)), axes->right) < 0; }))
      backwards.hit(triangle, a);
    if (std::ranges::all_of(corners, [&](i64 at) { return axes->handedness(vec3(normals->row(at))) != sign(at); }))
      upside_down.hit(triangle, a, sign(a));
  }
};

}  // namespace

void check_tangents(Sources& sources, const Lookups& lookups, const Primitive& primitive,
                    const std::function<bool(int)>& is_sound, Findings& findings) {
  const Overrides none;
  Memo memo;
  const Columns columns(sources, memo, none);
  const auto column = [&](std::string_view name, int width) -> Shared<Column> {
    const int accessor = primitive.attributes.find(name);
    const auto found = columns.floats(is_sound(accessor) ? accessor : kAbsent, width).value_or(nullptr);
    return found && found->components == width && found->absent == 0 ? found : nullptr;
  };
  const std::optional<i64> set = primitive.material >= 0 ? lookups.followed_set[primitive.material] : 0;
  Frames frames{column("POSITION", 3), column("NORMAL", 3), column("TANGENT", 4),
                set ? column("TEXCOORD_" + std::to_string(*set), 2) : nullptr};
  const auto indices = columns.indices(is_sound(primitive.indices) ? primitive.indices : kAbsent).value_or(nullptr);
  if (!frames.positions || !frames.normals || !frames.tangents) return;
  const i64 rows = frames.tangents->rows();
  if (frames.positions->rows() != rows || frames.normals->rows() != rows) return;
  if (frames.uvs && frames.uvs->rows() != rows) frames.uvs = nullptr;

  for (i64 vertex = 0; vertex < rows; ++vertex) frames.check_vertex(vertex);
  // Draco decodes a strip to a list.
  const Mode mode = primitive.draco ? Mode::triangles : primitive.mode;
  const bool has_triangles = corners_of(mode) == 3 && (indices || primitive.indices == kAbsent);
  const Positions vertices{.array = frames.positions, .asked = rows};
  const auto list =
      has_triangles ? assemble(mode, indices ? &indices->reading : nullptr, vertices, sources.document().restarts(mode))
                    : Elements{};
  const i64 triangles = list ? list->rows() : 0;
  for (i64 triangle = 0; triangle < triangles; ++triangle) {
    const std::uint32_t* corners = list->corners(triangle);
    frames.check_triangle(triangle, {corners[0], corners[1], corners[2]});
  }
  const std::string at = primitive.json["attributes"].pointer("TANGENT");
  const int accessor = primitive.attributes.find("TANGENT");
  frames.leaning.report(findings, at, accessor, {{"rows", rows}, {"triangles", triangles}});
  for (const TriangleTally* each : {&frames.mixed, &frames.backwards, &frames.upside_down})
    each->tally.report(findings, at, accessor, {{"rows", rows}, {"triangles", triangles}, {"triangle", each->first}});
}

}  // namespace lens
