#include "explain/search/report.h"

#include <algorithm>
#include <cmath>

#include "explain/search/guesses.h"
#include "explain/search/verify.h"

namespace lens::explain {
namespace {

constexpr std::size_t kMostShown = 5;
constexpr double kShownMargin = 15;
constexpr double kEqualMargin = 0.2;
/// By how many bits the numbers must outweigh the rule.
constexpr double kSureMargin = 3;
constexpr i64 kLeastRows = 3;
constexpr i64 kLeastNumbers = 6;

Finding note(Code code, Args args = {}) { return {code, {}, args, Severity::info}; }

bool all_zero(const Transcript& transcript) {
  const auto zero = [](const Figure& figure) { return figure.kind == Kind::finite && figure.value == 0; };
  return std::ranges::all_of(transcript.figures, zero) && std::ranges::all_of(transcript.tail, zero);
}

bool all_alike(const Figures& figures, std::size_t width) {
  for (std::size_t i = width; i < figures.size(); ++i) {
    const Figure& above = figures[i - width];
    if (figures[i].kind != above.kind || (above.kind == Kind::finite && figures[i].value != above.value)) return false;
  }
  return figures.size() > width;
}

class Reporter {
 public:
  Reporter(Sources& sources, const Searched& searched) : sources_(sources), searched_(searched) {}

  Result<Progress> run() {
    if (searched_.matches.empty()) return no_match();
    std::vector<Match> shown;
    for (const Match& match : searched_.matches) {
      const Match& best = searched_.matches[0];
      const Transcript& read_as = transcript_of(match);
      // Another way of taking the same numbers has lost.
      const bool rival =
          match.transcript == best.transcript || read_as.part != transcript_of(best).part || read_as.decoded_as;
      if (rival && match.cost < best.cost + kShownMargin) shown.push_back(match);
    }
    promote_fault(shown);
    shown.resize(std::min(shown.size(), kMostShown));
    Progress progress;
    for (const Match& match : shown) progress.matches.push_back(LENS_TRY(explained(match, shown)));
    // Some sentences are left out where they lack their bytes.
    if (sources_.asset().store().waiting()) return pending();
    return progress;
  }

 private:
  [[nodiscard]] const Transcript& transcript_of(const Match& match) const {
    return searched_.transcripts[static_cast<std::size_t>(match.transcript)];
  }

  /// Of right positions and wrong normals, printed side by side, the normals are the news.
  void promote_fault(std::vector<Match>& shown) const {
    if (searched_.named || !shown[0].as.empty()) return;
    std::vector<int> seen;
    for (auto match = shown.begin(); match != shown.end(); ++match) {
      const int part = transcript_of(*match).part;
      if (std::ranges::find(seen, part) != seen.end()) continue;
      seen.push_back(part);
      if (match->as.empty()) continue;
      std::rotate(shown.begin(), match, match + 1);
      return;
    }
  }

  Result<Progress> no_match() {
    Error unreadable;
    for (i64 index = searched_.accessors.begin; index < searched_.accessors.end; ++index) {
      unreadable = error_of(sources_.place(static_cast<int>(index), {}));
      if (!unreadable) break;
    }
    if (sources_.asset().store().waiting()) return pending();
    if (unreadable) return std::unexpected(unreadable);
    if (searched_.transcripts.empty()) return fail(Code::no_numbers);
    const Transcript& likeliest = *std::ranges::min_element(searched_.transcripts, {}, &Transcript::cost);
    const i64 numbers = std::ssize(likeliest.figures) + std::ssize(likeliest.tail);
    if (all_zero(likeliest)) return fail(Code::too_few_numbers, {}, {{"case", "zeros"}, {"numbers", numbers}});
    if (numbers < kLeastNumbers) return fail(Code::too_few_numbers, {}, {{"case", "few"}, {"numbers", numbers}});
    Progress progress;
    progress.sentences.push_back(note(
        Code::no_match,
        {{"case", searched_.named ? "named" : "any"}, {"numbers", numbers}, {"accessor", searched_.accessors.begin}}));
    if (!searched_.complete) progress.sentences.push_back(note(Code::search_cut_short));
    if (sources_.asset().excerpt() != nullptr) progress.sentences.push_back(note(Code::only_an_excerpt));
    return progress;
  }

  /// Why the numbers do not settle it, or null.
  Result<const char*> doubt_of(const Match& match, const Rule& rule) {
    const Transcript& transcript = transcript_of(match);
    const int components = rule.format.components();
    if (all_zero(transcript)) return "zeros";
    i64 work = 0;
    if (!transcript.tail.empty() && !LENS_TRY(verify_tail(sources_, match, transcript, work))) return "tail";
    const i64 numbers = std::ssize(transcript.figures) + std::ssize(transcript.tail);
    if (match.as.empty() && numbers >= times(rule.count, components)) return nullptr;
    if (numbers < kLeastNumbers || numbers < kLeastRows * std::min(components, 4)) return "few";
    if (transcript.tail.empty() && all_alike(transcript.figures, static_cast<std::size_t>(components))) return "alike";
    double bits = 0;
    for (const Figures* figures : {&transcript.figures, &transcript.tail}) {
      for (const Figure& figure : *figures) bits += figure.bits;
    }
    return bits < match.rule_cost + kSureMargin ? "plain" : nullptr;
  }

