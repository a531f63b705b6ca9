// What repair needs to know of a diagnosed file: where its true values are, and which of them can stay there.
#pragma once

#include "base/interval.h"
#include "diagnose/diagnosis.h"
#include "gltf/document.h"

namespace lens {

struct AccessorPlan {
  enum class Content : std::uint8_t { values, indices, joints };

  Rule rule;  ///< reads its true values
  Content content = Content::values;
  int view = kAbsent;        ///< of its rows, else of its stream or its sparse values
  bool vertex = false;       ///< a vertex attribute or a morph target
  bool legal_format = true;  ///< glTF allows the rule's format for its use
  bool may_restart = false;  ///< an extension lets its largest index restart its strip
  bool has_restart = false;  ///< it has that index where it may not
  bool rewrite = false;      ///< no declaration makes its bytes legal where they are
};

/// The bytes that a bufferView takes in a buffer: its own, or its meshopt stream's.
struct ViewPlan {
  int buffer = kBroken;
  Interval bytes;   ///< as declared
  Storage storage;  ///< how they are really found
  i64 added = 0;    ///< bytes that text mode added to the view's own length
  bool image = false;
  bool has_accessors = false;
};

struct RepairPlan {
  List<AccessorPlan> accessors;
  List<ViewPlan> views;
};

/// A finding at an accessor's pointer, with the facts that name it. `view` is as in its plan.
[[nodiscard]] Finding about_accessor(const Document& document, int accessor, int view, Code code, Args args);

namespace diagnosis {

struct DiagnosisState;

[[nodiscard]] RepairPlan plan_repair(const DiagnosisState& state, std::span<const Diagnosis> diagnoses);

}  // namespace diagnosis
}  // namespace lens
