#include "diagnose/conclude.h"

#include <cfloat>
#include <cmath>

#include "base/words.h"
#include "diagnose/faults.h"
#include "diagnose/lost_values.h"
#include "diagnose/search.h"
#include "diagnose/standing.h"
#include "diagnose/unwrap.h"
#include "gltf/extensions.h"

namespace lens::diagnosis {
namespace {

bool has_rising_sparse_indices(DiagnosisState& state, int accessor, const Rule& rule) {
  const auto indices = read_sparse_indices(state.sources, accessor, rule);
  if (!indices) return false;
  state.work += indices->rows;
  i64 last = -1;
  for (i64 i = 0; i < indices->rows; ++i) {
    if (!indices->has(i)) return false;
    const i64 row = row_named(*indices, i);
    if (row <= last || row >= rule.count) return false;
    last = row;
  }
  return indices->absent == 0;
}

/// Whether a float32, which is what a format that is not allowed becomes, holds every value.
bool fits_float32(const Column& column) {
  const Format& format = column.rule().format;
  if (format.component_type == ComponentType::f32 || format.component_size() < 4 || format.normalizes()) return true;
  for (i64 row = 0; row < column.rows(); ++row) {
    for (int c = 0; c < column.components(); ++c) {
      const double value = column.at(row, c);
      if (std::isfinite(value) && (std::abs(value) > FLT_MAX || static_cast<float>(value) != value)) return false;
    }
  }
  return true;
}

class DiagnosisBuilder {
 public:
  DiagnosisBuilder(DiagnosisState& state, int accessor)
      : state_(state),
        accessor_(accessor),
        current_(state.accessors[accessor]),
        entry_(state.document.accessors[accessor]),
        scorer_(state, accessor) {}

  std::optional<Conclusion> run() {
    if (is_extended_by(state_.document, accessor_, state_.unknown_extensions)) return {};
    const bool looks_sound = !current_.error && !current_.flawed && !current_.changed && current_.shared.empty();
    if (auto damaged = damaged_in_transport(looks_sound)) return damaged;
    if (current_.error) return unreadable(current_.error);
    const bool sparse_sound = settle_sparse_order();
    const Column column = scorer_.column(current_.rule);
    if (current_.doubted || current_.flawed || current_.rule != rule_in_json(state_, accessor_))
      score_ = scorer_.score(current_.rule, Effort::thorough);
    if (auto damaged = damaged_in_transport(sparse_sound)) return damaged;
    if (!sparse_sound) return without_fix("unexplained", Code::unexplained, {{"case", "sparse"}});
    if (has_half_of_doubles(column))
      return without_fix("lostValues", Code::lost_values, {{"case", "doubles"}}, "doubles");
    if (auto garbage = unexplained()) return garbage;
    if (auto lost = lost_sparse_values()) return lost;
    if (auto lost = lost_within_bounds(column)) return lost;

    name_changes(state_, accessor_, faults_);
    if (!faults_.empty() && !compare_with_declared(column)) faults_.clear();
    const bool changes = !faults_.empty();
    name_breaches(state_, accessor_, faults_);
    Diagnosis diagnosis{.fix = changes || !faults_.empty() ? fix(changes) : PartialRule{}, .obstacle = Obstacle::none};
    if (current_.kind == Kind::indices) examine_top_index(column, diagnosis);
    if (faults_.empty()) return offered();
    // No rule reads bytes that are not there, and check has named the short buffer.
    if (leaves_rows_absent(diagnosis.fix)) return {};
    diagnosis.confidence = changes ? confidence_in_fix() : confidence::kSure;
    if (!diagnosis.fix) diagnosis.confidence = confidence::kNoFix;
    const bool counts = current_.kind == Kind::indices || current_.kind == Kind::joints;
    if (!counts && !current_.allows(current_.rule.format) && !fits_float32(column)) {
      diagnosis.obstacle = Obstacle::rounding;
      evidence_.push_back(about(state_, accessor_, Code::evidence, {{"case", "rounding"}}));
    }
    if (changes) {
      for (const Rule& rival : current_.rivals) diagnosis.rivals.push_back(fix_for(state_, accessor_, rival));
    }
    if (const auto alternative = diagnosis.fix ? alternative_to(state_, accessor_, scorer_) : std::nullopt)
      diagnosis.rivals.push_back(fix_for(state_, accessor_, alternative->rule));
    if (!diagnosis.rivals.empty()) {
      diagnosis.obstacle = std::max(diagnosis.obstacle, Obstacle::rivals);
      evidence_.push_back(about(state_, accessor_, Code::rivals, {{"rivals", diagnosis.rivals.size()}}));
    }
    return finish(std::move(diagnosis));
  }

