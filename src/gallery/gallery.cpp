#include "gallery/gallery.h"

#include <deque>

#include "gallery/candidates.h"

namespace lens {
namespace {

/// A hundred candidates are posed on these, so together they take about a second.
constexpr i64 kTriedParts = 192, kTriedVertices = 300'000, kTriedPlacements = 4096;
/// Past this, even the selected primitive takes too long.
constexpr i64 kLargestPart = 4'000'000;
/// A move of this share of the scene's radius shows in a thumbnail, so no better pose is looked for.
constexpr double kPlainMove = 0.1;
/// In radii of the declared frame: what lies further off, or is smaller, gets a frame of its own.
constexpr double kFarthest = 2.5, kSmallest = 0.3;
/// Two pictures look alike if their vertices are this near on average, in radii of each.
constexpr double kAlike = 0.08;

struct Sighting {
  Difference difference;
  Moment moment;
  int mesh = 0, primitive = 0;
  Sphere home, changed;
  double size = 1;
  std::vector<Vec3> outline;  ///< a sample of your reading, in its own frame
};

std::vector<Vec3> sample_of(const Pieces& pieces, auto wanted) {
  std::vector<const Piece*> chosen;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    if (wanted(i)) chosen.push_back(&pieces[i]);
  }
  return sample_world(chosen);
}

/// Poses some parts under both readings.
class Viewer {
 public:
  Viewer(Sources& sources, std::vector<Part> parts) : sources_(sources), parts_(std::move(parts)) {}

  std::optional<Sighting> look_for(const Overrides& overrides, const Use& use) {
    return look_in(overrides, moments_for({sources_, key_memo_, overrides}, use));
  }

  /// In the first moment that shows it plainly, else in the one that shows it best.
  std::optional<Sighting> look_in(const Overrides& overrides, const std::vector<Moment>& moments) {
    std::optional<Sighting> best;
    for (const Moment& moment : moments) {
      auto found = look_at(overrides, moment);
      if (found && (!best || found->difference.amount > best->difference.amount)) best = std::move(found);
      if (best && best->difference.amount >= kPlainMove) break;
    }
    return best;
  }

  /// Why none of the parts can be drawn as declared, if that is so.
  Error obstacle() {
    Error first;
    for (const Piece& piece : declared_at({}).pieces) {
      if (piece.positions) return nullptr;
      if (!first && piece.problem && piece.problem->code != Code::no_position) first = piece.problem;
    }
    return first;
  }

 private:
  struct Declared {
    Moment moment;
    Memo memo;
    Pieces pieces;
    Sphere home;
  };

  Pieces pieces_at(Memo& memo, const Overrides& overrides, const Moment& moment) {
    const auto pose = pose_at({sources_, memo, overrides}, moment.animation, moment.time);
    Pieces pieces(parts_.size());
    for (std::size_t i = 0; pose && i < parts_.size(); ++i)
      pieces[i] = make_piece(parts_[i], {sources_, memo, overrides, *pose, {}, moment.weights, kTriedPlacements});
    return pieces;
  }

  const Declared& declared_at(const Moment& moment) {
    if (const auto found = std::ranges::find(declared_, moment, &Declared::moment); found != declared_.end())
      return *found;
    // Starting from the rest pose's memo, it shares the arrays that do not move.
    Declared made{moment, declared_.empty() ? Memo() : declared_[0].memo};
    made.pieces = pieces_at(made.memo, {}, moment);
    made.home = spread_of(sample_of(made.pieces, [](std::size_t /*any*/) { return true; }), 1000);
    if (!(made.home.radius > 0)) made.home.radius = 1;
    return declared_.emplace_back(std::move(made));
  }

