// The tangent lens: frames for the picture on a stage, and the probe.
#include "core.h"
#include "tangents/probe.h"
#include "tangents/view.h"

namespace lens::wire {
namespace {

std::vector<NormalMapInfo> normal_maps(Core& core) { return normal_maps_of(core.sources().document()); }

std::optional<TangentView> view(Core& core, int stage, const TangentRequest& request) {
  return core.answer(tangent_view(core.model().stage(stage), request));
}

Spot aim_at(Core& core, int stage, bool yours, const Ray& ray) { return aim(core.model().stage(stage), yours, ray); }

std::optional<Probe> probe_at(Core& core, int stage, bool yours, const Overrides& overrides, const Spot& spot,
                              Vec3 texel) {
  return core.answer(probe(core.model().stage(stage), yours, overrides, spot, texel));
}

void register_view() {
  Record<TextureMap>("TextureMap")
      .field<&TextureMap::image>("image")
      .field<&TextureMap::uv_transform>("uvTransform")
      .field<&TextureMap::wrap_s>("wrapS")
      .field<&TextureMap::wrap_t>("wrapT");
  Record<NormalMapInfo>("NormalMapInfo")
      .field<&NormalMapInfo::normal>("normal")
      .field<&NormalMapInfo::scale>("scale")
      .field<&NormalMapInfo::anisotropy_map>("anisotropyMap")
      .field<&NormalMapInfo::anisotropy>("anisotropy")
      .field<&NormalMapInfo::rotation>("rotation")
      .field<&NormalMapInfo::metallic>("metallic")
      .field<&NormalMapInfo::roughness>("roughness");
  Record<TangentRequest>("TangentRequest")
      .field<&TangentRequest::overrides>("overrides")
      .field<&TangentRequest::mesh>("mesh")
      .field<&TangentRequest::primitive>("primitive")
      .field<&TangentRequest::glyphs>("glyphs")
      .field<&TangentRequest::seams>("seams")
      .field<&TangentRequest::held>("held");
  Record<SurfaceDraw>("SurfaceDraw")
      .field<&SurfaceDraw::mesh>("mesh")
      .field<&SurfaceDraw::primitive>("primitive")
      .field<&SurfaceDraw::replaces>("replaces")
      .field<&SurfaceDraw::indices>("indices")
      .field<&SurfaceDraw::positions>("positions")
      .field<&SurfaceDraw::normals>("normals")
      .field<&SurfaceDraw::tangents>("tangents")
      .field<&SurfaceDraw::map_uvs>("mapUvs")
      .field<&SurfaceDraw::uvs>("uvs")
      .field<&SurfaceDraw::colors>("colors")
      .field<&SurfaceDraw::derivatives>("derivatives")
      .field<&SurfaceDraw::handedness>("handedness")
      .field<&SurfaceDraw::green_up>("greenUp")
      .field<&SurfaceDraw::object_space>("objectSpace")
      .field<&SurfaceDraw::anisotropy>("anisotropy");
  Record<TangentSide>("TangentSide")
      .field<&TangentSide::surfaces>("surfaces")
      .field<&TangentSide::marks>("marks")
      .field<&TangentSide::rows>("rows")
      .field<&TangentSide::places>("places")
      .field<&TangentSide::notes>("notes");
  Record<TangentView>("TangentView")
      .field<&TangentView::declared>("declared")
      .field<&TangentView::yours>("yours")
      .field<&TangentView::uploads>("uploads");
}

void register_probe() {
  Record<Spot>("Spot")
      .field<&Spot::mesh>("mesh")
      .field<&Spot::primitive>("primitive")
      .field<&Spot::instance>("instance")
      .field<&Spot::triangle>("triangle")
      .field<&Spot::u>("u")
      .field<&Spot::v>("v");
  Record<Probe>("Probe")
      .field<&Probe::triangles>("triangles")
      .field<&Probe::at>("at")
      .field<&Probe::s>("s")
      .field<&Probe::t>("t")
      .field<&Probe::tangent>("tangent")
      .field<&Probe::bitangent>("bitangent")
      .field<&Probe::normal>("normal")
      .field<&Probe::w>("w")
      .field<&Probe::amounts>("amounts")
      .field<&Probe::result>("result");
}

}  // namespace

void bind_tangents(CoreClass& core) {
  emscripten::register_type<std::vector<NormalMapInfo>>("NormalMapInfo[]");
  emscripten::register_type<std::vector<SurfaceDraw>>("SurfaceDraw[]");
  emscripten::register_optional<TangentView>();
  emscripten::register_optional<Probe>();
  register_view();
  register_probe();
  core.function("normalMaps", &normal_maps)
      .function("tangentView(stage, request)", &view)
      .function("aim(stage, yours, ray)", &aim_at)
      .function("probe(stage, yours, overrides, spot, texel)", &probe_at);
}

}  // namespace lens::wire
