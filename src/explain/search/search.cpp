// The search, in stages from the likely and quick to the far-fetched and slow. It ends as soon as
// no stage that is left could give a simpler rule.
#include <algorithm>

#include "explain/search/changed.h"
#include "explain/search/report.h"
#include "explain/search/verify.h"

namespace lens::explain {
namespace {

/// Work is counted, not timed, so the answer is the same on every machine.
constexpr i64 kStepWork = 25'000'000;
/// Each step reads the text again, so a long text gets fewer and longer steps.
constexpr i64 kStepWorkPerByte = 300;
constexpr i64 kBaseWork = 400'000'000;
constexpr i64 kWorkPerAccessor = 400'000;
constexpr i64 kMostWork = 6'000'000'000;

/// In more bytes than this, three mistakes at once are looked for only near the first row.
constexpr i64 kSmallSource = kMiB / 16;

constexpr std::size_t kKept = 12;
/// The first stage is cheap, so it also collects the mistakes that would give the same numbers.
constexpr double kRivalMargin = 15;
constexpr double kTieMargin = 0.2;
constexpr double kNoMatch = 1000;

/// A label outweighs any one common mistake, so that "normals" which are the positions are normals misread.
constexpr double kAgainstLabelCost = 14;
constexpr i64 kLeastGuessedFrom = 3;

enum class Cause : std::uint8_t { misread, changed, posed };

struct Stage {
  double from, to;
  bool anywhere;
  Cause cause = Cause::misread;
};
constexpr Stage kStages[] = {{0, 15, false},
                             {0, 15, true},
                             {kLeastChangeCost, 48, false, Cause::changed},
                             {kWorldCost, 48, false, Cause::posed},
                             {15, 27, false},
                             {15, 22, true},
                             {22, 30, true},
                             {kLeastChangeCost + kMiddleCost, 48, true, Cause::changed},
                             {27, 40, false},
                             {30, 40, true},
                             {40, 48, false},
                             {40, 48, true}};

std::vector<Transcript> all_transcripts(Printed& printed, Sources& sources, Interval accessors) {
  std::vector<Transcript> all;
  std::vector<Format> formats;
  for (i64 index = accessors.begin; index < accessors.end && !printed.dumps.empty(); ++index) {
    const Accessor& accessor = sources.document().accessors[index];
    // Draco can widen its indices.
    const bool widens = accessor.draco && use_as_indices(accessor) != nullptr;
    for (const auto type :
         {accessor.component_type, std::optional(ComponentType::u16), std::optional(ComponentType::u32)}) {
      const Format format{type.value_or(ComponentType::f32), Type::scalar, accessor.normalized};
      if ((widens || type == accessor.component_type) && std::ranges::find(formats, format) == formats.end())
        formats.push_back(format);
    }
  }
  for (const Dump& dump : printed.dumps) {
    for (const Format& format : formats) all.push_back(transcribe(dump, format));
  }
  std::ranges::move(printed.transcripts, std::back_inserter(all));
  std::erase_if(all, [](const Transcript& transcript) { return transcript.figures.empty(); });
  return all;
}

double least_cost(const Job& job) {
  const double free = (job.any_stride ? kLeastStrideCost : 0) + (job.any_offset ? kLeastOffsetCost : 0);
  if (!job.anywhere) return job.guess->cost + free;
  // An offset beyond the near ones is at least this much dearer.
  return job.guess->cost + free + (job.any_offset ? offset_cost(256) - kLeastOffsetCost : kMiddleCost);
}

bool is_worthwhile(const Job& job, const Transcript& transcript, const Source& source) {
  const PartialRule& as = job.guess->as;
  if ((job.any_stride && as[Key::byte_stride]) || (job.any_offset && as[Key::byte_offset])) return false;
  // A handful of numbers turns up somewhere in any file.
  if (transcript.figures.size() + transcript.tail.size() < 5 && least_cost(job) > 21) return false;
  if (!job.anywhere) return true;
  const int mistakes = as.size() + (job.any_stride ? 1 : 0) + (job.any_offset ? 1 : 0);
  return (job.any_offset || !transcript.start) && (mistakes <= 2 || source.reach.size() <= kSmallSource);
}

std::vector<Job> jobs_of(const SearchTarget& target, const std::vector<Guess>& guesses, const Stage& stage,
                         const Source& source) {
  std::vector<Job> jobs;
  for (const Guess& guess : guesses) {
    for (int freedom = 0; freedom < (source.kind == Source::Kind::zeros ? 1 : 4); ++freedom) {
      Job job{&guess, (freedom & 1) != 0, (freedom & 2) != 0, stage.anywhere};
      job.cost = target.cost + least_cost(job);
      const bool is_due = job.cost >= stage.from && job.cost < stage.to;
      if (is_due && is_worthwhile(job, target.patterns.transcript(), source)) jobs.push_back(job);
    }
  }
  std::ranges::stable_sort(jobs, {}, &Job::cost);
  return jobs;
}

class Search {
 public:
  Search(Sources& sources, Printed printed, int accessor, Cursor cursor)
      : sources_(sources),
        printed_(std::move(printed)),
        named_(accessor >= 0),
        accessors_(named_ ? Interval{accessor, accessor + 1} : Interval{0, sources.document().accessors.count()}),
        transcripts_(all_transcripts(printed_, sources, accessors_)),
        patterns_(transcripts_.begin(), transcripts_.end()),
        per_stage_(accessors_.size() * std::ssize(transcripts_)),
        total_(per_stage_ * std::ssize(kStages)),
        parts_(named_ ? std::vector<int>() : attribute_parts(transcripts_)),
        cursor_(std::move(cursor)) {
    std::erase_if(cursor_.matches, [&](const Match& match) {
      return match.transcript < 0 || match.transcript >= std::ssize(transcripts_) ||
             !accessors_.contains(match.accessor);
    });
    cursor_.unit = std::max<i64>(cursor_.unit, 0);
    cursor_.part = std::clamp<i64>(cursor_.part, 0, kMaxFile);
  }

