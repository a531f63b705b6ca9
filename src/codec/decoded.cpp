#include "codec/decoded.h"

#include "codec/meshopt.h"

namespace lens {

template <typename T, typename Make>
Result<const T*> Decoded::find_or_make(Cache<T>& cache, Place key, Make make) {
  auto found = cache.find(key);
  if (found == cache.end()) {
    Result<T> made = make();
    // A damaged stream stays damaged, but these two can pass.
    if (!made && (is_pending(made.error()) || made.error()->code == Code::out_of_memory))
      return std::unexpected(made.error());
    found = cache.emplace(key, Entry<T>{std::move(made)}).first;
  }
  found->second.used = true;
  const Result<T>& value = found->second.value;
  if (!value) return std::unexpected(value.error());
  return &*value;
}

Result<Bytes> Decoded::meshopt(int view, const Meshopt& meshopt, bool filter, const Storage& storage) {
  const bool filtered = filter && meshopt.filter != "NONE";
  const auto make = [&] { return decode_meshopt(asset_, decoders_, meshopt, filtered, storage); };
  return LENS_TRY(find_or_make(views_, {view, filtered ? 1 : 0, storage.id()}, make))->bytes();
}

Result<const DracoArray*> Decoded::draco(int accessor, const DracoSlot& slot, const Storage& storage) {
  const auto make = [&] { return decode_draco(asset_, decoders_, slot.mesh, slot.primitive, storage); };
  const Result<DracoArray>& array =
      LENS_TRY(find_or_make(primitives_, {slot.mesh, slot.primitive, storage.id()}, make))->find(accessor)->second;
  if (!array) return std::unexpected(array.error());
  return &*array;
}

void Decoded::trim() {
  drop_unused(views_);
  drop_unused(primitives_);
}

void Decoded::trim_small_views() {
  const auto is_small = [](const Entry<Block>& view) { return view.value && view.value->size() <= kLargeSpan; };
  i64 size = 0;
  for (const auto& [place, view] : views_) size += is_small(view) ? view.value->size() : 0;
  if (size <= kLargeSpan) return;
  for (auto& [place, view] : views_) view.used = view.used || !is_small(view);
  drop_unused(views_);
}

}  // namespace lens
