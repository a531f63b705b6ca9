#include "excerpt/contrast.h"

#include "accessor/compare.h"
#include "excerpt/withheld.h"
#include "scene/elements.h"

namespace lens {
namespace {

/// As many as a bug report lists.
constexpr std::size_t kContrastRows = 5;
/// More than the default link holds.
constexpr std::size_t kContrastElements = 256;
/// A search goes in pieces that double, so that an early difference costs little in a large file.
constexpr i64 kFirstPiece = 4096;
constexpr i64 kLargestPiece = 1 << 20;
/// Where the searches give up, after about a second.
constexpr i64 kMostRowsSearched = 1 << 24;
constexpr i64 kMostElementsSearched = 1 << 20;
/// Once it has found something, the search for more and better elements ends here.
constexpr i64 kElementsWorthSearching = 1 << 15;

/// One accessor under the declared rule and under yours, in that order, for some rows at a time.
class TwoReadings {
 public:
  TwoReadings(Sources& sources, Withheld& withheld, const Overrides& overrides, int accessor)
      : sources_(sources), accessor_(accessor), rules_{{{}, rule_for(sources.document(), overrides, accessor)}} {
    for (std::size_t side = 0; side < 2; ++side) {
      const auto placement = sources.place(accessor, rules_[side]);
      counts_[side] = placement ? placement->rule.count : 0;
      hidden_[side] = withheld.rows_of(accessor, rules_[side]);
    }
  }

  /// What cannot be read has no rows.
  void load(Interval rows) {
    for (std::size_t side = 0; side < 2; ++side)
      readings_[side] = read(sources_, accessor_, rules_[side], rows).value_or(Reading{});
  }

  [[nodiscard]] bool is_overridden() const { return !rules_[1].empty(); }
  [[nodiscard]] i64 count(std::size_t side) const { return counts_[side]; }
  [[nodiscard]] i64 most() const { return std::max(counts_[0], counts_[1]); }
  [[nodiscard]] bool hides(std::size_t side, i64 row) const { return hidden_[side](row); }
  [[nodiscard]] bool differs(i64 row) const { return compare_row(readings_[0], readings_[1], row) != RowState::same; }
  /// The vertex that a row of indices names, or -1.
  [[nodiscard]] i64 vertex(std::size_t side, i64 row) const {
    return readings_[side].has(row) ? to_vertex(readings_[side].at(row, 0)) : -1;
  }

 private:
  Sources& sources_;
  int accessor_;
  std::array<PartialRule, 2> rules_;
  std::array<i64, 2> counts_{};
  std::array<Withheld::RowTest, 2> hidden_;
  std::array<Reading, 2> readings_;
};

/// The piece that follows once `done` rows or elements have been searched.
i64 next_piece(i64 done) { return std::clamp(done, kFirstPiece, kLargestPiece); }

Contrast differing_rows(const Store& store, TwoReadings& both) {
  Contrast contrast;
  std::vector<double>& found = contrast.rows;
  const i64 end = both.is_overridden() ? std::min(both.most(), kMostRowsSearched) : 0;
  for (i64 row = 0; row < end && found.size() < kContrastRows && !store.waiting();) {
    const Interval piece{row, std::min(row + next_piece(row), end)};
    both.load(piece);
    for (; row < piece.end && found.size() < kContrastRows; ++row) {
      if (!both.differs(row)) continue;
      if (!both.hides(0, row) && !both.hides(1, row)) {
        found.push_back(static_cast<double>(row));
      } else if (contrast.withheld_row < 0) {
        contrast.withheld_row = row;
      }
    }
  }
  return contrast;
}

class ElementSearch {
 public:
  ElementSearch(Sources& sources, Withheld& withheld, const Subset& subset, const Primitive& primitive)
      : store_(sources.asset().store()),
        rules_{rule_for(sources.document(), {}, subset.mesh, subset.primitive),
               rule_for(sources.document(), subset.overrides, subset.mesh, subset.primitive)},
        corners_(static_cast<std::size_t>(corners_of(rules_[0].mode))),
        indices_(sources, withheld, subset.overrides, primitive.indices) {
    const int position = primitive.attributes.find("POSITION");
    attributes_.emplace_back(sources, withheld, subset.overrides, position);
    const auto has_selected = [&](const Attributes& attributes) {
      return std::ranges::contains(attributes, subset.accessor, &Attribute::accessor);
    };
    if (subset.accessor != position &&
        (has_selected(primitive.attributes) || std::ranges::any_of(primitive.targets, has_selected)))
      attributes_.emplace_back(sources, withheld, subset.overrides, subset.accessor);
    places_ = primitive.indices >= 0 ? indices_.most() : attributes_[0].most();
  }

