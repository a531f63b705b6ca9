// What a figure of a few rows shows: which bytes, on which lines, under which brackets. web/library/figure draws it.
#pragma once

#include "describe/windows.h"
#include "describe/wireframe.h"

namespace lens {

/// More would not be read, and overlapping rows take a level each.
inline constexpr i64 kMostFigureRows = 16;

struct FigureRequest {
  Overrides overrides;
  int accessor = -1, mesh = -1, primitive = -1;
  std::optional<i64> first;  ///< by default 0, or just before the first row that differs
  i64 rows = 0;
  bool wireframe = false;
};

/// The part of one row that lies on one line.
struct Bracket {
  i64 row = 0;
  int level = 0;  ///< above 0 where rows overlap
  Interval columns;
  bool begins = false, ends = false;  ///< whether the row does so on this line
  std::vector<double> ticks;          ///< the columns at which its later components start
};

struct FigureLine {
  i64 address = 0;  ///< of column 0
  bool follows_gap = false;
  std::vector<double> bytes;   ///< one for each column, or -1 where there is none
  std::vector<double> owners;  ///< see Owners
  std::vector<Bracket> declared, yours;
};

/// Lines whose addresses count from the same place.
struct FigureBlock {
  Source::Kind kind = Source::Kind::buffer;
  bool is_sparse = false;
  int view = -1;
  std::vector<FigureLine> lines;
};

struct Figure {
  int accessor = -1;
  PartialRule as;
  Interval rows;
  bool differs = false;  ///< in these rows' bytes or values
  int columns = 0;
  std::vector<FigureBlock> blocks;
  std::vector<Wireframe> wireframes;  ///< none, the declared one, or both
};

/// The request's selection must be filled in.
[[nodiscard]] Result<Figure> figure_of(Sources& sources, const FigureRequest& request);

}  // namespace lens
