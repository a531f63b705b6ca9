// The parts of glTF that bear on geometry, typed. Nothing here is known to be valid, except that a
// reference of 0 or more points at something. Texts and `json` point into the parsed JSON.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "base/interval.h"
#include "gltf/fields.h"
#include "gltf/format.h"

namespace lens {

/// A vector indexed by glTF's own signed indices.
template <typename T>
struct List : std::vector<T> {
  using std::vector<T>::vector;
  T& operator[](i64 index) { return this->data()[index]; }
  const T& operator[](i64 index) const { return this->data()[index]; }
  [[nodiscard]] int count() const { return static_cast<int>(this->size()); }
  [[nodiscard]] bool has(i64 index) const { return index >= 0 && index < count(); }
};

struct Buffer {
  Json json;
  std::optional<i64> byte_length;
  Json uri;
  bool fallback = false;  ///< tagged as only a stand-in for meshopt views
};

/// Bytes of a buffer, as a bufferView or its meshopt extension declares them.
struct BufferRange {
  Json json;  ///< the object that declares them
  int buffer = kBroken;
  i64 byte_offset = 0;
  std::optional<i64> byte_length;

  /// Empty if the length is missing or negative.
  [[nodiscard]] Interval bytes() const {
    return {byte_offset, byte_offset + std::max<i64>(byte_length.value_or(0), 0)};
  }
};

struct Meshopt : BufferRange {
  std::optional<i64> byte_stride, count;
  std::string_view mode, filter;
  bool khr = false;
};

struct BufferView : BufferRange {
  static constexpr int kArrayBuffer = 34962;
  static constexpr int kElementArrayBuffer = 34963;

  i64 byte_stride = 0;  ///< 0 when it declares none
  i64 target = 0;
  std::optional<Meshopt> meshopt;

  /// The buffer that is really read. With meshopt, the view's own is only a fallback.
  [[nodiscard]] int stored_buffer() const { return meshopt ? meshopt->buffer : buffer; }
};

struct Sparse {
  Json json;
  i64 count = 0;
  int indices_view = kBroken, values_view = kBroken;
  i64 indices_offset = 0, values_offset = 0;
  std::optional<ComponentType> indices_type;
};

enum class Role : std::uint8_t { attribute, indices, target, inverse_bind_matrices, input, output, instance };

/// One place that refers to an accessor. Indices that do not apply to the role are -1.
struct Use {
  Role role = Role::attribute;
  /// What a `semantic` override matches: "POSITION", "indices", "targets.NORMAL", "input"…
  std::string semantic;
  int mesh = -1, primitive = -1, target = -1;
  int skin = -1, animation = -1, sampler = -1, node = -1;
};

/// Where in a Draco stream an accessor's data is.
struct DracoSlot {
  int mesh = 0, primitive = 0;
  i64 id = 0;  ///< the attribute's unique id, or -1 for the indices
};

/// Work that goes through an accessor again for each use stops after this many: one accessor can have a million.
inline constexpr std::size_t kMostUses = 64;

struct Accessor {
  Json json;
  int buffer_view = kAbsent;
  i64 byte_offset = 0;
  std::optional<ComponentType> component_type;
  std::optional<Type> type;
  bool normalized = false;
  bool extended_float = false;  ///< f16 or f64 under its extension, which allows it wherever f32 is
  std::optional<i64> count;
  std::vector<double> min, max;
  std::optional<Sparse> sparse;
  std::optional<DracoSlot> draco;  ///< in the first primitive whose stream holds it
  std::vector<Use> uses;
  bool has_one_semantic = true;  ///< in all its uses, which can be a million

  [[nodiscard]] std::optional<Format> format() const {
    if (!component_type || !type) return {};
    return Format{*component_type, *type, normalized};
  }
  /// Inside Draco it has none, since `buffer_view` is then only a fallback.
  [[nodiscard]] int own_view() const { return draco ? kAbsent : buffer_view; }
  /// Whether this primitive's use of it is among the first kMostUses.
  [[nodiscard]] bool is_early_use(int mesh, int primitive) const {
    return uses.size() <= kMostUses ||
           std::pair(mesh, primitive) < std::pair(uses[kMostUses].mesh, uses[kMostUses].primitive);
  }
};

[[nodiscard]] inline bool is_influence(std::string_view attribute) {
  return attribute.starts_with("JOINTS_") || attribute.starts_with("WEIGHTS_");
}
/// Of JOINTS_n and WEIGHTS_n. Real files have one or two.
inline constexpr int kMostJointSets = 16;

struct Attribute {
  Json json;
  std::string_view name;
  int accessor = kBroken;
};

struct Attributes : std::vector<Attribute> {
  /// The accessor of that name, kAbsent or kBroken.
  [[nodiscard]] int find(std::string_view name) const;
};

enum class Mode : std::uint8_t { points, lines, line_loop, line_strip, triangles, triangle_strip, triangle_fan };

/// Whether its lines or triangles share no corners in the list of indices.
[[nodiscard]] constexpr bool is_list(Mode mode) { return mode == Mode::lines || mode == Mode::triangles; }

struct Draco {
  Json json;
  int buffer_view = kBroken;
  /// The accessors that its stream holds, each with its DracoSlot::id.
  std::vector<std::pair<int, i64>> ids;
};

struct Primitive {
  Json json;
  Attributes attributes;
  int indices = kAbsent;
  int material = kAbsent;
  Mode mode = Mode::triangles;
  List<Attributes> targets;
  std::optional<Draco> draco;

