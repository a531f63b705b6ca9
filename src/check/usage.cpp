// An accessor or a view serves one purpose: vertices, indices, an image, and so on.
#include "check/parts.h"

namespace lens {
namespace {

class Usage {
 public:
  Usage(const Document& document, Findings& findings)
      : document_(document),
        findings_(findings),
        accessors_(document.accessors.size()),
        views_(document.buffer_views.size()),
        first_attribute_(document.buffer_views.size(), -1),
        shares_view_(document.accessors.size()) {
    for (int view = 0; view < views_.count(); ++view) {
      if (document.buffer_views[view].target == BufferView::kArrayBuffer) views_[view] = "vertices";
      if (document.buffer_views[view].target == BufferView::kElementArrayBuffer) views_[view] = "indices";
    }
  }

  /// `at` is the reference. `accessor` is -1 if no accessor is involved.
  void use_view(int view, std::string_view purpose, Json at, int accessor) {
    if (view < 0) return;
    if (views_[view].empty()) views_[view] = purpose;
    if (views_[view] == purpose) return;
    findings_.error(Code::buffer_view_target_override, at.pointer(),
                    {{"view", view}, {"was", views_[view]}, {"now", purpose}, {"accessor", accessor}});
  }

  void use(int accessor, std::string_view purpose, std::string_view view_purpose, Json at) {
    if (accessor < 0) return;
    if (accessors_[accessor].empty()) accessors_[accessor] = purpose;
    if (accessors_[accessor] != purpose) {
      findings_.error(Code::accessor_usage_override, at.pointer(),
                      {{"accessor", accessor}, {"was", accessors_[accessor]}, {"now", purpose}});
    }
    use_view(document_.accessors[accessor].buffer_view, view_purpose, at, accessor);
  }

  void use_attributes(const Attributes& attributes) {
    for (const auto& [json, name, accessor] : attributes) {
      use(accessor, "vertices", "vertices", json);
      const int view = accessor >= 0 ? document_.accessors[accessor].buffer_view : kAbsent;
      if (view < 0 || legal_stride(document_.buffer_views[view]) != 0) continue;
      if (first_attribute_[view] < 0) first_attribute_[view] = accessor;
      if (first_attribute_[view] == accessor || std::exchange(shares_view_[accessor], 1) != 0) continue;
      findings_.error(Code::mesh_primitive_accessor_without_bytestride, json.pointer(),
                      {{"accessor", accessor}, {"other", first_attribute_[view]}, {"view", view}});
    }
  }

 private:
  const Document& document_;
  Findings& findings_;
  List<std::string_view> accessors_, views_;
  List<int> first_attribute_;
  List<char> shares_view_;
};

}  // namespace

void check_usage(const Document& document, Findings& findings) {
  // In the validator's order, which decides which of two uses is the one reported.
  Usage usage(document, findings);
  for (int index = 0; index < document.accessors.count(); ++index) {
    if (const auto& sparse = document.accessors[index].sparse) {
      usage.use_view(sparse->indices_view, "other", sparse->json["indices"]["bufferView"], index);
      usage.use_view(sparse->values_view, "other", sparse->json["values"]["bufferView"], index);
    }
  }
  for (const Image& image : document.images) usage.use_view(image.buffer_view, "image", image.json["bufferView"], -1);
  for (const Mesh& mesh : document.meshes) {
    for (const Primitive& primitive : mesh.primitives) {
      usage.use_attributes(primitive.attributes);
      usage.use(primitive.indices, "indices", "indices", primitive.json["indices"]);
      for (const Attributes& target : primitive.targets) usage.use_attributes(target);
    }
  }
  for (const Skin& skin : document.skins)
    usage.use(skin.inverse_bind_matrices, "matrices", "matrices", skin.json["inverseBindMatrices"]);
  for (const Animation& animation : document.animations) {
    for (const Sampler& sampler : animation.samplers) {
      usage.use(sampler.input, "input", "other", sampler.json["input"]);
      usage.use(sampler.output, "output", "other", sampler.json["output"]);
    }
  }
}

}  // namespace lens
