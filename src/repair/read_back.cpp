#include "repair/read_back.h"

#include <cmath>
#include <set>

namespace lens {
namespace {

std::unexpected<Error> refuse(const char* reason, const Finding& about) {
  Finding finding(Code::cannot_repair, about.pointer, {{"case", reason}, {"code", name_of(about.code)}});
  finding.accessor = about.accessor;
  return fail(std::move(finding));
}

bool same_values(const Values& wanted, const Values& found, bool rounded) {
  if (wanted.size() != found.size()) return false;
  if (wanted.type == found.type) return as_text(wanted.block.bytes()) == as_text(found.block.bytes());
  for (i64 i = 0; i < wanted.size(); ++i) {
    const double value = rounded ? static_cast<float>(wanted[i]) : wanted[i];
    if (value != found[i] && !(std::isnan(value) && std::isnan(found[i]))) return false;
  }
  return true;
}

/// From row `first` on, which it advances.
Result<void> compare_values(Sources& original, Written& repaired, int accessor, const Intended& intended, i64& first) {
  const auto differs = [&] {
    return fail(Code::cannot_repair, original.document().accessors[accessor].json.pointer(),
                {{"case", "values"}, {"accessor", accessor}});
  };
  const auto read_back = [&](Interval rows) {
    return repaired.ask([&] { return read(repaired.sources(), accessor, {}, rows); });
  };
  if (intended.values) {
    const auto found = read_back(kAllRows);
    if (!found && is_pending(found.error())) return pending();
    return found && same_values(*intended.values, found->values, false) ? Result<void>{} : differs();
  }
  const Accessor& entry = original.document().accessors[accessor];
  // Without a view it is zeros, as many as its count says, and that can be 2^53.
  const bool zeros = entry.buffer_view == kAbsent && !entry.draco && !entry.sparse;
  const Rule rule = LENS_TRY(original.declared(accessor, intended.as)).with(intended.as);
  // With a sparse part it is compared row by row, though the file holds next to nothing of those rows.
  if (entry.buffer_view == kAbsent && entry.sparse)
    LENS_TRY(within_limit("reading", times(rule.count, rule.format.size()), kMaxReading, entry.json.pointer()));
  const i64 step = zeros ? 1 : ceil_div(kPieceSpan, std::max<i64>(rule.stride(), rule.format.size()));
  for (bool is_last = false; !is_last; first += step) {
    const Reading wanted = LENS_TRY(read(original, accessor, intended.as, {first, first + step}));
    const auto found = read_back({first, first + step});
    if (!found && is_pending(found.error())) return pending();
    if (!found || found->absent > 0 || found->rule.count != rule.count ||
        !same_values(wanted.values, found->values, intended.rounded))
      return differs();
    repaired.trim();
    is_last = zeros || first + step >= rule.count;
  }
  return {};
}

/// Errors that follow from a diagnosis must be gone with it, or its fix was not the whole truth.
Result<void> compare_errors(const Verdict& before, std::span<const Finding> after) {
  // Where data was found out of place, any accessor that is still wrong may be out of place too.
  const bool moved = std::ranges::contains(before.causes, "offset", &Cause::kind);
  std::set<std::pair<Code, std::string_view>> known;
  std::map<Code, int> places;
  const auto add = [&](const Finding& finding) {
    known.emplace(finding.code, finding.pointer);
    ++places[finding.code];
  };
  for (const Cause& cause : before.causes) {
    if (cause.diagnosis >= 0 || (moved && name_of(cause.finding.code).starts_with("ACCESSOR_"))) continue;
    add(cause.finding);
    std::ranges::for_each(cause.explains, add);
  }
  for (const Finding& finding : after) {
    // Past so many places, check no longer says where.
    if (finding.severity == Severity::error && !known.contains({finding.code, finding.pointer}) &&
        places[finding.code] < Findings::kPlacesPerCode)
      return refuse("error", finding);
  }
  return {};
}

std::vector<Finding> findings_of(const Verdict& verdict) {
  std::vector<Finding> findings;
  for (const Cause& cause : verdict.causes) {
    findings.push_back(cause.finding);
    findings.insert(findings.end(), cause.explains.begin(), cause.explains.end());
  }
  return findings;
}

/// A flaw of shape can show only once the bytes are read rightly, so it does not count.
bool is_fault(const Cause& cause) { return cause.kind != "shape"; }

}  // namespace

Result<void> require_no_worse(const Verdict& before, const VerdictProgress& after) {
  if (!after.diagnoses.empty()) return refuse("doubt", after.diagnoses[0].cause);
  return compare_errors(before, findings_of(after.verdict));
}

Result<void> require_better(const Verdict& before, const VerdictProgress& after) {
  LENS_TRY(require_no_worse(before, after));
  const std::vector<Cause>& causes = after.verdict.causes;
  const auto faults = std::ranges::count_if(before.causes, is_fault);
  if (const auto left = std::ranges::find_if(causes, is_fault); left != causes.end()) {
    if (std::ranges::count_if(causes, is_fault) < faults) return {};
    return refuse(left->mends.empty() ? "nothing" : "onRequest", left->finding);
  }
  const bool is_unread = after.verdict.outcome == Outcome::unknown && before.outcome == Outcome::clean;
  return is_unread ? refuse("unread", after.verdict.not_checked[0]) : Result<void>{};
}

Result<void> require_values(Sources& original, Written& repaired, std::span<const Intended> intended,
                            ValuesCompared& done) {
  for (; done.accessor < std::ssize(intended); done = {done.accessor + 1})
    LENS_TRY(compare_values(original, repaired, done.accessor, intended.data()[done.accessor], done.row));
  return {};
}

}  // namespace lens
