// Whether a skin's joints are the ones that its vertices and its inverse bind matrices mean.
#pragma once

#include "scene/pose.h"
#include "shape/faces.h"

namespace lens {

struct BindingFlaw {
  Finding finding;    ///< at the first primitive that it concerns
  List<char> joints;  ///< a flag for each of the skin's
};

/// By skin: the meshes that it deforms. A mesh of a crowd is listed for only its first few skins.
[[nodiscard]] List<std::vector<int>> meshes_by_skin(const Document& document);

/// `rest` is the rest pose. The answer counts only if the store is not waiting afterwards.
[[nodiscard]] std::optional<BindingFlaw> flaw_of_skin(const Columns& columns, const Pose& rest, int skin,
                                                      std::span<const int> meshes);

/// The joint with the greatest weight, by its place in the skin; -1 if there is none.
[[nodiscard]] i64 main_joint(const Column& joints, const Column& weights, i64 vertex);

}  // namespace lens
