#include "explain/search/changed.h"

#include "explain/search/verify.h"
#include "scene/geometry.h"

namespace lens::explain {
namespace {

/// Rows from the middle are looked for only this far in, since each takes many tries.
constexpr i64 kScannedRows = 1 << 14;
constexpr i64 kPosedRows = 1 << 16, kPosedVertices = 200'000, kPosedPlacements = 64;
/// A chain of matrices in floats is off by this share of the numbers that go into it.
constexpr double kChainError = 2e-6;

struct Change {
  PartialRule as;
  double cost = 0;
};

/// One axis negated, or y and z swapped, are the usual changes between coordinate systems.
double axes_cost(std::string_view word) {
  const auto negated = static_cast<double>(std::ranges::count(word, '-'));
  const bool keeps_x = word.find('x') < word.find('y') && word.find('x') < word.find('z');
  const bool keeps_order = keeps_x && word.find('y') < word.find('z');
  if (keeps_order) return 10.5 + negated;
  return keeps_x ? 12 + std::abs(negated - 1) / 2 : 15 + negated / 2;
}

std::vector<Change> changes_for(const Rule& rule) {
  std::vector<Change> changes;
  for (const Key key : kKeys) {
    const KeyInfo& info = info_of(key);
    for (i64 value = 0; info.stage == ChainStage::values && value <= info.max; ++value) {
      const PartialRule as{{key, value}};
      if (!rule.with(as).changes_values()) continue;
      const double usual = key == Key::flip_v ? kLeastChangeCost : 12;
      changes.push_back({as, key == Key::axes ? axes_cost(word_for(key, value)) : usual});
    }
  }
  std::ranges::stable_sort(changes, {}, &Change::cost);
  return changes;
}

/// Whether a figure is one of a row's numbers after some change of sign, of v or of units. Most rows fail this at once.
bool may_come_from(const Figure& figure, const Reading& reading, i64 row) {
  if (figure.kind != Kind::finite) return true;
  const double size = std::abs(figure.value);
  const auto is_near = [&](double value) {
    return std::abs(std::abs(value) - size) <= figure.loose + 1e-6 * (size + 1e-1);
  };
  for (int c = 0; c < reading.components; ++c) {
    const double value = reading.at(row, c);
    const auto is_scaled = [&](double factor) { return is_near(value * factor); };
    if (is_near(1 - value) || std::ranges::any_of(key_values::kScaleFactors, is_scaled)) return true;
  }
  return false;
}

struct World {
  const Piece& piece;
  const Affine& placement;
  bool normals = false;
};

bool fits_world(const Figures& figures, const World& world, i64 first) {
  const auto& [piece, placement, normals] = world;
  const Affine turn = normal_matrix(piece, placement);
  return std::ranges::all_of(figures, [&](const Figure& figure) {
    const i64 vertex = first + figure.at / 3;
    if (!piece.positions->has(vertex)) return false;
    const Vec3 local = piece.positions->at(vertex);
    const Vec3 at = normals ? unit(turn.direction(vec3(piece.normals->row(vertex)))) : placement.point(local);
    const double size = normals ? 1 : length(local) * placement.stretch() + length(placement.t);
    return figure.fit(std::array{at.x, at.y, at.z}[static_cast<std::size_t>(figure.at % 3)], kChainError * size) !=
           Fit::none;
  });
}

bool may_be_vectors(const Transcript& transcript) {
  return (transcript.width == 0 || transcript.width == 3) && !transcript.decoded_as;
}

/// Where a transcript matches a posed piece, and whether that is in its normals.
std::vector<std::pair<Start, bool>> fits_in(const Piece& piece, const Transcript& transcript) {
  std::vector<std::pair<Start, bool>> found;
  if (!may_be_vectors(transcript)) return found;
  for (const Start start : starts_of(transcript, 3)) {
    for (const bool normals : {false, true}) {
      const auto fits = [&](const Affine& at) {
        return fits_world(transcript.figures, {piece, at, normals}, start.first);
      };
      if ((!normals || piece.normals) && std::ranges::any_of(piece.placements, fits))
        found.emplace_back(start, normals);
    }
  }
  return found;
}

}  // namespace

Result<std::optional<Match>> find_changed(const SearchTarget& target, const Placement& declared, bool anywhere,
                                          i64& work) {
  const Transcript& transcript = target.patterns.transcript();
  const Format& format = declared.rule.format;
  const int components = format.components();
  const bool fits_width =
      transcript.width == 0 || transcript.width == components || transcript.width == format.height();
  if (!fits_width || transcript.decoded_as || (anywhere && transcript.start)) return std::nullopt;
  const auto head = std::span(transcript.figures).first(std::min<std::size_t>(transcript.figures.size(), 12));
  const Figure& anchor = *std::ranges::max_element(head, {}, &Figure::bits);

  std::vector<Start> starts;
  const std::vector<Start> named = starts_of(transcript, components);
  for (const Start start : anywhere ? std::vector<Start>{{1, kMiddleCost}} : named) {
    const i64 from = start.first + anchor.at / components;
    const Reading rows =
        LENS_TRY(read(target.sources, target.accessor, {}, {from, from + (anywhere ? kScannedRows : 1)}));
    work += 1500 + 60 * rows.rows;
    for (i64 row = 0; row < rows.rows && starts.size() < 8; ++row) {
      const bool may_be_copied = !anywhere && !is_float(format.component_type);
      if (rows.has(from + row) && (may_be_copied || may_come_from(anchor, rows, from + row)))
        starts.push_back({start.first + row, start.cost});
    }
  }
  if (starts.empty()) return std::nullopt;
  work += 20'000;
  for (const Change& change : changes_for(declared.rule)) {
    for (const Start start : starts) {
      const double cost = change.cost + start.cost;
      const Match match{target.accessor, change.as, start.first, target.transcript, target.cost + cost, cost};
      if (LENS_TRY(verify(target.sources, match, {head.begin(), head.end()}, work)) == Fit::none) continue;
      if (LENS_TRY(verify(target.sources, match, transcript.figures, work)) != Fit::none) return match;
    }
  }
  return std::nullopt;
}

std::vector<Candidate> posed_candidates(const Document& document) {
  std::vector<Candidate> all = fixed_candidates(document);
  std::erase_if(all, [](const Candidate& candidate) {
    return std::ranges::any_of(candidate.overrides, [](const Override& entry) {
      const PartialRule& as = entry.as;
      const bool only_joins = as[Key::winding] || as[Key::mode] || as[Key::indexed] || as[Key::reindexed];
      return only_joins || as.without(ChainStage::triangles).without(ChainStage::animation).empty();
    });
  });
  all.insert(all.begin(), Candidate{});
  return all;
}

double posed_cost(i64 place) { return place == 0 ? kWorldCost : 16 + static_cast<double>(place) / 16; }

Result<std::vector<Match>> find_posed(Sources& sources, const std::vector<Transcript>& transcripts,
                                      const Candidate& candidate, int place, Memo& memo, i64& work) {
  const Document& document = sources.document();
  std::vector<Match> found;
  i64 rows = 0;
  for (const Transcript& transcript : transcripts) {
    const i64 end = transcript.start.value_or(0) / 3 + rows_spanned(transcript.figures, 3);
    if (may_be_vectors(transcript) && end <= kPosedRows) rows = std::max(rows, end);
  }
  if (rows == 0) return found;
  const Pose pose = LENS_TRY(pose_at({sources, memo, candidate.overrides}, -1, 0));
  work += 300 * i64{document.nodes.count()};
  PartialRule as;
  for (const Override& entry : candidate.overrides) as.merge(entry.as);

  const std::vector<Part> parts =
      plan_picture(document, -1, -1, true, -1, kMostVertices, ModelRule({{Key::divide, 1}})).parts;
  i64 vertices = 0;
  for (const Part& part : parts) {
    const Attributes& attributes = document.primitive(part.mesh, part.primitive)->attributes;
    const auto rule = sources.declared(attributes.find("POSITION"));
    // Posing a primitive costs about as much as this many vertices.
    if (vertices += rows + 400; !rule || vertices > kPosedVertices) continue;
    Overrides overrides = candidate.overrides;
    overrides.push_back({.mesh = part.mesh,
                         .primitive = part.primitive,
                         .as = {{Key::count, std::min(rows, rule->count)}, {Key::indexed, 0}}});
    const Piece piece = make_piece(part, {sources, memo, overrides, pose, {}, {}, kPosedPlacements});
    work += 30'000 + 100 * rows;
    for (int index = 0; piece.positions && index < std::ssize(transcripts); ++index) {
      for (const auto& [start, normals] : fits_in(piece, transcripts.data()[index])) {
        const double cost = posed_cost(place) + start.cost;
        const int accessor = attributes.find(normals ? "NORMAL" : "POSITION");
        const int node = part.nodes.empty() ? -1 : part.nodes[0];
        found.push_back({accessor, as, start.first, index, cost, cost, {}, place, node});
      }
    }
  }
  return found;
}

}  // namespace lens::explain
