// A vertex layout as text: our own short form, vertexAttribPointer calls, or a WebGPU layout.
#pragma once

#include "accessor/source.h"
#include "diff/formats/text.h"
#include "gallery/candidates.h"

namespace lens::diff {

struct AttributePointer {
  std::string name;  ///< whatever the text calls it
  Format format;
  i64 offset = 0;
  i64 stride = 0;  ///< 0 means packed
};

struct VertexLayout {
  std::vector<AttributePointer> attributes;
  std::optional<ComponentType> index_type;
};

/// Whether a text is a layout, and not rows of numbers.
[[nodiscard]] bool is_layout(std::string_view text);
[[nodiscard]] Result<VertexLayout> read_layout(std::string_view text);
/// "f32x3", "u8nx4", or WebGPU's "float32x3" and "unorm8x4", in lower case.
[[nodiscard]] std::optional<Format> format_named(std::string_view word);
/// "f32x3@12/32".
[[nodiscard]] std::string short_form(const AttributePointer& attribute);

/// What a loader reads that uploads a primitive's bufferViews as they are, and then sets up this layout. It takes the
/// primitive that the layout fits best. Its `mistake` is empty if the table has no name for it.
[[nodiscard]] Result<Candidate> overrides_for(Sources& sources, const VertexLayout& layout);

}  // namespace lens::diff
