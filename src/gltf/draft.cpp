#include "gltf/draft.h"

#include <algorithm>

namespace lens {

Draft::Draft(std::string_view text) : literal_(quoted(text)) {}

Draft Draft::array() {
  Draft draft;
  draft.open(Json::Kind::array);
  return draft;
}

Draft Draft::object() {
  Draft draft;
  draft.open(Json::Kind::object);
  return draft;
}

void Draft::open(Json::Kind kind) {
  if (kind_ == kind) return;
  kind_ = kind;
  children_.clear();
  keys_.clear();
  const Json parsed = std::exchange(parsed_, {});
  if (!parsed.is(kind)) return;
  for (const Json child : parsed) {
    children_.emplace_back(child);
    if (kind == Json::Kind::object) keys_.emplace_back(child.key());
  }
}

Draft& Draft::operator[](std::string_view name) {
  open(Json::Kind::object);
  // Of two members with one name, readers take the last.
  for (std::size_t i = keys_.size(); i-- > 0;) {
    if (keys_[i] == name) return children_[i];
  }
  keys_.emplace_back(name);
  return children_.emplace_back();
}

void Draft::erase(std::string_view name) {
  if (kind_ != Json::Kind::object && !parsed_[name]) return;
  open(Json::Kind::object);
  for (auto i = std::ssize(keys_); i-- > 0;) {
    if (keys_.begin()[i] != name) continue;
    keys_.erase(keys_.begin() + i);
    children_.erase(children_.begin() + i);
  }
}

Draft& Draft::at(i64 index) {
  open(Json::Kind::array);
  return children_[static_cast<std::size_t>(index)];
}

Draft& Draft::push(Draft item) {
  open(Json::Kind::array);
  return children_.emplace_back(std::move(item));
}

std::string Draft::text() const {
  std::string out;
  write(out);
  return out;
}

void Draft::write(std::string& out) const {
  if (kind_ == Json::Kind::none) {
    out += parsed_ ? parsed_.dump(std::string::npos) : literal_;
    return;
  }
  const bool object = kind_ == Json::Kind::object;
  out += object ? '{' : '[';
  for (std::size_t i = 0; i < children_.size(); ++i) {
    if (i > 0) out += ',';
    if (object) out.append(quoted(keys_[i])).push_back(':');
    children_[i].write(out);
  }
  out += object ? '}' : ']';
}

}  // namespace lens
