#include "diagnose/judge.h"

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
i64 vertices_of(const Inquiry& inquiry, const Primitive& primitive, int positions) {
  i64 most = 0;
  if (positions >= 0 && inquiry.subjects[positions].counted) return inquiry.subjects[positions].rule.count;
  for (std::size_t i = 0; i < primitive.attributes.size() && i < 16; ++i) {
    if (primitive.attributes[i].accessor < 0) continue;
    const Subject& subject = inquiry.subjects[primitive.attributes[i].accessor];
    if (subject.counted) return subject.rule.count;
    most = std::max(most, subject.rule.count);
  }
  return most;
}

}  // namespace

Judge::Judge(Inquiry& inquiry, int accessor, bool alone)
    : inquiry_(inquiry),
      accessor_(accessor),
      subject_(inquiry.subjects[accessor]),
      source_(inquiry.source_of(accessor).value_or(Source{})) {
  inquiry.work += 200;
  const Json json = inquiry.document.accessors[accessor].json;
  min_ = bound_of(json["min"]);
  max_ = bound_of(json["max"]);
  if (subject_.space >= 0 && !subject_.error) {
    const Claim own = claim_under(inquiry, accessor, subject_.base);
    for (const i64 address : {own.begin, std::min(own.end, view_bytes(inquiry, accessor).end)})
      inquiry.claims.near(inquiry, accessor, address, neighbours_);
    orphan_ = subject_.rule.byte_offset != subject_.base.byte_offset;
    for (const Interval hole : inquiry.claims.holes_of(subject_.space, own.end - own.begin)) {
      const i64 spare = hole.within(view_bytes(inquiry, accessor)).size() - (own.end - own.begin);
      orphan_ = orphan_ || (spare >= 0 && spare < 4);
    }
  }
  if (subject_.space >= 0 && !subject_.error) doubles_ = has_short_doubles();
  const Primitive* primitive = subject_.primitive;
  if (primitive != nullptr) vertices_ = vertices_of(inquiry, *primitive, subject_.fellows.positions);
  strength_ = std::min(static_cast<double>(vertices_ > 0 ? vertices_ : subject_.base.count) / 48, 1.0);
  if (primitive == nullptr || alone) return;
  const Kind kind = subject_.kind;
  if (kind != Kind::indices) indices_ = inquiry.witness(primitive->indices);
  if (kind == Kind::indices || kind == Kind::normal) positions_ = inquiry.witness(subject_.fellows.positions);
  if (kind == Kind::indices || kind == Kind::position) normals_ = inquiry.witness(subject_.fellows.normals);
  const int weights = kind == Kind::joints && subject_.one_set ? subject_.fellows.weights : kAbsent;
  if (weights >= 0 && !inquiry.subjects[weights].doubted) weights_ = inquiry.witness(weights);
}

Interval Judge::data() const {
  const i64 shift = source_.is_decoded() ? 0 : subject_.base.storage.offset;
  return {std::max<i64>(source_.reach.begin + shift, 0), source_.reach.end + shift};
}

IndexRange Judge::index_range(const Column& indices) {
  auto& known = inquiry_.scans[accessor_];
  for (const auto& [rule, vertices, range] : known) {
    if (rule == indices.rule() && vertices == vertices_) return range;
  }
  inquiry_.work += indices.rows() + std::min(vertices_ / 16, 16 * indices.rows());
  const IndexRange range = scan_indices(indices, vertices_, indices.rows());
  if (indices.rows() > sample_rows(Effort::thorough)) {
    if (known.size() == kScansKept) known.pop_back();
    known.push_back({indices.rule(), vertices_, range});
  }
  return range;
}

Score Judge::layout(const Rule& rule) {
  inquiry_.work += 20;
  Score score;
  test_declaration(rule, score);
  test_count(rule, score);
  if (subject_.error) {
    score[Test::fit].cost = kImpossible;
  } else if (subject_.space >= 0) {
    test_place(rule, score);
  }
  return score;
}

void Judge::values(const Rule& rule, Effort effort, Score& score) {
  const Column rows = column(rule);
  if (rows.rows() == 0) {
    if (subject_.view >= 0) score[Test::fit].cost = kImpossible;
    return;
  }
  inquiry_.work += 4 * std::min(rows.rows(), sample_rows(effort)) * rows.components();
  test_bounds(rows, effort, score);
  test_rows(rows, effort, score);
  test_swapped(rows, effort, score);
  if (subject_.kind == Kind::joints) test_joints(rows, effort, score);
  // Sparse values are not in the order of any surface.
  if (subject_.space < 0 && !inquiry_.document.accessors[accessor_].draco) return;
  if (subject_.kind == Kind::indices) test_indices(rows, effort, score);
  test_shape(rows, effort, score);
  // A fine surface may be of any size. Only subnormals are too small, being what big-endian whole numbers read as.
  Mark& magnitude = score[Test::magnitude];
  const Mark& edges = score[Test::edges];
  if (subject_.kind == Kind::position && rule == subject_.base &&
      2 * magnitude.amount > static_cast<double>(magnitude.of) && edges.of >= 24 && edges.amount < 0.35 &&
      std::abs(rows.at(rows.rows() / 2)) > 1e-30)
    magnitude = {0, 0, magnitude.of};
}

Score Judge::score(const Rule& rule, Effort effort) {
  Score score = layout(rule);
  values(rule, effort, score);
  return score;
}

}  // namespace lens::diagnosis
