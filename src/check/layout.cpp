// Whether views fit their buffers and accessors their views, and are aligned there.
#include "check/parts.h"

namespace lens {
namespace {

void check_fit(const Document& document, const BufferRange& range, Findings& findings) {
  const auto [offset, end] = range.bytes();
  if (range.buffer < 0 || offset < 0) return;
  const i64 size = document.buffers[range.buffer].byte_length.value_or(0);
  if (size < 1 || (offset < size && end <= size)) return;
  findings.error(
      Code::buffer_view_too_long, range.json.pointer(offset >= size ? "byteOffset" : "byteLength"),
      {{"offset", offset}, {"length", end - offset}, {"end", end}, {"buffer", range.buffer}, {"size", size}});
}

void check_view(const Document& document, const BufferView& view, Findings& findings) {
  if (const i64 stride = legal_stride(view)) {
    const i64 length = view.byte_length.value_or(0);
    const auto report = [&](Code code) {
      findings.error(code, view.json.pointer("byteStride"), {{"stride", stride}, {"length", length}});
    };
    if (length > 0 && stride > length) report(Code::buffer_view_too_big_byte_stride);
    if (stride % 4 != 0) report(Code::value_multiple_of);
    if (view.target == BufferView::kElementArrayBuffer) report(Code::buffer_view_invalid_byte_stride);
  }
  check_fit(document, view, findings);
  if (view.meshopt) check_fit(document, *view.meshopt, findings);
}

/// The commonest reason for an overrun that the numbers bear out.
const char* overrun_hint(const Layout& layout, i64 length) {
  const i64 room = length - layout.start;
  const Format& format = layout.format;
  if (layout.stride > format.packed_stride() && room == times(layout.count, format.packed_stride())) return "packed";
  if (layout.count == room) return "countIsBytes";
  const i64 fits = layout.rows_in({0, length}).size();
  if (format.components() > 1 && layout.count == fits * format.components()) return "countIsComponents";
  if (format.component_size() > 1 && layout.stride == format.packed_stride() &&
      times(layout.count, layout.stride) == 2 * room)
    return "narrower";
  return fits > 0 ? "fits" : "";
}

/// `at` is the accessor, or its sparse indices or values.
void check_placement(const Document& document, int view_index, const Layout& layout, Json at, Findings& findings) {
  if (layout.start < 0) return;
  const BufferView& view = document.buffer_views[view_index];
  const int size = layout.format.component_size();
  const Misalignment wrong = misalignment_of(layout.format, false, view.byte_offset, layout.start, layout.stride);
  if (wrong.offset) {
    findings.error(Code::accessor_offset_alignment, at.pointer("byteOffset"),
                   {{"offset", layout.start}, {"size", size}});
  }
  if (view.byte_offset < 0) return;
  if (const i64 total = view.byte_offset + layout.start; wrong.total) {
    findings.error(Code::accessor_total_offset_alignment, at.pointer(),
                   {{"base", view.byte_offset}, {"offset", layout.start}, {"total", total}, {"size", size}});
  }
  const i64 length = view.byte_length.value_or(0);
  const i64 end = layout.bytes_of({0, layout.count}).end;
  if (length < 1 || end <= length) return;
  findings.error(Code::accessor_too_long, layout.start > length ? at.pointer("byteOffset") : at.pointer(),
                 {{"view", view_index},
                  {"over", end - length},
                  {"rows", layout.count},
                  {"format", name_of(layout.format)},
                  {"offset", layout.start},
                  {"steps", layout.count - 1},
                  {"stride", layout.stride},
                  {"size", layout.format.size()},
                  {"end", end},
                  {"length", length},
                  {"room", length - layout.start},
                  {"packed", layout.format.packed_stride()},
                  {"fits", layout.rows_in({0, length}).size()},
                  {"hint", overrun_hint(layout, length)}});
}

void check_sparse(const Document& document, const Sparse& sparse, Format format, i64 count, Findings& findings) {
  if (sparse.count < 1 || !sparse.json["indices"] || !sparse.json["values"]) return;
  if (sparse.count > count) {
    findings.error(Code::accessor_sparse_count_out_of_range, sparse.json.pointer("count"),
                   {{"replaced", sparse.count}, {"rows", count}});
  }
  const auto check_part = [&](std::string_view name, int view, i64 offset, std::optional<Format> own) {
    if (view < 0) return;
    if (const i64 stride = legal_stride(document.buffer_views[view])) {
      findings.error(Code::buffer_view_invalid_byte_stride, sparse.json[name].pointer("bufferView"),
                     {{"stride", stride}});
    }
    if (own)
      check_placement(document, view, {*own, offset, own->packed_stride(), sparse.count}, sparse.json[name], findings);
  };
  check_part("indices", sparse.indices_view, sparse.indices_offset,
             sparse.indices_type.transform([](ComponentType type) { return Format{type}; }));
  check_part("values", sparse.values_view, sparse.values_offset, format);
}

void check_accessor(const Document& document, const Accessor& accessor, Findings& findings) {
  const Json json = accessor.json;
  if (accessor.normalized &&
      (accessor.component_type == ComponentType::f32 || accessor.component_type == ComponentType::u32)) {
    findings.error(Code::accessor_normalized_invalid, json.pointer("normalized"), {{"format", format_name(accessor)}});
  }
  if (accessor.byte_offset > 0 &&
      misalignment_of({.type = accessor.type.value_or(Type::scalar)}, false, 0, accessor.byte_offset, 0).word) {
    findings.error(Code::accessor_matrix_alignment, json.pointer("byteOffset"), {{"offset", accessor.byte_offset}});
  }
  const auto format = accessor.format();
  const i64 count = accessor.count.value_or(0);
  if (!format || count < 1) return;
  if (accessor.buffer_view >= 0) {
    const i64 stride = legal_stride(document.buffer_views[accessor.buffer_view]);
    if (stride != 0 && stride < format->size()) {
      findings.error(Code::accessor_small_bytestride, json.pointer(),
                     {{"stride", stride}, {"format", name_of(*format)}, {"size", format->size()}});
    }
    check_placement(document, accessor.buffer_view,
                    {*format, accessor.byte_offset, stride != 0 ? stride : format->packed_stride(), count}, json,
                    findings);
  }
  if (accessor.sparse) check_sparse(document, *accessor.sparse, *format, count, findings);
}

}  // namespace

void check_layout(const Document& document, Findings& findings) {
  for (const BufferView& view : document.buffer_views) check_view(document, view, findings);
  for (const Accessor& accessor : document.accessors) check_accessor(document, accessor, findings);
}

}  // namespace lens
