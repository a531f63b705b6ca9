// Facts about a file: a code, a place and numbers. The core never words them; web/words does.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/codes.h"

namespace lens {

/// Every size, offset and count. It is signed and 64 bits wide on wasm32 too.
using i64 = std::int64_t;

/// In the order of the enum.
[[nodiscard]] std::vector<std::string> code_names();
[[nodiscard]] std::string name_of(Code code);
[[nodiscard]] std::optional<Code> code_named(std::string_view name);

/// Cuts between UTF-8 characters, and adds an ellipsis if it does.
[[nodiscard]] std::string shortened(std::string_view text, std::size_t length);

enum class Severity : std::uint8_t { error, warning, info };

/// A named number or text as a caller writes it. It borrows the text.
struct Arg {
  template <typename T>
    requires std::integral<T> || std::floating_point<T>
  Arg(const char* name, T number) : name(name), number(static_cast<double>(number)) {}
  Arg(const char* name, std::string_view text) : name(name), text(text), is_text(true) {}

  const char* name;
  double number = 0;
  std::string_view text;
  bool is_text = false;
};
using Args = std::initializer_list<Arg>;

struct Fact {
  std::string name;
  double number = 0;
  std::string text;
  bool is_text = false;
};

/// A fact named "case" picks one of a code's wordings, and one named "hint" adds a likely cause.
struct Facts {
  std::vector<Fact> list;

  void add(Args args);
  [[nodiscard]] const Fact* find(std::string_view name) const;
};

struct Finding {
  Finding() = default;
  Finding(Code code, std::string_view pointer, Args args = {}, Severity severity = Severity::error);

  Code code = Code::pending;
  Severity severity = Severity::error;
  std::string pointer;  ///< JSON pointer; empty for the container
  Facts facts;          ///< of the first occurrence
  i64 count = 1;        ///< occurrences folded into this one
  int accessor = -1;    ///< the accessor to look at, if any
};

/// A list that folds repeats, so that its size does not depend on the size of the file.
class Findings {
 public:
  /// Places kept per code. Later ones add to the count of the last.
  static constexpr int kPlacesPerCode = 200;

  void add(Finding finding);
  void error(Code code, std::string_view pointer, Args args = {}, i64 count = 1);
  void warning(Code code, std::string_view pointer, Args args = {}, i64 count = 1);
  void info(Code code, std::string_view pointer, Args args = {}, i64 count = 1);

  [[nodiscard]] const std::vector<Finding>& list() const { return list_; }

 private:
  void add(Finding finding, i64 count);

  std::vector<Finding> list_;
  std::map<Code, std::vector<std::size_t>> by_code_;
};

}  // namespace lens
