// Any bytes as the JSON of an excerpt: it is read, drawn and cut again, and the second cut agrees with the first.
#include "excerpt/contrast.h"
#include "excerpt/cut.h"
#include "excerpt/shared_verdict.h"
#include "support/exercise.h"
#include "support/writer.h"

namespace lens::test {
namespace {

void compare_cuts(Host& host, int accessor, const PartialRule& as) {
  CutRequest request{.overrides = {{.accessor = accessor, .as = as}},
                     .row = 9,
                     .elements = 3,
                     .details = accessor % 2 == 0,
                     .census = true};
  // The search follows the count, which costs a fuzzer too much where that is vast.
  if (std::ranges::all_of(host.document().accessors, [](const Accessor& each) { return each.count < 10'000; }))
    request.contrast = host.ask([&] { return find_contrast(host.sources(), request); }).value_or(Contrast{});
  const auto shared = host.ask([&] { return verdict_to_share(host.model.examination(), false, false); });
  if (!shared) return;
  const auto cut = host.ask(
      [&] { return cut_excerpt(host.model.asset(), host.sources(), host.model.findings(), *shared, request); });
  if (!cut) return;
  Host again{std::string(as_text(cut->glb->block.bytes()))};
  if (const auto opened = again.open(); !opened) {
    require(opened.error()->code == Code::out_of_memory || opened.error()->code == Code::excerpt_damaged,
            "an excerpt opens");
    return;
  }
  const auto received = again.ask([&] { return again.model.examination().finish(); });
  require(!received || host.model.asset().excerpt() != nullptr ||
              received->verdict.outcome == std::max(shared->verdict.outcome, Outcome::unknown),
          "an excerpt has its sender's verdict");
  const auto before = host.read(accessor, as, {0, 64});
  const auto after = again.read(cut->accessor, as, {0, 64});
  if (!before || !after) return;
  for (i64 row = 0; row < 64; ++row) {
    require(!after->has(row) || before->has(row), "an excerpt makes no row up");
    require(after->has(row) || !before->has(row) || row >= 8 || !cut->withheld.empty(),
            "an excerpt has the first rows");
    for (int c = 0; after->has(row) && c < after->components; ++c) {
      const double value = before->at(row, c);
      require(std::isnan(value) || after->at(row, c) == value, "an excerpt gives the same values");
    }
  }
}

}  // namespace
}  // namespace lens::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace lens;
  using namespace lens::test;
  std::string bin(2048, '\0');
  for (std::size_t i = 0; i < bin.size(); ++i) bin[i] = static_cast<char>(i * i % 7 == 1 ? i % 5 : 0);
  const Budget budget(kFuzzBudget);
  {
    Host host(make_glb({reinterpret_cast<const char*>(data), size}, bin));
    if (host.open()) {
      require(host.check().has_value(), "a file that opens can be checked");
      const int accessor = static_cast<int>(size % 4);
      const PartialRule as{{Key::byte_stride, size % 19}, {Key::origin, size % 3}};
      const Overrides overrides{{.accessor = accessor, .as = as}};
      std::map<int, SharedValues> uploaded;
      exercise_frame(host, {.overrides = overrides, .mesh = 0, .primitive = 0}, uploaded);
      if (host.document().accessors.has(accessor)) {
        exercise_accessor(host, overrides, accessor, 1);
        compare_cuts(host, accessor, as);
        const Key posing[] = {Key::inverse_bind, Key::morph, Key::parents, Key::rotations, Key::base_vertex};
        exercise_exports(host, size % 2 == 0 ? overrides : Overrides{{.as = {{posing[size % 5], 1}}}}, accessor);
      }
    }
  }
  require(Block::in_use() == 0, "a model gives back its memory");
  return 0;
}
