// The keys of a rule. keys.inc lists them.
#pragma once

#include <array>
#include <utility>

#include "base/limits.h"
#include "gltf/format.h"
#include "rule/key_values.h"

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
enum class ChainStage : std::uint8_t {
  buffer,
  decode,
  buffer_view,
  accessor,
  gpu,
  values,
  primitive,
  shading,
  triangles,
  morph,
  skin,
  animation,
  node,
};

/// What a key is a property of. Shading keys belong to a primitive, and change only how it is lit.
enum class KeyScope : std::uint8_t { accessor, primitive, shading, model };

struct KeyInfo : KeyValues {
  const char* name;
  ChainStage stage;
  Code sentence;

  [[nodiscard]] constexpr KeyScope scope() const {
    if (stage < ChainStage::primitive) return KeyScope::accessor;
    if (stage == ChainStage::primitive) return KeyScope::primitive;
    return stage == ChainStage::shading ? KeyScope::shading : KeyScope::model;
  }
};

namespace key_values {
inline constexpr KeyInfo kInfo[] = {
#define LENS_KEY(id, name, stage, values, sentence, note) {values, name, ChainStage::stage, Code::sentence},
#include "rule/keys.inc"
#undef LENS_KEY
};
}  // namespace key_values

[[nodiscard]] constexpr const KeyInfo& info_of(Key key) { return key_values::kInfo[std::to_underlying(key)]; }

/// A value as a rule spells it.
[[nodiscard]] std::string word_for(Key key, i64 value);

/// A key with one of its values. A word that the key does not take fails to compile.
struct Setting {
  constexpr Setting(Key key, int value) : key(key), value(static_cast<std::uint8_t>(value)) {}
  consteval Setting(Key key, const char* word) : key(key) {
    while (std::string_view(info_of(key).words[value]) != word) ++value;
  }

  Key key;
  std::uint8_t value = 0;
};

}  // namespace lens
