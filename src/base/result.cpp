#include "base/result.h"

namespace lens {

std::unexpected<Error> fail(Code code, std::string_view pointer, Args args) {
  return fail(Finding(code, pointer, args));
}

std::unexpected<Error> fail(Finding finding) {
  return std::unexpected<Error>(std::make_shared<const Finding>(std::move(finding)));
}

std::unexpected<Error> pending() {
  static const Error shared = fail(Code::pending).error();
  return std::unexpected(shared);
}

bool is_pending(const Error& error) { return error == pending().error(); }

bool is_too_large(const Error& error) {
  return error && (error->code == Code::limit_exceeded || error->code == Code::out_of_memory);
}

}  // namespace lens
