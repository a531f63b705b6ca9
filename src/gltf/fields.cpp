#include "gltf/fields.h"

#include <cmath>

namespace lens {
namespace {

using Kind = Json::Kind;

/// 8.0 and 1e2 are integers; 8.5 is not.
bool is_integer(Json value) { return value.is(Kind::number) && std::floor(value.number()) == value.number(); }

std::string shown(Json value) { return value.kind() < Kind::array ? value.dump(640) : value.dump(0); }

}  // namespace

int index_in(Json value, i64 size) {
  const bool exists = is_integer(value) && value.number() >= 0 && value.number() < static_cast<double>(size);
  return exists ? static_cast<int>(value.number()) : kBroken;
}

void Fields::mismatch(Json value, const char* wanted) {
  findings_.error(Code::type_mismatch, value.pointer(), {{"case", wanted}, {"value", shown(value)}});
}

Json Fields::member(std::string_view name, Kind kind, Presence presence) {
  static constexpr const char* kNames[] = {"", "", "boolean", "number", "string", "array", "object"};
  const Json value = object_[name];
  if (value.is(kind)) return value;
  if (value) {
    mismatch(value, kNames[static_cast<std::size_t>(kind)]);
  } else if (presence == Presence::required && object_.is(Kind::object)) {
    findings_.error(Code::undefined_property, object_.pointer(), {{"name", name}});
  }
  return {};
}

std::optional<i64> Fields::integer(std::string_view name, i64 min, i64 max, Presence presence) {
  const Json value = member(name, Kind::number, presence);
  if (!value) return {};
  if (!is_integer(value)) {
    mismatch(value, "integer");
    return {};
  }
  const double number = value.number();
  if (number < static_cast<double>(min) || number > static_cast<double>(max)) {
    const bool open_ended = max == kMaxInteger && number < static_cast<double>(min);
    findings_.error(Code::value_not_in_range, value.pointer(),
                    {{"case", open_ended ? "min" : ""}, {"value", number}, {"min", min}, {"max", max}});
  }
  if (std::abs(number) > static_cast<double>(kMaxInteger)) return {};
  return static_cast<i64>(number);
}

int Fields::resolve(Json value, i64 size) {
  if (!is_integer(value)) {
    mismatch(value, "integer");
  } else if (value.number() < 0) {
    findings_.error(Code::invalid_index, value.pointer(), {{"value", value.number()}});
  } else if (value.number() >= static_cast<double>(size)) {
    findings_.error(Code::unresolved_reference, value.pointer(), {{"value", value.number()}, {"size", size}});
  }
  return index_in(value, size);
}

int Fields::reference(std::string_view name, i64 size, Presence presence) {
  if (const Json value = object_[name]) return resolve(value, size);
  if (presence == Presence::optional) return kAbsent;
  member(name, Kind::number, presence);
  return kBroken;
}

Json Fields::list(std::string_view name, Presence presence) {
  const Json items = member(name, Kind::array, presence);
  if (items && items.size() == 0) findings_.error(Code::empty_entity, items.pointer());
  return items;
}

std::vector<int> Fields::references(std::string_view name, i64 size, Presence presence) {
  std::vector<int> indices;
  for (const Json item : list(name, presence)) {
    if (const int index = resolve(item, size); index >= 0) indices.push_back(index);
  }
  return indices;
}

bool Fields::flag(std::string_view name) { return member(name, Kind::boolean).number() != 0; }

std::string_view Fields::text(std::string_view name, Presence presence) {
  return member(name, Kind::string, presence).text();
}

std::vector<double> Fields::numbers(std::string_view name, i64 length) {
  const Json items = length == 0 ? list(name, Presence::optional) : member(name, Kind::array);
  if (items && length != 0 && items.size() != length) {
    findings_.error(Code::array_length_not_in_list, items.pointer(), {{"size", items.size()}, {"expected", length}});
    return {};
  }
  std::vector<double> values;
  values.reserve(static_cast<std::size_t>(length != 0 ? items.size() : 0));
  for (const Json item : items) {
    if (!item.is(Kind::number)) {
      findings_.error(Code::array_type_mismatch, items.pointer(), {{"case", "number"}, {"value", shown(item)}});
      return {};
    }
    values.push_back(item.number());
  }
  return values;
}

Json Fields::objects(std::string_view name, Presence presence) {
  const Json items = list(name, presence);
  for (const Json item : items) {
    if (item.is(Kind::object)) continue;
    findings_.error(Code::array_type_mismatch, items.pointer(), {{"case", "object"}, {"value", shown(item)}});
    break;
  }
  return items;
}

void Fields::unlisted(std::string_view name) {
  findings_.warning(Code::value_not_in_list, object_.pointer(name), {{"value", shown(object_[name])}});
}

}  // namespace lens
