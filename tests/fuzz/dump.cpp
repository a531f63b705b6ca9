// Any bytes as what a program wrote out: through each of the readers, and sometimes compared with a file.
#include "diff/formats/dump.h"

#include "diff/diff.h"
#include "support/host.h"
#include "support/writer.h"

namespace {

using namespace lens;
using namespace lens::diff;
using namespace lens::test;

void check(const Dump& dump) {
  const FlatMesh& mesh = dump.mesh;
  require(dump.rows <= mesh.vertex_count(), "every row is a vertex");
  for (i64 index = 0; index < mesh.element_count(); ++index) {
    const Element& element = mesh.element(index);
    for (int c = 0; c < corners_in(element); ++c)
      require(element.data()[c] < mesh.vertex_count(), "every corner names a vertex");
  }
  for (const Quantity quantity : kQuantities) {
    const SharedValues& values = mesh.values(quantity);
    require(!values || values->size() == mesh.vertex_count() * width_of(quantity), "every array has every vertex");
  }
}

SharedValues shared(std::string_view bytes) {
  Values values = Values::make(ComponentType::u8, std::ssize(bytes)).value();
  std::ranges::copy(bytes, values.data<char>());
  return share(std::move(values));
}

std::string quad() {
  Writer file;
  file.add("meshes", "{'primitives':[{'attributes':{'POSITION':$},'mode':5}]}",
           {file.floats({0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 2}, "VEC3")});
  return file.glb();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  static Host host(quad());
  static const bool opened = host.open().has_value();
  require(opened, "the file opens");
  static SceneReader scene(host.sources(), -1, 0);
  static KnownVertices known = host.ask([] { return KnownVertices::of(scene); }).value();

  for (const Result<Dump>& dump : {read_obj(text), read_ply(text), read_table(text, known)}) {
    if (dump) check(*dump);
  }
  if (const auto layout = read_layout(text)) {
    std::ignore = host.ask([&] { return overrides_for(host.sources(), *layout); });
    if (layout->attributes.empty()) return 0;
    for (const Dump& dump : read_buffer(bytes_in(text), bytes_in(text), *layout, known).value_or(std::vector<Dump>()))
      check(dump);
  }
  // The search for mistakes is far slower than the reading, so only some inputs get one.
  if (size % 16 != 0) return 0;
  Model& model = host.model;
  const auto found = host.ask([&] { return model.diff_with(0, {.bytes = shared(text)}); });
  if (!found) return 0;
  require(found->same == found->differences.empty(), "what differs is said");
  require(host.frame({.paired = true}).has_value(), "it can be drawn");
  require(model.rows(0, {}, 0, 8, true).has_value(), "it can be listed");
  return 0;
}
