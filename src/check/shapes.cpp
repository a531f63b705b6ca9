#include "check/shapes.h"

#include "check/parts.h"

namespace lens {
namespace {

/// A flaw in a smaller share of a file's triangles is only a note: most large scenes have some reversed bolt.
constexpr double kNoticeableShare = 0.01;
/// About what is read for one.
constexpr i64 kBytesPerTriangle = 48;

/// Whether a material blends though nothing in it lets light through.
bool blends_needlessly(const Document& document, const Material& material) {
  if (material.alpha_mode != "BLEND" || material.base_color[3] < 1) return false;
  if (material.image == kAbsent) return true;
  // Only a JPEG is known to have no alpha without decoding it.
  const Json image = material.image >= 0 ? document.images[material.image].json : Json{};
  const std::string_view uri = image["uri"].text();
  return image["mimeType"].text() == "image/jpeg" || uri.ends_with(".jpg") || uri.ends_with(".jpeg") ||
         uri.starts_with("data:image/jpeg");
}

void check_blending(const Document& document, const Primitive& primitive, Findings& findings) {
  const int colors = primitive.attributes.find("COLOR_0");
  if (primitive.material < 0 || (colors >= 0 && document.accessors[colors].type == Type::vec4)) return;
  if (blends_needlessly(document, document.materials[primitive.material]))
    findings.info(Code::blend_on_opaque, primitive.json.pointer(), {{"material", primitive.material}});
}

enum class Sharing : std::uint8_t { cheap, repeat, costly };

/// Each use of a list of indices costs all its triangles again, and one list can have a million uses.
Sharing sharing_of(const Document& document, int mesh, int number) {
  constexpr i64 kShortList = 1024;
  // A closed mesh has six. Within this, tiles that share their indices cost no more than their own vertices.
  constexpr i64 kMostCornersPerVertex = 16;
  const Primitive& primitive = *document.primitive(mesh, number);
  const Accessor& positions = document.accessors[primitive.attributes.find("POSITION")];
  const Accessor& list = primitive.indices >= 0 ? document.accessors[primitive.indices] : positions;
  if (legal_count(list) <= kShortList || list.is_early_use(mesh, number)) return Sharing::cheap;
  if (positions.is_early_use(mesh, number))
    return legal_count(list) / kMostCornersPerVertex <= legal_count(positions) ? Sharing::cheap : Sharing::costly;
  const auto look_of = [&](const Primitive& own) {
    Faces faces{&own};
    faces.take_material(document);
    return std::array{faces.double_sided, faces.see_through, faces.unlit};
  };
  const auto is_same = [&](const Use& use) {
    const Primitive* other = document.primitive(use.mesh, use.primitive);
    return other != nullptr && other->indices == primitive.indices && other->mode == primitive.mode &&
           other->attributes.find("NORMAL") == primitive.attributes.find("NORMAL") &&
           look_of(*other) == look_of(primitive);
  };
  return std::ranges::any_of(std::span(positions.uses).first(kMostUses), is_same) ? Sharing::repeat : Sharing::costly;
}

}  // namespace

ShapeCheck::ShapeCheck(Sources& sources) : sources_(sources) {
  if (sources.asset().excerpt() != nullptr) return;
  const Document& document = sources.document();
  const Overrides none;
  rest_ = pose_at({sources, memo_, none}, -1, 0).value_or(Pose{});
  first_nodes_.resize(document.meshes.size(), -1);
  for (int node = document.nodes.count(); node-- > 0;) {
    if (document.nodes[node].mesh >= 0) first_nodes_[document.nodes[node].mesh] = node;
  }
  for (int mesh = 0; mesh < document.meshes.count(); ++mesh) {
    const int count = document.meshes[mesh].primitives.count();
    if (count > 1) groups_.push_back({records_.count(), count});
    for (int number = 0; number < count; ++number) {
      records_.push_back({mesh, number});
      const Primitive& primitive = *document.primitive(mesh, number);
      if (LargeShape::suits(document, primitive)) large_positions_[primitive.attributes.find("POSITION")];
    }
  }
  skinned_ = meshes_by_skin(document);
  records_.resize(records_.size() + skinned_.size());
}

bool ShapeCheck::is_readable(const Primitive& primitive, const Record& record) const {
  const Sources own = sources_.in_primitive(record.mesh, record.primitive);
  const int positions = primitive.attributes.find("POSITION");
  const int normals = primitive.attributes.find("NORMAL");
  const auto is_usable = [&](int accessor) { return accessor == kAbsent || is_soundly_laid_out(own, accessor); };
  return positions >= 0 && is_usable(positions) && is_usable(normals) && is_usable(primitive.indices);
}

void ShapeCheck::take_bounds(int accessor, const Reading& reading) {
  if (const auto found = large_positions_.find(accessor); found != large_positions_.end())
    found->second.bounds.widen(bounds_of(reading));
}

bool ShapeCheck::is_large(int item) const {
  if (!records_.has(item)) return false;
  const Document& document = sources_.document();
  const Primitive* primitive = document.primitive(records_[item].mesh, records_[item].primitive);
  if (primitive == nullptr || !LargeShape::suits(document, *primitive)) return false;
  // Small primitives that each name vertices from all over one long list would read it again and again. It is then
  // read whole, and kept.
  const int positions = primitive->attributes.find("POSITION");
  return LargeShape::has_many_triangles(document, *primitive) ||
         large_positions_.find(positions)->second.rows_read / i64{kMostUses} <
             legal_count(document.accessors[positions]);
}

void ShapeCheck::Record::take(std::optional<Flaw> flaw) {
  if (!flaw) return;
  finding = std::make_shared<Finding>(std::move(flaw->finding));
  some = flaw->triangles;
  slight = flaw->slight;
}

Box ShapeCheck::placed(const Record& record, const Box& box) const {
  const int node = first_nodes_[record.mesh];
  return box.placed(node >= 0 ? Affine(rest_.world[node]) : Affine{});
}

std::optional<i64> ShapeCheck::examine(int item) {
  if (!records_.has(item)) return examine_group(groups_[item - records_.count()]);
  records_[item] = {records_[item].mesh, records_[item].primitive};
  return records_[item].mesh < 0 ? examine_skin(item) : examine_primitive(item);
}

std::optional<i64> ShapeCheck::examine_skin(int item) {
  constexpr i64 kBytesPerSkin = kMiB;
  const Overrides none;
  const Columns columns(sources_, memo_, none);
  const int skin = item - (records_.count() - skinned_.count());
  SkinSample sample = skin_.value_or(SkinSample(sources_.document(), skin, skinned_[skin]));
  sample.step(columns);
  auto flaw = sample.done() ? sample.flaw(columns, rest_) : std::nullopt;
  if (sources_.asset().store().waiting()) return kBytesPerSkin;
  if (!sample.done()) {
    skin_ = std::move(sample);
    return {};
  }
  skin_.reset();
  if (flaw) records_[item].finding = std::make_shared<Finding>(std::move(flaw->finding));
  return kBytesPerSkin;
}

std::optional<i64> ShapeCheck::examine_primitive(int item) {
  const Document& document = sources_.document();
  Record& record = records_[item];
  const Primitive& primitive = *document.primitive(record.mesh, record.primitive);
  const auto leave_out = [&](Args facts) {
    record.finding = std::make_shared<Finding>(Code::not_checked, primitive.json.pointer(), facts, Severity::warning);
  };
  if (!is_readable(primitive, record)) return 0;
  if (const Sharing sharing = sharing_of(document, record.mesh, record.primitive); sharing != Sharing::cheap) {
    if (sharing == Sharing::costly) leave_out({{"case", "shared"}});
    return 0;
  }
  Sources own = sources_.in_primitive(record.mesh, record.primitive);
  const int positions = primitive.attributes.find("POSITION");
  Result<Shape> shape;
  if (is_large(item)) {
    LargePositions& known = large_positions_[positions];
    if (!large_) {
      auto fresh = std::make_unique<LargeShape>(own, primitive, known.bounds);
      if (own.asset().store().waiting()) return {};
      large_ = std::move(fresh);
    }
    auto last = large_->step(own);
    if (last ? !*last : is_pending(last.error())) return {};
    known.rows_read += large_->rows_read();
    large_.reset();
    shape = std::move(last).transform([](std::optional<Shape>&& found) { return *std::move(found); });
  } else {
    const Overrides none;
    shape = faces_of({own, memo_, none}, record.mesh, record.primitive).and_then(shape_of);
  }
  if (!shape) {
    if (is_too_large(shape.error())) leave_out({});
    // The work that waits for these bytes counts toward the step, or it would ask for the whole file at once.
    return times(legal_count(document.accessors[positions]), 2 * kBytesPerTriangle);
  }
  record.all = shape->triangles;
  record.patch = shape->patch;
  record.box = placed(record, record.patch.box);
  record.take(std::move(shape->flaw));
  has_read_much_ = has_read_much_ || record.all * kBytesPerTriangle > kLargeSpan;
  return record.all * kBytesPerTriangle;
}

void ShapeCheck::sweep() {
  memo_.sweep();
  if (std::exchange(has_read_much_, false)) memo_ = {};
}

i64 ShapeCheck::examine_group(Group& group) {
  group.flaws.clear();
  std::vector<int> members;
  std::vector<Patch> patches;
  i64 triangles = 0;
  for (int index = group.first; index < group.first + group.count; ++index) {
    const Record& record = records_[index];
    if (!record.is_facing_undecided()) continue;
    members.push_back(index);
    patches.push_back(record.patch);
    triangles += record.all;
  }
  if (members.size() < 2 || triangles > kMostTrianglesAtOnce) return 0;
  const Overrides none;
  i64 read = 0;
  const auto faces_at = [&](int place) {
    const Record& record = records_[members[static_cast<std::size_t>(place)]];
    read += record.all * kBytesPerTriangle;
    Sources own = sources_.in_primitive(record.mesh, record.primitive);
    return faces_of({own, memo_, none}, record.mesh, record.primitive);
  };
  group.flaws = find_inward_solid(patches, faces_at).value_or(PatchFlaws());
  for (auto& [place, flaw] : group.flaws) place = members[static_cast<std::size_t>(place)];
  return read;
}

/// Each gets the box of them all, since that is what may enclose something.
void ShapeCheck::take_flaws(Group& group) {
  Box box;
  for (const auto& [index, flaw] : group.flaws) box.add(records_[index].patch.box);
  for (auto& [index, flaw] : group.flaws) {
    records_[index].box = placed(records_[index], box);
    records_[index].take(std::move(flaw));
  }
}

void ShapeCheck::finish(Findings& findings) {
  memo_ = {};
  for (Group& group : groups_) take_flaws(group);
  mark_open_surfaces(sources_.document(), records_);
  excuse_enclosures(records_);
  struct Extent {
    double triangles = 0;
    bool solid = false;
  };
  std::map<Code, Extent> extents;
  double all = 0;
  std::vector<const Record*> flawed;
  for (const Record& record : records_) {
    all += static_cast<double>(record.all);
    if (record.all > 0)
      check_blending(sources_.document(), *sources_.document().primitive(record.mesh, record.primitive), findings);
    if (!record.finding) continue;
    flawed.push_back(&record);
    if (record.finding->severity != Severity::warning) continue;
    Extent& extent = extents[record.finding->code];
    extent = {extent.triangles + static_cast<double>(record.all), extent.solid || !record.slight};
  }
  for (const Record* record : flawed) {
    const auto [triangles, solid] = extents[record->finding->code];
    if (record->all > 0 && triangles < all * (solid ? kNoticeableShare : 0.5))
      record->finding->severity = Severity::info;
  }
  std::ranges::stable_sort(flawed, {},
                           [](const Record* record) { return std::pair(record->finding->severity, -record->some); });
  for (const Record* record : flawed) findings.add(*record->finding);
}

}  // namespace lens
