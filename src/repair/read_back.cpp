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

Result<void> compare_values(Sources& original, Sources& repaired, int accessor, const Intended& intended) {
  // So many rows at a time keep any reading within its limit.
  constexpr i64 kRows = i64{1} << 22;
  const auto differs = [&] {
    return fail(Code::cannot_repair, original.document().accessors[accessor].json.pointer(),
                {{"case", "values"}, {"accessor", accessor}});
  };
  if (intended.values) {
    const auto found = read(repaired, accessor, {});
    return found && same_values(*intended.values, found->values, false) ? Result<void>{} : differs();
  }
  const Accessor& entry = original.document().accessors[accessor];
  // Without a view it is zeros, as many as its count says, and that can be 2^53.
  const bool zeros = entry.buffer_view == kAbsent && !entry.draco && !entry.sparse;
  for (i64 first = 0;; first += kRows) {
    const Interval rows{first, first + (zeros ? 1 : kRows)};
    const auto wanted = read(original, accessor, intended.as, rows);
    if (!wanted) return std::unexpected(wanted.error());
    const auto found = read(repaired, accessor, {}, rows);
    if (!found || found->absent > 0 || found->rule.count != wanted->rule.count ||
        !same_values(wanted->values, found->values, intended.rounded))
      return differs();
    if (zeros || first + kRows >= wanted->rule.count) return {};
  }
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

Result<void> require_values(Sources& original, Sources& repaired, std::span<const Intended> intended) {
  for (int accessor = 0; accessor < std::ssize(intended); ++accessor) {
    const auto same = compare_values(original, repaired, accessor, intended.data()[accessor]);
    if (!same && !is_pending(same.error())) return std::unexpected(same.error());
  }
  if (original.asset().store().waiting()) return pending();
  return {};
}

}  // namespace lens
