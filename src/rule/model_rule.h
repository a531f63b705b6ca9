// The keys of the whole model: what a loader does once its accessors are read.
#pragma once

#include "rule/rule.h"

namespace lens {

/// The small module is built to find every key as a right loader has it, which leaves the code of the mistakes out of
/// an embed's download. Its host asks the full module for any picture that has one.
class ModelRule {
 public:
  ModelRule() = default;
  explicit ModelRule(const PartialRule& keys) : keys_(keys.only(KeyScope::model)) {}

  /// For a setting that is not the usual one.
  [[nodiscard]] bool has(Setting setting) const;
  /// For a key that is no flag. The usual value is 0.
  [[nodiscard]] i64 operator[](Key key) const;
  /// Those that are overridden.
  [[nodiscard]] const PartialRule& keys() const { return keys_; }

 private:
  PartialRule keys_;
};

}  // namespace lens
