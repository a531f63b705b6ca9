#include "excerpt/posed.h"

namespace lens {
namespace {

constexpr i64 kMostRanked = 1 << 20;
constexpr std::size_t kMostNodesTried = 256;
/// More than the default link holds.
constexpr std::size_t kMostChanged = 256;

/// The first rows of a long accessor tell a size and a change well enough, and all of them could take gigabytes.
Overrides with_first_rows(const Document& document, const Primitive& primitive, Overrides overrides) {
  constexpr i64 kMostPosedRows = 3 * kMostRanked;
  const auto shorten = [&](int accessor) {
    if (accessor >= 0 && document.accessors[accessor].count > kMostPosedRows &&
        !rule_for(document, overrides, accessor)[Key::count])
      overrides.push_back({.accessor = accessor, .as = {{Key::count, kMostPosedRows}}});
  };
  shorten(primitive.indices);
  for (const Attribute& attribute : primitive.attributes) shorten(attribute.accessor);
  for (const Attributes& target : primitive.targets) {
    for (const Attribute& attribute : target) shorten(attribute.accessor);
  }
  return overrides;
}

/// In radii for a move; any other change counts as 1.
double change_at(const Piece& declared, const Piece& yours, i64 place, double radius) {
  const auto vertex_of = [&](const Piece& piece) -> i64 {
    if (!piece.indices) return place;
    return place < piece.indices->reading.values.size() ? vertex_named(piece.indices->reading, place) : -1;
  };
  const i64 vertex = vertex_of(declared);
  if (!declared.positions->has(vertex)) return 0;
  if (!yours.positions || yours.placements.empty() || vertex_of(yours) != vertex || !yours.positions->has(vertex))
    return 1;
  double change = distance(declared.placements[0].point(declared.positions->at(vertex)),
                           yours.placements[0].point(yours.positions->at(vertex))) /
                  radius;
  for (const auto member : {&Piece::normals, &Piece::uvs, &Piece::colors}) {
    const Array* a = (declared.*member).get();
    const Array* b = (yours.*member).get();
    for (int c = 0; a != nullptr && b != nullptr && c < a->width; ++c)
      change = std::fmax(change, std::abs(a->row(vertex)[c] - b->row(vertex)[c]));
  }
  return std::fmin(change, 1);
}

std::vector<double> most_changed(const Piece& declared, const Piece& yours, double radius) {
  const Mode mode = declared.rule.mode;
  const i64 places = declared.indices ? declared.indices->reading.values.size() : declared.positions->count();
  std::vector<double> changes;
  for (i64 element = 0; element < std::min(element_count(mode, places), kMostRanked); ++element) {
    const auto corners = corner_places(mode, places, element);
    double& change = changes.emplace_back();
    for (int c = 0; c < corners_of(mode); ++c)
      change = std::max(change, change_at(declared, yours, corners.data()[c], radius));
  }
  const double most = changes.empty() ? 0 : std::ranges::max(changes);
  std::vector<double> elements;
  for (std::size_t i = 0; most > 0 && i < changes.size() && elements.size() < kMostChanged; ++i) {
    if (changes[i] >= most / 2) elements.push_back(static_cast<double>(i));
  }
  return elements;
}

bool binds_far(const Columns& columns, const Pose& pose, const Posed& posed) {
  const Document& document = columns.document();
  if (posed.node < 0 || document.nodes[posed.node].skin < 0) return false;
  const Skin& skin = document.skins[document.nodes[posed.node].skin];
  const int position = document.primitive(posed.mesh, posed.primitive)->attributes.find("POSITION");
  const Shared<Column> inverses = columns.floats(skin.inverse_bind_matrices, 16).value_or(nullptr);
  const Shared<Column> positions = columns.floats(position, 3).value_or(nullptr);
  if (!inverses || !positions || positions->rows() == 0) return false;
  for (i64 joint = 0; joint < std::min<i64>(inverses->rows(), std::ssize(skin.joints)); ++joint) {
    const Vec3 arm = Affine::from_matrix(inverses->row(joint)).point(vec3(positions->row(0)));
    // NaN is a row that an excerpt has left out.
    const double step = length(pose.world[skin.joints.data()[joint]].direction(arm));
    if (!std::isnan(step) && posed.is_far(step)) return true;
  }
  return false;
}

/// Whether the overrides act on what only nodes, a skin or morph targets show.
bool needs_pose(const Document& document, const Overrides& overrides, int mesh, int primitive) {
  const PartialRule keys = model_rule(overrides).keys();
  const auto is_posing = [&](Key key) {
    const ChainStage stage = info_of(key).stage;
    return keys[key] && stage >= ChainStage::morph && stage != ChainStage::animation && key != Key::world_axes &&
           key != Key::world_scale;
  };
  if (std::ranges::any_of(kKeys, is_posing)) return true;
  const Primitive& entry = *document.primitive(mesh, primitive);
  const auto is_overridden = [&](int accessor) {
    return accessor >= 0 && !rule_for(document, overrides, accessor).empty();
  };
  const auto deforms = [&](const Attribute& attribute) {
    return is_influence(attribute.name) && is_overridden(attribute.accessor);
  };
  return !is_overridden(entry.attributes.find("POSITION")) &&
         (std::ranges::any_of(entry.attributes, deforms) ||
          std::ranges::any_of(document.skins, is_overridden, &Skin::inverse_bind_matrices));
}

}  // namespace

Result<Posed> posed_at(Sources& sources, const Overrides& overrides, const Showing& showing) {
  const auto& [part, moment] = showing;
  Memo memo;
  const Primitive& primitive = *sources.document().primitive(part.mesh, part.primitive);
  const Overrides as_declared = with_first_rows(sources.document(), primitive, {});
  const Overrides as_yours = with_first_rows(sources.document(), primitive, overrides);
  const Pose pose = LENS_TRY(pose_at({sources, memo, as_declared}, moment.animation, moment.time));
  const Pose your_pose = LENS_TRY(pose_at({sources, memo, as_yours}, moment.animation, moment.time));
  const auto piece_on = [&](int node, const Overrides& these, const Pose& at) {
    const Part one{part.mesh, part.primitive, node >= 0 ? std::vector{node} : std::vector<int>()};
    return make_piece(one, {sources, memo, these, at, {}, moment.weights, 1, false, true});
  };
  // Of the nodes that share the mesh, only one may be mirrored, say.
  const auto change_on = [&](int node) {
    const Pieces before{piece_on(node, as_declared, pose)};
    const Pieces after{piece_on(node, as_yours, your_pose)};
    return visible_difference({sources.document(), as_yours, before, after}).value_or(Difference{}).amount;
  };
  Posed posed{part.mesh, part.primitive, part.nodes.empty() ? -1 : part.nodes[0], moment};
  double most = 0;
  for (std::size_t i = 0; part.nodes.size() > 1 && i < std::min(part.nodes.size(), kMostNodesTried) && most < 1; ++i) {
    if (const double change = change_on(part.nodes[i]); change > most)
      std::tie(most, posed.node) = std::pair(change, part.nodes[i]);
  }
  const Piece declared = piece_on(posed.node, as_declared, pose);
  const Piece yours = piece_on(posed.node, as_yours, your_pose);
  posed.weights = declared.deformation.weights;
  if (declared.positions && !declared.placements.empty()) {
    const double radius = declared.positions->spread.radius * declared.placements[0].stretch();
    if (std::isnormal(radius)) posed.radius = radius;
    posed.elements = most_changed(declared, yours, posed.radius);
  }
  Sources own = sources.in_primitive(part.mesh, part.primitive);
  posed.binds_far = binds_far({own, memo, as_declared}, pose, posed);
  if (sources.asset().store().waiting()) return pending();
  return posed;
}

std::vector<Moment> moments_from(const Moment& first, Sources& sources, const Overrides& overrides, int accessor) {
  const Document& document = sources.document();
  const bool is_used = accessor >= 0 && !document.accessors[accessor].uses.empty();
  Memo memo;
  std::vector<Moment> moments =
      moments_for({sources, memo, overrides}, is_used ? document.accessors[accessor].uses[0] : Use{});
  if (first != Moment{}) moments.insert(moments.begin(), first);
  return moments;
}

Result<Posed> pose_to_carry(Sources& sources, const Overrides& overrides, int accessor, int mesh, int primitive,
                            const Moment& moment, bool details) {
  // An excerpt numbers its nodes as the file does, with a blank for each that it leaves out.
  constexpr int kMostNodes = 4096;
  const Document& document = sources.document();
  if (document.primitive(mesh, primitive) == nullptr || document.nodes.count() > kMostNodes ||
      !needs_pose(document, overrides, mesh, primitive))
    return {};
  const auto showing =
      find_showing(sources, overrides, mesh, primitive, false, moments_from(moment, sources, overrides, accessor));
  if (sources.asset().store().waiting()) return pending();
  Posed posed = showing ? LENS_TRY(posed_at(sources, overrides, *showing)) : Posed{};
  if (posed.binds_far && !details) return Posed{};
  const PartialRule keys = model_rule(overrides).keys();
  for (const Key key : kKeys) {
    const auto value = keys[key];
    if (!showing || !value || keys.size() == 1) continue;
    const Overrides alone{{.as = {{key, *value}}}};
    if (!find_showing(sources, alone, mesh, primitive, false, {posed.moment}))
      posed.idle_keys.emplace_back(info_of(key).name);
  }
  if (sources.asset().store().waiting()) return pending();
  return posed;
}

}  // namespace lens
