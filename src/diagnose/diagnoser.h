// Diagnoses a whole file, in steps. An excerpt holds too little for that.
#pragma once

#include <functional>

#include "diagnose/conclude.h"
#include "diagnose/plan.h"

namespace lens {

class Diagnoser {
 public:
  explicit Diagnoser(Sources& sources);
  /// About how many bytes of state one holds.
  [[nodiscard]] static i64 size_for(const Document& document);

  /// Does a bounded amount of work. What a pending step has finished is kept.
  [[nodiscard]] Result<DiagnosisProgress> step();

  [[nodiscard]] bool finished() const { return phase_ == Phase::finished; }
  /// These two are final once it has finished.
  [[nodiscard]] const std::vector<Diagnosis>& diagnoses() const { return diagnoses_; }
  [[nodiscard]] RepairPlan plan() const { return plan_repair(state_, diagnoses_); }

 private:
  enum class Phase : std::uint8_t {
    locate,
    trust,
    text_mode,
    trust_text,
    shift,
    views,
    order,
    share_order,
    trust_shared,
    settle,
    transport,
    conclude,
    finished
  };

  [[nodiscard]] i64 items() const;
  /// What one item of work has found. It is applied only if no bytes were lacking, and must bear being applied twice.
  using Change = std::function<void()>;
  [[nodiscard]] Change work_on(int item);
  [[nodiscard]] Change work_on_accessor(int accessor);
  void next_phase();
  [[nodiscard]] i64 meshes_done(i64 total) const;

  diagnosis::DiagnosisState state_;
  Phase phase_ = Phase::locate;
  int next_ = 0;
  int round_ = 0;
  bool any_changed_ = false;
  bool has_made_room_ = false;                     ///< for the item under way
  List<std::vector<int>> views_;                   ///< of each buffer, by address
  List<std::pair<int, std::size_t>> view_places_;  ///< in those lists
  List<int> order_;                                ///< accessors by address, indices last
  i64 big_votes_ = 0, little_votes_ = 0;
  std::vector<diagnosis::Conclusion> conclusions_;
  std::vector<Diagnosis> diagnoses_;
};

}  // namespace lens
