#include "rule/rule.h"

#include <utility>

namespace lens {
namespace {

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
  visit(Key::convert, rule.changes.convert);
  visit(Key::axes, rule.changes.axes);
  visit(Key::flip_v, rule.changes.flip_v);
  visit(Key::scale, rule.changes.scale);
  visit(Key::quaternion, rule.changes.quaternion);
  visit(Key::transposed, rule.changes.transposed);
}

}  // namespace

PartialRule::PartialRule(std::initializer_list<std::pair<Key, i64>> values) {
  for (const auto& [key, value] : values) std::ignore = set(key, value);
}

std::optional<i64> PartialRule::operator[](Key key) const {
  if (!present_[std::to_underlying(key)]) return {};
  return values_[std::to_underlying(key)];
}

Result<void> PartialRule::set(Key key, i64 value) {
  if (!info_of(key).has(value)) return fail(Code::invalid_rule, {}, {{"key", info_of(key).name}, {"value", value}});
  values_[std::to_underlying(key)] = value;
  present_[std::to_underlying(key)] = true;
  return {};
}

void PartialRule::merge(const PartialRule& other) {
  for (std::size_t index = 0; index < kKeys.size(); ++index) {
    if (other.present_[index]) values_[index] = other.values_[index];
  }
  present_ |= other.present_;
}

PartialRule PartialRule::only(KeyScope scope) const {
  PartialRule part = *this;
  for (std::size_t index = 0; index < kKeys.size(); ++index) {
    if (present_[index] && info_of(kKeys[index]).scope() != scope) part.present_[index] = false;
  }
  return part;
}

PartialRule PartialRule::without(ChainStage stage) const {
  PartialRule part = *this;
  for (const Key key : kKeys) {
    if (info_of(key).stage == stage) part.present_[std::to_underlying(key)] = false;
  }
  return part;
}

std::string PartialRule::fingerprint() const {
  std::string text;
  for (std::size_t index = 0; index < kKeys.size(); ++index) {
    if (present_[index]) text += std::to_string(index) + '=' + std::to_string(values_[index]) + ';';
  }
  return text;
}

Rule Rule::with(const PartialRule& overridden) const {
  Rule rule = *this;
  each_field(rule, [&]<typename T>(Key key, T& field) {
    if (const auto value = overridden[key]) field = static_cast<T>(*value);
  });
  return rule;
}

PartialRule Rule::keys() const {
  PartialRule keys;
  const auto put = [&](Key key, i64 value) {
    if (info_of(key).stage != ChainStage::values || value != i64{info_of(key).usual})
      std::ignore = keys.set(key, value);
  };
  each_field(*this, [&](Key key, auto field) { put(key, static_cast<i64>(field)); });
  keys.merge({{Key::byte_stride, stride()}});
  return keys;
}

}  // namespace lens
