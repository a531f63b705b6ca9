#include "diagnose/scorer.h"

namespace lens::diagnosis {
namespace {

constexpr std::size_t kScansKept = 8;

/// Straight from the JSON: the document drops bounds that the declared format cannot hold.
std::vector<double> bound_of(Json list) {
  std::vector<double> bound;
  if (!list.is(Json::Kind::array) || list.size() > 16) return bound;
  for (const Json item : list) {
    if (!item.is(Json::Kind::number)) return {};
    // Bounds that were taken from garbage say nothing.
    if (const double size = std::abs(item.number()); size > 1e15 || (size > 0 && size < 1e-37)) return {};
    bound.push_back(item.number());
  }
  return bound;
}

/// The count of the first attribute whose count is not in doubt, else the most that any may have.
i64 vertices_of(const DiagnosisState& state, const Primitive& primitive, int positions) {
  i64 most = 0;
  if (positions >= 0 && state.accessors[positions].counted) return state.accessors[positions].rule.count;
  for (std::size_t i = 0; i < primitive.attributes.size() && i < 16; ++i) {
    if (primitive.attributes[i].accessor < 0) continue;
    const AccessorState& current = state.accessors[primitive.attributes[i].accessor];
    if (current.counted) return current.rule.count;
    most = std::max(most, current.rule.count);
  }
  return most;
}

}  // namespace

RuleScorer::RuleScorer(DiagnosisState& state, int accessor, bool alone)
    : state_(state),
      accessor_(accessor),
      current_(state.accessors[accessor]),
      source_(state.source_of(accessor).value_or(Source{})) {
  state.work += 200;
  const Json json = state.document.accessors[accessor].json;
  min_ = bound_of(json["min"]);
  max_ = bound_of(json["max"]);
  if (current_.space >= 0 && !current_.error) {
    const Claim own = claim_under(state, accessor, current_.base);
    for (const i64 address : {own.begin, std::min(own.end, view_bytes(state, accessor).end)})
      state.claims.near(state, accessor, address, neighbours_);
    has_hole_of_its_size_ = current_.rule.byte_offset != current_.base.byte_offset;
    for (const Interval hole : state.claims.holes_of(current_.space, own.end - own.begin)) {
      const i64 spare = hole.within(view_bytes(state, accessor)).size() - (own.end - own.begin);
      has_hole_of_its_size_ = has_hole_of_its_size_ || (spare >= 0 && spare < 4);
    }
  }
  if (current_.space >= 0 && !current_.error) doubles_ = has_short_doubles();
  const Primitive* primitive = current_.primitive;
  if (primitive != nullptr) vertices_ = vertices_of(state, *primitive, current_.siblings.positions);
  strength_ =
      std::min(static_cast<double>(vertices_ > 0 ? vertices_ : current_.base.count) / limit::kVerticesForShape, 1.0);
  if (primitive == nullptr || alone) return;
  const Kind kind = current_.kind;
  if (kind != Kind::indices) indices_ = state.trusted_column(primitive->indices);
  if (kind == Kind::indices || kind == Kind::normal) positions_ = state.trusted_column(current_.siblings.positions);
  if (kind == Kind::indices || kind == Kind::position) normals_ = state.trusted_column(current_.siblings.normals);
  const int weights = kind == Kind::joints && current_.one_set ? current_.siblings.weights : kAbsent;
  if (weights >= 0 && !state.accessors[weights].doubted) weights_ = state.trusted_column(weights);
}

Interval RuleScorer::data() const {
  const i64 shift = source_.is_decoded() ? 0 : current_.base.storage.offset;
  return {std::max<i64>(source_.reach.begin + shift, 0), source_.reach.end + shift};
}

IndexRange RuleScorer::index_range(const Column& indices) {
  auto& known = state_.scans[accessor_];
  for (const auto& [rule, vertices, range] : known) {
    if (rule == indices.rule() && vertices == vertices_) return range;
  }
  state_.work += indices.rows() + std::min(vertices_ / 16, 16 * indices.rows());
  const IndexRange range = scan_indices(indices, vertices_, indices.rows());
  if (indices.rows() > sample_rows(Effort::thorough)) {
    if (known.size() == kScansKept) known.pop_back();
    known.push_back({indices.rule(), vertices_, range});
  }
  return range;
}

Score RuleScorer::layout(const Rule& rule) {
  state_.work += 20;
  Score score;
  test_declaration(rule, score);
  test_count(rule, score);
  if (current_.error) {
    score[Test::fit].cost = cost::kImpossible;
  } else if (current_.space >= 0) {
    test_place(rule, score);
  }
  return score;
}

void RuleScorer::values(const Rule& rule, Effort effort, Score& score) {
  const Column rows = column(rule);
  if (rows.rows() == 0) {
    if (current_.view >= 0) score[Test::fit].cost = cost::kImpossible;
    return;
  }
  state_.work += 4 * std::min(rows.rows(), sample_rows(effort)) * rows.components();
  test_bounds(rows, effort, score);
  test_rows(rows, effort, score);
  test_swapped(rows, effort, score);
  if (current_.kind == Kind::joints) test_joints(rows, effort, score);
  // Sparse values are not in the order of any surface.
  if (current_.space < 0 && !state_.document.accessors[accessor_].draco) return;
  if (current_.kind == Kind::indices) test_indices(rows, effort, score);
  test_shape(rows, effort, score);
  // A fine surface may be of any size. Only subnormals are too small, being what big-endian whole numbers read as.
  Mark& magnitude = score[Test::magnitude];
  const Mark& edges = score[Test::edges];
  if (current_.kind == Kind::position && rule == current_.base &&
      2 * magnitude.amount > static_cast<double>(magnitude.of) && edges.of >= limit::kLeastElements &&
      edges.amount < limit::kFineSurface && std::abs(rows.at(rows.rows() / 2)) > 1e-30)
    magnitude = {0, 0, magnitude.of};
}

Score RuleScorer::score(const Rule& rule, Effort effort) {
  Score score = layout(rule);
  values(rule, effort, score);
  return score;
}

}  // namespace lens::diagnosis
