#include "verdict/examination.h"

#include "verdict/carried.h"

namespace lens {

Result<CheckProgress> Examination::check_step() {
  LENS_TRY(check_.step());
  CheckProgress progress{check_.done(), check_.total()};
  if (progress.done == progress.total) progress.findings = presented(sources_.document(), check_.findings());
  return progress;
}

Result<DiagnosisProgress> Examination::diagnose_step() {
  // A few rows fit too many rules.
  if (sources_.asset().excerpt() != nullptr)
    return DiagnosisProgress{1, 1, read_carried(sources_.asset()).value_or(Examined{}).diagnoses};
  // Diagnose rests on the formats of 2.0.
  if (sources_.document().draft) return DiagnosisProgress{1, 1};
  if (!diagnoser_) {
    LENS_TRY(room_for_diagnoser_.add(Diagnoser::size_for(sources_.document())));
    diagnoser_ = std::make_unique<Diagnoser>(sources_);
  }
  return diagnoser_->step();
}

Result<VerdictProgress> Examination::verdict_step() {
  if (auto carried = sources_.asset().excerpt() != nullptr ? read_carried(sources_.asset()) : std::nullopt)
    return VerdictProgress{1, 1, std::move(carried->verdict), std::move(carried->diagnoses)};
  // Each job counts as half of the meshes.
  const i64 meshes = std::max(sources_.document().meshes.count(), 1);
  const CheckProgress checked = LENS_TRY(check_step());
  if (checked.done < checked.total) return VerdictProgress{meshes * checked.done / checked.total / 2, meshes};
  auto diagnosed = diagnose_step();
  if (!diagnosed && is_pending(diagnosed.error())) return pending();
  if (diagnosed && diagnosed->done < diagnosed->total) return VerdictProgress{(meshes + diagnosed->done) / 2, meshes};
  VerdictProgress last{meshes, meshes};
  if (diagnosed) last.diagnoses = std::move(diagnosed->diagnoses);
  last.verdict = verdict_of(sources_.asset(), last.diagnoses, checked.findings, error_of(diagnosed));
  return last;
}

Result<VerdictProgress> Examination::finish() {
  for (;;) {
    VerdictProgress progress = LENS_TRY(verdict_step());
    if (progress.done == progress.total) return progress;
  }
}

}  // namespace lens
