// Results kept from one frame to the next, so that only what changed is read and uploaded again.
#pragma once

#include <map>

#include "accessor/values.h"

namespace lens {

/// Rows of `width` numbers. Equal ids mean equal contents, so an id can stand for them in a key.
struct Array {
  int id = 0;
  int width = 1;
  Values values;

  [[nodiscard]] static Result<Array> make(ComponentType type, i64 rows, int width);
  [[nodiscard]] static Array of(Values values, int width);

  [[nodiscard]] i64 rows() const { return values.size() / width; }
  [[nodiscard]] const float* row(i64 index) const { return values.data<float>() + index * width; }
  [[nodiscard]] float* row(i64 index) { return values.data<float>() + index * width; }
};

template <typename T>
using Shared = std::shared_ptr<const T>;

/// Names a result by its step and everything that the step depends on.
class MemoKey {
 public:
  template <typename... Numbers>
  explicit MemoKey(const char* step, Numbers... inputs) : MemoKey(step, {static_cast<double>(inputs)...}) {}
  MemoKey(const char* step, std::initializer_list<double> inputs);
  MemoKey& add(Bytes more);

  std::string text;
};

class Memo {
 public:
  /// A step always makes the same type. Failures are not kept.
  template <typename T, typename Make>
  [[nodiscard]] Result<Shared<T>> get(const MemoKey& key, Make make) {
    if (const Shared<void> found = find(key)) return std::static_pointer_cast<const T>(found);
    auto made = std::make_shared<const T>(LENS_TRY(make()));
    keep(key, made);
    return made;
  }

  /// Null if it is not there. This does not keep it through the next sweep.
  template <typename T>
  [[nodiscard]] Shared<T> peek(const MemoKey& key) const {
    const auto found = entries_.find(key.text);
    return found != entries_.end() ? std::static_pointer_cast<const T>(found->second.value) : nullptr;
  }

  /// Drops what has not been asked for since the last sweep.
  void sweep();

 private:
  struct Entry {
    Shared<void> value;
    bool used = true;
  };

  Shared<void> find(const MemoKey& key);
  void keep(const MemoKey& key, Shared<void> value);

  std::map<std::string, Entry> entries_;
};

}  // namespace lens
