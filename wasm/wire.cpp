#include "wire.h"

#include <cmath>

namespace lens::wire {

i64 to_integer(double number) {
  constexpr auto kLargest = static_cast<double>(kMaxInteger);
  return static_cast<i64>(std::fmax(std::fmin(number, kLargest), -kLargest));
}

std::string template_argument(std::string_view function) {
  function.remove_suffix(1);
  return std::string(function.substr(function.rfind(':') + 1));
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
  // Making a name a JavaScript string takes longer than all the rest, and a link can have 300,000 rules.
  static std::array<val, kKeys.size()> names;
  for (const Key key : kKeys) {
    const KeyInfo& info = info_of(key);
    val& name = names[std::to_underlying(key)];
    if (name.isUndefined()) name = val(info.name);
    const val value = from[name];
    if (value.isUndefined()) continue;
    // The library has refused bad values already, in words. One that gets past it is left out.
    const auto word =
        std::ranges::find_if(info.words, [&](const char* known) { return value.strictlyEquals(val(known)); });
    std::ignore = rule.set(key, info.words.empty() ? to_integer(value.as<double>()) : word - info.words.begin());
  }
}

void from_js(const val& from, SharedValues& values) {
  if (from.isUndefined()) return;
  auto copy = Values::make(ComponentType::u8, to_integer(from["length"].as<double>()));
  // The library takes a module that stops so for one that has run out of memory.
  if (!copy) std::abort();
  view_of(*copy).call<void>("set", from);
  values = share(std::move(*copy));
}

val to_js(const SharedValues& values) { return values ? val::module_property("copyOf")(view_of(*values)) : val(); }

void register_basics() {
  using emscripten::register_type;

  register_type<Code>("string");
  register_type<Facts>("Record<string, number | string>");
  register_type<Mistakes>(kBasic<Mistakes>);
  register_type<PartialRule>(kBasic<PartialRule>);
  register_type<SharedValues>(kBasic<SharedValues>);
  register_type<TypedArray>(kBasic<TypedArray>);
  registered<Severity>();
  registered<std::optional<Finding>>();
  emscripten::value_array<Vec3>("Vec3").element(&Vec3::x).element(&Vec3::y).element(&Vec3::z);
  emscripten::value_object<Finding>("Finding")
      .field("code", &Finding::code)
      .field("severity", &Finding::severity)
      .field("pointer", &Finding::pointer)
      .field("facts", &Finding::facts)
      .field(
          "count", +[](const Finding& self) { return static_cast<double>(self.count); },
          +[](Finding& /*self*/, double /*never sent*/) {})
      .field("accessor", &Finding::accessor);
}

}  // namespace lens::wire
