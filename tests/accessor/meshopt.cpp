// What must hold before meshoptimizer is called, and what comes of calling it.
#include "support/expect.h"

namespace lens::test {
namespace {

TEST(Meshopt, NeverCallsTheDecoderOutsideItsPreconditions) {
  const std::string stride_error = "MESHOPT_INVALID_BYTE_STRIDE";
  const std::vector<std::tuple<std::string, std::string, i64, i64, std::string>> cases = {
      {"ATTRIBUTES", "NONE", 6, 1, stride_error},
      {"ATTRIBUTES", "NONE", 260, 1, stride_error},
      {"ATTRIBUTES", "OCTAHEDRAL", 12, 1, stride_error},
      {"ATTRIBUTES", "COLOR", 12, 1, stride_error},
      {"ATTRIBUTES", "QUATERNION", 4, 1, stride_error},
      {"TRIANGLES", "NONE", 1, 3, stride_error},
      {"INDICES", "NONE", 8, 3, stride_error},
      {"TRIANGLES", "NONE", 2, 4, "MESHOPT_INVALID_COUNT"},
      {"INDICES", "EXPONENTIAL", 4, 1, "MESHOPT_INVALID_FILTER"},
      {"ATTRIBUTES", "NONE", 0, 1, "UNUSABLE_VALUE"},
      {"ATTRIBUTES", "NONE", 4, -1, "UNUSABLE_VALUE"},
      {"ATTRIBUTES", "OTHER", 4, 1, "UNUSABLE_VALUE"},
      {"OTHER", "NONE", 4, 1, "UNUSABLE_VALUE"},
      {"ATTRIBUTES", "NONE", 256, kMaxInteger, "LIMIT_EXCEEDED.view"},
      // Four bytes cannot hold a gibibyte, so none is allocated.
      {"ATTRIBUTES", "NONE", 4, kGiB / 4, "MESHOPT_DECODE_FAILED.short"},
  };
  const Budget budget(kMiB);
  for (const auto& [mode, filter, stride, count, expected] : cases) {
    Writer file;
    std::string extension =
        ",'extensions':{'KHR_meshopt_compression':{'buffer':0,'byteLength':4,'byteStride':$,'count':$";
    extension.append(",'mode':'").append(mode).append("','filter':'").append(filter).append("'}}");
    file.accessor(file.view("four", json(extension, {stride, count})), 5121, "SCALAR", 1);
    OpenModel host(file);
    EXPECT_EQ(outcome(host.read(0)), expected) << extension << stride;
    EXPECT_EQ(host.decoders.meshopt_calls, 0);
  }
}

TEST(Meshopt, DecodesOnceAndCanStopAtEachStep) {
  Writer file;
  // A mantissa of 3 and an exponent of -1.
  file.accessor(file.meshopt_view("ATTRIBUTES", pack<std::uint32_t>({0xFF000003}), 4, "EXPONENTIAL"), 5126, "SCALAR",
                1);
  OpenModel host(file);
  EXPECT_EQ(numbers(must(host.read(0)).values), Numbers{1.5});
  EXPECT_EQ(numbers(must(host.read(0, {{Key::component_type, 5125}})).values), Numbers{0x3FC00000});
  EXPECT_EQ(host.decoders.meshopt_calls, 1);
  EXPECT_EQ(numbers(must(host.read(0, {{Key::component_type, 5125}, {Key::filter, 0}})).values), Numbers{0xFF000003});
  EXPECT_EQ(numbers(must(host.read(0, {{Key::component_type, 5121}, {Key::decompress, 0}})).values), Numbers{0xA0});
}

TEST(Meshopt, TakesTheDensestRealStream) {
  Writer file;
  file.accessor(file.meshopt_view("ATTRIBUTES", std::string(65536, '\0'), 4), 5125, "SCALAR", 16384);
  EXPECT_EQ(numbers(must(OpenModel(file).read(0)).values), Numbers(16384, 0));
}

TEST(Codecs, ABrokenStreamFailsOnlyItsOwnAccessors) {
  OpenModel host(rich_file());
  for (int index = 0; index < host.document().accessors.count(); ++index) {
    EXPECT_EQ(outcome(host.read(index)), host.document().accessors[index].draco ? "DRACO_DECODE_FAILED" : "ok");
  }
}

}  // namespace
}  // namespace lens::test
