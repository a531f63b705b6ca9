// Rows whose columns are still to be told apart: those of a table, a PLY or a raw buffer.
#pragma once

#include "diff/formats/known.h"
#include "diff/formats/text.h"

namespace lens::diff {

/// Columns that belong together, such as x, y and z.
struct Field {
  std::string name;  ///< for the user
  int width = 0;
  std::function<double(i64 row, int component)> at;
  std::optional<Quantity> named;  ///< what its name suggests
  bool is_other = false;          ///< its name says that it is nothing that is compared
  Digits digits;
  bool is_printed = false;
  double step = 0;  ///< of normalized integers and half floats, as a share of 1
};

/// A field for each quantity, or null.
using Roles = std::array<const Field*, kQuantities.size()>;

/// Sets `named` and `is_other` by a shader's or a header's name for it.
void interpret_name(Field& field, std::string_view name);
/// The fields that columns with these names make. `at` takes a column's place in the list.
[[nodiscard]] std::vector<Field> fields_named(const std::vector<std::string>& names, const std::vector<Digits>& digits,
                                              const std::function<double(i64 row, std::size_t column)>& at);

/// By the names alone.
[[nodiscard]] Roles roles_by_name(const std::vector<Field>& fields);
/// By the file's own values where it finds them, and else by the names.
[[nodiscard]] Roles roles_by_value(const std::vector<Field>& fields, i64 rows, KnownVertices& known);

/// Vertices without elements. There must be a field for the position.
[[nodiscard]] Result<FlatMesh> vertices_of(const Roles& roles, i64 rows);
/// "POSITION: in_pos, NORMAL: …", with `between` in place of ": ".
[[nodiscard]] std::string reading_of(const Roles& roles, std::string_view between);

}  // namespace lens::diff
