// Check, the catalogue of mistakes, and the JSON of the Chain panel.
#include "core.h"
#include "describe/gallery.h"
#include "describe/inspect.h"
#include "verdict/examination.h"

namespace lens::wire {
namespace {

/// As findings(), for a host that may be on the small module, whose open() does not check the structure.
std::vector<Finding> problems(Core& core) { return core.model().findings(); }

std::optional<CheckProgress> check(Core& core) { return core.answer(core.model().examination().check_step()); }

std::optional<std::vector<Symptom>> symptoms(Core& core, int mesh, int primitive) {
  return core.answer(find_symptoms(core.sources(), mesh, primitive));
}

std::string json(Core& core, const std::string& pointer) { return json_at(core.sources().document(), pointer); }

}  // namespace

void bind_checks(CoreClass& core) {
  emscripten::register_type<std::vector<Symptom>>("Symptom[]");
  emscripten::register_optional<CheckProgress>();
  emscripten::register_optional<std::vector<Symptom>>();
  Record<Symptom>("Symptom")
      .field<&Symptom::id>("id")
      .field<&Symptom::overrides>("overrides")
      .field<&Symptom::accessor>("accessor");
  Record<CheckProgress>("CheckProgress")
      .field<&CheckProgress::done>("done")
      .field<&CheckProgress::total>("total")
      .field<&CheckProgress::findings>("findings");
  core.function("problems", &problems)
      .function("check", &check)
      .function("symptoms(mesh, primitive)", &symptoms)
      .function("json(pointer)", &json);
}

}  // namespace lens::wire
