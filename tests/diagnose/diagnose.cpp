// The parts of diagnose that the library's tests cannot reach: its arithmetic, and waiting for bytes.
#include <algorithm>

#include "container/text_mode.h"
#include "diagnose/diagnoser.h"
#include "diagnose/scorer.h"
#include "diagnose/trial.h"
#include "support/expect.h"

namespace lens::test {
namespace {

using diagnosis::Claim;

bool claims_byte(const Claim& claim, i64 at) {
  return at >= claim.begin && at < claim.end && (at - claim.begin) % claim.stride < claim.size;
}

TEST(Claim, AgreesWithLookingAtEachByte) {
  std::minstd_rand random(1);
  const auto below = [&](i64 end) { return static_cast<i64>(random()) % end; };
  for (int turn = 0; turn < 500; ++turn) {
    const i64 stride = 1 + below(12);
    const auto any_claim = [&] {
      const i64 begin = below(30);
      const i64 size = 1 + below(stride);
      return Claim{begin, begin + below(4) * stride + size, stride, size};
    };
    const Claim one = any_claim();
    const Claim other = any_claim();
    bool shared = false;
    i64 last = -1;
    for (i64 at = 0; at < 100; ++at) {
      shared = shared || (claims_byte(one, at) && claims_byte(other, at));
      ASSERT_EQ(one.last_before(at, -1), last);
      if (claims_byte(one, at)) last = at + 1;
      i64 next = at;
      while (next < 100 && !claims_byte(one, next)) ++next;
      ASSERT_EQ(one.next_from(at, 100), next);
    }
    ASSERT_EQ(one.overlaps(other), shared);
  }
}

TEST(TextMode, DropsOnlyThe0DBeforeEach0A) {
  std::string out(8, '-');
  const Undone undone = undo_text_mode(bytes_in("a\r\r\n\r\nb\r"), reinterpret_cast<std::byte*>(out.data()), 8);
  EXPECT_EQ(out, "a\r\n\nb\r--");
  EXPECT_EQ(undone.read, 8);
  EXPECT_EQ(undone.written, 6);
  EXPECT_EQ(undo_text_mode(bytes_in("\r\n\r\nab"), nullptr, 3).read, 5);
}

TEST(Storage, MovesTheBufferAndReachesPastItsLength) {
  Writer file;
  file.packed("abcd", 5121, "SCALAR");
  Host host(make_glb(file.text(), "a\r\nbcdef"));
  must(host.open());
  const auto text = [&](const PartialRule& as) {
    return std::string(as_text(must(host.read(0, as)).values.block.bytes()));
  };
  EXPECT_EQ(text({{Key::count, 8}}), "a\r\nb");
  EXPECT_EQ(text({{Key::count, 8}, {Key::overrun, 1}}), "a\r\nbcdef");
  EXPECT_EQ(text({{Key::buffer_offset, 3}}), "bcde");
  EXPECT_EQ(text({{Key::text_mode, 1}}), "a\nbc");
  EXPECT_EQ(text({{Key::text_mode, 1}, {Key::buffer_offset, 2}}), "bcde");
  EXPECT_EQ(must(host.read(0, {{Key::buffer_offset, kMaxFile}})).absent, 4);
  EXPECT_EQ(must(host.read(0, {{Key::buffer_offset, -kMaxFile}})).absent, 4);
}

/// A ribbon whose u32 indices are declared u16, too large for the store to read in one piece, or for one step.
Writer long_ribbon(std::vector<std::uint32_t>& indices) {
  constexpr std::uint32_t kVertices = 700'000;
  std::vector<float> positions;
  for (std::uint32_t i = 0; i < kVertices; ++i) {
    positions.insert(positions.end(), {static_cast<float>(i) / 64, static_cast<float>(i % 2) / 32, 0});
    if (i >= 2) indices.insert(indices.end(), {i - 2, i - 1, i});
  }
  Writer file;
  const int vertices = file.floats(positions, "VEC3");
  file.add("meshes", "{'primitives':[{'attributes':{'POSITION':$},'indices':$}]}",
           {vertices, file.accessor(file.view(pack(indices)), 5123, "SCALAR", std::ssize(indices))});
  return file;
}

TEST(Diagnoser, GoesOnWhenItsBytesAreDroppedBetweenSteps) {
  std::vector<std::uint32_t> indices;
  OpenModel host(long_ribbon(indices));
  Diagnoser diagnoser(host.sources());
  int steps = 0;
  for (; !diagnoser.finished(); ++steps) {
    host.model.trim();
    host.model.trim();
    must(host.ask([&] { return diagnoser.step(); }));
  }
  EXPECT_GT(steps, 1);
  ASSERT_EQ(diagnoser.diagnoses().size(), 1U);
  const Diagnosis& found = diagnoser.diagnoses()[0];
  EXPECT_EQ(found.accessor, 1);
  EXPECT_TRUE(as_text(must(host.read(1, must(found.fix))).values.block.bytes()) == pack(indices));
}

/// A state that has located every accessor.
struct Located : diagnosis::DiagnosisState {
  explicit Located(Host& host) : DiagnosisState(host.sources()) {
    for (int accessor = 0; accessor < accessors.count(); ++accessor) {
      must(host.read(accessor));
      rebase(accessor, {});
    }
  }
};

TEST(Diagnoser, ATrialThatWaitsChangesNoBelief) {
  Writer file;
  file.accessor(file.meshopt_view("ATTRIBUTES", "abcd", 4), 5121, "VEC4", 1);
  OpenModel host(file);
  Located state(host);
  host.model.trim();
  host.model.trim();
  std::ignore = try_out(state, std::array{0}, std::array{Storage{.offset = 4}}, diagnosis::Effort::quick, true);
  ASSERT_TRUE(host.model.store().waiting());
  EXPECT_EQ(state.accessors[0].error, nullptr);
  EXPECT_EQ(state.accessors[0].base.count, 1);
}

TEST(Diagnoser, ScansNoIndexPastTheLastWhereRowsOverlap) {
  Writer file;
  const int positions = file.floats({0, 0, 0, 1, 0, 0, 0, 1, 0}, "VEC3");
  file.add(
      "meshes", "{'primitives':[{'attributes':{'POSITION':$},'indices':$}]}",
      {positions, file.accessor(file.view(pack<std::uint32_t>({0, 0x01'0000}), ",'byteStride':1"), 5125, "SCALAR", 3)});
  OpenModel host(file);
  Located state(host);
  diagnosis::RuleScorer scorer(state, 1);
  // The rows are bytes 0 to 3, 1 to 4 and 2 to 5, and only byte 6 is not 0.
  const diagnosis::IndexRange range = scorer.index_range(scorer.column(state.accessors[1].base));
  EXPECT_EQ(range.highest, 0);
  EXPECT_EQ(range.outside, 0);
}

TEST(Diagnoser, CountsTheVerticesOfAFewIndicesWithoutMarkingThemAll) {
  Writer file;
  const int positions = file.accessor(-1, 5120, "SCALAR", 4 * kMiB);
  file.add("meshes", "{'primitives':[{'attributes':{'POSITION':$},'indices':$}]}",
           {positions, file.packed(pack<std::uint32_t>({7, 4'000'000, 9, 9, 7, 5'000'000}), 5125, "SCALAR")});
  OpenModel host(file);
  Located state(host);
  diagnosis::RuleScorer scorer(state, 1);
  const Budget budget(kMiB);
  const diagnosis::IndexRange range = scorer.index_range(scorer.column(state.accessors[1].base));
  EXPECT_TRUE(range.complete);
  EXPECT_EQ(range.used, 3);
  EXPECT_EQ(range.outside, 1);
}

}  // namespace
}  // namespace lens::test
