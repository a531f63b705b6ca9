#include "verdict/verdict.h"

#include <algorithm>

#include "check/check.h"
#include "gltf/extensions.h"
#include "shape/marks.h"

namespace lens {
namespace {

/// The file, or a buffer's, is shorter than it says.
constexpr Code kTransportErrors[] = {Code::glb_unexpected_end_of_chunk_data, Code::glb_unexpected_end_of_chunk_header,
                                     Code::buffer_byte_length_mismatch};

/// Errors in how a file is packed, which go when repair packs it anew.
constexpr Code kPackingErrors[] = {Code::buffer_byte_length_mismatch,
                                   Code::buffer_data_uri_mime_type_invalid,
                                   Code::glb_chunk_length_unaligned,
                                   Code::glb_chunk_too_big,
                                   Code::glb_length_mismatch,
                                   Code::glb_length_too_small,
                                   Code::glb_unexpected_bin_chunk,
                                   Code::glb_unexpected_first_chunk,
                                   Code::invalid_json};

/// Findings that mean that data was not read, and not that it is wrong.
constexpr Code kUnread[] = {Code::io_error, Code::not_checked};

bool has_case(const Finding& finding, std::string_view name, std::string_view text) {
  const Fact* fact = finding.facts.find(name);
  return fact != nullptr && fact->text == text;
}

int rank_of(const Cause& cause) {
  if (cause.kind == "transport") return 0;
  if (cause.diagnosis >= 0) return cause.certain ? 1 : 2;
  if (cause.kind == "shape") return 5 + rank_as_flaw(cause.finding.code);
  return cause.kind == "invalid" ? 3 : 4;
}

class VerdictBuilder {
 public:
  VerdictBuilder(const Asset& asset, std::span<const Diagnosis> diagnoses)
      : asset_(asset), diagnoses_(diagnoses), unknown_(unknown_required(asset.document())) {}

  Verdict run(std::span<const Finding> findings, const Error& stopped) {
    if (stopped) verdict_.not_checked.push_back(*stopped);
    for (const Finding& finding : findings) note_unread(finding);
    for (const std::string_view name : unknown_) unread("extension", {{"name", name}});
    if (asset_.document().draft) unread("draft");
    if (asset_.excerpt() != nullptr) unread("excerpt");
    if (!verdict_.not_checked.empty()) verdict_.outcome = Outcome::unknown;
    for (const char* what : {"meaning", "rest"}) unread(what);

    for (int index = 0; index < std::ssize(diagnoses_); ++index) add_diagnosis(index);
    // An accessor's bounds may follow from another error in it, so they come second.
    for (const bool bounds : {false, true}) {
      for (const Finding& finding : findings) {
        if (is_about_bounds(finding) == bounds && rank_as_flaw(finding.code) < 0) add_finding(finding);
      }
    }
    add_flaws(findings);
    for (const Cause& cause : verdict_.causes) verdict_.outcome = std::max(verdict_.outcome, outcome_of(cause));
    for (Cause& cause : verdict_.causes) {
      if (!asset_.document().accessors.has(cause.accessor)) cause.accessor = -1;
    }
    for (auto* list : {&verdict_.causes, &verdict_.notes}) {
      for (Cause& cause : *list) add_actions(cause);
      std::ranges::stable_sort(*list, {}, rank_of);
    }
    // Legal readings that are only offered come last, so that they never hide an error.
    std::ranges::stable_sort(verdict_.causes, {},
                             [&](const Cause& cause) { return outcome_of(cause) != Outcome::faulty; });

    verdict_.all_causes = std::ssize(verdict_.causes);
    verdict_.accessors = asset_.document().accessors.count();
    verdict_.repairable =
        asset_.excerpt() == nullptr && !asset_.follows_draft() && !stopped &&
        std::ranges::any_of(verdict_.causes, &Cause::repairable) &&
        std::ranges::all_of(diagnoses_, [](const Diagnosis& each) { return each.obstacle <= Obstacle::rounding; });
    return std::move(verdict_);
  }

