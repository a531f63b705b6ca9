// Bytes to numbers, and where rows fall.
#include "accessor/kernel.h"

#include "support/expect.h"
#include "support/scalar_reference.h"

namespace lens::test {
namespace {

/// Input and output each end where their allocation does, so ASan sees any overshoot.
testing::AssertionResult decodes_like_reference(const std::string& data, i64 misalignment, const Rows& rows,
                                                ComponentType out_type) {
  const std::vector<std::byte> input(bytes_in(data).begin(), bytes_in(data).end());
  const Bytes bytes = Bytes(input).subspan(static_cast<std::size_t>(misalignment));
  Values out = must(Values::make(out_type, rows.count * rows.format.components()));
  decode_rows(bytes, rows, out_type, out.data<std::byte>());
  for (i64 row = 0, at = 0; row < rows.count; ++row) {
    for (const double exact : scalar_row(bytes, row * rows.stride, rows.format, rows.big_endian)) {
      const double expected = out_type == ComponentType::f32 ? static_cast<float>(exact) : exact;
      if (const double got = out[at++]; !same_number(got, expected)) {
        return testing::AssertionFailure() << name_of(rows.format) << ", stride " << rows.stride << ", row " << row
                                           << ": " << got << " for " << expected;
      }
    }
  }
  return testing::AssertionSuccess();
}

TEST(Kernel, EqualsTheScalarReferenceOnAnyRows) {
  Dice dice;
  for (const ComponentType component_type : kComponentTypes) {
    for (int turn = 0; turn < 7 * 120; ++turn) {
      const Format format{component_type, static_cast<Type>(turn % 7), dice.flip(), dice.flip()};
      const Element element(format);
      const Rows rows{format, dice.flip(), dice.flip() ? element.packed : dice.between(1, element.packed + 9),
                      dice.between(1, 12)};
      const i64 misalignment = dice.between(0, 7);
      const std::string data = dice.bytes(misalignment + (rows.count - 1) * rows.stride + element.size());
      ASSERT_TRUE(decodes_like_reference(data, misalignment, rows, exact_type(format)));
      ASSERT_TRUE(decodes_like_reference(data, misalignment, rows, ComponentType::f32));
    }
  }
}

TEST(Kernel, ConvertsEverySixteenBitPattern) {
  std::vector<std::uint16_t> patterns(65536);
  for (std::size_t i = 0; i < patterns.size(); ++i) patterns[i] = static_cast<std::uint16_t>(i);
  for (const ComponentType type : {ComponentType::i16, ComponentType::u16, ComponentType::f16}) {
    EXPECT_TRUE(
        decodes_like_reference(pack(patterns), 0, {{type, Type::vec4, true}, false, 8, 16384}, ComponentType::f32));
  }
}

TEST(Kernel, ReferenceGivesTheValuesOfTheStandards) {
  using enum ComponentType;
  const std::vector<std::tuple<Format, std::string, double>> cases = {{{i8, Type::scalar, true}, "\x80", -1},
                                                                      {{i8, Type::scalar, true}, "\x81", -1},
                                                                      {{u8, Type::scalar, true}, "\xFF", 1},
                                                                      {{i16}, "\xFE\xFF", -2},
                                                                      {{f16}, "\xFF\x7B", 65504},
                                                                      {{f16}, pack<std::uint16_t>({1}), 0x1p-24},
                                                                      {{u32}, "\xFF\xFF\xFF\xFF", 4294967295.0}};
  for (const auto& [format, bytes, value] : cases) EXPECT_EQ(scalar_value(bytes_in(bytes), format, false), value);
}

TEST(Format, PadsMatrixColumnsAsTheSpecDrawsThem) {
  using enum ComponentType;
  const std::vector<std::pair<Format, int>> cases = {{{u8, Type::mat2}, 8},
                                                     {{u8, Type::mat3}, 12},
                                                     {{i16, Type::mat3}, 24},
                                                     {{i16, Type::mat2}, 8},
                                                     {{u8, Type::mat4}, 16},
                                                     {{u8, Type::vec3}, 3},
                                                     {{u8, Type::mat3, false, false}, 9}};
  for (const auto& [format, stride] : cases) EXPECT_EQ(format.packed_stride(), stride) << name_of(format);
}

TEST(Layout, FindsTheRowsThatFitLikeACount) {
  Dice dice;
  for (int turn = 0; turn < 2000; ++turn) {
    const Layout layout{
        {ComponentType::u16, Type::vec3}, dice.between(-40, 40), dice.between(1, 20), dice.between(0, 9)};
    const Interval bytes{dice.between(-20, 20), dice.between(20, 80)};
    const Interval rows = layout.rows_in(bytes);
    for (i64 row = -1; row <= layout.count; ++row) {
      const i64 at = layout.start + row * layout.stride;
      ASSERT_EQ(rows.contains(row), row >= 0 && row < layout.count && at >= bytes.begin && at + 6 <= bytes.end);
    }
  }
}

TEST(Layout, DoesNotOverflowAtTheLargestNumbers) {
  const Layout huge{{}, -kMaxInteger, kMaxInteger, kMaxInteger};
  EXPECT_EQ(huge.rows_in({0, 4}).begin, 1);
  EXPECT_EQ(huge.rows_in({0, 4}).end, 2);
  EXPECT_GT(huge.bytes_of({0, huge.count}).end, kMaxInteger);
  EXPECT_EQ(must(huge.cell_at(3)).row, 1);
  EXPECT_FALSE(huge.cell_at(4));
  // 2^32 × 2^32 wraps to 0 in 64 bits.
  EXPECT_GT((Layout{{}, 0, 4 * kGiB, kMaxInteger}.address(4 * kGiB)), kMaxInteger);
}

}  // namespace
}  // namespace lens::test
