// A compared source in the place of your reading: as pieces for the picture, and as rows for the Values table.
#pragma once

#include "describe/windows.h"
#include "diff/diff.h"
#include "picture/side.h"

namespace lens::diff {

class SecondReading {
 public:
  [[nodiscard]] static Result<std::shared_ptr<SecondReading>> of(const Compared& compared);

  /// For Stage::set_stand_in().
  const Pieces* stand_in(Pieces& declared, Pieces& yours);

  /// Both sides as they were compared, so in the world unless the source is in mesh space. Nothing for an accessor that
  /// was not compared.
  [[nodiscard]] Result<std::optional<RowWindow>> rows(const Document& document, int accessor, Interval rows);
  /// -1 if there is none.
  [[nodiscard]] i64 next_difference(const Document& document, int accessor, i64 from);

 private:
  struct Attribute {
    const FlatPart* part;
    Quantity quantity;
  };

  SecondReading(const Compared& compared, FlatMesh file_points, FlatMesh source_points);

  [[nodiscard]] Result<void> add_pieces(const FlatMesh& source);
  [[nodiscard]] std::optional<Attribute> attribute_of(const Document& document, int accessor) const;
  /// The vertex of the other side that stands for this one, or -1.
  [[nodiscard]] i64 counterpart(Finder& own, Finder& other, i64 vertex, i64 shift);
  [[nodiscard]] std::optional<std::array<float, 4>> your_row(const Attribute& attribute, i64 row);

  Finder file_, source_;  ///< their vertices as points
  std::vector<FlatPart> parts_;
  Terms terms_;
  /// If the source has the vertices in the file's order, the file's number for its first.
  std::optional<i64> first_vertex_;
  /// If it is one primitive in mesh space, which is then drawn where the file has that.
  std::optional<PrimitiveId> placed_as_;
  Pieces pieces_, twins_, paired_;
};

}  // namespace lens::diff
