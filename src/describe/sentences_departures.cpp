// The ways in which your rule for an accessor departs from the declared one.
#include "describe/sentences.h"

namespace lens {
namespace {

using Sentences = std::vector<Finding>;

/// Whether your rows are another distance apart only because packed rows follow the format.
bool stride_drifts(const Evidence& e) {
  return e.yours.source.kind != Source::Kind::zeros && e.yours.rule.stride() != e.declared.rule.stride() &&
         !e.as[Key::byte_stride];
}

Finding with_strides(const Evidence& e, Finding sentence) {
  sentence.facts.add({{"yourStride", e.yours.rule.stride()}, {"declaredStride", e.declared.rule.stride()}});
  return sentence;
}

/// How your rule takes the wrong bytes altogether: a skipped codec or filter, or a shifted buffer.
void source_departures(const Evidence& e, Sentences& said) {
  const Rule& yours = e.yours.rule;
  const auto stream_of = [&](int view) {
    const auto* stream = view >= 0 ? &e.document.buffer_views[view].meshopt : nullptr;
    return stream != nullptr && *stream ? &**stream : nullptr;
  };
  const Sparse sparse = e.accessor.sparse.value_or(Sparse{});
  const Meshopt* values = e.substitutes() ? stream_of(sparse.values_view) : nullptr;
  const Meshopt* indices = e.substitutes() ? stream_of(sparse.indices_view) : nullptr;
  if (!yours.decompress && (values != nullptr || indices != nullptr))
    said.push_back(say(Code::codec_skipped, {{"case", "sparse"}}));
  for (const Meshopt* stream : {stream_of(e.accessor.own_view()), values, indices}) {
    if (!yours.decompress || yours.filter || stream == nullptr || stream->filter == "NONE") continue;
    said.push_back(say(Code::filter_skipped, {{"filter", stream->filter}}));
    break;
  }
  Storage storage = yours.storage;
  // bufferOffset has no effect on a rule that counts from the start of the file.
  if (yours.origin == Origin::file && e.yours.source.kind == Source::Kind::buffer && !e.substitutes())
    storage.offset = 0;
  say_also(said, storage_departures(storage));
  if (e.substitutes() && yours.sparse_big_endian && size_of(sparse.indices_type.value_or(ComponentType::u8)) > 1)
    said.push_back(say(Code::byte_order, {{"case", "sparse"}}));
}

/// The ways in which it looks in the wrong place. A stride that only follows the format is told with the format.
void place_departures(const Evidence& e, Sentences& said) {
  if (e.yours.source.kind == Source::Kind::zeros) return;
  const Rule& declared = e.declared.rule;
  const Rule& yours = e.yours.rule;
  const Source& source = e.declared.source;
  const bool in_buffer = source.kind == Source::Kind::buffer;
  const bool from_file = in_buffer && yours.origin == Origin::file;
  const i64 told = in_buffer && !from_file ? yours.storage.offset : 0;
  if (const i64 shift = e.shift(); shift != 0 && shift != told) {
    const char* how = shift > 0 ? "late" : "early";
    if (from_file && shift == -source.extent.offset) how = "file";
    if (in_buffer && yours.origin == Origin::buffer && shift == -source.view.begin) how = "buffer";
    said.push_back(say(Code::offset, {{"case", how}, {"bytes", std::abs(shift)}}));
  }
  if (yours.stride() != declared.stride() && e.as[Key::byte_stride])
    said.push_back(say(Code::stride, {{"yours", yours.stride()}, {"declared", declared.stride()}}));
}

/// The ways in which it cuts a row into the wrong components. `in_place` is whether it finds the right rows.
void shape_departures(const Evidence& e, bool in_place, Sentences& said) {
  const Format& was = e.declared.rule.format;
  const Format& now = e.yours.rule.format;
  const bool drifts = stride_drifts(e);
  const bool same_columns = now.type == was.type && now.column_stride() == was.column_stride();
  if (now.component_type != was.component_type) {
    const char* how = drifts && now.type == was.type && now.component_size() != was.component_size() ? "drifts" : "";
    if (in_place && same_columns && now.component_size() == was.component_size()) how = "sameSize";
    said.push_back(with_strides(e, say(Code::component_type, {{"case", how},
                                                              {"yours", name_of(now.component_type)},
                                                              {"declared", name_of(was.component_type)},
                                                              {"yourSize", now.component_size()},
                                                              {"declaredSize", was.component_size()}})));
  }
  // More components do no harm while the rows stay in place, which sparse values, being packed, never do.
  const bool only_more = !drifts && now.components() > was.components() && now.columns() == 1 && !e.substitutes();
  if (now.type != was.type && !only_more) said.push_back(type_departure(e));
  const int padded = Format{now.component_type, now.type}.column_stride();
  if (now.column_stride() != padded && was.columns() > 1 && was.column_stride() == padded)
    said.push_back(say(Code::padding, {{"yours", now.column_stride()}, {"declared", padded}}));
}

/// The ways in which it makes the wrong number of a component's bytes.
void conversion_departures(const Evidence& e, Sentences& said) {
  const Rule& yours = e.yours.rule;
  const Format& was = e.declared.rule.format;
  const Format& now = yours.format;
  const bool plain_integers = !is_float(now.component_type) && !now.normalized;
  if (yours.big_endian && now.component_size() > 1)
    said.push_back(say(Code::byte_order, {{"size", now.component_size()}}));
  if (now.normalizes() && !was.normalizes()) {
    said.push_back(say(Code::normalized, {{"case", is_float(was.component_type) ? "floats" : "on"},
                                          {"divisor", max_of(now.component_type)}}));
  }
  if (plain_integers && was.normalizes())
    said.push_back(say(Code::normalized, {{"case", "off"}, {"divisor", max_of(was.component_type)}}));
  // A mask as wide as the type takes nothing from it but its sign.
  const bool narrows = yours.index_bits < 8 * now.component_size();
  if (yours.index_bits != 0 && plain_integers && (narrows || !is_unsigned(now.component_type))) {
    const i64 wrap = i64{1} << yours.index_bits;
    said.push_back(
        say(Code::index_bits,
            {{"case", narrows ? "" : "sign"}, {"bits", yours.index_bits}, {"wrap", wrap}, {"most", wrap - 1}}));
  }
  if (yours.index_base != 0) said.push_back(say(Code::index_base, {{"base", yours.index_base}}));
  Rule changed = yours;
  changed.changes = yours.changes.on(now);
  say_also(said, key_departures(changed.keys(), changed.keys().without(ChainStage::values)));
}

}  // namespace

std::vector<Finding> storage_departures(const Storage& storage) {
  Sentences said;
  if (storage.offset != 0) {
    said.push_back(say(Code::buffer_offset,
                       {{"case", storage.offset > 0 ? "late" : "early"}, {"bytes", std::abs(storage.offset)}}));
  }
  if (storage.text_mode != TextMode::off)
    said.push_back(say(Code::line_ends, {{"from", storage.text_mode == TextMode::view ? "bufferView" : "buffer"}}));
  return said;
}

Finding type_departure(const Evidence& e) {
  const Format& was = e.declared.rule.format;
  const Format& now = e.yours.rule.format;
  if (now.components() == was.components())
    return say(Code::type, {{"case", "shape"}, {"yours", name_of(now.type)}, {"declared", name_of(was.type)}});
  return with_strides(e, say(Code::type, {{"case", stride_drifts(e) ? "drifts" : ""},
                                          {"yours", now.components()},
                                          {"declared", was.components()}}));
}

std::vector<Finding> departures(const Evidence& e) {
  const Rule& declared = e.declared.rule;
  const Rule& yours = e.yours.rule;
  if (e.yours.source.kind == Source::Kind::compressed) {
    return {say(Code::codec_skipped, {{"case", e.accessor.draco ? "draco" : "meshopt"},
                                      {"stream", e.yours.source.view.size()},
                                      {"decoded", e.declared.source.view.size()}})};
  }
  Sentences said;
  const bool skips_sparse = e.accessor.sparse && !yours.sparse;
  if (e.yours.source.kind != Source::Kind::zeros || e.substitutes()) {
    Sentences places;
    source_departures(e, places);
    place_departures(e, places);
    shape_departures(e, places.empty() && !skips_sparse && yours.count <= declared.count, said);
    say_also(said, places);
    conversion_departures(e, said);
  } else if (yours.format.components() < declared.format.components()) {
    said.push_back(type_departure(e));
  }
  if (e.accessor.sparse && !yours.sparse)
    said.push_back(say(Code::sparse_skipped, {{"rows", e.accessor.sparse->count}}));
  return said;
}

}  // namespace lens
