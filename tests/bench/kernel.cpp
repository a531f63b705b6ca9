// The kernel beside memcpy, in WebAssembly: 1M VEC3 at stride 32, with bounds. Prints a line of JSON for each format.
#include "accessor/kernel.h"

#include <chrono>
#include <cmath>
#include <cstdio>
#include <vector>

namespace {

constexpr std::size_t kCount = 1'000'000;
constexpr std::size_t kStride = 32;
constexpr int kRuns = 25;

template <typename Work>
double milliseconds(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace

int main() {
  using namespace lens;
  using enum ComponentType;
  // Every byte is from 0x20 to 0x5F, so that floats of either width are finite and normal at any alignment.
  std::vector<std::byte> in(kCount * kStride + 1);
  for (std::size_t i = 0; i < in.size(); ++i) in[i] = static_cast<std::byte>(0x20 + (i * 2654435761U >> 9U) % 64);
  std::vector<std::byte> out(in.size());
  for (const ComponentType type : {i8, u8, i16, u16, i32, u32, f16, f32}) {
    for (const bool normalized : {false, true}) {
      if (normalized && is_float(type)) continue;
      for (const std::size_t offset : {0U, 1U}) {
        const Rows rows{{type, Type::vec3, normalized}, false, kStride, kCount};
        const Bytes span = Bytes(in).subspan(offset, kCount * kStride);
        double ours = INFINITY;
        double copy = INFINITY;
        bool bounded = true;
        for (int run = 0; run < kRuns; ++run) {
          copy = std::min(copy, milliseconds([&] { std::memcpy(out.data(), span.data(), span.size()); }));
          if (out[kCount] != span[kCount]) return 1;
          ours = std::min(ours, milliseconds([&] {
                            bounded &= decode_rows(span, rows, exact_type(rows.format), out.data()).has_value();
                          }));
        }
        if (!bounded) return 1;
        std::printf(R"({"format":"%s","offset":%zu,"ms":%.3f,"memcpy":%.3f})"
                    "\n",
                    name_of(rows.format).c_str(), offset, ours, copy);
      }
    }
  }
}
