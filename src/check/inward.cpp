// What it means that a surface faces inward, given the rest of its file.
#include "check/shapes.h"

namespace lens {
namespace {

using Record = ShapeCheck::Record;

/// Which way each mesh's undecided primitives face, taken together.
List<int> facing_by_mesh(const Document& document, const List<Record>& records) {
  List<std::vector<Patch>> patches(document.meshes.size());
  for (const Record& record : records) {
    if (record.is_facing_undecided()) patches[record.mesh].push_back(record.patch);
  }
  List<int> facings;
  for (const std::vector<Patch>& own : patches) facings.push_back(own.empty() ? 0 : facing_of(own));
  return facings;
}

}  // namespace

/// A surface with holes may be meant to be seen from within. So that it faces inward is a note, and only where most of
/// the file does, unless closed parts show that the file was turned inside out.
void mark_open_surfaces(const Document& document, List<Record>& records) {
  // As shares of the file's triangles.
  constexpr double kMostOutward = 0.05;
  constexpr double kLeastClosed = 0.25;
  constexpr double kLeastOpen = 0.5;
  const List<int> of_mesh = facing_by_mesh(document, records);

  double all = 0;
  double closed = 0;
  double open = 0;
  double outward = 0;
  bool is_suspect = false;
  std::vector<Record*> inward;
  for (Record& record : records) {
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
    record->take(flaw_at(faces, Code::inside_out, is_likewise && is_suspect, record->all, facts));
  }
}

/// What faces inward around other geometry is a room, a sky or an outline. Inside its own mesh it is a cavity.
void excuse_enclosures(List<Record>& records) {
  int tried = 0;
  bool excused = false;
  for (Record& record : records) {
    if (!record.finding || record.finding->code != Code::inside_out || record.finding->severity != Severity::warning)
      continue;
    const auto is_around_or_in = [&](const Record& other) {
      const bool inward = other.finding && other.finding->code == Code::inside_out;
      return !inward && (record.box.holds(other.box) || (other.mesh == record.mesh && other.box.holds(record.box)));
    };
    // Each is held against all the others, so past a great number the last answer stands for the rest.
    if (++tried <= Findings::kPlacesPerCode) excused = std::ranges::any_of(records, is_around_or_in);
    if (!excused) continue;
    record.finding->severity = Severity::info;
    std::ranges::find(record.finding->facts.list, "case", &Fact::name)->text = "encloses";
  }
}

}  // namespace lens
