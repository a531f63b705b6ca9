// Check on accessors that several objects share.
#include "support/expect.h"

namespace lens::test {
namespace {

TEST(Check, BoundsTheWorkForJointsThatManyPrimitivesShare) {
  Writer file;
  file.floats({0, 0, 0}, "VEC3");
  file.packed(std::string(4, '\0'), 5121, "VEC4");
  file.floats({0.5, 0, 0, 0}, "VEC4");
  std::string primitives;
  for (int i = 0; i < 1000; ++i) primitives += ",{'attributes':{'POSITION':0,'JOINTS_0':1,'WEIGHTS_0':2}}";
  file.add("meshes", "{'primitives':[" + primitives.substr(1) + "]}");
  file.add("nodes", "{'mesh':0,'skin':0}");
  file.add("skins", "{'joints':[0]}");
  const auto reports =
      std::ranges::count(must(OpenModel(file).check()), Code::accessor_weights_non_normalized, &Finding::code);
  EXPECT_GT(reports, 0);
  EXPECT_LT(reports, 100);
}

TEST(Check, JudgesSharedIndicesUnderEachMode) {
  Writer file;
  file.floats({0, 0, 0, 1, 0, 0}, "VEC3", ",'min':[0,0,0],'max':[1,0,0]");
  file.packed(pack<std::uint8_t>({0, 1, 1}), 5121, "SCALAR");
  file.add("meshes",
           "{'primitives':[{'attributes':{'POSITION':0},'indices':1,'mode':0},"
           "{'attributes':{'POSITION':0},'indices':1}]}");
  EXPECT_EQ(labels(must(OpenModel(file).check())), (Texts{"ONLY_DEGENERATE", "ACCESSOR_INDEX_TRIANGLE_DEGENERATE"}));
}

}  // namespace
}  // namespace lens::test
