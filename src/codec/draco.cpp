#include "codec/draco.h"

#include <algorithm>
#include <cmath>

namespace lens {
namespace {

Result<Block> copy_out(Decoders& decoders, const Accessor& accessor, i64 id, const Format& format, i64 count) {
  const i64 size = times(count, format.packed_stride());
  LENS_TRY(within_limit("view", size, kMaxReading, accessor.json.pointer()));
  Block bytes = LENS_TRY(Block::make(size));
  if (size == 0 || decoders.draco_copy(id, format.component_type, bytes.as<std::byte>())) return bytes;
  return fail(Code::draco_decode_failed, accessor.json.pointer(), {{"case", "convert"}, {"format", name_of(format)}});
}

Result<DracoArray> indices_of(Decoders& decoders, const Accessor& accessor, DracoShape shape) {
  using enum ComponentType;
  DracoArray array{{u32, Type::scalar}, 3 * shape.faces, {}};
  array.bytes = LENS_TRY(copy_out(decoders, accessor, -1, array.format, array.count));
  const auto wide = array.bytes.as<std::uint32_t>();
  const i64 largest = wide.empty() ? 0 : std::ranges::max(wide);
  ComponentType type = accessor.component_type.value_or(u32);
  if (!is_unsigned(type)) type = u32;
  if (largest > max_of(type)) type = largest < max_of(u16) ? u16 : u32;

  // Narrowed in place: little-endian values keep their low bytes first.
  const auto size = static_cast<std::size_t>(size_of(type));
  std::byte* out = array.bytes.as<std::byte>().data();
  for (std::size_t i = 0; size < 4 && i < wide.size(); ++i) std::memmove(out + i * size, out + i * 4, size);
  array.bytes.shrink(array.count * size_of(type));
  array.format.component_type = type;
  return array;
}

/// Whether Draco's conversion to integers gives the stream's floats, or their nearest normalized values.
bool keeps_floats(const Block& floats, const Block& integers, const Format& format) {
  const auto size = static_cast<std::size_t>(format.component_size());
  const double scale = format.normalized ? static_cast<double>(max_of(format.component_type)) : 1;
  const int unused_bits = 32 - 8 * format.component_size();
  const std::byte* at = integers.bytes().data();
  return std::ranges::all_of(floats.as<float>(), [&](double value) {
    std::uint32_t bits = 0;
    std::memcpy(&bits, std::exchange(at, at + size), size);
    const i64 whole =
        is_unsigned(format.component_type) ? i64{bits} : static_cast<std::int32_t>(bits << unused_bits) >> unused_bits;
    const auto converted = static_cast<double>(whole);
    return converted == value || (format.normalized && std::abs(converted - value * scale) <= 1);
  });
}

Result<DracoArray> attribute_of(Decoders& decoders, const Accessor& accessor, i64 id, DracoShape shape) {
  const auto declared = accessor.format();
  if (!declared) return unusable(accessor.json, accessor.type ? "componentType" : "type");
  const int components = decoders.draco_components(id);
  if (components == 0) return fail(Code::draco_decode_failed, accessor.json.pointer(), {{"case", "id"}, {"id", id}});
  Format format = *declared;
  if (components <= 4 && components != format.components()) format.type = static_cast<Type>(components - 1);
  if (components != format.components() || format.packed_stride() != components * format.component_size()) {
    return fail(Code::draco_type_mismatch, accessor.json.pointer("type"),
                {{"type", name_of(declared->type)}, {"components", components}});
  }
  auto converted = copy_out(decoders, accessor, id, format, shape.points);
  if (!is_float(format.component_type) && decoders.draco_has_floats(id)) {
    const Format own{ComponentType::f32, format.type};
    Block floats = LENS_TRY(copy_out(decoders, accessor, id, own, shape.points));
    if (!converted || !keeps_floats(floats, *converted, format))
      return DracoArray{own, shape.points, std::move(floats)};
  }
  return DracoArray{format, shape.points, LENS_TRY(std::move(converted))};
}

}  // namespace

Result<DracoArrays> decode_draco(const Asset& asset, Decoders& decoders, int mesh, int primitive,
                                 const Storage& storage) {
  const Document& document = asset.document();
  const Draco& draco = document.draco_of({mesh, primitive});
  if (draco.buffer_view < 0) return unusable(draco.json, "bufferView");
  const auto stream = asset.whole(document.buffer_views[draco.buffer_view], storage);
  if (!stream && !is_pending(stream.error())) return std::unexpected(stream.error());
  if (!decoders.ready(Codec::draco)) asset.store().want_codec("draco");
  if (asset.store().waiting()) return pending();

  const bool has_magic = as_text(*stream).starts_with("DRACO");
  const auto shape = has_magic ? decoders.draco_open(*stream) : std::nullopt;
  if (!shape) {
    return fail(Code::draco_decode_failed, draco.json.pointer(),
                {{"case", has_magic ? "" : "header"}, {"view", draco.buffer_view}, {"length", stream->size()}});
  }
  DracoArrays arrays;
  for (const auto& [index, id] : draco.ids) {
    if (arrays.contains(index)) continue;
    const Accessor& accessor = document.accessors[index];
    arrays.emplace(index,
                   id < 0 ? indices_of(decoders, accessor, *shape) : attribute_of(decoders, accessor, id, *shape));
  }
  decoders.draco_close();
  // The arrays are kept, and a lack of memory can pass.
  for (const auto& [index, array] : arrays) {
    if (!array && array.error()->code == Code::out_of_memory) return std::unexpected(array.error());
  }
  return arrays;
}

}  // namespace lens
