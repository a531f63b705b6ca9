#include "accessor/columns.h"

namespace lens {
namespace {

MemoKey key_of(const char* step, const Sources& sources, int accessor, int width, const PartialRule& as) {
  const std::string rule = as.fingerprint();
  const DracoSlot slot = sources.slot_of(accessor).value_or(DracoSlot{});
  return MemoKey(step, accessor, width, slot.mesh, slot.primitive).add(std::as_bytes(std::span(rule)));
}

Result<Array> widened(Reading& reading, int width) {
  if (reading.components == width) return Array::of(std::move(reading.values), width);
  Array array = LENS_TRY(Array::make(ComponentType::f32, reading.rows, width));
  const float* from = reading.values.data<float>();
  for (i64 row = 0; row < reading.rows; ++row, from += reading.components) {
    float* to = array.row(row);
    for (int c = 0; c < width; ++c) to[c] = c < reading.components ? from[c] : static_cast<float>(c == 3 && width == 4);
  }
  return array;
}

}  // namespace

Result<Shared<Column>> Columns::floats(int accessor, int width) const {
  if (accessor < 0) return nullptr;
  const PartialRule as = rule_for(document(), overrides_, accessor);
  return memo_.get<Column>(key_of("floats", sources_, accessor, width, as), [&]() -> Result<Column> {
    Reading reading = LENS_TRY(read(sources_, accessor, as, kAllRows, Precision::float32));
    return Column{LENS_TRY(widened(reading, width)),
                  reading.components,
                  reading.rule.count,
                  reading.absent,
                  reading.left_out,
                  reading.extremes};
  });
}

Shared<Column> held_floats(const Sources& sources, const Memo& memo, int accessor, const PartialRule& as) {
  for (int width = 2; width <= 4; ++width) {
    if (auto column = memo.peek<Column>(key_of("floats", sources, accessor, width, as))) return column;
  }
  return nullptr;
}

Result<Shared<IndexList>> Columns::indices(int accessor) const {
  return indices(accessor, rule_for(document(), overrides_, accessor));
}

Result<Shared<IndexList>> Columns::indices(int accessor, const PartialRule& as) const {
  if (accessor < 0) return nullptr;
  return memo_.get<IndexList>(key_of("indices", sources_, accessor, 1, as), [&]() -> Result<IndexList> {
    return IndexList{Array::of({}, 1).id, LENS_TRY(read(sources_, accessor, as))};
  });
}

}  // namespace lens