 private:
  [[nodiscard]] bool leaves_rows_absent(const std::optional<PartialRule>& fix) const {
    if (!fix || !state_.document.buffers.has(current_.space)) return false;
    const auto placement = state_.sources.place(accessor_, *fix);
    return placement && placement->present().end < placement->rule.count;
  }

  std::optional<Conclusion> damaged_in_transport(bool looks_sound = false) {
    const auto found = state_.damage.find(current_.view >= 0 ? state_.views[current_.view].buffer : -1);
    if (found == state_.damage.end()) return {};
    const auto& [cause, whole] = found->second;
    if (!whole && looks_sound) return {};
    faults_ = {{"unreadable", cause, cause.pointer}};
    faults_[0].finding.accessor = accessor_;
    return finish({.confidence = confidence::kSure});
  }

  /// A writer that has doubles, and copies as many bytes as floats would take.
  bool has_half_of_doubles(const Column& column) {
    const Rule& rule = current_.rule;
    if (rule.format.component_type != ComponentType::f32 || rule.stride() != rule.format.size() || current_.changed)
      return false;
    const bool garbage = score_[Test::magnitude].cost >= limit::kGarbage && is_garbage();
    const bool wrong = garbage || score_[Test::bounds].cost > 0 || score_[Test::unit].cost > 0;
    return wrong && are_doubles(column.bytes(), scorer_.min(), scorer_.max(), !garbage);
  }

  std::optional<Conclusion> lost_within_bounds(const Column& column) {
    if (score_[Test::bounds].cost == 0 || entry_.sparse) return {};
    if (score_.overlaps()) return without_fix("lostValues", Code::lost_values, {{"case", "foreign"}});
    const bool may_end_in_zeros = current_.kind == Kind::delta || current_.kind == Kind::motion;
    const auto loss = lost_values(column, scorer_.min(), scorer_.max(), may_end_in_zeros);
    if (!loss) return {};
    return without_fix("lostValues", Code::lost_values,
                       {{"case", loss->how}, {"declared", loss->declared}, {"actual", loss->actual}});
  }

  /// For an accessor with no fault: another reading that is worth a preview.
  std::optional<Conclusion> offered() {
    const auto alternative = alternative_to(state_, accessor_, scorer_);
    if (!alternative) return {};
    const AccessorState settled = current_;
    current_.rule = alternative->rule;
    current_.changed = true;
    current_.mistakes = alternative->mistakes;
    score_ = scorer_.score(current_.rule, Effort::thorough);
    name_changes(state_, accessor_, faults_);
    compare_with_declared(scorer_.column(current_.rule));
    Conclusion conclusion = finish({.fix = fix(true), .confidence = confidence::kOffered});
    conclusion.group.clear();
    conclusion.standing = alternative->standing;
    current_ = settled;
    return conclusion;
  }

  [[nodiscard]] PartialRule fix(bool changes) const {
    Rule rule = current_.rule;
    if (!changes) rule.big_endian = false;
    return fix_for(state_, accessor_, rule);
  }

  /// Returns whether the sparse indices make sense in either byte order.
  bool settle_sparse_order() {
    if (!entry_.sparse) return true;
    Rule rule = current_.rule;
    const bool wide = size_of(entry_.sparse->indices_type.value_or(ComponentType::u8)) > 1;
    for (const bool big : {rule.big_endian && wide, !rule.big_endian && wide, false}) {
      rule.sparse_big_endian = big;
      if (!has_rising_sparse_indices(state_, accessor_, rule)) continue;
      current_.rule = rule;
      return true;
    }
    return false;
  }

