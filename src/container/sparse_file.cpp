#include "container/sparse_file.h"

namespace lens {

std::span<const SparseFile::Run> SparseFile::runs(Interval range) const {
  const auto all = runs_.as<Run>();
  const auto first = std::ranges::partition_point(all, [&](const Run& run) { return run.place.end <= range.begin; });
  return {first, std::partition_point(first, all.end(), [&](const Run& run) { return run.place.begin < range.end; })};
}

bool SparseFile::holds(Interval range) const {
  const auto found = runs(range);
  return !found.empty() && found[0].place.within(range).size() == range.size();
}

Result<Bytes> SparseFile::bytes(Interval range) {
  const auto kept = [&](const Run& run, Interval part) {
    return slice(data_.bytes(), run.stored_at + part.begin - run.place.begin, part.size());
  };
  if (holds(range)) return kept(runs(range)[0], range);
  for (const auto& [begin, block] : filled_) {
    if (begin <= range.begin && range.end <= begin + block.size())
      return slice(block.bytes(), range.begin - begin, range.size());
  }
  Block block = LENS_TRY(Block::make(range.size()));
  std::ranges::fill(block.as<std::byte>(), std::byte{0});
  for (const Run& run : runs(range)) {
    const Interval part = run.place.within(range);
    std::ranges::copy(kept(run, part), block.as<std::byte>().data() + (part.begin - range.begin));
  }
  return filled_.emplace_back(range.begin, std::move(block)).second.bytes();
}

}  // namespace lens
