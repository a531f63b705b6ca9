#include "picture/side.h"

#include "picture/fill.h"

namespace lens {
namespace {

/// A GPU copes with this many elements, however small they are.
constexpr i64 kMostElements = 40'000'000;

struct Load {
  FillCost own;       ///< were one instance to fill the view, with a radius in the piece's own units
  double staged = 0;  ///< screens, for all instances as they are framed
};

Result<Shared<Elements>> as_points(Memo& memo, const Positions& positions) {
  return memo.get<Elements>(MemoKey("points", positions.array->id), [&]() -> Result<Elements> {
    Elements all = LENS_TRY(assemble(Mode::points, nullptr, positions.count(), positions.asked));
    if (positions.drawable.size() == 0) return all;
    return sifted(all, positions);
  });
}

Result<FillCost> cost_of(Memo& memo, const Piece& piece, double radius) {
  const MemoKey key("cost", piece.elements->id, piece.positions->array->id, radius);
  return *LENS_TRY(memo.get<FillCost>(
      key, [&]() -> Result<FillCost> { return estimate_fill(*piece.elements, *piece.positions, radius); }));
}

/// Zooming in makes a small piece as costly to draw as a large one, so each is measured at its own size.
Result<Load> restyle(Memo& memo, Piece& piece, const Sphere& framed, Style style, double budget, bool& collapsed) {
  const double spread = piece.positions->spread.radius > 0 ? piece.positions->spread.radius : 1;
  const double in_view = framed.radius / piece.placements[0].stretch();
  const double radius = in_view > 0 && in_view < spread / 2 ? in_view : spread;

  // Sifting a million elements is slow, so it is left to thin_out() where that is sure to come.
  if (piece.positions->drawable.size() > 0 &&
      (style != Style::surface || LENS_TRY(cost_of(memo, piece, radius)).screens <= 2 * budget)) {
    piece.elements = LENS_TRY(memo.get<Elements>(MemoKey("sifted", piece.elements->id, piece.positions->array->id),
                                                 [&] { return sifted(*piece.elements, *piece.positions); }));
  }
  if (style == Style::wireframe && piece.elements->width == 3) {
    piece.elements =
        LENS_TRY(memo.get<Elements>(MemoKey("edges", piece.elements->id), [&] { return edges_of(*piece.elements); }));
  }
  const FillCost cost = LENS_TRY(cost_of(memo, piece, radius));
  const bool nothing_to_see = piece.elements->rows() == 0 || !cost.has_extent;
  if ((style == Style::points && piece.elements->width > 1) || nothing_to_see) {
    piece.elements = LENS_TRY(as_points(memo, *piece.positions));
    collapsed = collapsed || (style != Style::points && piece.elements->rows() > 0);
    return Load{};
  }
  Load load{cost};
  for (const Affine& placement : piece.placements) {
    const double size = radius * placement.stretch() / framed.radius;
    load.staged += cost.screens * std::fmin(size * size, 1);
  }
  return load;
}

bool drawable(const Piece& piece) { return piece.positions && !piece.placements.empty(); }

}  // namespace

std::vector<Vec3> sample_world(std::span<const Piece* const> pieces) {
  std::vector<Vec3> points;
  const i64 each = std::clamp<i64>(8192 / std::max<i64>(std::ssize(pieces), 1), 8, 2048);
  for (const Piece* piece : pieces) {
    if (!drawable(*piece)) continue;
    const i64 picks = std::min<i64>(piece->placements.count(), each);
    const std::vector<Vec3> local = piece->positions->sample(each / picks);
    for (i64 i = 0; i < picks; ++i) {
      const Affine& placement = piece->placements[scattered(i, picks, piece->placements.count())];
      for (const Vec3 vertex : local) {
        // Larger numbers would overflow when squared.
        if (const Vec3 point = placement.point(vertex); length(point) < 1e150) points.push_back(point);
      }
    }
  }
  return points;
}

Affine stage_of(const Sphere& framed) {
  Affine stage = Affine::scaling(1 / framed.radius);
  stage.t = framed.center * (-1 / framed.radius);
  return stage;
}

std::optional<Finding> why_unseen(const std::vector<Vec3>& points, const Sphere& framed, double size) {
  if (points.empty()) return {};
  const auto near =
      std::ranges::count_if(points, [&](Vec3 point) { return length(point - framed.center) < 2.5 * framed.radius; });
  const Sphere all = sphere_around(points);
  const double reach = length(all.center) + all.radius;
  const bool tiny = all.radius < size / 50;
  const bool at_origin = reach <= 4 * all.radius || reach < size / 1000;
  if (near * 2 < std::ssize(points) && !(tiny && at_origin && all.radius > 0)) {
    const Sphere most = spread_of(points, 4);
    return Finding(Code::too_far, {},
                   {{"reach", length(most.center - framed.center) + most.radius}, {"radius", framed.radius}},
                   Severity::warning);
  }
  if (!tiny) return {};
  const char* close = at_origin ? "origin" : "point";
  return Finding(Code::too_small, {},
                 {{"case", all.radius == 0 ? "same" : close}, {"within", at_origin ? reach : all.radius}},
                 Severity::warning);
}

void note_losses(const Pieces& pieces, Findings& notes) {
  i64 asked = 0;
  i64 absent = 0;
  i64 not_finite = 0;
  i64 indices = 0;
  i64 out_of_range = 0;
  i64 indices_absent = 0;
  i64 instances = 0;
  i64 unplaced = 0;
  i64 hidden = 0;
  Error problem;
  for (const Piece& piece : pieces) {
    if (!problem) problem = piece.problem;
    hidden += piece.hidden;
    if (!piece.positions) continue;
    // Counts come from the file, and their sum must not overflow.
    asked = std::min(asked + piece.positions->asked, kMaxInteger);
    absent = std::min(absent + piece.positions->absent, kMaxInteger);
    not_finite += piece.positions->not_finite;
    indices += piece.elements->indices;
    out_of_range += piece.elements->out_of_range;
    if (piece.indices) {
      const Reading& reading = piece.indices->reading;
      indices_absent = std::min(indices_absent + reading.absent - reading.left_out, kMaxInteger);
    }
    instances += piece.instances;
    unplaced +=
        std::ranges::count_if(piece.placements, [](const Affine& at) { return !at.finite() || at.stretch() == 0; });
  }
  if (problem) notes.add(*problem);
  if (pieces.empty()) notes.warning(Code::no_mesh, {});
  if (hidden > 0) notes.add({Code::hidden_nodes, {}, {}, instances > 0 ? Severity::info : Severity::warning});
  if (!pieces.empty() && !problem && (asked == 0 || instances + hidden == 0)) notes.warning(Code::no_rows, {});
  if (not_finite > 0) notes.warning(Code::not_finite, {}, {{"some", not_finite}, {"all", asked}});
  if (absent > 0) notes.warning(Code::vertices_absent, {}, {{"some", absent}, {"all", asked}});
  if (out_of_range > 0) notes.warning(Code::indices_out_of_range, {}, {{"some", out_of_range}, {"all", indices}});
  if (indices_absent > 0) notes.warning(Code::indices_absent, {}, {{"some", indices_absent}});
  if (unplaced > 0) notes.warning(Code::unplaced, {}, {{"some", unplaced}, {"all", instances}});
}

Result<void> fit_to_budget(Memo& memo, Pieces& pieces, const Sphere& framed, Style style, double budget,
                           Findings& notes) {
  std::vector<Load> loads(pieces.size());
  std::vector<double> costs;
  bool collapsed = false;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    if (drawable(pieces[i])) loads[i] = LENS_TRY(restyle(memo, pieces[i], framed, style, budget, collapsed));
    costs.push_back(loads[i].staged);
  }
  if (collapsed) notes.warning(Code::shown_as_points, {});

