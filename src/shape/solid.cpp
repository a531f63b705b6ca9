#include "shape/solid.h"

namespace lens {
namespace {

Box common_box(std::span<const Patch> patches) {
  Box box;
  for (const Patch& patch : patches) box.add(patch.box);
  return box;
}

/// With the volume about the centre of their box.
Survey sum_of(std::span<const Patch> patches) {
  const Vec3 center = common_box(patches).center();
  Survey all;
  for (const Patch& patch : patches) {
    all.area += patch.area;
    all.vector_area = all.vector_area + patch.vector_area;
    all.volume += patch.volume + dot(patch.box.center() - center, patch.vector_area) / 3;
  }
  return all;
}

bool may_face_inward(std::span<const Patch> patches) {
  const Survey all = sum_of(patches);
  return all.volume < 0 && may_be_solid(all);
}

}  // namespace

int facing_of(std::span<const Patch> patches) {
  // A twentieth of a sphere's. Foliage and terrain leave less by chance.
  constexpr double kClearVolume = 0.005;
  // The hole over the surface: a box without its floor has a fifth, and a bowl half or more.
  constexpr double kMostOpen = 0.3;
  const Survey all = sum_of(patches);
  if (length(all.vector_area) > kMostOpen * all.area) return 0;
  const Box box = common_box(patches);
  const auto [x, y, z] = all.vector_area;
  // The volume of a surface with holes changes by this much from the centre of the box to a corner.
  const double doubt = dot({std::abs(x), std::abs(y), std::abs(z)}, box.high - box.center()) / 3;
  if (!(std::abs(all.volume) - doubt > kClearVolume * std::pow(all.area, 1.5))) return 0;
  return all.volume > 0 ? 1 : -1;
}

Result<PatchFlaws> find_inward_solid(std::span<const Patch> patches,
                                     const std::function<Result<Faces>(int)>& faces_at) {
  if (!may_face_inward(patches)) return {};
  const Box box = common_box(patches);

  std::vector<Faces> faces;
  Error error;
  // All are asked for before any is given up on, so that they come in one round.
  for (int place = 0; place < std::ssize(patches); ++place) {
    Result<Faces> found = faces_at(place);
    if (!found) error = found.error();
    faces.push_back(std::move(found).value_or(Faces{}));
  }
  if (error) return std::unexpected(error);
  std::vector<int> places;
  std::vector<Patch> open;
  std::uint64_t balance = 0;
  for (std::size_t place = 0; place < patches.size(); ++place) {
    // Points must have the same places in every patch.
    faces[place].box = box;
    const std::uint64_t own = edge_balance(faces[place]);
    // One that is closed by itself, as an eye in a head is, has been judged already.
    if (own == 0) continue;
    balance += own;
    places.push_back(static_cast<int>(place));
    open.push_back(patches[place]);
  }
  const auto all_are = [&](bool Faces::* flag) {
    return std::ranges::all_of(places, [&](int place) { return faces[static_cast<std::size_t>(place)].*flag; });
  };
  // Six unlit pictures that face inward are the usual sky box.
  if (balance != 0 || !may_face_inward(open) || all_are(&Faces::unlit)) return {};
  const bool is_hidden = all_are(&Faces::double_sided);
  PatchFlaws flaws;
  i64 triangles = 0;
  for (const int place : places) {
    const Faces& own = faces[static_cast<std::size_t>(place)];
    flaws.emplace_back(place, flaw_at(own, Code::inside_out, !is_hidden, own.all(),
                                      {{"case", is_hidden ? "doubleSided" : ""}, {"hint", "together"}}));
    triangles += own.all();
  }
  for (auto& [place, flaw] : flaws) flaw.slight = triangles < kFewTriangles;
  return flaws;
}

}  // namespace lens
