#include "explain/search/guesses.h"

#include <cmath>

namespace lens::explain {
namespace {

using enum ComponentType;
using Guesses = std::vector<Guess>;

Guess slip(Key key, auto value, double cost) { return {{{key, static_cast<i64>(value)}}, cost}; }

/// Each guess with each option, and also without any unless `optional` is false.
void cross(Guesses& guesses, const Guesses& options, double ceiling, bool optional = true) {
  const std::size_t before = guesses.size();
  for (std::size_t i = 0; i < before; ++i) {
    for (const Guess& option : options) {
      if (guesses[i].cost + option.cost >= ceiling) continue;
      Guess both = guesses[i];
      both.as.merge(option.as);
      both.cost += option.cost;
      guesses.push_back(both);
    }
  }
  if (!optional) guesses.erase(guesses.begin(), guesses.begin() + static_cast<std::ptrdiff_t>(before));
}

double component_type_cost(ComponentType yours, ComponentType declared, bool indices) {
  if (yours == declared) return 0;
  if (yours == f16 || yours == f64) return 15;
  if (indices ? is_unsigned(yours) : yours == f32) return yours == u8 ? 11 : 10;
  if (size_of(yours) == size_of(declared) && !is_float(declared)) return 11.5;
  const bool keeps_sign = is_unsigned(yours) == (is_unsigned(declared) || is_float(declared));
  return keeps_sign ? 12 : 12.75;
}

/// What can be done to integers as they are read.
Guesses conversions(const Format& declared, bool indices) {
  Guesses options{slip(Key::normalized, !declared.normalized, declared.normalized ? 10 : 11)};
  if (indices) options.insert(options.end(), {slip(Key::index_base, -1, 14), slip(Key::index_base, 1, 14)});
  return options;
}

Guesses narrowings(ComponentType type) {
  if (type == u32) return {slip(Key::index_bits, 16, 11), slip(Key::index_bits, 8, 14)};
  return type == u16 ? Guesses{slip(Key::index_bits, 8, 13)} : Guesses{};
}

Guesses formats(const Rule& declared, bool indices, Patterns& patterns, double ceiling) {
  const Format& format = declared.format;
  if (const auto& decoded = patterns.transcript().decoded_as) {
    const bool same = decoded->component_type == format.component_type && decoded->normalized == format.normalized;
    return Guesses(same ? 1 : 0);
  }
  const Guesses converted = conversions(format, indices);
  const Guesses swapped{slip(Key::byte_order, 1, 12)};
  Guesses all;
  for (const ComponentType type : {f32, u16, u32, u8, i16, i8, i32, f16, f64}) {
    const double cost = component_type_cost(type, format.component_type, indices);
    if (cost >= ceiling) continue;
    Guesses mine{type == format.component_type ? Guess{} : slip(Key::component_type, type, cost)};
    if (!is_float(type)) cross(mine, converted, ceiling);
    std::erase_if(mine, [&](const Guess& guess) { return patterns.of(declared.with(guess.as)).empty(); });
    if (indices) cross(mine, narrowings(type), ceiling);
    if (size_of(type) > 1) cross(mine, swapped, ceiling);
    all.insert(all.end(), mine.begin(), mine.end());
  }
  return all;
}

/// The width of the printed rows speaks for a type: packed VEC4s read as VEC3 are the same numbers.
Guesses types(const Format& declared, int width, bool tangent) {
  const bool matrix = declared.columns() > 1;
  const bool telling = (width >= 2 && width <= 4) || (matrix && (width == 9 || width == 16));
  const bool agrees = width == declared.components() || width == declared.height() || declared.type == Type::scalar;
  Guesses options{{{}, telling && !agrees ? 18.0 : 0.0}};
  for (int index = 0; index <= static_cast<int>(Type::mat4); ++index) {
    const Format other{.type = static_cast<Type>(index)};
    if (other.type == declared.type || (other.columns() > 1 && (!matrix && width < 9))) continue;
    if (telling || other.columns() > 1 ? other.components() != width && (width != 0 || !matrix) : matrix) continue;
    const bool near = std::abs(other.components() - declared.components()) == 1;
    double cost = near ? 12 : 14;
    if (tangent && other.type == Type::vec3) cost = 10;
    options.push_back(slip(Key::type, other.type, telling ? cost : cost + 1));
  }
  return options;
}

Guesses places(const Document& document, const Accessor& accessor, const Placement& declared) {
  const Source& source = declared.source;
  if (source.is_decoded()) {
    Guesses options{slip(Key::decompress, false, 11)};
    const BufferView* view = document.view_of(accessor);
    if (view != nullptr && source.kind == Source::Kind::filtered) options.push_back(slip(Key::filter, false, 10));
    return options;
  }
  Guesses options;
  if (source.origin != 0) options.push_back(slip(Key::origin, Origin::buffer, 11));
  if (source.extent.offset != 0) options.push_back(slip(Key::origin, Origin::file, 11.5));
  return options;
}

std::array<i64, 4> wrong_counts(const Placement& placement) {
  const Rule& rule = placement.rule;
  const i64 view = placement.source.view.size();
  return {view / rule.stride(), view / rule.format.packed_stride(), times(rule.count, 3),
          times(rule.count, rule.format.components())};
}

/// An accessor that thousands of primitives share is the same thing to all of them.
std::span<const Use> first_uses(const Accessor& accessor) {
  return std::span(accessor.uses).first(std::min<std::size_t>(accessor.uses.size(), 8));
}

}  // namespace

i64 count_reaching(const Placement& placement, i64 end) {
  for (const i64 count : wrong_counts(placement)) {
    if (count >= end && count <= kMaxInteger) return count;
  }
  return end;
}

i64 most_rows(const Placement& placement) {
  return std::max(placement.rule.count, std::ranges::max(wrong_counts(placement)));
}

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

const Use* use_as_indices(const Accessor& accessor) {
  const auto uses = first_uses(accessor);
  const auto use = std::ranges::find(uses, Role::indices, &Use::role);
  return use != uses.end() ? &*use : nullptr;
}

std::vector<Guess> guesses_for(const Document& document, int accessor, const Placement& declared, Patterns& patterns,
                               double ceiling) {
  const Accessor& entry = document.accessors[accessor];
  const Rule& rule = declared.rule;
  const bool indices = use_as_indices(entry) != nullptr || (entry.uses.empty() && rule.format.type == Type::scalar);
  Guesses guesses = formats(rule, indices, patterns, ceiling);
  if (guesses.empty()) return guesses;
  cross(guesses, types(rule.format, patterns.transcript().width, is_used_as(entry, "TANGENT")), ceiling, false);
  cross(guesses, places(document, entry, declared), ceiling);
  if (entry.sparse) cross(guesses, {slip(Key::sparse, false, 10)}, ceiling);
  if (rule.byte_offset != 0) cross(guesses, {slip(Key::byte_offset, 0, 10.5)}, ceiling);

  // These two depend on the format that was guessed.
  for (const Key key : {Key::padding, Key::byte_stride}) {
    if (key == Key::padding ? rule.format.columns() == 1 : rule.byte_stride == 0) continue;
    for (std::size_t i = 0, before = guesses.size(); i < before; ++i) {
      Guess guess = guesses[i];
      const Format format = rule.with(guess.as).format;
      const bool matters = key == Key::padding ? format.column_stride() != format.height() * format.component_size()
                                               : format.packed_stride() != rule.byte_stride;
      guess.cost += 10;
      if (!matters || guess.cost >= ceiling) continue;
      guess.as.merge({{key, key == Key::padding ? 0 : format.packed_stride()}});
      guesses.push_back(guess);
    }
  }
  return guesses;
}

}  // namespace lens::explain
