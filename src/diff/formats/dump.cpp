#include "diff/formats/dump.h"

namespace lens::diff {

void Dump::add_face(Growing<Element>& elements, std::span<const std::uint32_t> corners, i64 place) {
  const auto add = [&](const Element& element) {
    if (!std::ranges::contains(element, kNoVertex)) elements.push(element);
  };
  if (out_of_range == 0) first_out_of_range = place;
  out_of_range += std::ranges::count(corners, kNoVertex);
  if (corners.size() == 1) add({corners[0], kNoCorner, kNoCorner});
  if (corners.size() == 2) add({corners[0], corners[1], kNoCorner});
  for (std::size_t last = 2; last < corners.size(); ++last) add({corners[0], corners[last - 1], corners[last]});
}

}  // namespace lens::diff
