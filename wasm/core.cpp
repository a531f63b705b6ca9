#include "core.h"

#include "container/sniff.h"
#include "describe/description.h"
#include "describe/inspect.h"
#include "picture/pick.h"

namespace lens::wire {
namespace {

std::vector<Need> needs(Core& core) { return core.model().store().take_needs(); }

void attach(Core& core, int file, double size, const std::string& found_as) {
  core.model().store().attach(file, to_integer(size), found_as);
}

void refuse(Core& core, int file, const std::string& reason) { core.model().store().refuse(file, reason); }

bool supply(Core& core, int file, double offset, const val& bytes) {
  const i64 length = to_integer(bytes["length"].as<double>());
  const auto room = core.answer(core.model().store().supply(file, to_integer(offset), length));
  if (room) view_of(*room).call<void>("set", bytes);
  return room.has_value();
}

void trim(Core& core) { core.model().trim(); }

std::vector<Finding> findings(Core& core) { return core.model().findings(); }

std::optional<std::vector<InspectionPart>> contents(Core& core) { return core.answer(inspect(core.model().asset())); }

std::optional<SharedValues> image(Core& core, int index) {
  return core.answer(core.model().asset().image(index).and_then([](Bytes bytes) -> Result<SharedValues> {
    Values copy = LENS_TRY(Values::make(ComponentType::u8, std::ssize(bytes)));
    std::ranges::copy(bytes, copy.data<std::byte>());
    return share(std::move(copy));
  }));
}

std::optional<Frame> frame(Core& core, int stage, const FrameRequest& request) {
  return core.answer(core.model().stage(stage).frame(request));
}

/// Brings a stage to where it was in another instance of the module. False while it is pending.
bool restage(Core& core, int stage, const FrameRequest& request) {
  std::ignore = core.model().stage(stage).frame(request);
  core.model().stage(stage).forget_sent();
  return !core.model().store().waiting();
}

Pick picked(Core& core, int stage, bool yours, const Ray& ray) { return pick(core.model().stage(stage), yours, ray); }

std::vector<double> located(Core& core, int stage, bool yours, const Pick& place) {
  return locate(core.model().stage(stage), yours, place);
}

void drop_stage(Core& core, int stage) { core.model().drop_stage(stage); }

std::optional<Description> description(Core& core, int stage, const DescriptionRequest& request) {
  return core.answer(describe(core.sources(), request, &core.model().stage(stage).memo()));
}

std::string sniff_head(const std::string& head) { return std::string(sniff(std::as_bytes(std::span(head)))); }

double memory_in_use() { return static_cast<double>(Block::in_use()); }

}  // namespace

CoreClass bind_core() {
  register_basics();
  emscripten::register_type<std::vector<InspectionPart>>("InspectionPart[]");
  emscripten::register_optional<std::vector<InspectionPart>>();
  Record<InspectionPart>("InspectionPart").field<&InspectionPart::list>("list").field<&InspectionPart::json>("json");
  register_picture();
  register_description();
  emscripten::constant("sniffLength", static_cast<double>(kSniffLength));
  emscripten::function("sniff", &sniff_head);
  emscripten::function("memoryInUse", &memory_in_use);
  return emscripten::class_<Core>("Core")
      .constructor<val, double>()
      .function("needs", &needs)
      .function("error", &Core::error)
      .function("attach(file, size, foundAs)", &attach)
      .function("refuse(file, reason)", &refuse)
      .function("supply(file, offset, bytes)", &supply)
      .function("trim", &trim)
      .function("findings", &findings)
      .function("inspect", &contents)
      .function("image(index)", &image)
      .function("frame(stage, request)", &frame)
      .function("restage(stage, request)", &restage)
      .function("pick(stage, yours, ray)", &picked)
      .function("locate(stage, yours, place)", &located)
      .function("dropStage(stage)", &drop_stage)
      .function("describe(stage, request)", &description);
}

}  // namespace lens::wire