 private:
  void unread(const char* what, Args more = {}) {
    verdict_.not_checked.emplace_back(Code::unchecked, "", Args{{"case", what}}, Severity::info).facts.add(more);
  }

  void note_unread(const Finding& finding) {
    if (!std::ranges::contains(kUnread, finding.code) || finding.severity == Severity::info) return;
    verdict_.not_checked.push_back(finding);
    if (const Fact* name = finding.facts.find("name")) verdict_.missing.push_back(name->text);
  }

  void add_diagnosis(int index) {
    const Diagnosis& diagnosis = diagnoses_.data()[index];
    if (diagnosis.cause.code == Code::unreadable && has_case(diagnosis.cause, "case", "file")) return;
    const bool guessed = diagnosis.obstacle >= Obstacle::guess && diagnosis.obstacle != Obstacle::no_fix;
    for (const auto& [code, pointer] : diagnosis.explains)
      explained_[pointer].try_emplace(code, verdict_.causes.size());
    verdict_.causes.push_back({diagnosis.cause.code == Code::damaged_in_transport ? "transport" : diagnosis.kind,
                               diagnosis.cause, diagnosis.accessor, !guessed, diagnosis.obstacle <= Obstacle::rounding,
                               index});
  }

  /// The cause that accounts for findings at this one's pointer, or at any above it.
  Cause* cause_of(const Finding& finding) {
    for (std::string_view pointer = finding.pointer;; pointer = pointer.substr(0, pointer.rfind('/'))) {
      if (const auto codes = explained_.find(pointer); codes != explained_.end()) {
        for (const auto& [code, cause] : codes->second) {
          if (name_of(finding.code).starts_with(code)) return &verdict_.causes[cause];
        }
      }
      if (!pointer.contains('/')) break;
    }
    const auto same = is_about_bounds(finding) ? bounds_causes_.find(finding.accessor) : bounds_causes_.end();
    return same != bounds_causes_.end() ? &verdict_.causes[same->second] : nullptr;
  }

  void add_finding(const Finding& finding) {
    if (std::ranges::contains(kUnread, finding.code) || is_extended_by(asset_.document(), finding.accessor, unknown_))
      return;
    if (Cause* cause = cause_of(finding)) {
      cause->explains.push_back(finding);
      return;
    }
    // The validator only warns of this, but corners that make no whole triangle are seldom meant.
    if (finding.code == Code::mesh_primitive_incompatible_mode) verdict_.causes.push_back({"mode", finding});
    if (finding.code == Code::uri_inexact && has_case(finding, "case", "size"))
      verdict_.notes.push_back({"file", finding});
    if (finding.severity != Severity::error) return;
    const bool bounds = is_about_bounds(finding);
    if (bounds || finding.code == Code::accessor_invalid_float)
      bounds_causes_[finding.accessor] = verdict_.causes.size();
    const bool lacks_asset = finding.code == Code::undefined_property && has_case(finding, "name", "asset");
    Cause& cause = verdict_.causes.emplace_back(bounds ? "bounds" : "invalid", finding);
    cause.repairable = bounds || lacks_asset || std::ranges::contains(kPackingErrors, finding.code);
    if (!std::ranges::contains(kTransportErrors, finding.code)) return;
    cause.kind = "transport";
    explained_[""].try_emplace("GLB_", verdict_.causes.size() - 1);
  }

  /// The cause that makes one of a primitive's accessors, or its skin's, read wrongly; else null.
  Cause* misreading_in(const Finding& flaw, const std::map<int, std::size_t>& by_accessor) {
    const Document& document = asset_.document();
    const auto [mesh, number] = primitive_at(flaw.pointer);
    const Primitive* primitive = document.primitive(mesh, number);
    if (primitive == nullptr) return nullptr;
    const Attributes& attributes = primitive->attributes;
    std::vector accessors{attributes.find("POSITION"), attributes.find("NORMAL"), primitive->indices};
    if (flaw.accessor != accessors[0])
      accessors = {accessors[0], attributes.find("JOINTS_0"), attributes.find("WEIGHTS_0")};
    if (const Fact* skin = flaw.facts.find("skin"))
      accessors.push_back(document.skins[static_cast<i64>(skin->number)].inverse_bind_matrices);
    for (const int accessor : accessors) {
      if (const auto found = by_accessor.find(accessor); found != by_accessor.end())
        return &verdict_.causes[found->second];
    }
    return nullptr;
  }

