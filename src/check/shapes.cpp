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
  if (material.json["alphaMode"].text() != "BLEND" || material.base_color[3] < 1) return false;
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
  constexpr std::size_t kMostUses = 64;
  constexpr i64 kShortList = 1024;
  // A closed mesh has six. Within this, tiles that share their indices cost no more than their own vertices.
  constexpr i64 kMostCornersPerVertex = 16;
  const Primitive& primitive = *document.primitive(mesh, number);
  const Accessor& positions = document.accessors[primitive.attributes.find("POSITION")];
  const Accessor& list = primitive.indices >= 0 ? document.accessors[primitive.indices] : positions;
  const auto is_early_use_of = [&](const Accessor& accessor) {
    return accessor.uses.size() <= kMostUses ||
           std::pair(mesh, number) < std::pair(accessor.uses[kMostUses].mesh, accessor.uses[kMostUses].primitive);
  };
  if (legal_count(list) <= kShortList || is_early_use_of(list)) return Sharing::cheap;
  if (is_early_use_of(positions))
    return legal_count(list) / kMostCornersPerVertex <= legal_count(positions) ? Sharing::cheap : Sharing::costly;
  const auto is_same = [&](const Use& use) {
    const Primitive* other = document.primitive(use.mesh, use.primitive);
    return other != nullptr && other->indices == primitive.indices && other->mode == primitive.mode &&
           other->attributes.find("NORMAL") == primitive.attributes.find("NORMAL");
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
    for (int primitive = 0; primitive < count; ++primitive) records_.push_back({mesh, primitive});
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

bool ShapeCheck::is_large(int item) const {
  if (!records_.has(item)) return false;
  const Primitive* primitive = sources_.document().primitive(records_[item].mesh, records_[item].primitive);
  return primitive != nullptr && LargeShape::suits(sources_.document(), *primitive);
}

void ShapeCheck::note(Record& record, i64 triangles, const Box& box, std::optional<Flaw> flaw) {
  const int node = first_nodes_[record.mesh];
  record.all = triangles;
  record.box = box.placed(node >= 0 ? rest_.world[node] : Affine{});
  if (!flaw) return;
  record.finding = std::make_shared<Finding>(std::move(flaw->finding));
  record.some = flaw->triangles;
  record.slight = flaw->slight;
}

std::optional<i64> ShapeCheck::examine(int item) {
  constexpr i64 kBytesPerSkin = kMiB;
  if (!records_.has(item)) return examine_group(groups_[item - records_.count()]);
  const Overrides none;
  Record& record = records_[item] = {records_[item].mesh, records_[item].primitive};
  if (record.mesh < 0) {
    const int skin = item - (records_.count() - skinned_.count());
    if (auto flaw = flaw_of_skin({sources_, memo_, none}, rest_, skin, skinned_[skin]))
      record.finding = std::make_shared<Finding>(std::move(flaw->finding));
    return kBytesPerSkin;
  }
  const Primitive& primitive = *sources_.document().primitive(record.mesh, record.primitive);
  if (!is_readable(primitive, record)) return 0;
  if (const Sharing sharing = sharing_of(sources_.document(), record.mesh, record.primitive);
      sharing != Sharing::cheap) {
    if (sharing == Sharing::costly)
      record.finding = std::make_shared<Finding>(Code::not_checked, primitive.json.pointer(), Args{{"case", "shared"}},
                                                 Severity::warning);
    return 0;
  }
  Sources own = sources_.in_primitive(record.mesh, record.primitive);
  if (is_large(item)) {
    if (!large_) large_.emplace(sources_.document(), primitive);
    const LargeShape::State state = large_->step(own);
    if (state == LargeShape::State::unfinished) return {};
    if (state == LargeShape::State::finished) {
      note(record, large_->triangles(), large_->box(), large_->take_flaw());
      large_.reset();
      return kMaxFile;
    }
  }
  const auto faces = faces_of({own, memo_, none}, record.mesh, record.primitive);
  const Survey survey = faces ? Survey(*faces) : Survey();
  auto flaw = faces.and_then([&](const Faces& found) { return flaw_of(found, survey); });
  if (!flaw) {
    const Code code = flaw.error()->code;
    if (!is_pending(flaw.error())) large_.reset();
    if (code == Code::limit_exceeded || code == Code::out_of_memory)
      record.finding =
          std::make_shared<Finding>(Code::not_checked, primitive.json.pointer(), Args{}, Severity::warning);
    // The work that waits for these bytes counts toward the step, or it would ask for the whole file at once.
    return times(legal_count(sources_.document().accessors[primitive.attributes.find("POSITION")]),
                 2 * kBytesPerTriangle);
  }
  large_.reset();
  note(record, faces->count(), faces->box, std::move(*flaw));
  record.patch = {faces->box, survey.area, survey.volume, survey.vector_area};
  return record.all * kBytesPerTriangle;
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
  for (const auto& [index, flaw] : group.flaws) {
    box.add(records_[index].patch.box.low);
    box.add(records_[index].patch.box.high);
  }
  for (auto& [index, flaw] : group.flaws) note(records_[index], records_[index].all, box, std::move(flaw));
}

/// Which way each mesh's undecided primitives face, taken together.
List<int> ShapeCheck::facing_by_mesh() const {
  List<std::vector<Patch>> patches(sources_.document().meshes.size());
  for (const Record& record : records_) {
    if (record.is_facing_undecided()) patches[record.mesh].push_back(record.patch);
  }
  List<int> facings;
  for (const std::vector<Patch>& own : patches) facings.push_back(own.empty() ? 0 : facing_of(own));
  return facings;
}

/// A surface with holes may be meant to be seen from within. So that it faces inward is a note, and only where most of
/// the file does, unless closed parts show that the file was turned inside out.
void ShapeCheck::mark_open_surfaces() {
  // As shares of the file's triangles.
  constexpr double kMostOutward = 0.05;
  constexpr double kLeastClosed = 0.25;
  constexpr double kLeastOpen = 0.5;
  const Document& document = sources_.document();
  const List<int> of_mesh = facing_by_mesh();

  double all = 0;
  double closed = 0;
  double open = 0;
  double outward = 0;
  bool is_suspect = false;
  std::vector<Record*> inward;
  for (Record& record : records_) {
    const auto triangles = static_cast<double>(record.all);
    all += triangles;
    if (record.finding && record.finding->code == Code::inside_out) {
      closed += triangles;
      is_suspect = is_suspect || record.finding->severity == Severity::warning;
    }
    if (!record.is_facing_undecided()) continue;
    const int own = facing_of({&record.patch, 1});
    const int facing = own != 0 ? own : of_mesh[record.mesh];
    if (facing != 0) (facing > 0 ? outward : open) += triangles;
    if (facing < 0) inward.push_back(&record);
  }
  const bool is_likewise = closed >= kLeastClosed * all;
  if (outward > kMostOutward * all || (!is_likewise && open < kLeastOpen * all)) return;
  for (Record* record : inward) {
    Faces faces{document.primitive(record->mesh, record->primitive)};
    faces.take_material(document);
    if (!is_likewise && (faces.double_sided || faces.unlit)) continue;
    faces.before = record->all;
    const char* kind = faces.double_sided ? "doubleSided" : "";
    const Args facts = {{"case", is_likewise ? kind : "open"}, {"hint", is_likewise ? "likewise" : "open"}};
    Flaw flaw = flaw_at(faces, Code::inside_out, is_likewise && is_suspect, record->all, facts);
    note(*record, record->all, record->patch.box, std::move(flaw));
  }
}

/// What faces inward around other geometry is a room, a sky or an outline. Inside its own mesh it is a cavity.
void ShapeCheck::excuse_enclosures() {
  int tried = 0;
  bool excused = false;
  for (Record& record : records_) {
    if (!record.finding || record.finding->code != Code::inside_out || record.finding->severity != Severity::warning)
      continue;
    const auto is_around_or_in = [&](const Record& other) {
      const bool inward = other.finding && other.finding->code == Code::inside_out;
      return !inward && (record.box.holds(other.box) || (other.mesh == record.mesh && other.box.holds(record.box)));
    };
    // Each is held against all the others, so past a great number the last answer stands for the rest.
    if (++tried <= Findings::kPlacesPerCode) excused = std::ranges::any_of(records_, is_around_or_in);
    if (!excused) continue;
    record.finding->severity = Severity::info;
    std::ranges::find(record.finding->facts.list, "case", &Fact::name)->text = "encloses";
  }
}

void ShapeCheck::finish(Findings& findings) {
  memo_ = {};
  for (Group& group : groups_) take_flaws(group);
  mark_open_surfaces();
  excuse_enclosures();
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
