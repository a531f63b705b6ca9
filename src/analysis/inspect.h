// What a file holds, as its JSON declares it. Arrays are in the file's order; -1 is "none".
#pragma once

#include "gltf/asset.h"

namespace lens {

struct BufferInfo {
  std::optional<i64> byte_length;
  std::optional<std::string> uri;  ///< a data URI is cut after its header
  bool fallback = false;
};

struct MeshoptInfo {
  std::string extension, mode, filter;
  int buffer = -1;
  i64 byte_offset = 0;
  std::optional<i64> byte_length, byte_stride, count;
};

struct ViewInfo {
  int buffer = -1;
  i64 byte_offset = 0;
  std::optional<i64> byte_length, byte_stride, target;
  std::optional<MeshoptInfo> meshopt;
};

struct AccessorInfo {
  std::optional<std::string> name;
  std::optional<i64> buffer_view;
  i64 byte_offset = 0;
  std::optional<i64> component_type;
  std::optional<std::string> type;
  bool normalized = false;
  std::optional<i64> count;
  std::optional<std::vector<double>> min, max;
  std::optional<i64> sparse_count;
  std::optional<std::string> compression;  ///< "meshopt" or "draco"
  std::vector<Use> uses;
};

struct PrimitiveInfo {
  Facts attributes;
  std::optional<i64> indices, material;
  int mode = 4;
  std::vector<Facts> targets;
  std::optional<i64> draco_view;
};

struct MeshInfo {
  std::optional<std::string> name;
  std::vector<PrimitiveInfo> primitives;
  std::vector<double> weights;
  std::vector<std::string> target_names;
};

struct NodeInfo {
  std::optional<std::string> name;
  std::optional<i64> mesh, skin, parent;
};

struct SceneInfo {
  std::optional<std::string> name;
  std::optional<i64> first_mesh;
};

struct Named {
  std::optional<std::string> name;
};

struct MaterialInfo {
  std::optional<std::string> name;
  std::vector<double> base_color, uv_transform;
  bool double_sided = false, textured = false, nearest = false;
  double alpha_cutoff = 0;
  int image = -1, wrap_s = 0, wrap_t = 0;
};

struct Inspection {
  std::string container;  ///< "glb" or "gltf"
  i64 byte_length = 0;
  std::optional<std::string> generator;
  std::vector<std::string> extensions_used, extensions_required;
  std::vector<BufferInfo> buffers;
  std::vector<ViewInfo> buffer_views;
  std::vector<AccessorInfo> accessors;
  std::vector<MeshInfo> meshes;
  std::vector<NodeInfo> nodes;
  std::vector<SceneInfo> scenes;
  std::vector<Named> skins, animations;
  std::vector<MaterialInfo> materials;
  /// Only for an excerpt: each accessor's index in the file that was cut.
  std::optional<std::vector<double>> excerpt;
};

[[nodiscard]] Inspection inspect(const Asset& asset);

/// The JSON at a pointer, shortened to what a panel can show; empty if there is none.
[[nodiscard]] std::string json_at(const Document& document, std::string_view pointer);

}  // namespace lens
