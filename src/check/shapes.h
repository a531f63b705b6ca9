// Looks for flaws in every primitive and skin, and weighs each against the file as a whole.
#pragma once

#include "shape/binding.h"
#include "shape/large.h"

namespace lens {

class ShapeCheck {
 public:
  /// What was found in one primitive or skin.
  struct Record {
    int mesh = -1, primitive = -1;  ///< -1 for a skin
    i64 all = 0;                    ///< its triangles
    Box box;                        ///< in the world, at the first node that has its mesh
    std::shared_ptr<Finding> finding;
    i64 some = 0;  ///< the triangles that the finding is about
    bool slight = false;
    Patch patch;

    void take(std::optional<Flaw> flaw);

    /// Whether nothing has been found that is graver than facing inward, or that already tells which way it faces.
    [[nodiscard]] bool is_facing_undecided() const {
      return patch.area > 0 && (!finding || rank_as_flaw(finding->code) > rank_as_flaw(Code::inside_out));
    }
  };

  explicit ShapeCheck(Sources& sources);

  /// The primitives, the skins, and then the meshes of several primitives. An excerpt has none: its few triangles make
  /// no shape.
  [[nodiscard]] int items() const { return records_.count() + groups_.count(); }
  /// Returns about how many bytes it has read. It can be repeated, as it must be if the store is waiting afterwards.
  /// Of a large primitive or skin it examines one piece, and returns nothing until the last.
  std::optional<i64> examine(int item);
  /// Every piece of every accessor must come here first, with raw values.
  void take_bounds(int accessor, const Reading& reading);
  [[nodiscard]] bool is_large(int item) const;
  /// Forgets the accessors that have not been read since the last call, and after a long primitive, all.
  void sweep();
  /// After the last item. It settles which of the records' findings are warnings, and adds them all.
  void finish(Findings& findings);

  [[nodiscard]] const List<Record>& records() const { return records_; }

 private:
  /// The records of a mesh that has several primitives.
  struct Group {
    int first = 0, count = 0;
    PatchFlaws flaws;  ///< by record
  };

  /// The POSITION of large primitives.
  struct LargePositions {
    Bounds bounds;
    i64 rows_read = 0;
  };

  std::optional<i64> examine_primitive(int item);
  std::optional<i64> examine_skin(int item);
  i64 examine_group(Group& group);
  void take_flaws(Group& group);
  [[nodiscard]] bool is_readable(const Primitive& primitive, const Record& record) const;
  [[nodiscard]] Box placed(const Record& record, const Box& box) const;

  Sources& sources_;
  Memo memo_;
  Pose rest_;
  List<int> first_nodes_;  ///< by mesh
  List<std::vector<int>> skinned_;
  List<Record> records_;
  List<Group> groups_;
  std::map<int, LargePositions> large_positions_;  ///< by accessor
  // Those under way.
  std::unique_ptr<LargeShape> large_;
  std::optional<SkinSample> skin_;
  bool has_read_much_ = false;  ///< since the last sweep
};

/// Both take the records of a whole file, and decide what facing inward means in it.
void mark_open_surfaces(const Document& document, List<ShapeCheck::Record>& records);
void excuse_enclosures(List<ShapeCheck::Record>& records);

}  // namespace lens
