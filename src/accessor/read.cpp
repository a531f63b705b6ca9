#include "accessor/read.h"

#include <cmath>
#include <limits>

namespace lens {
namespace {

/// Zeros, or NaN where the type has it: every bit set is a NaN in both widths.
void blank(Values& values, i64 from, i64 count, bool as_nan) {
  const int size = size_of(values.type);
  std::memset(values.data<std::byte>() + from * size, as_nan && is_float(values.type) ? 0xFF : 0,
              static_cast<std::size_t>(count * size));
}

/// Of the `present` rows, those whose bytes are at hand: all of them, except in an excerpt.
std::vector<Interval> runs_of_rows(const Placement& placement, Interval present) {
  if (present.size() == 0) return {};
  const Source& source = placement.source;
  if (source.kept == nullptr) return {present};
  const Layout layout = placement.layout();
  const Interval addresses = layout.bytes_of(present);
  const i64 shift = source.extent.offset;
  std::vector<Interval> runs;
  for (const auto& [place, stored_at] : source.kept->runs({addresses.begin + shift, addresses.end + shift})) {
    const Interval rows = present.within(layout.rows_in({place.begin - shift, place.end - shift}));
    if (rows.size() > 0) runs.push_back(rows);
  }
  return runs;
}

/// `rows` is how many rows to make room for, if that is more than are there.
Result<Reading> read_dense(Sources& sources, const Placement& placement, Interval wanted, ComponentType type,
                           i64 rows = 0) {
  const Rule& rule = placement.rule;
  const Interval present = wanted.within(placement.present());
  const std::vector<Interval> runs = runs_of_rows(placement, present);
  Reading reading{.rule = rule, .components = rule.format.components(), .first = wanted.begin};
  reading.rows = std::max(rows, runs.empty() ? 0 : runs.back().end - wanted.begin);
  const i64 size = times(reading.rows, reading.components);
  LENS_TRY(within_limit("reading", times(size, size_of(type)), kMaxReading));

  const bool zeros = placement.source.kind == Source::Kind::zeros;
  const auto bytes_of = [&](Interval run) { return sources.bytes(placement.source, placement.layout().bytes_of(run)); };
  if (!zeros && !runs.empty()) LENS_TRY(bytes_of(runs[0]));
  // The call will be made again, so the work would be wasted.
  if (sources.asset().store().waiting()) return pending();

  reading.values = LENS_TRY(Values::make(type, size));
  if (zeros || runs.size() != 1 || runs[0].size() < reading.rows) blank(reading.values, 0, size, !zeros);
  reading.absent = wanted.size();
  i64 next = wanted.begin;
  for (const Interval run : runs) {
    if (run.begin > next) reading.holes.push_back({next, run.begin});
    next = run.end;
    reading.absent -= run.size();
    if (zeros) continue;
    std::byte* out = reading.values.data<std::byte>() + (run.begin - wanted.begin) * reading.components * size_of(type);
    const auto extremes =
        decode_rows(LENS_TRY(bytes_of(run)), {rule.format, rule.big_endian, rule.stride(), run.size()}, type, out);
    if (runs.size() == 1) reading.extremes = extremes;
  }
  if (next < wanted.begin + reading.rows) reading.holes.push_back({next, wanted.begin + reading.rows});
  return reading;
}

Result<Placement> place_sparse(Sources& sources, int view, Json at, const Rule& rule) {
  if (view < 0) return unusable(at, "bufferView");
  return Placement{rule, LENS_TRY(sources.of_view(view, rule))};
}

/// A replaced row is there exactly if its replacement is, whatever became of the row under it.
/// `known` is null, or the only rows of which an excerpt can tell whether they are replaced.
Result<void> substitute(Reading& reading, Interval wanted, const Reading& indices, const Reading& replacements,
                        const SparseFile* known) {
  Block marks = LENS_TRY(Block::make(reading.rows));
  const auto there = marks.as<bool>();
  for (i64 row = 0; row < reading.rows; ++row) there.data()[row] = reading.has(reading.first + row);
  const i64 size = i64{reading.components} * size_of(reading.values.type);
  for (i64 position = 0; position < indices.rows; ++position) {
    const i64 row = row_named(indices, position) - reading.first;
    if (row < 0 || row >= reading.rows) continue;
    there.data()[row] = replacements.has(position);
    if (there.data()[row]) {
      std::memcpy(reading.values.data<std::byte>() + row * size,
                  replacements.values.data<std::byte>() + position * size, static_cast<std::size_t>(size));
    } else {
      blank(reading.values, row * reading.components, reading.components, true);
    }
  }
  for (i64 row = 0; known != nullptr && row < reading.rows; ++row) {
    if (known->holds({reading.first + row, reading.first + row + 1})) continue;
    there.data()[row] = false;
    blank(reading.values, row * reading.components, reading.components, true);
  }
  while (reading.rows > 0 && !there.data()[reading.rows - 1]) --reading.rows;
  reading.values.block.shrink(reading.rows * size);
  reading.absent = wanted.size() - reading.rows;
  reading.extremes.reset();
  reading.holes.clear();
  for (i64 row = reading.first; row < reading.first + reading.rows; ++row) {
    if (there.data()[row - reading.first]) continue;
    ++reading.absent;
    if (reading.holes.empty() || reading.holes.back().end != row) reading.holes.push_back({row, row});
    ++reading.holes.back().end;
  }
  return {};
}

Result<Reading> read_sparse(Sources& sources, int accessor, const Sparse& sparse, const Placement& placement,
                            Interval wanted, ComponentType type) {
  const auto indices = read_sparse_indices(sources, accessor, placement.rule);
  const Placement stored = LENS_TRY(place_sparse_values(sources, sparse, placement.rule));
  const auto replacements = read_dense(sources, stored, {0, stored.rule.count}, type);
  if (!indices) return std::unexpected(indices.error());
  if (!replacements) return std::unexpected(replacements.error());
  i64 rows = 0;
  for (i64 position = 0; position < indices->rows; ++position) {
    const i64 row = row_named(*indices, position);
    if (wanted.contains(row) && replacements->has(position)) rows = std::max(rows, row + 1 - wanted.begin);
  }
  Reading reading = LENS_TRY(read_dense(sources, placement, wanted, type, rows));
  const Layer* known = sources.asset().layer(Layer::Kind::rows, accessor);
  LENS_TRY(substitute(reading, wanted, *indices, *replacements,
                      known != nullptr ? sources.asset().store().sparse_file(known->file) : nullptr));
  return reading;
}

/// A shifted index can be negative, so it needs a wider type. Other changes give floats.
ComponentType changed_type(const Rule& rule) {
  using enum ComponentType;
  const bool narrow = rule.format.component_size() < 4;
  if (!rule.shifts_indices()) return narrow || exact_type(rule.format) == f32 ? f32 : f64;
  const bool small = !is_float(exact_type(rule.format)) && narrow && std::abs(rule.index_base) < (1 << 30) &&
                     rule.index_bits < 31 && !rule.changes_values();
  return small ? i32 : f64;
}

/// indexBits, then indexBase, then the rule's other changes.
Result<void> change_values(Reading& reading, Precision precision) {
  using enum ComponentType;
  const Rule& rule = reading.rule;
  const bool masks = !is_float(reading.values.type) && rule.index_bits != 0;
  const bool has_changes = rule.changes_values();
  const ValueChanges changes = rule.changes.on(rule.format);
  const ComponentType type = precision == Precision::float32 ? f32 : changed_type(rule);
  const i64 size = reading.values.size();
  LENS_TRY(within_limit("reading", size * size_of(type), kMaxReading));
  Values changed = LENS_TRY(Values::make(type, size));
  const std::uint64_t mask = (std::uint64_t{1} << rule.index_bits) - 1;
  for (i64 first = 0; first < size; first += reading.components) {
    double row[16];
    for (int c = 0; c < reading.components; ++c) {
      row[c] = reading.values[first + c];
      if (masks) row[c] = static_cast<double>(static_cast<std::uint64_t>(static_cast<i64>(row[c])) & mask);
      row[c] -= static_cast<double>(rule.index_base);
    }
    if (has_changes) changes.apply(rule.format, row);
    for (int c = 0; c < reading.components; ++c) {
      if (type == i32) changed.data<std::int32_t>()[first + c] = static_cast<std::int32_t>(row[c]);
      if (type == f32) changed.data<float>()[first + c] = static_cast<float>(row[c]);
      if (type == f64) changed.data<double>()[first + c] = row[c];
    }
  }
  for (const Interval hole : reading.holes) {
    blank(changed, (hole.begin - reading.first) * reading.components, hole.size() * reading.components, true);
  }
  reading.values = std::move(changed);
  reading.extremes.reset();
  return {};
}

Rule sparse_rule(const Sparse& sparse, const Rule& rule) {
  return {.count = std::max<i64>(sparse.count, 0),
          .decompress = rule.decompress,
          .filter = rule.filter,
          .storage = rule.storage};
}

Result<Reading> read_placed(Sources& sources, int accessor, Placement placement, Interval rows, Precision precision) {
  const Rule rule = placement.rule;
  // Bytes that are copied as they are do not get divided either.
  if (!rule.changes.on(rule.format).convert) placement.rule.format.normalized = false;
  const Interval wanted = rows.within({0, rule.count});
  const auto& sparse = sources.document().accessors[accessor].sparse;
  const bool substitutes = sparse && rule.sparse;
  const bool zeros = placement.source.kind == Source::Kind::zeros && !substitutes;
  const bool changes = (rule.shifts_indices() || rule.changes_values()) && !zeros;
  const ComponentType type =
      precision == Precision::exact || changes ? exact_type(placement.rule.format) : ComponentType::f32;
  Reading reading = LENS_TRY(substitutes ? read_sparse(sources, accessor, *sparse, placement, wanted, type)
                                         : read_dense(sources, placement, wanted, type));
  if (sources.asset().excerpt() != nullptr) {
    reading.original = wanted.within(placement.present());
    reading.left_out = std::max<i64>(reading.absent - (wanted.size() - reading.original.size()), 0);
  }
  reading.rule = rule;
  if (changes) LENS_TRY(change_values(reading, precision));
  return reading;
}

}  // namespace

bool Reading::has(i64 row) const {
  if (row < first || row >= first + rows) return false;
  if (holes.empty()) return true;
  const auto hole = std::ranges::upper_bound(holes, row, {}, &Interval::end);
  return hole == holes.end() || !hole->contains(row);
}

Result<Reading> read(Sources& sources, int accessor, const PartialRule& as, Interval rows, Precision precision) {
  const Placement placement = LENS_TRY(sources.place(accessor, as));
  auto reading = read_placed(sources, accessor, placement, rows, precision);
  if (!reading) return placed(reading.error(), sources.document().accessors[accessor].json);
  return reading;
}

ComponentType value_type(const Placement& placement) {
  const Rule& rule = placement.rule;
  const bool changes = (rule.shifts_indices() || rule.changes_values()) && placement.source.kind != Source::Kind::zeros;
  return changes ? changed_type(rule) : exact_type(rule.format);
}

Result<Placement> prefetch(Sources& sources, int accessor, const PartialRule& as, Interval rows) {
  const Placement placement = LENS_TRY(sources.place(accessor, as));
  if (placement.source.kind == Source::Kind::zeros || placement.source.kept != nullptr) return placement;
  const auto bytes = sources.bytes(placement.source, placement.layout().bytes_of(rows.within(placement.present())));
  if (!bytes) return placed(bytes.error(), sources.document().accessors[accessor].json);
  return placement;
}

Result<Reading> read_sparse_indices(Sources& sources, int accessor, const Rule& rule) {
  const auto& sparse = sources.document().accessors[accessor].sparse;
  if (!sparse) return Reading{};
  const Json json = sparse->json["indices"];
  if (!json) return unusable(sparse->json, "indices");
  if (!sparse->indices_type) return unusable(json, "componentType");
  Rule own = sparse_rule(*sparse, rule);
  own.format.component_type = *sparse->indices_type;
  own.byte_offset = sparse->indices_offset;
  own.big_endian = rule.sparse_big_endian;
  return read_dense(sources, LENS_TRY(place_sparse(sources, sparse->indices_view, json, own)), {0, own.count},
                    exact_type(own.format));
}

i64 row_named(const Reading& indices, i64 position) {
  const double index = indices.has(position) ? indices.values[position] : -1;
  return index >= 0 && index < static_cast<double>(kMaxInteger) ? static_cast<i64>(index) : -1;
}

Result<Placement> place_sparse_values(Sources& sources, const Sparse& sparse, const Rule& rule) {
  if (!sparse.json["values"]) return unusable(sparse.json, "values");
  Rule own = sparse_rule(sparse, rule);
  own.format = rule.format;
  own.big_endian = rule.big_endian;
  own.byte_offset = sparse.values_offset;
  return place_sparse(sources, sparse.values_view, sparse.json["values"], own);
}

void Bounds::widen(const Bounds& more) {
  finite = finite && more.finite;
  min.resize(more.min.size(), INFINITY);
  max.resize(more.max.size(), -INFINITY);
  for (std::size_t c = 0; c < min.size(); ++c) {
    min[c] = std::min(min[c], more.min[c]);
    max[c] = std::max(max[c], more.max[c]);
  }
}

Bounds bounds_of(const Reading& reading) {
  const auto width = static_cast<std::size_t>(reading.components);
  if (const auto& known = reading.extremes)
    return {{known->min.data(), known->min.data() + width}, {known->max.data(), known->max.data() + width}};
  Bounds bounds{std::vector<double>(width, INFINITY), std::vector<double>(width, -INFINITY)};
  for (i64 row = reading.first; row < reading.first + reading.rows; ++row) {
    if (!reading.has(row)) continue;
    for (std::size_t c = 0; c < width; ++c) {
      const double value = reading.at(row, static_cast<int>(c));
      bounds.finite = bounds.finite && std::isfinite(value);
      bounds.min[c] = std::min(bounds.min[c], value);
      bounds.max[c] = std::max(bounds.max[c], value);
    }
  }
  return bounds;
}

}  // namespace lens
