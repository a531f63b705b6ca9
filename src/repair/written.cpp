#include "repair/written.h"

namespace lens {
namespace {

i64 size_with(const Block& block, const std::vector<Splice>& splices) {
  i64 size = block.size();
  for (const Splice& splice : splices) size += splice.length;
  return size;
}

}  // namespace

Written::Written(Block glb, std::vector<Splice> splices, Sources& original)
    : splices_(std::move(splices)),
      unspliced_(std::move(glb)),
      store_(splices_.empty() ? Store(std::move(unspliced_)) : Store(size_with(unspliced_, splices_))),
      original_(original) {}

Result<void> Written::serve() {
  Store& host = original_.asset().store();
  for (const Need& need : store_.take_needs()) {
    if (need.kind == Need::Kind::file) return fail(Code::cannot_repair, {}, {{"case", "outside"}, {"name", need.path}});
    if (need.kind == Need::Kind::codec) host.want_codec(need.name.c_str());
    const Error error =
        need.kind == Need::Kind::range ? error_of(supply({need.offset, need.offset + need.length})) : nullptr;
    if (error && !is_pending(error)) return std::unexpected(error);
  }
  if (host.waiting()) return pending();
  return {};
}

Result<void> Written::supply(Interval range) {
  std::vector<Bytes> parts;
  Store& host = original_.asset().store();
  i64 start = 0;
  // What the range has of the next `length` bytes, counted from the first of those.
  const auto next = [&](i64 length) {
    const Interval part = Interval{0, length}.within({range.begin - start, range.end - start});
    start += length;
    return part;
  };
  i64 held = 0;
  const auto add_own = [&](i64 end) {
    const Interval part = next(end - held);
    parts.push_back(slice(unspliced_.bytes(), std::exchange(held, end) + part.begin, part.size()));
  };
  for (const Splice& splice : splices_) {
    add_own(splice.at);
    const Interval part = next(splice.length);
    const auto bytes = host.bytes(splice.file, splice.offset + part.begin, part.size());
    if (!bytes && !is_pending(bytes.error())) return std::unexpected(bytes.error());
    parts.push_back(bytes.value_or(Bytes{}));
  }
  add_own(unspliced_.size());
  if (host.waiting()) return pending();
  std::byte* out = LENS_TRY(store_.supply(Store::kMainFile, range.begin, range.size())).data();
  for (const Bytes part : parts) out = std::ranges::copy(part, out).out;
  return {};
}

void Written::trim() {
  if (splices_.empty()) return;
  store_.trim();
  sources_->decoded().trim();
  original_.asset().store().trim();
  original_.decoded().trim();
}

Result<void> Written::open() {
  if (examination_) return {};
  Findings structure;
  LENS_TRY(ask([&]() -> Result<void> {
    structure = {};
    asset_ = LENS_TRY(Asset::open(store_, structure));
    return check_structure(*asset_, structure);
  }));
  sources_ = std::make_unique<Sources>(*asset_, original_.decoded().decoders());
  examination_ = std::make_unique<Examination>(*sources_, std::move(structure));
  return {};
}

Result<VerdictProgress> Written::examine() {
  for (;; trim()) {
    VerdictProgress progress = LENS_TRY(ask([&] { return examination_->verdict_step(); }));
    if (progress.done == progress.total) return progress;
  }
}

Result<GlbExtras> extras_of(const Asset& asset, i64 alignment) {
  const auto bytes_of = [&](Chunk chunk) { return asset.store().bytes(Store::kMainFile, chunk.offset, chunk.length); };
  GlbExtras extras{.rest = LENS_TRY(bytes_of(asset.container().rest)), .alignment = alignment};
  for (const Chunk chunk : asset.container().others) extras.chunks.push_back(LENS_TRY(bytes_of(chunk)));
  return extras;
}

}  // namespace lens
