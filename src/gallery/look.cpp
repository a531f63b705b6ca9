#include "gallery/look.h"

#include "scene/geometry.h"

namespace lens {
namespace {

/// About a pixel, in a picture of the whole scene.
constexpr double kLeastMove = 0.002;
/// About three degrees between unit normals, which changes diffuse light by a few levels in 255.
constexpr double kLeastTurn = 0.05;
/// One level in 255, or a texel of a small texture.
constexpr double kLeastValue = 0.004;
constexpr i64 kSamples = 256;
/// By how much some edges outgrow others: a little for a mesh that is bent at all, and much for one that is torn.
constexpr double kBent = 1.2, kTorn = 8;
/// A mesh that shrinks by more than any change of units has collapsed.
constexpr double kCollapsed = 1e-6;

bool is_drawn(const Piece& piece) {
  // Where indices are missing, the picture shows points in place of nothing.
  const bool lacks_indices = piece.rule.indexed && !piece.indices;
  return !lacks_indices && piece.positions && piece.elements->rows() > 0 && !piece.placements.empty();
}

/// The first element from `from` on whose corners are not repeated, or the end.
i64 next_proper(const Elements& elements, i64 from) {
  for (; from < elements.rows() && elements.width > 1; ++from) {
    const std::uint32_t* at = elements.corners(from);
    if (at[0] != at[1] && (elements.width == 2 || (at[0] != at[2] && at[1] != at[2]))) break;
  }
  return from;
}

/// `nothing` if yours only lacks some elements, and `exploded` if it has others.
std::optional<Look> rejoined(const Elements& declared, const Elements& yours) {
  if (declared.id == yours.id) return {};
  if (declared.width != yours.width) return next_proper(yours, 0) < yours.rows() ? Look::exploded : Look::nothing;
  bool lacks = false;
  i64 own = next_proper(yours, 0);
  for (i64 at = next_proper(declared, 0); at < declared.rows(); at = next_proper(declared, at + 1)) {
    if (own < yours.rows() && std::equal(declared.corners(at), declared.corners(at + 1), yours.corners(own))) {
      own = next_proper(yours, own + 1);
    } else {
      lacks = true;
    }
  }
  if (own < yours.rows()) return Look::exploded;
  return lacks ? std::optional(Look::nothing) : std::nullopt;
}

class PieceComparer {
 public:
  PieceComparer(const Compared& all, const Piece& declared, const Piece& yours)
      : all_(all),
        declared_(declared),
        yours_(yours),
        primitive_(*all.document.primitive(declared.mesh, declared.primitive)) {}

  [[nodiscard]] std::optional<Difference> run() const {
    if (!is_drawn(declared_)) return is_drawn(yours_) ? std::optional(Difference{Look::misplaced, 1}) : std::nullopt;
    if (!is_drawn(yours_)) return Difference{Look::nothing, 1};
    if (const auto look = rejoined(*declared_.elements, *yours_.elements)) return Difference{*look, 1};
    const bool has_material = primitive_.material >= 0;
    const double moved = farthest_move() / all_.radius;
    const bool turned = is_turned(moved > 0);
    const bool inside_out = turned && !(has_material && all_.document.materials[primitive_.material].double_sided);
    if (moved > kLeastMove) {
      const Look look = look_of_move();
      return Difference{inside_out && look != Look::exploded ? Look::inside_out : look, moved};
    }
    if (inside_out) return Difference{Look::inside_out, 1};
    if (yours_.instances < declared_.instances) return Difference{Look::nothing, 1};
    const bool is_untransformed =
        has_material && yours_.uvs && yours_.deformation.rule.has({Key::texture_transform, 0}) &&
        all_.document.materials[primitive_.material].uv_transform != TextureMap{}.uv_transform;
    if (is_untransformed || differ(declared_.uvs, yours_.uvs) || differ(declared_.colors, yours_.colors))
      return Difference{Look::texture, 1};
    if (declared_.normals && (turned || farthest_turn() > kLeastTurn)) return Difference{Look::lighting, 1};
    return {};
  }

 private:
  [[nodiscard]] i64 vertices() const { return std::min(declared_.positions->count(), yours_.positions->count()); }
  [[nodiscard]] i64 placements() const { return std::min(declared_.placements.count(), yours_.placements.count()); }

  /// The greatest `measure(placement, vertex)`. It tries every vertex if their values differ, else many placements.
  [[nodiscard]] double greatest(bool values_differ, auto measure) const {
    const i64 places = std::min<i64>(placements(), values_differ ? 1 : kSamples);
    const i64 picks = values_differ ? vertices() : std::min(vertices(), std::max<i64>(kSamples / places, 8));
    double most = 0;
    for (i64 place = 0; place < places; ++place) {
      const auto at = measure(scattered(place, places, placements()));
      for (i64 pick = 0; pick < picks; ++pick) most = std::fmax(most, at(scattered(pick, picks, vertices())));
    }
    return most;
  }