  /// What can still go wrong once the numbers are right.
  [[nodiscard]] Finding further(const Accessor& accessor, const Format& format) const {
    if (const Use* use = use_as_indices(accessor)) {
      const Mode mode = sources_.document().primitive(use->mesh, use->primitive)->mode;
      return note(Code::look_further, {{"case", mode == Mode::triangles ? "indices" : "mode"},
                                       {"mode", static_cast<int>(mode)},
                                       {"type", name_of(format.component_type)}});
    }
    const char* kind = "other";
    if (is_used_as(accessor, "POSITION")) kind = is_float(format.component_type) ? "position" : "quantized";
    return note(Code::look_further, {{"case", kind}});
  }

  /// What these rows could not have shown.
  void add_blind_spots(const Match& match, const Placement& declared, std::vector<Finding>& sentences) {
    const Accessor& accessor = sources_.document().accessors[match.accessor];
    const Transcript& transcript = transcript_of(match);
    if (match.first > 0 && !transcript.start)
      sentences.push_back(
          note(Code::if_from_start, {{"first", match.first}, {"bytes", times(match.first, declared.rule.stride())}}));
    Match skipping = match;
    skipping.as = {{Key::sparse, 0}};
    i64 work = 0;
    if (accessor.sparse && verify(sources_, skipping, transcript.figures, work).value_or(Fit::none) != Fit::none) {
      const auto indices = read_sparse_indices(sources_, match.accessor, declared.rule);
      if (indices && indices->rows > 0)
        sentences.push_back(note(Code::sparse_unseen, {{"row", row_named(*indices, 0)}}));
    }
  }

  void add_rivals(const Match& match, const std::vector<Match>& shown, std::vector<Finding>& sentences) const {
    const int part = transcript_of(match).part;
    const auto rival = std::ranges::find_if(shown, [&](const Match& other) {
      const bool differs = other.as.fingerprint() != match.as.fingerprint();
      const bool equal = std::abs(other.cost - match.cost) < kEqualMargin;
      const bool hidden = match.as.empty() && other.accessor != match.accessor;
      return differs && transcript_of(other).part == part && (equal || hidden);
    });
    if (rival != shown.end())
      sentences.push_back(
          note(Code::rival, {{"case", match.as.empty() ? "hidden" : "equal"}, {"other", rival->accessor}}));
    const bool others =
        std::ranges::any_of(searched_.transcripts, [&](const Transcript& other) { return other.part != part; });
    if (others && match.as.empty()) sentences.push_back(note(Code::other_numbers));
  }

  Result<Explanation> explained(const Match& match, const std::vector<Match>& shown) {
    const Accessor& accessor = sources_.document().accessors[match.accessor];
    const Transcript& transcript = transcript_of(match);
    const Placement declared = LENS_TRY(sources_.place(match.accessor, {}));
    const Placement yours = LENS_TRY(sources_.place(match.accessor, match.as));
    const char* doubt = LENS_TRY(doubt_of(match, yours.rule));
    const i64 rows = rows_spanned(transcript.figures, yours.rule.format.components());
    const bool leads = &match == shown.data();
    Explanation made{match.accessor, match.as, match.first, rows, doubt == nullptr};
    std::vector<Finding>& sentences = made.sentences;

    const i64 numbers = std::ssize(transcript.figures) + std::ssize(transcript.tail);
    if (doubt != nullptr) sentences.push_back(note(Code::too_few_numbers, {{"case", doubt}, {"numbers", numbers}}));
    const bool another = !leads && transcript.part == transcript_of(shown[0]).part;
    Finding found = note(match.as.empty() ? Code::numbers_right : Code::numbers_misread,
                         {{"case", doubt != nullptr || another ? "maybe" : "sure"},
                          {"numbers", transcript.figures.size()},
                          {"rows", rows},
                          {"first", match.first}});
    found.accessor = match.accessor;
    if (!accessor.uses.empty()) found.facts.add({{"semantic", accessor.uses[0].semantic}});
    sentences.push_back(std::move(found));
    std::ranges::move(slips_of(sources_, match, declared, yours), std::back_inserter(sentences));

    if (transcript.decoded_as && yours.rule.stride() == yours.rule.format.packed_stride() && match.as[Key::byte_stride])
      sentences.push_back(note(Code::if_raw_dump));
    if (leads && doubt == nullptr) add_rivals(match, shown, sentences);
    if (match.as.empty() && doubt == nullptr) {
      add_blind_spots(match, declared, sentences);
      sentences.push_back(further(accessor, declared.rule.format));
    }
    return made;
  }

  Sources& sources_;
  const Searched& searched_;
};

}  // namespace

Result<Progress> report(Sources& sources, const Searched& searched) { return Reporter(sources, searched).run(); }

}  // namespace lens::explain
