#include "diff/differences.h"

#include "gltf/asset.h"

namespace lens::diff {
namespace {

constexpr std::size_t kMostNames = 3;
/// So many rows in the file's order are no chance.
constexpr i64 kFewestRows = 3;

const char* unit_of(const FlatMesh& mesh, bool as_points) {
  if (as_points) return "unit.vertices";
  return std::array{"unit.points", "unit.lines", "unit.triangles"}
      .data()[mesh.element_count() > 0 ? corners_in(mesh.element(0)) - 1 : 2];
}

/// The parts that have some fault, with how much of them has it.
struct Affected {
  std::vector<std::string_view> names;
  i64 parts = 0, some = 0, all = 0;

  void add(const FlatPart& part, i64 faulty, i64 elements) {
    if (faulty == 0) return;
    if (names.size() <= kMostNames && !std::ranges::contains(names, part.name)) names.push_back(part.name);
    ++parts;
    some += faulty;
    all += elements;
  }

  [[nodiscard]] Finding finding(Code code, const char* unit, const char* kind = "") const {
    std::string list;
    for (std::size_t i = 0; i < names.size(); ++i)
      list.append(i > 0 ? ", " : "").append(i < kMostNames ? names[i] : "…");
    return {
        code, {}, {{"case", kind}, {"names", list}, {"parts", parts}, {"some", some}, {"all", all}, {"unit", unit}}};
  }
};

Affected affected_by(const Outcome& outcome, auto faulty_in) {
  Affected affected;
  for (std::size_t i = 0; i < outcome.match.parts.size(); ++i) {
    const Tally& tally = outcome.match.parts[i];
    affected.add(outcome.file.parts[i], faulty_in(tally), tally.elements);
  }
  return affected;
}

/// How far the corners of the source's unmatched elements are from the file's vertices.
struct Distance {
  double most = 0;
  bool is_within = true;  ///< the tolerance
};

Result<Distance> distance_of(const Outcome& outcome, const FlatMesh& source) {
  Finder vertices(LENS_TRY(as_points(outcome.file)));
  Distance found;
  for (const i64 index : outcome.match.strays) {
    const Element& element = source.element(index);
    for (int c = 0; c < corners_in(element); ++c) {
      const Vec3 corner = source.at(element.data()[c]);
      const i64 nearest = vertices.nearest(corner);
      const double apart = nearest >= 0 ? distance(outcome.file.at(nearest), corner) : 0;
      found.most = std::max(found.most, apart);
      found.is_within = found.is_within && apart <= outcome.terms.tolerance.at(corner);
    }
  }
  LENS_TRY(vertices.status());
  return found;
}

/// For a dump that starts as a part of the file does, row for row, and then does not go on so.
std::optional<Finding> where_rows_part(const Outcome& outcome, const Dump& dump) {
  const FlatMesh& file = outcome.file;
  const FlatMesh& own = dump.mesh;
  i64 right = 0;
  i64 wanted = 0;
  for (const FlatPart& part : file.parts) {
    i64 run = 0;
    while (run < dump.rows && part.first_vertex + run < file.vertex_count() &&
           distance(own.at(run), file.at(part.first_vertex + run)) <= outcome.terms.tolerance.at(own.at(run)))
      ++run;
    if (run > right)
      std::tie(right, wanted) = std::pair(run, run > part.vertices ? file.vertex_count() : part.vertices);
    // Parts that start alike would make this quadratic.
    if (run > part.vertices) break;
  }
  const bool ends_with_part = std::ranges::contains(file.parts, right, &FlatPart::first_vertex);
  if (right < kFewestRows || right >= wanted || ends_with_part) return {};
  i64 alike = 0;
  i64 not_finite = 0;
  i64 right_again = 0;
  for (i64 row = right; row < dump.rows; ++row) {
    alike += static_cast<i64>(own.at(row) == own.at(right));
    not_finite += static_cast<i64>(!is_finite(own.at(row)));
    right_again += static_cast<i64>(row < file.vertex_count() &&
                                    distance(own.at(row), file.at(row)) <= outcome.terms.tolerance.at(own.at(row)));
  }
  const i64 rest = dump.rows - right;
  const char* kind = "";
  if (rest == 0)
    kind = "end";
  else if (not_finite == rest)
    kind = "notFinite";
  else if (alike == rest && (rest > 1 || own.at(right) == Vec3{}))
    kind = own.at(right) == Vec3{} ? "zeros" : "alike";
  else if (2 * right_again > rest || right < 3 * kFewestRows)
    return {};
  return Finding(Code::diff_rows, {}, {{"case", kind}, {"row", right}, {"rows", wanted}});
}

/// When nothing is in its place, how the whole has changed says more.
void add_size_and_place(Finding& finding, const FlatMesh& file, const FlatMesh& source) {
  const Bulk before = bulk_of(file);
  const Bulk after = bulk_of(source);
  const double ratio = after.size / before.size;
  if (!(before.size > 0)) return;
  if (ratio > 1.5 || ratio < 1 / 1.5)
    finding.facts.add({{"hint", "diffSize"}, {"ratio", ratio}});
  else if (const double shift = distance(before.centre, after.centre); shift > 0.2 * before.size)
    finding.facts.add({{"hint", "diffShift"}, {"shift", shift}});
}

Result<void> add_placement(std::vector<Finding>& all, const Outcome& outcome, const FlatMesh& source,
                           const char* unit) {
  const Match& match = outcome.match;
  const i64 extra = match.source.unmatched;
  const auto counted = [&](i64 count) { return unit + std::string(count == 1 ? ".one" : ""); };
  const Affected lost =
      affected_by(outcome, [](const Tally& t) { return t.unmatched == t.elements ? t.unmatched : 0; });
  const Affected holed =
      affected_by(outcome, [](const Tally& t) { return t.unmatched < t.elements ? t.unmatched : 0; });
  // With as many extra elements as lost ones, the lost ones have moved.
  const bool are_lost = extra == 0 || (extra <= holed.some && lost.some > 0);
  if (lost.some > 0 && are_lost) all.push_back(lost.finding(Code::diff_missing, counted(lost.some).c_str()));
  if (holed.some > 0 && extra == 0) all.push_back(holed.finding(Code::diff_missing, unit, "some"));
  if (extra == 0) return {};
  if (match.file.unmatched == 0) {
    all.push_back({Code::diff_extra, {}, {{"some", extra}, {"unit", counted(extra)}}});
    return {};
  }
  const Affected moved = are_lost ? holed : affected_by(outcome, [](const Tally& t) { return t.unmatched; });
  const Distance apart = LENS_TRY(distance_of(outcome, source));
  const bool is_rejoined = apart.is_within && !outcome.drawing.as_points && !match.strays.empty();
  Finding finding = moved.finding(is_rejoined ? Code::diff_connectivity : Code::diff_moved, unit);
  finding.facts.add({{"distance", apart.most}, {"tolerance", outcome.terms.tolerance.position}});
  if (!is_rejoined && 10 * match.file.unmatched > 9 * match.file.elements)
    add_size_and_place(finding, outcome.file, source);
  all.push_back(std::move(finding));
  return {};
}

}  // namespace

Result<std::vector<Finding>> differences_in(const Outcome& outcome, const FlatMesh& source, const Dump& dump) {
  const Match& match = outcome.match;
  const char* unit = unit_of(outcome.file, outcome.drawing.as_points);
  std::vector<Finding> all;
  if (auto rows = match.file.unmatched > 0 ? where_rows_part(outcome, dump) : std::nullopt)
    all.push_back(std::move(*rows));
  if (dump.out_of_range > 0) {
    all.push_back({Code::diff_out_of_range,
                   {},
                   {{"case", dump.first_out_of_range > 0 ? "line" : ""},
                    {"some", dump.out_of_range},
                    {"line", dump.first_out_of_range}}});
  }
  if (match.source.not_finite > 0 && match.file.not_finite == 0)
    all.push_back({Code::diff_not_finite, {}, {{"some", match.source.not_finite}, {"unit", unit}}});
  LENS_TRY(add_placement(all, outcome, source, unit));
  // A kind of fault gets its special wording if nine in ten have it.
  const auto add = [&](Code code, i64 Tally::* field, const char* special = "", i64 Tally::* its = &Tally::not_finite) {
    const Affected affected = affected_by(outcome, [&](const Tally& tally) { return tally.*field; });
    if (affected.some > 0)
      all.push_back(affected.finding(code, unit, 10 * match.file.*its >= 9 * affected.some ? special : ""));
    else if (match.source.*field > 0 && match.source.unmatched == 0)
      all.push_back({code, {}, {{"case", "twice"}, {"some", match.source.*field}, {"unit", unit}}});
  };
  add(Code::diff_winding, &Tally::reversed);
  add(Code::diff_normals, &Tally::normals, "negated", &Tally::negated);
  add(Code::diff_texcoords, &Tally::uvs, "flipped", &Tally::flipped);
  add(Code::diff_colors, &Tally::colors);
  return all;
}

std::vector<Finding> lost_attributes(const FlatMesh& file, Finder& source, const Terms& terms) {
  std::array<Affected, kQuantities.size()> lost;
  for (const FlatPart& part : file.parts) {
    const std::array needs{false, part.needs_normals, part.needs_uvs, part.needs_colors};
    const auto is_needed = [&](Quantity quantity) { return needs[std::to_underlying(quantity)]; };
    // A primitive has an attribute on all its vertices or on none, so one element tells.
    Found found;
    const i64 picks = std::ranges::any_of(kQuantities, is_needed) ? std::min<i64>(part.elements, 8) : 0;
    for (i64 pick = 0; pick < picks && found.mismatch.unmatched; ++pick) {
      const i64 index = part.first_element + scattered(pick, picks, part.elements);
      if (is_finite(file.centre_of(file.element(index)))) found = source.find(file, file.element(index), terms, index);
    }
    for (const Quantity quantity : kQuantities) {
      if (is_needed(quantity) && !found.mismatch.unmatched && source.mesh().row(quantity, found.corners[0]) == nullptr)
        lost[std::to_underlying(quantity)].add(part, 1, 1);
    }
  }
  std::vector<Finding> all;
  for (std::size_t i = 1; const Code code : {Code::diff_normals, Code::diff_texcoords, Code::diff_colors}) {
    if (const Affected& affected = lost[i++]; affected.some > 0) all.push_back(affected.finding(code, "", "lost"));
  }
  return all;
}

Finding pose_difference(Code code, const Outcome& outcome, const FlatMesh& source) {
  const Affected affected = affected_by(outcome, [](const Tally& t) { return std::max(t.unmatched, t.normals); });
  const char* kind = affected.some == 0 ? "added" : "";
  return affected.finding(code, unit_of(outcome.file, false), source.element_count() == 0 ? "lost" : kind);
}

Result<std::optional<Finding>> as_part_of_view(Sources& sources, Bytes bytes) {
  constexpr i64 kMostViews = 1000;
  constexpr i64 kFewestBytes = 12;
  const Document& document = sources.document();
  const i64 size = std::ssize(bytes);
  std::optional<Finding> found;
  for (int view = 0; view < std::min<i64>(document.buffer_views.count(), kMostViews) && size >= kFewestBytes; ++view) {
    const i64 whole = document.buffer_views[view].bytes().size();
    const auto source = whole > size ? sources.of_view(view, {}) : Result<Source>(Source{});
    const Interval start = source ? Interval{source->view.begin, source->view.begin + size} : Interval{};
    if (!source || whole <= size || start.within(source->reach).size() < size) continue;
    const auto own = sources.bytes(*source, start);
    if (own && !found && std::ranges::equal(*own, bytes)) {
      found = Finding(Code::diff_bytes, {},
                      {{"view", view},
                       {"share", std::floor(100.0 * static_cast<double>(size) / static_cast<double>(whole)) / 100},
                       {"size", size},
                       {"whole", whole}});
    }
  }
  if (sources.asset().store().waiting()) return pending();
  return found;
}

}  // namespace lens::diff
