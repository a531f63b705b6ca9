#include "repair/mend.h"

#include <set>

#include "base/words.h"
#include "gltf/extensions.h"
#include "repair/appender.h"
#include "repair/mend_values.h"

namespace lens {
namespace {

using Record = ShapeCheck::Record;

/// Of the primitives that share an accessor of normals. Real files have one for each material.
constexpr std::size_t kMostUsers = 1024;

/// Whether an extension that is not read here may give its bytes another meaning.
bool is_undecoded(const Document& document, const Primitive& primitive, std::span<const std::string_view> unknown) {
  const auto is_extended = [&](int accessor) { return is_extended_by(document, accessor, unknown); };
  const auto has_any = [&](const Attributes& attributes) {
    return std::ranges::any_of(attributes, is_extended, &Attribute::accessor);
  };
  return is_extended(primitive.indices) || has_any(primitive.attributes) ||
         std::ranges::any_of(primitive.targets, has_any);
}

/// Mends one primitive. An accessor that others use too is left to them, and this one gets a new accessor.
class PrimitiveMender {
 public:
  /// `normalised` holds the accessors that have been given unit rows, which suits all their users.
  PrimitiveMender(Sources& sources, Memo& memo, Appender& out, const Record& record,
                  std::map<int, Shared<Array>>& normalised)
      : sources_(sources.in_primitive(record.mesh, record.primitive)),
        columns_(sources_, memo, none_),
        out_(out),
        record_(record),
        primitive_(*sources.document().primitive(record.mesh, record.primitive)),
        normalised_(normalised) {}

  /// Each returns whether it changed anything.
  Result<bool> normalise_normals() {
    const int accessor = primitive_.attributes.find("NORMAL");
    if (accessor < 0 || is_normalised(accessor)) return false;
    const Shared<Column> normals = LENS_TRY(columns_.floats(accessor, 3));
    if (are_unit(*normals)) return false;
    std::vector<Faces> users;
    users.push_back(LENS_TRY(faces_of(columns_, record_.mesh, record_.primitive)));
    // In a Draco stream the normals are this primitive's alone.
    for (const Use& use : sources_.document().accessors[accessor].uses) {
      const bool is_other = use.mesh != record_.mesh || use.primitive != record_.primitive;
      if (primitive_.draco || use.semantic != "NORMAL" || !is_other || users.size() == kMostUsers) continue;
      Sources its = sources_.in_primitive(use.mesh, use.primitive);
      users.push_back(LENS_TRY(faces_of({its, columns_.memo(), none_}, use.mesh, use.primitive)));
    }
    LENS_TRY(put_normalised("NORMAL", LENS_TRY(unit_normals(*normals, users))));
    return true;
  }

  Result<bool> normalise_weights() {
    std::vector<Shared<Column>> sets;
    const auto name = [](std::size_t set) { return "WEIGHTS_" + std::to_string(set); };
    for (int accessor = 0; (accessor = primitive_.attributes.find(name(sets.size()))) >= 0;) {
      if (is_normalised(accessor)) return false;
      sets.push_back(LENS_TRY(columns_.floats(accessor, 4)));
    }
    if (sets.empty()) return false;
    std::vector<Array> rows = LENS_TRY(unit_weights(sets));
    for (std::size_t set = 0; set < rows.size(); ++set) LENS_TRY(put_normalised(name(set), std::move(rows[set])));
    return !rows.empty();
  }

  Result<void> apply(Mend mend) {
    if (mend == Mend::flat_normals) return drop_normals();
    const Faces faces = LENS_TRY(faces_of(columns_, record_.mesh, record_.primitive));
    const std::optional<Flaw> flaw = LENS_TRY(flaw_of(faces, record_.finding->code));
    if (!flaw) return {};
    LENS_TRY(decompress());
    if (mend != Mend::normals || flaw->reverses) {
      json()["indices"] = LENS_TRY(put(primitive_.indices, LENS_TRY(reversed_triangles(faces, *flaw)), "indices"));
      json().erase("mode");
    }
    if (mend == Mend::winding || !faces.normals) return {};
    return turn_normals(mend == Mend::inside_out ? Affine::scaling(-1) : flaw->turn, mend == Mend::inside_out);
  }

 private:
  Draft& json() { return out_.root()["meshes"].at(record_.mesh)["primitives"].at(record_.primitive); }

  [[nodiscard]] bool is_normalised(int accessor) const { return !primitive_.draco && normalised_.contains(accessor); }

  Result<int> put(int accessor, const Array& rows, std::string_view semantic, bool normalized = false) {
    const bool is_own = accessor >= 0 && sources_.document().accessors[accessor].uses.size() == 1;
    return out_.put(is_own ? accessor : -1, rows, normalized, semantic);
  }

  Result<void> put_attribute(std::string_view name, const Array& rows, bool normalized = false) {
    const int accessor = LENS_TRY(put(primitive_.attributes.find(name), rows, name, normalized));
    json()["attributes"][name] = accessor;
    return {};
  }

  Result<void> put_normalised(const std::string& name, Array rows) {
    LENS_TRY(decompress());
    const int accessor = primitive_.attributes.find(name);
    if (primitive_.draco) {
      LENS_TRY(put_attribute(name, rows));
    } else {
      LENS_TRY(out_.put(accessor, rows, false, name));
    }
    normalised_[accessor] = std::make_shared<const Array>(std::move(rows));
    return {};
  }

