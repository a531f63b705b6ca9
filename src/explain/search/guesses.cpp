#include "explain/search/guesses.h"

#include <cmath>
#include <ranges>

namespace lens::explain {
namespace {

using enum ComponentType;
using Guesses = std::vector<Guess>;

Guess guess_of(Key key, auto value, double cost) { return {{{key, static_cast<i64>(value)}}, cost}; }

Guess both(Guess guess, const Guess& other) {
  guess.as.merge(other.as);
  guess.cost += other.cost;
  guess.mistakes.add(other.mistakes);
  return guess;
}

/// Adds each guess again with each mistake of the table on one of these keys, where that changes the rule.
void add_mistakes(Guesses& guesses, const AccessorUse& declared, std::initializer_list<Key> keys, double ceiling) {
  const std::size_t before = guesses.size();
  for (const Mistake& mistake : all_mistakes()) {
    if (mistake.loader_cost == 0 || !std::ranges::contains(keys, mistake.key)) continue;
    for (std::size_t i = 0; i < before; ++i) {
      if (guesses[i].cost + mistake.loader_cost >= ceiling) continue;
      AccessorUse use = declared;
      use.rule = declared.rule.with(guesses[i].as);
      const auto value = mistake.value(use);
      const Rule wrong = value ? use.rule.with({{mistake.key, *value}}) : use.rule;
      if (wrong == use.rule) continue;
      const i64 spelled_out = mistake.key == Key::byte_stride ? wrong.stride() : value.value_or(0);
      guesses.push_back(both(guesses[i], {{{mistake.key, spelled_out}}, mistake.loader_cost, Mistakes(mistake)}));
    }
  }
}

double component_type_cost(ComponentType yours, ComponentType declared, bool indices) {
  if (yours == declared) return 0;
  if (yours == f16 || yours == f64) return 15;
  if (indices ? is_unsigned(yours) : yours == f32) return yours == u8 ? 11 : 10;
  if (size_of(yours) == size_of(declared) && !is_float(declared)) return 11.5;
  const bool keeps_sign = is_unsigned(yours) == (is_unsigned(declared) || is_float(declared));
  return keeps_sign ? 12 : 12.75;
}

/// The formats that could print these numbers.
Guesses formats(const AccessorUse& declared, Patterns& patterns, double ceiling) {
  const Format& format = declared.rule.format;
  if (const auto& decoded = patterns.transcript().decoded_as) {
    const bool same = decoded->component_type == format.component_type && decoded->normalized == format.normalized;
    return Guesses(same ? 1 : 0);
  }
  Guesses all;
  for (const ComponentType type : {f32, u16, u32, u8, i16, i8, i32, f16, f64}) {
    const double cost = component_type_cost(type, format.component_type, declared.use.role == Role::indices);
    if (cost < ceiling) all.push_back(cost == 0 ? Guess{} : guess_of(Key::component_type, type, cost));
  }
  add_mistakes(all, declared, {Key::normalized, Key::index_base}, ceiling);
  std::erase_if(all, [&](const Guess& guess) { return patterns.of(declared.rule.with(guess.as)).empty(); });
  add_mistakes(all, declared, {Key::index_bits}, ceiling);
  add_mistakes(all, declared, {Key::byte_order}, ceiling);
  return all;
}

/// The width of the printed rows speaks for a type: packed VEC4s read as VEC3 are the same numbers.
Guesses types(const AccessorUse& use, int width) {
  const Format& declared = use.rule.format;
  const bool matrix = declared.columns() > 1;
  const bool telling = (width >= 2 && width <= 4) || (matrix && (width == 9 || width == 16));
  const bool agrees = width == declared.components() || width == declared.height() || declared.type == Type::scalar;
  Guesses options{{{}, telling && !agrees ? 18.0 : 0.0}};
  for (int index = 0; index <= static_cast<int>(Type::mat4); ++index) {
    const Format other{.type = static_cast<Type>(index)};
    if (other.type == declared.type || (other.columns() > 1 && (!matrix && width < 9))) continue;
    if (telling || other.columns() > 1 ? other.components() != width && (width != 0 || !matrix) : matrix) continue;
    const bool near = std::abs(other.components() - declared.components()) == 1;
    Guesses named(1);
    add_mistakes(named, use, {Key::type}, INFINITY);
    const auto known = std::ranges::find(named, index, [](const Guess& guess) { return guess.as[Key::type]; });
    options.push_back(known != named.end() ? *known : guess_of(Key::type, other.type, near ? 12 : 14));
    options.back().cost += telling ? 0 : 1;
  }
  return options;
}

auto wrong_counts(const AccessorUse& accessor) {
  return all_mistakes() | std::views::transform([&](const Mistake& mistake) {
           return mistake.value_of(Key::count, accessor).value_or(0);
         });
}

/// An accessor that thousands of primitives share is the same thing to all of them.
std::span<const Use> first_uses(const Accessor& accessor) {
  return std::span(accessor.uses).first(std::min<std::size_t>(accessor.uses.size(), 8));
}

}  // namespace

i64 count_reaching(const AccessorUse& accessor, i64 end) {
  for (const i64 count : wrong_counts(accessor)) {
    if (count >= end && count <= kMaxInteger) return count;
  }
  return end;
}

i64 most_rows(const AccessorUse& accessor) { return std::ranges::max(wrong_counts(accessor)); }

double stride_cost(i64 stride) { return kLeastStrideCost + (stride % 4 == 0 ? 0 : 2) + (stride > 64 ? 2 : 0); }

double offset_cost(i64 shift) {
  const double distance = std::log2(static_cast<double>(std::abs(shift)));
  return kLeastOffsetCost + std::min(0.6 * distance, 9 + distance / 64) + (shift < 0 ? 0.25 : 0);
}

const Pattern& Patterns::of(const Rule& rule) {
  const Format& format = rule.format;
  const i64 key =
      (rule.index_base * 2 + (format.normalizes() ? 1 : 0)) * 8192 + static_cast<i64>(format.component_type);
  const auto [entry, added] = made_.try_emplace(key);
  if (added)
    entry->second = pattern_of(transcript_->figures, format.component_type, format.normalizes(), rule.index_base);
  return entry->second;
}

bool is_used_as(const Accessor& accessor, std::string_view semantic) {
  return std::ranges::any_of(first_uses(accessor), [&](const Use& use) { return use.semantic.starts_with(semantic); });
}

bool fits_label(const Accessor& accessor, std::string_view label) {
  const auto fits = [&](const Use& use) {
    const bool is_named = use.role == Role::attribute || use.role == Role::target || use.role == Role::indices;
    return use.semantic.contains(label) || !is_named;
  };
  return accessor.uses.empty() || std::ranges::any_of(first_uses(accessor), fits);
}

const Use* use_as_indices(const Accessor& accessor) {
  const auto uses = first_uses(accessor);
  const auto use = std::ranges::find(uses, Role::indices, &Use::role);
  return use != uses.end() ? &*use : nullptr;
}

std::vector<Guess> guesses_for(const Accessor& accessor, const Placement& declared, Patterns& patterns,
                               double ceiling) {
  const AccessorUse use = use_of(accessor, declared);
  const Guesses in_any_type = formats(use, patterns, ceiling);
  Guesses guesses;
  if (in_any_type.empty()) return guesses;
  for (const Guess& type : types(use, patterns.transcript().width)) {
    for (const Guess& format : in_any_type) {
      if (format.cost + type.cost < ceiling) guesses.push_back(both(format, type));
    }
  }
  add_mistakes(guesses, use, {Key::decompress, Key::filter, Key::origin}, ceiling);
  // The stride comes last, since packed rows follow the padding.
  for (const Key key : {Key::sparse, Key::byte_offset, Key::padding, Key::byte_stride})
    add_mistakes(guesses, use, {key}, ceiling);
  return guesses;
}

}  // namespace lens::explain
