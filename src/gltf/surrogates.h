// JSON allows half of a surrogate pair, which ends a name that JavaScript has cut short. nlohmann's lexer refuses it.
#pragma once

#include <string>

namespace lens {

/// The text with U+FFFD in place of each, or nothing if it has none.
[[nodiscard]] std::string without_lone_surrogates(std::string_view json);

}  // namespace lens
