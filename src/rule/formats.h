// The formats, counts and alignments that glTF allows an accessor for each use. A list of formats is text, like
// "VEC3 f32, VEC4 u8n", since findings quote it.
#pragma once

#include "gltf/document.h"

namespace lens {

// The validator's tolerances: on lengths, where they leave room for 8-bit components, and on a sum for each weight in
// it.
inline constexpr double kUnitVector = 0.00674;
inline constexpr double kUnitQuaternion = 0.00769;
inline constexpr double kPerWeight = 2e-7;

inline constexpr std::string_view kIndexFormats = "SCALAR u8, SCALAR u16, SCALAR u32";
inline constexpr std::string_view kInverseBindFormats = "MAT4 f32";
inline constexpr std::string_view kInputFormats = "SCALAR f32";

/// These three are empty where any format will do: for a custom name, or a path that an extension defines.
[[nodiscard]] std::string attribute_formats(const Document& document, std::string_view name, bool morph);
[[nodiscard]] std::string_view instance_formats(std::string_view name);
[[nodiscard]] std::string_view output_formats(std::string_view path);

/// The elements of a sampler's output for each of its input; 0 for the weights of a node without morph targets.
[[nodiscard]] i64 outputs_per_key(const Document& document, const Sampler& sampler, const Channel& channel);

/// Which of glTF's rules of alignment some rows break.
struct Misalignment {
  bool offset = false;  ///< byteOffset is no multiple of the component's size
  bool total = false;   ///< nor is the start in the buffer
  bool word = false;    ///< byteOffset is no multiple of 4, which vertex attributes and matrices need
  bool stride = false;  ///< nor is the stride of a vertex attribute

  [[nodiscard]] bool any() const { return offset || total || word || stride; }
};
[[nodiscard]] Misalignment misalignment_of(const Format& format, bool vertex, i64 view_offset, i64 byte_offset,
                                           i64 stride);

[[nodiscard]] bool is_listed(const Format& format, std::string_view formats);
[[nodiscard]] bool has_format(const Accessor& accessor, std::string_view formats);
/// What the JSON says, even if that is no format.
[[nodiscard]] std::string format_name(const Accessor& accessor);

}  // namespace lens
