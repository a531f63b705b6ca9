// extensionsUsed and extensionsRequired, against the extensions that the file has.
#include <set>

#include "check/parts.h"
#include "gltf/extensions.h"

namespace lens {
namespace {

using NameSet = std::set<std::string_view>;

NameSet names_in(Json list, Findings& findings) {
  NameSet names;
  for (const Json item : list) {
    if (item.is(Json::Kind::string) && !names.insert(item.text()).second)
      findings.error(Code::duplicate_elements, item.pointer(), {{"value", item.dump(320)}});
  }
  return names;
}

void find_undeclared(Json json, const NameSet& used, Findings& findings) {
  const bool is_extensions = json.key() == "extensions" && json.is(Json::Kind::object);
  for (const Json child : json) {
    if (child.kind() < Json::Kind::array || child.key() == "extras") continue;
    const bool undeclared = is_extensions && !used.contains(child.key());
    if (undeclared) findings.error(Code::undeclared_extension, child.pointer(), {{"name", child.key()}});
    // What is inside an unknown extension is its own business.
    if (!is_extensions || (!undeclared && is_understood(child.key()))) find_undeclared(child, used, findings);
  }
}

/// The extensions without which a loader would misread the file, or find no data.
NameSet indispensable(const Asset& asset) {
  const Document& document = asset.document();
  NameSet names{"KHR_mesh_quantization"};
  for (const Accessor& accessor : document.accessors) {
    if (accessor.draco && accessor.buffer_view == kAbsent) names.insert("KHR_draco_mesh_compression");
  }
  for (const BufferView& view : document.buffer_views) {
    if (view.meshopt && view.buffer >= 0 && !document.buffers[view.buffer].uri && !asset.is_bin_chunk(view.buffer))
      names.insert(view.meshopt->json.key());
  }
  return names;
}

}  // namespace

void check_declarations(const Asset& asset, Findings& findings) {
  const Document& document = asset.document();
  const Json used_list = document.json["extensionsUsed"];
  const Json required_list = document.json["extensionsRequired"];
  const NameSet used = names_in(used_list, findings);
  const NameSet required = names_in(required_list, findings);
  const NameSet needed = indispensable(asset);
  for (const Json item : used_list) {
    if (needed.contains(item.text()) && !required.contains(item.text()))
      findings.error(Code::non_required_extension, item.pointer(), {{"name", item.text()}});
  }
  for (const Json item : required_list) {
    if (item.is(Json::Kind::string) && !used.contains(item.text()))
      findings.error(Code::unused_extension_required, item.pointer(), {{"name", item.text()}});
  }
  find_undeclared(document.json, used, findings);
  if (document.draft) {
    findings.warning(Code::unknown_asset_minor_version, "/asset/version",
                     {{"version", document.json["asset"]["version"].text()}});
  }
}

}  // namespace lens