  std::optional<Conclusion> lost_sparse_values() {
    if (!entry_.sparse) return {};
    Rule rule = current_.rule;
    const int view = entry_.sparse->values_view;
    if (view >= 0 && !state_.views[view].stream) rule.storage.overrun = true;
    const auto values = place_sparse_values(state_.sources, *entry_.sparse, rule);
    if (!values) return unreadable(values.error());
    if (values->present().size() == values->rule.count) return {};
    if (auto damaged = damaged_in_transport()) return damaged;
    return without_fix("unreadable", Code::unreadable, {{"case", "short"}});
  }

  std::optional<Conclusion> unreadable(const Error& error) {
    const Code code = error->code;
    evidence_.push_back(*error);
    const char* which = name_of(code).starts_with("DRACO") || name_of(code).starts_with("MESHOPT") ? "stream" : "";
    faults_.push_back({"unreadable",
                       about(state_, accessor_, Code::unreadable, {{"case", code == Code::io_error ? "file" : which}}),
                       name_of(code) + error->pointer});
    return finish({.confidence = confidence::kSure});
  }

  std::optional<Conclusion> without_fix(const char* kind, Code code, Args args, std::string group = {}) {
    faults_ = {{kind, about(state_, accessor_, code, args), std::move(group)}};
    return finish(
        {.confidence = std::string_view(kind) == "unexplained" ? confidence::kUnexplained : confidence::kNoFix});
  }

  /// Values that cannot be right, under the best rule that there is.
  std::optional<Conclusion> unexplained() {
    const Rule& rule = current_.rule;
    const auto failed = [&](const char* which, Test test) {
      const Mark& mark = score_[test];
      return without_fix("unexplained", Code::unexplained, {{"case", which}, {"failed", mark.amount}, {"of", mark.of}});
    };
    if (!score_.has_rows()) {
      if (rule.count < 1) return without_fix("unexplained", Code::unexplained, {{"case", "empty"}});
      return without_fix("unreadable", Code::unreadable, {{"case", "short"}}, "short" + std::to_string(current_.space));
    }
    if (score_[Test::outside].cost > 0) return failed("outside", Test::outside);
    const bool known = current_.kind != Kind::custom && current_.kind != Kind::unknown;
    if (known && score_[Test::magnitude].cost >= limit::kGarbage && score_[Test::magnitude].amount > 0 && is_garbage())
      return failed("magnitude", Test::magnitude);
    // Normals of the wrong length or weights with the wrong sum are for check to report, unless they are noise.
    for (const Test test : {Test::unit, Test::sum, Test::affine, Test::joints}) {
      const Mark& mark = score_[test];
      // Vectors of a few bits are far from unit length, and yet point the right way.
      const bool coarse =
          !is_float(rule.format.component_type) && (current_.kind != Kind::normal || score_[Test::faces].of == 0 ||
                                                    score_[Test::faces].amount > limit::kNormalsPointRight);
      if ((test == Test::unit && coarse) || (test == Test::sum && holds_shares())) continue;
      if (mark.of >= limit::kLeastRows && mark.amount > limit::kMostRowsFail * static_cast<double>(mark.of) &&
          score_[Test::edges].amount > limit::kNoise)
        return failed("rows", test);
    }
    if (!current_.allows_type(rule.format.type))
      return without_fix("unexplained", Code::unexplained, {{"case", "type"}, {"type", name_of(rule.format.type)}});
    // The first peer is POSITION or a sampler's input, as a rule. It is the others that differ from it.
    if (current_.kind == Kind::position || current_.kind == Kind::times) return {};
    for (const auto& [accessor, by, over] : current_.peers) {
      const AccessorState& peer = state_.accessors[accessor];
      if (peer.kind != Kind::position && peer.kind != Kind::times) continue;
      if (!peer.counted || times(rule.count, over) == times(peer.rule.count, by)) continue;
      return without_fix("unexplained", Code::unexplained,
                         {{"case", "count"},
                          {"rows", rule.count},
                          {"other", accessor},
                          {"wanted", times(peer.rule.count, by) / over}});
    }
    return {};
  }

