#include "repair/written.h"

namespace lens {

Result<void> Written::unless_waiting() {
  if (!store_.waiting()) return {};
  for (const Need& need : store_.take_needs()) {
    if (need.kind != Need::Kind::codec)
      return fail(Code::cannot_repair, {}, {{"case", "outside"}, {"name", need.path}});
    host_.want_codec(need.name.c_str());
  }
  return pending();
}

Result<std::shared_ptr<Written>> Written::open(Block glb, Sources& original) {
  auto file = std::make_shared<Written>(std::move(glb), original.asset().store());
  Findings structure;
  file->asset_ = LENS_TRY(Asset::open(file->store_, structure));
  const auto checked = check_structure(*file->asset_, structure);
  LENS_TRY(file->unless_waiting());
  LENS_TRY(checked);
  file->sources_ = std::make_unique<Sources>(*file->asset_, original.decoded().decoders());
  file->examination_ = std::make_unique<Examination>(*file->sources_, std::move(structure));
  return file;
}

Result<VerdictProgress> Written::examine() {
  auto result = examination_->finish();
  LENS_TRY(unless_waiting());
  return result;
}

}  // namespace lens
