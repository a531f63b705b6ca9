#include "diagnose/faults.h"

#include "diagnose/plan.h"
#include "rule/formats.h"

namespace lens::diagnosis {
namespace {

/// Whether the rows go on past the byteLength of their buffer.
bool overruns(const DiagnosisState& state, int accessor, const Rule& rule) {
  const AccessorState& current = state.accessors[accessor];
  if (!state.document.buffers.has(current.space)) return false;
  const i64 length = state.document.buffers[current.space].byte_length.value_or(0);
  return length > 0 && claim_under(state, accessor, rule).end > length;
}

void name_format(const DiagnosisState& state, int accessor, const Format& declared, Faults& faults) {
  const AccessorState& current = state.accessors[accessor];
  const Accessor& entry = state.document.accessors[accessor];
  const Format& actual = current.rule.format;
  const auto say = [&](const char* kind, Code code, Args args) {
    faults.push_back({kind, about(state, accessor, code, args)});
  };
  const bool wide = current.kind == Kind::indices && current.rule.stride() == 8 && actual.component_size() == 4;
  if (actual.component_type != declared.component_type || !entry.component_type || wide) {
    const Json given = entry.json["componentType"];
    const std::string was = entry.component_type ? name_of(declared.component_type) : given.dump(40);
    const bool narrow = entry.draco && current.kind == Kind::indices && is_unsigned(declared.component_type);
    const char* which = entry.draco ? "draco" : "";
    say(narrow ? "dracoIndices" : "componentType", narrow ? Code::narrow_draco_indices : Code::wrong_component_type,
        {{"case", given ? which : "missing"},
         {"declared", was},
         {"actual", wide ? "u64" : name_of(actual.component_type)}});
  } else if (actual.normalized != declared.normalized) {
    say("normalized", Code::wrong_normalized,
        {{"case", actual.normalized ? "" : "extra"},
         {"type", name_of(actual.component_type)},
         {"max", actual.normalized ? max_of(actual.component_type) : 0}});
  }
  if (actual.type != declared.type || !entry.type) {
    say("type", Code::wrong_type,
        {{"case", entry.type ? "" : "missing"},
         {"declared", name_of(declared.type)},
         {"actual", name_of(actual.type)}});
  }
}

}  // namespace

Finding about(const DiagnosisState& state, int accessor, Code code, Args args) {
  return about_accessor(state.document, accessor, state.accessors[accessor].view, code, args);
}

Rule rule_in_json(const DiagnosisState& state, int accessor) {
  const Accessor& entry = state.document.accessors[accessor];
  Rule rule = state.accessors[accessor].base;
  rule.storage = {};
  rule.big_endian = false;
  rule.format = entry.format().value_or(rule.format);
  rule.count = entry.count.value_or(rule.count);
  return rule;
}

PartialRule fix_for(const DiagnosisState& state, int accessor, Rule rule) {
  const AccessorState& current = state.accessors[accessor];
  const Accessor& entry = state.document.accessors[accessor];
  if (state.document.buffers.has(current.space) && rule.storage.text_mode == TextMode::off) {
    const bool overrun = overruns(state, accessor, rule);
    if (!entry.sparse) {
      rule.byte_offset += rule.storage.offset;
      rule.storage.offset = 0;
    }
    rule.storage.overrun = overrun && rule.storage.offset == 0;
  }
  Rule declared = rule_in_json(state, accessor);
  const PartialRule before = declared.keys();
  const PartialRule after = rule.keys();
  // Packed rows follow the format by themselves.
  declared.format = rule.format;
  PartialRule fix;
  for (const Key key : kKeys) {
    const bool differs = key == Key::byte_stride ? declared.stride() != rule.stride() : before[key] != after[key];
    if (differs || current.supplied[key]) fix.merge({{key, after[key].value_or(0)}});
  }
  return fix;
}

void name_changes(const DiagnosisState& state, int accessor, Faults& faults) {
  const AccessorState& current = state.accessors[accessor];
  const Rule& rule = current.rule;
  Rule declared = rule_in_json(state, accessor);
  const auto say = [&](const char* kind, Code code, Args args, std::string group = {}) {
    faults.push_back({kind, about(state, accessor, code, args), std::move(group)});
  };
  const int buffer = current.view >= 0 ? state.views[current.view].buffer : -1;
  if (rule.storage.text_mode != TextMode::off)
    say("textMode", Code::text_mode, {{"buffer", buffer}}, std::to_string(buffer));
  if (rule.big_endian || rule.sparse_big_endian) say("byteOrder", Code::wrong_byte_order, {}, "file");
  name_format(state, accessor, declared.format, faults);
  const i64 was = declared.stride();
  const bool retyped = declared.format.packed_stride() != rule.format.packed_stride();
  declared.format = rule.format;
  const bool follows = (retyped && rule.stride() < rule.format.packed_stride() + 4) ||
                       (current.kind == Kind::indices && rule.stride() == 8);
  if (rule.stride() != declared.stride() && !follows) {
    say("stride", Code::wrong_stride,
        {{"case", declared.byte_stride == 0 ? "missing" : current.mistakes.id_on(Key::byte_stride)},
         {"declared", was},
         {"actual", rule.stride()}},
        std::to_string(current.view) + ' ' + std::to_string(rule.stride()));
  }
  // The rows move with their view, unless it is compressed or they have a sparse part.
  const i64 own = rule.byte_offset - declared.byte_offset;
  const bool apart =
      current.view >= 0 && (state.views[current.view].stream || state.document.accessors[accessor].sparse);
  for (const i64 by : {rule.storage.offset + (apart ? 0 : own), apart ? own : 0}) {
    if (by == 0) continue;
    say("offset", Code::wrong_offset, {{"case", by > 0 ? "" : "earlier"}, {"by", std::abs(by)}},
        std::to_string(buffer) + ' ' + std::to_string(by));
  }
  // Draco decodes a strip into a list, which is longer.
  const bool draco_strip = state.document.accessors[accessor].draco && current.kind == Kind::indices &&
                           current.primitive->mode == Mode::triangle_strip;
  if (rule.count != declared.count && !draco_strip) {
    say("count", Code::wrong_count,
        {{"case", current.mistakes.id_on(Key::count)}, {"declared", declared.count}, {"actual", rule.count}});
  }
  if (rule.index_base != 0)
    say("indexBase", Code::wrong_index_base,
        {{"case", current.mistakes.id_on(Key::index_base)}, {"base", rule.index_base}});
}

const char* stride_breach(const DiagnosisState& state, int index) {
  const AccessorState& current = state.accessors[index];
  const Accessor& accessor = state.document.accessors[index];
  const BufferView& view = state.document.buffer_views[current.view];
  if (view.json["byteStride"]) {
    if (view.byte_stride == 0) return "zero";
    if (!current.vertex && !accessor.uses.empty() && accessor.uses[0].role != Role::instance) return "unwanted";
    return view.byte_stride > 252 || view.byte_stride > view.byte_length.value_or(0) ? "large" : nullptr;
  }
  return current.vertex && state.views[current.view].attributes > 1 ? "shared" : nullptr;
}

std::optional<Interval> sparse_shortfall(const DiagnosisState& state, int accessor) {
  const auto& sparse = state.document.accessors[accessor].sparse;
  if (!sparse || !sparse->indices_type) return {};
  const std::tuple<int, i64, Format> parts[] = {
      {sparse->indices_view, sparse->indices_offset, {*sparse->indices_type}},
      {sparse->values_view, sparse->values_offset, state.accessors[accessor].rule.format}};
  for (const auto& [view, offset, format] : parts) {
    if (view < 0) continue;
    const i64 declared = state.document.buffer_views[view].byte_length.value_or(0);
    const i64 needed = Layout{format, offset, format.packed_stride(), sparse->count}.bytes_of({0, sparse->count}).end;
    if (needed > declared) return Interval{declared, needed};
  }
  return {};
}

void name_breaches(const DiagnosisState& state, int accessor, Faults& faults) {
  const AccessorState& current = state.accessors[accessor];
  const Rule& rule = current.rule;
  const bool unchanged = faults.empty();
  const auto say = [&](const char* kind, Code code, Args args, std::string group = {}) {
    faults.push_back({kind, about(state, accessor, code, args), std::move(group)});
  };
  if (!current.allows(rule.format) && (unchanged || rule.format == current.base.format))
    say("notAllowed", Code::format_not_allowed, {{"format", name_of(rule.format)}});
  if (!unchanged) return;
  if (current.view >= 0 && rule.storage.overrun)
    say("length", Code::wrong_length, {{"case", "buffer"}, {"buffer", state.views[current.view].buffer}}, "buffer");
  if (const auto shortfall = sparse_shortfall(state, accessor))
    say("length", Code::wrong_length, {{"declared", shortfall->begin}, {"needed", shortfall->end}});
  if (current.space < 0) return;
  const BufferView& view = state.document.buffer_views[current.view];
  const std::string in_view = std::to_string(current.view);
  const i64 size = rule.format.component_size();
  const Misalignment wrong =
      misalignment_of(rule.format, current.vertex, view.byte_offset, rule.byte_offset, rule.stride());
  if (wrong.total) {
    say("padding", Code::padding_missing, {{"start", view.byte_offset + rule.byte_offset}, {"step", size}});
  } else if (wrong.offset || wrong.word) {
    say("padding", Code::padding_missing, {{"start", rule.byte_offset}, {"step", wrong.word ? 4 : size}});
  } else if (wrong.stride) {
    say("padding", Code::padding_missing, {{"case", "stride"}, {"stride", rule.stride()}});
  }
  if (const char* breach = stride_breach(state, accessor))
    say("stride", Code::stride_not_allowed, {{"case", breach}, {"stride", view.byte_stride}}, in_view);
  const Interval bytes = view_bytes(state, accessor);
  const i64 end = claim_under(state, accessor, rule).end;
  if (overruns(state, accessor, rule)) {
    say("length", Code::wrong_length, {{"case", "buffer"}, {"buffer", current.space}}, "buffer");
  } else if (end > bytes.end) {
    say("length", Code::wrong_length, {{"declared", bytes.size()}, {"needed", end - bytes.begin}});
  } else if (!view.meshopt &&
             bytes.end - rule.storage.offset > state.document.buffers[current.space].byte_length.value_or(bytes.end)) {
    say("length", Code::wrong_length, {{"case", "long"}, {"declared", bytes.size()}}, in_view);
  }
}

}  // namespace lens::diagnosis