  [[nodiscard]] int draco_view() const { return draco ? draco->buffer_view : kAbsent; }
  [[nodiscard]] bool has_joints() const {
    return attributes.find("JOINTS_0") >= 0 && attributes.find("WEIGHTS_0") >= 0;
  }
};

struct Image {
  Json json;
  Json uri;
  int buffer_view = kAbsent;
};

struct TextureUse {
  Json json;
  i64 tex_coord = 0;
};

// A sampler's values, which are WebGL's.
inline constexpr int kRepeat = 10497, kClampToEdge = 33071, kMirroredRepeat = 33648, kNearest = 9728;

struct TextureMap {
  int image = kAbsent;  ///< kBroken if it has a texture without a usable image
  i64 tex_coord = 0;
  /// KHR_texture_transform as the two rows of a 2 × 3 matrix.
  std::vector<double> uv_transform{1, 0, 0, 0, 1, 0};
  int wrap_s = kRepeat, wrap_t = kRepeat;
  bool nearest = false;
};

/// As far as a picture of the geometry needs it. The map is its base colour texture.
struct Material : TextureMap {
  Json json;
  std::vector<double> base_color{1, 1, 1, 1};
  bool double_sided = false, unlit = false;
  std::string_view alpha_mode;
  double alpha_cutoff = 0;  ///< 0 unless alphaMode is MASK
  bool needs_tangents = false;
  bool has_normal_texture = false;
  std::vector<TextureUse> textures;
};

struct Mesh {
  Json json;
  List<Primitive> primitives;
  std::vector<double> weights;
};

struct Node {
  Json json;
  int mesh = kAbsent, skin = kAbsent;
  int parent = kAbsent;  ///< parents form a forest, whatever the file says
  /// Each is empty when absent.
  std::vector<double> matrix, translation, rotation, scale, weights;
  Attributes instances;  ///< EXT_mesh_gpu_instancing
  bool visible = true;   ///< KHR_node_visibility
};

struct Scene {
  Json json;
  std::vector<int> nodes;
};

struct Skin {
  Json json;
  int inverse_bind_matrices = kAbsent;
  std::vector<int> joints;
};

struct Sampler {
  enum class Interpolation : std::uint8_t { linear, step, cubic_spline };

  Json json;
  int input = kBroken, output = kBroken;
  Interpolation interpolation = Interpolation::linear;
};

/// A KHR_animation_pointer to a node counts as a channel on that node. Its visibility has the path "visible".
struct Channel {
  Json json;
  int sampler = kBroken, node = kAbsent;
  std::string_view path;
  bool by_pointer = false;
  int target = 0;  ///< with the path "weight", for a pointer to the weight of one morph target
};

struct Animation {
  Json json;
  List<Sampler> samplers;
  std::vector<Channel> channels;
};

struct Document {
  Json json;
  List<Buffer> buffers;
  List<BufferView> buffer_views;
  List<Accessor> accessors;
  List<Mesh> meshes;
  List<Node> nodes;
  List<Scene> scenes;
  List<Skin> skins;
  List<Animation> animations;
  List<Image> images;
  List<Material> materials;
  int scene = kAbsent;
  bool draft = false;              ///< a later version than 2.0, whose rules are not final
  bool quantized = false;          ///< extensionsUsed lists KHR_mesh_quantization
  bool primitive_restart = false;  ///< and KHR_mesh_primitive_restart
  std::vector<int> parents_first;  ///< every node, after its parent

  [[nodiscard]] bool uses(std::string_view extension) const;
  [[nodiscard]] bool requires_extension(std::string_view extension) const;
  /// Whether the largest index of its type restarts a primitive of this mode.
  [[nodiscard]] bool restarts(Mode mode) const { return primitive_restart && mode != Mode::points && !is_list(mode); }
  /// Null if there is no such primitive.
  [[nodiscard]] const Primitive* primitive(int mesh, int index) const;
  /// Null for an accessor without a view, with a broken one, or inside Draco.
  [[nodiscard]] const BufferView* view_of(const Accessor& accessor) const;
  /// The extension of the primitive that holds a slot.
  [[nodiscard]] const Draco& draco_of(const DracoSlot& slot) const;
  /// The view of an accessor's rows, or of the Draco stream that holds them.
  [[nodiscard]] int stored_view(const Accessor& accessor) const {
    return accessor.draco ? draco_of(*accessor.draco).buffer_view : accessor.buffer_view;
  }
};

/// Whether a list of strings has this one.
[[nodiscard]] bool lists(Json names, std::string_view name);

/// Fails only for JSON that is not glTF 2, or is past a limit.
[[nodiscard]] Result<Document> parse_document(Json root, Findings& findings);

}  // namespace lens