  /// All primitives with the same flaw make one cause, or one note.
  void add_flaws(std::span<const Finding> findings) {
    std::map<int, std::size_t> by_accessor;
    for (std::size_t cause = 0; cause < verdict_.causes.size(); ++cause) {
      const int diagnosis = verdict_.causes[cause].diagnosis;
      for (const int accessor : diagnosis >= 0 ? diagnoses_.data()[diagnosis].accessors : std::vector<int>{})
        by_accessor.try_emplace(accessor, cause);
    }
    for (const Finding& finding : findings) {
      if (rank_as_flaw(finding.code) < 0 || is_extended_by(asset_.document(), finding.accessor, unknown_)) continue;
      const bool is_note = finding.severity == Severity::info;
      if (Cause* cause = misreading_in(finding, by_accessor)) {
        if (!is_note) cause->explains.push_back(finding);
        continue;
      }
      std::vector<Cause>& list = is_note ? verdict_.notes : verdict_.causes;
      const auto same = std::ranges::find_if(list, [&](const Cause& cause) {
        return cause.finding.code == finding.code && mends_for(cause.finding) == mends_for(finding);
      });
      if (same != list.end()) {
        same->explains.push_back(finding);
      } else {
        list.push_back({.kind = "shape", .finding = finding});
      }
    }
  }

  void add_actions(Cause& cause) const {
    const Document& document = asset_.document();
    if (asset_.excerpt() != nullptr || cause.accessor < 0 || has_case(cause.finding, "hint", "fallback")) return;
    if (!asset_.follows_draft()) cause.mends = mends_for(cause.finding);
    if (!has_marks(cause.finding.code)) return;
    std::tie(cause.mesh, cause.primitive) = primitive_at(cause.finding.pointer);
    const std::vector<Use>& uses = document.accessors[cause.accessor].uses;
    if (cause.mesh < 0 && !uses.empty())
      std::tie(cause.mesh, cause.primitive) = std::pair(uses[0].primitive >= 0 ? uses[0].mesh : -1, uses[0].primitive);
  }

  [[nodiscard]] static Outcome outcome_of(const Cause& cause) {
    if (cause.diagnosis < 0) return cause.finding.severity == Severity::error ? Outcome::faulty : Outcome::suspect;
    // Without a fix or a broken rule, values that look wrong may yet be meant.
    const bool known = cause.certain && cause.kind != "unexplained";
    return known || std::ranges::contains(cause.explains, Severity::error, &Finding::severity) ? Outcome::faulty
                                                                                               : Outcome::suspect;
  }

  const Asset& asset_;
  std::span<const Diagnosis> diagnoses_;
  std::vector<std::string_view> unknown_;
  Verdict verdict_;
  /// By pointer and by the start of a code: the cause that accounts for such findings.
  std::map<std::string_view, std::map<std::string_view, std::size_t>> explained_;
  std::map<int, std::size_t> bounds_causes_;  ///< by accessor
};

}  // namespace

Verdict verdict_of(const Asset& asset, std::span<const Diagnosis> diagnoses, std::span<const Finding> findings,
                   const Error& stopped) {
  return VerdictBuilder(asset, diagnoses).run(findings, stopped);
}

bool is_about_bounds(const Finding& finding) {
  if (name_of(finding.code).ends_with("_WITHOUT_BOUNDS")) return true;
  const std::string accessor = "/accessors/" + std::to_string(finding.accessor);
  return finding.pointer.starts_with(accessor + "/min") || finding.pointer.starts_with(accessor + "/max");
}

}  // namespace lens
