#include "diagnose/faults.h"

namespace lens::diagnosis {
namespace {

const char* count_case(const Subject& subject, i64 declared) {
  const Rule& rule = subject.rule;
  if (declared == times(rule.count, rule.format.components()) && rule.format.components() > 1) return "components";
  if (declared == times(rule.count, rule.format.packed_stride()) || declared == times(rule.count, rule.stride()))
    return "bytes";
  return subject.kind == Kind::indices && times(declared, 3) == rule.count ? "triangles" : "";
}

/// Whether the rows go on past the byteLength of their buffer.
bool overruns(const Inquiry& inquiry, int accessor, const Rule& rule) {
  const Subject& subject = inquiry.subjects[accessor];
  if (!inquiry.document.buffers.has(subject.space)) return false;
  const i64 length = inquiry.document.buffers[subject.space].byte_length.value_or(0);
  return length > 0 && claim_under(inquiry, accessor, rule).end > length;
}

void name_format(const Inquiry& inquiry, int accessor, const Format& declared, Faults& faults) {
  const Subject& subject = inquiry.subjects[accessor];
  const Accessor& entry = inquiry.document.accessors[accessor];
  const Format& actual = subject.rule.format;
  const auto say = [&](const char* kind, Code code, Args args) {
    faults.push_back({kind, about(inquiry, accessor, code, args)});
  };
  const bool wide = subject.kind == Kind::indices && subject.rule.stride() == 8 && actual.component_size() == 4;
  if (actual.component_type != declared.component_type || !entry.component_type || wide) {
    const Json given = entry.json["componentType"];
    const std::string was = entry.component_type ? name_of(declared.component_type) : given.dump(40);
    const bool narrow = entry.draco && is_unsigned(declared.component_type);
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

Finding about(const Inquiry& inquiry, int accessor, Code code, Args args) {
  const Accessor& entry = inquiry.document.accessors[accessor];
  Finding finding(code, entry.json.pointer(), args);
  finding.accessor = accessor;
  finding.facts.add({{"accessor", accessor}, {"view", inquiry.subjects[accessor].view}});
  if (!entry.uses.empty()) finding.facts.add({{"semantic", entry.uses[0].semantic}});
  return finding;
}

Rule rule_in_json(const Inquiry& inquiry, int accessor) {
  const Accessor& entry = inquiry.document.accessors[accessor];
  Rule rule = inquiry.subjects[accessor].base;
  rule.storage = {};
  rule.big_endian = false;
  rule.format = entry.format().value_or(rule.format);
  rule.count = entry.count.value_or(rule.count);
  return rule;
}

PartialRule fix_for(const Inquiry& inquiry, int accessor, Rule rule) {
  const Subject& subject = inquiry.subjects[accessor];
  const Accessor& entry = inquiry.document.accessors[accessor];
  if (inquiry.document.buffers.has(subject.space) && rule.storage.text_mode == TextMode::off) {
    const bool overrun = overruns(inquiry, accessor, rule);
    if (!entry.sparse) {
      rule.byte_offset += rule.storage.offset;
      rule.storage.offset = 0;
    }
    rule.storage.overrun = overrun && rule.storage.offset == 0;
  }
  Rule declared = rule_in_json(inquiry, accessor);
  const PartialRule before = declared.keys();
  const PartialRule after = rule.keys();
  // Packed rows follow the format by themselves.
  declared.format = rule.format;
  PartialRule fix;
  for (const Key key : kKeys) {
    const bool differs = key == Key::byte_stride ? declared.stride() != rule.stride() : before[key] != after[key];
    if (differs || subject.supplied[key]) fix.merge({{key, after[key].value_or(0)}});
  }
  return fix;
}

void name_changes(const Inquiry& inquiry, int accessor, Faults& faults) {
  const Subject& subject = inquiry.subjects[accessor];
  const Rule& rule = subject.rule;
  Rule declared = rule_in_json(inquiry, accessor);
  const auto say = [&](const char* kind, Code code, Args args, std::string group = {}) {
    faults.push_back({kind, about(inquiry, accessor, code, args), std::move(group)});
  };
  const int buffer = subject.view >= 0 ? inquiry.regions[subject.view].buffer : -1;
  if (rule.storage.text_mode != TextMode::off)
    say("textMode", Code::text_mode, {{"buffer", buffer}}, std::to_string(buffer));
  if (rule.big_endian || rule.sparse_big_endian) say("byteOrder", Code::wrong_byte_order, {}, "file");
  name_format(inquiry, accessor, declared.format, faults);
  const i64 was = declared.stride();
  const bool retyped = declared.format.packed_stride() != rule.format.packed_stride();
  declared.format = rule.format;
  const bool follows = (retyped && rule.stride() < rule.format.packed_stride() + 4) ||
                       (subject.kind == Kind::indices && rule.stride() == 8);
  if (rule.stride() != declared.stride() && !follows) {
    const char* which = rule.stride() == rule.format.packed_stride() ? "packed" : "";
    say("stride", Code::wrong_stride,
        {{"case", declared.byte_stride == 0 ? "missing" : which}, {"declared", was}, {"actual", rule.stride()}},
        std::to_string(subject.view) + ' ' + std::to_string(rule.stride()));
  }
  // The rows move with their view, unless it is compressed or they have a sparse part.
  const i64 own = rule.byte_offset - declared.byte_offset;
  const bool apart =
      subject.view >= 0 && (inquiry.regions[subject.view].stream || inquiry.document.accessors[accessor].sparse);
  for (const i64 by : {rule.storage.offset + (apart ? 0 : own), apart ? own : 0}) {
    if (by == 0) continue;
    say("offset", Code::wrong_offset, {{"case", by > 0 ? "" : "earlier"}, {"by", std::abs(by)}},
        std::to_string(buffer) + ' ' + std::to_string(by));
  }
  // Draco decodes a strip into a list, which is longer.
  const bool draco_strip = inquiry.document.accessors[accessor].draco && subject.kind == Kind::indices &&
                           subject.primitive->mode == Mode::triangle_strip;
  if (rule.count != declared.count && !draco_strip) {
    say("count", Code::wrong_count,
        {{"case", count_case(subject, declared.count)}, {"declared", declared.count}, {"actual", rule.count}});
  }
  if (rule.index_base != 0)
    say("indexBase", Code::wrong_index_base, {{"case", rule.index_base == 1 ? "one" : ""}, {"base", rule.index_base}});
}

const char* stride_breach(const Inquiry& inquiry, int index) {
  const Subject& subject = inquiry.subjects[index];
  const Accessor& accessor = inquiry.document.accessors[index];
  const BufferView& view = inquiry.document.buffer_views[subject.view];
  if (view.json["byteStride"]) {
    if (view.byte_stride == 0) return "zero";
    if (!subject.vertex && !accessor.uses.empty() && accessor.uses[0].role != Role::instance) return "unwanted";
    return view.byte_stride > 252 || view.byte_stride > view.byte_length.value_or(0) ? "large" : nullptr;
  }
  return subject.vertex && inquiry.regions[subject.view].attributes > 1 ? "shared" : nullptr;
}

std::optional<Interval> sparse_shortfall(const Inquiry& inquiry, int accessor) {
  const auto& sparse = inquiry.document.accessors[accessor].sparse;
  if (!sparse || !sparse->indices_type) return {};
  const std::tuple<int, i64, Format> parts[] = {
      {sparse->indices_view, sparse->indices_offset, {*sparse->indices_type}},
      {sparse->values_view, sparse->values_offset, inquiry.subjects[accessor].rule.format}};
  for (const auto& [view, offset, format] : parts) {
    if (view < 0) continue;
    const i64 declared = inquiry.document.buffer_views[view].byte_length.value_or(0);
    const i64 needed = Layout{format, offset, format.packed_stride(), sparse->count}.bytes_of({0, sparse->count}).end;
    if (needed > declared) return Interval{declared, needed};
  }
  return {};
}

void name_breaches(const Inquiry& inquiry, int accessor, Faults& faults) {
  const Subject& subject = inquiry.subjects[accessor];
  const Rule& rule = subject.rule;
  const bool unchanged = faults.empty();
  const auto say = [&](const char* kind, Code code, Args args, std::string group = {}) {
    faults.push_back({kind, about(inquiry, accessor, code, args), std::move(group)});
  };
  if (!subject.allows(rule.format) && (unchanged || rule.format == subject.base.format))
    say("notAllowed", Code::format_not_allowed, {{"format", name_of(rule.format)}});
  if (!unchanged) return;
  if (subject.view >= 0 && rule.storage.overrun)
    say("length", Code::wrong_length, {{"case", "buffer"}, {"buffer", inquiry.regions[subject.view].buffer}}, "buffer");
  if (const auto shortfall = sparse_shortfall(inquiry, accessor))
    say("length", Code::wrong_length, {{"declared", shortfall->begin}, {"needed", shortfall->end}});
  if (subject.space < 0) return;
  const BufferView& view = inquiry.document.buffer_views[subject.view];
  const std::string in_view = std::to_string(subject.view);
  const i64 size = std::min(rule.format.component_size(), 4);
  const i64 step = subject.vertex || rule.format.columns() > 1 ? 4 : size;
  const i64 start = view.byte_offset + rule.byte_offset;
  if (start % size != 0 || rule.byte_offset % step != 0) {
    const bool total = start % size != 0;
    say("padding", Code::padding_missing, {{"start", total ? start : rule.byte_offset}, {"step", total ? size : step}});
  } else if (subject.vertex && rule.stride() % 4 != 0) {
    say("padding", Code::padding_missing, {{"case", "stride"}, {"stride", rule.stride()}});
  }
  if (const char* breach = stride_breach(inquiry, accessor))
    say("stride", Code::stride_not_allowed, {{"case", breach}, {"stride", view.byte_stride}}, in_view);
  const Interval bytes = view_bytes(inquiry, accessor);
  const i64 end = claim_under(inquiry, accessor, rule).end;
  if (overruns(inquiry, accessor, rule)) {
    say("length", Code::wrong_length, {{"case", "buffer"}, {"buffer", subject.space}}, "buffer");
  } else if (end > bytes.end) {
    say("length", Code::wrong_length, {{"declared", bytes.size()}, {"needed", end - bytes.begin}});
  } else if (!view.meshopt && bytes.end - rule.storage.offset >
                                  inquiry.document.buffers[subject.space].byte_length.value_or(bytes.end)) {
    say("length", Code::wrong_length, {{"case", "long"}, {"declared", bytes.size()}}, in_view);
  }
}

}  // namespace lens::diagnosis
