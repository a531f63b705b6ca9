#include "core.h"

#include "container/sniff.h"

namespace lens::wire {
namespace {

/// `fill` is given the room for the range, and returns whether it has written all of it.
bool supply(Core& core, int file, double offset, double length, const val& fill) {
  Store& store = core.model().store();
  const auto room = core.answer(store.supply(file, to_integer(offset), to_integer(length)));
  if (room && fill(view_of(*room)).isTrue()) return true;
  store.withdraw(file, to_integer(offset));
  return false;
}

std::string sniff_head(const std::string& head) { return std::string(sniff(std::as_bytes(std::span(head)))); }

double memory_in_use() { return static_cast<double>(Block::in_use()); }

}  // namespace

CoreClass bind_core() {
  register_basics();
  emscripten::constant("sniffLength", static_cast<double>(kSniffLength));
  emscripten::function("sniff", &sniff_head);
  emscripten::function("memoryInUse", &memory_in_use);
  CoreClass core("Core");
  core.constructor<val, double>()
      .function("error", &Core::error)
      .function("supply(file, offset, length, fill)", &supply);
  bind<&Model::needs>(core, "needs");
  bind<&Model::attach>(core, "attach(file, size, foundAs, bySize)");
  bind<&Model::refuse>(core, "refuse(file, reason)");
  bind<&Model::trim>(core, "trim");
  bind<&Model::findings>(core, "findings");
  bind<&Model::inspect>(core, "inspect");
  bind<&Model::image>(core, "image(index)");
  bind<&Model::frame>(core, "frame(stage, request)");
  bind<&Model::restage>(core, "restage(stage, request)");
  bind<&Model::pick>(core, "pick(stage, yours, ray)");
  bind<&Model::locate>(core, "locate(stage, yours, place)");
  bind<&Model::drop_stage>(core, "dropStage(stage)");
  bind<&Model::describe>(core, "describe(stage, request)");
  return core;
}

}  // namespace lens::wire