  /// A Draco stream cannot be changed in part, so all of it is written out.
  Result<void> decompress() {
    if (!primitive_.draco || std::exchange(decompressed_, true)) return {};
    const auto stored = [&](int accessor) -> Result<Array> {
      Reading reading = LENS_TRY(read(sources_, accessor, {{Key::normalized, 0}}));
      return Array::of(std::move(reading.values), reading.components);
    };
    for (const auto& [where, name, accessor] : primitive_.attributes) {
      if (accessor < 0 || !sources_.slot_of(accessor)) continue;
      LENS_TRY(put_attribute(name, LENS_TRY(stored(accessor)), sources_.document().accessors[accessor].normalized));
    }
    if (primitive_.indices >= 0)
      json()["indices"] = LENS_TRY(put(primitive_.indices, LENS_TRY(stored(primitive_.indices)), "indices"));
    json().erase("mode");
    json()["extensions"].erase("KHR_draco_mesh_compression");
    if (json()["extensions"].size() == 0) json().erase("extensions");
    return {};
  }

  /// With `keeps_bitangent`, the surface is the same one seen from its other side.
  Result<void> turn_normals(const Affine& turn, bool keeps_bitangent) {
    const int accessor = primitive_.attributes.find("NORMAL");
    const auto known = normalised_.find(accessor);
    const Shared<Array> before = known != normalised_.end() ? known->second : LENS_TRY(columns_.floats(accessor, 3));
    const Array normals = LENS_TRY(turned(*before, turn));
    LENS_TRY(put_attribute("NORMAL", normals));
    const Shared<Column> tangents = LENS_TRY(columns_.floats(primitive_.attributes.find("TANGENT"), 4));
    const bool turns_tangents = tangents && tangents_need_turn(*tangents, normals, turn);
    if (tangents && (turns_tangents || keeps_bitangent))
      LENS_TRY(put_attribute("TANGENT",
                             LENS_TRY(turned(*tangents, turns_tangents ? turn : Affine{}, keeps_bitangent ? -1 : 1))));
    for (int target = 0; target < primitive_.targets.count(); ++target) {
      for (const auto& [where, name, delta] : primitive_.targets[target]) {
        if (delta < 0 || (name != "NORMAL" && (name != "TANGENT" || !turns_tangents))) continue;
        const int written = LENS_TRY(put(delta, LENS_TRY(turned(*LENS_TRY(columns_.floats(delta, 3)), turn)), name));
        json()["targets"].at(target)[name] = written;
      }
    }
    return {};
  }

  /// The spec has viewers shade each face flat then, and ignore any tangents.
  Result<void> drop_normals() {
    // Morph targets may not be left empty, nor have what their base lacks.
    const auto has_positions = [](const Attributes& target) { return target.find("POSITION") >= 0; };
    if (!std::ranges::all_of(primitive_.targets, has_positions))
      return fail(Code::cannot_repair, primitive_.json.pointer(), {{"case", "targets"}});
    LENS_TRY(decompress());
    for (const char* name : {"NORMAL", "TANGENT"}) {
      json()["attributes"].erase(name);
      for (int target = 0; target < primitive_.targets.count(); ++target) json()["targets"].at(target).erase(name);
    }
    return {};
  }

  Sources sources_;
  Overrides none_;
  Columns columns_;
  Appender& out_;
  const Record& record_;
  const Primitive& primitive_;
  std::map<int, Shared<Array>>& normalised_;
  bool decompressed_ = false;
};

/// The first of those that suit a finding and were asked for.
std::optional<Mend> chosen_for(const Finding& finding, std::span<const Mend> asked) {
  const std::vector<Mend> suited = mends_for(finding);
  const auto found = std::ranges::find_first_of(suited, asked);
  return found != suited.end() ? std::optional(*found) : std::nullopt;
}

}  // namespace

Result<Block> mend(Examination& examination, const Verdict& verdict, std::span<const Mend> mends,
                   std::vector<Finding>& changes) {
  Sources& sources = examination.sources();
  // Those that some cause calls for, and not just a note.
  std::set<Mend> called_for;
  for (const Cause& cause : verdict.causes) {
    if (const auto chosen = chosen_for(cause.finding, mends)) called_for.insert(*chosen);
  }
  const auto spelled = LENS_TRY(sources.asset().spelled_json());
  Appender out(sources.asset(), spelled->root());
  Memo memo;
  std::map<int, Shared<Array>> normalised;
  std::map<Mend, i64> counts;
  const Document& document = sources.document();
  const std::vector<std::string_view> unknown = unknown_required(document);
  for (const Record& record : examination.shapes().records()) {
    if (record.mesh < 0 || is_undecoded(document, *document.primitive(record.mesh, record.primitive), unknown))
      continue;
    PrimitiveMender mender(sources, memo, out, record, normalised);
    if (called_for.contains(Mend::unit_normals) && LENS_TRY(mender.normalise_normals())) ++counts[Mend::unit_normals];
    if (called_for.contains(Mend::unit_weights) && LENS_TRY(mender.normalise_weights())) ++counts[Mend::unit_weights];
    const auto chosen = record.finding ? chosen_for(*record.finding, mends) : std::nullopt;
    if (chosen && (record.finding->severity == Severity::warning || !called_for.contains(*chosen))) {
      LENS_TRY(mender.apply(*chosen));
      ++counts[*chosen];
    }
    memo.sweep();
  }
  const bool any = !counts.empty();
  for (const Mend asked : mends) {
    const std::string name = word_of(asked);
    const Args facts = {
        {"case", counts[asked] > 0 ? std::string_view(name) : "none"}, {"name", name}, {"primitives", counts[asked]}};
    changes.emplace_back(Code::mended, "", facts, Severity::info);
  }
  return any ? out.finish() : Block{};
}

}  // namespace lens
