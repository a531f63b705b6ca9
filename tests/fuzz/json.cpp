// Any JSON over one BIN chunk, through every call that a page makes.
#include <algorithm>
#include <random>

#include "describe/inspect.h"
#include "gallery/gallery.h"
#include "support/exercise.h"
#include "support/writer.h"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace lens::test {
namespace {

constexpr std::array kNumbers = {"-1",
                                 "0.5",
                                 "-4",
                                 "64",
                                 "252",
                                 "255",
                                 "65535",
                                 "65536",
                                 "5120",
                                 "5121",
                                 "5122",
                                 "5123",
                                 "5124",
                                 "5125",
                                 "5126",
                                 "5130",
                                 "5131",
                                 "20000000",
                                 "2147483647",
                                 "2147483648",
                                 "4294967296",
                                 "9007199254740991",
                                 "-9007199254740991",
                                 "1e19",
                                 "1e38",
                                 "1e-40",
                                 "1e150",
                                 "1e308",
                                 "-1e308",
                                 "1e-320",
                                 "null",
                                 "[]",
                                 "{}",
                                 "true"};
constexpr std::array kWords = {"MAT3",
                               "JOINTS_1",
                               "WEIGHTS_1",
                               "ROTATION",
                               "SCALE",
                               "INDICES",
                               "OCTAHEDRAL",
                               "uri",
                               "QUATERNION",
                               "COLOR",
                               "KHR_meshopt_compression",
                               "KHR_mesh_quantization",
                               "normalTexture",
                               "extras",
                               ""};

/// Where each value that starts with one of `firsts` begins and ends. Keys count as strings.
std::vector<std::string_view> values_in(std::string_view text, std::string_view firsts) {
  std::vector<std::string_view> values;
  std::vector<std::size_t> open;
  for (std::size_t at = 0; at < text.size(); ++at) {
    std::size_t from = at;
    if (text[at] == '{' || text[at] == '[') {
      open.push_back(at);
      continue;
    }
    if (text[at] == '"') {
      at = std::min(text.find('"', at + 1), text.size() - 1);
    } else if ((text[at] == '}' || text[at] == ']') && !open.empty()) {
      from = open.back();
      open.pop_back();
    } else if (text[at] != ',' && text[at] != ':') {
      at = std::min(text.find_first_of(",]}", at + 1), text.size()) - 1;
    }
    if (firsts.contains(text[from])) values.push_back(text.substr(from, at + 1 - from));
  }
  return values;
}

/// Changes one value and leaves the JSON well formed, which changing bytes seldom does.
std::string mutated(std::string text, std::minstd_rand& random) {
  const auto any = [&](const auto& list) { return list[random() % list.size()]; };
  const auto kind = random() % 8;
  const auto values = values_in(text, std::array{"\"", "\"", "{", "{["}[std::min<std::size_t>(kind, 3)]);
  const auto numbers = values_in(text, "-0123456789");
  if (values.empty() || numbers.empty()) return text;
  const std::string_view old = any(kind < 4 ? values : numbers);
  std::string fresh(any(values));
  if (kind == 1) fresh = '"' + std::string(any(kWords)) + '"';
  if (kind == 2 && old.data() != text.data() && *(old.data() - 1) != ':')
    fresh = std::string(old) + ',' + std::string(old);
  if (kind >= 4) fresh = kind < 6 ? any(kNumbers) : std::to_string(random() % (kind == 6 ? 5 : 25));
  return text.replace(static_cast<std::size_t>(old.data() - text.data()), old.size(), fresh);
}

void exercise(Host& host, std::size_t choice) {
  const Document& document = host.document();
  for (const InspectionPart& part : inspect(host.model.asset()).value_or(std::vector<InspectionPart>{})) {
    const auto tree = JsonTree::parse(as_text(part.json->block.bytes()));
    require(tree || tree.error()->code == Code::out_of_memory, "an inspection is JSON");
    if (tree && part.list == "accessors")
      require((*tree)->root()["accessors"].size() == document.accessors.count(), "every accessor is listed");
  }
  const auto findings = host.check();
  require(findings.has_value(), "a file that opens can be checked");
  if (!findings->empty()) std::ignore = json_at(document, findings->back().pointer);
  std::ignore = host.ask([&] { return host.model.asset().image(0); });

  FrameRequest request{
      .mesh = static_cast<int>(choice % 4) - 1, .primitive = 0, .animation = 0, .time = 0.7, .paired = true};
  request.semantic = std::array{"POSITION", "TEXCOORD_0", "TANGENT"}[choice % 3];
  request.overrides = {{.semantic = "POSITION", .as = {{Key::byte_stride, 8}}}};
  if (choice % 5 == 0) {
    const auto symptoms = host.ask([&] { return find_symptoms(host.sources(), 0, 0); });
    if (symptoms && !symptoms->list.empty())
      request.overrides = symptoms->list[choice / 5 % symptoms->list.size()].overrides;
  }
  std::map<int, SharedValues> uploaded;
  exercise_frame(host, request, uploaded);
  if (choice % 4 == 0) exercise_diagnosis(host);
  host.model.trim();
  for (int accessor = static_cast<int>(choice % 7); accessor < std::min(document.accessors.count(), 28);
       accessor += 7) {
    exercise_accessor(host, {{.accessor = accessor, .as = {{Key::byte_offset, 4}}}}, accessor, 1);
  }
}

}  // namespace
}  // namespace lens::test

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
  std::minstd_rand random(seed);
  if (random() % 8 == 0) return LLVMFuzzerMutate(data, size, most);
  std::string text(reinterpret_cast<const char*>(data), size);
  for (auto turns = 1 + random() % 3; turns > 0; --turns) text = lens::test::mutated(std::move(text), random);
  if (text.size() > most) return LLVMFuzzerMutate(data, size, most);
  std::ranges::copy(text, data);
  return text.size();
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace lens::test;
  static const std::string bin = rich_file().bin;
  const Budget budget(kFuzzBudget);
  Host host(make_glb({reinterpret_cast<const char*>(data), size}, bin));
  if (host.open()) exercise(host, size);
  return 0;
}
