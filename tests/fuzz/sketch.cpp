// Any bytes as a sketch: it is refused with a line, or is a GLB that can be checked, drawn and extracted.
#include "support/exercise.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace lens;
  using namespace lens::test;
  const Budget budget(kFuzzBudget);
  {
    Host host(std::string(reinterpret_cast<const char*>(data), size));
    const auto opened = host.open();
    require(opened || opened.error()->code != Code::sketch_invalid || opened.error()->facts.find("line")->number >= 1,
            "an error names its line");
    if (opened && host.model.compiled_sketch().value_or(CompiledSketch{}).glb) {
      require(host.check().has_value(), "a sketch can be checked");
      std::map<int, SharedValues> uploaded;
      exercise_frame(host, {.mesh = 0, .primitive = 0}, uploaded);
      exercise_exports(host, {{.accessor = 0, .as = {{Key::byte_stride, size % 19}}}}, 0);
    }
  }
  require(Block::in_use() == 0, "a model gives back its memory");
  return 0;
}
