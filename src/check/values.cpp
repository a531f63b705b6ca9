// What an accessor's values must be, by itself and for each of its uses.
#include <cmath>
#include <set>

#include "check/parts.h"

namespace lens {
namespace {

constexpr std::size_t kMostQuestions = 64;

class ValueCheck {
 public:
  ValueCheck(Sources& sources, const Lookups& lookups, int index, const Reading& reading, Findings& findings)
      : sources_(sources),
        lookups_(lookups),
        document_(sources.document()),
        index_(index),
        accessor_(document_.accessors[index]),
        reading_(reading),
        findings_(findings),
        divisor_(accessor_.normalized && !is_float(reading.rule.format.component_type)
                     ? static_cast<double>(max_of(reading.rule.format.component_type))
                     : 0) {}

  void run(BoundsCheck& bounds) {
    floats_and_bounds(bounds);
    // One accessor can have a million uses. Each distinct question is asked once.
    std::set<std::string> asked;
    // Past so many, indices are still held against the fewest vertices, where they are likeliest to be out of range.
    const Use* narrowest = nullptr;
    i64 fewest = kMaxInteger;
    for (const Use& use : accessor_.uses) {
      if (has_other_stream(use)) continue;
      const i64 vertices = use.role == Role::indices ? vertices_of(use) : kMaxInteger;
      const bool is_narrower = vertices < fewest;
      fewest = std::min(fewest, vertices);
      if (asked.size() < kMostQuestions) {
        if (asked.insert(question_of(use)).second) check_use(use);
      } else if (is_narrower) {
        narrowest = &use;
      }
    }
    if (narrowest != nullptr) check_use(*narrowest);
  }

 private:
  /// Then the values that were read are not that primitive's.
  [[nodiscard]] bool has_other_stream(const Use& use) const {
    const auto read = sources_.slot_of(index_);
    const auto own = sources_.in_primitive(use.mesh, use.primitive).slot_of(index_);
    return read && own && (read->mesh != own->mesh || read->primitive != own->primitive);
  }

  /// Equal for uses that ask the same of the values.
  std::string question_of(const Use& use) {
    if (use.role == Role::output && lookups_.rotations.contains({use.animation, use.sampler}))
      return "output " + std::to_string(use.animation) + ' ' + std::to_string(use.sampler);
    if (use.role != Role::indices) return std::to_string(static_cast<int>(use.role)) + use.semantic;
    const Mode mode = document_.primitive(use.mesh, use.primitive)->mode;
    return "indices " + std::to_string(static_cast<int>(mode)) + ' ' + std::to_string(vertices_of(use));
  }

  /// As the accessor declares it; the reading itself holds raw values. Rows count from its first.
  [[nodiscard]] double value(i64 row, int component) const {
    const double raw = reading_.at(reading_.first + row, component);
    return divisor_ != 0 ? std::fmax(raw / divisor_, -1) : raw;
  }

  [[nodiscard]] double length(i64 row, int components) const {
    double squared = 0;
    for (int c = 0; c < components; ++c) squared += value(row, c) * value(row, c);
    return std::sqrt(squared);
  }

  /// False also where only a look at every value would tell.
  [[nodiscard]] bool is_within(double low, double high) const {
    const auto& known = reading_.extremes;
    return known && std::ranges::min(known->min) >= low && std::ranges::max(known->max) <= high;
  }

  void report(const Tally& tally, Json at) {
    if (tally.any()) tally.moved_by(reading_.first).report(findings_, at.pointer(), index_);
  }

  void floats_and_bounds(BoundsCheck& bounds) {
    const bool floats = is_float(reading_.values.type);
    const bool bounded = !accessor_.min.empty() || !accessor_.max.empty();
    if (!floats && !bounded) return;
    Tally invalid(Code::accessor_invalid_float);
    const Bounds own = bounds_of(reading_);
    for (i64 i = 0; !own.finite && i < reading_.values.size(); ++i) {
      if (!std::isfinite(reading_.values[i])) invalid.hit(i / reading_.components, reading_.values[i]);
    }
    report(invalid, accessor_.json);
    bounds.add(accessor_, reading_, own);
    if (reading_.first + reading_.rows == reading_.rule.count) bounds.report(sources_, index_, findings_);
  }

  /// A Draco stream can have other components than those declared, and has been reported for that.
  [[nodiscard]] bool is_one_of(std::string_view formats) const {
    return has_format(accessor_, formats) && accessor_.type == reading_.rule.format.type;
  }

  void check_use(const Use& use) {
    const Primitive* primitive = document_.primitive(use.mesh, use.primitive);
    if (use.role == Role::attribute && is_one_of(attribute_formats(document_, use.semantic, false))) {
      const Json attributes = primitive->json["attributes"];
      if (use.semantic == "NORMAL" || use.semantic == "TANGENT") directions(attributes[use.semantic]);
      if (use.semantic == "COLOR_0" && divisor_ == 0) colors(attributes[use.semantic]);
    } else if (use.role == Role::indices && is_one_of(kIndexFormats)) {
      indices(vertices_of(use), primitive->mode, primitive->json["indices"]);
    } else if (use.role == Role::inverse_bind_matrices && is_one_of(kInverseBindFormats)) {
      matrices(document_.skins[use.skin].json["inverseBindMatrices"]);
    } else if (use.role == Role::input && is_one_of(kInputFormats)) {
      key_times(document_.animations[use.animation].samplers[use.sampler].json["input"]);
    } else if (use.role == Role::output && reading_.components == 4) {
      rotations(use.animation, use.sampler);
    }
  }

