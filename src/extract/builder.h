// One attempt at an extract.
#pragma once

#include "excerpt/posed.h"
#include "extract/extract.h"
#include "extract/stored_rows.h"

namespace lens::extract {

/// What goes in, besides some elements of one primitive and the nodes above it.
struct Recipe {
  bool deforms = false;    ///< its skin and morph targets, and the pose frozen in its nodes
  bool stand_ins = false;  ///< see HierarchyRequest
  bool keys = false;       ///< two keys of each of a few channels
  bool others = false;     ///< the first and last primitives of its mesh and of the file
};

struct Job {
  RowCache& cache;
  const Subset& subset;
  const Posed& posed;
  const ExtractRequest& request;
};

struct Attempt {
  Block glb;
  ExtractContents contents;
  Overrides overrides;
  int mesh = 0, primitive = 0;  ///< where the job's primitive is in it
  Moment moment;
};

/// Nothing if it would be larger than the request allows.
[[nodiscard]] Result<std::optional<Attempt>> build(const Job& job, const Recipe& recipe, i64 first, i64 elements);

}  // namespace lens::extract
