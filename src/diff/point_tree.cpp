#include "diff/point_tree.h"

namespace lens::diff {

Result<PointTree> PointTree::of(const FlatMesh& mesh) {
  PointTree tree;
  tree.entries_.reserve(mesh.element_count());
  for (std::uint32_t index = 0; index < mesh.element_count(); ++index) {
    const Vec3 centre = mesh.centre_of(mesh.element(index));
    Entry entry{.element = index};
    store(centre, entry.at.data());
    if (is_finite(centre)) tree.entries_.push(entry);
  }
  LENS_TRY(tree.entries_.status());
  tree.build(0, tree.entries_.size());
  LENS_TRY(tree.nodes_.status());
  return tree;
}

void PointTree::build(i64 begin, i64 end) {
  const i64 count = end - begin;
  if (count <= kLeaf) return;
  Entry* const first = entries_.data() + begin;
  // A few entries are enough to choose the widest axis, and a place near the middle of it.
  constexpr std::size_t kSample = 7;
  std::array<std::array<float, kSample>, 3> sample{};
  for (std::size_t i = 0; i < kSample; ++i) {
    const Entry& entry = first[(2 * static_cast<i64>(i) + 1) * count / (2 * static_cast<i64>(kSample))];
    for (std::size_t c = 0; c < 3; ++c) sample[c][i] = entry.at[c];
  }
  std::array<float, 3> extents{};
  for (std::size_t c = 0; c < 3; ++c) extents[c] = std::ranges::max(sample[c]) - std::ranges::min(sample[c]);
  const auto axis = static_cast<std::uint32_t>(std::ranges::max_element(extents) - extents.begin());
  std::ranges::sort(sample[axis]);
  float split = sample[axis][kSample / 2];

  // Without a branch, which would be mispredicted half of the time.
  i64 lower = 0;
  for (i64 i = 0; i < count; ++i) {
    const bool is_lower = first[i].at[axis] < split;
    std::swap(first[i], first[lower]);
    lower += static_cast<i64>(is_lower);
  }
  // Many equal values would make the tree deep.
  if (std::min(lower, count - lower) <= count / 16) {
    lower = count / 2;
    std::nth_element(first, first + lower, first + count,
                     [axis](const Entry& a, const Entry& b) { return a.at[axis] < b.at[axis]; });
    split = first[lower].at[axis];
  }
  const i64 own = nodes_.size();
  nodes_.push({split, axis, static_cast<std::uint32_t>(begin + lower), 0});
  if (nodes_.size() == own) return;
  build(begin, begin + lower);
  nodes_.data()[own].upper = static_cast<std::uint32_t>(nodes_.size());
  build(begin + lower, end);
}

}  // namespace lens::diff
