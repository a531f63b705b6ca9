// What is known of each extension, and so what may be said of a file, or done to one, that uses it.
#pragma once

#include "gltf/document.h"

namespace lens {

inline constexpr const char* kInstancing = "EXT_mesh_gpu_instancing";
/// The extensions that change what accessors may hold just by being declared.
inline constexpr const char* kDeclarations[] = {"KHR_mesh_quantization", "KHR_mesh_primitive_restart",
                                                "KHR_accessor_float16", "KHR_accessor_float64"};

/// Whether it is read here or has nothing to do with geometry, and names no buffer or view in an unknown way.
[[nodiscard]] bool is_understood(std::string_view name);

/// Required extensions that may give geometry a meaning that is not read here.
[[nodiscard]] std::vector<std::string_view> unknown_required(const Document& document);

/// Whether one of `unknown` extends the accessor, its view, its buffer or a primitive that uses it.
/// Its bytes then need not be what core glTF makes of them.
[[nodiscard]] bool is_extended_by(const Document& document, int accessor, std::span<const std::string_view> unknown);

/// The objects of all extensions that may name buffers or views under keys that are not known here.
[[nodiscard]] std::vector<Json> opaque_extensions(const Document& document);

}  // namespace lens
