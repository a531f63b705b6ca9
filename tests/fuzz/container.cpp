// Any bytes as the main file.
#include "container/sniff.h"
#include "support/exercise.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace lens;
  using namespace lens::test;
  const Budget budget(kFuzzBudget);
  {
    require(!sniff(std::as_bytes(std::span(data, size))).empty(), "every file is of some kind");
    Host host({reinterpret_cast<const char*>(data), size}, {{"a b.bin", "Four"}});
    const auto opened = host.open();
    const std::size_t before = host.model.findings().size();
    if (opened) {
      const auto findings = host.check();
      require(findings && findings->size() >= before, "a file that opens can be checked");
      exercise_diagnosis(host);
    }
  }
  require(Block::in_use() == 0, "a model gives back its memory");
  return 0;
}
