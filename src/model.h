// One file, with everything that is kept about it. Hosts hold this and call the rest through it.
#pragma once

#include "analysis/check.h"
#include "mesh/stage.h"

namespace lens {

class Diagnoser;

struct CheckProgress {
  i64 done = 0;
  i64 total = 0;
  std::vector<Finding> findings;  ///< empty until it is done
};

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
  [[nodiscard]] Result<CheckProgress> check_step();
  /// Null until its user makes it, so that a module that never diagnoses has none of that code.
  [[nodiscard]] std::shared_ptr<Diagnoser>& diagnoser() { return diagnoser_; }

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
  std::unique_ptr<DataCheck> check_;
  std::shared_ptr<Diagnoser> diagnoser_;
  std::map<int, Stage> stages_;
};

}  // namespace lens
