// The bytes that stay out of an excerpt, whichever rule runs into them.
#pragma once

#include <functional>

#include "excerpt/runs.h"
#include "excerpt/subset.h"

namespace lens {

class Withheld {
 public:
  enum class Kind : std::uint8_t {
    json,
    image,
    place,  ///< of an accessor in Subset::places
    other,  ///< of a view that no accessor reads, such as an extension's
  };
  static constexpr const char* kNames[] = {"json", "image", "place", "other"};

  /// Among the addresses of one buffer, or of one decoded view.
  struct Space {
    std::map<Kind, Runs> runs;
    std::vector<Layout> interleaved_places;

    /// Why some of these bytes stay out, if they do.
    [[nodiscard]] std::optional<Kind> at(Interval bytes) const;
  };
  using RowTest = std::function<bool(i64 row)>;

  /// `places` are the accessors that stay out. With `details`, nothing is withheld.
  Withheld(Sources& sources, Kept places, bool details);

  /// `view` is the one that was decoded, or -1. The reference lasts as long as this does.
  [[nodiscard]] const Space& of(const Source& source, int view);
  /// For the packed indices or values of a sparse part: why some of them stay out, if they do.
  [[nodiscard]] std::optional<Kind> in_any_row(const Placement& placement, int view);
  /// Tells the rows of a reading whose values would give away withheld bytes.
  [[nodiscard]] RowTest rows_of(int accessor, const PartialRule& as);

 private:
  using Found = std::map<Kind, std::vector<Interval>>;

  void find_views();
  [[nodiscard]] bool is_same_data(int buffer, int other) const;
  void add_views(int buffer, Found& found) const;
  void add_foreign_file(const Source& source, Found& found);
  void add_interleaved_places(const Source& source, int view, Space& space, Found& found);

  Sources& sources_;
  const Document& document_;
  Kept places_;
  bool details_;
  List<std::optional<Kind>> views_;  ///< why all of each stays out
  std::map<std::pair<bool, int>, Space> spaces_;
};

}  // namespace lens