  [[nodiscard]] double farthest_move() const {
    const Positions& declared = *declared_.positions;
    const Positions& yours = *yours_.positions;
    if (&declared == &yours && declared_.placements == yours_.placements) return 0;
    return greatest(&declared != &yours, [&](i64 place) {
      return [&, place](i64 vertex) -> double {
        if (!declared.is_drawable(vertex)) return 0;
        const double apart = distance(declared_.placements[place].point(declared.at(vertex)),
                                      yours_.placements[place].point(yours.at(vertex)));
        return yours.is_drawable(vertex) && std::isfinite(apart) ? apart : INFINITY;
      };
    });
  }

  [[nodiscard]] double farthest_turn() const {
    if (!yours_.normals) return INFINITY;
    return greatest(declared_.normals != yours_.normals, [&](i64 place) {
      return [this, a = normal_matrix(declared_, declared_.placements[place]),
              b = normal_matrix(yours_, yours_.placements[place])](i64 vertex) {
        return distance(unit(a.direction(vec3(declared_.normals->row(vertex)))),
                        unit(b.direction(vec3(yours_.normals->row(vertex)))));
      };
    });
  }

  [[nodiscard]] bool differ(const Shared<Array>& a, const Shared<Array>& b) const {
    if (a == b || !a || !b) return a != b;
    return !std::equal(a->row(0), a->row(vertices()), b->row(0),
                       [](float x, float y) { return std::abs(x - y) < kLeastValue; });
  }

  /// Whether the side of the surface that was its back is now its front. A mirror leaves what lies in its plane alone.
  [[nodiscard]] bool is_turned(bool has_moved) const {
    if (yours_.elements->width < 3) return false;
    const i64 word =
        rule_for(all_.document, all_.overrides, primitive_.attributes.find("POSITION"))[Key::axes].value_or(0);
    const Affine axes = axes_matrix(word);
    const auto shows_back = [&](const Piece& piece, const Affine& placement) {
      return piece.is_clockwise(placement) != (has_moved && placement.determinant() < 0);
    };
    for (i64 place = 0; place < placements(); ++place) {
      const bool turned =
          shows_back(declared_, declared_.placements[place]) != shows_back(yours_, yours_.placements[place]);
      if (turned != (has_moved && axes.determinant() < 0)) return true;
    }
    return false;
  }

  /// By how much each edge of a sample has grown, before the node's transform.
  [[nodiscard]] std::vector<double> growths() const {
    const Elements& elements = *yours_.elements;
    const i64 picks = std::min(elements.rows(), kSamples);
    std::vector<double> found;
    for (i64 pick = 0; pick < picks; ++pick) {
      const std::uint32_t* corners = elements.corners(scattered(pick, picks, elements.rows()));
      for (int c = 0; c < elements.width; ++c) {
        const i64 a = corners[c];
        const i64 b = elements.width > 1 ? corners[(c + 1) % elements.width] : 0;
        const auto edge = [&](const Positions& at) {
          return at.has(a) && at.has(b) ? distance(at.at(a), at.at(b)) : 0;
        };
        if (const double was = edge(*declared_.positions); was > 0) found.push_back(edge(*yours_.positions) / was);
      }
    }
    return found;
  }

  [[nodiscard]] Look look_of_move() const {
    const Look rigid = all_.at_rest ? Look::misplaced : Look::pose;
    std::vector<double> grown = growths();
    if (grown.empty()) return rigid;
    if (std::ranges::max(grown) < kCollapsed) return Look::nothing;
    const double least = quantile(grown, 0.1);
    const double most = quantile(grown, 0.9);
    if (most <= kBent * least && std::ranges::max(grown) <= kBent * most) return rigid;
    const bool is_deformed = declared_.deformation.has_joints() || !primitive_.targets.empty();
    return is_deformed && most < kTorn * least ? Look::pose : Look::exploded;
  }

  const Compared& all_;
  const Piece& declared_;
  const Piece& yours_;
  const Primitive& primitive_;
};

}  // namespace

std::optional<Difference> visible_difference(const Compared& compared) {
  std::optional<Difference> most;
  for (std::size_t piece = 0; piece < compared.declared.size(); ++piece) {
    auto found = PieceComparer(compared, compared.declared[piece], compared.yours[piece]).run();
    if (!found) continue;
    found->piece = piece;
    if (!most || found->look < most->look || (found->look == most->look && found->amount > most->amount)) most = found;
  }
  return most;
}

}  // namespace lens
