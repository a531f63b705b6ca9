// The names of enumerators and fields as JavaScript, links and message keys spell them.
#pragma once

#include <magic_enum/magic_enum.hpp>
#include <optional>
#include <string>

namespace lens {

/// "false_color" becomes "falseColor".
[[nodiscard]] std::string camel_case(std::string_view name);

template <typename Enum>
[[nodiscard]] std::string word_of(Enum value) {
  return camel_case(magic_enum::enum_name(value));
}

template <typename Enum>
[[nodiscard]] std::optional<Enum> from_word(std::string_view word) {
  for (const Enum value : magic_enum::enum_values<Enum>()) {
    if (word_of(value) == word) return value;
  }
  return {};
}

}  // namespace lens
