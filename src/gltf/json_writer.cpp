#include "gltf/json_writer.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace lens {
namespace {

/// Most pieces are a few characters, for which a call to memcpy costs more than the copy.
[[clang::no_builtin("memcpy", "memmove")]] char* put(std::string_view text, char* out) {
  for (const char c : text) *out++ = c;
  return out;
}

}  // namespace

char* JsonWriter::room(std::size_t size) {
  if (std::cmp_less_equal(end_ - at_, size)) {
    const i64 used = at_ - out_.as<char>().data();
    if (!error_) error_ = error_of(out_.resize(2 * (used + static_cast<i64>(size)) + 256));
    if (error_) return nullptr;
    at_ = out_.as<char>().data() + used;
    end_ = at_ + (out_.size() - used);
  }
  if (std::exchange(follows_, true)) *at_++ = ',';
  return at_;
}

JsonWriter& JsonWriter::item(std::string_view json) {
  if (char* out = room(json.size())) at_ = put(json, out);
  return *this;
}

JsonWriter& JsonWriter::open(char bracket) {
  item({&bracket, 1}).follows_ = false;
  return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
  follows_ = false;
  return item({&bracket, 1});
}

JsonWriter& JsonWriter::key(std::string_view name) {
  if (char* out = room(name.size() + 3)) at_ = put("\":", put(name, put("\"", out)));
  follows_ = false;
  return *this;
}

JsonWriter& JsonWriter::quoted_key(std::string_view name) {
  text(name).follows_ = false;
  item(":").follows_ = false;
  return *this;
}

JsonWriter& JsonWriter::text(std::string_view value) {
  const auto needs_escape = [](char c) { return static_cast<unsigned char>(c) < 0x20 || c == '"' || c == '\\'; };
  if (std::ranges::any_of(value, needs_escape)) return item(quoted(value));
  if (char* out = room(value.size() + 2)) at_ = put("\"", put(value, put("\"", out)));
  return *this;
}

JsonWriter& JsonWriter::integer(i64 value) {
  constexpr std::size_t kLongest = 20;
  if (char* out = room(kLongest)) at_ = std::to_chars(out, out + kLongest, value).ptr;
  return *this;
}

JsonWriter& JsonWriter::number(double value) { return item(std::isfinite(value) ? number_text(value) : "null"); }

Result<Block> JsonWriter::finish() {
  if (error_) return std::unexpected(error_);
  out_.shrink(at_ - out_.as<char>().data());
  return std::move(out_);
}

}  // namespace lens
