// Errors as values.
#pragma once

#include <expected>
#include <memory>
#include <utility>

#include "base/finding.h"

namespace lens {

/// Behind a pointer, so that passing one up the stack costs little code.
using Error = std::shared_ptr<const Finding>;

template <typename T>
using Result = std::expected<T, Error>;

[[nodiscard]] std::unexpected<Error> fail(Code code, std::string_view pointer = {}, Args args = {});
[[nodiscard]] std::unexpected<Error> fail(Finding finding);

/// Not a fault: the store has noted what is lacking, and the call is to be made again.
[[nodiscard]] std::unexpected<Error> pending();
[[nodiscard]] bool is_pending(const Error& error);
/// Not a fault of the file either: the work is past a limit of ours, or past the memory that is left. False for null.
[[nodiscard]] bool is_too_large(const Error& error);

/// The error of a result, or null.
template <typename T>
[[nodiscard]] Error error_of(const Result<T>& result) {
  return result ? nullptr : result.error();
}

}  // namespace lens

/// The value of a Result, or an early return of its error.
#define LENS_TRY(...)                                                       \
  ({                                                                        \
    auto lens_tried = (__VA_ARGS__);                                        \
    if (!lens_tried) return std::unexpected(std::move(lens_tried).error()); \
    *std::move(lens_tried);                                                 \
  })