  /// From the element at a place in the list on. Those that yours draws come before those that it loses.
  std::vector<double> run(i64 place) {
    const bool may_differ = rules_[0].indexed != rules_[1].indexed || indices_.is_overridden() ||
                            std::ranges::any_of(attributes_, &TwoReadings::is_overridden);
    const i64 first = std::max<i64>(element_at(rules_[0].mode, places_, place), 0);
    const i64 end = may_differ ? std::min(element_count(rules_[0].mode, places_), first + kMostElementsSearched) : 0;
    for (i64 at = first; at < end && drawn_.size() < kContrastElements && !store_.waiting();) {
      if (at - first >= kElementsWorthSearching && drawn_.size() + lost_.size() > 0) break;
      const Interval piece{at, std::min(at + next_piece(at - first), end)};
      load(piece);
      for (; at < piece.end; ++at) judge(at);
    }
    drawn_.insert(drawn_.end(), lost_.begin(), lost_.end());
    return std::move(drawn_);
  }

 private:
  using Corners = std::array<i64, 3>;

  [[nodiscard]] Corners places_of(i64 element) const { return corner_places(rules_[0].mode, places_, element); }

  /// Nothing if that side does not draw the element, or draws it without extent.
  [[nodiscard]] std::optional<Corners> vertices_of(std::size_t side, i64 element) const {
    const Corners places = places_of(element);
    Corners vertices{-1, -1, -1};
    for (std::size_t corner = 0; corner < corners_; ++corner) {
      i64 vertex = places[corner];
      // The hub of a fan lies before the piece that is loaded.
      if (rules_[side].indexed) vertex = vertex == 0 ? first_vertex_[side] : indices_.vertex(side, vertex);
      if (vertex < 0 || vertex >= attributes_[0].count(side) || std::ranges::contains(vertices, vertex)) return {};
      vertices[corner] = vertex;
    }
    return vertices;
  }

  void load(Interval elements) {
    indices_.load({0, 1});
    first_vertex_ = {indices_.vertex(0, 0), indices_.vertex(1, 0)};
    indices_.load({places_of(elements.begin)[0], std::ranges::max(places_of(elements.end - 1)) + 1});
    Interval named{kMaxInteger, 0};
    for (i64 element = elements.begin; element < elements.end; ++element) {
      for (const i64 vertex : vertices_of(0, element).value_or(Corners{-1, -1, -1})) {
        if (vertex >= 0) named = {std::min(named.begin, vertex), std::max(named.end, vertex + 1)};
      }
    }
    for (TwoReadings& attribute : attributes_) {
      if (attribute.is_overridden() && named.size() > 0)
        attribute.load({named.begin, std::min(named.end, named.begin + 4 * kLargestPiece)});
    }
  }

  [[nodiscard]] bool is_hidden(std::size_t side, i64 element, const std::optional<Corners>& vertices) const {
    for (std::size_t corner = 0; corner < corners_; ++corner) {
      if (rules_[side].indexed && indices_.hides(side, places_of(element)[corner])) return true;
      for (const TwoReadings& attribute : attributes_) {
        if (vertices && attribute.hides(side, (*vertices)[corner])) return true;
      }
    }
    return false;
  }

  void judge(i64 element) {
    const std::optional<Corners> declared = vertices_of(0, element);
    const std::optional<Corners> yours = vertices_of(1, element);
    std::vector<double>& list = yours ? drawn_ : lost_;
    if (list.size() == kContrastElements) return;
    bool differs = declared != yours;
    for (std::size_t corner = 0; yours && corner < corners_; ++corner) {
      for (const TwoReadings& attribute : attributes_) differs = differs || attribute.differs((*yours)[corner]);
    }
    if (differs && !is_hidden(0, element, declared) && !is_hidden(1, element, yours))
      list.push_back(static_cast<double>(element));
  }

  const Store& store_;
  std::array<PrimitiveRule, 2> rules_;
  std::size_t corners_;
  TwoReadings indices_;
  std::vector<TwoReadings> attributes_;  ///< POSITION, and the selected one
  i64 places_ = 0;
  std::array<i64, 2> first_vertex_{};
  std::vector<double> drawn_, lost_;
};

}  // namespace

Result<Contrast> find_contrast(Sources& sources, const CutRequest& request) {
  const Subset subset = LENS_TRY(choose_subset(sources.document(), request));
  const Store& store = sources.asset().store();
  Withheld withheld(sources, subset.places, request.details);
  TwoReadings selected(sources, withheld, subset.overrides, subset.accessor);
  Contrast contrast = differing_rows(store, selected);
  if (const Primitive* primitive = sources.document().primitive(subset.mesh, subset.primitive)) {
    const bool starts_late = subset.accessor == primitive->indices && !contrast.rows.empty();
    contrast.elements =
        ElementSearch(sources, withheld, subset, *primitive).run(starts_late ? static_cast<i64>(contrast.rows[0]) : 0);
  }
  if (store.waiting()) return pending();
  return contrast;
}

}  // namespace lens
