#include "explain/search/report.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/words.h"
#include "describe/sentences.h"
#include "explain/search/changed.h"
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
    const std::vector<Match> shown = chosen();
    Progress progress;
    for (const Match& match : shown) progress.matches.push_back(LENS_TRY(explained(match, shown)));
    Explanation& best = progress.matches[0];
    // The numbers in code, an OBJ or a table of indices are not rows, so a doubtful match among them is chance.
    if (searched_.printed.genre != Genre::rows && !best.settled) return no_match();
    if (searched_.printed.genre > Genre::code) best.sentences.push_back(genre_note());
    LENS_TRY(account_for_rest(shown, progress));
    // Some sentences are left out where they lack their bytes.
    if (sources_.asset().store().waiting()) return pending();
    return progress;
  }

 private:
  [[nodiscard]] const Transcript& transcript_of(const Match& match) const {
    return searched_.transcripts[static_cast<std::size_t>(match.transcript)];
  }

  /// The best match of each attribute, then its rivals.
  [[nodiscard]] std::vector<Match> chosen() const {
    const Match& best = searched_.matches[0];
    std::vector<Match> leaders;
    std::vector<Match> rivals;
    for (const Match& match : searched_.matches) {
      const Transcript& read_as = transcript_of(match);
      const auto leader =
          std::ranges::find(leaders, read_as.part, [&](const Match& other) { return transcript_of(other).part; });
      if (leader == leaders.end()) {
        if (is_attribute(read_as) || match.cost < best.cost + kShownMargin) leaders.push_back(match);
      } else if ((match.transcript == leader->transcript || read_as.decoded_as) &&
                 match.cost < leader->cost + kShownMargin) {
        // Any other way of taking the same numbers has lost.
        rivals.push_back(match);
      }
    }
    // Of right positions and wrong normals, printed side by side, the normals are the news.
    if (!searched_.named) std::ranges::stable_partition(leaders, [](const Match& match) { return !match.as.empty(); });
    rivals.resize(std::min(rivals.size(), kMostShown - std::min(leaders.size(), kMostShown)));
    leaders.insert(leaders.end(), rivals.begin(), rivals.end());
    return leaders;
  }

  [[nodiscard]] bool is_attribute(const Transcript& transcript) const {
    return transcript.is_attribute && std::ranges::contains(searched_.parts, transcript.part);
  }

  [[nodiscard]] Finding genre_note() const { return note(Code::text_is, {{"case", word_of(searched_.printed.genre)}}); }

  /// Says what became of the numbers that no match has: the other attributes, and any other line.
  Result<void> account_for_rest(const std::vector<Match>& shown, Progress& progress) {
    std::set<int> used;
    const auto use = [&](const Transcript& transcript) {
      for (const Figures* figures : {&transcript.figures, &transcript.tail}) {
        for (const Figure& figure : *figures) used.insert(figure.line);
      }
    };
    for (const Match& match : shown) use(transcript_of(match));
    std::vector<Finding> said;
    const bool is_split = shown.empty() || is_attribute(transcript_of(searched_.matches[0]));
    for (const int part : is_split ? searched_.parts : std::vector<int>()) {
      const auto is_its = [&](const Transcript& transcript) {
        return transcript.part == part && transcript.is_attribute;
      };
      if (std::ranges::any_of(shown, [&](const Match& match) { return is_its(transcript_of(match)); })) continue;
      const Transcript& missed = *std::ranges::find_if(searched_.transcripts, is_its);
      use(missed);
      if (auto partly = LENS_TRY(right_in_part(sources_, searched_, part))) {
        progress.matches.insert(std::ranges::find(progress.matches, false, &Explanation::leads), std::move(*partly));
        continue;
      }
      said.push_back(note(Code::part_unmatched, {{"case", missed.label.empty() ? "" : "labelled"},
                                                 {"label", missed.label},
                                                 {"numbers", missed.figures.size()},
                                                 {"line", missed.figures[0].line}}));
    }
    std::vector<int> unused = searched_.printed.lines;
    std::erase_if(unused, [&](int line) { return used.contains(line) || used.contains(0) || shown.empty(); });
    if (!unused.empty()) said.push_back(note(Code::lines_unused, {{"lines", unused.size()}, {"line", unused[0]}}));
    if (searched_.printed.is_cut) said.push_back(note(Code::lines_unused, {{"case", "cut"}, {"numbers", kMaxNumbers}}));
    if (!progress.matches.empty()) std::ranges::move(said, std::back_inserter(progress.matches[0].sentences));
    return {};
  }

  Result<Progress> no_match() {
    Error unreadable;
    for (i64 index = searched_.accessors.begin; index < searched_.accessors.end; ++index) {
      unreadable = error_of(sources_.place(static_cast<int>(index), {}));
      if (!unreadable) break;
    }
    if (sources_.asset().store().waiting()) return pending();
    if (unreadable) return std::unexpected(unreadable);
    const Genre genre = searched_.printed.genre;
    if (searched_.transcripts.empty() || genre == Genre::code)
      return fail(Code::no_numbers, {}, {{"case", word_of(genre)}});
    if (genre != Genre::rows) return Progress{.sentences = {genre_note()}};
    const Transcript& likeliest = *std::ranges::min_element(searched_.transcripts, {}, &Transcript::cost);
    const i64 numbers = std::ssize(likeliest.figures) + std::ssize(likeliest.tail);
    if (all_zero(likeliest)) return fail(Code::too_few_numbers, {}, {{"case", "zeros"}, {"numbers", numbers}});
    if (numbers < kLeastNumbers) return fail(Code::too_few_numbers, {}, {{"case", "few"}, {"numbers", numbers}});
    Progress progress;
    if (!searched_.parts.empty()) {
      LENS_TRY(account_for_rest({}, progress));
    } else if (auto partly = LENS_TRY(right_in_part(sources_, searched_, -1))) {
      progress.matches.push_back(std::move(*partly));
    }
    if (!progress.matches.empty()) return progress;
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
    if (!transcript.tail.empty() && match.posed < 0 && !LENS_TRY(verify_tail(sources_, match, transcript, work)))
      return "tail";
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
    const int components = declared.rule.format.components();
    if (const i64 rows = rows_spanned(transcript.figures, components);
        rows < declared.rule.count && transcript.tail.empty()) {
      const bool is_share = components > 1 && match.first == 0 && rows == declared.rule.count / components;
      sentences.push_back(
          note(Code::rows_of_all, {{"case", is_share ? "floats" : ""}, {"rows", rows}, {"all", declared.rule.count}}));
    }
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
    if (others && match.as.empty() && !is_attribute(transcript_of(match)))
      sentences.push_back(note(Code::other_numbers));
  }

  [[nodiscard]] Explanation in_world(const Match& match, bool is_sure, Explanation made) const {
    const Document& document = sources_.document();
    const std::vector<Candidate> candidates = posed_candidates(document);
    const Candidate& candidate = candidates[std::min(static_cast<std::size_t>(match.posed), candidates.size() - 1)];
    const bool is_skinned = document.nodes.has(match.node) && document.nodes[match.node].skin >= 0;
    made.overrides = candidate.overrides;
    made.sentences.push_back(
        about(document, match.accessor, Code::numbers_in_world,
              {{"case", std::string(match.as.empty() ? "right" : "wrong") + (is_sure ? "" : "Maybe")},
               {"by", is_skinned ? "itsSkin" : "itsNode"},
               {"node", match.node},
               {"first", match.first}}));
    say_also(made.sentences, key_departures(match.as));
    return made;
  }

  Result<Explanation> explained(const Match& match, const std::vector<Match>& shown) {
    const Accessor& accessor = sources_.document().accessors[match.accessor];
    const Transcript& transcript = transcript_of(match);
    const Placement declared = LENS_TRY(sources_.place(match.accessor, {}));
    const Placement yours = match.posed >= 0 ? declared : LENS_TRY(sources_.place(match.accessor, match.as));
    const char* doubt = LENS_TRY(doubt_of(match, yours.rule));
    const i64 rows = rows_spanned(transcript.figures, yours.rule.format.components());
    const auto part_of = [&](const Match& other) { return transcript_of(other).part; };
    const bool leads = &match == &*std::ranges::find(shown, transcript.part, part_of);
    Explanation made{match.accessor, match.as, match.first, rows, doubt == nullptr, match.posed >= 0, leads};
    if (!match.as.empty()) made.overrides = {{.accessor = match.accessor, .as = match.as}};
    std::vector<Finding>& sentences = made.sentences;

    const i64 numbers = std::ssize(transcript.figures) + std::ssize(transcript.tail);
    if (doubt != nullptr) sentences.push_back(note(Code::too_few_numbers, {{"case", doubt}, {"numbers", numbers}}));
    const bool is_sure = doubt == nullptr && leads;
    if (match.posed >= 0) return in_world(match, is_sure, std::move(made));
    sentences.push_back(about(sources_.document(), match.accessor,
                              match.as.empty() ? Code::numbers_right : Code::numbers_misread,
                              {{"case", is_sure ? "sure" : "maybe"}, {"rows", rows}, {"first", match.first}}));
    std::ranges::move(slips_of(sources_, match, declared, yours), std::back_inserter(sentences));
    if (is_sure && !fits_label(accessor, transcript.label))
      sentences.push_back(note(Code::label_differs, {{"label", transcript.label}}));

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

std::vector<int> attribute_parts(const std::vector<Transcript>& transcripts) {
  // A way of taking the text that is much dearer than the likeliest is no reason to answer for more.
  constexpr double kLikely = 4;
  std::vector<int> parts;
  for (const Transcript& transcript : transcripts) {
    const bool is_likely =
        transcript.cost < std::ranges::min_element(transcripts, {}, &Transcript::cost)->cost + kLikely;
    if (transcript.is_attribute && is_likely && !std::ranges::contains(parts, transcript.part))
      parts.push_back(transcript.part);
  }
  return parts.size() > 1 ? parts : std::vector<int>();
}

Finding about(const Document& document, int accessor, Code code, Args args) {
  Finding found = note(code, args);
  found.accessor = accessor;
  if (const auto& uses = document.accessors[accessor].uses; !uses.empty())
    found.facts.add({{"semantic", uses[0].semantic}});
  return found;
}

Result<Progress> report(Sources& sources, const Searched& searched) { return Reporter(sources, searched).run(); }

}  // namespace lens::explain