  std::optional<Sighting> look_at(const Overrides& overrides, const Moment& moment) {
    const Declared& declared = declared_at(moment);
    Memo memo = declared.memo;
    const Pieces yours = pieces_at(memo, overrides, moment);
    if (sources_.asset().store().waiting()) return {};
    const auto difference = visible_difference(
        {sources_.document(), overrides, declared.pieces, yours, declared.home.radius, moment == Moment{}});
    if (!difference) return {};
    const Part& part = parts_[difference->piece];
    Sighting seen{*difference, moment, part.mesh, part.primitive, declared_[0].home};
    seen.changed =
        spread_of(sample_of(yours, [&](std::size_t i) { return !same_shape(yours[i], declared.pieces[i]); }), 4);
    seen.outline = sample_of(yours, [](std::size_t /*any*/) { return true; });
    const Sphere own = spread_of(seen.outline, 4);
    if (own.radius > 0)
      seen.size =
          own.radius / spread_of(sample_of(declared.pieces, [](std::size_t /*any*/) { return true; }), 4).radius;
    for (Vec3& point : seen.outline) point = (point - own.center) * (1 / own.radius);
    return seen;
  }

  Sources& sources_;
  std::vector<Part> parts_;
  std::deque<Declared> declared_;
  Memo key_memo_;
};

/// The first part, and others from all over the plan while the work allows.
std::vector<Part> some_parts(const Document& document, const std::vector<Part>& all) {
  std::vector<Part> parts;
  const i64 picks = std::min(std::ssize(all), std::ptrdiff_t{kTriedParts});
  for (i64 pick = 0, vertices = 0; pick < picks; ++pick) {
    const Part& part = all.data()[pick == 0 ? 0 : scattered(pick, picks, std::ssize(all))];
    const i64 weight = weight_of(document, *document.primitive(part.mesh, part.primitive));
    if (vertices + weight > (pick == 0 ? kLargestPart : kTriedVertices)) continue;
    vertices += std::min(weight, kTriedVertices / 2);
    parts.push_back(part);
  }
  return parts;
}

/// The picture has no use for these attributes, but the file's own shaders may.
std::optional<Look> look_in_shaders(const Use& use) {
  const std::string& name = use.semantic;
  if (use.role != Role::attribute || name == "POSITION" || name == "NORMAL" || name == "TEXCOORD_0" ||
      name == "COLOR_0" || is_influence(name))
    return {};
  return name == "TANGENT" ? Look::lighting : Look::texture;
}

bool look_alike(const Sighting& a, const Sighting& b) {
  const Look look = a.difference.look;
  if (look != b.difference.look) return false;
  // One heap of shards, empty view or wrong texture is much like another.
  if (look != Look::pose && look != Look::misplaced) return true;
  if (a.outline.size() != b.outline.size()) return false;
  double apart = 0;
  for (std::size_t i = 0; i < a.outline.size(); ++i) apart += distance(a.outline[i], b.outline[i]);
  return apart <= kAlike * static_cast<double>(a.outline.size());
}

/// One whose values the candidate changes, if there is any; else the positions that show it.
int accessor_for(const Document& document, const Candidate& candidate, const Sighting& seen) {
  if (candidate.accessor >= 0) return candidate.accessor;
  const auto is_changed = [&](int index) {
    const auto format = document.accessors.has(index) ? document.accessors[index].format() : std::nullopt;
    return format && Rule{*format}.with(rule_for(document, candidate.overrides, index)).changes_values();
  };
  const int position = document.primitive(seen.mesh, seen.primitive)->attributes.find("POSITION");
  const bool has_targets = !std::ranges::all_of(candidate.overrides, &Override::is_for_all);
  for (int index = 0; has_targets && !is_changed(position) && index < document.accessors.count(); ++index) {
    if (is_changed(index)) return index;
  }
  return position;
}

Symptom symptom_of(const Document& document, const Candidate& candidate, const Sighting& seen) {
  std::string id = candidate.mistake;
  if (candidate.form > 0) id += '-' + std::to_string(candidate.form + 1);
  Symptom symptom{id,
                  candidate.mistake,
                  candidate.overrides,
                  seen.difference.look,
                  accessor_for(document, candidate, seen),
                  seen.mesh,
                  seen.primitive,
                  seen.moment.animation,
                  seen.moment.time,
                  seen.moment.weights};
  if (std::isfinite(seen.size)) symptom.size = seen.size;
  if (!(seen.changed.radius > 0)) return symptom;
  const double reach = (distance(seen.changed.center, seen.home.center) + seen.changed.radius) / seen.home.radius;
  const bool is_apart = seen.difference.look == Look::misplaced && seen.difference.amount >= kPlainMove;
  const double smallest = is_apart ? kSmallest / 4 : kSmallest;
  symptom.fit_yours = reach > kFarthest || seen.changed.radius < smallest * seen.home.radius;
  if (!symptom.fit_yours) symptom.reach = std::max(reach, 1.0);
  return symptom;
}

}  // namespace