  /// Floats of a sane size that are never negative are weights that nobody normalised, whatever their sums.
  bool holds_shares() {
    const Column column = scorer_.column(current_.rule);
    bool shares = is_float(current_.rule.format.component_type);
    each_sampled(column.rows(), sample_rows(Effort::thorough), [&](i64 row) {
      for (int c = 0; c < column.components(); ++c) shares = shares && column.at(row, c) >= 0;
    });
    return shares;
  }

  /// Tiny values alone can be what rounding left of zeros, unless they are all that there is.
  bool is_garbage() {
    const Column column = scorer_.column(current_.rule);
    bool wild = false;
    each_sampled(column.rows(), sample_rows(Effort::thorough), [&](i64 row) {
      for (int c = 0; c < column.components() && column.has(row); ++c)
        wild = wild || !(std::abs(column.at(row, c)) < 1e15);
    });
    return wild || score_[Test::bounds].cost > 0;
  }

  /// Gathers the evidence. Returns false if a mistake that it shares with others does not touch its values.
  bool compare_with_declared(const Column& fixed) {
    const AccessorState settled = current_;
    const bool moved = settled.rule.storage != Storage{};
    state_.rebase(accessor_, {});
    RuleScorer scorer(state_, accessor_);
    Score before = moved ? Score{} : scorer.layout(current_.base);
    scorer.values(current_.base, Effort::thorough, before);
    const Error error = current_.error;
    const bool alike = !error && !entry_.sparse && read_alike(scorer.column(current_.base), fixed);
    current_ = settled;
    if (alike && !settled.changed && settled.supplied.empty() && !entry_.draco && settled.rule.storage.offset == 0)
      return false;
    if (alike && entry_.draco && moved)
      return settled.rule.count != entry_.count || settled.rule.format != entry_.format();

    if (error && moved) evidence_.push_back(about(state_, accessor_, Code::evidence, {{"case", "decodes"}}));
    if (entry_.draco && !moved && !settled.changed) {
      evidence_.push_back(
          about(state_, accessor_, Code::evidence,
                {{"case", "draco"}, {"rows", settled.rule.count}, {"format", name_of(settled.rule.format)}}));
    }
    std::multimap<double, int> strongest;
    for (int test = 0; test < kTests; ++test) {
      const Mark& was = before.marks.data()[test];
      const Mark& is = score_.marks.data()[test];
      const bool compared = was.of > 0 && (is.of > 0 || test < static_cast<int>(Test::edges));
      if (compared && was.cost - is.cost > limit::kTie) strongest.emplace(is.cost - was.cost, test);
    }
    for (const auto& [gain, test] : strongest) {
      const Mark& was = before.marks.data()[test];
      if (was.amount == 0 && test < static_cast<int>(Test::edges)) continue;
      evidence_.push_back(about(state_, accessor_, Code::evidence,
                                {{"case", word_of(static_cast<Test>(test))},
                                 {"before", was.amount},
                                 {"of", was.of},
                                 {"after", score_.marks.data()[test].amount}}));
    }
    if (score_[Test::bounds].of > 0 && score_[Test::bounds].cost == 0 && before[Test::bounds].cost == 0)
      evidence_.push_back(about(state_, accessor_, Code::evidence, {{"case", "inBounds"}}));
    if (evidence_.empty()) {
      const char* which = settled.rule.storage.text_mode != TextMode::off ? "lineEnds" : "others";
      evidence_.push_back(about(state_, accessor_, Code::evidence, {{"case", settled.changed ? "best" : which}}));
    }
    return true;
  }

