#include "check/bounds.h"

#include <cmath>

namespace lens {
namespace {

double bound_of(double declared, bool is_single) { return is_single ? static_cast<float>(declared) : declared; }

}  // namespace

void BoundsCheck::add(const Accessor& accessor, const Reading& reading, const Bounds& bounds) {
  format_ = reading.rule.format;
  are_single_ = reading.values.type == ComponentType::f32;
  // A Draco stream can have other components than those declared.
  if (accessor.type != format_.type) return;
  actual_.widen(bounds);
  for (const bool upper : {false, true}) {
    const std::vector<double>& declared = upper ? accessor.max : accessor.min;
    std::vector<Tally>& outside = outside_[upper ? 1 : 0];
    outside.resize(declared.size(),
                   Tally(upper ? Code::accessor_element_out_of_max_bound : Code::accessor_element_out_of_min_bound));
    for (std::size_t c = 0; c < declared.size(); ++c) {
      const double bound = bound_of(declared[c], are_single_);
      const auto is_beyond = [&](double value) { return upper ? value > bound : value < bound; };
      if (!is_beyond((upper ? bounds.max : bounds.min)[c])) continue;
      for (i64 row = reading.first; row < reading.first + reading.rows; ++row) {
        if (const double value = reading.at(row, static_cast<int>(c)); is_beyond(value))
          outside[c].hit(row, value, declared[c]);
      }
    }
  }
}

void BoundsCheck::report(Sources& sources, int accessor, Findings& findings) const {
  const Accessor& entry = sources.document().accessors[accessor];
  const BufferView* view = sources.document().view_of(entry);
  const bool is_lossy =
      sources.slot_of(accessor) || (view != nullptr && view->meshopt && view->meshopt->filter != "NONE");
  const bool floats = is_float(format_.component_type);
  double extent = 0;
  for (std::size_t c = 0; c < actual_.min.size(); ++c) extent = std::fmax(extent, actual_.max[c] - actual_.min[c]);
  // Lossy codecs move values a little, and encoders keep the bounds that they had before.
  const auto tolerance = [&](double value) {
    return is_lossy ? std::fmax(std::fmax(extent / 100, std::abs(value) / 1e4), floats ? 0 : 1) : 0;
  };
  for (const bool upper : {false, true}) {
    const std::vector<Tally>& outside = outside_[upper ? 1 : 0];
    for (std::size_t c = 0; c < outside.size(); ++c) {
      const double declared = (upper ? entry.max : entry.min)[c];
      const double actual = (upper ? actual_.max : actual_.min)[c];
      const double bound = bound_of(declared, are_single_);
      if (bound == actual || std::abs(bound - actual) <= tolerance(actual)) continue;
      const std::string pointer = entry.json[upper ? "max" : "min"].pointer(std::to_string(c));
      const bool rescaled = entry.normalized && !floats &&
                            std::abs(bound - actual / static_cast<double>(max_of(format_.component_type))) < 1e-4;
      findings.error(upper ? Code::accessor_max_mismatch : Code::accessor_min_mismatch, pointer,
                     {{"declared", declared}, {"actual", actual}, {"hint", rescaled ? "rawBounds" : ""}});
      outside[c].report(findings, pointer, accessor);
    }
  }
}

}  // namespace lens
