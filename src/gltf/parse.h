// The parsers that parse_document() is made of, in the order in which it calls them. Each can
// refer to what the earlier ones made.
#pragma once

#include "gltf/document.h"

namespace lens {

void parse_storage(Document& document, Findings& findings);    ///< buffers, views, accessors
void parse_materials(Document& document, Findings& findings);  ///< images, materials
void parse_meshes(Document& document, Findings& findings);
void parse_scenes(Document& document, Findings& findings);  ///< nodes, scenes, skins, animations

/// A map of names to accessors. Of two equal names, the last counts.
[[nodiscard]] Attributes parse_attributes(Json map, const Document& document, Findings& findings);
/// Notes a use of an accessor, if the reference is sound.
void add_use(Document& document, int accessor, Use use);

/// Its KHR_texture_transform, as in TextureMap.
[[nodiscard]] std::vector<double> uv_transform_of(const TextureUse& texture);

}  // namespace lens
