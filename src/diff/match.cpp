#include "diff/match.h"

namespace lens::diff {
namespace {

/// Thin elements may differ as long as they are under this share of a mesh's area.
constexpr double kThinShare = 0.01;
constexpr std::size_t kMostStrays = 256;

/// A line is taken to be as wide as the tolerance, and a point as wide and as long.
struct Size {
  double length = 0, width = 0;

  [[nodiscard]] double area() const { return length * width; }
};

Size size_of(const FlatMesh& mesh, const Element& element, double tolerance) {
  const int count = corners_in(element);
  if (count == 1) return {tolerance, tolerance};
  const Vec3 a = mesh.at(element[1]) - mesh.at(element[0]);
  if (count == 2) return {length(a), tolerance};
  const Vec3 b = mesh.at(element[2]) - mesh.at(element[0]);
  const double longest = std::max({length(a), length(b), distance(a, b)});
  return {longest, longest > 0 ? length(cross(a, b)) / longest : 0};
}

double area_of(const FlatMesh& mesh, const Tolerance& tolerance) {
  double area = 0;
  for (i64 index = 0; index < mesh.element_count(); ++index) {
    const double own = size_of(mesh, mesh.element(index), tolerance.position).area();
    if (std::isfinite(own)) area += own;
  }
  return area;
}

/// Looks for the elements of one mesh in the other.
class Pass {
 public:
  Pass(const FlatMesh& from, Finder& in, const Terms& terms) : from_(from), in_(in), terms_(terms) {}

  /// `known` marks elements of `from` that need no search, and `found` is set for those of `in` that fit exactly.
  std::vector<Tally> run(const bool* known, bool* found) {
    std::vector<PartTally> parts;
    double thin_area = 0;
    for (const FlatPart& part : from_.parts) {
      PartTally& tally = parts.emplace_back();
      for (i64 index = part.first_element; index < part.first_element + part.elements; ++index) {
        if (known != nullptr && known[index])
          ++tally.solid.elements;
        else
          look_for(index, tally, found);
      }
      thin_area += tally.thin_area;
    }
    const bool has_thin = std::ranges::any_of(parts, [](const PartTally& part) { return part.thin.elements > 0; });
    const bool are_few = has_thin && thin_area < kThinShare * area_of(from_, terms_.tolerance);
    const double speck = std::pow(4 * terms_.tolerance.position, 2);
    std::vector<Tally> all;
    for (PartTally& part : parts) {
      // A whole part that is lost counts, though it is only a wire.
      const bool is_lost = part.solid.elements == part.solid.unmatched && part.thin_area > speck;
      if (!are_few || is_lost) part.solid.add(part.thin);
      all.push_back(part.solid);
    }
    return all;
  }

  double error = 0;
  i64 in_order = 0;
  std::vector<i64> strays, thin_strays;

 private:
  struct PartTally {
    Tally solid;
    Tally thin;  ///< only those that differ
    double thin_area = 0;
  };

  void look_for(i64 index, PartTally& part, bool* found) {
    const Element& element = from_.element(index);
    if (!is_finite(from_.centre_of(element))) {
      part.solid.not_finite += static_cast<i64>(element[2] != kUnused);
      return;
    }
    const Found fit = in_.find(from_, element, terms_, previous_ + 1);
    in_order += static_cast<i64>(fit.element == previous_ + 1);
    previous_ = fit.element >= 0 ? fit.element : previous_ + 1;
    if (fit.mismatch.count() == 0) {
      if (found != nullptr) found[fit.element] = true;
      error = std::max(error, fit.error);
      ++part.solid.elements;
    } else if (is_thin(from_, element, terms_.tolerance)) {
      part.thin_area += size_of(from_, element, terms_.tolerance.position).area();
      count(part.thin, element, fit);
      if (fit.mismatch.unmatched && thin_strays.size() < kMostStrays) thin_strays.push_back(index);
    } else if (element[2] != kUnused) {
      count(part.solid, element, fit);
      if (fit.mismatch.unmatched) note_stray(index);
    }
  }

  void count(Tally& tally, const Element& element, const Found& fit) const {
    const auto [unmatched, reversed, normal, uv, color] = fit.mismatch;
    const auto rows = [&](Quantity quantity) {
      return std::pair(from_.row(quantity, element[0]), in_.mesh().row(quantity, fit.corners[0]));
    };
    Tally one{1, i64{unmatched}, i64{reversed}, i64{normal}, i64{uv}, i64{color}};
    if (const auto [a, b] = normal ? rows(Quantity::normal) : std::pair(nullptr, nullptr); a != nullptr && b != nullptr)
      one.negated = static_cast<i64>(length(unit(vec3(a)) + unit(vec3(b))) <= terms_.tolerance.normal);
    if (uv) {
      const auto [a, b] = rows(Quantity::uv);
      one.flipped = static_cast<i64>(agree(Quantity::uv, a, b, {terms_.tolerance, FlipV::yes}));
    }
    tally.add(one);
  }

  /// Keeps every n-th, and doubles n whenever there are too many.
  void note_stray(i64 index) {
    if (stray_count_++ % stray_step_ != 0) return;
    strays.push_back(index);
    if (strays.size() < kMostStrays) return;
    for (std::size_t i = 0; i < kMostStrays / 2; ++i) strays[i] = strays[2 * i];
    strays.resize(kMostStrays / 2);
    stray_step_ *= 2;
  }

  const FlatMesh& from_;
  Finder& in_;
  const Terms& terms_;
  i64 previous_ = -1;
  i64 stray_count_ = 0, stray_step_ = 1;
};

}  // namespace

void Tally::add(const Tally& more) {
  for (const auto field : {&Tally::elements, &Tally::unmatched, &Tally::reversed, &Tally::normals, &Tally::uvs,
                           &Tally::colors, &Tally::negated, &Tally::flipped, &Tally::not_finite})
    this->*field += more.*field;
}

bool is_thin(const FlatMesh& mesh, const Element& element, const Tolerance& tolerance) {
  const int count = corners_in(element);
  if (count == 1) return false;
  const Size size = size_of(mesh, element, 0);
  return (count == 2 ? size.length : size.width) <= 2 * tolerance.at(mesh.centre_of(element));
}

Result<Match> match(const FlatMesh& file, Finder& source, const Terms& terms) {
  Block marks = LENS_TRY(Block::make(source.mesh().element_count()));
  std::ranges::fill(marks.as<bool>(), false);
  Pass forward(file, source, terms);
  Match result{forward.run(nullptr, marks.as<bool>().data())};
  for (const Tally& part : result.parts) result.file.add(part);

  Finder in_file(file);
  Pass back(source.mesh(), in_file, terms);
  for (const Tally& part : back.run(marks.as<bool>().data(), nullptr)) result.source.add(part);
  LENS_TRY(source.status());
  LENS_TRY(in_file.status());
  result.error = std::max(forward.error, back.error);
  result.in_order = static_cast<double>(forward.in_order) / static_cast<double>(std::max<i64>(file.element_count(), 1));
  result.strays = std::move(back.strays.empty() ? back.thin_strays : back.strays);
  return result;
}

}  // namespace lens::diff
