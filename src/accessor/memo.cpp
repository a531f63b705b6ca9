#include "accessor/memo.h"

#include "container/store.h"

namespace lens {

Result<Array> Array::make(ComponentType type, i64 rows, int width) {
  return of(LENS_TRY(Values::make(type, times(rows, width))), width);
}

Array Array::of(Values values, int width) {
  static int last_id = 0;
  return {++last_id, width, std::move(values)};
}

MemoKey::MemoKey(const char* step, std::initializer_list<double> inputs) : text(step) {
  text += ':';
  add(std::as_bytes(std::span(inputs)));
}

MemoKey& MemoKey::add(Bytes more) {
  text += as_text(more);
  return *this;
}

Shared<void> Memo::find(const MemoKey& key) {
  const auto found = entries_.find(key.text);
  if (found == entries_.end()) return nullptr;
  found->second.used = true;
  return found->second.value;
}

void Memo::keep(const MemoKey& key, Shared<void> value) { entries_[key.text] = {std::move(value)}; }

void Memo::sweep() { drop_unused(entries_); }

}  // namespace lens
