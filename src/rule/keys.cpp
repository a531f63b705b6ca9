#include "rule/keys.h"

namespace lens {

std::string word_for(Key key, i64 value) {
  const KeyInfo& info = info_of(key);
  if (info.kind == KeyInfo::Kind::number) return std::to_string(value);
  if (info.kind == KeyInfo::Kind::word) return info.words[static_cast<std::size_t>(value)];
  return value != 0 ? "true" : "false";
}

}  // namespace lens
