// Any meshopt extension over any stream. An input is a byte each for the mode, the filter, the stride
// and the count; two that put an extreme number in one field; one of flags; and then the stream.
#include "support/exercise.h"
#include "support/writer.h"

namespace lens::test {
namespace {

constexpr std::size_t kHeader = 7;
constexpr std::array kModes = {"ATTRIBUTES", "TRIANGLES", "INDICES", "OTHER"};
constexpr std::array kFilters = {"NONE", "OCTAHEDRAL", "QUATERNION", "EXPONENTIAL", "COLOR", "OTHER"};
constexpr auto kExtremes =
    std::to_array<i64>({0, -1, 1, 256, 260, 768, 3000, 65536, kGiB / 4, 4 * kGiB, kMaxInteger, -kMaxInteger});

void exercise(std::span<const std::uint8_t> header, const std::string& stream) {
  // byteStride, count, byteOffset, byteLength and buffer.
  std::vector<i64> fields{header[2], header[3], 0, std::ssize(stream), 0};
  if (const std::size_t field = header[4] % 8U; field >= 1 && field <= fields.size()) {
    fields[field - 1] = kExtremes[header[5] % kExtremes.size()];
  }
  const unsigned flags = header[6];
  Writer file;
  file.bin = stream;
  file.add("bufferViews",
           std::string("{'buffer':0,'byteLength':192,'extensions':{'") + ((flags & 1U) != 0 ? "KHR" : "EXT") +
               "_meshopt_compression':{'byteStride':$,'count':$,'byteOffset':$,'byteLength':$,'buffer':$,'mode':'" +
               kModes[header[0] % kModes.size()] + "','filter':'" + kFilters[header[1] % kFilters.size()] + "'}}}",
           fields);
  file.accessor(0, 5121, "SCALAR", kMaxInteger);
  file.accessor(0, 5122, "VEC4", 24, ",'normalized':true");

  Host host(file.glb());
  require(host.open() && host.check(), "a fault stays with its view");
  if (const auto decoded = host.read(0)) require(decoded->rows == fields[0] * fields[1], "a view decodes to its size");
  const PartialRule as{{Key::filter, flags >> 1U & 1U}, {Key::decompress, flags >> 2U & 1U}};
  exercise_accessor(host, {{.accessor = 1, .as = as}}, 1, flags >> 3U);
}

}  // namespace
}  // namespace lens::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace lens::test;
  if (size < kHeader) return -1;
  const Budget budget(kFuzzBudget);
  exercise({data, kHeader}, {reinterpret_cast<const char*>(data) + kHeader, size - kHeader});
  return 0;
}
