// The values that keys take. keys.inc says which key takes which.
#pragma once

#include <algorithm>
#include <span>

#include "base/finding.h"

namespace lens {

/// A number that glTF gives a name.
struct Choice {
  i64 value;
  const char* name;
  const char* short_name = nullptr;
};

/// A word is held as its index, and a flag as 0 or 1.
struct KeyValues {
  enum class Kind : std::uint8_t { number, flag, word };

  Kind kind;
  bool usual;  ///< of a flag; see keys.inc
  i64 min, max;
  std::span<const char* const> words;
  std::span<const Choice> choices;  ///< if there are any, no other number will do

  [[nodiscard]] bool has(i64 value) const {
    return choices.empty() ? value >= min && value <= max : std::ranges::contains(choices, value, &Choice::value);
  }
};

namespace key_values {

constexpr KeyValues flag(bool usual) { return {KeyValues::Kind::flag, usual, 0, 1}; }
constexpr KeyValues numbers(i64 min, i64 max) { return {KeyValues::Kind::number, false, min, max}; }
constexpr KeyValues words(std::span<const char* const> list) {
  return {KeyValues::Kind::word, false, 0, std::ssize(list) - 1, list};
}
constexpr KeyValues choices(std::span<const Choice> list) {
  const auto [least, most] = std::ranges::minmax(list, {}, &Choice::value);
  return {KeyValues::Kind::number, false, least.value, most.value, {}, list};
}

inline constexpr const char* kByteOrders[] = {"little", "big"};
inline constexpr const char* kOrigins[] = {"view", "buffer", "file"};
inline constexpr const char* kTextModes[] = {"off", "buffer", "view"};
inline constexpr const char* kWindings[] = {"ccw", "cw"};
inline constexpr const char* kTangentSources[] = {"file", "mikktspace", "derivatives"};
inline constexpr const char* kGreens[] = {"up", "down"};
inline constexpr const char* kNormalSpaces[] = {"tangent", "object"};
inline constexpr Choice kComponentTypes[] = {
    {5120, "BYTE", "i8"},   {5121, "UNSIGNED_BYTE", "u8"}, {5122, "SHORT", "i16"},      {5123, "UNSIGNED_SHORT", "u16"},
    {5124, "INT", "i32"},   {5125, "UNSIGNED_INT", "u32"}, {5131, "HALF_FLOAT", "f16"}, {5126, "FLOAT", "f32"},
    {5130, "DOUBLE", "f64"}};
inline constexpr Choice kModes[] = {{0, "POINTS"},    {1, "LINES"},          {2, "LINE_LOOP"},   {3, "LINE_STRIP"},
                                    {4, "TRIANGLES"}, {5, "TRIANGLE_STRIP"}, {6, "TRIANGLE_FAN"}};

/// Every order of the axes, with every choice of signs.
inline constexpr const char* kAxes[] = {
    "xyz",  "-xyz",  "x-yz",  "-x-yz",  "xy-z", "-xy-z", "x-y-z", "-x-y-z", "xzy",  "-xzy",  "x-zy",  "-x-zy",
    "xz-y", "-xz-y", "x-z-y", "-x-z-y", "yxz",  "-yxz",  "y-xz",  "-y-xz",  "yx-z", "-yx-z", "y-x-z", "-y-x-z",
    "yzx",  "-yzx",  "y-zx",  "-y-zx",  "yz-x", "-yz-x", "y-z-x", "-y-z-x", "zxy",  "-zxy",  "z-xy",  "-z-xy",
    "zx-y", "-zx-y", "z-x-y", "-z-x-y", "zyx",  "-zyx",  "z-yx",  "-z-yx",  "zy-x", "-zy-x", "z-y-x", "-z-y-x"};
inline constexpr const char* kScales[] = {"1", "0.001", "0.01", "0.1", "10", "100", "1000"};
inline constexpr double kScaleFactors[] = {1, 0.001, 0.01, 0.1, 10, 100, 1000};
inline constexpr const char* kQuaternionOrders[] = {"xyzw", "wxyz", "yzwx"};
inline constexpr const char* kPrimitives[] = {"all", "first"};
inline constexpr const char* kOwners[] = {"primitive", "mesh", "model"};
inline constexpr const char* kUvSets[] = {"material", "first"};
inline constexpr const char* kMorphs[] = {"relative", "absolute", "skipped"};
inline constexpr const char* kSkins[] = {"applied", "skipped", "withNode"};
inline constexpr const char* kFactors[] = {"applied", "ignored", "reversed"};
inline constexpr const char* kJointLists[] = {"skin", "nodes", "sorted"};
inline constexpr const char* kRotationBlends[] = {"shortest", "slerp", "lerp"};
inline constexpr const char* kSplines[] = {"applied", "tangentsAsKeys", "linear"};
inline constexpr const char* kAnimated[] = {"replaces", "afterRest", "byPart", "restTwice"};
inline constexpr const char* kLocalTransforms[] = {"both", "trs", "matrix"};
inline constexpr const char* kMatrixOrders[] = {"columns", "rows"};
inline constexpr const char* kTrsOrders[] = {"TRS", "SRT", "RTS", "TSR", "STR", "RST"};
inline constexpr const char* kNormalMatrices[] = {"inverseTranspose", "model", "none"};

}  // namespace key_values
}  // namespace lens
