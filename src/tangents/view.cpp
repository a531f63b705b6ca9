#include "tangents/view.h"

#include <ranges>

#include "scene/geometry.h"
#include "tangents/tangents.h"

namespace lens {
namespace {

/// A mesh with more vertices than this gets one glyph in each cell of a grid, so that they can be told apart.
constexpr i64 kAllGlyphs = 36;
constexpr double kCellsInRadius = 4;
/// With more vertices the grid is twice as fine.
constexpr i64 kDenseMesh = 1000;
/// A glyph stops short of its neighbour.
constexpr double kGlyphInCell = 0.75;
/// The stage has a radius of about 1, and a GPU draws a line this far away without precision.
constexpr double kFarthestMark = 1e5;
constexpr i64 kMostGlyphTries = 20'000;
constexpr int kMostMarkedInstances = 64;
constexpr i64 kMostMarks = 200'000;
/// More dots than this would hide the seams on which they lie.
constexpr i64 kMostDots = 200;

/// Gathers triangles primitive by primitive, and keeps the place of the primitive that has most of them.
class Gathering {
 public:
  void add(const std::array<Vec3, 3>& corners, Vec3 normal) {
    ++count_;
    if (!std::ranges::all_of(corners, [](Vec3 corner) { return is_finite(corner); })) return;
    points_.insert(points_.end(), corners.begin(), corners.end());
    if (is_finite(normal)) facing_ = facing_ + normal;
  }

  void end_primitive(const Piece& piece) {
    group_.triangles += count_;
    if (count_ > most_ && !points_.empty()) {
      const Sphere sphere = sphere_around(points_);
      group_ = {group_.triangles, piece.mesh, piece.primitive, sphere.center, unit(facing_), sphere.radius};
      most_ = count_;
    }
    points_.clear();
    facing_ = {};
    count_ = 0;
  }

  [[nodiscard]] const TriangleGroup& group() const { return group_; }

 private:
  TriangleGroup group_;
  std::vector<Vec3> points_;
  Vec3 facing_;
  i64 count_ = 0, most_ = 0;
};

class SideMarker {
 public:
  SideMarker(Stage& stage, const Overrides& overrides, const TangentRequest& request, std::set<int>& held,
             std::vector<Upload>& uploads)
      : stage_(stage),
        columns_(stage.sources(), stage.memo(), overrides),
        request_(request),
        held_(held),
        uploads_(uploads) {}

  Result<TangentSide> make(const Pieces& pieces) {
    i64 triangles = 0;
    for (const Piece& piece : pieces) {
      if (piece.mesh < 0 || !piece.positions || piece.elements->width != 3 || piece.elements->rows() == 0) continue;
      if (triangles + piece.elements->rows() > kMostFramedTriangles) {
        notes_.info(Code::tangents_left_out, {}, {{"most", kMostFramedTriangles}});
        continue;
      }
      triangles += piece.elements->rows();
      // A failure stays with its piece, and the rest go on, so that all needs are known after one round.
      if (const auto added = add(piece); !added && !is_pending(added.error())) notes_.add(*added.error());
    }
    if (marked_ > kMostMarks) notes_.info(Code::marks_left_out, {}, {{"most", kMostMarks}});
    Values marks = LENS_TRY(Values::make(ComponentType::f32, std::ssize(marks_)));
    std::ranges::copy(marks_, marks.data<float>());
    side_.marks = share(std::move(marks));
    for (const Gathering& sign : signs_) side_.signs.push_back(sign.group());
    side_.notes = notes_.list();
    return std::move(side_);
  }

 private:
  int upload(const Shared<Array>& array) {
    if (!array) return 0;
    if (held_.insert(array->id).second) uploads_.push_back({array->id, {array, &array->values}});
    return array->id;
  }

  Result<void> add(const Piece& piece) {
    const Surface surface = LENS_TRY(make_surface(columns_, piece));
    const auto& [positions, normals, tangents, map_uvs, uvs, colors] = surface.drawn;
    const TangentRule& rule = surface.rule;
    side_.surfaces.push_back({piece.mesh, piece.primitive, piece.positions->array->id, upload(surface.triangles),
                              upload(positions), upload(normals), upload(tangents), upload(map_uvs), upload(uvs),
                              upload(colors), rule.source == TangentSource::derivatives, rule.handedness, rule.green_up,
                              rule.object_space, rule.anisotropy});
    if (request_.signs && piece.placements.count() > 0 && rule.source != TangentSource::derivatives)
      gather_signs(piece, surface);
    if (piece.mesh != request_.mesh || piece.primitive != request_.primitive) return {};
    if (rule.source == TangentSource::file ? !surface.vertices.tangents : !map_uvs) {
      notes_.info(Code::no_tangents, {}, {{"case", rule.source == TangentSource::file ? "file" : "uvs"}});
    }
    for (const Affine& placement : piece.placements | std::views::take(kMostMarkedInstances)) {
      const Affine staged = stage_.to_stage() * placement * Affine::scaling(piece.positions->scale);
      if (marked_ > kMostMarks) break;
      if (request_.glyphs) glyphs(piece, surface.drawn, staged);
      if (request_.seams) LENS_TRY(seams(piece, surface, staged));
    }
    return {};
  }

