// The pass over every triangle. It takes four at a time, in floats, and is most of the time of a verdict.
#include "shape/survey.h"

#include <bit>

namespace lens {
namespace {

/// The cosine of 6°.
constexpr float kParallel = 0.995F;
/// The cosine of 87°.
constexpr float kSquare = 0.05F;
/// Floats can sum this many unit vectors to six digits.
constexpr i64 kTrianglesInSum = 1024;

using Doubles = Lanes<double>;

/// One vector in each lane.
template <typename Lane>
struct Vectors {
  Lane x{}, y{}, z{};

  friend Vectors operator+(const Vectors& a, const Vectors& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend Vectors operator-(const Vectors& a, const Vectors& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
  friend Vectors operator*(const Vectors& a, const Lane& k) { return {a.x * k, a.y * k, a.z * k}; }
};
using Vec3s = Vectors<Floats>;

Vec3s in_all_lanes(Vec3 v) {
  return {Floats{} + static_cast<float>(v.x), Floats{} + static_cast<float>(v.y), Floats{} + static_cast<float>(v.z)};
}
Floats dot(const Vec3s& a, const Vec3s& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
Vec3s cross(const Vec3s& a, const Vec3s& b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
Floats length(const Vec3s& v) { return __builtin_elementwise_sqrt(dot(v, v)); }
/// Zero in the other lanes, even in place of a NaN.
Floats only(Ints lanes, Floats values) { return std::bit_cast<Floats>(lanes & std::bit_cast<Ints>(values)); }
Vec3s only(Ints lanes, const Vec3s& v) { return {only(lanes, v.x), only(lanes, v.y), only(lanes, v.z)}; }

double total(const auto& lanes) { return static_cast<double>(lanes[0]) + lanes[1] + lanes[2] + lanes[3]; }
template <typename Lane>
Vec3 total(const Vectors<Lane>& v) {
  return {total(v.x), total(v.y), total(v.z)};
}

/// The rows that one corner of four triangles names.
[[gnu::always_inline]] inline Vec3s gather(const Vertices& vertices, const std::uint32_t* corner) {
  const auto [x, y, z, w] =
      transposed({vertices[corner[0]], vertices[corner[3]], vertices[corner[6]], vertices[corner[9]]});
  return {x, y, z};
}

/// face_of() for four triangles.
struct FourFaces {
  Ints are_faces;
  Vec3s normal;
  Doubles area;

  FourFaces(const Vec3s& ab, const Vec3s& ac) {
    // Each is scaled by a power of two to a size near 1, or the squares of its area would leave the range of floats.
    constexpr int kExponent = 0x7F800000;
    constexpr int kLeastNormal = 0x00800000;
    Ints exponent = Ints{} + kLeastNormal;
    for (const Floats part : {ab.x, ab.y, ab.z, ac.x, ac.y, ac.z})
      exponent = __builtin_elementwise_max(exponent, std::bit_cast<Ints>(part) & kExponent);
    const auto shrink = std::bit_cast<Floats>(kExponent - kLeastNormal - exponent);
    const Vec3s b = ab * shrink;
    const Vec3s c = ac * shrink;
    const Vec3s twice = cross(b, c);
    const Floats size = length(twice);
    are_faces = size > static_cast<float>(kThinnestFace) * greater(dot(b, b), dot(c, c));
    normal = only(are_faces, twice * (1 / size));
    const auto scale = __builtin_convertvector(only(are_faces, std::bit_cast<Floats>(exponent)), Doubles);
    area = __builtin_convertvector(only(are_faces, size / 2), Doubles) * scale * scale;
  }

  void add_weighted(Doubles& sum, Floats values) const { sum += area * __builtin_convertvector(values, Doubles); }
};

/// The members of Survey, by lane. A count goes down, since a comparison gives -1 where it holds.
struct Sums {
  Ints count{}, bent{}, shaded{}, opposed{}, unsure{}, corners_behind{}, corners_at_odds{};
  Doubles area{}, volume{}, shaded_area{}, opposed_area{}, corner_cosine{};
  Vectors<Doubles> vector_area;
  Vec3s agreement_x, agreement_y, agreement_z, shading;

  void add_shape(const FourFaces& faces, const Vec3s& from_center, const Vec3s& first_normal) {
    count += faces.are_faces;
    bent |= faces.are_faces & (__builtin_elementwise_abs(dot(faces.normal, first_normal)) <= kParallel);
    area += faces.area;
    faces.add_weighted(vector_area.x, faces.normal.x);
    faces.add_weighted(vector_area.y, faces.normal.y);
    faces.add_weighted(vector_area.z, faces.normal.z);
    faces.add_weighted(volume, dot(from_center, faces.normal));
  }

  void add_normals(const FourFaces& faces, const Vec3s& a, const Vec3s& b, const Vec3s& c) {
    constexpr auto kClear = static_cast<float>(kClearCosine);
    const Vec3s sum = a + b + c;
    const Floats size = length(sum);
    const Ints lanes = faces.are_faces & (size > 0) & finite_lanes(size);
    const Vec3s direction = only(lanes, sum * (1 / size));
    const Vec3s& normal = faces.normal;
    const Floats cosine = dot(normal, direction);
    shaded += lanes;
    faces.add_weighted(shaded_area, only(lanes, Floats{} + 1));
    agreement_x = agreement_x + normal * direction.x;
    agreement_y = agreement_y + normal * direction.y;
    agreement_z = agreement_z + normal * direction.z;
    shading = shading + direction;
    if (const Ints apart = cosine < -kClear; any_lane(apart)) {
      opposed += apart;
      faces.add_weighted(opposed_area, only(apart, Floats{} + 1));
    }
    unsure += lanes & (__builtin_elementwise_abs(cosine) <= kClear);
    corners_behind +=
        (lanes & (dot(a, normal) <= 0)) + (lanes & (dot(b, normal) <= 0)) + (lanes & (dot(c, normal) <= 0));
    corners_at_odds += lanes & (lesser(lesser(dot(a, b), dot(b, c)), dot(c, a)) < kSquare);
    faces.add_weighted(corner_cosine, only(lanes, cosine * size / greater(length(a), Floats{} + 1e-30F)));
  }

  [[nodiscard]] Survey as_survey(Vec3 first_normal) const {
    const auto counted = [](Ints lanes) { return static_cast<i64>(-total(lanes)); };
    Survey survey;
    survey.count = counted(count);
    survey.area = total(area);
    survey.volume = total(volume) / 3;
    survey.vector_area = total(vector_area);
    survey.flat = !any_lane(bent);
    survey.first_normal = first_normal;
    survey.shaded = counted(shaded);
    survey.shaded_area = total(shaded_area);
    survey.agreement =
        Affine{total(agreement_x), total(agreement_y), total(agreement_z)} * Affine::scaling(survey.share(1));
    survey.mean_shading = total(shading) * survey.share(1);
    survey.opposed = counted(opposed);
    survey.opposed_area = total(opposed_area);
    survey.unsure = counted(unsure);
    survey.corners_behind = counted(corners_behind);
    survey.corners_at_odds = counted(corners_at_odds);
    if (survey.shaded > 0) survey.corner_cosine = total(corner_cosine) / 3 / survey.shaded_area;
    return survey;
  }
};

[[gnu::flatten]] Survey survey_of(const Faces& faces, Interval run, Vec3 first_normal) {
  const Vertices positions(*faces.positions);
  const Vertices normals(faces.normals ? *faces.normals : *faces.positions);
  const bool has_normals = faces.normals != nullptr;
  const Vec3s center = in_all_lanes(faces.box.center());
  const Vec3s first = in_all_lanes(first_normal);
  // The last four are filled up with triangles that have no area.
  std::array<std::uint32_t, 12> last{};
  Sums sums;
  for (i64 triangle = run.begin; triangle < run.end; triangle += 4) {
    const std::uint32_t* corners = faces.triangles.corners(triangle);
    if (run.end - triangle < 4) {
      last.fill(corners[0]);
      std::copy_n(corners, 3 * (run.end - triangle), last.begin());
      corners = last.data();
    }
    const Vec3s a = gather(positions, corners);
    const FourFaces four(gather(positions, corners + 1) - a, gather(positions, corners + 2) - a);
    sums.add_shape(four, a - center, first);
    if (has_normals)
      sums.add_normals(four, gather(normals, corners), gather(normals, corners + 1), gather(normals, corners + 2));
  }
  return sums.as_survey(first_normal);
}

}  // namespace

Survey::Survey(const Faces& faces) {
  const i64 end = faces.count();
  for (i64 triangle = 0; triangle < end && first_normal == Vec3{}; ++triangle)
    first_normal = faces.face(triangle).normal;
  for (i64 first = 0; first < end; first += kTrianglesInSum)
    add(survey_of(faces, {first, std::min(first + kTrianglesInSum, end)}, first_normal));
}

void Survey::add(const Survey& more) {
  if (count == 0) first_normal = more.first_normal;
  flat = flat && more.flat && (more.count == 0 || std::abs(dot(first_normal, more.first_normal)) > kParallel);
  for (const auto sum : {&Survey::count, &Survey::shaded, &Survey::opposed, &Survey::unsure, &Survey::corners_behind,
                         &Survey::corners_at_odds})
    this->*sum += more.*sum;
  for (const auto sum : {&Survey::area, &Survey::volume, &Survey::shaded_area, &Survey::opposed_area})
    this->*sum += more.*sum;
  vector_area = vector_area + more.vector_area;
  if (more.shaded == 0) return;
  const auto mean = [&](Vec3 own, Vec3 other) { return own + (other - own) * share(more.shaded); };
  agreement = {mean(agreement.x, more.agreement.x), mean(agreement.y, more.agreement.y),
               mean(agreement.z, more.agreement.z)};
  mean_shading = mean(mean_shading, more.mean_shading);
  corner_cosine += (more.corner_cosine - corner_cosine) * more.shaded_area / shaded_area;
}

}  // namespace lens
