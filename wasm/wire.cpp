#include "wire.h"

#include <cmath>

namespace lens::wire {
namespace {

using emscripten::register_optional;
using emscripten::register_type;

}  // namespace

i64 to_integer(double number) {
  constexpr auto kLargest = static_cast<double>(kMaxInteger);
  return static_cast<i64>(std::fmax(std::fmin(number, kLargest), -kLargest));
}

int word_index(std::span<const char* const> words, const val& word) {
  const auto found = std::ranges::find_if(words, [&](const char* known) { return word.strictlyEquals(val(known)); });
  return found != words.end() ? static_cast<int>(found - words.begin()) : -1;
}

val view_of(Bytes bytes) {
  return val(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

val view_of(const Values& values) {
  val view;
  values.visit([&](auto items) { view = val(emscripten::typed_memory_view(items.size(), items.data())); });
  return view;
}

val to_js(const Facts& facts) {
  val object = val::object();
  for (const Fact& fact : facts.list) object.set(fact.name, fact.is_text ? val(fact.text) : val(fact.number));
  return object;
}

val to_js(const PartialRule& rule) {
  val object = val::object();
  for (const Key key : kKeys) {
    const KeyInfo& info = info_of(key);
    const auto value = rule[key];
    if (!value) continue;
    if (info.kind == KeyInfo::Kind::number) object.set(info.name, static_cast<double>(*value));
    if (info.kind == KeyInfo::Kind::flag) object.set(info.name, *value != 0);
    if (info.kind == KeyInfo::Kind::word) object.set(info.name, val(info.words[static_cast<std::size_t>(*value)]));
  }
  return object;
}

void from_js(const val& from, PartialRule& rule) {
  for (const Key key : kKeys) {
    const KeyInfo& info = info_of(key);
    const val value = from[info.name];
    if (value.isUndefined()) continue;
    // The library has refused bad values already, in words. One that gets past it is left out.
    std::ignore = rule.set(
        key, info.kind == KeyInfo::Kind::word ? word_index(info.words, value) : to_integer(value.as<double>()));
  }
}

val to_js(const SharedValues& values) { return val::module_property("copyOf")(view_of(*values)); }

void register_basics() {
  register_words<Severity>();
  register_words<Need::Kind>();
  register_words<Source::Kind>();
  register_words<Step>();
  register_words<Style>();
  register_words<Paint>();
  register_type<Facts>("Record<string, number | string>");
  register_type<PartialRule>("Partial<import('../../web/library/rule.js').FullRule>");
  register_type<SharedValues>(kTypedArray);
  register_type<std::vector<double>>("number[]");
  register_type<std::vector<std::string>>("string[]");
  register_type<std::vector<Finding>>("Finding[]");
  register_type<std::vector<Need>>("Need[]");
  register_type<std::vector<Interval>>("Interval[]");
  register_type<Overrides>("Override[]");
  register_optional<double>();
  register_optional<std::string>();
  register_optional<std::vector<double>>();
  register_optional<PartialRule>();
  register_optional<SharedValues>();
  register_optional<Finding>();

  Record<Finding>("Finding")
      .field<&Finding::code>("code")
      .field<&Finding::severity>("severity")
      .field<&Finding::pointer>("pointer")
      .field<&Finding::facts>("facts")
      .field<&Finding::count>("count")
      .field<&Finding::accessor>("accessor");
  Record<Need>("Need")
      .field<&Need::kind>("kind")
      .field<&Need::file>("file")
      .field<&Need::offset>("offset")
      .field<&Need::length>("length")
      .field<&Need::name>("name")
      .field<&Need::path>("path");
  Record<Interval>("Interval").field<&Interval::begin>("begin").field<&Interval::end>("end");
  Record<Override>("Override")
      .field<&Override::accessor>("accessor")
      .field<&Override::semantic>("semantic")
      .field<&Override::mesh>("mesh")
      .field<&Override::primitive>("primitive")
      .field<&Override::as>("as");
}

}  // namespace lens::wire
