// flaw_of() for a primitive that is too large to hold at once: a run of its triangles at a time, with the vertices
// that those name.
#pragma once

#include "shape/survey.h"

namespace lens {

/// Up to this, a primitive takes about 150 MB when it is read whole.
inline constexpr i64 kMostTrianglesAtOnce = 1 << 21;

class LargeShape {
 public:
  enum class State : std::uint8_t {
    unfinished,
    finished,
    /// Its triangles name vertices from all over, or lie outside its declared bounds. It must be read whole after all.
    unsuited,
  };

  /// A long list of triangles whose positions declare their bounds.
  [[nodiscard]] static bool suits(const Document& document, const Primitive& primitive);
  LargeShape(const Document& document, const Primitive& primitive);

  /// Takes the next piece, unless the store lacks its bytes.
  [[nodiscard]] State step(Sources& sources);

  // Once it has finished.
  [[nodiscard]] i64 triangles() const { return triangles_; }
  [[nodiscard]] const Box& box() const { return box_; }
  [[nodiscard]] std::optional<Flaw> take_flaw() { return std::move(flaw_); }

 private:
  /// Nothing if it is unsuited.
  [[nodiscard]] Result<std::optional<Faces>> next_faces(Sources& sources);
  [[nodiscard]] Result<void> survey(const Faces& faces);
  [[nodiscard]] Result<void> conclude(const Faces& last);

  const Primitive* primitive_;
  i64 triangles_;
  Box grid_;  ///< the declared one, with a margin: places must be the same in every piece
  Box box_;
  State state_ = State::unfinished;
  i64 next_ = 0;
  Survey survey_;
  /// Only in a second pass, which is made if the answer depends on whether the mesh is closed.
  std::optional<std::uint64_t> balance_;
  std::optional<Flaw> flaw_;
};

}  // namespace lens