  /// By the primitive's first attribute; -1 if it has none.
  i64 vertices_of(const Use& use) {
    for (const Attribute& attribute : document_.primitive(use.mesh, use.primitive)->attributes) {
      if (attribute.accessor < 0) continue;
      const auto rule = sources_.declared(attribute.accessor);
      const i64 count = rule ? rule->count : document_.accessors[attribute.accessor].count.value_or(0);
      if (count > 0) return count;
    }
    return -1;
  }

  void directions(Json at) {
    Tally stretched(Code::accessor_vector3_non_unit);
    Tally unsigned_w(Code::accessor_invalid_sign);
    // Draco quantizes all four components of a tangent alike.
    const double slack = in_draco_ ? 0.02 : 0;
    const double tolerance = kUnitVector + slack;
    const auto scale = static_cast<float>(divisor_ != 0 ? 1 / divisor_ : 1);
    reading_.values.visit([&](auto values) {
      const auto width = static_cast<std::size_t>(reading_.components);
      for (std::size_t at = 0; at < values.size(); at += width) {
        const auto part = [&](std::size_t c) { return static_cast<float>(values[at + c]) * scale; };
        // Most rows are plainly right, and need neither doubles nor a square root.
        const float squared = part(0) * part(0) + part(1) * part(1) + part(2) * part(2);
        if (std::abs(squared - 1) < 0.005F && (width == 3 || std::abs(part(3)) == 1)) continue;
        const auto row = static_cast<i64>(at / width);
        if (const double size = length(row, 3); std::abs(size - 1) > tolerance) stretched.hit(row, size);
        if (width == 4 && !(std::abs(std::abs(value(row, 3)) - 1) <= slack)) unsigned_w.hit(row, value(row, 3));
      }
    });
    report(stretched, at);
    report(unsigned_w, at);
  }

  void colors(Json at) {
    Tally outside(Code::accessor_non_clamped);
    const double slack = in_draco_ ? 0.01 : 0;
    for (i64 i = 0, end = is_within(0, 1) ? 0 : reading_.values.size(); i < end; ++i) {
      const double number = reading_.values[i];
      if (number < -slack || number > 1 + slack) outside.hit(i / reading_.components, number);
    }
    report(outside, at);
  }

  void indices(i64 vertices, Mode mode, Json at) {
    Tally outside(Code::accessor_index_oob);
    Tally restart(Code::accessor_index_primitive_restart);
    Tally degenerate(Code::accessor_index_triangle_degenerate, Severity::info);
    const auto banned = static_cast<double>(max_of(reading_.rule.format.component_type));
    const Values& values = reading_.values;
    const bool in_range = is_within(0, std::min(static_cast<double>(vertices), banned) - 1);
    for (i64 row = 0; !in_range && row < reading_.rows; ++row) {
      if (values[row] == banned && document_.restarts(mode)) continue;
      if (values[row] >= static_cast<double>(vertices))
        outside.hit(row, values[row], static_cast<double>(std::max<i64>(vertices, 0)));
      if (values[row] == banned) restart.hit(row, banned);
    }
    values.visit([&](auto list) {
      for (std::size_t row = 0; mode == Mode::triangles && row + 2 < list.size(); row += 3) {
        if (list[row] == list[row + 1] || list[row] == list[row + 2] || list[row + 1] == list[row + 2])
          degenerate.hit(static_cast<i64>(row), 0);
      }
    });
    report(outside, at);
    report(restart, at);
    report(degenerate, at);
  }

  void matrices(Json at) {
    Tally invalid(Code::accessor_invalid_ibm);
    for (i64 row = 0; row < reading_.rows; ++row) {
      for (const int c : {3, 7, 11, 15}) {
        if (value(row, c) != (c == 15 ? 1 : 0)) invalid.hit(row, value(row, c), c);
      }
    }
    report(invalid, at);
  }

  void key_times(Json at) {
    Tally negative(Code::accessor_animation_input_negative);
    Tally unordered(Code::accessor_animation_input_non_increasing);
    double previous = 0;
    for (i64 row = 0; row < reading_.rows; ++row) {
      const double time = value(row, 0);
      if (time < 0) {
        negative.hit(row, time);
        continue;
      }
      if (row > 0 && time <= previous) unordered.hit(row, time, previous);
      previous = time;
    }
    report(negative, at);
    report(unordered, at);
  }

  void rotations(int animation, int sampler) {
    const auto channel = lookups_.rotations.find({animation, sampler});
    if (channel == lookups_.rotations.end()) return;
    // A spline's keys are in-tangent, value, out-tangent.
    const bool cubic =
        document_.animations[animation].samplers[sampler].interpolation == Sampler::Interpolation::cubic_spline;
    Tally stretched(Code::accessor_animation_sampler_output_non_normalized_quaternion);
    for (i64 row = cubic ? 1 : 0; row < reading_.rows; row += cubic ? 3 : 1) {
      if (const double size = length(row, 4); std::abs(size - 1) > kUnitQuaternion) stretched.hit(row, size);
    }
    report(stretched, channel->second->json["sampler"]);
  }

  Sources& sources_;
  const Lookups& lookups_;
  const Document& document_;
  int index_;
  const Accessor& accessor_;
  const Reading& reading_;
  Findings& findings_;
  double divisor_;  ///< 0 unless normalized
  bool in_draco_ = sources_.slot_of(index_).has_value();
};

}  // namespace

void check_values(Sources& sources, const Lookups& lookups, int accessor, const Reading& reading, BoundsCheck& bounds,
                  Findings& findings) {
  ValueCheck(sources, lookups, accessor, reading, findings).run(bounds);
}

}  // namespace lens
