// Walks the accessors, the compressed views and the shapes, and decides which can be read for checking.
#include <set>

#include "check/parts.h"

namespace lens {
namespace {

/// A step ends after about this many bytes of accessors.
constexpr i64 kStepBytes = 16 * kMiB;
/// What an item counts for by itself, so that many empty ones also end a step.
constexpr i64 kItemBytes = 1024;

bool fits(const Document& document, int view_index, const Layout& layout) {
  if (view_index < 0) return false;
  const BufferView& view = document.buffer_views[view_index];
  const Misalignment wrong = misalignment_of(layout.format, false, view.byte_offset, layout.start, layout.stride);
  return layout.start >= 0 && view.byte_offset >= 0 && !wrong.offset && !wrong.total &&
         layout.stride >= layout.format.size() &&
         layout.bytes_of({0, layout.count}).end <= view.byte_length.value_or(0);
}

/// Other failures have been reported with the structure, or are not faults of the file.
void note_failure(const Error& error, Findings& findings) {
  if (is_too_large(error)) {
    findings.warning(Code::not_checked, error->pointer);
  } else if (name_of(error->code).starts_with("DRACO_") || error->code == Code::meshopt_decode_failed) {
    if (!std::ranges::contains(findings.list(), error->pointer, &Finding::pointer)) findings.add(*error);
  }
}

/// Returns false if they are not all there.
bool check_sparse_indices(Sources& sources, int index, const Sparse& sparse, i64 rows, Findings& findings) {
  if (!sparse.indices_type || sparse.indices_view < 0 || rows < 1) return false;
  const i64 start = sources.document().buffer_views[sparse.indices_view].byte_offset + sparse.indices_offset;
  if (!is_unsigned(*sparse.indices_type) || start % size_of(*sparse.indices_type) != 0) return false;
  const auto indices = read_sparse_indices(sources, index, {});
  if (!indices || indices->absent > 0) return false;
  Tally unordered(Code::accessor_sparse_indices_non_increasing);
  Tally outside(Code::accessor_sparse_index_oob);
  for (i64 i = 0; i < indices->rows; ++i) {
    const double row = indices->values[i];
    if (i > 0 && row <= indices->values[i - 1]) unordered.hit(i, row, indices->values[i - 1]);
    if (row >= static_cast<double>(rows)) outside.hit(i, row, static_cast<double>(rows));
  }
  for (const Tally& tally : {unordered, outside}) tally.report(findings, sparse.json.pointer(), index);
  return true;
}

void check_draco(const Document& document, const Accessor& accessor, DracoSlot slot, const Rule& decoded,
                 Findings& findings) {
  const Format declared = accessor.format().value_or(decoded.format);
  const Json json = accessor.json;
  // A strip decodes to a list, which is longer.
  const bool strip = slot.id < 0 && document.primitive(slot.mesh, slot.primitive)->mode == Mode::triangle_strip;
  if (accessor.count != decoded.count && !strip) {
    findings.warning(Code::draco_count_mismatch, json.pointer("count"),
                     {{"declared", accessor.count.value_or(0)}, {"rows", decoded.count}});
  }
  if (declared.type != decoded.format.type) {
    findings.error(Code::draco_type_mismatch, json.pointer("type"),
                   {{"type", name_of(declared.type)}, {"components", decoded.format.components()}});
  }
  if (slot.id >= 0 && declared.component_type != decoded.format.component_type) {
    findings.error(Code::draco_component_type_mismatch, json.pointer("componentType"),
                   {{"declared", name_of(declared.component_type)}});
  } else if (is_unsigned(declared.component_type) && declared.component_type != decoded.format.component_type) {
    findings.error(Code::draco_index_type_too_narrow, json.pointer("componentType"),
                   {{"declared", name_of(declared.component_type)},
                    {"max", max_of(declared.component_type)},
                    {"needed", name_of(decoded.format.component_type)}});
  }
}

void check_stream(Sources& sources, int index, Findings& findings) {
  const auto& meshopt = sources.document().buffer_views[index].meshopt;
  if (!meshopt) return;
  const auto decoded = sources.decoded().meshopt(index, *meshopt, true);
  if (!decoded) {
    note_failure(decoded.error(), findings);
    return;
  }
  const auto stream = sources.asset().whole(*meshopt);
  if (stream && !meshopt->khr && meshopt->mode == "ATTRIBUTES" && (*stream)[0] == std::byte{0xA1}) {
    findings.error(Code::meshopt_needs_khr, meshopt->json.pointer());
  }
}

/// Equal for primitives that need only one check: of their influences under a skin, or without one, of their tangents.
std::vector<int> inputs_of(const Primitive& primitive, int skin) {
  std::vector key{skin, primitive.draco_view()};
  if (skin < 0) key.insert(key.end(), {primitive.indices, primitive.material, static_cast<int>(primitive.mode)});
  for (const Attribute& attribute : primitive.attributes) {
    if (skin < 0 || is_influence(attribute.name)) key.push_back(attribute.accessor);
  }
  return key;
}

/// For the check of influences under a skin, or without one, of tangents, which do not bear on the verdict.
Finding left_out(const Primitive& primitive, int skin, Args facts = {}) {
  return {Code::not_checked, primitive.json.pointer(), facts, skin < 0 ? Severity::info : Severity::warning};
}

/// The uncompressed copy of an accessor in Draco, which only loaders without Draco read.
void check_fallback(Sources plain, const Lookups& lookups, int accessor, Findings& findings) {
  if (!is_soundly_laid_out(plain, accessor)) return;
  const auto reading = read(plain, accessor, {{Key::normalized, 0}});
  if (!reading || reading->absent > 0) return;
  Findings found;
  BoundsCheck bounds;
  check_values(plain, lookups, accessor, *reading, bounds, found);
  for (Finding finding : found.list()) {
    // Bounds may well be those of the stream.
    if (finding.severity != Severity::error || finding.pointer.contains("/min/") || finding.pointer.contains("/max/"))
      continue;
    finding.facts.add({{"hint", "fallback"}});
    findings.add(std::move(finding));
  }
}

/// Keys and matrices are judged with their neighbours.
i64 rows_in_piece(const Document& document, int index) {
  const Accessor& accessor = document.accessors[index];
  const auto is_per_vertex = [](const Use& use) { return use.role <= Role::target; };
  if (accessor.draco || !can_read_in_pieces(document, index) || !std::ranges::all_of(accessor.uses, is_per_vertex))
    return kMaxInteger;
  const BufferView* view = document.view_of(accessor);
  const i64 stride =
      std::max<i64>(view != nullptr ? view->byte_stride : 0, accessor.format().value_or(Format{}).packed_stride());
  return times(legal_count(accessor), stride) > kLargeSpan ? ceil_div(kPieceSpan, 3 * stride) * 3 : kMaxInteger;
}

std::optional<i64> set_followed_by(const Material& material) {
  const auto use = std::ranges::find(material.textures, material.json["normalTexture"], &TextureUse::json);
  if (use != material.textures.end()) return use->tex_coord;
  return material.json.extension("KHR_materials_anisotropy") ? std::nullopt : std::optional<i64>(0);
}

}  // namespace

bool is_soundly_laid_out(const Sources& sources, int index) {
  if (index < 0) return false;
  const Document& document = sources.document();
  const Accessor& accessor = document.accessors[index];
  const auto format = accessor.format();
  const i64 count = accessor.count.value_or(0);
  if (!format || count < 1) return false;
  if (sources.slot_of(index)) return true;
  if (const auto& sparse = accessor.sparse) {
    const Format indices{sparse->indices_type.value_or(ComponentType::f32)};
    if (sparse->count < 1 || sparse->count > count || !is_unsigned(indices.component_type) ||
        !fits(document, sparse->indices_view, {indices, sparse->indices_offset, indices.size(), sparse->count}) ||
        !fits(document, sparse->values_view,
              {*format, sparse->values_offset, format->packed_stride(), sparse->count})) {
      return false;
    }
    if (accessor.buffer_view == kAbsent) return true;
  }
  if (accessor.buffer_view < 0) return false;
  const i64 stride = document.buffer_views[accessor.buffer_view].byte_stride;
  return fits(document, accessor.buffer_view,
              {*format, accessor.byte_offset, stride != 0 ? stride : format->packed_stride(), count});
}

Lookups::Lookups(const Document& document) : smallest_skin(document.meshes.size(), -1) {
  for (const Node& node : document.nodes) {
    if (node.mesh < 0 || node.skin < 0) continue;
    int& smallest = smallest_skin[node.mesh];
    if (smallest < 0 || document.skins[node.skin].joints.size() < document.skins[smallest].joints.size())
      smallest = node.skin;
  }
  for (const Material& material : document.materials) followed_set.push_back(set_followed_by(material));
  for (int animation = 0; animation < document.animations.count(); ++animation) {
    for (const Channel& channel : document.animations[animation].channels) {
      if (channel.path == "rotation") rotations.try_emplace({animation, channel.sampler}, &channel);
    }
  }
}

DataCheck::DataCheck(Sources& sources, Findings structure)
    : sources_(sources),
      findings_(std::move(structure)),
      lookups_(std::make_shared<const Lookups>(sources.document())),
      shapes_(sources) {
  const Document& document = sources.document();
  for (const Accessor& accessor : document.accessors) list_primitives(accessor);
  first_attributes_ = document.accessors.count() + document.buffer_views.count();
  first_shape_ = first_attributes_ + attribute_items_.count();
}

/// Those that have it as TANGENT or JOINTS_0.
void DataCheck::list_primitives(const Accessor& accessor) {
  std::set<std::vector<int>> seen;
  for (const Use& use : accessor.uses) {
    if (use.role != Role::attribute) continue;
    const int skin = use.semantic == "JOINTS_0" ? lookups_->smallest_skin[use.mesh] : -1;
    if (use.semantic != "TANGENT" && skin < 0) continue;
    const Primitive& primitive = *sources_.document().primitive(use.mesh, use.primitive);
    if (!seen.insert(inputs_of(primitive, skin)).second) continue;
    if (seen.size() > kMostUses) {
      findings_.add(left_out(primitive, skin, {{"case", "shared"}}));
      return;
    }
    attribute_items_.push_back({use.mesh, use.primitive, skin});
  }
}

std::optional<i64> DataCheck::check_accessor(int index, Within& within, Findings& findings) {
  Within own = std::exchange(within, {});
  const Document& document = sources_.document();
  const Accessor& accessor = document.accessors[index];
  const i64 size = times(legal_count(accessor), accessor.format().value_or(Format{}).size());
  if (accessor.sparse && own.row == 0 &&
      !check_sparse_indices(sources_, index, *accessor.sparse, accessor.count.value_or(0), findings))
    return size;
  if (!is_soundly_laid_out(sources_, index)) return size;
  if (accessor.draco && accessor.buffer_view >= 0) check_fallback(sources_.without_draco(), *lookups_, index, findings);
  const Interval rows{own.row, own.row + rows_in_piece(document, index)};
  const auto reading = read(sources_, index, {{Key::normalized, 0}}, rows);
  if (!reading) {
    // A meshopt stream is reported once, with its view.
    if (reading.error()->code != Code::meshopt_decode_failed) note_failure(reading.error(), findings);
    return size;
  }
  if (accessor.draco) check_draco(document, accessor, *accessor.draco, reading->rule, findings);
  if (reading->absent > 0) return size;
  check_values(sources_, *lookups_, index, *reading, own.bounds, findings);
  shapes_.take_bounds(index, *reading);
  if (rows.end >= reading->rule.count) return size;
  within = {.row = rows.end, .bounds = std::move(own.bounds)};
  return {};
}

std::optional<i64> DataCheck::check_attributes(const AttributesItem& item, Within& within, Findings& findings) {
  constexpr i64 kBytesPerVertex = 64;
  const Document& document = sources_.document();
  const Primitive& primitive = *document.primitive(item.mesh, item.primitive);
  Sources own = sources_.in_primitive(item.mesh, item.primitive);
  const int accessor = primitive.attributes.find(item.skin < 0 ? "TANGENT" : "JOINTS_0");
  const i64 size = times(legal_count(document.accessors[accessor]), kBytesPerVertex);
  std::shared_ptr<AttributesCheck> check = std::exchange(within.check, {});
  if (!check)
    check = item.skin < 0 ? tangent_check(own, *lookups_, primitive) : influence_check(own, primitive, item.skin);
  if (!check || own.asset().store().waiting()) return size;
  const Result<bool> done = check->step(own, findings);
  // Any other reason why an accessor cannot be read has been reported with its values.
  if (!done && is_too_large(done.error())) findings.add(left_out(primitive, item.skin));
  if (done.value_or(true)) return size;
  within.check = std::move(check);
  return {};
}

std::optional<i64> DataCheck::check_item(int item, Within& within, Findings& findings) {
  const Document& document = sources_.document();
  if (item < document.accessors.count()) return check_accessor(item, within, findings);
  if (item >= first_shape_) return shapes_.examine(item - first_shape_);
  if (item >= first_attributes_) return check_attributes(attribute_items_[item - first_attributes_], within, findings);
  const int view = item - document.accessors.count();
  check_stream(sources_, view, findings);
  return document.buffer_views[view].meshopt ? document.buffer_views[view].bytes().size() : 0;
}

Result<void> DataCheck::step() {
  if (next_ == total()) return {};
  Findings found;
  int item = next_;
  Within within = within_;
  for (i64 bytes = 0; item < total() && bytes < kStepBytes; ++item) {
    // Pieces are not undone if the step turns out to be pending, so an item in pieces has a step to itself.
    const bool is_alone = within.is_midway || (item >= first_shape_ && shapes_.is_large(item - first_shape_));
    if (is_alone && item > next_) break;
    const std::optional<i64> cost = check_item(item, within, found);
    within.is_midway = !cost;
    if (within.is_midway) break;
    bytes += is_alone ? kStepBytes : kItemBytes + *cost;
  }
  Store& store = sources_.asset().store();
  if (store.waiting()) return pending();
  for (const Finding& finding : found.list()) {
    // A broken stream fails once for each of its accessors, in whichever step they fall.
    const auto is_same = [&](const Finding& known) {
      return known.code == finding.code && known.pointer == finding.pointer;
    };
    if (finding.code != Code::draco_decode_failed || std::ranges::none_of(findings_.list(), is_same))
      findings_.add(finding);
  }
  next_ = item;
  within_ = std::move(within);
  if (within_.is_midway || store.is_full()) store.trim();
  // What this step has used is too much to hold beside what the next will.
  if (store.is_full()) store.trim();
  sources_.decoded().trim_small_views();
  shapes_.sweep();
  if (next_ == total()) shapes_.finish(findings_);
  return {};
}

}  // namespace lens
