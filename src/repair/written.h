// A GLB that the core has written, opened like any other file.
#pragma once

#include "container/glb_writer.h"
#include "verdict/examination.h"

namespace lens {

class Written {
 public:
  /// `original` is the file that it was made from, whose host fetches the splices and any codec that this one needs.
  Written(Block glb, std::vector<Splice> splices, Sources& original);

  /// Everything below needs this to have succeeded.
  [[nodiscard]] Result<void> open();
  /// What a pending call has finished is kept.
  [[nodiscard]] Result<VerdictProgress> examine();
  [[nodiscard]] Examination& examination() { return *examination_; }
  [[nodiscard]] Sources& sources() { return *sources_; }

  /// Makes a call that reads this file, and again for as long as that lacks bytes which are at hand.
  template <typename Call>
  [[nodiscard]] auto ask(Call call) -> decltype(call()) {
    for (;;) {
      auto result = call();
      if (!store_.waiting()) return result;
      LENS_TRY(serve());
    }
  }
  /// Between two pieces of work, drops the bytes of splices that the last one did not use.
  void trim();

  /// This ends its use.
  [[nodiscard]] Block take() { return splices_.empty() ? store_.take_main() : std::move(unspliced_); }
  [[nodiscard]] const std::vector<Splice>& splices() const { return splices_; }

 private:
  [[nodiscard]] Result<void> serve();
  [[nodiscard]] Result<void> supply(Interval range);

  std::vector<Splice> splices_;
  Block unspliced_;  ///< without splices, the store holds it
  Store store_;
  Sources& original_;
  std::unique_ptr<Asset> asset_;
  std::unique_ptr<Sources> sources_;
  std::unique_ptr<Examination> examination_;
};

/// What a rewritten GLB keeps of the original's container. Chunks of unknown types, and bytes after the last, are
/// someone's data.
[[nodiscard]] Result<GlbExtras> extras_of(const Asset& asset, i64 alignment);

}  // namespace lens
