#include "analysis/inspect.h"
#include "wire.h"

namespace lens::wire {

void register_inspection() {
  using emscripten::register_optional;
  using emscripten::register_type;

  register_type<std::vector<BufferInfo>>("BufferInfo[]");
  register_type<std::vector<ViewInfo>>("ViewInfo[]");
  register_type<std::vector<AccessorInfo>>("AccessorInfo[]");
  register_type<std::vector<Use>>("Use[]");
  register_type<std::vector<PrimitiveInfo>>("PrimitiveInfo[]");
  register_type<std::vector<MeshInfo>>("MeshInfo[]");
  register_type<std::vector<NodeInfo>>("NodeInfo[]");
  register_type<std::vector<SceneInfo>>("SceneInfo[]");
  register_type<std::vector<Named>>("Named[]");
  register_type<std::vector<MaterialInfo>>("MaterialInfo[]");
  register_type<std::vector<Facts>>("Record<string, number>[]");
  register_optional<MeshoptInfo>();

  Record<BufferInfo>("BufferInfo")
      .field<&BufferInfo::byte_length>("byteLength")
      .field<&BufferInfo::uri>("uri")
      .field<&BufferInfo::fallback>("fallback");
  Record<MeshoptInfo>("MeshoptInfo")
      .field<&MeshoptInfo::extension>("extension")
      .field<&MeshoptInfo::mode>("mode")
      .field<&MeshoptInfo::filter>("filter")
      .field<&MeshoptInfo::buffer>("buffer")
      .field<&MeshoptInfo::byte_offset>("byteOffset")
      .field<&MeshoptInfo::byte_length>("byteLength")
      .field<&MeshoptInfo::byte_stride>("byteStride")
      .field<&MeshoptInfo::count>("count");
  Record<ViewInfo>("ViewInfo")
      .field<&ViewInfo::buffer>("buffer")
      .field<&ViewInfo::byte_offset>("byteOffset")
      .field<&ViewInfo::byte_length>("byteLength")
      .field<&ViewInfo::byte_stride>("byteStride")
      .field<&ViewInfo::target>("target")
      .field<&ViewInfo::meshopt>("meshopt");
  Record<Use>("Use")
      .field<&Use::role>("role")
      .field<&Use::semantic>("semantic")
      .field<&Use::mesh>("mesh")
      .field<&Use::primitive>("primitive")
      .field<&Use::target>("target")
      .field<&Use::skin>("skin")
      .field<&Use::animation>("animation")
      .field<&Use::sampler>("sampler")
      .field<&Use::node>("node");
  Record<AccessorInfo>("AccessorInfo")
      .field<&AccessorInfo::name>("name")
      .field<&AccessorInfo::buffer_view>("bufferView")
      .field<&AccessorInfo::byte_offset>("byteOffset")
      .field<&AccessorInfo::component_type>("componentType")
      .field<&AccessorInfo::type>("type")
      .field<&AccessorInfo::normalized>("normalized")
      .field<&AccessorInfo::count>("count")
      .field<&AccessorInfo::min>("min")
      .field<&AccessorInfo::max>("max")
      .field<&AccessorInfo::sparse_count>("sparseCount")
      .field<&AccessorInfo::compression>("compression")
      .field<&AccessorInfo::uses>("uses");
  Record<PrimitiveInfo>("PrimitiveInfo")
      .field<&PrimitiveInfo::attributes>("attributes")
      .field<&PrimitiveInfo::indices>("indices")
      .field<&PrimitiveInfo::material>("material")
      .field<&PrimitiveInfo::mode>("mode")
      .field<&PrimitiveInfo::targets>("targets")
      .field<&PrimitiveInfo::draco_view>("dracoView");
  Record<MeshInfo>("MeshInfo")
      .field<&MeshInfo::name>("name")
      .field<&MeshInfo::primitives>("primitives")
      .field<&MeshInfo::weights>("weights")
      .field<&MeshInfo::target_names>("targetNames");
  Record<NodeInfo>("NodeInfo")
      .field<&NodeInfo::name>("name")
      .field<&NodeInfo::mesh>("mesh")
      .field<&NodeInfo::skin>("skin")
      .field<&NodeInfo::parent>("parent");
  Record<SceneInfo>("SceneInfo").field<&SceneInfo::name>("name").field<&SceneInfo::first_mesh>("firstMesh");
  Record<Named>("Named").field<&Named::name>("name");
  Record<MaterialInfo>("MaterialInfo")
      .field<&MaterialInfo::name>("name")
      .field<&MaterialInfo::base_color>("baseColor")
      .field<&MaterialInfo::uv_transform>("uvTransform")
      .field<&MaterialInfo::double_sided>("doubleSided")
      .field<&MaterialInfo::textured>("textured")
      .field<&MaterialInfo::nearest>("nearest")
      .field<&MaterialInfo::alpha_cutoff>("alphaCutoff")
      .field<&MaterialInfo::image>("image")
      .field<&MaterialInfo::wrap_s>("wrapS")
      .field<&MaterialInfo::wrap_t>("wrapT");
  Record<Inspection>("Inspection")
      .field<&Inspection::container>("container")
      .field<&Inspection::byte_length>("byteLength")
      .field<&Inspection::generator>("generator")
      .field<&Inspection::extensions_used>("extensionsUsed")
      .field<&Inspection::extensions_required>("extensionsRequired")
      .field<&Inspection::buffers>("buffers")
      .field<&Inspection::buffer_views>("bufferViews")
      .field<&Inspection::accessors>("accessors")
      .field<&Inspection::meshes>("meshes")
      .field<&Inspection::nodes>("nodes")
      .field<&Inspection::scenes>("scenes")
      .field<&Inspection::skins>("skins")
      .field<&Inspection::animations>("animations")
      .field<&Inspection::materials>("materials")
      .field<&Inspection::excerpt>("excerpt");
}

}  // namespace lens::wire
