// The parts of explain that the library's tests cannot reach: its bounds, and waiting for bytes.
#include "explain/explain.h"

#include "explain/search/verify.h"
#include "explain/text/table.h"
#include "support/expect.h"

namespace lens::test {
namespace {

explain::Progress explained(Host& host, std::string_view text, int accessor) {
  explain::Progress progress;
  do {
    progress = must(host.ask([&] { return explain::step(host.sources(), text, accessor, progress.cursor); }));
  } while (progress.done < progress.total);
  return progress;
}

TEST(Explain, AnAttributeNamedIndicesIsNotTheIndices) {
  Writer file;
  file.add("meshes", "{'primitives':[{'attributes':{'indices':$}}]}",
           {file.floats({1.375, 2.625, 3.125, 4.875, 5.625, 6.375}, "SCALAR")});
  OpenModel host(file);
  const explain::Progress progress = explained(host, "1.375 2.625 3.125 4.875 5.625 6.375", 0);
  EXPECT_EQ(labels(progress.matches.at(0).sentences), (Texts{"NUMBERS_RIGHT.sure", "LOOK_FURTHER.other"}));
}

TEST(Explain, WaitsForTheBytesThatItsReportNeeds) {
  // Row 6 is replaced, so the first six cannot show whether a loader skips the sparse part.
  Writer file;
  const int rows = file.view("\x06");
  const int values = file.view(pack<float>({9}));
  file.accessor(file.view(pack<float>({1.375, 2.625, 3.125, 4.875, 5.625, 6.375, 7})), 5126, "SCALAR", 7,
                json(",'sparse':{'count':1,'indices':{'bufferView':$,'componentType':5121},'values':{'bufferView':$}}",
                     {rows, values}));
  OpenModel host(file);
  host.model.trim();
  host.model.trim();
  const explain::Cursor at_the_end{.unit = kMaxFile, .matches = {{}}};
  const auto progress =
      host.ask([&] { return explain::step(host.sources(), "1.375 2.625 3.125 4.875 5.625 6.375", 0, at_the_end); });
  EXPECT_TRUE(std::ranges::contains(labels(must(progress).matches.at(0).sentences), "SPARSE_UNSEEN"));
}

TEST(Explain, CountsTheWorkOfLookingForATail) {
  Writer file;
  file.floats(std::vector<float>(2000), "SCALAR");
  OpenModel host(file);
  explain::Transcript transcript{.figures = {{}}};
  for (i64 at = 0; at < 1000; ++at) transcript.tail.push_back({.value = at < 999 ? 0.0 : 1.0, .at = at});
  i64 work = 0;
  EXPECT_FALSE(must(explain::verify_tail(host.sources(), {}, transcript, work)));
  // It is tried from each of 1,000 rows, and fails only at its last number.
  EXPECT_GE(work, 1000 * 1000);
}

TEST(Tokens, ALongGapStaysShortAndKeepsWhatIsAskedOfIt) {
  const std::string filler(5000, '!');
  const explain::Tokens tokens = explain::tokenize(
      "1 ]" + filler + "word.." + filler + ".|.\n" + filler + "( 2 " + filler + '.' + filler + '.' + filler + "3",
      explain::Comma::separator);
  ASSERT_EQ(tokens.list.size(), 3U);
  const explain::Gap& gap = tokens.list[1].before;
  EXPECT_LT(gap.shape.size(), 500U);
  EXPECT_TRUE(gap.shape.starts_with(']') && gap.shape.ends_with('(') && gap.has("|"));
  EXPECT_LT(gap.shape.rfind('a'), gap.shape.rfind('\n'));
  EXPECT_TRUE(gap.ellipsis);
  EXPECT_FALSE(tokens.list[2].before.ellipsis);
}

TEST(Tokens, ARunOfManyGroupsHasOnlyAFewMeanings) {
  Dice dice;
  std::string text;
  for (int group = 0; group < 500; ++group)
    text += "1 2 (" + std::string(static_cast<std::size_t>(dice.between(0, 4)), '!');
  const auto meanings = explain::transcripts_of(explain::tokenize(text, explain::Comma::separator), {0, 1000});
  EXPECT_EQ(meanings.at(0).figures.size(), 1000U);
  EXPECT_LE(meanings.size(), 20U);
}

}  // namespace
}  // namespace lens::test
