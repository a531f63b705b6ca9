#include "rule/keys.h"

#include <algorithm>
#include <utility>

#include "base/limits.h"
#include "gltf/format.h"

namespace lens {
namespace {

constexpr const char* kByteOrders[] = {"little", "big"};
constexpr const char* kOrigins[] = {"view", "buffer", "file"};
constexpr const char* kTextModes[] = {"off", "buffer", "view"};
constexpr const char* kWindings[] = {"ccw", "cw"};
constexpr const char* kTangentSources[] = {"file", "mikktspace", "derivatives"};
constexpr const char* kGreens[] = {"up", "down"};
constexpr const char* kNormalSpaces[] = {"tangent", "object"};
constexpr Choice kComponentTypes[] = {
    {5120, "BYTE", "i8"},   {5121, "UNSIGNED_BYTE", "u8"}, {5122, "SHORT", "i16"},      {5123, "UNSIGNED_SHORT", "u16"},
    {5124, "INT", "i32"},   {5125, "UNSIGNED_INT", "u32"}, {5131, "HALF_FLOAT", "f16"}, {5126, "FLOAT", "f32"},
    {5130, "DOUBLE", "f64"}};
constexpr Choice kModes[] = {{0, "POINTS"},    {1, "LINES"},          {2, "LINE_LOOP"},   {3, "LINE_STRIP"},
                             {4, "TRIANGLES"}, {5, "TRIANGLE_STRIP"}, {6, "TRIANGLE_FAN"}};

constexpr KeyValues flag() { return {KeyValues::Kind::flag, 0, 1}; }
constexpr KeyValues numbers(i64 min, i64 max) { return {KeyValues::Kind::number, min, max}; }
constexpr KeyValues words(std::span<const char* const> list) {
  return {KeyValues::Kind::word, 0, std::ssize(list) - 1, list};
}
constexpr KeyValues choices(std::span<const Choice> list) {
  const auto [least, most] = std::ranges::minmax(list, {}, &Choice::value);
  return {KeyValues::Kind::number, least.value, most.value, {}, list};
}

constexpr KeyInfo kInfo[] = {
#define LENS_KEY(id, name, stage, values, sentence, note) {values, name, ChainStage::stage, Code::sentence},
#include "rule/keys.inc"
#undef LENS_KEY
};

}  // namespace

bool KeyValues::has(i64 value) const {
  return choices.empty() ? value >= min && value <= max : std::ranges::contains(choices, value, &Choice::value);
}

KeyScope KeyInfo::scope() const {
  if (stage == ChainStage::shading) return KeyScope::shading;
  return stage >= ChainStage::primitive ? KeyScope::primitive : KeyScope::accessor;
}

const KeyInfo& info_of(Key key) { return kInfo[std::to_underlying(key)]; }

}  // namespace lens
