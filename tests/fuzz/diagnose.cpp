// A small model with any of its numbers and bytes changed, diagnosed and repaired.
#include <fuzzer/FuzzedDataProvider.h>

#include "support/exercise.h"
#include "support/writer.h"

namespace lens::test {
namespace {

Writer sound_file() {
  Writer file;
  const int woven = file.view(pack<float>({0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 1, 0.54F, 0, 0, 0, 1, 0, 1, 0, 0, 0, 1}),
                              ",'byteStride':24");
  const int positions = file.accessor(woven, 5126, "VEC3", 4, ",'byteOffset':0,'min':[0,0,0],'max':[1,1,0]");
  const int normals = file.accessor(woven, 5126, "VEC3", 4, ",'byteOffset':12");
  const int colors =
      file.accessor(file.meshopt_view("ATTRIBUTES", "Four rows, four!", 4), 5121, "VEC4", 4, ",'normalized':true");
  const int indices = file.packed(pack<std::uint16_t>({0, 1, 2, 0, 2, 3}), 5123, "SCALAR");
  const int rows = file.view(pack<std::uint16_t>({1, 3}));
  const int moved = file.add("accessors",
                             "{'componentType':5126,'type':'VEC3','count':4,'sparse':{'count':2,"
                             "'indices':{'bufferView':$,'componentType':5123},'values':{'bufferView':$}}}",
                             {rows, file.view(pack<float>({0, 0, 1, 0, 0, 2}))});
  file.add("meshes",
           "{'primitives':[{'attributes':{'POSITION':$,'NORMAL':$,'COLOR_0':$},'indices':$,'mode':4,"
           "'targets':[{'POSITION':$}]}]}",
           {positions, normals, colors, indices, moved});
  const int times = file.floats({0, 1}, "SCALAR");
  file.add("nodes", "{'mesh':0}");
  file.add("animations",
           "{'samplers':[{'input':$,'output':$}],'channels':[{'sampler':0,'target':{'node':0,'path':'scale'}}]}",
           {times, file.floats({1, 1, 1, 2, 2, 2}, "VEC3")});
  file.add("images", "{'bufferView':$}", {file.view("\x89PNG and a little more")});
  return file;
}

void change_number(FuzzedDataProvider& input, std::string& text) {
  const std::size_t begin = text.find_first_of("0123456789", input.ConsumeIntegralInRange<std::size_t>(0, text.size()));
  if (begin == std::string::npos) return;
  const i64 choices[] = {input.ConsumeIntegralInRange(-4, 100), input.ConsumeIntegralInRange(5120, 5131),
                         input.ConsumeIntegralInRange(-kMaxInteger, kMaxInteger), kMaxInteger};
  text.replace(begin, text.find_first_not_of("0123456789", begin) - begin,
               std::to_string(input.PickValueInArray(choices)));
}

void change_bytes(FuzzedDataProvider& input, std::string& bin) {
  const auto at = input.ConsumeIntegralInRange<std::size_t>(0, bin.size());
  const auto length = input.ConsumeIntegralInRange<std::size_t>(0, 8);
  bin.replace(at, length, input.ConsumeBytesAsString(input.ConsumeBool() ? length : 6));
}

}  // namespace
}  // namespace lens::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace lens::test;
  static const Writer file = sound_file();
  FuzzedDataProvider input(data, size);
  std::string text = file.text();
  std::string bin = file.bin;
  for (int changes = input.ConsumeIntegralInRange(0, 3); changes > 0; --changes) change_number(input, text);
  for (int changes = input.ConsumeIntegralInRange(0, 2); changes > 0; --changes) change_bytes(input, bin);
  const bool text_mode = input.ConsumeIntegralInRange(0, 3) == 3;
  std::string glb;
  for (const char byte : make_glb(text, bin)) glb.append(text_mode && byte == '\n' ? "\r" : "").push_back(byte);
  const Budget budget(kFuzzBudget);
  Host host(glb);
  if (host.open()) exercise_diagnosis(host);
  return 0;
}
