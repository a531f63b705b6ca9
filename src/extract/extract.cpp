#include "extract/extract.h"

#include "accessor/compare.h"
#include "excerpt/contrast.h"
#include "extract/builder.h"
#include "repair/written.h"

namespace lens::extract {
namespace {

/// From the least to the most, so that an extract holds only what its mistake needs.
constexpr Recipe kRecipes[] = {{},
                               {.deforms = true},
                               {.deforms = true, .stand_ins = true},
                               {.deforms = true, .keys = true},
                               {.deforms = true, .stand_ins = true, .keys = true},
                               {.others = true}};
/// An extract is for reading, and its size is found by building it many times.
constexpr i64 kLargestExtract = 16 * kMiB;

bool changes_values(Sources& sources, const Overrides& overrides, int accessor) {
  const PartialRule as = rule_for(sources.document(), overrides, accessor);
  return !as.empty() && next_difference(sources, accessor, as, 0).value_or(0) >= 0;
}

/// With as many elements as fit. Nothing if not even one does.
Result<std::optional<Attempt>> largest(const Job& job, const Recipe& recipe, i64 first) {
  std::optional<Attempt> best;
  i64 fits = 0;
  // No element takes less than a byte.
  for (i64 too_many = job.request.max_size; too_many - fits > 1;) {
    const i64 elements = std::min(std::max<i64>(8 * fits, 1), (fits + too_many) / 2);
    std::optional<Attempt> attempt = LENS_TRY(build(job, recipe, first, elements));
    (attempt ? fits : too_many) = elements;
    if (!attempt) continue;
    best = std::move(attempt);
    if (best->contents.elements < elements && !recipe.others) break;
  }
  return best;
}

class Extractor {
 public:
  Extractor(Sources& sources, const ExtractRequest& request, const Subset& subset)
      : sources_(sources), request_(request), subset_(subset), overrides_(request.overrides) {}

  Result<Extract> run() {
    const std::vector<Moment> moments = moments_from(request_.moment, sources_, overrides_, subset_.accessor);
    const auto showing = overrides_.empty()
                             ? std::nullopt
                             : find_showing(sources_, overrides_, subset_.mesh, subset_.primitive, true, moments);
    const bool differs = std::ranges::any_of(
        subset_.involved, [&](int accessor) { return changes_values(sources_, overrides_, accessor); });
    if (sources_.asset().store().waiting()) return pending();
    if (differs) wanted_ = Change::values;
    if (showing) wanted_ = Change::picture;
    Posed posed = LENS_TRY(posed_at(sources_, overrides_, showing ? *showing : LENS_TRY(selection())));
    if (wanted_ == Change::values)
      posed.elements =
          LENS_TRY(find_contrast(sources_, {overrides_, subset_.accessor, subset_.mesh, subset_.primitive})).elements;
    const bool is_unfiltered =
        std::ranges::any_of(overrides_, [](const Override& entry) { return entry.as[Key::filter] == 0; });
    RowCache cache(sources_, subset_, request_.details, is_unfiltered);
    LENS_TRY(search({cache, subset_, posed, request_}));
    if (sources_.asset().store().waiting()) return pending();
    // A count that is too large, say, reads other values in an extract too, but finds no other triangles there.
    if (best_ && (best_->change >= wanted_ || best_->change == Change::values)) return std::move(*best_);
    if (posed.binds_far && !request_.details) return fail(Code::cannot_extract, {}, {{"case", "place"}});
    if (!best_ && problem_) return std::unexpected(problem_);
    return fail(Code::cannot_extract, {},
                {{"case", best_ || has_fitted_ ? "lost" : "size"}, {"limit", request_.max_size}});
  }

 private:
  /// The selected primitive, and for the keys of an animation the start of that.
  [[nodiscard]] Result<Showing> selection() const {
    const Document& document = sources_.document();
    const auto has_positions = [&](const Part& part) {
      return document.primitive(part.mesh, part.primitive)->attributes.find("POSITION") >= 0;
    };
    const std::vector<Part> parts = plan_picture(document, subset_.mesh, subset_.primitive, true, -1).parts;
    const auto part = std::ranges::find_if(parts, has_positions);
    if (part == parts.end()) return fail(Code::cannot_extract, {}, {{"case", "noGeometry"}});
    Showing showing{*part, request_.moment};
    for (const Use& use : document.accessors[subset_.accessor].uses) {
      if (use.animation >= 0) showing.moment.animation = use.animation;
    }
    return showing;
  }

