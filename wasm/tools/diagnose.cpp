// The verdict, diagnose and repair.
#include "core.h"
#include "repair/repair.h"

namespace lens::wire {

template <>
inline constexpr std::span<const char* const> kWords<Outcome> = kOutcomeNames;
template <>
inline constexpr std::span<const char* const> kWords<Obstacle> = kObstacleNames;

namespace {

std::optional<DiagnosisProgress> diagnose(Core& core) {
  return core.answer(core.model().examination().diagnose_step());
}

std::optional<VerdictProgress> verdict(Core& core) { return core.answer(core.model().examination().verdict_step()); }

std::optional<Repaired> repair_file(Core& core, bool round) {
  return core.answer(repair(core.model().asset(), core.model().examination(), round));
}

void register_verdict() {
  register_words<Outcome>();
  emscripten::register_type<std::vector<Cause>>("Cause[]");
  emscripten::register_optional<VerdictProgress>();
  Record<Cause>("Cause")
      .field<&Cause::kind>("kind")
      .field<&Cause::finding>("finding")
      .field<&Cause::accessor>("accessor")
      .field<&Cause::certain>("certain")
      .field<&Cause::repairable>("repairable")
      .field<&Cause::diagnosis>("diagnosis")
      .field<&Cause::explains>("explains");
  Record<Verdict>("Verdict")
      .field<&Verdict::outcome>("outcome")
      .field<&Verdict::causes>("causes")
      .field<&Verdict::all_causes>("allCauses")
      .field<&Verdict::not_checked>("notChecked")
      .field<&Verdict::missing>("missing")
      .field<&Verdict::accessors>("accessors")
      .field<&Verdict::repairable>("repairable")
      .field<&Verdict::from_sender>("fromSender");
  Record<VerdictProgress>("VerdictProgress")
      .field<&VerdictProgress::done>("done")
      .field<&VerdictProgress::total>("total")
      .field<&VerdictProgress::verdict>("verdict")
      .field<&VerdictProgress::diagnoses>("diagnoses");
}

}  // namespace

void bind_diagnose(CoreClass& core) {
  register_verdict();
  register_words<Obstacle>();
  emscripten::register_type<std::vector<Diagnosis>>("Diagnosis[]");
  emscripten::register_type<std::vector<Explained>>("Explained[]");
  emscripten::register_type<std::vector<int>>("number[]");
  emscripten::register_type<std::vector<PartialRule>>("Partial<import('../../web/library/rule.js').FullRule>[]");
  emscripten::register_optional<DiagnosisProgress>();
  emscripten::register_optional<Repaired>();
  Record<Explained>("Explained").field<&Explained::code>("code").field<&Explained::pointer>("pointer");
  Record<Diagnosis>("Diagnosis")
      .field<&Diagnosis::accessor>("accessor")
      .field<&Diagnosis::kind>("kind")
      .field<&Diagnosis::fix>("fix")
      .field<&Diagnosis::confidence>("confidence")
      .field<&Diagnosis::rivals>("rivals")
      .field<&Diagnosis::accessors>("accessors")
      .field<&Diagnosis::fixes>("fixes")
      .field<&Diagnosis::numbers>("numbers")
      .field<&Diagnosis::cause>("cause")
      .field<&Diagnosis::evidence>("evidence")
      .field<&Diagnosis::explains>("explains")
      .field<&Diagnosis::obstacle>("obstacle");
  Record<DiagnosisProgress>("DiagnosisProgress")
      .field<&DiagnosisProgress::done>("done")
      .field<&DiagnosisProgress::total>("total")
      .field<&DiagnosisProgress::diagnoses>("diagnoses");
  Record<Repaired>("Repaired").field<&Repaired::bytes>("bytes").field<&Repaired::changes>("changes");
  core.function("diagnose", &diagnose).function("verdict", &verdict).function("repair(round)", &repair_file);
}

}  // namespace lens::wire
