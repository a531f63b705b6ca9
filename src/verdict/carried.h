// A sender's verdict inside an excerpt, whose few rows could not bear it out. docs/links.md has the format.
#pragma once

#include "gltf/json_writer.h"
#include "verdict/verdict.h"

namespace lens {

/// The JSON for the excerpt's extension. `numbers` gives an accessor's index in the whole file, if this is an excerpt.
void write_carried(JsonWriter& out, const Examined& examined, std::span<const double> numbers);

/// Findings keep the whole file's numbers. Every other `accessor` is the excerpt's, or -1 if it has none.
/// Nothing for an excerpt that carries no verdict.
[[nodiscard]] std::optional<Examined> read_carried(const Asset& asset);

}  // namespace lens
