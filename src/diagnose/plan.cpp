#include "diagnose/plan.h"

#include "diagnose/faults.h"
#include "rule/formats.h"

namespace lens {

Finding about_accessor(const Document& document, int accessor, int view, Code code, Args args) {
  const Accessor& entry = document.accessors[accessor];
  Finding finding(code, entry.json.pointer(), args);
  finding.accessor = accessor;
  finding.facts.add({{"accessor", accessor}, {"view", view}});
  if (!entry.uses.empty()) finding.facts.add({{"semantic", entry.uses[0].semantic}});
  return finding;
}

namespace diagnosis {
namespace {

bool sparse_parts_can_stay(const DiagnosisState& state, int index) {
  const Accessor& accessor = state.document.accessors[index];
  const Rule& rule = state.accessors[index].rule;
  if (!accessor.sparse) return true;
  for (const int view : {accessor.sparse->indices_view, accessor.sparse->values_view}) {
    if (view < 0 || state.views[view].storage != rule.storage) return false;
  }
  return !rule.sparse_big_endian && rule.format == accessor.format() && !sparse_shortfall(state, index);
}

/// Whether a new declaration is enough to make the rows legal where they are.
bool rows_can_stay(const DiagnosisState& state, int index) {
  const AccessorState& current = state.accessors[index];
  const Rule& rule = current.rule;
  if (rule.big_endian || rule.index_base != 0 || !current.allows(rule.format)) return false;
  if (current.space < 0) return true;
  const BufferView& view = state.document.buffer_views[current.view];
  return rule.stride() == (view.byte_stride != 0 ? view.byte_stride : rule.format.packed_stride()) &&
         rule.stride() >= rule.format.size() && rule.byte_offset >= 0 && view.byte_offset >= 0 &&
         !misalignment_of(rule.format, current.vertex, view.byte_offset, rule.byte_offset, rule.stride()).any() &&
         stride_breach(state, index) == nullptr && claim_under(state, index, rule).end <= view_bytes(state, index).end;
}

}  // namespace

RepairPlan plan_repair(const DiagnosisState& state, std::span<const Diagnosis> diagnoses) {
  using Content = AccessorPlan::Content;
  RepairPlan plan;
  for (const ViewState& view : state.views)
    plan.views.push_back({view.buffer, view.bytes, view.storage, view.added, view.image, !view.members.empty()});
  for (const AccessorState& current : state.accessors) {
    const Content whole = current.kind == Kind::joints ? Content::joints : Content::values;
    plan.accessors.push_back({current.rule, current.kind == Kind::indices ? Content::indices : whole, current.view,
                              current.vertex, current.allows(current.rule.format), current.restarts});
  }
  for (const Diagnosis& diagnosis : diagnoses) {
    const bool has_restart = diagnosis.cause.code == Code::restart_index ||
                             std::ranges::contains(diagnosis.evidence, Code::restart_index, &Finding::code);
    for (const int index : diagnosis.accessors) {
      plan.accessors[index].has_restart = has_restart;
      // A Draco stream is decoded to whatever is declared.
      plan.accessors[index].rewrite =
          !state.document.accessors[index].draco &&
          (has_restart || diagnosis.recovered || !sparse_parts_can_stay(state, index) || !rows_can_stay(state, index));
    }
  }
  return plan;
}

}  // namespace diagnosis
}  // namespace lens
