#include "picture/stage.h"

#include "picture/fill.h"

namespace lens {
namespace {

constexpr i64 kMostPlacements = 200'000;

Plan plan_for(const Document& document, const FrameRequest& request) {
  constexpr i64 kSmallScene = 500'000;
  const auto plan = [&](i64 most) {
    return plan_picture(document, request.mesh, request.primitive, request.whole, request.scene, most,
                        model_rule(request.overrides));
  };
  const double most = std::fmin(request.most_vertices.value_or(INFINITY), kMostVertices);
  if (most > 0) return plan(static_cast<i64>(most));
  const Plan small = plan(kSmallScene);
  return small.can_grow ? plan(0) : small;
}

/// `a` is yours.
bool same_look(const Piece& a, const Piece& b) {
  const ModelRule& rule = a.deformation.rule;
  const bool is_left_to_gpu =
      rule.has({Key::mirror, 0}) || rule.has({Key::texture_transform, 0}) || rule[Key::normal_matrix] != 0;
  return same_shape(a, b) && a.rule == b.rule && a.normals == b.normals && a.colors == b.colors && a.uvs == b.uvs &&
         !is_left_to_gpu;
}

/// Of all the pieces, or of those whose shape is not that of their twin in `unlike`.
std::vector<Vec3> sample(const Pieces& pieces, const Pieces* unlike = nullptr) {
  std::vector<const Piece*> chosen;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    if (unlike == nullptr || !same_shape(pieces[i], (*unlike)[i])) chosen.push_back(&pieces[i]);
  }
  return sample_world(chosen);
}

Sphere framing(const std::vector<Vec3>& points, double slack, double fallback_radius) {
  Sphere sphere = spread_of(points, slack);
  if (!(sphere.radius > 1e-150)) sphere.radius = fallback_radius;
  return sphere;
}

/// Makes room for a morph target that would leave the view.
Sphere widened(Sphere home, const Sphere& posed) {
  constexpr double kMargin = 1.15;  // how far past the frame's radius the home camera still sees
  if (posed.radius > 0)
    home.radius = std::max(home.radius, (distance(posed.center, home.center) + posed.radius) / kMargin);
  return home;
}

bool is_info(const Finding& note) { return note.severity == Severity::info; }

/// When no other reason is known: either no piece has both rows and a place, or floats cannot hold the places.
Finding why_blank(const Pieces& pieces) {
  i64 lost = 0;
  for (const Piece& piece : pieces)
    lost += piece.positions && piece.elements->rows() > 0 ? piece.placements.count() : 0;
  if (lost == 0) return {Code::no_rows, {}, {}, Severity::warning};
  return {Code::unplaced, {}, {{"some", lost}, {"all", lost}}, Severity::warning};
}

/// Returns false for a matrix that floats cannot hold.
bool put_rows(const Affine& m, float* out) {
  if (!m.finite() || m.stretch() > 1e30 || length(m.t) > 1e30) return false;
  for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
    for (const Vec3& column : {m.x, m.y, m.z, m.t}) *out++ = static_cast<float>(column.*axis);
  }
  return true;
}

}  // namespace

Pieces Stage::make_pieces(const FrameRequest& request, const Plan& plan, const Moment& moment) {
  const Columns& columns = moment.columns;
  PieceInputs inputs{columns.sources(), columns.memo(), columns.overrides(), moment.pose, request.semantic, {},
                     kMostPlacements,   moment.at_rest, !request.whole};
  Pieces pieces;
  for (const Part& part : plan.parts) {
    inputs.weights =
        part.mesh == request.mesh && !moment.at_rest ? std::span(request.weights) : std::span<const double>();
    pieces.push_back(make_piece(part, inputs));
    inputs.most_placements = std::max<i64>(inputs.most_placements - pieces.back().placements.count(), 1);
  }
  return pieces;
}

