#include "diagnose/causes.h"

namespace lens::diagnosis {
namespace {

constexpr std::size_t kUsesLookedAt = 16;

/// For a cause that several accessors have.
void word_for_all(Diagnosis& diagnosis) {
  Finding& cause = diagnosis.cause;
  cause.facts.add({{"accessors", diagnosis.accessors.size()}});
  if (cause.code == Code::wrong_offset) cause.code = Code::wrong_offsets;
  if (cause.code == Code::wrong_byte_order) cause.code = Code::wrong_byte_orders;
}

/// Of a whole cause, since one accessor whose fix is certain speaks for the others that share its mistake.
void add_obstacle(Conclusion& cause) {
  Diagnosis& diagnosis = cause.diagnosis;
  if (diagnosis.fix && diagnosis.confidence < confidence::kWritten)
    diagnosis.obstacle = std::max(diagnosis.obstacle, Obstacle::guess);
  if (cause.standing == Standing::refuted) return;
  diagnosis.obstacle = Obstacle::legal;
  diagnosis.cause.facts.add({{"hint", "legal"}});
  diagnosis.explains.clear();
}

}  // namespace

std::vector<Explained> consequences(const DiagnosisState& state, int accessor, std::string_view kind) {
  const AccessorState& current = state.accessors[accessor];
  const Accessor& entry = state.document.accessors[accessor];
  const Document& document = state.document;
  std::vector<Explained> list{{"", entry.json.pointer()}};
  if (current.view >= 0) list.push_back({"", document.buffer_views[current.view].json.pointer()});
  const int buffer = current.view >= 0 ? state.views[current.view].buffer : -1;
  if (buffer >= 0 && (current.rule.storage != Storage{} || kind == "unreadable" || kind == "length"))
    list.insert(list.end(), {{"", document.buffers[buffer].json.pointer()}, {"GLB_", ""}});
  const bool recounted = current.rule.count != entry.count || kind == "unexplained";
  for (const Use& use : std::span(entry.uses).first(std::min(entry.uses.size(), kUsesLookedAt))) {
    if (use.animation >= 0) {
      list.push_back({"", document.animations[use.animation].samplers[use.sampler].json.pointer()});
      list.push_back({"ANIMATION_SAMPLER_", document.animations[use.animation].json.pointer("channels")});
      list.push_back({"ACCESSOR_ANIMATION_", document.animations[use.animation].json.pointer("channels")});
    }
    if (use.skin >= 0) list.push_back({"", document.skins[use.skin].json.pointer("inverseBindMatrices")});
    const Primitive* primitive = document.primitive(use.mesh, use.primitive);
    if (primitive == nullptr) continue;
    const std::string at = primitive->json.pointer();
    if (use.role == Role::indices) list.push_back({"", at + "/indices"});
    if (use.role == Role::attribute) list.push_back({"", primitive->json["attributes"].pointer(use.semantic)});
    if (use.role == Role::target)
      list.push_back({"", at + "/targets/" + std::to_string(use.target) + '/' + use.semantic.substr(8)});
    if (current.kind == Kind::joints || current.kind == Kind::weights)
      list.insert(list.end(), {{"ACCESSOR_JOINTS_", at}, {"ACCESSOR_WEIGHTS_", at}});
    if (!recounted) continue;
    for (const char* code : {"MESH_PRIMITIVE_UNEQUAL_", "MESH_PRIMITIVE_INCOMPATIBLE_MODE",
                             "MESH_PRIMITIVE_MORPH_TARGET_INVALID_", "ACCESSOR_INDEX_OOB"})
      list.push_back({code, at});
  }
  return list;
}

std::vector<Diagnosis> by_cause(std::vector<Conclusion> conclusions) {
  std::map<std::string, Conclusion*> groups;
  std::vector<Conclusion*> causes;
  bool any_refuted = false;
  for (Conclusion& conclusion : conclusions) {
    const auto& [diagnosis, group, standing] = conclusion;
    any_refuted = any_refuted || standing == Standing::refuted;
    Conclusion* cause = group.empty() ? &conclusion : groups.try_emplace(group, &conclusion).first->second;
    if (cause == &conclusion) {
      causes.push_back(cause);
      continue;
    }
    Diagnosis& first = cause->diagnosis;
    first.accessors.push_back(diagnosis.accessor);
    first.fixes.insert(first.fixes.end(), diagnosis.fixes.begin(), diagnosis.fixes.end());
    first.explains.insert(first.explains.end(), diagnosis.explains.begin(), diagnosis.explains.end());
    first.confidence = std::max(first.confidence, diagnosis.confidence);
    first.obstacle = std::max(first.obstacle, diagnosis.obstacle);
  }
  std::multimap<double, Diagnosis*> order;
  for (Conclusion* cause : causes) {
    if (cause->standing == Standing::stands && !any_refuted) continue;
    add_obstacle(*cause);
    if (cause->diagnosis.accessors.size() > 1) word_for_all(cause->diagnosis);
    order.emplace(-cause->diagnosis.confidence, &cause->diagnosis);
  }
  std::vector<Diagnosis> diagnoses;
  for (const auto& [rank, cause] : order) diagnoses.push_back(std::move(*cause));
  return diagnoses;
}

}  // namespace lens::diagnosis
