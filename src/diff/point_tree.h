// A k-d tree. Unlike a grid it needs no cell size, and misread points span 76 orders of magnitude.
#pragma once

#include "diff/flat_mesh.h"

namespace lens::diff {

class PointTree {
 public:
  /// Of the centres of a mesh's elements, apart from those that are not finite.
  [[nodiscard]] static Result<PointTree> of(const FlatMesh& mesh);

  /// Calls `take(element, squared distance)` for the centres within `radius`, roughly the nearest first, until it
  /// returns false or `most` centres have been looked at. `take` may shrink the radius. Returns how many it looked at.
  [[nodiscard]] i64 search(Vec3 point, const double& radius, i64 most, auto take) const {
    const std::array at{point.x, point.y, point.z};
    i64 seen = 0;
    const auto visit = [&](this const auto& self, std::uint32_t index, i64 begin, i64 end) -> bool {
      if (end - begin <= kLeaf) {
        for (i64 i = begin; i < end; ++i) {
          const Vec3 apart = vec3(entries_[i].at.data()) - point;
          if (dot(apart, apart) <= radius * radius && !take(entries_[i].element, dot(apart, apart))) return false;
        }
        seen += end - begin;
        return seen < most;
      }
      const Node& node = nodes_[index];
      const double past = at[node.axis] - node.split;
      const auto side = [&](bool is_upper) {
        return is_upper ? self(node.upper, node.middle, end) : self(index + 1, begin, node.middle);
      };
      return side(past >= 0) && (std::abs(past) > radius || side(past < 0));
    };
    visit(0, 0, entries_.size());
    return seen;
  }

 private:
  static constexpr i64 kLeaf = 12;

  struct Entry {
    std::array<float, 3> at;
    std::uint32_t element;
  };
  /// Entries before `middle` are at most `split`, and the others at least. The lower child is the next node.
  struct Node {
    float split;
    std::uint32_t axis, middle, upper;
  };

  void build(i64 begin, i64 end);

  Growing<Entry> entries_;
  Growing<Node> nodes_;
};

}  // namespace lens::diff
