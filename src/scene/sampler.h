// An animation sampler's value at a time.
#pragma once

#include "accessor/columns.h"

namespace lens {

struct Keys {
  const Sampler& sampler;
  const Column& times;
  const Column& output;
  i64 width = 0;  ///< the numbers in one value
  bool is_rotation = false;
};

/// The numbers in one row of a channel's output, and in one of its values: morph weights take a row each.
[[nodiscard]] int row_width(const Channel& channel);
[[nodiscard]] i64 value_width(const Document& document, const Channel& channel);

/// The last key at or before `time`. Misread times are in no order, and the search still ends.
[[nodiscard]] i64 key_before(const Column& times, double time);

/// Empty if the sampler lacks the keys. `rule` holds the model's keys.
[[nodiscard]] std::vector<double> sample_at(const Keys& keys, double time, const ModelRule& rule);

}  // namespace lens
