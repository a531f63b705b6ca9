// Small windows on an accessor for the Bytes and Values panels, whatever its size.
#pragma once

#include "accessor/read.h"

namespace lens {

/// Which of a compressed accessor's bytes to show. `read` is those that your rule reads.
enum class Step : std::uint8_t { read, compressed, decoded, filtered };

/// What one rule makes of each byte in a window.
struct Brackets {
  /// -1 where the rule does not use the byte. A row that is replaced is at its sparse value, and not at its base.
  SharedValues rows;
  SharedValues components;
  /// Where its row 0 is, or else its first sparse value, and the step to the next; a stride of 0 if it reads other
  /// bytes than these.
  i64 start = 0;
  i64 stride = 0;
};

struct ByteWindow {
  Source::Kind kind = Source::Kind::zeros;
  Interval reach;  ///< all the addresses there are
  Interval view;
  i64 first = 0;
  SharedValues bytes;
  SharedValues owners;  ///< see Owners
  Brackets declared, yours;
};

/// Addresses count from the declared start of the buffer. Sparse values can lie among other bytes than the rows that
/// they replace: `at_sparse` asks for those, which an accessor without a view gives in any case.
[[nodiscard]] Result<ByteWindow> byte_window(Sources& sources, int accessor, const PartialRule& as, Step step,
                                             Interval addresses, bool at_sparse = false);

/// Where a row's bytes are: start = base + byte_offset + position × stride.
struct RowPlace {
  bool replaced = false;  ///< by a sparse value, whose terms these are
  int view = -1;
  Source::Kind kind = Source::Kind::zeros;
  i64 base = 0;
  i64 byte_offset = 0;
  i64 position = 0;  ///< the row, or the number of its sparse value
  i64 stride = 0;
  i64 start = 0;
};

[[nodiscard]] Result<RowPlace> row_place(Sources& sources, int accessor, const PartialRule& as, i64 row);

/// One component's way from bytes to a number.
struct Anatomy {
  bool present = false;
  bool replaced = false;  ///< by a sparse value, whose bytes these are
  i64 address = 0;
  std::vector<double> bytes;  ///< as stored; empty for an accessor without a view
  std::string bits;           ///< most significant first
  int exponent_bits = 0;      ///< 0 for an integer
  i64 exponent = 0;           ///< with the bias taken off
  double significand = 0;
  double raw = 0;
  double divisor = 0;  ///< 0 unless normalized
  double value = 0;
};

[[nodiscard]] Result<Anatomy> anatomy(Sources& sources, int accessor, const PartialRule& as, i64 row, int component);

struct RowWindow {
  Reading declared, yours;
  SharedValues states;  ///< a RowState for each row asked for
};

[[nodiscard]] Result<RowWindow> row_window(Sources& sources, int accessor, const PartialRule& as, Interval rows);

}  // namespace lens
