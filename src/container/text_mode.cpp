#include "container/text_mode.h"

namespace lens {

Undone undo_text_mode(Bytes in, std::byte* out, i64 most) {
  std::size_t read = 0;
  i64 written = 0;
  for (; read < in.size() && written < most; ++read, ++written) {
    if (in[read] == std::byte{'\r'} && read + 1 < in.size() && in[read + 1] == std::byte{'\n'}) ++read;
    if (out != nullptr) out[written] = in[read];
  }
  return {static_cast<i64>(read), written};
}

}  // namespace lens
