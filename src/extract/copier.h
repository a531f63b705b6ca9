// Copies some rows of some accessors into a new buffer, laid out as the file has them: the same formats, strides and
// interleaving, an offset where there was one, and sparse values still sparse.
#pragma once

#include "extract/stored_rows.h"
#include "gltf/draft.h"

namespace lens::extract {

struct Copy {
  AccessorId id;
  std::vector<i64> rows;  ///< in rising order, for the rows of vertices
  /// Unless empty, these are written in place of the rows' own components: renumbered indices or joints.
  std::vector<i64> integers;
  bool has_bounds = false;
  i64 byte_offset = 0;  ///< in its new view, once it is written
};

class Copier {
 public:
  /// Between the rows go the bytes that `overrides` read there, and else zeros. `keeps_meshopt` keeps vertex data in
  /// meshopt streams, for a mistake in decoding those.
  Copier(RowCache& cache, const Overrides& overrides, bool keeps_meshopt, i64 most_bytes)
      : cache_(cache),
        document_(cache.sources().document()),
        overrides_(overrides),
        keeps_meshopt_(keeps_meshopt),
        most_bytes_(most_bytes) {}

  /// Gives its index among the new accessors.
  [[nodiscard]] int add(Copy copy);
  /// Gives its index among the new views.
  [[nodiscard]] i64 add_view(std::string_view bytes);
  /// Writes the accessors, views and buffers. False if the data would be larger than `most_bytes`.
  [[nodiscard]] Result<bool> write(Draft& root);

  [[nodiscard]] const std::vector<Copy>& copies() const { return copies_; }
  [[nodiscard]] const std::string& bin() const { return bin_; }
  /// How many bytes went in only because an override reads them.
  [[nodiscard]] i64 strays() const { return strays_; }
  /// The name of the meshopt extension, if it is used.
  [[nodiscard]] std::string_view meshopt() const { return meshopt_; }

 private:
  struct Slot;
  class ViewBytes;

  [[nodiscard]] Result<bool> write_view(std::vector<Slot>& slots);
  /// Gives each slot its stride and offset, as far past a multiple of `unit` as it was. Returns where the last ends.
  [[nodiscard]] static i64 lay_out(std::vector<Slot>& slots, i64 view_stride, i64 unit);
  [[nodiscard]] Result<void> add_rows(const Slot& slot, ViewBytes& bytes);
  [[nodiscard]] Result<void> add_strays(const Slot& slot, ViewBytes& bytes);
  [[nodiscard]] Result<void> write_sparse(const Slot& slot);
  void write_accessor(const Slot& slot);

  RowCache& cache_;
  const Document& document_;
  const Overrides& overrides_;
  bool keeps_meshopt_;
  i64 most_bytes_;
  std::vector<Copy> copies_;
  Draft accessors_, views_;
  std::string bin_;
  i64 fallback_size_ = 0;
  i64 strays_ = 0;
  std::string_view meshopt_;
};

}  // namespace lens::extract
