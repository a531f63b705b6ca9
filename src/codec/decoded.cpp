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
  const auto make = [&] {
    Result<Block> made = decode_meshopt(asset_, decoders_, meshopt, filtered, storage);
    if (made) new_bytes_ += made->size();
    return made;
  };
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
  if (new_bytes_ <= kLargeSpan) return;
  new_bytes_ = 0;
  for (auto& [place, view] : views_) view.used = view.used || !view.value || view.value->size() > kLargeSpan;
  drop_unused(views_);
}

}  // namespace lens
