// The facts of an explanation, against what brute force finds in the real readings.
#include "describe/description.h"

#include <set>

#include "accessor/owners.h"
#include "describe/api_layout.h"
#include "support/expect.h"

namespace lens::test {
namespace {

Description explain(Host& host, int accessor, const PartialRule& as) {
  return must(host.ask([&] { return describe(host.sources(), {{{.accessor = accessor, .as = as}}, accessor}); }));
}

/// Accessors 0 and 1 share a view, in a buffer in which each 16-bit word holds its own number.
/// So a value that was read tells where it was read.
Writer numbered_file(i64 stride, i64 count) {
  std::vector<std::uint16_t> words(static_cast<std::size_t>(stride * count / 2));
  for (std::size_t i = 0; i < words.size(); ++i) words[i] = static_cast<std::uint16_t>(i);
  Writer file;
  file.view(pack(words), json(",'byteStride':$", {stride}));
  file.accessor(0, 5123, "VEC2", count);
  file.accessor(0, 5123, "VEC2", count, ",'byteOffset':4");
  return file;
}

struct Census {
  i64 first_difference = -1, changed = 0, extra = 0, there = 0, landings = 0;
  std::vector<i64> landed;
  std::map<int, double> words;  ///< by owner
};

Census census_of(const Reading& declared, const Reading& yours, i64 stride) {
  Census census;
  for (i64 row = std::max(declared.rows, yours.rows); row-- > 0;) {
    const bool both = declared.has(row) && yours.has(row);
    const bool changed = both && declared.at(row, 0) != yours.at(row, 0);
    if (changed || declared.has(row) != yours.has(row)) census.first_difference = row;
    if (!yours.has(row)) continue;
    ++census.there;
    census.changed += changed ? 1 : 0;
    census.extra += both ? 0 : 1;
    const auto place = [&](int component) { return 2 * static_cast<i64>(yours.at(row, component)) % stride; };
    if (place(0) == 4) census.landed.push_back(row);
    for (const int c : {0, 1}) ++census.words[place(c) < 8 ? static_cast<int>(place(c) / 4) : int{kPadding}];
  }
  census.landings = std::ssize(census.landed);
  return census;
}

void expect_landing(const Finding& landing, const Census& census) {
  EXPECT_EQ(number_fact(landing, "some"), census.landings);
  EXPECT_EQ(number_fact(landing, "all"), census.there);
  EXPECT_EQ(number_fact(landing, "row"), census.first_difference);
  EXPECT_EQ(label(landing) == "LANDING.never", census.landings == 0);
  EXPECT_EQ(label(landing) == "LANDING.always", census.landings == census.there);
  if (census.landings > 1) EXPECT_EQ(number_fact(landing, "period"), census.landed[0] - census.landed[1]);
}

void expect_counts(const Comparison& comparison, const Census& census, i64 asked) {
  EXPECT_EQ(comparison.first_difference, census.first_difference);
  EXPECT_EQ(comparison.changed, census.changed);
  EXPECT_EQ(comparison.extra, census.extra);
  EXPECT_EQ(comparison.your_rows, census.there);
  EXPECT_EQ(comparison.absent, asked - census.there);
}

void expect_shares(const std::vector<Share>& shares, const Census& census) {
  ASSERT_EQ(shares.size(), census.words.size());
  double previous = 1;
  for (const auto& [owner, share] : shares) {
    EXPECT_NEAR(share, census.words.at(owner) / static_cast<double>(2 * census.there), 1e-9);
    EXPECT_LE(share, std::exchange(previous, share) + 1e-6);
  }
}

TEST(Description, StatesWhatBruteForceFinds) {
  Dice dice;
  int landings = 0;
  for (int turn = 0; turn < 600 && !HasFailure(); ++turn) {
    const i64 stride = 4 * dice.between(2, 8);
    OpenModel host(numbered_file(stride, dice.between(1, 40)));
    const PartialRule as{{Key::byte_stride, 2 * dice.between(0, 20)},
                         {Key::byte_offset, dice.flip() ? 4 : 2 * dice.between(-20, 20)},
                         {Key::count, dice.between(0, 50)}};
    SCOPED_TRACE(std::to_string(stride) + ' ' + as.fingerprint());
    const Reading yours = must(host.read(1, as));
    const Census census = census_of(must(host.read(1)), yours, stride);
    const Description description = explain(host, 1, as);
    expect_counts(must(description.comparison), census, yours.rule.count);
    expect_shares(description.shares, census);
    i64 fallen = 0;
    for (const Finding& sentence : description.sentences) {
      if (sentence.code == Code::falls_off) fallen = number_fact(sentence, "some");
      if (sentence.code != Code::landing) continue;
      expect_landing(sentence, census);
      ++landings;
    }
    EXPECT_EQ(fallen, yours.absent);
    EXPECT_EQ(description.sentences.at(0).code == Code::unchanged, census.first_difference < 0 && yours.absent == 0);
  }
  EXPECT_GT(landings, 400);
}

TEST(Description, NamesTheCauseOrWhyNothingChanged) {
  Writer file;
  const int floats = file.floats({1, 2, 3, 4, 5, 6}, "VEC3");
  const int bytes = file.packed("abcd", 5121, "VEC2");
  const int one = file.floats({7}, "SCALAR");
  const int zeros = file.accessor(-1, 5126, "VEC3", 2);
  const int packed = file.accessor(file.meshopt_view("ATTRIBUTES", "abcd", 4), 5121, "VEC4", 1);
  const std::vector<std::tuple<int, PartialRule, std::string>> cases = {
      {floats, {{Key::byte_stride, 12}}, "UNCHANGED.declared"},
      {floats, {{Key::normalized, 1}}, "UNCHANGED.floats"},
      {floats, {{Key::origin, 1}}, "UNCHANGED.viewAtZero"},
      {floats, {{Key::sparse, 0}}, "UNCHANGED.notSparse"},
      {floats, {{Key::padding, 0}}, "UNCHANGED.noPadding"},
      {floats, {{Key::decompress, 0}}, "UNCHANGED.notCompressed"},
      {floats, {{Key::type, 3}, {Key::byte_stride, 12}}, "UNCHANGED.extraComponents"},
      {bytes, {{Key::byte_order, 1}}, "UNCHANGED.oneByte"},
      {bytes, {{Key::component_type, 5120}}, "UNCHANGED.smallValues"},
      {bytes, {{Key::index_bits, 8}}, "UNCHANGED.fitsBits"},
      {one, {{Key::byte_stride, 40}}, "UNCHANGED.oneRow"},
      {zeros, {{Key::byte_offset, 3}}, "UNCHANGED.zeros"},
      {packed, {{Key::origin, 2}}, "UNCHANGED.originDecoded"},
      {packed, {{Key::filter, 0}}, "UNCHANGED.noFilter"},
      {packed, {{Key::decompress, 0}}, "CODEC_SKIPPED.meshopt"},
      {floats, {{Key::component_type, 5125}}, "COMPONENT_TYPE.sameSize"},
      {floats, {{Key::byte_order, 1}}, "BYTE_ORDER"},
      {floats, {{Key::byte_offset, 4}}, "OFFSET.late"},
      {floats, {{Key::origin, 2}}, "OFFSET.file"},
      {floats, {{Key::type, 1}}, "TYPE.drifts"},
      {floats, {{Key::byte_stride, 8}}, "STRIDE"},
      {floats, {{Key::count, 1}}, "COUNT"},
      {bytes, {{Key::origin, 1}}, "OFFSET.buffer"},
      {bytes, {{Key::normalized, 1}}, "NORMALIZED.on"},
      {bytes, {{Key::index_base, 1}}, "INDEX_BASE"},
      {bytes, {{Key::index_bits, 4}}, "INDEX_BITS"},
  };
  OpenModel host(file);
  for (const auto& [accessor, as, expected] : cases)
    EXPECT_EQ(label(explain(host, accessor, as).sentences.at(0)), expected);
}

TEST(Compare, MeasuresAcrossItsPieces) {
  std::vector<float> values(80'000, 1);
  values[0] = values[1] = NAN;
  values[70'002] = 4;
  values[70'003] = 5;
  Writer file;
  file.accessor(file.view(pack(values)), 5126, "VEC2", 39'999);
  OpenModel host(file);
  const PartialRule as{{Key::byte_offset, 8}};
  const Comparison shifted = must(compare(host.sources(), 0, as));
  EXPECT_EQ(shifted.changed, 3);
  EXPECT_EQ(shifted.displacement, 5);
  EXPECT_EQ(shifted.displacement_row, 35'000);
  EXPECT_EQ(must(next_difference(host.sources(), 0, as, 1)), 35'000);
  EXPECT_EQ(must(next_difference(host.sources(), 0, as, 35'002)), -1);
  const Comparison same = must(compare(host.sources(), 0, {}));
  EXPECT_EQ(same.first_difference, -1);
  EXPECT_EQ(same.not_finite, 1);
}

TEST(Compare, CountsAReplacementWhoseOwnRowIsAbsent) {
  Writer file;
  file.view("\x09");
  file.accessor(file.view("abcd"), 5121, "SCALAR", 10,
                ",'sparse':{'count':1,'indices':{'bufferView':0,'componentType':5121},'values':{'bufferView':1}}");
  OpenModel host(file);
  const Comparison comparison = must(compare(host.sources(), 0, {{Key::sparse, 0}}));
  EXPECT_EQ(comparison.declared_rows, 5);
  EXPECT_EQ(comparison.first_difference, 9);
}

TEST(ApiRefusals, FollowWebGlAndWebGpu) {
  const auto both = [](const std::string& code) { return Texts{"webgl " + code, "webgpu " + code}; };
  constexpr Key kComponent = Key::component_type;
  // Changes to a VEC3 of floats, or for indices to a SCALAR of u16.
  const std::vector<std::tuple<bool, PartialRule, Texts>> cases = {
      {false, {}, {}},
      {false, {{Key::byte_order, 1}}, both("BYTE_ORDER")},
      {false, {{Key::byte_offset, -4}}, both("NEGATIVE_OFFSET")},
      {false, {{Key::count, 1000}}, both("OVERRUN")},
      {false, {{Key::byte_offset, 2}, {Key::byte_stride, 16}}, both("OFFSET_ALIGNMENT")},
      {false, {{Key::byte_stride, 14}}, both("STRIDE_ALIGNMENT")},
      {false, {{Key::byte_stride, 256}}, {"webgl STRIDE_LIMIT"}},
      {false, {{Key::byte_stride, 2052}}, both("STRIDE_LIMIT")},
      {false, {{Key::byte_stride, 8}}, {"webgpu OVERLAP"}},
      {false, {{kComponent, 5130}}, both("FORMAT")},
      {false, {{kComponent, 5122}, {Key::byte_stride, 8}}, {"webgpu FORMAT"}},
      {true, {}, {}},
      {true, {{kComponent, 5121}}, {"webgpu FORMAT"}},
      {true, {{kComponent, 5122}}, both("FORMAT")},
      {true, {{Key::byte_stride, 4}}, both("INDEX_STRIDE")},
      {true, {{Key::byte_offset, 1}}, both("OFFSET_ALIGNMENT")},
      {true, {{Key::index_base, 1}}, {"webgl INDEX_BASE"}},
  };
  for (const auto& [is_indices, as, expected] : cases) {
    const Rule rule{.format = is_indices ? Format{ComponentType::u16} : Format{ComponentType::f32, Type::vec3},
                    .count = 2};
    Texts refusals;
    for (const Finding& refusal : api_refusals({rule.with(as), {Source::Kind::buffer, {0, 4096}}}, is_indices)) {
      refusals.push_back(text_fact(refusal, "api") + ' ' + name_of(refusal.code).substr(4));
    }
    EXPECT_EQ(refusals, expected) << as.fingerprint();
  }
}

}  // namespace
}  // namespace lens::test
