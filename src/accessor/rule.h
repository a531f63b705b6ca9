// The rule by which bytes are read, and changes to one.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "base/result.h"
#include "gltf/format.h"
#include "gltf/storage.h"

namespace lens {

enum class Origin : std::uint8_t { view, buffer, file };

enum class Key : std::uint8_t {
  component_type,
  type,
  normalized,
  byte_stride,
  byte_offset,
  count,
  byte_order,
  origin,
  sparse,
  padding,
  decompress,
  filter,
  index_base,
  index_bits,
  overrun,
  buffer_offset,
  text_mode,
  sparse_byte_order,
  // The keys of a primitive.
  mode,
  indexed,
  winding,
  transform,
  // How it is shaded.
  double_sided,
  tangents,
  handedness,
  green,
  orthogonalize,
  skin_tangents,
  normal_space,
  split,
  anisotropy,
};
inline constexpr std::size_t kAccessorKeys = static_cast<std::size_t>(Key::mode);
inline constexpr std::size_t kKeys = static_cast<std::size_t>(Key::anisotropy) + 1;
static_assert(kKeys <= 32, "PartialRule has a bit for each key");

/// How a key is written, and the values it takes. A word or a flag is held as its index.
struct KeyInfo {
  enum class Kind : std::uint8_t { number, flag, word };

  const char* name;
  Kind kind;
  i64 min, max;
  std::span<const char* const> words;
};
[[nodiscard]] const KeyInfo& info_of(Key key);

/// Any subset of the keys.
class PartialRule {
 public:
  PartialRule() = default;
  PartialRule(std::initializer_list<std::pair<Key, i64>> values);

  [[nodiscard]] std::optional<i64> operator[](Key key) const;
  /// Fails for a value that the key does not take, so every PartialRule is valid.
  [[nodiscard]] Result<void> set(Key key, i64 value);
  /// Takes the keys of `other` in [from, to), over its own.
  void merge(const PartialRule& other, std::size_t from = 0, std::size_t to = kKeys);
  [[nodiscard]] bool empty() const { return present_ == 0; }
  /// Equal for equal rules; a key for caches.
  [[nodiscard]] std::string fingerprint() const;

 private:
  std::array<i64, kKeys> values_{};
  std::uint32_t present_ = 0;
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

  bool operator==(const Rule&) const = default;
  /// The step between rows. Packed rows follow the format, overridden or not.
  [[nodiscard]] i64 stride() const { return byte_stride != 0 ? byte_stride : format.packed_stride(); }
  [[nodiscard]] bool shifts_indices() const { return index_base != 0 || index_bits != 0; }
  [[nodiscard]] Rule with(const PartialRule& changes) const;
  /// Every accessor key, with the stride worked out.
  [[nodiscard]] PartialRule keys() const;
};

}  // namespace lens
