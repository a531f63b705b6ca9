// The one table of mistakes, on which the gallery, explain and diagnose draw. A mistake is a wrong idea of glTF, as
// the values that it gives to keys of the rule. A loader that has it reads a right file wrongly. A writer that has it
// makes a file that only those values read rightly.
#pragma once

#include "rule/overrides.h"

namespace lens {

/// One accessor, as a loader meets it.
struct AccessorUse {
  const Use& use;
  Rule rule;            ///< as declared, with the mistakes that are supposed already
  i64 view_offset = 0;  ///< in the buffer
  i64 view_size = 0;
  i64 buffer_offset = 0;  ///< in the file
  bool sparse = false, compressed = false, filtered = false;
};

/// Whether the gallery shows a mistake, and whether one override then serves every accessor of a semantic.
enum class Gallery : std::uint8_t { no, by_semantic, by_accessor };

/// A setting that is the same for every file.
struct Change : Setting {
  consteval Change(Key key, auto value, std::string_view on = {}) : Setting(key, value), on(on) {}

  std::string_view on;  ///< semantics with spaces between them; empty for the whole model
};

/// It has either `value`, where that depends on the accessor, or `forms`.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): one small table, whose rows are written in this order.
struct Mistake {
  const char* id;
  Key key{};
  /// Nothing where the mistake does not bear on the accessor.
  std::optional<i64> (*value)(const AccessorUse& accessor) = nullptr;
  Gallery gallery = Gallery::no;
  /// What it costs explain to suppose it, and diagnose; each has its own scale. At 0, explain only uses the row to name
  /// a value that it has found by trying all, and diagnose leaves it alone.
  double loader_cost = 0, writer_cost = 0;
  /// The forms that it takes, commonest first. Each goes with all of `also`. A later row with the same id adds more.
  std::initializer_list<Change> forms, also;

  [[nodiscard]] bool is_in_gallery() const { return gallery != Gallery::no || value == nullptr; }
  [[nodiscard]] std::optional<i64> value_of(Key wanted, const AccessorUse& accessor) const {
    return value != nullptr && key == wanted ? value(accessor) : std::nullopt;
  }
};

/// Commonest first.
[[nodiscard]] std::span<const Mistake> all_mistakes();

/// The rows of the table that a candidate supposes.
class Mistakes {
 public:
  using Bits = std::bitset<128>;

  Mistakes() = default;
  explicit Mistakes(const Mistake& mistake) { bits.set(static_cast<std::size_t>(&mistake - all_mistakes().data())); }
  /// The first row that gives `key` this value, if any: for a value that was found and not supposed.
  Mistakes(const AccessorUse& accessor, Key key, i64 value);

  void add(const Mistakes& more) { bits |= more.bits; }
  /// The id of the one that sets `key`.
  [[nodiscard]] const char* id_on(Key key, const char* otherwise = "") const;

  Bits bits;
};

}  // namespace lens
