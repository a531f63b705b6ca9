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

Result<void> compare_verdicts(const Verdict& before, const VerdictProgress& after) {
  if (!after.diagnoses.empty()) return refuse("doubt", after.diagnoses[0].cause);
  std::vector<Finding> errors;
  for (const Cause& cause : after.verdict.causes) {
    errors.push_back(cause.finding);
    errors.insert(errors.end(), cause.explains.begin(), cause.explains.end());
  }
  LENS_TRY(compare_errors(before, errors));
  if (before.causes.empty() ? after.verdict.outcome <= before.outcome : after.verdict.all_causes < before.all_causes)
    return {};
  return errors.empty() ? refuse("unread", after.verdict.not_checked[0]) : refuse("nothing", errors[0]);
}

/// Passes on the result of a call on the repaired file. That is all in memory, so it may wait only for a codec.
template <typename T>
Result<T> unless_waiting(Result<T> result, Store& repaired, Store& original) {
  if (!repaired.waiting()) return result;
  for (const Need& need : repaired.take_needs()) {
    if (need.kind != Need::Kind::codec)
      return fail(Code::cannot_repair, {}, {{"case", "outside"}, {"name", need.path}});
    original.want_codec(need.name.c_str());
  }
  return pending();
}

}  // namespace

Result<Block> read_back(Block glb, Examination& original, const VerdictProgress& before,
                        std::span<const Intended> intended) {
  Store store(std::move(glb));
  Store& host = original.sources().asset().store();
  Findings structure;
  const auto asset = LENS_TRY(Asset::open(store, structure));
  LENS_TRY(unless_waiting(check_structure(*asset, structure), store, host));
  Sources sources(*asset, original.sources().decoded().decoders());
  Examination examination(sources, std::move(structure));
  LENS_TRY(compare_verdicts(before.verdict, LENS_TRY(unless_waiting(examination.finish(), store, host))));

  for (int accessor = 0; accessor < std::ssize(intended); ++accessor) {
    const auto same = compare_values(original.sources(), sources, accessor, intended.data()[accessor]);
    if (!same && !is_pending(same.error())) return std::unexpected(same.error());
  }
  if (host.waiting()) return pending();
  return store.take_main();
}

}  // namespace lens
