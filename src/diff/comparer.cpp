#include "diff/comparer.h"

namespace lens::diff {
namespace {

/// Leaving a part out is better than having it wrong, but only just, or that would pass for a cure of everything.
constexpr double kFailingCost = 0.01;

}  // namespace

Glance Comparer::glance(Drawing drawing, std::optional<PrimitiveId> suspect) {
  drawing.as_points = source_mesh_.as_points;
  const Terms terms{tolerance_, source_mesh_.may_flip_v ? FlipV::either : FlipV::no};
  Glance seen;
  i64 smallest = kMaxInteger;
  const auto take = [&](const FlatMesh& sample) {
    double sum = 0;
    int counted = 0;
    bool fails = false;
    for (i64 index = 0; index < sample.element_count() && !(fails && suspect); ++index) {
      const Element& element = sample.element(index);
      if (!is_finite(sample.centre_of(element))) continue;
      const Mismatch mismatch = finder_.find(sample, element, terms).mismatch;
      if (mismatch.count() > 0 && is_thin(sample, element, tolerance_)) continue;
      ++counted;
      sum += mismatch.unmatched ? 0 : 1 - mismatch.count() / 8.0;
      fails = fails || mismatch.count() > 0;
    }
    if (counted == 0) return true;
    seen.score += sum / counted - (fails ? kFailingCost : 0);
    ++(fails ? seen.failing : seen.fitting);
    if (const FlatPart& part = sample.parts[0]; fails && part.vertices < smallest)
      std::tie(smallest, seen.smallest_failing) = std::pair(part.vertices, PrimitiveId(part.mesh, part.primitive));
    return !(fails && suspect);
  };
  // Whoever asked looks at the store for a call that is pending.
  seen.fingerprint = scene_.sample(drawing, suspect.value_or(PrimitiveId(-1, -1)), take).value_or(std::nullopt);
  return seen;
}

Result<Outcome> Comparer::compare(Drawing drawing, std::optional<FlatMesh> file) {
  drawing.as_points = source_mesh_.as_points;
  if (!file) file = LENS_TRY(scene_.whole(drawing));
  Outcome outcome{
      std::move(drawing), std::move(*file), {}, {tolerance_, source_mesh_.may_flip_v ? FlipV::yes : FlipV::no}};
  outcome.match = LENS_TRY(match(outcome.file, finder_, outcome.terms));
  if (source_mesh_.may_flip_v && outcome.match.file.uvs > 0) {
    Match unflipped = LENS_TRY(match(outcome.file, finder_, {tolerance_}));
    if (unflipped.file.uvs < outcome.match.file.uvs) {
      outcome.match = std::move(unflipped);
      outcome.terms.flip = FlipV::no;
    }
  }
  if (source_mesh_.may_be_part && !outcome.match.is_same() && outcome.match.source.is_clean())
    LENS_TRY(try_one_primitive(outcome));
  return outcome;
}

/// The largest that the source has whole, wherever it has it.
Result<void> Comparer::try_one_primitive(Outcome& outcome) {
  std::map<PrimitiveId, std::vector<FlatPart>> whole;
  std::optional<PrimitiveId> largest;
  i64 most = 0;
  for (std::size_t i = 0; i < outcome.match.parts.size(); ++i) {
    const FlatPart& part = outcome.file.parts[i];
    const Tally& tally = outcome.match.parts[i];
    if (!tally.is_clean() || tally.elements == 0) continue;
    whole[{part.mesh, part.primitive}].push_back(part);
    if (tally.elements > most)
      std::tie(most, largest) = std::pair(tally.elements, PrimitiveId(part.mesh, part.primitive));
  }
  if (!largest) return {};
  FlatMesh alone = LENS_TRY(with_parts(outcome.file, whole[*largest]));
  Match own = LENS_TRY(match(alone, finder_, outcome.terms));
  if (own.is_same()) outcome = {outcome.drawing, std::move(alone), std::move(own), outcome.terms, largest};
  return {};
}

}  // namespace lens::diff
