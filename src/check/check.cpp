#include "check/check.h"

#include <charconv>

#include "check/parts.h"
#include "codec/meshopt.h"
#include "container/uri.h"

namespace lens {
namespace {

void check_uri(const Asset& asset, int index, Findings& findings) {
  const Json uri = asset.document().buffers[index].uri;
  if (!uri) return;
  const UriKind kind = uri_kind(uri.text());
  if (asset.container().glb) findings.info(Code::uri_glb, uri.pointer());
  if (kind == UriKind::absolute) findings.warning(Code::non_relative_uri, uri.pointer(), {{"uri", uri.text()}});
  if (kind == UriKind::relative && uri.text().contains('\\'))
    findings.warning(Code::uri_backslash, uri.pointer(), {{"uri", uri.text()}});
  if (kind == UriKind::relative && uri.text().contains(' '))
    findings.info(Code::uri_unescaped, uri.pointer(), {{"uri", uri.text()}});
  if (const int file = asset.external_file(index); file >= 0 && !asset.store().found_as(file).empty()) {
    findings.warning(Code::uri_inexact, uri.pointer(),
                     {{"case", asset.store().is_found_by_size(file) ? "size" : ""},
                      {"uri", uri.text()},
                      {"found", asset.store().found_as(file)}});
  }
  if (kind != UriKind::data) return;
  if (asset.container().glb) findings.warning(Code::data_uri_glb, uri.pointer());
  const std::string type = data_uri_media_type(uri.text());
  if (type != "application/octet-stream" && type != "application/gltf-buffer") {
    findings.error(Code::buffer_data_uri_mime_type_invalid, uri.pointer(), {{"type", type}});
  }
}

/// Which buffers something really reads. A meshopt fallback is not one, and is never loaded.
enum class Demand : std::uint8_t { none, fallback, read };

List<Demand> demand_of(const Document& document) {
  List<Demand> demand(document.buffers.size(), Demand::none);
  for (const BufferView& view : document.buffer_views) {
    if (view.buffer >= 0)
      demand[view.buffer] = std::max(demand[view.buffer], view.meshopt ? Demand::fallback : Demand::read);
    if (view.meshopt && view.meshopt->buffer >= 0) demand[view.meshopt->buffer] = Demand::read;
  }
  return demand;
}

void check_buffer(const Asset& asset, int index, Demand demand, Findings& findings) {
  const Buffer& buffer = asset.document().buffers[index];
  const auto data = demand == Demand::fallback ? fail(Code::no_buffer_data) : asset.buffer_data(index);
  check_uri(asset, index, findings);
  const i64 declared = buffer.byte_length.value_or(0);
  // A file that is cut short has been reported as that.
  if (declared < 1 || (asset.is_bin_chunk(index) && asset.container().cut_short)) return;
  if (!data) {
    // An extension may fill a buffer that has no URI, and a remote one may well be there.
    Finding finding = *data.error();
    const bool placeholder = finding.code == Code::no_buffer_data;
    const Fact* reason = finding.facts.find("case");
    if (placeholder || (reason != nullptr && reason->text == "remote")) finding.severity = Severity::warning;
    if (!placeholder || demand == Demand::read) findings.add(std::move(finding));
    return;
  }
  if (data->length < declared) {
    findings.error(Code::buffer_byte_length_mismatch, buffer.json.pointer(),
                   {{"declared", declared}, {"size", data->length}, {"missing", declared - data->length}});
  } else if (asset.is_bin_chunk(index) && data->length > (declared + 3) / 4 * 4) {
    findings.warning(Code::buffer_glb_chunk_too_big, buffer.json.pointer(),
                     {{"declared", declared}, {"size", data->length}});
  }
}

/// Rules of 2.0 that the draft of 2.1 loosens.
constexpr Code kLoosenedInDraft[] = {Code::mesh_primitive_attributes_accessor_invalid_format,
                                     Code::mesh_primitive_attributes_accessor_unsigned_int,
                                     Code::mesh_primitive_indexed_semantic_continuity,
                                     Code::mesh_primitive_too_few_texcoords,
                                     Code::non_required_extension,
                                     Code::value_not_in_list};

/// The index that follows a prefix in a pointer, or -1.
int index_after(std::string_view pointer, std::string_view prefix) {
  int index = -1;
  if (pointer.starts_with(prefix))
    std::from_chars(pointer.data() + prefix.size(), pointer.data() + pointer.size(), index);
  return index;
}

}  // namespace

Result<void> check_structure(const Asset& asset, Findings& findings) {
  const Document& document = asset.document();
  const List<Demand> demand = demand_of(document);
  for (int buffer = 0; buffer < document.buffers.count(); ++buffer)
    check_buffer(asset, buffer, demand[buffer], findings);
  if (asset.store().waiting()) return pending();
  for (const BufferView& view : document.buffer_views) check_meshopt(document, view, findings);
  check_layout(document, findings);
  check_usage(document, findings);
  check_meshes(document, findings);
  check_motion(document, findings);
  check_hierarchy(document, findings);
  check_declarations(asset, findings);
  return {};
}

std::pair<int, int> primitive_at(std::string_view pointer) {
  const std::size_t tail = std::min(pointer.find("/primitives/"), pointer.size());
  return {index_after(pointer, "/meshes/"), index_after(pointer.substr(tail), "/primitives/")};
}

std::vector<Finding> presented(const Document& document, const Findings& findings) {
  List<int> of_view(document.buffer_views.size(), -1);
  List<int> of_buffer(document.buffers.size(), -1);
  for (int index = document.accessors.count(); index-- > 0;) {
    const int view = document.stored_view(document.accessors[index]);
    if (view < 0) continue;
    of_view[view] = index;
    if (const int buffer = document.buffer_views[view].stored_buffer(); buffer >= 0) of_buffer[buffer] = index;
  }
  const auto accessor_of = [&](std::string_view pointer) {
    if (const int view = index_after(pointer, "/bufferViews/"); of_view.has(view)) return of_view[view];
    if (const int buffer = index_after(pointer, "/buffers/"); of_buffer.has(buffer)) return of_buffer[buffer];
    const auto [mesh, number] = primitive_at(pointer);
    const Primitive* primitive = document.primitive(mesh, number);
    return primitive != nullptr ? std::max(primitive->attributes.find("POSITION"), -1)
                                : index_after(pointer, "/accessors/");
  };
  std::vector<Finding> sorted;
  for (const Severity severity : {Severity::error, Severity::warning, Severity::info}) {
    for (const Finding& finding : findings.list()) {
      if (finding.severity != severity || (document.draft && std::ranges::contains(kLoosenedInDraft, finding.code)))
        continue;
      Finding& copy = sorted.emplace_back(finding);
      if (copy.accessor < 0) copy.accessor = accessor_of(copy.pointer);
      if (document.accessors.has(copy.accessor) && !document.accessors[copy.accessor].uses.empty()) {
        copy.facts.add({{"semantic", document.accessors[copy.accessor].uses[0].semantic}});
      }
    }
  }
  return sorted;
}

}  // namespace lens