  const double cap = fair_share(std::move(costs), budget);
  i64 wanted = 0;
  i64 drawn = 0;
  int corners = 3;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    Piece& piece = pieces[i];
    if (!drawable(piece) || piece.elements->rows() == 0) continue;
    const Load& load = loads[i];
    const i64 rows = piece.elements->rows();
    const i64 before = times(rows, piece.instances);
    // Whole instances go first: a few intact ones show more than scraps of them all.
    const double share = load.staged > cap ? cap / load.staged : 1;
    const double placements = piece.placements.count();
    const i64 kept = std::max<i64>(std::min(static_cast<i64>(placements * share), (kMostElements - drawn) / rows), 1);
    piece.placements.resize(static_cast<std::size_t>(kept));
    const double screens = std::min(load.own.screens * share * placements / static_cast<double>(kept), budget);
    if (screens < load.own.screens * 0.999) {
      const MemoKey key("thin", piece.elements->id, piece.positions->array->id, load.own.radius, screens);
      piece.elements = LENS_TRY(
          memo.get<Elements>(key, [&] { return thin_out(*piece.elements, *piece.positions, load.own, screens); }));
    }
    wanted = std::min(wanted + before, kMaxInteger);
    drawn += piece.elements->rows() * kept;
    if (piece.elements->rows() * kept < before) corners = piece.elements->width;
  }
  if (drawn < wanted)
    notes.info(Code::sampled, {}, {{"case", corners == 3 ? "" : "other"}, {"some", drawn}, {"all", wanted}});
  return {};
}

}  // namespace lens
