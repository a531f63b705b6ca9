// A raw vertex buffer: by the layout that is given, or by the one in which the file's own values are found.
#include <set>

#include "accessor/kernel.h"
#include "diff/formats/dump.h"
#include "diff/formats/fields.h"
#include "diff/formats/layout.h"

namespace lens::diff {
namespace {

using enum ComponentType;

constexpr i64 kWidestVertex = 256;
/// Positions are looked for in so many places of the buffer, each kWidestVertex long, and tried on so many rows.
constexpr i64 kPlaces = 64, kRun = 24;
/// Of blocks before or after the positions, in components of 4 bytes for each vertex.
constexpr i64 kMostPlanes = 24;

Field field_at(Bytes bytes, const AttributePointer& pointer) {
  const Format format = pointer.format;
  const i64 stride = pointer.stride != 0 ? pointer.stride : format.size();
  const double unit = format.normalizes() ? format.unit() : 0;
  const auto at = [=, offset = pointer.offset](i64 row, int c) {
    const double value =
        decode_component(bytes.data() + offset + row * stride + format.offset_of(c), format.component_type, false);
    return unit > 0 ? std::max(value * unit, -1.0) : value;
  };
  Field field{.name = short_form(pointer), .width = format.components(), .at = at};
  field.step = format.component_type == f16 ? 0x1p-10 : unit;
  interpret_name(field, pointer.name);
  return field;
}

i64 rows_in(Bytes bytes, const AttributePointer& pointer) {
  const i64 stride = pointer.stride != 0 ? pointer.stride : pointer.format.size();
  return Layout{pointer.format, pointer.offset, stride, kMaxInteger}.rows_in({0, std::ssize(bytes)}).size();
}

class PositionSearch {
 public:
  PositionSearch(Bytes bytes, KnownVertices& known) : bytes_(bytes), known_(known) {}

  /// The first run of the file's positions, in any of these formats.
  std::optional<AttributePointer> find(const std::vector<Format>& formats) {
    const i64 places = std::clamp<i64>(std::ssize(bytes_) / kWidestVertex, 1, kPlaces);
    for (i64 place = 0; place < places; ++place) {
      for (const Format& format : formats) {
        if (auto found = best_from(format, std::ssize(bytes_) * place / places / 8 * 8)) return extended(*found);
      }
    }
    return {};
  }

  /// How many rows from the first are the file's.
  i64 run_of(const AttributePointer& pointer) {
    const i64 rows = rows_in(bytes_, pointer);
    i64 run = 0;
    while (run < rows && is_known(pointer.format, pointer.offset + run * pointer.stride)) ++run;
    return run;
  }

 private:
  [[nodiscard]] Vec3 point_at(const Format& format, i64 offset) const {
    const auto at = [&](int c) {
      return decode_component(bytes_.data() + offset + format.offset_of(c), format.component_type, false) *
             format.unit();
    };
    return {at(0), at(1), at(2)};
  }

  bool is_known(const Format& format, i64 offset) {
    return !known_.at(point_at(format, offset), format.component_type == f16 ? 1e-3 : 2e-5).empty();
  }

  /// What the search from one place has found at a byte offset. Every stride comes by the same offsets.
  struct Seen {
    Vec3 point;
    bool is_known = false, is_telling = false;
  };

  /// The share of the next rows that are known; 0 unless three of them are telling and not alike.
  double share_known(const AttributePointer& pointer, auto seen_at) {
    const i64 rows = std::min(rows_in(bytes_, pointer), kRun);
    std::vector<Vec3> telling;
    i64 hits = 0;
    // A small mesh may end before the buffer does.
    while (hits < rows && seen_at(pointer.offset + hits * pointer.stride).is_known) {
      const Seen& seen = seen_at(pointer.offset + hits++ * pointer.stride);
      if (seen.is_telling && !std::ranges::contains(telling, seen.point)) telling.push_back(seen.point);
    }
    if (hits < 3 || telling.size() < (known_.is_count(hits) ? 2 : 3)) return 0;
    return known_.is_count(hits) ? 1 : static_cast<double>(hits) / static_cast<double>(std::max<i64>(rows, 8));
  }

