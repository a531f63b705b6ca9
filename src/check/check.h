// Everything that is wrong with a file's geometry, under the Khronos validator's codes and pointers.
#pragma once

#include "check/bounds.h"
#include "check/shapes.h"

namespace lens {

/// What can be told without reading an accessor. Quick, whatever the size of the file.
[[nodiscard]] Result<void> check_structure(const Asset& asset, Findings& findings);

struct Lookups;
class AttributesCheck;

/// The checks on data, in steps, so that memory stays bounded and the host can show progress.
class DataCheck {
 public:
  DataCheck(Sources& sources, Findings structure);

  /// Checks the next few accessors, or the next piece of a large one. A pending step can be repeated.
  [[nodiscard]] Result<void> step();
  [[nodiscard]] i64 done() const { return next_; }
  [[nodiscard]] i64 total() const { return first_shape_ + shapes_.items(); }
  [[nodiscard]] const Findings& findings() const { return findings_; }
  [[nodiscard]] const ShapeCheck& shapes() const { return shapes_; }

 private:
  /// A primitive whose influences are to be checked against a skin, or without one, whose tangents are.
  struct AttributesItem {
    int mesh = 0, primitive = 0;
    int skin = -1;
  };

  /// How far the check of one item has got.
  struct Within {
    bool is_midway = false;
    i64 row = 0;
    BoundsCheck bounds;
    std::shared_ptr<AttributesCheck> check;
  };

  void list_primitives(const Accessor& accessor);
  /// These return about how many bytes they have read. Of a large item they check one piece, return nothing, and leave
  /// in `within` where the next starts.
  std::optional<i64> check_item(int item, Within& within, Findings& findings);
  std::optional<i64> check_accessor(int index, Within& within, Findings& findings);
  std::optional<i64> check_attributes(const AttributesItem& item, Within& within, Findings& findings);

  Sources& sources_;
  Findings findings_;
  int next_ = 0;
  Within within_;
  std::shared_ptr<const Lookups> lookups_;
  List<AttributesItem> attribute_items_;
  ShapeCheck shapes_;
  /// The items are the accessors, the views, `attribute_items_`, and the shapes.
  int first_attributes_ = 0, first_shape_ = 0;
};

/// The mesh and the primitive that a pointer leads into; -1 for each that it does not.
[[nodiscard]] std::pair<int, int> primitive_at(std::string_view pointer);

/// Errors first, each with the accessor that a reader should look at.
[[nodiscard]] std::vector<Finding> presented(const Document& document, const Findings& findings);

}  // namespace lens