Result<Frame> Stage::frame(const FrameRequest& request) {
  const Overrides none;
  const Columns declared_columns(sources_, memo_, none);
  const Columns your_columns(other_ ? *other_ : sources_, other_ ? other_memo_ : memo_, request.overrides);
  const Plan plan = plan_for(sources_.document(), request);
  const auto declared_pose = pose_at(declared_columns, request.animation, request.time);
  const Pose your_pose = LENS_TRY(pose_at(your_columns, request.animation, request.time));
  if (!declared_pose) return std::unexpected(declared_pose.error());
  Pieces declared = make_pieces(request, plan, {declared_columns, *declared_pose, false});
  Pieces yours = make_pieces(request, plan, {your_columns, your_pose, false});
  // The frame follows the rest pose, so that it holds still while time and weights change.
  const bool is_posed = request.animation >= 0 || !request.weights.empty();
  const Pieces rest =
      is_posed ? make_pieces(request, plan, {declared_columns, LENS_TRY(pose_at(declared_columns, -1, 0)), true})
               : Pieces{};
  if (sources_.asset().store().waiting()) return pending();
  const Pieces* twins = stand_in_ && request.overrides.empty() && !other_ ? stand_in_(declared, yours) : &declared;

  Frame frame{.scene = plan.scene, .duration = declared_pose->duration};
  for (std::size_t i = 0; i < yours.size(); ++i) frame.differs = frame.differs || !same_look(yours[i], declared[i]);
  const auto is_selected = [&](const Piece& piece) { return piece.mesh == request.mesh && !piece.placements.empty(); };
  if (const auto own = std::ranges::find_if(declared, is_selected); own != declared.end())
    frame.weights = own->deformation.weights;
  const std::vector<Vec3> changed = sample(yours, &declared);
  const std::vector<Vec3> shown = sample(declared);
  Sphere home = framing(is_posed ? sample(rest) : shown, 1000, 1);
  if (request.animation < 0 && is_posed) home = widened(home, spread_of(shown, 1000));
  const Sphere framed = request.fit_yours && !changed.empty() ? framing(changed, 4, home.radius) : home;
  frame.radius = framed.radius;
  frame.parts = std::ssize(plan.parts);
  frame.all_parts = frame.parts + plan.left_out;
  frame.can_grow = plan.can_grow;
  frame.center = framed.center;
  const std::optional<Finding> unseen = why_unseen(changed, home, spread_of(sample(declared, &yours), 1000).radius);
  frame.worth_fitting = unseen && (unseen->code == Code::too_far || sphere_around(changed).radius > 0);

  Findings declared_notes;
  Findings your_notes;
  const auto finish = [&](Pieces& pieces, const Pose& pose, const std::optional<Finding>& why, Findings& notes) {
    if (pose.problem) notes.add(*pose.problem);
    if (why) notes.add(*why);
    note_losses(pieces, notes);
    if (plan.left_out > 0 && !plan.can_grow)
      notes.info(Code::left_out, {}, {{"some", frame.parts}, {"all", frame.all_parts}});
    return fit_to_budget(memo_, pieces, framed, request.style, kFillBudget * request.fill, notes);
  };
  const std::optional<Finding> declared_unseen = why_unseen(shown, framed, framed.radius);
  const std::optional<Finding> moved_unseen = request.fit_yours ? why_unseen(changed, framed, framed.radius) : unseen;
  LENS_TRY(finish(declared, *declared_pose, declared_unseen, declared_notes));
  LENS_TRY(finish(yours, your_pose, frame.differs ? moved_unseen : declared_unseen, your_notes));

  to_stage_ = stage_of(framed);
  std::set<int> named;
  frame.declared = LENS_TRY(list_draws(declared, nullptr, declared_notes, frame, named));
  frame.yours = LENS_TRY(list_draws(yours, request.paired ? twins : nullptr, your_notes, frame, named));
  sent_ = std::move(named);
  declared_ = std::move(declared);
  yours_ = std::move(yours);
  memo_.sweep();
  other_memo_.sweep();
  return frame;
}

Result<Side> Stage::list_draws(const Pieces& pieces, const Pieces* paired, const Findings& notes, Frame& frame,
                               std::set<int>& named) {
  const auto name = [&](const Shared<Array>& array) {
    if (!array) return 0;
    if (named.insert(array->id).second && !sent_.contains(array->id))
      frame.uploads.push_back({array->id, {array, &array->values}});
    return array->id;
  };
  i64 placements = 0;
  for (const Piece& piece : pieces) placements += piece.placements.count();
  Array instances = LENS_TRY(Array::make(ComponentType::f32, placements, Side::kInstanceWidth));
  i64 next = 0;

  Side side{{}, nullptr, notes.list()};
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const Piece& piece = pieces[i];
    if (!piece.positions || piece.elements->rows() == 0) continue;
    const Piece* twin = paired != nullptr ? &(*paired)[i] : &piece;
    if (!twin->positions || twin->placements.empty()) twin = &piece;
    const auto staged = [&](const Piece& of, int instance) {
      return to_stage_ * of.placements[std::min(instance, of.placements.count() - 1)] *
             Affine::scaling(of.positions->scale);
    };
    const i64 first = next;
    for (int instance = 0; instance < piece.placements.count(); ++instance) {
      float* row = instances.row(next);
      if (!put_rows(staged(piece, instance), row)) continue;
      if (!put_rows(staged(*twin, instance), row + 12)) std::fill_n(row + 12, 12, 0.0F);
      ++next;
    }
    if (next == first) continue;
    Shared<Array> places = twin->positions->array;
    if (places->rows() < piece.positions->count())
      places = LENS_TRY(clean_attribute(memo_, places, piece.positions->count(), {}));
    const int material =
        piece.mesh < 0 ? kAbsent : sources_.document().meshes[piece.mesh].primitives[piece.primitive].material;
    const bool as_declared = material >= 0 && sources_.document().materials[material].double_sided;
    const bool double_sided = piece.rule.shading[Key::double_sided].value_or(as_declared ? 1 : 0) != 0;
    const ModelRule& rule = piece.deformation.rule;
    side.draws.push_back({piece.mesh, piece.primitive, std::max(material, -1), piece.paint,
                          piece.rule.clockwise != piece.mirrored, double_sided, piece.elements->width,
                          piece.elements->rows(), name(piece.elements), name(piece.positions->array), name(places),
                          name(piece.normals), name(piece.colors), name(piece.uvs), first, next - first,
                          !rule.has({Key::mirror, 0}), !rule.has({Key::texture_transform, 0}),
                          static_cast<int>(rule[Key::normal_matrix])});
  }
  if (side.draws.empty() && std::ranges::all_of(side.notes, is_info)) {
    side.notes.insert(side.notes.begin(), why_blank(pieces));
  }
  instances.values.block.shrink(next * Side::kInstanceWidth * 4);
  side.instances = share(std::move(instances.values));
  return side;
}

}  // namespace lens
