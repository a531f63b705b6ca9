// JSON text, written front to back into budgeted memory.
#pragma once

#include "gltf/json.h"

namespace lens {

class JsonWriter {
 public:
  /// `bracket` is [ or {.
  JsonWriter& open(char bracket);
  JsonWriter& close(char bracket);
  /// `name` must need no escaping.
  JsonWriter& key(std::string_view name);
  /// For a name from a file.
  JsonWriter& quoted_key(std::string_view name);
  JsonWriter& integer(i64 value);
  JsonWriter& number(double value);
  JsonWriter& flag(bool value) { return item(value ? "true" : "false"); }
  JsonWriter& text(std::string_view value);
  /// A value, or members, that are JSON already.
  JsonWriter& item(std::string_view json);

  /// Fails if memory ran out on the way.
  [[nodiscard]] Result<Block> finish();

 private:
  /// Where to write up to `size` characters, after any comma that is due. Null once memory has run out.
  char* room(std::size_t size);
  [[gnu::noinline]] bool grow(std::size_t size);

  Block out_;
  char* at_ = nullptr;
  char* end_ = nullptr;
  bool follows_ = false;  ///< whether the next item needs a comma
  Error error_;
};

}  // namespace lens
