// Elements, poses and which primitives a picture holds.
#include <numbers>

#include "picture/pick.h"
#include "support/expect.h"

namespace lens::test {
namespace {

TEST(Modes, MakeTheElementsThatTheSpecLists) {
  const std::vector<Numbers> expected = {{0, 1, 2, 3, 4},
                                         {0, 1, 2, 3},
                                         {0, 1, 1, 2, 2, 3, 3, 4, 4, 0},
                                         {0, 1, 1, 2, 2, 3, 3, 4},
                                         {0, 1, 2},
                                         {0, 1, 2, 1, 3, 2, 2, 3, 4},
                                         {1, 2, 0, 2, 3, 0, 3, 4, 0}};
  for (int mode = 0; const Numbers& corners : expected) {
    Writer file;
    file.add("meshes", "{'primitives':[{'attributes':{'POSITION':$},'mode':$}]}",
             {file.floats({0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 2, 0, -1, 1, 0}, "VEC3"), mode++});
    OpenModel host(file);
    must(host.frame({}));
    EXPECT_EQ(numbers(host.model.stage(0).pieces(false).at(0).elements->values), corners);
  }
}

TEST(Modes, EveryPlaceIsACornerOfItsElement) {
  for (int turn = 0; turn < 7 * 9; ++turn) {
    const auto mode = static_cast<Mode>(turn % 7);
    const i64 count = turn / 7;
    for (i64 place = 0; place < count; ++place) {
      const auto has_place = [&](i64 element) {
        const auto corners = corner_places(mode, count, element);
        return std::count(corners.begin(), corners.begin() + corners_of(mode), place) > 0;
      };
      bool used = false;
      for (i64 element = 0; element < element_count(mode, count); ++element) used = used || has_place(element);
      const i64 element = element_at(mode, count, place);
      EXPECT_TRUE(used ? element >= 0 && has_place(element) : element == -1) << turn << ", " << place;
    }
  }
}

/// Mesh 0 is the one point (1, 2, 3). `more` goes in its attributes, and `rest` after them.
void add_point(Writer& file, const std::string& more = "", const std::string& rest = "") {
  file.add("meshes", "{'primitives':[{'mode':0,'attributes':{'POSITION':$" + more + "}" + rest + "}]}",
           {file.floats({1, 2, 3}, "VEC3")});
}

/// Whether your side draws that point at these places in the world, and no others.
testing::AssertionResult is_drawn_at(const Writer& file, const FrameRequest& request,
                                     const std::vector<Vec3>& expected) {
  OpenModel host(file);
  must(host.frame(request));
  std::vector<Vec3> places;
  for (const Piece& piece : host.model.stage(0).pieces(true)) {
    for (const Affine& placement : piece.placements) places.push_back(placement.point(piece.positions->at(0)));
  }
  if (std::ranges::equal(places, expected, [](Vec3 a, Vec3 b) { return length(a - b) < 1e-5; }))
    return testing::AssertionSuccess();
  auto failure = testing::AssertionFailure();
  for (const Vec3 place : places) failure << "(" << place.x << ", " << place.y << ", " << place.z << ") ";
  return failure;
}

TEST(Pose, ScalesThenRotatesThenTranslatesThenTakesTheParent) {
  Writer file;
  add_point(file);
  file.add("nodes", "{'mesh':0,'scale':[2,1,1],'rotation':[0,0,0.70710678,0.70710678],'translation':[10,0,0]}");
  file.add("nodes", "{'children':[0],'matrix':[1,0,0,0,0,3,0,0,0,0,1,0,0,0,100,1]}");
  EXPECT_TRUE(is_drawn_at(file, {}, {{8, 6, 103}}));
  EXPECT_TRUE(is_drawn_at(file, {.overrides = {{.mesh = 0, .as = {{Key::transform, 0}}}}}, {{1, 2, 3}}));
}

TEST(Pose, ALoopOfNodesIsCut) {
  Writer file;
  add_point(file);
  file.add("nodes", "{'mesh':0,'children':[0],'translation':[1,0,0]}");
  EXPECT_TRUE(is_drawn_at(file, {}, {{2, 2, 3}}));
}

TEST(Pose, AddsMorphTargetsByTheNodesWeightsOrTheRequests) {
  Writer file;
  add_point(file, "",
            json(",'targets':[{'POSITION':$},{'POSITION':$}]",
                 {file.floats({4, 0, 0}, "VEC3"), file.floats({0, 8, 0}, "VEC3")}));
  file.add("nodes", "{'mesh':0,'weights':[0.5,-0.25]}");
  EXPECT_TRUE(is_drawn_at(file, {}, {{3, 0, 3}}));
  EXPECT_TRUE(is_drawn_at(file, {.mesh = 0, .primitive = 0, .weights = {1, 1}}, {{5, 10, 3}}));
}

TEST(Pose, SkinsByTheJointsAndIgnoresTheMeshsOwnNode) {
  Writer file;
  add_point(file, json(",'JOINTS_0':$,'WEIGHTS_0':$", {file.packed(pack<std::uint8_t>({1, 0, 0, 0}), 5121, "VEC4"),
                                                       file.floats({0.25, 0.75, 0, 0}, "VEC4")}));
  file.add("nodes", "{'mesh':0,'skin':0,'translation':[50,50,50]}");
  file.add("nodes", "{'translation':[4,0,0]}");
  file.add("nodes", "{'scale':[2,2,2]}");
  file.add(
      "skins", "{'joints':[1,2],'inverseBindMatrices':$}",
      {file.floats({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -2, 0, 1},
                   "MAT4")});
  // 0.75 × (5, 2, 3) + 0.25 × (2, 0, 6)
  EXPECT_TRUE(is_drawn_at(file, {}, {{4.25, 1.5, 3.75}}));
}

TEST(Pose, SamplesAsTheSpecsAppendixSays) {
  constexpr double kHalfRoot = std::numbers::sqrt2 / 2;
  const std::vector<float> line = {0, 0, 0, 8, 0, 0};
  // In-tangent, value and out-tangent of each key.
  const std::vector<float> spline = {9, 9, 9, 0, 0, 0, 0, 4, 0, 0, 0, 4, 8, 0, 0, 9, 9, 9};
  const std::vector<std::tuple<std::string, std::string, std::vector<float>, double, Vec3>> cases = {
      {"LINEAR", "translation", line, 0, {1, 2, 3}},
      {"LINEAR", "translation", line, 1.5, {3, 2, 3}},
      {"LINEAR", "translation", line, 7, {9, 2, 3}},
      {"LINEAR", "scale", {1, 1, 1, 3, 1, 5}, 2, {2, 2, 9}},
      {"STEP", "translation", line, 2.9, {1, 2, 3}},
      {"STEP", "translation", line, 3, {9, 2, 3}},
      // At t = 1/4 over 2 s the factors are 5/32 for the value, and 9/32 and -3/32 for the tangents.
      {"CUBICSPLINE", "translation", spline, 1.5, {2.25, 3.125, 2.625}},
      {"CUBICSPLINE", "translation", spline, 3, {9, 2, 3}},
      // A quarter of half a turn, at constant speed.
      {"LINEAR", "rotation", {0, 0, 0, 1, 0, 0, 1, 0}, 1.5, {-kHalfRoot, 3 * kHalfRoot, 3}},
      // Half of a quarter turn, by the shorter way although the key is negated.
      {"LINEAR", "rotation", {0, 0, 0, 1, 0, 0, -0.70710678F, -0.70710678F}, 2, {-kHalfRoot, 3 * kHalfRoot, 3}},
      {"LINEAR", "weights", {0, 1}, 2, {1, 2, 8}},
  };
  for (const auto& [interpolation, path, keys, time, expected] : cases) {
    Writer file;
    add_point(file, "", json(",'targets':[{'POSITION':$}]", {file.floats({0, 0, 10}, "VEC3")}));
    file.add("nodes", "{'mesh':0}");
    const char* vector = path == "rotation" ? "VEC4" : "VEC3";
    std::string animation = "{'samplers':[{'input':$,'output':$,'interpolation':'" + interpolation;
    animation.append("'}],'channels':[{'sampler':0,'target':{'node':0,'path':'").append(path).append("'}}]}");
    file.add("animations", animation,
             {file.floats({1, 3}, "SCALAR"), file.floats(keys, path == "weights" ? "SCALAR" : vector)});
    EXPECT_TRUE(is_drawn_at(file, {.animation = 0, .time = time}, {expected}))
        << interpolation << ' ' << path << ' ' << time;
  }
}

TEST(Pose, PlacesInstancesInsideTheirNode) {
  Writer file;
  add_point(file);
  file.add(
      "nodes",
      "{'mesh':0,'scale':[2,2,2],'extensions':{'EXT_mesh_gpu_instancing':{'attributes':{'TRANSLATION':$,'SCALE':$}}}}",
      {file.floats({1, 0, 0, 0, 1, 0}, "VEC3"), file.floats({1, 1, 1, 1, 1, 3}, "VEC3")});
  EXPECT_TRUE(is_drawn_at(file, {}, {{4, 4, 6}, {2, 6, 18}}));
}

TEST(Plan, ChoosesTheSceneThatShowsTheSelection) {
  const std::string nodes = ",'nodes':[{'mesh':0},{'children':[2]},{'mesh':1},{'mesh':2}]";
  const std::string scenes = nodes + ",'scene':1,'scenes':[{'nodes':[0]},{'nodes':[1,3]}]";
  // The root's members, the selected mesh, `whole`, the wanted scene; then the scene and meshes shown.
  const std::vector<std::tuple<std::string, int, bool, int, int, std::vector<int>>> cases = {
      {scenes, -1, true, -1, 1, {1, 2}},    {scenes, -1, true, 0, 0, {0}},      {scenes, 0, true, 1, 0, {0}},
      {scenes, 2, true, -1, 1, {2, 1}},     {scenes, 2, false, -1, 1, {2}},     {scenes, 3, true, -1, -1, {3}},
      {nodes, -1, true, -1, -1, {0, 1, 2}}, {"", 1, true, -1, -1, {1, 0, 2, 3}}};
  for (const auto& [root, mesh, whole, wanted, scene, meshes] : cases) {
    Writer file;
    file.root = root;
    for (int i = 0; i < 4; ++i) add_point(file);
    OpenModel host(file);
    const Plan plan = plan_picture(host.document(), mesh, 0, whole, wanted);
    std::vector<int> shown(plan.parts.size());
    std::ranges::transform(plan.parts, shown.begin(), &Part::mesh);
    EXPECT_EQ(plan.scene, scene) << root << mesh;
    EXPECT_EQ(shown, meshes) << root << mesh;
  }
}

}  // namespace
}  // namespace lens::test
