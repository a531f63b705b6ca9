// The one interface to outside code: the codecs and the tangent generator. The wasm build serves it with their makers'
// own modules, loaded on demand; native builds serve it with the meshoptimizer library.
#pragma once

#include <optional>

#include "base/block.h"
#include "gltf/format.h"

namespace lens {

enum class Codec : std::uint8_t { meshopt, draco, tangents };

/// Meets every precondition of meshoptimizer's decoders; only plan_meshopt() makes one.
struct MeshoptJob {
  std::string_view mode;
  std::string_view filter;
  i64 count = 0;
  i64 stride = 0;
};

struct DracoShape {
  i64 points = 0;
  i64 faces = 0;
};

class Decoders {
 public:
  Decoders() = default;
  Decoders(const Decoders&) = delete;
  Decoders& operator=(const Decoders&) = delete;
  virtual ~Decoders() = default;

  /// The other calls are made only when this is true.
  [[nodiscard]] virtual bool ready(Codec codec) = 0;

  /// Fills count × stride bytes. Returns meshoptimizer's status: 0, or -1, -2, -3.
  [[nodiscard]] virtual int meshopt(const MeshoptJob& job, Bytes stream, std::span<std::byte> out) = 0;

  /// Decodes a stream and keeps it until draco_close(). Nothing if it does not decode.
  [[nodiscard]] virtual std::optional<DracoShape> draco_open(Bytes stream) = 0;
  /// 0 if the stream has no attribute with that unique id.
  [[nodiscard]] virtual int draco_components(i64 id) = 0;
  [[nodiscard]] virtual bool draco_has_floats(i64 id) = 0;
  /// Fills points × components values of that type; for id -1, 3 × faces u32 indices.
  [[nodiscard]] virtual bool draco_copy(i64 id, ComponentType type, std::span<std::byte> out) = 0;
  virtual void draco_close() = 0;

  /// MikkTSpace's tangents, four floats for each corner of a list of triangles, from its floats: three, three and two.
  virtual void tangents(Bytes positions, Bytes normals, Bytes uvs, std::span<std::byte> out) = 0;
};

}  // namespace lens
