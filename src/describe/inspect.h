// What a file holds, as its JSON declares it. web/library/contents.ts has the shape of the answer.
#pragma once

#include "accessor/values.h"
#include "gltf/asset.h"

namespace lens {

/// Some members of the answer, as the UTF-8 of a JSON object. Building 100,000 objects across the
/// module's edge takes ten times as long as parsing them, and a host can parse only what it uses.
struct InspectionPart {
  std::string list;  ///< the name of its one member, or empty for the part that has all the small ones
  SharedValues json;
};

[[nodiscard]] Result<std::vector<InspectionPart>> inspect(const Asset& asset);

/// The JSON at a pointer, shortened to what a panel can show; empty if there is none.
[[nodiscard]] std::string json_at(const Document& document, std::string_view pointer);

}  // namespace lens