std::optional<Showing> find_showing(Sources& sources, const Overrides& overrides, int mesh, int primitive, bool whole,
                                    const std::vector<Moment>& moments) {
  const Document& document = sources.document();
  const Plan plan = plan_picture(document, mesh, primitive, true, -1, kMostVertices, model_rule(overrides));
  std::vector<Part> own = plan.parts;
  std::erase_if(own, [&](const Part& part) { return part.mesh != mesh || part.primitive != primitive; });
  for (const bool of_all : {false, true}) {
    if (of_all && (!whole || own.size() == plan.parts.size())) break;
    const std::vector<Part> parts = some_parts(document, of_all ? plan.parts : own);
    if (const auto seen = Viewer(sources, parts).look_in(overrides, moments))
      return Showing{parts[seen->difference.piece], seen->moment};
  }
  return {};
}

Result<Symptoms> find_symptoms(Sources& sources, int mesh, int primitive) {
  const Document& document = sources.document();
  const Plan plan = plan_picture(document, mesh, primitive, true, -1, kMostVertices, ModelRule({{Key::nodes, 0}}));
  const std::vector<Part> parts = some_parts(document, plan.parts);
  Symptoms symptoms{.complete = document.accessors.size() <= kMostTriedAccessors && parts.size() == plan.parts.size() &&
                                plan.left_out == 0 && document.scenes.size() < 2};
  Viewer viewer(sources, parts);
  std::vector<Sighting> sightings;
  for (const Candidate& candidate : candidates_for(sources, document.primitive(mesh, primitive))) {
    const Use use = candidate.accessor >= 0 ? document.accessors[candidate.accessor].uses[0] : Use{};
    auto seen = viewer.look_for(candidate.overrides, use);
    const auto is_its = [&](const Part& part) {
      return part.mesh == use.mesh && part.primitive == use.primitive && !part.is_outside;
    };
    if (!seen && use.primitive >= 0 && std::ranges::none_of(parts, is_its)) {
      const auto own = some_parts(document, plan_picture(document, use.mesh, use.primitive, false, -1).parts);
      // Its values are known to change, and misread values are mostly shards.
      seen = own.empty() ? Sighting{{Look::exploded}, {}, use.mesh, use.primitive}
                         : Viewer(sources, own).look_for(candidate.overrides, use);
    }
    if (const auto look = look_in_shaders(use); !seen && look && candidate.accessor >= 0)
      seen = Sighting{{*look}, {}, use.mesh, use.primitive};
    if (!seen) continue;
    symptoms.list.push_back(symptom_of(document, candidate, *seen));
    sightings.push_back(std::move(*seen));
  }
  // That no mistake shows on what cannot be read would be no answer.
  const Error obstacle = symptoms.list.empty() ? viewer.obstacle() : nullptr;
  if (sources.asset().store().waiting()) return pending();
  if (obstacle) return std::unexpected(obstacle);
  for (std::size_t a = 0; a < sightings.size(); ++a) {
    Symptom& symptom = symptoms.list[a];
    for (std::size_t b = 0; b < sightings.size(); ++b) {
      const std::string& other = symptoms.list[b].mistake;
      const bool is_first_form = b == 0 || symptoms.list[b - 1].mistake != other;
      if (is_first_form && other != symptom.mistake && look_alike(sightings[a], sightings[b]))
        symptom.alike.push_back(other);
    }
  }
  return symptoms;
}

}  // namespace lens
