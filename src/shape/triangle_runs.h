// A primitive's triangles, a run at a time, each with only the vertices that it names.
#pragma once

#include "accessor/pieces.h"
#include "scene/elements.h"

namespace lens {

struct TriangleRun {
  i64 before = 0;                       ///< triangles in the earlier runs
  Elements triangles;                   ///< whose corners are rows of the columns
  std::vector<Shared<Column>> columns;  ///< one for each attribute; null for kAbsent
  Interval span;                        ///< from the least vertex that it names to the greatest
  /// If the span is too long to hold, the vertices that are named, in order, as uint32. Otherwise empty.
  Block named;

  /// The vertex that a row of the columns stands for.
  [[nodiscard]] i64 vertex(i64 row) const {
    return named.size() > 0 ? named.as<std::uint32_t>().data()[row] : span.begin + row;
  }
};

class TriangleRuns {
 public:
  /// Its indices and these attributes must have all their rows, and each attribute `vertices` of them. Up to
  /// `most_in_one` triangles make a single run.
  TriangleRuns(Sources& sources, const Primitive& primitive, std::vector<int> attributes, i64 vertices,
               i64 most_in_one);

  /// Reads about one piece, and gives the next run if that completes it. A pending call can be repeated.
  [[nodiscard]] Result<std::optional<TriangleRun>> step(Sources& sources);
  [[nodiscard]] bool done() const { return next_ >= triangles_; }
  void rewind() { next_ = 0; }

  /// With any that have an index out of range, which the runs leave out.
  [[nodiscard]] i64 triangles() const { return triangles_; }
  /// Of each attribute, so far.
  [[nodiscard]] i64 rows_read() const { return rows_read_; }

 private:
  [[nodiscard]] Result<TriangleRun> read_triangles(Sources& sources) const;
  [[nodiscard]] Result<void> begin_run(Sources& sources);
  /// Copies the named vertices out of the next piece that has any.
  [[nodiscard]] Result<void> gather(Sources& sources);

  int indices_;
  Mode mode_;
  bool restarts_;
  std::vector<int> attributes_;
  i64 vertices_;
  i64 places_;  ///< in its list of indices
  i64 triangles_;
  i64 run_length_;
  bool is_sliced_;  ///< whether the attributes can be read in pieces
  i64 next_ = 0;
  i64 rows_read_ = 0;
  i64 sparse_rows_ = 0;  ///< which each piece costs again
  bool is_under_way_ = false;
  TriangleRun run_;
  std::vector<Array> gathered_;  ///< by attribute
  i64 rows_gathered_ = 0;
};

}  // namespace lens