  Result<Progress> step(i64 text_size) {
    const auto is_enough = [](const Transcript& one) {
      return std::ssize(one.figures) + std::ssize(one.tail) >= kLeastGuessedFrom;
    };
    if (std::ranges::none_of(transcripts_, is_enough)) move_to(total_);
    const i64 budget = std::min(kBaseWork + kWorkPerAccessor * accessors_.size(), kMostWork);
    pause_at_ = std::min(cursor_.work + kStepWork + kStepWorkPerByte * text_size, budget);
    while (cursor_.unit < total_ && cursor_.work < pause_at_) {
      const i64 stage = cursor_.unit / per_stage_;
      if (kStages[stage].from >= widest_bound()) {
        move_to((stage + 1) * per_stage_);
      } else if (kStages[stage].cause == Cause::posed) {
        if (LENS_TRY(run_posed())) move_to((stage + 1) * per_stage_);
      } else if (LENS_TRY(run_unit(kStages[stage]))) {
        move_to(cursor_.unit + 1);
      }
    }
    if (sources_.asset().store().waiting()) return pending();
    const bool complete = cursor_.unit >= total_;
    if (!complete && cursor_.work < budget) return Progress{cursor_.unit, total_, std::move(cursor_)};
    Progress progress =
        LENS_TRY(report(sources_, {printed_, transcripts_, parts_, cursor_.matches, accessors_, named_, complete}));
    progress.done = progress.total = total_;
    return progress;
  }

 private:
  void move_to(i64 unit) {
    cursor_.unit = unit;
    cursor_.job = cursor_.part = 0;
  }

  [[nodiscard]] const Transcript& transcript_of(const Match& match) const {
    return transcripts_.data()[match.transcript];
  }

  /// Each attribute of the text has a search of its own. Other ways of taking the text have -1, and compete with all.
  [[nodiscard]] int search_of(const Transcript& transcript) const {
    return transcript.is_attribute && std::ranges::contains(parts_, transcript.part) ? transcript.part : -1;
  }

  [[nodiscard]] bool competes(const Match& match, int search) const {
    const int its = search_of(transcript_of(match));
    return search < 0 || its == search || (its < 0 && &match == cursor_.matches.data());
  }

  /// What a match must cost less than, to be of interest.
  [[nodiscard]] double bound(int search) const {
    double most = kNoMatch;
    for (std::size_t seen = 0; const Match& match : cursor_.matches) {
      if (!competes(match, search)) continue;
      if (seen++ == 0) most = match.cost + (cursor_.unit < per_stage_ ? kRivalMargin : kTieMargin);
      if (seen == kKept) return std::min(most, match.cost);
    }
    return most;
  }

  [[nodiscard]] double widest_bound() const {
    double widest = bound(-1);
    for (const int part : parts_) widest = std::max(widest, bound(part));
    return widest;
  }

  /// People mostly print positions and indices, and often say what they print.
  [[nodiscard]] double accessor_cost(int index, const Transcript& transcript) const {
    if (named_) return 0;
    const Accessor& accessor = sources_.document().accessors[index];
    const auto used_as = [&](std::string_view semantic) { return is_used_as(accessor, semantic); };
    double cost = used_as("POSITION") || used_as("indices") ? 0 : 0.5;
    if (!transcript.label.empty()) {
      cost += fits_label(accessor, transcript.label) ? 0 : kAgainstLabelCost;
    } else if (!printed_.semantics.empty() && std::ranges::none_of(printed_.semantics, used_as)) {
      cost += 2;
    }
    if (accessors_.contains(printed_.accessor) && printed_.accessor != index) cost += 12;
    return cost;
  }

  /// Whether the stage is finished. Its jobs are the candidates.
  Result<bool> run_posed() {
    const std::vector<Candidate> candidates = posed_candidates(sources_.document());
    Memo memo;
    for (; cursor_.job >= 0 && cursor_.job < std::ssize(candidates) && posed_cost(cursor_.job) < widest_bound();
         ++cursor_.job) {
      if (cursor_.work >= pause_at_) return false;
      const auto place = static_cast<int>(cursor_.job);
      i64 work = 0;
      const auto found = find_posed(sources_, transcripts_, candidates.data()[place], place, memo, work);
      if (sources_.asset().store().waiting()) return pending();
      // All the candidates together may use a third of the least budget.
      cursor_.work += std::min(work, kBaseWork / 3 / std::ssize(candidates));
      pause_at_ -= work;
      for (Match match : found.value_or(std::vector<Match>())) {
        match.cost += transcript_of(match).cost + accessor_cost(match.accessor, transcript_of(match));
        if (accessors_.contains(match.accessor)) keep(match);
      }
    }
    return true;
  }