  std::optional<AttributePointer> best_from(const Format& format, i64 begin) {
    std::optional<AttributePointer> best;
    double most = 0.3;
    const i64 step = std::min(format.component_size(), 4);
    const i64 end = std::min<i64>(begin + kWidestVertex, std::ssize(bytes_) - format.size() + 1);
    std::vector<i64> offsets;
    for (i64 offset = begin; offset < end; offset += step) {
      if (is_known(format, offset)) offsets.push_back(offset);
    }
    std::vector<std::optional<Seen>> seen(offsets.empty() ? 0 : static_cast<std::size_t>(kRun * kWidestVertex));
    const auto seen_at = [&](i64 offset) -> const Seen& {
      std::optional<Seen>& kept = seen[static_cast<std::size_t>(offset - begin)];
      if (kept) return *kept;
      const Vec3 point = point_at(format, offset);
      const bool known = is_known(format, offset);
      return kept.emplace(point, known, known && known_.is_telling(point));
    };
    // Of equals the shortest stride wins, since its multiples find every second or third vertex.
    for (i64 stride = format.size(); stride <= kWidestVertex && most < 1; stride += step) {
      for (const i64 offset : offsets) {
        const AttributePointer pointer{"position", format, offset, stride};
        if (const double share = share_known(pointer, seen_at); share > most)
          std::tie(best, most) = std::pair(pointer, share);
      }
    }
    return best;
  }

  AttributePointer extended(AttributePointer pointer) {
    while (pointer.offset >= pointer.stride && is_known(pointer.format, pointer.offset - pointer.stride))
      pointer.offset -= pointer.stride;
    return pointer;
  }

