// Tangent frames: their arithmetic, seams, the probe, and what a GPU is given for them.
#include "tangents/tangents.h"

#include <random>

#include "support/expect.h"
#include "tangents/probe.h"
#include "tangents/view.h"

namespace lens::test {
namespace {

void expect_direction(Vec3 actual, Vec3 expected) {
  EXPECT_LT(length(actual - expected), 1e-6) << actual.x << ' ' << actual.y << ' ' << actual.z;
}

TEST(Tangents, GramSchmidtLeavesAUnitPerpendicularInTheSamePlane) {
  expect_direction(gram_schmidt({3, 0, 4}, {0, 0, 1}), {1, 0, 0});
  expect_direction(gram_schmidt({0, 0, -2}, {0, 0, 1}), {});
  std::mt19937 random(7);
  std::normal_distribution<double> any;
  for (int i = 0; i < 200; ++i) {
    const Vec3 normal = unit({any(random), any(random), any(random)});
    const Vec3 leaning{any(random), any(random), any(random)};
    const Vec3 tangent = gram_schmidt(leaning, normal);
    EXPECT_NEAR(length(tangent), 1, 1e-9);
    EXPECT_NEAR(dot(tangent, normal), 0, 1e-9);
    EXPECT_NEAR(dot(tangent, cross(leaning, normal)), 0, 1e-9);
    EXPECT_GT(dot(tangent, leaning), 0);
  }
}

TEST(Tangents, UpIsAgainstV) {
  struct Row {
    const char* why;
    std::array<float, 6> uvs;
    Vec3 right, up;
    double w;
  };
  const Row rows[] = {
      {"upright", {0, 1, 1, 1, 0, 0}, {1, 0, 0}, {0, 1, 0}, 1},
      {"mirrored", {1, 1, 0, 1, 1, 0}, {-1, 0, 0}, {0, 1, 0}, -1},
      {"upside down", {0, 0, 1, 0, 0, 1}, {1, 0, 0}, {0, -1, 0}, -1},
      {"on its side", {0, 0, 0, 1, 1, 0}, {0, 1, 0}, {-1, 0, 0}, 1},
  };
  const std::array<Vec3, 3> corners{{{0, 0, 0}, {2, 0, 0}, {0, 2, 0}}};
  for (const auto& [why, uvs, right, up, w] : rows) {
    SCOPED_TRACE(why);
    const TextureAxes axes = texture_axes(corners, {uvs.data(), &uvs[2], &uvs[4]}).value_or(TextureAxes{});
    expect_direction(axes.right, right);
    expect_direction(axes.up, up);
    EXPECT_EQ(axes.handedness({0, 0, 1}), w);
  }
  const std::array<float, 2> point{0.5, 0.5};
  EXPECT_FALSE(texture_axes(corners, {point.data(), point.data(), point.data()}));
}

TEST(Tangents, AMirroringNodeMirrorsTheWholeFrame) {
  const Affine inverse_transpose{{-1 / 2.0, 0, 0}, {0, 1 / 3.0, 0}, {0, 0, 1 / 5.0}, {}};
  const TangentFrame frame =
      TangentFrame::of({1, 0, 0}, 1, {0, 0, 1}, {{-2, 0, 0}, {0, 3, 0}, {0, 0, 5}, {}}, inverse_transpose);
  expect_direction(frame.tangent, {-1, 0, 0});
  expect_direction(frame.bitangent, {0, 1, 0});
  expect_direction(frame.normal, {0, 0, 1});
}

/// Two triangles that face +z and meet on the y axis. The second, on the left, mirrors the first.
Writer butterfly() {
  Writer file;
  file.floats({0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, -1, 0, 0}, "VEC3");
  file.floats({0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1}, "VEC3");
  file.floats({0, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1, 1}, "VEC2");
  file.floats({1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1, -1, 0, 0, -1, -1, 0, 0, -1, -1, 0, 0, -1}, "VEC4");
  file.add("meshes", "{'primitives':[{'attributes':{'POSITION':0,'NORMAL':1,'TEXCOORD_0':2,'TANGENT':3}}]}");
  return file;
}

TEST(Tangents, TheProbeAddsUpTheFrameUnderEachSwitch) {
  struct Row {
    const char* why;
    PartialRule as;
    Vec3 on_right, on_left;
  };
  // The texel below is (2, 3, 6) / 7.
  const Row rows[] = {
      {"as declared", {}, {2, 3, 6}, {-2, 3, 6}},
      {"w ignored", {{Key::handedness, 0}}, {2, 3, 6}, {-2, -3, 6}},
      {"green down", {{Key::green, 1}}, {2, -3, 6}, {-2, -3, 6}},
      {"derivatives", {{Key::tangents, 2}}, {2, 3, 6}, {-2, 3, 6}},
      {"object space", {{Key::normal_space, 1}}, {2, 3, 6}, {2, 3, 6}},
  };
  OpenModel host(butterfly());
  for (const auto& [why, as, on_right, on_left] : rows) {
    SCOPED_TRACE(why);
    const Overrides overrides{{.semantic = "POSITION", .as = as}};
    must(host.frame({.overrides = overrides}));
    const auto normal_on = [&](i64 triangle) {
      const Vec3 texel{9.0 / 14, 10.0 / 14, 13.0 / 14};
      return must(probe(host.model.stage(0), true, overrides, {0, 0, 0, triangle, 0.25, 0.5}, texel)).result;
    };
    expect_direction(normal_on(0), on_right * (1.0 / 7));
    expect_direction(normal_on(1), on_left * (1.0 / 7));
  }
}

TEST(Tangents, TheProbeTakesNormalsIntoTheWorldAsThePictureDoes) {
  Writer file = butterfly();
  // A quarter turn about x takes +z to -y.
  file.add("nodes", "{'mesh':0,'rotation':[0.70710678,0,0,0.70710678]}");
  file.add("scenes", "{'nodes':[0]}");
  OpenModel host(file);
  const Overrides untransformed{{.as = {{Key::normal_matrix, Setting(Key::normal_matrix, "none").value}}}};
  must(host.frame({.overrides = untransformed}));
  expect_direction(must(probe(host.model.stage(0), false, {}, {0, 0, 0, 0}, {})).normal, {0, -1, 0});
  expect_direction(must(probe(host.model.stage(0), true, untransformed, {0, 0, 0, 0}, {})).normal, {0, 0, 1});
}

TEST(Tangents, AimingFindsThePointThatTheProbeThenNames) {
  OpenModel host(butterfly());
  must(host.frame({}));
  Stage& stage = host.model.stage(0);
  const Spot spot = aim(stage, false, {stage.to_stage().point({-0.25, 0.5, 3}), {0, 0, -1}});
  const Probe found = must(probe(stage, false, {}, spot, {}));
  EXPECT_EQ(spot.triangle, 1);
  expect_direction(found.at, stage.to_stage().point({-0.25, 0.5, 0}));
  expect_direction({found.s, found.t, found.w}, {0.25, 0.5, -1});
  EXPECT_EQ(aim(stage, false, {{9, 9, 3}, {0, 0, -1}}).mesh, -1);
  EXPECT_EQ(must(probe(stage, false, {}, {0, 0, 0, 2}, {})).triangles, 0);
}

TEST(Tangents, AMirrorLineIsOneSeamBetweenTwoSplitVertices) {
  OpenModel host(butterfly());
  const Overrides welded{{.semantic = "POSITION", .as = {{Key::split, 0}}}};
  must(host.frame({.overrides = welded}));
  const TangentView view = must(tangent_view(host.model.stage(0), {welded, 0, 0, false, true}));
  std::vector<MarkKind> kinds;
  // Two points, and then the kind.
  for (i64 at = 6; at < view.declared.marks->size(); at += 7)
    kinds.push_back(static_cast<MarkKind>((*view.declared.marks)[at]));
  EXPECT_EQ(kinds, (std::vector{MarkKind::tangent_seam, MarkKind::split_vertex, MarkKind::split_vertex}));
  EXPECT_EQ(view.declared.rows, 6);
  EXPECT_EQ(view.yours.rows, 4);
  EXPECT_EQ(view.yours.marks->size(), 0);
}

void expect_safe(const TangentSide& side, const std::map<int, SharedValues>& arrays) {
  for (const SurfaceDraw& draw : side.surfaces) {
    const Values& indices = *arrays.at(draw.indices);
    double last = 0;
    for (i64 i = 0; i < indices.size(); ++i) last = std::max(last, indices[i]);
    for (const auto& [id, width] : {std::pair(draw.positions, 3),
                                    {draw.normals, 3},
                                    {draw.tangents, 4},
                                    {draw.map_uvs, 2},
                                    {draw.uvs, 2},
                                    {draw.colors, 4}}) {
      if (id == 0) continue;
      const Values& values = *arrays.at(id);
      ASSERT_GT(static_cast<double>(values.size()), last * width + width - 1);
      for (i64 i = 0; i < values.size(); ++i) ASSERT_TRUE(std::isfinite(values[i]));
    }
  }
}

TEST(Tangents, AnyRuleGivesArraysThatAreSafeToDraw) {
  std::mt19937 random(11);
  const auto below = [&](i64 limit) { return static_cast<i64>(random() % static_cast<unsigned>(limit)); };
  i64 surfaces = 0;
  for (const Writer& file : {rich_file(), butterfly()}) {
    OpenModel host(file);
    std::map<int, SharedValues> arrays;
    for (int round = 0; round < 150; ++round) {
      Overrides overrides{{.semantic = "POSITION"}};
      for (const Key key : {Key::tangents, Key::orthogonalize, Key::skin_tangents, Key::split})
        ASSERT_TRUE(overrides[0].as.set(key, below(info_of(key).max + 1)));
      overrides.push_back({.accessor = static_cast<int>(below(host.document().accessors.count())),
                           .as = {{Key::byte_offset, below(9)}, {Key::count, below(12)}, {Key::type, below(4)}}});
      const Frame frame = must(host.frame({.overrides = overrides, .animation = 0, .time = 0.4}));
      Stage& stage = host.model.stage(0);
      const TangentView view = must(host.ask([&] { return tangent_view(stage, {overrides, 0, 0, true, true}); }));
      for (const Upload& upload : view.uploads) arrays[upload.id] = upload.values;
      expect_safe(view.yours, arrays);
      surfaces += std::ssize(view.yours.surfaces);
      EXPECT_LE(view.yours.surfaces.size(), frame.yours.draws.size());
    }
  }
  EXPECT_GT(surfaces, 200);
}

}  // namespace
}  // namespace lens::test
