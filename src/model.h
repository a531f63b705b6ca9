// One file, with everything that is kept about it. Hosts hold this and call the rest through it.
#pragma once

#include "picture/stage.h"

namespace lens {

class Examination;

class Model {
 public:
  Model(Decoders& decoders, i64 size) : decoders_(decoders), store_(size) {}
  Model(const Model&) = delete;
  Model& operator=(const Model&) = delete;

  [[nodiscard]] Store& store() { return store_; }

  /// Everything below needs this to have succeeded.
  [[nodiscard]] Result<void> open();
  /// The same without check_structure(), whose code a host that only draws need not carry.
  [[nodiscard]] Result<void> open_unchecked();
  /// What is wrong with the container and the JSON, even if open() failed.
  [[nodiscard]] std::vector<Finding> findings() const;

  [[nodiscard]] Asset& asset() { return *asset_; }
  [[nodiscard]] Sources& sources() { return *sources_; }
  /// Made when it is first asked for, so that a module that never examines has none of that code.
  [[nodiscard]] Examination& examination();

  /// A stage is made when its id is first used.
  [[nodiscard]] Stage& stage(int id);
  void drop_stage(int id) { stages_.erase(id); }

  /// Drops the bytes that have not been used since the last call. It must not come between a
  /// pending call and its repeat.
  void trim();

 private:
  Decoders& decoders_;
  Store store_;
  Findings findings_;
  std::unique_ptr<Asset> asset_;
  std::unique_ptr<Sources> sources_;
  std::shared_ptr<Examination> examination_;
  std::map<int, Stage> stages_;
};

}  // namespace lens