  Bytes bytes_;
  KnownVertices& known_;
};

/// Floats, and those that the file stores its positions in, with the strides that it has for them.
std::vector<AttributePointer> usual_positions(const Document& document) {
  std::vector<AttributePointer> all{{"position", {f32, Type::vec3}, 0, 12}};
  for (const Accessor& accessor : document.accessors) {
    const auto format = accessor.format();
    const BufferView* view = document.view_of(accessor);
    if (!format || format->type != Type::vec3 || accessor.uses.empty() || accessor.uses[0].semantic != "POSITION")
      continue;
    const i64 stride = view != nullptr && view->byte_stride >= format->size() && view->byte_stride <= kWidestVertex
                           ? view->byte_stride
                           : format->size();
    const auto is_same = [&](const AttributePointer& other) {
      return other.format == *format && other.stride == stride;
    };
    if (all.size() < 4 && std::ranges::none_of(all, is_same)) all.push_back({"position", *format, 0, stride});
  }
  return all;
}

/// Wherever another attribute might be: in the rest of the vertex, or in a block of its own.
std::vector<Field> fields_beside(Bytes bytes, const AttributePointer& position, i64 rows) {
  std::vector<Field> fields{field_at(bytes, position)};
  const auto add = [&](const AttributePointer& pointer) {
    const bool overlaps = pointer.offset < position.offset + position.format.size() &&
                          position.offset < pointer.offset + pointer.format.size();
    if (pointer.offset >= 0 && !overlaps && rows_in(bytes, pointer) >= rows) fields.push_back(field_at(bytes, pointer));
  };
  for (const ComponentType type : {f32, i16, u16, i8, u8, f16}) {
    // The narrower first, so that a UV is not said to have three components.
    for (const Type width : {Type::vec2, Type::vec3}) {
      const Format format{type, width, !is_float(type)};
      const i64 first = position.offset - position.stride + position.format.size();
      for (i64 offset = first; offset + format.size() <= position.offset + position.stride; ++offset) {
        if (offset % size_of(type) == 0) add({"", format, offset, position.stride});
      }
      for (i64 plane = -kMostPlanes; plane <= kMostPlanes; ++plane) {
        for (const i64 stride : std::set<i64>{format.size(), 4 * i64{size_of(type)}})
          add({"", format, position.offset + 4 * rows * plane, stride});
      }
    }
  }
  return fields;
}

/// As far as all of them go. A block ends where the next one starts.
i64 rows_of(Bytes bytes, const std::vector<AttributePointer>& pointers) {
  i64 rows = kMaxInteger;
  for (const AttributePointer& pointer : pointers) {
    rows = std::min(rows, rows_in(bytes, pointer));
    for (const AttributePointer& next : pointers) {
      if (next.offset >= pointer.offset + 3 * std::max<i64>(pointer.stride, pointer.format.size()))
        rows = std::min(rows,
                        rows_in(bytes.first(std::min(static_cast<std::size_t>(next.offset), bytes.size())), pointer));
    }
  }
  return rows;
}

/// Of the types that could be meant, the one under which most name a vertex. Of equals, the widest: small 32-bit
/// indices are in range as 16-bit ones too.
Result<void> add_indices(Dump& dump, Bytes bytes, std::optional<ComponentType> given) {
  if (bytes.empty()) return {};
  const auto index_at = [&](ComponentType type, i64 place) {
    const auto index = static_cast<i64>(decode_component(bytes.data() + place * size_of(type), type, false));
    if (index < dump.rows) return static_cast<std::uint32_t>(index);
    return index == max_of(type) ? kRestart : kNoVertex;
  };
  ComponentType best = given.value_or(u32);
  double most = -1;
  for (const ComponentType type : {u32, u16, u8}) {
    const i64 count = std::ssize(bytes) / size_of(type);
    if (given || std::ssize(bytes) % size_of(type) != 0 || (type == u8 && dump.rows > 256 && most >= 0)) continue;
    i64 named = 0;
    for (i64 place = 0; place < count; ++place) named += static_cast<i64>(index_at(type, place) != kNoVertex);
    // A narrower type must do clearly better, since half of its indices are the zeros of a wider one.
    const double share = static_cast<double>(named) / static_cast<double>(count);
    if (share > most + 0.5 || most < 0) std::tie(best, most) = std::pair(type, share);
  }
  Growing<std::uint32_t> indices;
  for (i64 place = 0; place < std::ssize(bytes) / size_of(best); ++place) {
    const std::uint32_t index = index_at(best, place);
    dump.out_of_range += static_cast<i64>(index == kNoVertex);
    indices.push(index);
  }
  dump.indices = LENS_TRY(indices.finish(u32));
  dump.reading += std::string(", indices:") + name_of(best);
  return {};
}

Result<Dump> dump_of(const std::vector<Field>& fields, i64 rows, KnownVertices& known) {
  const Roles roles = roles_by_value(fields, rows, known);
  if (roles[0] == nullptr) return bad_input("layoutPosition");
  return Dump{.format = DumpFormat::buffer,
              .mesh = LENS_TRY(vertices_of(roles, rows)),
              .rows = rows,
              .reading = reading_of(roles, ":")};
}

Result<std::vector<Dump>> found_dumps(Bytes bytes, KnownVertices& known) {
  const std::vector<AttributePointer> usual = usual_positions(known.document());
  std::vector<Format> formats;
  for (const AttributePointer& pointer : usual) {
    if (!std::ranges::contains(formats, pointer.format)) formats.push_back(pointer.format);
  }
  formats.insert(formats.end(), {{f64, Type::vec3}, {f16, Type::vec3}});
  std::vector<Dump> dumps;
  PositionSearch search(bytes, known);
  const std::optional<AttributePointer> found = search.find(formats);
  if (found) {
    // What follows a whole primitive is something else, such as its normals. What follows a part of one is its rest.
    const i64 run = search.run_of(*found);
    const i64 rows = known.is_count(run) ? run : rows_in(bytes, *found);
    dumps.push_back(LENS_TRY(dump_of(fields_beside(bytes, *found, rows), rows, known)));
  }
  for (const AttributePointer& pointer : usual) {
    const i64 rows = rows_in(bytes, pointer);
    if (rows < 3 || (found && short_form(*found) == short_form(pointer))) continue;
    dumps.push_back(LENS_TRY(dump_of({field_at(bytes, pointer)}, rows, known)));
    dumps.back().is_guess = true;
  }
  if (dumps.empty()) return bad_input("noLayout");
  return dumps;
}

}  // namespace

Result<std::vector<Dump>> read_buffer(Bytes bytes, Bytes indices, const VertexLayout& layout, KnownVertices& known) {
  std::vector<Dump> dumps;
  if (layout.attributes.empty()) {
    dumps = LENS_TRY(found_dumps(bytes, known));
  } else {
    const i64 rows = rows_of(bytes, layout.attributes);
    if (rows == 0) return bad_input("layoutPast", std::ssize(bytes));
    std::vector<Field> fields;
    fields.reserve(layout.attributes.size());
    for (const AttributePointer& pointer : layout.attributes) fields.push_back(field_at(bytes, pointer));
    // Calls seldom name their attributes, but the first of two components can hardly be anything else.
    const auto pair = std::ranges::find(fields, 2, &Field::width);
    if (pair != fields.end() && !pair->named && !std::ranges::contains(fields, Quantity::uv, &Field::named))
      pair->named = Quantity::uv;
    dumps.push_back(LENS_TRY(dump_of(fields, rows, known)));
  }
  for (Dump& dump : dumps) LENS_TRY(add_indices(dump, indices, layout.index_type));
  return dumps;
}

}  // namespace lens::diff
