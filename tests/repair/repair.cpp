// Repair on files that are wrong in more than their layout, where a sanitizer must watch.
#include "repair/repair.h"

#include "support/exercise.h"
#include "support/expect.h"

namespace lens::test {
namespace {

/// The label of the first diagnosis, then the outcome of repairing.
Texts verdicts_on(const Writer& file) {
  OpenModel host(file);
  Examination& examination = host.model.examination();
  const std::vector<Diagnosis> diagnoses = must(host.ask([&] { return examination.finish(); })).diagnoses;
  return {diagnoses.empty() ? "sound" : label(diagnoses[0].cause),
          outcome(host.ask([&] { return host.model.repair(false, {}, false); }))};
}

TEST(Repair, GivesBackItsMemoryAndTheWritersValues) {
  const i64 before = Block::in_use();
  {
    Writer file;
    const int positions = file.packed(pack<double>({0, 0, 0, 1, 0, 0, 0, 2, 0.5}), 5130, "VEC3");
    file.add("meshes", "{'primitives':[{'attributes':{'POSITION':$},'indices':$}]}",
             {positions, file.packed(pack<std::int16_t>({1, 2, 3}), 5122, "SCALAR")});
    OpenModel host(file);
    Host repaired(exercise_diagnosis(host));
    must(repaired.open());
    EXPECT_EQ(numbers(must(repaired.read(0)).values), (Numbers{0, 0, 0, 1, 0, 0, 0, 2, 0.5}));
    EXPECT_EQ(numbers(must(repaired.read(1)).values), (Numbers{0, 1, 2}));
    EXPECT_EQ(labels(must(repaired.check())), Texts{});
  }
  EXPECT_EQ(Block::in_use(), before);
}

TEST(Repair, RefusesSparseValuesThatAreNotThere) {
  const std::vector<std::tuple<int, std::string, std::string>> cases = {
      {5126, "{'bufferView':9}", "UNREADABLE"},
      {5130, "{'bufferView':9}", "UNREADABLE"},
      {5126, "{'bufferView':0,'byteOffset':400}", "UNREADABLE.short"}};
  for (const auto& [type, values, expected] : cases) {
    Writer file;
    file.view("\x01");
    file.packed(type == 5126 ? pack<float>({1, 2}) : pack<double>({1, 2}), type, "SCALAR",
                ",'sparse':{'count':1,'indices':{'bufferView':0,'componentType':5121},'values':" + values + "}");
    EXPECT_EQ(verdicts_on(file), (Texts{expected, "CANNOT_REPAIR.unreadable"})) << type << values;
  }
}

TEST(Repair, RefusesATypeThatNoRuleMakesFitItsUse) {
  Writer file;
  file.add("skins", "{'joints':[],'inverseBindMatrices':$}", {file.floats({1, 2, 3, 4, 5, 6}, "VEC3")});
  EXPECT_EQ(verdicts_on(file).at(1), "CANNOT_REPAIR.unexplained");
  Writer positions;
  positions.add("meshes", "{'primitives':[{'attributes':{'POSITION':$},'mode':0}]}",
                {positions.floats({1, 2, 3, 4, 5, 6, 7, 8}, "VEC2")});
  EXPECT_EQ(verdicts_on(positions), (Texts{"UNEXPLAINED.type", "CANNOT_REPAIR.unexplained"}));
}

constexpr std::string_view kPngSignature = "\x89PNG\r\n\x1A\n";

TEST(Repair, EmbedsAnImageWhereBufferViewsIsNotAList) {
  Host host(json("{'asset':{'version':'2.0'},'bufferViews':{'a':1,'b':2},'images':[{'uri':'a.png'}]}"),
            {{"a.png", std::string(kPngSignature)}});
  must(host.open());
  Host repaired(exercise_diagnosis(host));
  must(repaired.open());
  EXPECT_EQ(as_text(must(repaired.model.asset().image(0))), kPngSignature);
}

TEST(Repair, EmbedsAFileOnceHoweverManyImagesNameIt) {
  Host host(json("{'asset':{'version':'2.0'},'images':[{'uri':'a.png'},{'uri':'./a.png'},{'uri':'a.png'}]}"),
            {{"a.png", std::string(kPngSignature)}});
  must(host.open());
  Host repaired(exercise_diagnosis(host));
  must(repaired.open());
  EXPECT_EQ(repaired.document().buffer_views.count(), 1);
  EXPECT_EQ(as_text(must(repaired.model.asset().image(2))), kPngSignature);
}

}  // namespace
}  // namespace lens::test
