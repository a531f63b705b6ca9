// The gallery: each mistake is offered exactly where it changes something.
#include <set>

#include "accessor/compare.h"
#include "gallery/candidates.h"
#include "gallery/gallery.h"
#include "support/expect.h"

namespace lens::test {
namespace {

using Ids = std::set<std::string>;

std::vector<Symptom> symptoms_of(Host& host) {
  return must(host.ask([&] { return find_symptoms(host.sources(), 0, 0); })).list;
}

Writer bare_triangle() {
  Writer file;
  file.add("meshes", "{'primitives':[{'attributes':{'POSITION':$}}]}",
           {file.floats({0, 0, 0, 1, 0, 0, 0, 1, 0}, "VEC3")});
  return file;
}

/// What the rich file lacks: a strip, wide joints, and an index past 16 bits in a view with room to spare.
Writer wide_file() {
  Writer file = bare_triangle();
  file.add("meshes", "{'primitives':[{'attributes':{'POSITION':0,'JOINTS_0':$},'indices':$,'mode':5}]}",
           {file.packed("Three rows of four words", 5123, "VEC4"),
            file.accessor(file.view(pack<std::uint32_t>({0, 1, 65538, 0})), 5125, "SCALAR", 3)});
  return file;
}

/// Whether a symptom changes some accessor's values, or how some primitive is put together. What the keys of the model
/// do is tested in tests/scene/geometry.test.js.
bool changes_something(Host& host, const Symptom& symptom) {
  const Document& document = host.document();
  if (!model_rule(symptom.overrides).keys().empty()) return true;
  for (int mesh = 0; mesh < document.meshes.count(); ++mesh) {
    if (rule_for(document, symptom.overrides, mesh, 0) != rule_for(document, {}, mesh, 0)) return true;
  }
  for (int accessor = 0; accessor < document.accessors.count(); ++accessor) {
    const auto declared = host.read(accessor);
    const auto yours = host.read(accessor, rule_for(document, symptom.overrides, accessor));
    if (declared && yours && numbers(declared->values) != numbers(yours->values)) return true;
  }
  return false;
}

TEST(Mistakes, EachIsFoundOnAFileThatItChanges) {
  Ids found;
  for (const Writer& file : {rich_file(), wide_file()}) {
    OpenModel host(file);
    for (const Symptom& symptom : symptoms_of(host)) {
      EXPECT_TRUE(changes_something(host, symptom)) << symptom.id;
    }
    for (const Candidate& candidate : candidates_for(host.sources(), nullptr)) found.insert(candidate.mistake);
  }
  for (const Mistake& mistake : all_mistakes()) {
    if (mistake.value != nullptr) EXPECT_EQ(found.contains(mistake.id), mistake.gallery != Gallery::no) << mistake.id;
  }
}

TEST(Mistakes, ABareTriangleHidesAllThatNeedMore) {
  OpenModel host(bare_triangle());
  Ids found;
  for (const Symptom& symptom : symptoms_of(host)) found.insert(symptom.mistake);
  EXPECT_EQ(found, (Ids{"winding-reversed", "axes-z-up", "axes-mirrored", "axes-on-positions", "units",
                        "count-as-floats", "offset-from-file", "indices-assumed", "big-endian"}));
}

TEST(Mistakes, AreNotSoughtThroughRowsThatCostTheFileNothing) {
  // Searching these would take hours.
  Writer file;
  std::string attributes = "'POSITION':0";
  for (int i = 0; i < 300; ++i) attributes += json(",'_$':$", {i, file.accessor(-1, 5123, "SCALAR", 200'000'000)});
  file.add("meshes", "{'primitives':[{'attributes':{" + attributes + "}}]}");
  OpenModel host(file);
  EXPECT_TRUE(symptoms_of(host).empty());
}

TEST(Overrides, TheNarrowerTargetWinsEachKey) {
  OpenModel host(bare_triangle());
  const Overrides overrides = {
      {.accessor = 0, .as = {{Key::count, 1}}},
      {.mesh = 0, .as = {{Key::count, 2}, {Key::byte_offset, 2}}},
      {.semantic = "POSITION", .as = {{Key::count, 3}, {Key::byte_offset, 3}, {Key::byte_stride, 3}}},
      {.semantic = "NORMAL", .as = {{Key::byte_stride, 4}}}};
  const PartialRule expected{{Key::count, 1}, {Key::byte_offset, 2}, {Key::byte_stride, 3}};
  EXPECT_EQ(rule_for(host.document(), overrides, 0).fingerprint(), expected.fingerprint());
}

}  // namespace
}  // namespace lens::test
