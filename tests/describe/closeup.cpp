// Byte windows, and one component taken apart.
#include "accessor/owners.h"
#include "describe/windows.h"
#include "support/expect.h"

namespace lens::test {
namespace {

TEST(ByteWindow, NamesOwnersAndBracketsBothRules) {
  Writer file;
  file.view("aab.ccd.", ",'byteStride':4");
  file.accessor(0, 5121, "VEC2", 2);
  file.accessor(0, 5121, "SCALAR", 2, ",'byteOffset':2");
  file.add("images", "{'bufferView':$}", {file.view("img")});
  OpenModel host(file);
  const ByteWindow window = must(byte_window(host.sources(), 0, {{Key::byte_stride, 3}}, Step::read, {-5, 100}));
  EXPECT_EQ(window.first, 0);
  EXPECT_EQ(as_text(window.bytes->block.bytes()), file.bin);
  EXPECT_EQ(numbers(*window.owners), (Numbers{0, 0, 1, kPadding, 0, 0, 1, kPadding, kImage, kImage, kImage, kUnused}));
  EXPECT_EQ(numbers(*window.declared.rows), (Numbers{0, 0, -1, -1, 1, 1, -1, -1, -1, -1, -1, -1}));
  EXPECT_EQ(numbers(*window.yours.rows), (Numbers{0, 0, -1, 1, 1, -1, -1, -1, -1, -1, -1, -1}));
  EXPECT_EQ(numbers(*window.yours.components), (Numbers{0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0}));

  const ByteWindow header = must(byte_window(host.sources(), 0, {{Key::origin, 2}}, Step::read, {-4, 0}));
  EXPECT_EQ(as_text(header.bytes->block.bytes()), std::string_view("BIN\0", 4));
  EXPECT_EQ(numbers(*header.owners), Numbers(4, kHeader));
}

TEST(ByteWindow, LeavesMatrixPaddingUnread) {
  Writer file;
  file.packed("ab..cd..", 5121, "MAT2");
  OpenModel host(file);
  const ByteWindow window = must(byte_window(host.sources(), 0, {}, Step::read, {0, 8}));
  EXPECT_EQ(numbers(*window.declared.rows), (Numbers{0, 0, -1, -1, 0, 0, -1, -1}));
  EXPECT_EQ(numbers(*window.declared.components), (Numbers{0, 1, 0, 0, 2, 3, 0, 0}));
}

TEST(ByteWindow, BracketsTheLastRowThatFitsWhereRowsOverlap) {
  Writer file;
  file.floats({1}, "SCALAR");
  OpenModel host(file);
  const PartialRule as{{Key::byte_stride, 1}, {Key::count, 4}};
  EXPECT_EQ(numbers(*must(byte_window(host.sources(), 0, as, Step::read, {0, 4})).yours.rows), Numbers(4, 0));
}

TEST(Anatomy, TakesFloatsApartAsIeee754Does) {
  const std::vector<std::tuple<std::string, int, int, i64, double>> cases = {
      {pack<float>({-6}), 5126, 8, 2, 1.5},
      {pack<float>({0x1p-127F}), 5126, 8, -126, 0.5},
      {pack<double>({0.625}), 5130, 11, -1, 1.25},
      {pack<std::uint16_t>({0x4700}), 5131, 5, 2, 1.75}};
  for (const auto& [bytes, type, exponent_bits, exponent, significand] : cases) {
    Writer file;
    file.packed(bytes, type, "SCALAR");
    OpenModel host(file);
    const Anatomy parts = must(anatomy(host.sources(), 0, {}, 0, 0));
    EXPECT_EQ(parts.exponent_bits, exponent_bits);
    EXPECT_EQ(parts.exponent, exponent);
    EXPECT_EQ(parts.significand, significand);
    EXPECT_EQ(std::abs(parts.value), std::ldexp(significand, static_cast<int>(exponent)));
  }
}

TEST(Anatomy, FollowsByteOrderAndNormalization) {
  Writer file;
  file.packed("......\x80\x01", 5122, "VEC2", ",'normalized':true");
  OpenModel host(file);
  const Anatomy parts = must(anatomy(host.sources(), 0, {{Key::byte_order, 1}}, 1, 1));
  EXPECT_EQ(parts.address, 6);
  EXPECT_EQ(parts.bytes, (Numbers{128, 1}));
  EXPECT_EQ(parts.bits, "1000000000000001");
  EXPECT_EQ(parts.raw, -32767);
  EXPECT_EQ(parts.divisor, 32767);
  EXPECT_EQ(parts.value, -1);
  EXPECT_FALSE(must(anatomy(host.sources(), 0, {}, 2, 0)).present);
}

TEST(Anatomy, TakesSparseIndicesAsTheReadingDoes) {
  // The first index is before the buffer, and so names no row; the second has a fraction.
  Writer file;
  file.view(pack<float>({1.5}));
  file.view("XY");
  file.accessor(file.view("ab"), 5121, "SCALAR", 2,
                ",'sparse':{'count':2,'indices':{'bufferView':0,'byteOffset':-4,'componentType':5126},'values':{'"
                "bufferView':1}}");
  OpenModel host(file);
  for (const auto& [row, letter] : {std::pair(0, 'a'), {1, 'Y'}}) {
    const Anatomy parts = must(anatomy(host.sources(), 0, {}, row, 0));
    EXPECT_EQ(parts.replaced, row == 1);
    EXPECT_EQ(parts.value, letter);
    EXPECT_EQ(parts.bytes, Numbers{parts.value});
  }
}

TEST(RowWindow, GivesEachRowAState) {
  Writer file;
  file.accessor(file.view("aabc"), 5121, "SCALAR", 2);
  OpenModel host(file);
  const auto states = [&](const PartialRule& as) {
    return numbers(*must(row_window(host.sources(), 0, as, {0, 3})).states);
  };
  // same, changed, absent, extra
  EXPECT_EQ(states({{Key::byte_offset, 1}, {Key::count, 3}}), (Numbers{0, 1, 3}));
  EXPECT_EQ(states({{Key::count, 1}}), (Numbers{0, 2, 0}));
}

}  // namespace
}  // namespace lens::test
