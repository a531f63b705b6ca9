// Strings and numbers as JSON text.
#include <cmath>
#include <nlohmann/json.hpp>

#include "gltf/json.h"

namespace lens {

std::string quoted(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string number_text(double number) {
  if (!std::isfinite(number)) return std::string(number < 0 ? "-" : "") + (std::isnan(number) ? "nan" : "inf");
  // A reader that wants an integer may refuse one with an exponent.
  if (number != 0 && std::abs(number) <= kMaxInteger && number == std::floor(number))
    return std::to_string(static_cast<i64>(number));
  const std::string digits = nlohmann::json(number).dump();
  return digits.substr(0, digits.size() - (digits.ends_with(".0") ? 2 : 0));
}

}  // namespace lens
