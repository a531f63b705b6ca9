// Any text as what a program printed: read, and then searched for in a file with every kind of accessor.
#include "explain/text/printed.h"

#include <cmath>

#include "explain/explain.h"
#include "support/host.h"
#include "support/writer.h"

namespace {

using namespace lens;
using namespace lens::explain;
using namespace lens::test;

void check(const Transcript& transcript) {
  require(transcript.figures.size() <= kMaxNumbers && transcript.start.value_or(0) >= 0, "a transcript is bounded");
  i64 before = -1;
  for (const explain::Figure& figure : transcript.figures) {
    require(figure.at > before, "figures are in order");
    require(figure.tight >= 0 && figure.tight <= figure.loose, "a tight fit is also a loose one");
    require(figure.kind != Kind::finite || figure.fit(figure.value) == Fit::tight, "a number fits itself");
    require(std::isfinite(figure.bits), "every figure has a weight");
    before = figure.at;
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  const auto printed = read_printed(text);
  if (!printed) return 0;
  for (const Transcript& transcript : printed->transcripts) check(transcript);
  for (const Dump& dump : printed->dumps) check(transcribe(dump, {}));

  // The search is far slower than the reading, so only some texts get one, of one accessor.
  if (size % 16 != 0) return 0;
  static Host host(rich_file().glb());
  static const bool opened = host.open().has_value();
  require(opened, "the file opens");
  const int accessor = data[0] % host.document().accessors.count();
  const auto progress = host.ask([&] { return step(host.sources(), text, accessor, {}); });
  if (!progress) return 0;
  for (const Explanation& match : progress->matches) {
    const auto reading = host.read(match.accessor, match.as, {match.first, match.first + 1});
    require(reading && reading->has(match.first), "a match can be read");
  }
  return 0;
}
