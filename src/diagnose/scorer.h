// Scores rules for one accessor, against what is believed of the others. It lasts for one call into the core.
#pragma once

#include "diagnose/score.h"
#include "diagnose/state.h"

namespace lens::diagnosis {

class RuleScorer {
 public:
  /// `alone` leaves the other accessors' values out, for when they are all in doubt.
  RuleScorer(DiagnosisState& state, int accessor, bool alone = false);

  /// The tests that need no values.
  [[nodiscard]] Score layout(const Rule& rule);
  /// Adds the rest.
  void values(const Rule& rule, Effort effort, Score& score);
  [[nodiscard]] Score score(const Rule& rule, Effort effort);

  [[nodiscard]] Column column(const Rule& rule) { return state_.column(accessor_, source_, rule); }
  /// The claims around both ends of the declared rows.
  [[nodiscard]] const std::vector<Claim>& neighbours() const { return neighbours_; }
  /// The true addresses at which there are bytes.
  [[nodiscard]] Interval data() const;
  /// How many rows of this rule there is room for, up to the next claim; and within the view too.
  [[nodiscard]] i64 room_for(const Rule& rule, bool in_view) const;
  /// The vertices of its primitive, or 0 if that is not known.
  [[nodiscard]] i64 vertices() const { return vertices_; }
  [[nodiscard]] IndexRange index_range(const Column& indices);
  /// How far shape counts as evidence, from 0 to 1: a few vertices have hardly any.
  [[nodiscard]] double strength() const { return strength_; }
  /// The accessor's min and max, even where its format cannot hold them. Empty if they say nothing.
  [[nodiscard]] const std::vector<double>& min() const { return min_; }
  [[nodiscard]] const std::vector<double>& max() const { return max_; }

 private:
  // layout.cpp
  void test_declaration(const Rule& rule, Score& score) const;
  void test_count(const Rule& rule, Score& score) const;
  [[nodiscard]] bool others_overrun_by(i64 bytes) const;
  void test_place(const Rule& rule, Score& score);
  /// What it costs that both claims stand. It gives an accessor that is interleaved with it the stride and the count of
  /// `rule`.
  [[nodiscard]] double conflict(const Rule& rule, const Claim& own, Claim& other) const;
  /// `shift` moves those in its view that have not moved by themselves.
  void test_neighbours(const Rule& rule, i64 shift, Score& score);
  /// Of the bytes between rows; `between` are those after the first row.
  [[nodiscard]] double between_rows_cost(const Rule& rule, const Claim& own, Interval between);
  void test_gaps(const Rule& rule, const Claim& own, Score& score);
  [[nodiscard]] bool is_interleaved_with(const Claim& other, const Rule& rule) const;
  /// What unclaimed bytes cost: by whether they are `blank` or `filled`, and nothing if they are not known.
  [[nodiscard]] double gap_cost(Interval gap, double blank, double filled);
  // values.cpp
  /// Doubles with no more digits than floats have low words that read as harmless floats.
  [[nodiscard]] bool has_short_doubles();
  /// Whether very large values are all of one scale, as those of a model in tiny units are and garbage is not.
  [[nodiscard]] bool is_of_one_scale(const Column& column, Effort effort, double largest) const;
  void test_rows(const Column& column, Effort effort, Score& score) const;
  void test_swapped(const Column& column, Effort effort, Score& score) const;
  void test_joints(const Column& column, Effort effort, Score& score) const;
  void test_bounds(const Column& column, Effort effort, Score& score);
  // surface.cpp
  void test_indices(const Column& column, Effort effort, Score& score);
  void test_shape(const Column& column, Effort effort, Score& score) const;

  DiagnosisState& state_;
  int accessor_;
  const AccessorState& current_;
  Source source_;
  std::vector<Claim> neighbours_, around_;
  Column indices_, positions_, normals_, weights_;
  std::vector<double> min_, max_;
  bool has_hole_of_its_size_ = false;  ///< its view has unclaimed bytes of just its size
  bool doubles_ = false;
  i64 vertices_ = 0;
  double strength_ = 0;
};

}  // namespace lens::diagnosis
