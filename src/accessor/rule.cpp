#include "accessor/rule.h"

#include "base/limits.h"

namespace lens {
namespace {

using enum KeyInfo::Kind;

constexpr const char* kByteOrders[] = {"little", "big"};
constexpr const char* kOrigins[] = {"view", "buffer", "file"};
constexpr const char* kTextModes[] = {"off", "buffer", "view"};
constexpr const char* kWindings[] = {"ccw", "cw"};
constexpr const char* kTangentSources[] = {"file", "mikktspace", "derivatives"};
constexpr const char* kGreens[] = {"up", "down"};
constexpr const char* kNormalSpaces[] = {"tangent", "object"};

constexpr KeyInfo kInfo[kKeys] = {
    {"componentType", number, 5120, 5131, {}},
    {"type", word, 0, 6, kTypeNames},
    {"normalized", flag, 0, 1, {}},
    {"byteStride", number, 0, kMaxInteger, {}},
    {"byteOffset", number, -kMaxInteger, kMaxInteger, {}},
    {"count", number, 0, kMaxInteger, {}},
    {"byteOrder", word, 0, 1, kByteOrders},
    {"origin", word, 0, 2, kOrigins},
    {"sparse", flag, 0, 1, {}},
    {"padding", flag, 0, 1, {}},
    {"decompress", flag, 0, 1, {}},
    {"filter", flag, 0, 1, {}},
    {"indexBase", number, -(i64{1} << 32), i64{1} << 32, {}},
    {"indexBits", number, 0, 32, {}},
    {"overrun", flag, 0, 1, {}},
    {"bufferOffset", number, -kMaxFile, kMaxFile, {}},
    {"textMode", word, 0, 2, kTextModes},
    {"sparseByteOrder", word, 0, 1, kByteOrders},
    {"mode", number, 0, 6, {}},
    {"indexed", flag, 0, 1, {}},
    {"winding", word, 0, 1, kWindings},
    {"transform", flag, 0, 1, {}},
    {"doubleSided", flag, 0, 1, {}},
    {"tangents", word, 0, 2, kTangentSources},
    {"handedness", flag, 0, 1, {}},
    {"green", word, 0, 1, kGreens},
    {"orthogonalize", flag, 0, 1, {}},
    {"skinTangents", flag, 0, 1, {}},
    {"normalSpace", word, 0, 1, kNormalSpaces},
    {"split", flag, 0, 1, {}},
    {"anisotropy", flag, 0, 1, {}},
};

/// Calls `visit(key, field)` for each field of a rule.
template <typename AnyRule, typename Visit>
void each_field(AnyRule& rule, Visit visit) {
  visit(Key::component_type, rule.format.component_type);
  visit(Key::type, rule.format.type);
  visit(Key::normalized, rule.format.normalized);
  visit(Key::byte_stride, rule.byte_stride);
  visit(Key::byte_offset, rule.byte_offset);
  visit(Key::count, rule.count);
  visit(Key::byte_order, rule.big_endian);
  visit(Key::origin, rule.origin);
  visit(Key::sparse, rule.sparse);
  visit(Key::padding, rule.format.padding);
  visit(Key::decompress, rule.decompress);
  visit(Key::filter, rule.filter);
  visit(Key::index_base, rule.index_base);
  visit(Key::index_bits, rule.index_bits);
  visit(Key::overrun, rule.storage.overrun);
  visit(Key::buffer_offset, rule.storage.offset);
  visit(Key::text_mode, rule.storage.text_mode);
  visit(Key::sparse_byte_order, rule.sparse_big_endian);
}

}  // namespace

const KeyInfo& info_of(Key key) { return kInfo[static_cast<std::size_t>(key)]; }

PartialRule::PartialRule(std::initializer_list<std::pair<Key, i64>> values) {
  for (const auto& [key, value] : values) std::ignore = set(key, value);
}

std::optional<i64> PartialRule::operator[](Key key) const {
  const auto index = static_cast<std::size_t>(key);
  if ((present_ >> index & 1U) == 0) return {};
  return values_[index];
}

Result<void> PartialRule::set(Key key, i64 value) {
  const KeyInfo& info = info_of(key);
  if (value < info.min || value > info.max || (key == Key::component_type && !to_component_type(value))) {
    return fail("INVALID_RULE", {}, {{"key", info.name}, {"value", value}});
  }
  values_[static_cast<std::size_t>(key)] = value;
  present_ |= 1U << static_cast<unsigned>(key);
  return {};
}

void PartialRule::merge(const PartialRule& other, std::size_t from, std::size_t to) {
  for (std::size_t index = from; index < to; ++index) {
    if ((other.present_ >> index & 1U) == 0) continue;
    values_[index] = other.values_[index];
    present_ |= 1U << index;
  }
}

std::string PartialRule::fingerprint() const {
  std::string text;
  for (std::size_t index = 0; index < kKeys; ++index) {
    if ((present_ >> index & 1U) != 0)
      text.append(1, static_cast<char>('A' + index)).append(std::to_string(values_[index]));
  }
  return text;
}

Rule Rule::with(const PartialRule& changes) const {
  Rule rule = *this;
  each_field(rule, [&]<typename T>(Key key, T& field) {
    if (const auto value = changes[key]) field = static_cast<T>(*value);
  });
  return rule;
}

PartialRule Rule::keys() const {
  PartialRule keys;
  each_field(*this, [&](Key key, auto field) { keys.merge({{key, static_cast<i64>(field)}}); });
  keys.merge({{Key::byte_stride, stride()}});
  return keys;
}

}  // namespace lens