  void gather_signs(const Piece& piece, const Surface& surface) {
    const Affine staged = stage_.to_stage() * piece.placements[0] * Affine::scaling(piece.positions->scale);
    const VertexRows& rows = surface.drawn;
    for (i64 triangle = 0; triangle < surface.triangles->rows(); ++triangle) {
      const std::span corners(surface.triangles->corners(triangle), 3);
      const auto all_are = [&](float w) {
        return std::ranges::all_of(corners, [&](i64 corner) { return rows.tangents->row(corner)[3] == w; });
      };
      const auto at = [&](std::size_t corner) { return staged.point(vec3(rows.positions->row(corners[corner]))); };
      std::size_t sign = 2;
      if (all_are(1)) sign = 0;
      if (all_are(-1)) sign = 1;
      signs_.at(sign).add({at(0), at(1), at(2)}, unit(staged.direction(vec3(rows.normals->row(corners[0])))));
    }
    for (Gathering& sign : signs_) sign.end_primitive(piece);
  }

  void mark(Vec3 from, Vec3 to, MarkKind kind) {
    if (!(length(from) + length(to) < kFarthestMark) || marked_++ >= kMostMarks) return;
    for (const double value : {from.x, from.y, from.z, to.x, to.y, to.z, static_cast<double>(kind)})
      marks_.push_back(static_cast<float>(value));
  }

  void glyphs(const Piece& piece, const VertexRows& rows, const Affine& staged) {
    const i64 count = rows.positions->rows();
    const i64 picks = std::min(count, kMostGlyphTries);
    const double radius = piece.positions->spread.radius / piece.positions->scale * staged.stretch();
    const double cell_size = radius / (count > kDenseMesh ? 2 * kCellsInRadius : kCellsInRadius);
    const double size = kGlyphInCell * cell_size;
    const Affine turn = normal_matrix(piece, staged);
    std::set<std::array<double, 4>> cells;
    for (i64 i = 0; i < picks; ++i) {
      const i64 row = scattered(i, picks, count);
      const float* tangent = rows.tangents->row(row);
      const Vec3 at = staged.point(vec3(rows.positions->row(row)));
      const Vec3 cell = at * (1 / cell_size);
      if (!is_finite(cell)) continue;
      const bool is_new = cells.insert({std::round(cell.x), std::round(cell.y), std::round(cell.z), tangent[3]}).second;
      if (!is_new && count > kAllGlyphs) continue;
      const TangentFrame frame =
          TangentFrame::of(vec3(tangent), tangent[3], vec3(rows.normals->row(row)), staged, turn);
      mark(at, at + frame.tangent * size, MarkKind::tangent);
      mark(at, at + frame.bitangent * size, MarkKind::bitangent);
      mark(at, at + frame.normal * size, MarkKind::normal);
    }
  }

  Result<void> seams(const Piece& piece, const Surface& surface, const Affine& staged) {
    const VertexRows& rows = surface.vertices;
    const Shared<Twins> twins = LENS_TRY(twins_of(stage_.memo(), *rows.positions));
    side_.places = twins->places;
    side_.rows = surface.rule.split ? twins->rows() : twins->places;
    if (!surface.rule.split) return {};
    const std::array attributes{rows.map_uvs.get(), rows.normals.get(), rows.tangents.get()};
    MemoKey key("seams", twins->id, piece.elements->id);
    for (const Array* attribute : attributes) key.text += MemoKey("", attribute != nullptr ? attribute->id : 0).text;
    const auto found =
        LENS_TRY(stage_.memo().get<Block>(key, [&] { return find_seams(*piece.elements, *twins, attributes); }));
    const auto at = [&](i64 vertex) { return staged.point(vec3(rows.positions->row(vertex))); };
    for (const Seam& seam : found->as<Seam>()) {
      const auto [uv, normal, tangent] = seam.differs;
      if (uv) mark(at(seam.from), at(seam.to), MarkKind::uv_seam);
      if (normal) mark(at(seam.from), at(seam.to), MarkKind::hard_edge);
      // Either of those splits the tangent too.
      if (tangent && !uv && !normal) mark(at(seam.from), at(seam.to), MarkKind::tangent_seam);
    }
    if (twins->rows() - twins->places > kMostDots) return {};
    for (i64 vertex = 0; vertex < twins->rows(); ++vertex) {
      if (twins->is_repeat(vertex) && piece.positions->has(vertex))
        mark(at(vertex), at(vertex), MarkKind::split_vertex);
    }
    return {};
  }

  Stage& stage_;
  Columns columns_;
  const TangentRequest& request_;
  std::set<int>& held_;
  std::vector<Upload>& uploads_;
  TangentSide side_;
  Findings notes_;
  std::array<Gathering, 3> signs_;
  std::vector<float> marks_;
  i64 marked_ = 0;  ///< with those left out
};

}  // namespace

Result<TangentView> tangent_view(Stage& stage, const TangentRequest& request) {
  const Overrides none;
  std::set<int> held;
  for (const double id : request.held) held.insert(static_cast<int>(id));
  TangentView view;
  view.declared = LENS_TRY(SideMarker(stage, none, request, held, view.uploads).make(stage.pieces(false)));
  view.yours = LENS_TRY(SideMarker(stage, request.overrides, request, held, view.uploads).make(stage.pieces(true)));
  if (stage.sources().asset().store().waiting()) return pending();
  return view;
}

}  // namespace lens