  /// Whether the unit is finished. What cannot be read matches nothing; what is pending has been asked for.
  Result<bool> run_unit(const Stage& stage) {
    const i64 within = cursor_.unit % per_stage_;
    const auto transcript = static_cast<std::size_t>(within / accessors_.size());
    const auto accessor = static_cast<int>(accessors_.begin + within % accessors_.size());
    const SearchTarget target{sources_,
                              patterns_[transcript],
                              accessor,
                              static_cast<int>(transcript),
                              transcripts_[transcript].cost + accessor_cost(accessor, transcripts_[transcript]),
                              named_};
    cursor_.work += 100;
    const int search = search_of(transcripts_[transcript]);
    const double least = target.cost + (stage.cause == Cause::changed ? stage.from : 0);
    if (least >= std::min(stage.to, bound(search))) return true;
    const auto declared = sources_.place(accessor, {});
    if (!declared) return named_ ? Result<bool>(std::unexpected(declared.error())) : true;
    if (stage.cause == Cause::changed) {
      if (const auto found = find_changed(target, *declared, stage.anywhere, cursor_.work).value_or(std::nullopt))
        keep(*found);
      return true;
    }
    // Decoding takes time too, but only once, so it shortens the step and not the search.
    if (declared->source.is_decoded() && cursor_.unit < accessors_.size())
      pause_at_ -= 20 * std::min(times(declared->rule.count, declared->rule.stride()), kMaxReading);

    const auto guesses =
        guesses_for(sources_.document().accessors[accessor], *declared, target.patterns, stage.to - target.cost);
    const auto jobs = jobs_of(target, guesses, stage, declared->source);
    cursor_.work += 4000 + 400 * std::ssize(guesses);
    for (bool first = true; cursor_.job >= 0 && cursor_.job < std::ssize(jobs); first = false) {
      const Job& job = jobs[static_cast<std::size_t>(cursor_.job)];
      if (job.cost >= bound(search)) break;
      if (!first && cursor_.work >= pause_at_) return false;
      const auto outcome = run(target, job, cursor_.part, bound(search), cursor_.work);
      if (!outcome && outcome.error()->code == Code::out_of_memory) return std::unexpected(outcome.error());
      // The next part would be pending too, and what follows depends on what this one finds.
      if (!outcome && is_pending(outcome.error()) && job.anywhere) cursor_.work += kStepWork / 64;
      if (outcome && outcome->match) keep(*outcome->match);
      const bool more = outcome && outcome->more;
      cursor_.part = more ? cursor_.part + 1 : 0;
      if (!more) ++cursor_.job;
    }
    return true;
  }

  void keep(const Match& match) {
    std::vector<Match>& matches = cursor_.matches;
    const int search = search_of(transcript_of(match));
    const auto is_its = [&](const Match& kept) { return search_of(transcript_of(kept)) == search; };
    const auto beats = [&](const Match& a, const Match& b) {
      return is_its(a) && is_its(b) && a.cost <= b.cost && covers(a, b);
    };
    if (std::ranges::any_of(matches, [&](const Match& kept) { return beats(kept, match); })) return;
    std::erase_if(matches, [&](const Match& kept) { return beats(match, kept); });
    matches.insert(std::ranges::upper_bound(matches, match.cost, {}, &Match::cost), match);
    std::size_t seen = 0;
    std::erase_if(matches, [&](const Match& kept) { return is_its(kept) && ++seen > kKept; });
  }

  /// Whether `other` only adds needless keys to `simple`, or is the same rule at another row.
  static bool covers(const Match& simple, const Match& other) {
    if (simple.accessor != other.accessor || (simple.posed >= 0 && other.posed < 0)) return false;
    PartialRule both = other.as;
    both.merge(simple.as);
    if (both.fingerprint() != other.as.fingerprint()) return false;
    return simple.first == other.first || !simple.as.empty() || other.as.empty();
  }

  Sources& sources_;
  Printed printed_;
  bool named_;
  Interval accessors_;
  std::vector<Transcript> transcripts_;
  std::vector<Patterns> patterns_;
  i64 per_stage_;
  i64 total_;
  std::vector<int> parts_;
  Cursor cursor_;
  i64 pause_at_ = 0;
};

}  // namespace

Result<Progress> step(Sources& sources, std::string_view text, int accessor, Cursor cursor) {
  Printed printed = LENS_TRY(read_printed(text));
  if (accessor >= 0) LENS_TRY(sources.place(accessor, {}));
  return Search(sources, std::move(printed), accessor, std::move(cursor)).step(std::ssize(text));
}

}  // namespace lens::explain
