// Frames: what is uploaded, what is left out, and why a view is blank.
#include "picture/fill.h"
#include "picture/pick.h"
#include "support/expect.h"

namespace lens::test {
namespace {

/// A square as accessor 0, and its indices as accessor 1. The buffer goes on with 2 and 3.
Writer square() {
  Writer file;
  file.floats({-1, -1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0}, "VEC3");
  file.packed(pack<std::uint16_t>({0, 1, 3, 0, 3, 2}), 5123, "SCALAR");
  file.floats(std::vector<float>(12, NAN), "VEC3");
  file.floats({0, 0, 1e6, 1, 0, 1e6, 0, 1, 1e6, 1, 1, 1e6}, "VEC3");
  file.add("meshes", "{'primitives':[{'attributes':{'POSITION':0},'indices':1}]}");
  return file;
}

FrameRequest misreading(int accessor, const PartialRule& as) {
  return {.overrides = {{.accessor = accessor, .as = as}}};
}

TEST(Stage, UploadsOnlyWhatChanged) {
  OpenModel host(square());
  const Frame first = must(host.frame({}));
  EXPECT_EQ(first.uploads.size(), 2U);
  EXPECT_FALSE(first.differs);
  EXPECT_TRUE(must(host.frame({})).uploads.empty());

  const Frame moved = must(host.frame(misreading(0, {{Key::byte_offset, 4}})));
  ASSERT_EQ(moved.uploads.size(), 1U);
  EXPECT_TRUE(moved.differs);
  EXPECT_EQ(moved.uploads[0].id, moved.yours.draws.at(0).positions);
  EXPECT_EQ(moved.declared.draws.at(0).positions, first.declared.draws.at(0).positions);
}

TEST(Stage, SaysWhyAViewIsNotWhatOneExpects) {
  const std::vector<std::tuple<int, PartialRule, Texts>> cases = {
      {0, {}, {}},
      {0, {{Key::count, 0}}, {"NO_ROWS", "INDICES_OUT_OF_RANGE"}},
      {0, {{Key::byte_offset, 1000}}, {"VERTICES_ABSENT"}},
      {0, {{Key::byte_offset, 60}}, {"NOT_FINITE"}},
      {0, {{Key::byte_offset, 108}}, {"TOO_FAR"}},
      {1, {{Key::index_base, -4}}, {"INDICES_OUT_OF_RANGE", "SHOWN_AS_POINTS"}},
      {1, {{Key::byte_offset, 1000}}, {"INDICES_ABSENT", "SHOWN_AS_POINTS"}},
  };
  OpenModel host(square());
  for (const auto& [accessor, as, notes] : cases) {
    const Frame frame = must(host.frame(misreading(accessor, as)));
    EXPECT_EQ(labels(frame.yours.notes), notes) << as.fingerprint();
    EXPECT_EQ(labels(frame.declared.notes), Texts{});
  }
  EXPECT_EQ(labels(must(OpenModel(Writer{}).frame({})).yours.notes), Texts{"NO_MESH"});
}

TEST(Stage, SaysSoWhenATransformIsPastWhatFloatsHold) {
  Writer file = square();
  file.add("nodes", "{'mesh':0,'scale':[1e200,1e200,1e200]}");
  const Frame frame = must(OpenModel(file).frame({}));
  EXPECT_TRUE(frame.declared.draws.empty());
  EXPECT_EQ(labels(frame.declared.notes), Texts{"UNPLACED"});
}

TEST(Stage, SaysSoWhenOnePieceLacksRowsAndTheOtherInstances) {
  Writer file = square();
  file.add("meshes", "{'primitives':[{'attributes':{'POSITION':$}}]}", {file.accessor(0, 5126, "VEC3", 0)});
  file.add("nodes", "{'mesh':0,'extensions':{'EXT_mesh_gpu_instancing':{'attributes':{'SCALE':4}}}}");
  file.add("nodes", "{'mesh':1}");
  EXPECT_EQ(labels(must(OpenModel(file).frame({})).declared.notes), Texts{"NO_ROWS"});
}

TEST(Stage, ACleanedAttributeGrowsWithTheVertices) {
  Writer file = square();
  file.add("meshes", "{'primitives':[{'attributes':{'POSITION':$,'NORMAL':2}}]}", {file.accessor(0, 5126, "VEC3", 3)});
  FrameRequest request = misreading(4, {{Key::count, 4}});
  request.mesh = 1;
  request.primitive = 0;
  OpenModel host(file);
  must(host.frame(request));
  EXPECT_EQ(host.model.stage(0).pieces(true).at(0).normals->rows(), 4);
}

TEST(Stage, KeepsToTheFillBudget) {
  constexpr i64 kTriangles = 6000;
  Writer file = square();
  std::string indices;
  for (i64 i = 0; i < kTriangles; ++i) indices += {0, 1, 2};
  file.add("meshes", "{'primitives':[{'attributes':{'POSITION':0},'indices':$}]}",
           {file.packed(indices, 5121, "SCALAR")});
  const Side side = must(OpenModel(file).frame({.mesh = 1, .primitive = 0, .whole = false})).declared;
  ASSERT_EQ(labels(side.notes), Texts{"SAMPLED"});
  EXPECT_EQ(number_fact(side.notes[0], "all"), kTriangles);
  EXPECT_EQ(number_fact(side.notes[0], "some"), side.draws.at(0).elements);
  // Each triangle has an area of 2, in a view that is 2√2 across.
  const double screens = static_cast<double>(side.draws[0].elements) / 4;
  EXPECT_LE(screens, kFillBudget);
  EXPECT_GE(screens, kFillBudget / 2);
}

TEST(Stage, NeverDrawsAVertexThatIsNotFinite) {
  // Few enough triangles to draw them all, too many, and so many that only a sample is measured.
  for (const i64 triangles : {60, 9000, 70'000}) {
    Dice dice;
    std::string indices;
    for (i64 i = 0; i < triangles; ++i) indices += {0, 1, static_cast<char>(i % 6 == 0 ? 4 : dice.between(2, 3))};
    Writer file;
    file.floats({-1, -1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0, 5, NAN, 5}, "VEC3");
    file.packed(indices, 5121, "SCALAR");
    file.add("meshes", "{'primitives':[{'attributes':{'POSITION':0},'indices':1}]}");
    OpenModel host(file);
    for (const Style style : {Style::surface, Style::wireframe, Style::points}) {
      must(host.frame({.style = style}));
      const Elements& drawn = *host.model.stage(0).pieces(false).at(0).elements;
      EXPECT_GE(drawn.rows(), 4);
      EXPECT_LT(std::ranges::max(numbers(drawn.values)), 4) << triangles;
      if (triangles == 60 && style == Style::surface) EXPECT_EQ(drawn.rows(), 50);
    }
  }
}

TEST(Stage, SharesTheBudgetFairly) {
  EXPECT_EQ(fair_share({100, 2, 50}, 22), 10);
  EXPECT_EQ(fair_share({1, 2}, 22), INFINITY);
}

TEST(Pick, FindsTheNearestCornerAndItsIndexRow) {
  OpenModel host(square());
  must(host.frame({}));
  const Pick hit = pick(host.model.stage(0), false, {{-0.5, 0.6, 5}, {0, 0, -1}});
  EXPECT_EQ(hit.vertex, 2);
  EXPECT_EQ(hit.index_row, 5);
  EXPECT_EQ(pick(host.model.stage(0), false, {{2, 2, 5}, {0, 0, -1}}).mesh, -1);
}

TEST(Pick, LocatesThePickedIndexInARowOfSeveral) {
  OpenModel host(square());
  must(host.frame(misreading(1, {{Key::type, 2}, {Key::count, 2}})));
  const Stage& stage = host.model.stage(0);
  const Numbers corners = locate(stage, true, pick(stage, true, {{-0.5, 0.6, 5}, {0, 0, -1}}));
  ASSERT_EQ(corners.size(), 9U);
  EXPECT_NEAR(corners[0], -std::sqrt(0.5), 1e-9);
  EXPECT_NEAR(corners[1], std::sqrt(0.5), 1e-9);
}

}  // namespace
}  // namespace lens::test