  /// The largest value of an index type is either a restart or, in a larger mesh, a sign of lost bits.
  void examine_top_index(const Column& column, Diagnosis& diagnosis) {
    const Rule& rule = current_.rule;
    const IndexRange range = scorer_.index_range(column);
    if (range.restarts == 0 || rule.index_base != 0 || current_.restarts) return;
    const i64 top = max_of(rule.format.component_type);
    const i64 vertices = scorer_.vertices();
    const auto say = [&](const char* kind, Code code, const char* which) {
      faults_.push_back({kind, about(state_, accessor_, code,
                                     {{"case", which},
                                      {"type", name_of(rule.format.component_type)},
                                      {"max", top},
                                      {"vertices", vertices},
                                      {"times", range.restarts}})});
    };
    if (vertices > 0 && vertices <= top) {
      say("restart", Code::restart_index, "strip");
      diagnosis = {};
      return;
    }
    Unwrapped unwrapped{.wrapped = false};
    if (vertices > top + 1 && !entry_.draco) unwrapped = unwrap(state_, accessor_, column, vertices);
    if (!unwrapped.wrapped) {
      say("restart", Code::restart_index, "");
      return;
    }
    say("narrowIndices", Code::narrow_indices, unwrapped.certain ? "certain" : "");
    std::ranges::rotate(faults_, faults_.end() - 1);
    diagnosis = {.obstacle = unwrapped.certain ? Obstacle::none : Obstacle::no_fix, .recovered = unwrapped.certain};
  }

  /// Whether the values pass a test that wrong ones would fail. Plausible sizes and shapes are no such test.
  [[nodiscard]] bool is_confirmed() const {
    return std::ranges::any_of(
        std::array{Test::bounds, Test::unit, Test::sum, Test::rising, Test::affine, Test::unused},
        [&](Test test) { return score_[test].of > 0 && score_[test].cost == 0; });
  }

  [[nodiscard]] bool is_view_unsettled() const {
    return current_.view >= 0 && std::ranges::any_of(state_.views[current_.view].members,
                                                     [&](int member) { return state_.accessors[member].overlaps; });
  }

  [[nodiscard]] double confidence_in_fix() const {
    if (!current_.changed) return confidence::kSure;
    // While accessors of its view still lie over each other, which of them is out of place is not known.
    if (current_.rule.byte_offset != current_.base.byte_offset && is_view_unsettled()) return confidence::kOffered;
    const double odds = 1 / (1 + std::exp2(-current_.lead));
    // A lead is only over the rules that were tried, and a few rows look plausible under many others.
    const double alone =
        is_confirmed() ? confidence::kSure : confidence::kPlausible + confidence::kFromShape * scorer_.strength();
    const double most = current_.rivals.empty() ? alone : 1 / static_cast<double>(current_.rivals.size() + 1);
    return std::min(odds * std::exp2(-std::max(current_.doubt - prior::kMistake, 0.0) / confidence::kDoubtPerHalving),
                    most);
  }

  Conclusion finish(Diagnosis diagnosis) {
    diagnosis.accessor = accessor_;
    diagnosis.accessors = {accessor_};
    if (diagnosis.fix) diagnosis.fixes = {*diagnosis.fix};
    diagnosis.kind = faults_[0].kind;
    diagnosis.cause = faults_[0].finding;
    for (std::size_t i = 1; i < faults_.size(); ++i) diagnosis.evidence.push_back(faults_[i].finding);
    diagnosis.evidence.insert(diagnosis.evidence.end(), evidence_.begin(), evidence_.end());
    if (diagnosis.evidence.empty()) {
      const char* which = diagnosis.fix ? "intact" : "noRule";
      diagnosis.evidence.push_back(about(state_, accessor_, Code::evidence, {{"case", which}}));
    }
    diagnosis.explains = consequences(state_, accessor_, diagnosis.kind);
    const bool shared = faults_.size() == 1 && diagnosis.rivals.empty() && !faults_[0].group.empty();
    return {std::move(diagnosis), shared ? name_of(faults_[0].finding.code) + ' ' + faults_[0].group : ""};
  }

  DiagnosisState& state_;
  int accessor_;
  AccessorState& current_;
  const Accessor& entry_;
  RuleScorer scorer_;
  Score score_;
  Faults faults_;
  std::vector<Finding> evidence_;
};

}  // namespace

std::optional<Conclusion> conclude(DiagnosisState& state, int accessor) {
  return DiagnosisBuilder(state, accessor).run();
}

}  // namespace lens::diagnosis
