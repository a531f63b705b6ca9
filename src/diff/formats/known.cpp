#include "diff/formats/known.h"

namespace lens::diff {

Result<KnownVertices> KnownVertices::of(SceneReader& scene) {
  KnownVertices known;
  known.document_ = &scene.sources().document();
  const Override stored{.as = {{Key::nodes, 0}, {Key::morph, Setting(Key::morph, "skipped").value}}};
  for (const Overrides& space : {Overrides(), Overrides{stored}}) {
    FlatMesh mesh = LENS_TRY(scene.whole({.overrides = space, .as_points = true}));
    known.sizes_.push_back(bulk_of(mesh).size);
    known.spaces_.emplace_back(std::move(mesh));
  }
  return known;
}

std::vector<KnownVertices::Vertex> KnownVertices::at(Vec3 point, double share) {
  std::vector<Vertex> found;
  for (std::size_t space = 0; space < spaces_.size() && is_finite(point); ++space) {
    const FlatMesh& mesh = spaces_[space].mesh();
    for (const i64 element : spaces_[space].around(point, share * sizes_[space]))
      found.push_back({&mesh, mesh.element(element)[0]});
  }
  return found;
}

bool KnownVertices::is_telling(Vec3 point) const {
  return is_finite(point) && length(point) > 2e-3 * std::ranges::min(sizes_);
}

bool KnownVertices::is_count(i64 vertices) const {
  return std::ranges::any_of(spaces_, [&](const Finder& space) {
    return space.mesh().vertex_count() == vertices ||
           std::ranges::contains(space.mesh().parts, vertices, &FlatPart::vertices);
  });
}

}  // namespace lens::diff
