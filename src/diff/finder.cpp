#include "diff/finder.h"

namespace lens::diff {
namespace {

/// A search may look at so many centres while searches take kMeanSeen on average, and otherwise only at kMeanSeen. So
/// a pile of coincident elements is searched through, and yet a mesh that is one pile takes linear time.
constexpr i64 kMostSeen = 8192, kMeanSeen = 96, kSpareSeen = 5'000'000;

bool agree_as_normals(Vec3 a, Vec3 b, double tolerance) {
  if (!is_finite(a)) a = {};
  if (!is_finite(b)) b = {};
  const Vec3 apart = a - b;
  return dot(apart, apart) <= tolerance * tolerance || distance(unit(a), unit(b)) <= tolerance;
}

bool agree_as_numbers(double a, double b, double tolerance) {
  // Float arithmetic, and the six digits of printf's %g.
  constexpr double kRelative = 1e-5;
  return std::abs(a - b) <= tolerance + kRelative * std::abs(a);
}

bool agree_as_uvs(const float* a, const float* b, const Terms& terms) {
  // As in geometry(), a row that is not finite is zeros.
  const auto cleaned = [](const float* row) {
    return std::isfinite(row[0]) && std::isfinite(row[1]) ? std::array<double, 2>{row[0], row[1]}
                                                          : std::array<double, 2>{};
  };
  const auto [u, v] = cleaned(a);
  const auto [s, t] = cleaned(b);
  const double tolerance = terms.tolerance.uv;
  const bool has_no_v = terms.flip == FlipV::yes && v == 0 && t == 0 && !(std::isfinite(a[1]) && std::isfinite(b[1]));
  return agree_as_numbers(u, s, tolerance) &&
         ((terms.flip != FlipV::yes && agree_as_numbers(v, t, tolerance)) ||
          (terms.flip != FlipV::no && agree_as_numbers(v, 1 - t, tolerance)) || has_no_v);
}

/// One element that is looked for, and the best fit so far.
class Fitting {
 public:
  Fitting(const FlatMesh& from, const Element& wanted, const FlatMesh& in, const Terms& terms)
      : from_(from), in_(in), wanted_(wanted), terms_(terms), count_(static_cast<std::size_t>(corners_in(wanted))) {
    for (std::size_t c = 0; c < count_; ++c) {
      points_[c] = from.at(wanted[c]);
      limits_[c] = terms.tolerance.at(points_[c]);
    }
  }

  /// False once nothing can fit better.
  bool consider(i64 index) {
    const Element& element = in_.element(index);
    if (std::cmp_not_equal(corners_in(element), count_)) return true;
    for (const bool reversed : {false, true}) {
      for (std::size_t turn = 0; turn < count_ && (!reversed || count_ == 3); ++turn) {
        Element corners = element;
        for (std::size_t c = 0; c < count_; ++c) corners[c] = element[(turn + (reversed ? 3 - c : c)) % count_];
        try_corners(index, corners, reversed);
        if (best.mismatch.count() == 0) return false;
      }
    }
    return true;
  }

  /// The centre of a fit is no further off than this. The tree holds floats.
  [[nodiscard]] double radius() const {
    return std::ranges::max(limits_) + std::numeric_limits<float>::epsilon() * 2 * Tolerance::reach_of(centre());
  }
  [[nodiscard]] Vec3 centre() const { return from_.centre_of(wanted_); }

  Found best;

 private:
  void try_corners(i64 index, const Element& corners, bool reversed) {
    Mismatch mismatch{false, reversed};
    // In a pile of coincident elements, nearly all of the time goes on those that are no better.
    const auto is_better = [&] { return mismatch.count() < best.mismatch.count(); };
    if (!is_better()) return;
    double squared = 0;
    for (std::size_t c = 0; c < count_; ++c) {
      const Vec3 apart = in_.at(corners[c]) - points_[c];
      if (!(dot(apart, apart) <= limits_[c] * limits_[c])) return;
      squared = std::max(squared, dot(apart, apart));
    }
    const auto differs = [&](Quantity quantity) {
      for (std::size_t c = 0; c < count_; ++c) {
        if (!agree(quantity, from_.row(quantity, wanted_[c]), in_.row(quantity, corners[c]), terms_)) return true;
      }
      return false;
    };
    mismatch.uv = differs(Quantity::uv);
    mismatch.normal = is_better() && differs(Quantity::normal);
    mismatch.color = is_better() && differs(Quantity::color);
    if (is_better()) best = {mismatch, index, corners, std::sqrt(squared)};
  }

  const FlatMesh& from_;
  const FlatMesh& in_;
  const Element& wanted_;
  const Terms& terms_;
  std::size_t count_;
  std::array<Vec3, 3> points_;
  std::array<double, 3> limits_{};
};

}  // namespace

bool agree(Quantity quantity, const float* a, const float* b, const Terms& terms) {
  if (a == nullptr || b == nullptr) return true;
  if (quantity == Quantity::position) return distance(vec3(a), vec3(b)) <= terms.tolerance.at(vec3(a));
  if (quantity == Quantity::normal) return agree_as_normals(vec3(a), vec3(b), terms.tolerance.normal);
  if (quantity == Quantity::uv) return agree_as_uvs(a, b, terms);
  for (int c = 0; c < 4; ++c) {
    const bool is_unknown = a[c] == kNoValue || b[c] == kNoValue || (!std::isfinite(a[c]) && !std::isfinite(b[c]));
    if (!is_unknown && !agree_as_numbers(a[c], b[c], terms.tolerance.color)) return false;
  }
  return true;
}

const PointTree& Finder::tree() {
  if (tree_) return *tree_;
  auto made = PointTree::of(mesh_);
  error_ = error_of(made);
  return tree_.emplace(std::move(made).value_or(PointTree()));
}

Result<void> Finder::status() const {
  if (error_) return std::unexpected(error_);
  return {};
}

Found Finder::find(const FlatMesh& other, const Element& wanted, const Terms& terms, i64 guess) {
  Fitting fitting(other, wanted, mesh_, terms);
  if (guess >= 0 && guess < mesh_.element_count() && !fitting.consider(guess)) return fitting.best;
  const i64 most = seen_ < kSpareSeen + kMeanSeen * ++searches_ ? kMostSeen : kMeanSeen;
  seen_ += tree().search(fitting.centre(), fitting.radius(), most,
                         [&](i64 element, double /*squared*/) { return fitting.consider(element); });
  return fitting.best;
}

i64 Finder::nearest(Vec3 point) {
  i64 found = -1;
  double radius = INFINITY;
  std::ignore = tree().search(point, radius, 2 * kMeanSeen, [&](i64 element, double squared) {
    found = element;
    radius = std::sqrt(squared);
    return radius > 0;
  });
  return found;
}

std::vector<i64> Finder::around(Vec3 point, double radius) {
  std::vector<i64> found;
  std::ignore = tree().search(point, radius, kMeanSeen, [&](i64 element, double /*squared*/) {
    found.push_back(element);
    return true;
  });
  return found;
}

}  // namespace lens::diff
