// Short ways for the core's tests to open a file and to look at answers.
#pragma once

#include <gtest/gtest.h>

#include <random>

#include "support/host.h"
#include "support/writer.h"

namespace lens::test {

using Numbers = std::vector<double>;
using Texts = std::vector<std::string>;

/// The value of a result. An error ends the test.
template <typename T>
T must(Result<T> result) {
  if (!result) throw std::runtime_error(name_of(result.error()->code) + " at " + result.error()->pointer);
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

template <typename T>
T must(std::optional<T> value) {
  if (!value) throw std::runtime_error("There is no value.");
  return std::move(*value);
}

struct OpenModel : Host {
  explicit OpenModel(const Writer& file) : Host(file.glb()) { must(open()); }
};

/// Empty if there is no such fact.
inline std::string text_fact(const Finding& finding, std::string_view name) {
  const Fact* fact = finding.facts.find(name);
  return fact != nullptr ? fact->text : "";
}

/// -1 if there is no such fact.
inline i64 number_fact(const Finding& finding, std::string_view name) {
  const Fact* fact = finding.facts.find(name);
  return fact != nullptr ? static_cast<i64>(fact->number) : -1;
}

/// "CODE", or "CODE.case".
inline std::string label(const Finding& finding) {
  const std::string which = text_fact(finding, "case");
  return which.empty() ? name_of(finding.code) : name_of(finding.code) + '.' + which;
}

template <typename T>
std::string outcome(const Result<T>& result) {
  return result ? "ok" : label(*result.error());
}

inline Texts labels(const std::vector<Finding>& findings) {
  Texts all;
  for (const Finding& finding : findings) all.push_back(label(finding));
  return all;
}

inline Numbers numbers(const Values& values) {
  Numbers all;
  for (i64 i = 0; i < values.size(); ++i) all.push_back(values[i]);
  return all;
}

/// The same on every platform, which the standard's distributions are not.
class Dice {
 public:
  i64 between(i64 low, i64 high) {
    return low + static_cast<i64>(engine_() % static_cast<std::uint64_t>(high - low + 1));
  }
  bool flip() { return between(0, 1) == 1; }
  std::string bytes(i64 count) {
    std::string all;
    while (std::ssize(all) < count) all += static_cast<char>(between(0, 255));
    return all;
  }

 private:
  std::mt19937_64 engine_{2024};
};

}  // namespace lens::test
