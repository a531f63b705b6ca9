#include "describe/description.h"

#include "accessor/owners.h"
#include "describe/sentences.h"

namespace lens {
namespace {

RuleInUse rule_in_use(const Placement& placement) {
  return {placement.rule.keys(), placement.source.kind, placement.source.origin, placement.layout().start,
          placement.rule.format.components()};
}

std::vector<Share> shares_of(Sources& sources, int accessor, const Placement& yours) {
  // Text mode moves each byte by a distance of its own, so an address no longer tells its owner.
  if (yours.source.kind == Source::Kind::zeros || yours.rule.storage.text_mode != TextMode::off) return {};
  // Nor does a row's address, where a sparse value may stand in for it.
  if (yours.rule.sparse && sources.document().accessors[accessor].sparse) return {};
  const Interval rows = yours.present();
  const Layout layout = yours.layout();
  const Owners owners(sources, accessor, yours.source, layout.bytes_of(rows));
  std::vector<Share> shares;
  const i64 picks = std::min<i64>(rows.size(), kSampledRows);
  for (i64 i = 0; i < picks; ++i) {
    const i64 address = layout.address(rows.begin + scattered(i, picks, rows.size()));
    for (int c = 0; c < layout.format.components(); ++c) {
      const int owner = owners.at(address + layout.format.offset_of(c));
      auto entry = std::ranges::find(shares, owner, &Share::owner);
      if (entry == shares.end()) entry = shares.insert(entry, {owner});
      entry->share += 1.0 / static_cast<double>(picks * layout.format.components());
      for (; entry != shares.begin() && entry->share > (entry - 1)->share + 1e-9; --entry)
        std::iter_swap(entry, entry - 1);
    }
  }
  return shares;
}

/// How many rows an accessor has under the overrides; -1 if that cannot be told.
i64 count_of(Sources& sources, const Overrides& overrides, int accessor) {
  const PartialRule as = rule_for(sources.document(), overrides, accessor);
  const auto rule = accessor >= 0 ? sources.declared(accessor, as) : pending();
  return rule ? rule->with(as).count : -1;
}

/// Why there are not two readings. A stream that fails only from where your rule takes it is not the file's fault.
std::vector<Finding> why_unread(Sources& sources, int accessor, const PartialRule& as, const Finding& error) {
  std::vector<Finding> said = storage_departures(Rule{}.with(as).storage);
  const bool of_stream = name_of(error.code).ends_with("_DECODE_FAILED") || error.code == Code::data_cut_short;
  if (said.empty() || !of_stream || !read(sources, accessor, {}, {0, 1})) return {error};
  said.push_back(say(Code::undecodable));
  return said;
}

void describe_accessor(Sources& sources, const DescriptionRequest& request, const Primitive* primitive,
                       const Memo* memo, Description& description) {
  const Document& document = sources.document();
  const int index = request.accessor;
  const Accessor& accessor = document.accessors[index];
  const bool is_indices = std::ranges::find(accessor.uses, Role::indices, &Use::role) != accessor.uses.end();
  description.on_accessor = bearing_on(document, request.overrides, index);
  description.as = rule_for(document, request.overrides, index);
  const auto declared = sources.place(index, {});
  const auto yours = sources.place(index, description.as).transform(rebased);
  if (declared) description.declared = rule_in_use(*declared);
  if (yours) description.yours = rule_in_use(*yours);
  if (sources.asset().excerpt() != nullptr) {
    const auto reading = read(sources, index, {});
    description.rows_kept = reading ? reading->rule.count - reading->absent : 0;
  }
  if (!declared || !yours) {
    // The rule is still worth showing when only its bytes are missing.
    if (const auto rule = sources.declared(index, description.as)) {
      if (!declared) description.declared = rule_in_use({*rule, {}});
      if (!yours) description.yours = rule_in_use({rule->with(description.as), {}});
    }
    description.sentences = why_unread(sources, index, description.as, *(yours ? declared.error() : yours.error()));
    return;
  }
  const i64 vertices = is_indices && primitive != nullptr
                           ? count_of(sources, request.overrides, primitive->attributes.find("POSITION"))
                           : -1;
  if (description.as.empty()) return;
  const auto comparison = compare(sources, index, description.as, vertices, memo);
  if (!comparison) {
    description.sentences = why_unread(sources, index, description.as, *comparison.error());
    return;
  }
  description.comparison = *comparison;
  description.shares = shares_of(sources, index, *yours);
  const bool is_partial = sources.asset().excerpt() != nullptr && comparison->declared_rows < declared->rule.count;
  description.sentences = sentences_for(
      {document, accessor, description.as, *declared, *yours, *comparison, description.shares, index, is_partial});
}

void describe_primitive(Sources& sources, const DescriptionRequest& request, Description& description) {
  const Document& document = sources.document();
  const PrimitiveRule declared = rule_for(document, {}, request.mesh, request.primitive);
  const PrimitiveRule yours = rule_for(document, request.overrides, request.mesh, request.primitive);
  description.on_primitive = bearing_on(document, request.overrides, request.mesh, request.primitive);
  const PartialRule shading = declared_shading(document, *document.primitive(request.mesh, request.primitive));
  description.declared_primitive.emplace(shading).merge(declared.keys());
  description.your_primitive.emplace(shading).merge(yours.keys());
  description.your_primitive->merge(yours.shading);
  std::vector<Finding>& sentences = description.sentences;
  const std::vector<Finding> said = primitive_departures(sources, request, declared, yours);
  if (!said.empty()) {
    // "This changes nothing" would be false beside them.
    if (!sentences.empty() && sentences[0].code == Code::unchanged) sentences.clear();
    say_also(sentences, said);
  } else if (sentences.empty() && !keys_for(document, request.overrides, request.mesh, request.primitive).empty()) {
    const bool lacks_faces = corners_of(yours.mode) < 3 && yours != declared;
    sentences.push_back(say(Code::unchanged, {{"case", lacks_faces ? "noFaces" : "declared"}}));
  }
}

void describe_model(const Sources& sources, const Overrides& overrides, std::vector<Finding>& sentences) {
  const std::vector<Finding> said = key_departures(model_rule(overrides).keys());
  if (said.empty()) return;
  if (!sentences.empty() && sentences[0].code == Code::unchanged) sentences.clear();
  say_also(sentences, said);
  if (sources.asset().excerpt() != nullptr) sentences.push_back(say(Code::chain, {{"case", "excerpt"}}));
}

/// Whether the overrides bear on another accessor or primitive than the request's.
bool reaches_others(const Document& document, const DescriptionRequest& request) {
  for (int accessor = 0; accessor < document.accessors.count(); ++accessor) {
    if (accessor != request.accessor && !rule_for(document, request.overrides, accessor).empty()) return true;
  }
  for (int mesh = 0; mesh < document.meshes.count(); ++mesh) {
    for (int primitive = 0; primitive < document.meshes[mesh].primitives.count(); ++primitive) {
      const bool is_other = mesh != request.mesh || primitive != request.primitive;
      if (is_other && !keys_for(document, request.overrides, mesh, primitive).empty()) return true;
    }
  }
  return false;
}

}  // namespace

Result<Description> describe(Sources& sources, const DescriptionRequest& request, const Memo* memo) {
  const Document& document = sources.document();
  const Primitive* primitive = document.primitive(request.mesh, request.primitive);
  Description description{.paint = paint_for(request.semantic)};
  if (document.accessors.has(request.accessor)) describe_accessor(sources, request, primitive, memo, description);
  if (primitive != nullptr) describe_primitive(sources, request, description);
  describe_model(sources, request.overrides, description.sentences);
  if (!description.sentences.empty() && description.sentences[0].code == Code::unchanged &&
      reaches_others(document, request))
    description.sentences.push_back(say(Code::elsewhere));
  if (sources.asset().store().waiting()) return pending();
  return description;
}

}  // namespace lens