  Result<void> search(const Job& job) {
    const i64 changed = job.posed.elements.empty() ? 0 : static_cast<i64>(job.posed.elements[0]);
    for (const Recipe& recipe : kRecipes) {
      if ((recipe.deforms && job.posed.binds_far && !request_.details) ||
          (recipe.keys && job.posed.moment.animation < 0))
        continue;
      // The first elements are tried first, since their rows keep their numbers.
      for (const i64 first : std::set<i64>{0, changed}) {
        auto attempt = largest(job, recipe, first);
        if (!attempt && is_pending(attempt.error())) return pending();
        if (!attempt && !problem_) problem_ = attempt.error();
        if (attempt && *attempt) LENS_TRY(consider(std::move(**attempt)));
        if (best_ && best_->change >= wanted_) return {};
      }
    }
    return {};
  }

  /// Opens an attempt like any other file, and really applies the overrides to it.
  Result<void> consider(Attempt attempt) {
    has_fitted_ = true;
    const std::vector<double>& accessors = attempt.contents.accessors;
    const auto selected = std::ranges::find(accessors, subset_.accessor);
    if (selected == accessors.end() && wanted_ != Change::picture && request_.accessor >= 0) return {};
    Written file(std::move(attempt.glb), {}, sources_);
    LENS_TRY(file.open());
    Sources& sources = file.sources();
    const Document& document = sources.document();
    // Reading each accessor once asks for any codec.
    for (int accessor = 0; accessor < document.accessors.count(); ++accessor)
      LENS_TRY(file.ask([&] { return sources.place(accessor, {}); }));
    Extract found{.contents = attempt.contents,
                  .overrides = attempt.overrides,
                  .animation = attempt.moment.animation,
                  .time = attempt.moment.time};
    found.accessor = selected != accessors.end()
                         ? static_cast<int>(selected - accessors.begin())
                         : document.primitive(attempt.mesh, attempt.primitive)->attributes.find("POSITION");
    for (int accessor = 0; accessor < document.accessors.count(); ++accessor) {
      if (changes_values(sources, found.overrides, accessor)) found.change = Change::values;
    }
    if (find_showing(sources, found.overrides, attempt.mesh, attempt.primitive, true, {attempt.moment}))
      found.change = Change::picture;
    if (best_ && best_->change >= found.change) return {};
    for (int accessor = 0; accessor < document.accessors.count(); ++accessor) {
      Reading reading = LENS_TRY(read(sources, accessor, {}));
      found.rows.push_back(
          {document.accessors[accessor].uses[0].semantic, reading.rule.keys(), share(std::move(reading.values))});
    }
    found.right = LENS_TRY(geometry_of(sources, {{}, -1, found.animation, found.time}));
    // A loader with the mistake may have nothing to draw.
    found.wrong =
        geometry_of(sources, {found.overrides, -1, found.animation, found.time}).value_or(std::vector<Drawn>());
    found.glb = share({ComponentType::u8, file.take()});
    best_ = std::move(found);
    return {};
  }

  Sources& sources_;
  const ExtractRequest& request_;
  const Subset& subset_;
  const Overrides& overrides_;
  Change wanted_ = Change::nothing;  ///< what they change in the file
  std::optional<Extract> best_;
  bool has_fitted_ = false;
  Error problem_;
};

}  // namespace

Result<Extract> extract_from(Sources& sources, const ExtractRequest& request) {
  LENS_TRY(within_limit("extract", request.max_size, kLargestExtract));
  const Subset subset = LENS_TRY(choose_subset(sources.document(), {.overrides = request.overrides,
                                                                    .accessor = request.accessor,
                                                                    .mesh = request.mesh,
                                                                    .primitive = request.primitive,
                                                                    .details = request.details}));
  if (subset.accessor < 0) return fail(Code::cannot_extract, {}, {{"case", "noGeometry"}});
  return Extractor(sources, request, subset).run();
}

}  // namespace lens::extract
