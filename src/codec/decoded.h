// Decoded views and Draco primitives, made on demand and kept.
#pragma once

#include "codec/draco.h"

namespace lens {

class Decoded {
 public:
  Decoded(const Asset& asset, Decoders& decoders) : asset_(asset), decoders_(decoders) {}

  /// What these return lasts until the next trim().
  [[nodiscard]] Result<Bytes> meshopt(int view, const Meshopt& meshopt, bool filter, const Storage& storage = {});
  [[nodiscard]] Result<const DracoArray*> draco(int accessor, const DracoSlot& slot, const Storage& storage = {});

  [[nodiscard]] Decoders& decoders() const { return decoders_; }

  /// Drops what has not been used since the last trim().
  void trim();
  /// For a job on the whole file, between its steps: once many small meshopt views are new, trims those alone. The rest
  /// would take long to decode again, and a large view mostly serves many steps.
  void trim_small_views();

 private:
  template <typename T>
  struct Entry {
    Result<T> value;
    bool used = true;
  };
  using Place = std::array<i64, 3>;
  template <typename T>
  using Cache = std::map<Place, Entry<T>>;

  template <typename T, typename Make>
  static Result<const T*> find_or_make(Cache<T>& cache, Place key, Make make);

  const Asset& asset_;
  Decoders& decoders_;
  Cache<Block> views_;
  Cache<DracoArrays> primitives_;
  i64 new_bytes_ = 0;  ///< in views, since trim_small_views() last did anything
};

}  // namespace lens
