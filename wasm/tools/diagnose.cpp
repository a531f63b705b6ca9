// Diagnose and repair.
#include "core.h"
#include "export/repair.h"

namespace lens::wire {
namespace {

Diagnoser& diagnoser_of(Core& core) {
  auto& diagnoser = core.model().diagnoser();
  if (!diagnoser) diagnoser = std::make_shared<Diagnoser>(core.sources());
  return *diagnoser;
}

std::optional<DiagnosisProgress> diagnose(Core& core) { return core.answer(diagnoser_of(core).step()); }

Result<Repaired> diagnose_and_repair(Core& core) {
  Diagnoser& diagnoser = diagnoser_of(core);
  while (!diagnoser.finished()) LENS_TRY(diagnoser.step());
  return repair(core.model().asset(), core.sources(), diagnoser);
}

std::optional<Repaired> repair_file(Core& core) { return core.answer(diagnose_and_repair(core)); }

}  // namespace

void bind_diagnose(CoreClass& core) {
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
      .field<&Diagnosis::cause>("cause")
      .field<&Diagnosis::evidence>("evidence")
      .field<&Diagnosis::explains>("explains")
      .field<&Diagnosis::repairable>("repairable");
  Record<DiagnosisProgress>("DiagnosisProgress")
      .field<&DiagnosisProgress::done>("done")
      .field<&DiagnosisProgress::total>("total")
      .field<&DiagnosisProgress::diagnoses>("diagnoses");
  Record<Repaired>("Repaired").field<&Repaired::bytes>("bytes").field<&Repaired::changes>("changes");
  core.function("diagnose", &diagnose).function("repair", &repair_file);
}

}  // namespace lens::wire
