#include "core.h"
#include "describe/description.h"
#include "excerpt/companions.h"
#include "excerpt/contrast.h"
#include "excerpt/shared_verdict.h"
#include "excerpt/subset.h"

namespace lens::wire {
namespace {

std::optional<Cut> cut(Core& core, const CutRequest& request) {
  Model& model = core.model();
  return core.answer(
      verdict_to_share(model.examination(), request.details, request.narrow).and_then([&](const Examined& shared) {
        return cut_excerpt(model.asset(), core.sources(), model.findings(), shared, request);
      }));
}

std::optional<Verdict> shared_verdict(Core& core, bool details) {
  return core.answer(verdict_to_share(core.model().examination(), details, true).transform([](Examined shared) {
    return std::move(shared.verdict);
  }));
}

std::optional<Contrast> contrast(Core& core, const DescriptionRequest& view, bool details) {
  return core.answer(find_contrast(core.sources(), {.overrides = view.overrides,
                                                    .accessor = view.accessor,
                                                    .mesh = view.mesh,
                                                    .primitive = view.primitive,
                                                    .details = details}));
}

std::optional<double> selection(Core& core, const DescriptionRequest& view) {
  return core.answer(
      selection_of(core.sources().document(), {view.overrides, view.accessor, view.mesh, view.primitive}));
}

std::vector<Companion> companions(Core& core) { return companions_of(core.sources().document()); }

}  // namespace

void bind_excerpt(CoreClass& core) {
  emscripten::register_type<std::vector<Stray>>("Stray[]");
  emscripten::register_optional<Cut>();
  emscripten::register_optional<Verdict>();
  emscripten::register_optional<Contrast>();
  Record<Contrast>("Contrast")
      .field<&Contrast::rows>("rows")
      .field<&Contrast::elements>("elements")
      .field<&Contrast::withheld_row>("withheldRow");
  Record<CutRequest>("CutRequest")
      .field<&CutRequest::overrides>("overrides")
      .field<&CutRequest::accessor>("accessor")
      .field<&CutRequest::mesh>("mesh")
      .field<&CutRequest::primitive>("primitive")
      .field<&CutRequest::row>("row")
      .field<&CutRequest::contrast>("contrast")
      .field<&CutRequest::elements>("elements")
      .field<&CutRequest::shading>("shading")
      .field<&CutRequest::details>("details")
      .field<&CutRequest::narrow>("narrow")
      .field<&CutRequest::census>("census");
  Record<Stray>("Stray").field<&Stray::owner>("owner").field<&Stray::bytes>("bytes");
  Record<Cut>("Cut")
      .field<&Cut::glb>("glb")
      .field<&Cut::overrides>("overrides")
      .field<&Cut::accessor>("accessor")
      .field<&Cut::mesh>("mesh")
      .field<&Cut::primitive>("primitive")
      .field<&Cut::accessors>("accessors")
      .field<&Cut::primitives>("primitives")
      .field<&Cut::elements>("elements")
      .field<&Cut::all_elements>("allElements")
      .field<&Cut::corners>("corners")
      .field<&Cut::bytes>("bytes")
      .field<&Cut::complete>("complete")
      .field<&Cut::strays>("strays")
      .field<&Cut::withheld>("withheld")
      .field<&Cut::shows_places>("showsPlaces")
      .field<&Cut::stand_in>("standIn");
  emscripten::register_type<std::vector<Companion>>("Companion[]");
  Record<Companion>("Companion")
      .field<&Companion::uri>("uri")
      .field<&Companion::path>("path")
      .field<&Companion::is_buffer>("isBuffer");
  core.function("cut(request)", &cut)
      .function("contrast(view, details)", &contrast)
      .function("sharedVerdict(details)", &shared_verdict)
      .function("selection(view)", &selection)
      .function("companions", &companions);
}

}  // namespace lens::wire
