#include "accessor/source.h"

namespace lens {
namespace {

Source in_memory(Source::Kind kind, Bytes bytes) {
  const Interval all{0, std::ssize(bytes)};
  return {.kind = kind, .reach = all, .view = all, .memory = bytes};
}

Source in_excerpt(Source::Kind kind, const Layer& layer, const Store& store) {
  const Interval all{0, layer.size};
  return {.kind = kind,
          .reach = all,
          .view = all,
          .extent = {layer.file, layer.start, layer.size},
          .kept = store.sparse_file(layer.file)};
}

}  // namespace

Sources Sources::in_primitive(int mesh, int primitive) const {
  Sources scoped = *this;
  scoped.mesh_ = mesh;
  scoped.primitive_ = primitive;
  return scoped;
}

Sources Sources::without_draco() const {
  Sources plain = *this;
  plain.reads_draco_ = false;
  return plain;
}

std::optional<DracoSlot> Sources::slot_of(int accessor) const {
  if (!reads_draco_) return {};
  const Primitive* primitive = document().primitive(mesh_, primitive_);
  if (primitive != nullptr && primitive->draco) {
    for (const auto& [held, id] : primitive->draco->ids) {
      if (held == accessor) return DracoSlot{mesh_, primitive_, id};
    }
  }
  return document().accessors[accessor].draco;
}

Result<Rule> Sources::declared(int accessor, const PartialRule& as) {
  if (!document().accessors.has(accessor)) {
    return fail(Code::no_such_object, {},
                {{"list", "accessors"}, {"index", accessor}, {"size", document().accessors.size()}});
  }
  const Accessor& entry = document().accessors[accessor];
  Rule rule;
  const auto slot = slot_of(accessor);
  if (slot) {
    if (const Layer* layer = asset_.layer(Layer::Kind::draco, accessor))
      return Rule{.format = layer->format, .count = layer->size / layer->format.packed_stride()};
    const auto array = decoded_->draco(accessor, *slot, rule.with(as).storage);
    if (array) return Rule{.format = (*array)->format, .count = (*array)->count};
    // A stream that does not decode can still be looked at as it is.
    if (is_pending(array.error()) || as[Key::decompress] != 0) return std::unexpected(array.error());
  }
  if (!entry.component_type && !as[Key::component_type]) return unusable(entry.json, "componentType");
  if (!entry.type && !as[Key::type]) return unusable(entry.json, "type");
  if (entry.count.value_or(-1) < 0 && !as[Key::count]) return unusable(entry.json, "count");
  rule.format = {entry.component_type.value_or(ComponentType::f32), entry.type.value_or(Type::scalar),
                 entry.normalized};
  rule.count = entry.count.value_or(0);
  if (!slot && entry.buffer_view >= 0) {
    rule.byte_offset = entry.byte_offset;
    rule.byte_stride = document().buffer_views[entry.buffer_view].byte_stride;
  }
  return rule;
}

Result<Placement> Sources::place(int accessor, const PartialRule& as) {
  const Rule rule = LENS_TRY(declared(accessor, as)).with(as);
  const Accessor& entry = document().accessors[accessor];
  if (const auto slot = slot_of(accessor)) return Placement{rule, LENS_TRY(of_draco(accessor, *slot, rule))};
  if (entry.buffer_view == kBroken) return unusable(entry.json, "bufferView");
  if (entry.buffer_view == kAbsent) return Placement{rule, {}};
  return Placement{rule, LENS_TRY(of_view(entry.buffer_view, rule))};
}

Result<Source> Sources::in_buffer(Source::Kind kind, const BufferRange& range, const Storage& storage) {
  if (range.buffer < 0) return unusable(range.json, "buffer");
  const Extent extent = LENS_TRY(asset_.buffer(range.buffer, storage, range.bytes()));
  return Source{.kind = kind,
                .reach = {std::clamp<i64>(-extent.offset, 0, extent.length), extent.length},
                .view = range.bytes(),
                .origin = range.byte_offset,
                .buffer = range.buffer,
                .extent = extent,
                .kept = asset_.store().sparse_file(extent.file)};
}

Result<Source> Sources::of_view(int view, const Rule& rule) {
  using enum Source::Kind;
  const BufferView& entry = document().buffer_views[view];
  if (const auto& meshopt = entry.meshopt) {
    if (!rule.decompress) return in_buffer(compressed, *meshopt, rule.storage);
    const Source::Kind kind = rule.filter && meshopt->filter != "NONE" ? filtered : decoded;
    if (const Layer* layer = asset_.layer(kind == filtered ? Layer::Kind::filtered : Layer::Kind::decoded, view))
      return in_excerpt(kind, *layer, asset_.store());
    return in_memory(kind, LENS_TRY(decoded_->meshopt(view, *meshopt, rule.filter, rule.storage)));
  }
  Source source = LENS_TRY(in_buffer(buffer, entry, rule.storage));
  if (rule.origin == Origin::buffer) source.origin = 0;
  if (rule.origin == Origin::file) {
    source.origin -= source.extent.offset;
    // bufferOffset can put the buffer past the end of its file.
    const i64 file_size = LENS_TRY(asset_.store().size(source.extent.file));
    source.reach.end = std::min(source.reach.end, file_size - source.extent.offset);
    source.reach.begin = std::min(-source.extent.offset, source.reach.end);
  }
  return source;
}

Result<Source> Sources::of_draco(int accessor, const DracoSlot& slot, const Rule& rule) {
  const Layer* layer = asset_.layer(Layer::Kind::draco, accessor);
  if (rule.decompress && layer != nullptr) return in_excerpt(Source::Kind::decoded, *layer, asset_.store());
  if (rule.decompress)
    return in_memory(Source::Kind::decoded, LENS_TRY(decoded_->draco(accessor, slot, rule.storage))->bytes.bytes());
  const Draco& draco = document().draco_of(slot);
  if (draco.buffer_view < 0) return unusable(draco.json, "bufferView");
  return in_buffer(Source::Kind::compressed, document().buffer_views[draco.buffer_view], rule.storage);
}

Result<Bytes> Sources::bytes(const Source& source, Interval addresses) {
  if (addresses.size() == 0) return Bytes{};
  if (source.is_decoded() && source.kept == nullptr) return slice(source.memory, addresses.begin, addresses.size());
  LENS_TRY(within_limit("span", addresses.size(), kMaxReading));
  return asset_.store().bytes(source.extent.file, source.extent.offset + addresses.begin, addresses.size());
}

AccessorUse use_of(const Accessor& accessor, const Placement& placement) {
  static const Use as_indices{Role::indices};
  static const Use as_attribute;
  const Use& unused = placement.rule.format.type == Type::scalar ? as_indices : as_attribute;
  const Source& source = placement.source;
  return {accessor.uses.empty() ? unused : accessor.uses[0],
          placement.rule,
          source.origin,
          source.view.size(),
          source.is_decoded() ? 0 : source.extent.offset,
          accessor.sparse.has_value(),
          source.is_decoded(),
          source.kind == Source::Kind::filtered};
}

}  // namespace lens
