// A GLB that the core has written, opened like any other file.
#pragma once

#include "verdict/examination.h"

namespace lens {

class Written {
 public:
  /// `original` is the file that it was made from, whose host fetches any codec that this one needs.
  [[nodiscard]] static Result<std::shared_ptr<Written>> open(Block glb, Sources& original);
  Written(Block glb, Store& host) : store_(std::move(glb)), host_(host) {}

  [[nodiscard]] Result<VerdictProgress> examine();
  [[nodiscard]] Examination& examination() { return *examination_; }
  [[nodiscard]] Sources& sources() { return *sources_; }
  /// This ends its use.
  [[nodiscard]] Block take() { return store_.take_main(); }

  /// After any reading: it is all in memory, so it may wait only for a codec.
  [[nodiscard]] Result<void> unless_waiting();

 private:
  Store store_;
  Store& host_;
  std::unique_ptr<Asset> asset_;
  std::unique_ptr<Sources> sources_;
  std::unique_ptr<Examination> examination_;
};

}  // namespace lens
