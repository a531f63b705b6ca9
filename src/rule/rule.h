// The rule by which bytes are read, and changes to one.
#pragma once

#include <array>
#include <bitset>
#include <optional>

#include "base/result.h"
#include "gltf/format.h"
#include "gltf/storage.h"
#include "rule/keys.h"
#include "rule/value_changes.h"

namespace lens {

enum class Origin : std::uint8_t { view, buffer, file };

/// Any subset of the keys.
class PartialRule {
 public:
  PartialRule() = default;
  PartialRule(std::initializer_list<std::pair<Key, i64>> values);

  [[nodiscard]] std::optional<i64> operator[](Key key) const;
  /// Fails for a value that the key does not take, so every PartialRule is valid.
  [[nodiscard]] Result<void> set(Key key, i64 value);
  /// Takes the keys of `other`, over its own.
  void merge(const PartialRule& other);
  [[nodiscard]] PartialRule only(KeyScope scope) const;
  [[nodiscard]] PartialRule without(ChainStage stage) const;
  [[nodiscard]] int size() const { return static_cast<int>(present_.count()); }
  [[nodiscard]] bool empty() const { return present_.none(); }
  /// Equal for equal rules; a key for caches.
  [[nodiscard]] std::string fingerprint() const;

 private:
  std::array<i64, kKeys.size()> values_{};
  std::bitset<kKeys.size()> present_;
};

struct Rule {
  Format format;
  i64 byte_stride = 0;  ///< 0 means packed
  i64 byte_offset = 0;
  i64 count = 0;
  bool big_endian = false;
  Origin origin = Origin::view;
  bool sparse = true;
  bool decompress = true;
  bool filter = true;
  i64 index_base = 0;
  int index_bits = 0;  ///< keeps only so many low bits of each integer; 0 keeps all
  Storage storage;
  bool sparse_big_endian = false;  ///< of the sparse indices
  ValueChanges changes;

  bool operator==(const Rule&) const = default;
  /// The step between rows. Packed rows follow the format, overridden or not.
  [[nodiscard]] i64 stride() const { return byte_stride != 0 ? byte_stride : format.packed_stride(); }
  [[nodiscard]] bool shifts_indices() const { return index_base != 0 || index_bits != 0; }
  [[nodiscard]] bool changes_values() const { return changes.on(format) != ValueChanges{}; }
  [[nodiscard]] Rule with(const PartialRule& overridden) const;
  /// Every accessor key, with the stride worked out. Those of `changes` are there only where they are not the usual.
  [[nodiscard]] PartialRule keys() const;
};

}  // namespace lens
