// Which bytes the core asks for, and what it refuses to hold.
#include "support/expect.h"

namespace lens::test {
namespace {

using Ranges = std::vector<std::pair<i64, i64>>;

Ranges ranges_needed(Store& store) {
  Ranges ranges;
  for (const Need& need : store.take_needs()) ranges.emplace_back(need.offset, need.length);
  return ranges;
}

TEST(Store, AsksOnlyForTheBytesInUsePastTwoGibibytes) {
  constexpr i64 kFar = 5 * kGiB / 2;
  const std::string text = json(
      "{'asset':{'version':'2.0'},'buffers':[{'byteLength':$}],"
      "'bufferViews':[{'buffer':0,'byteOffset':$,'byteLength':12}],"
      "'accessors':[{'bufferView':0,'componentType':5126,'type':'VEC3','count':1}]}",
      {3 * kGiB, kFar});
  const std::string head = make_glb(text, "", 3 * kGiB);
  Host host(head, {}, std::ssize(head) + 3 * kGiB);
  must(host.open());
  EXPECT_EQ(numbers(must(host.read(0)).values), Numbers(3, 0));
  i64 total = 0;
  for (const Need& need : host.served) total += need.length;
  EXPECT_LE(total, kMiB);
  const Need& last = host.served.back();
  EXPECT_LE(last.offset, std::ssize(head) + kFar);
  EXPECT_GE(last.offset + last.length, std::ssize(head) + kFar + 12);
}

TEST(Store, GivesBackWhatWasSuppliedAtAnyOffset) {
  Store store(4 * kGiB);
  std::ranges::copy(bytes_in("abcdef"), must(store.supply(0, 4 * kGiB - 6, 6)).begin());
  EXPECT_EQ(as_text(must(store.bytes(0, 4 * kGiB - 4, 4))), "cdef");
  EXPECT_EQ(outcome(store.bytes(0, 2 * kGiB - 4, 4)), "PENDING");
}

TEST(Store, RefusesARangeOutsideItsFile) {
  Store store(1000);
  for (const auto& [offset, length] : Ranges{{-1, 2}, {999, 2}, {1000, 1}, {4, -1}, {kMaxInteger, kMaxInteger}})
    EXPECT_EQ(error_of(store.bytes(0, offset, length))->code, Code::io_error) << offset;
  EXPECT_FALSE(store.waiting());
}

TEST(Store, MergesNeighboursAndRepeatsButNotDistantRanges) {
  Store store(kGiB);
  for (const i64 offset : {100 * kMiB, kMiB, i64{0}, kMiB}) EXPECT_FALSE(store.bytes(0, offset, kMiB));
  EXPECT_EQ(ranges_needed(store), (Ranges{{0, 2 * kMiB}, {100 * kMiB, kMiB}}));
  EXPECT_FALSE(store.waiting());
}

TEST(Store, TakesASmallFileWhole) {
  Store store(1000);
  EXPECT_FALSE(store.bytes(0, 500, 1));
  EXPECT_EQ(ranges_needed(store), (Ranges{{0, 1000}}));
}

TEST(Store, TrimDropsOnlyWhatWasNotUsed) {
  Store store(kGiB);
  const i64 before = Block::in_use();
  must(store.supply(0, 0, 100));
  must(store.supply(0, kMiB, 30));
  store.trim();
  must(store.bytes(0, kMiB, 30));
  store.trim();
  EXPECT_EQ(Block::in_use() - before, 30);
  EXPECT_EQ(outcome(store.bytes(0, 0, 100)), "PENDING");
}

TEST(Store, AMissingFileFailsOnlyItsOwnAccessors) {
  Writer file;
  for (int i = 0; i < 2; ++i) {
    file.add("buffers", "{'byteLength':1,'uri':'./part%20$.bin'}", {i});
    file.accessor(file.add("bufferViews", "{'buffer':$,'byteLength':1}", {i}), 5121, "SCALAR", 1);
  }
  Host host(file.text(), {{"part 1.bin", "A"}});
  must(host.open());
  EXPECT_EQ(outcome(host.read(0)), "IO_ERROR.missing");
  EXPECT_EQ(numbers(must(host.read(1)).values), Numbers{65});
}

TEST(Limits, RefuseAFileOrItsJsonBeforeReadingIt) {
  const Budget budget(kMiB);
  Host large("glTF", {}, 4 * kGiB + 1);
  EXPECT_EQ(outcome(large.open()), "LIMIT_EXCEEDED.file");
  EXPECT_TRUE(large.served.empty());
  EXPECT_EQ(outcome(Host("{" + std::string(5000, ' '), {}, 256 * kMiB + 1).open()), "LIMIT_EXCEEDED.json");
}

TEST(Limits, RefuseAReadingBeforeAllocatingIt) {
  Writer file;
  file.accessor(-1, 5126, "VEC4", 1);
  OpenModel host(file);
  const Budget budget(kMiB);
  const std::vector<std::pair<i64, std::string>> cases = {{1000, "ok"},
                                                          {kGiB / 16, "OUT_OF_MEMORY"},
                                                          {kGiB / 16 + 1, "LIMIT_EXCEEDED.reading"},
                                                          {4 * kGiB, "LIMIT_EXCEEDED.reading"},
                                                          {kMaxInteger, "LIMIT_EXCEEDED.reading"}};
  for (const auto& [count, expected] : cases) EXPECT_EQ(outcome(host.read(0, {{Key::count, count}})), expected);
}

TEST(Limits, AFailedResizeChangesNothing) {
  const Budget budget(100);
  Block block = must(Block::make(60));
  EXPECT_EQ(outcome(Block::make(41)), "OUT_OF_MEMORY");
  EXPECT_EQ(outcome(block.resize(101)), "OUT_OF_MEMORY");
  EXPECT_EQ(block.size(), 60);
  EXPECT_EQ(outcome(Block::make(40)), "ok");
}

}  // namespace
}  // namespace lens::test
