#include "gltf/json_writer.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/short_text.h"

namespace lens {

bool JsonWriter::grow(std::size_t size) {
  const i64 used = at_ - out_.as<char>().data();
  if (!error_) error_ = error_of(out_.resize(2 * (used + static_cast<i64>(size)) + 256));
  if (error_) return false;
  at_ = out_.as<char>().data() + used;
  end_ = at_ + (out_.size() - used);
  return true;
}

char* JsonWriter::room(std::size_t size) {
  if (std::cmp_less_equal(end_ - at_, size) && !grow(size)) return nullptr;
  if (std::exchange(follows_, true)) *at_++ = ',';
  return at_;
}

JsonWriter& JsonWriter::item(std::string_view json) {
  if (char* out = room(json.size())) at_ = copy_short(json, out);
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
  if (char* out = room(name.size() + 3)) at_ = copy_short("\":", copy_short(name, copy_short("\"", out)));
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
  if (char* out = room(value.size() + 2)) at_ = copy_short("\"", copy_short(value, copy_short("\"", out)));
  return *this;
}

JsonWriter& JsonWriter::integer(i64 value) {
  constexpr std::size_t kLongest = 20;
  char* out = room(kLongest);
  if (out == nullptr) return *this;
  // Most are indices that do not apply, or zeros.
  if (kQuick && value >= -9 && value <= 9) {
    *out = '-';
    at_ = out + (value < 0 ? 1 : 0);
    *at_++ = static_cast<char>('0' + std::abs(value));
  } else {
    at_ = std::to_chars(out, out + kLongest, value).ptr;
  }
  return *this;
}

JsonWriter& JsonWriter::number(double value) { return item(std::isfinite(value) ? number_text(value) : "null"); }

Result<Block> JsonWriter::finish() {
  if (error_) return std::unexpected(error_);
  out_.shrink(at_ - out_.as<char>().data());
  return std::move(out_);
}

}  // namespace lens
