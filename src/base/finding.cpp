#include "base/finding.h"

#include <algorithm>
#include <utility>

#include "base/words.h"

template <>
struct magic_enum::customize::enum_range<lens::Code> {
  static constexpr int min = 0;
  static constexpr int max = 511;
};

namespace lens {
namespace {

char to_upper(char letter) { return letter >= 'a' ? static_cast<char>(letter - 'a' + 'A') : letter; }

/// Of a pointer or a fact. Names and URIs can be megabytes long.
constexpr std::size_t kLongestText = 300;

/// Two missing properties of one object are two findings, not a repeat.
bool same_texts(const Facts& a, const Facts& b) {
  if (a.list.size() != b.list.size()) return false;
  for (std::size_t i = 0; i < a.list.size(); ++i) {
    if (a.list[i].text != b.list[i].text) return false;
  }
  return true;
}

}  // namespace

std::string shortened(std::string_view text, std::size_t length) {
  if (text.size() <= length) return std::string(text);
  while (length > 0 && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U) --length;
  return std::string(text.substr(0, length)) + "…";
}

std::string camel_case(std::string_view name) {
  std::string word;
  for (std::size_t i = 0; i < name.size(); ++i) word += name[i] == '_' ? to_upper(name[++i]) : name[i];
  return word;
}

std::string name_of(Code code) {
  std::string name(magic_enum::enum_name(code));
  std::ranges::transform(name, name.begin(), to_upper);
  return name;
}

std::vector<std::string> code_names() {
  std::vector<std::string> names;
  for (const Code code : magic_enum::enum_values<Code>()) names.push_back(name_of(code));
  return names;
}

std::optional<Code> code_named(std::string_view name) {
  static const std::vector<std::string> names = code_names();
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) return {};
  return static_cast<Code>(found - names.begin());
}

void Facts::add(Args args) {
  for (const Arg& arg : args) list.push_back({arg.name, arg.number, shortened(arg.text, kLongestText), arg.is_text});
}

const Fact* Facts::find(std::string_view name) const {
  for (const Fact& fact : list) {
    if (fact.name == name) return &fact;
  }
  return nullptr;
}

Finding::Finding(Code code, std::string_view pointer, Args args, Severity severity)
    : code(code), severity(severity), pointer(shortened(pointer, kLongestText)) {
  facts.add(args);
  if (const Fact* named = facts.find("accessor")) accessor = static_cast<int>(named->number);
}

void Findings::add(Finding finding) {
  std::vector<std::size_t>& places = by_code_[finding.code];
  if (places.size() == kPlacesPerCode) {
    list_[places.back()].count += finding.count;
    return;
  }
  for (const std::size_t place : places) {
    if (list_[place].pointer == finding.pointer && same_texts(list_[place].facts, finding.facts)) {
      list_[place].count += finding.count;
      return;
    }
  }
  places.push_back(list_.size());
  list_.push_back(std::move(finding));
}

void Findings::add(Finding finding, i64 count) {
  finding.count = count;
  add(std::move(finding));
}

void Findings::error(Code code, std::string_view pointer, Args args, i64 count) {
  add({code, pointer, args, Severity::error}, count);
}

void Findings::warning(Code code, std::string_view pointer, Args args, i64 count) {
  add({code, pointer, args, Severity::warning}, count);
}

void Findings::info(Code code, std::string_view pointer, Args args, i64 count) {
  add({code, pointer, args, Severity::info}, count);
}

}  // namespace lens
