// The keys of a rule. keys.inc lists them.
#pragma once

#include <array>
#include <span>

#include "base/finding.h"

namespace lens {

enum class Key : std::uint8_t {
#define LENS_KEY(id, ...) id,
#include "rule/keys.inc"
#undef LENS_KEY
};

inline constexpr std::array kKeys = {
#define LENS_KEY(id, ...) Key::id,
#include "rule/keys.inc"
#undef LENS_KEY
};

/// The links of the chain from bytes to the picture.
enum class ChainStage : std::uint8_t { buffer, decode, buffer_view, accessor, gpu, primitive, node, shading };

/// What a key is a property of. Shading keys belong to a primitive, and change only how it is lit.
enum class KeyScope : std::uint8_t { accessor, primitive, shading };

/// A number that glTF gives a name.
struct Choice {
  i64 value;
  const char* name;
  const char* short_name = nullptr;
};

/// The values that a key takes. A word is held as its index, and a flag as 0 or 1.
struct KeyValues {
  enum class Kind : std::uint8_t { number, flag, word };

  Kind kind;
  i64 min, max;
  std::span<const char* const> words;
  std::span<const Choice> choices;  ///< if there are any, no other number will do

  [[nodiscard]] bool has(i64 value) const;
};

struct KeyInfo : KeyValues {
  const char* name;
  ChainStage stage;
  Code sentence;

  [[nodiscard]] KeyScope scope() const;
};

[[nodiscard]] const KeyInfo& info_of(Key key);

}  // namespace lens
