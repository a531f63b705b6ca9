// What goes by blocks and pieces for speed, against brute force on readings long enough to have many.
#include "accessor/compare.h"
#include "accessor/stream.h"
#include "scene/vertices.h"
#include "support/expect.h"

namespace lens::test {
namespace {

/// Small whole numbers, so that many distances tie, times `unit`; and a few values that are not tame.
std::vector<float> varied_floats(Dice& dice, i64 count, float unit) {
  std::vector<float> values(static_cast<std::size_t>(count));
  const i64 most = dice.flip() ? 1 : 1000;
  for (i64 at = dice.between(0, count / 2); at < count; ++at)
    values.data()[at] = unit * static_cast<float>(dice.between(-most, most));
  constexpr std::array kWild{NAN, INFINITY, -INFINITY, 3e38F, -3e38F, 1e-44F};
  for (i64 turn = dice.flip() ? 0 : 4; turn > 0; --turn)
    values.data()[dice.between(0, count - 1)] = kWild.data()[dice.between(0, 5)];
  return values;
}

float any_unit(Dice& dice) { return std::array{1.0F, 0.001F, 1e-25F, 1e-42F, 1e25F}.data()[dice.between(0, 4)]; }

Comparison by_brute_force(const Reading& declared, const Reading& yours) {
  Comparison total{.declared_rows = declared.rows, .your_rows = yours.rows};
  for (i64 row = 0; row < std::max(declared.rows, yours.rows); ++row) {
    bool changed = row >= yours.rows || yours.components < declared.components;
    bool finite = true;
    double squared = 0;
    for (int c = 0; row < yours.rows && c < yours.components; ++c) {
      finite = finite && std::isfinite(yours.at(row, c));
      if (c >= declared.components) continue;
      const auto [a, b] = std::pair(declared.at(row, c), yours.at(row, c));
      changed = changed || !(a == b || (std::isnan(a) && std::isnan(b)));
      squared += (b - a) * (b - a);
    }
    if (changed && total.first_difference < 0) total.first_difference = row;
    total.changed += changed && row < yours.rows ? 1 : 0;
    total.not_finite += finite ? 0 : 1;
    if (std::isfinite(squared) && std::sqrt(squared) > total.displacement)
      std::tie(total.displacement, total.displacement_row) = std::pair(std::sqrt(squared), row);
  }
  return total;
}

auto facts_of(const Comparison& c) {
  return std::tuple(c.declared_rows, c.your_rows, c.changed, c.not_finite, c.first_difference, c.displacement,
                    c.displacement_row);
}

TEST(Compare, EqualsBruteForceWithAndWithoutAPicture) {
  Dice dice;
  for (int turn = 0; turn < 90 && !HasFailure(); ++turn) {
    const i64 rows = turn % 10 == 0 ? 9000 : dice.between(600, 1500);
    Writer file;
    file.accessor(file.view(pack(varied_floats(dice, 4 * rows, any_unit(dice))), ",'byteStride':16"), 5126,
                  kTypeNames[turn % 2 == 0 ? 2 : dice.between(0, 3)], rows);
    OpenModel host(file);
    PartialRule as{{Key::byte_stride, 4 * dice.between(1, 5)}, {Key::byte_offset, 4 * dice.between(0, 4)}};
    if (turn % 3 == 0) must(as.set(Key::byte_offset, dice.between(1, 3)));
    if (turn % 7 == 0) must(as.set(Key::type, dice.between(0, 3)));
    SCOPED_TRACE(turn);
    const auto expected = facts_of(by_brute_force(must(host.read(0)), must(host.read(0, as))));
    EXPECT_EQ(facts_of(must(compare(host.sources(), 0, as))), expected);

    Memo memo;
    const int width = static_cast<int>(dice.between(2, 4));
    for (const Overrides& overrides : {Overrides{}, Overrides{{.accessor = 0, .as = as}}})
      must(Columns(host.sources(), memo, overrides).floats(0, width));
    ASSERT_TRUE(held_floats(host.sources(), memo, 0, as));
    EXPECT_EQ(facts_of(must(compare(host.sources(), 0, as, -1, &memo))), expected);
  }
}

/// The least and the greatest on each axis, of the finite ones.
std::array<double, 6> box_of(const std::vector<Vec3>& points) {
  std::array<double, 6> box{INFINITY, INFINITY, INFINITY, -INFINITY, -INFINITY, -INFINITY};
  for (const Vec3 p : points) {
    if (!is_finite(p)) continue;
    box = {std::min(box[0], p.x), std::min(box[1], p.y), std::min(box[2], p.z),
           std::max(box[3], p.x), std::max(box[4], p.y), std::max(box[5], p.z)};
  }
  return box;
}

TEST(Positions, KnowTheirOutermostVerticesAndKeepEveryFiniteOne) {
  Dice dice;
  for (int turn = 0; turn < 30 && !HasFailure(); ++turn) {
    const i64 rows = dice.between(1, 5 * Extremes::kBlock);
    const std::vector<float> values = varied_floats(dice, 3 * rows, any_unit(dice));
    Writer file;
    file.floats(values, "VEC3");
    OpenModel host(file);
    must(host.read(0));
    Memo memo;
    const Positions positions = must(clean_positions(must(Columns(host.sources(), memo, {}).floats(0, 3))));
    std::vector<Vec3> all;
    i64 wrong = 0;
    for (i64 row = 0; row < rows; ++row) {
      const Vec3 vertex = all.emplace_back(vec3(values.data() + 3 * row));
      // Scaling down loses what is below the least float.
      const bool kept = positions.has(row) && length(positions.at(row) - vertex) <= 0x1p-149 * positions.scale;
      if (is_finite(vertex) ? !kept : positions.has(row)) ++wrong;
    }
    EXPECT_EQ(wrong, 0) << turn;
    EXPECT_EQ(box_of(positions.extremes), box_of(all)) << turn;
  }
}

TEST(Stream, GivesWhatOneReadingHolds) {
  Dice dice;
  Writer file;
  file.accessor(file.view(dice.bytes(150'000)), 5121, "SCALAR", 150'000);
  file.accessor(-1, 5123, "VEC3", 30'000);
  OpenModel host(file);
  int in_pieces = 0;
  for (int turn = 0; turn < 40 && !HasFailure(); ++turn) {
    const int accessor = turn % 8 == 0 ? 1 : 0;
    const PartialRule as{{Key::component_type, std::array{5120, 5123, 5125, 5126}.data()[dice.between(0, 3)]},
                         {Key::type, dice.between(0, 4)},
                         {Key::byte_stride, dice.between(2, 9)},
                         {Key::byte_offset, dice.between(-3, 12)},
                         {Key::index_base, turn % 5 == 0 ? 3 : 0}};
    const Interval rows = dice.flip() ? kAllRows : Interval{dice.between(0, 99), dice.between(15'000, 60'000)};
    SCOPED_TRACE(turn);
    const Reading whole = must(host.read(accessor, as, rows));
    std::string taken;
    const Outlet outlet = [&](const Values& piece, i64 at, i64 size) {
      EXPECT_EQ(std::tuple(piece.type, at * size_of(piece.type), size),
                std::tuple(whole.values.type, std::ssize(taken), whole.values.size()));
      in_pieces += at > 0 ? 1 : 0;
      taken += as_text(piece.block.bytes());
    };
    const Streamed streamed = must(stream(host.sources(), accessor, as, rows, std::nullopt, outlet));
    const Reading& reading = streamed.reading;
    const Bounds& bounds = streamed.cursor.bounds;
    EXPECT_TRUE(taken == as_text(whole.values.block.bytes()));
    const Bounds expected = bounds_of(whole);
    EXPECT_EQ(std::tie(bounds.min, bounds.max, bounds.finite), std::tie(expected.min, expected.max, expected.finite));
    EXPECT_EQ(std::tuple(reading.first, reading.rows, reading.absent, reading.holes.size()),
              std::tuple(whole.first, whole.rows, whole.absent, whole.holes.size()));
  }
  EXPECT_GT(in_pieces, 20);
}

}  // namespace
}  // namespace lens::test
