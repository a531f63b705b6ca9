#include "diff/formats/fields.h"

#include <map>

#include "container/text.h"

namespace lens::diff {
namespace {

constexpr i64 kTriedRows = 48;
/// Of the model's size: a position that is this near to one of the file's is taken for it.
constexpr double kNear = 1e-3;
/// A field is the position if so many of its rows are known, and another quantity if so many of those agree.
constexpr double kFewestKnown = 0.25, kFewestAgreeing = 0.8;

bool has_any(std::string_view name, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return name.contains(part); });
}

/// A column's name as that of its field, and its place there.
struct Component {
  std::string field;
  std::string_view letters;
  std::size_t place = 0;
};

std::optional<Component> component_of(std::string_view heading) {
  // Units in brackets are no part of it.
  const std::string_view name = trimmed(heading.substr(0, heading.find('(')), " \t]");
  const std::string lower = to_lower(name);
  const auto without = [&](std::size_t suffix) {
    const std::string_view start = name.substr(0, name.size() - suffix);
    return start.substr(0, start.find_last_not_of(" ._-[:") + 1);
  };
  for (std::size_t place = 0; const std::string_view color : {"red", "green", "blue", "alpha"}) {
    if (lower.ends_with(color)) return Component{std::string(without(color.size())), "rgba", place};
    ++place;
  }
  for (const std::string_view letters : {"xyzw", "rgba", "uv", "st", "0123"}) {
    if (const std::size_t place = lower.empty() ? std::string_view::npos : letters.find(lower.back());
        place != std::string_view::npos)
      return Component{std::string(without(1)), letters, place};
  }
  return {};
}

std::array<float, 4> row_of(const Field& field, Quantity quantity, i64 row) {
  std::array<float, 4> values{0, 0, 0, kNoValue};
  for (int c = 0; c < std::min(field.width, width_of(quantity)); ++c)
    values.data()[c] = static_cast<float>(field.at(row, c));
  return values;
}

bool can_be(const Field& field, Quantity quantity) {
  return !field.is_other && field.width >= std::min(width_of(quantity), 3);
}

/// Loosely, and negated normals and flipped UVs too, since those are then worth reporting. 1 is for an exact fit.
double likeness(Quantity quantity, const float* given, const float* known) {
  const Terms terms{{.normal = 2 * kQuantizedNormal, .uv = 2e-3, .color = kQuantizedColor}};
  constexpr double kAltered = 0.9;
  if (known == nullptr) return 0;
  if (agree(quantity, known, given, terms)) return 1;
  const std::array altered =
      quantity == Quantity::uv ? std::array{given[0], 1 - given[1], 0.0F} : std::array{-given[0], -given[1], -given[2]};
  return quantity != Quantity::color && agree(quantity, known, altered.data(), terms) ? kAltered : 0;
}

/// The field with the highest score of at least `least`. Of equals, one with the right name, and else the first.
const Field* best_field(const std::vector<Field>& fields, const Roles& taken, Quantity quantity, double least,
                        auto score_of) {
  const Field* best = nullptr;
  double most = 0;
  for (const Field& field : fields) {
    if (!can_be(field, quantity) || std::ranges::contains(taken, &field)) continue;
    const double score = score_of(field);
    const double weighed = score + (field.named == quantity ? 0.15 : 0);
    if (score >= least && weighed > most) std::tie(best, most) = std::pair(&field, weighed);
  }
  return best;
}

void fill_by_name(const std::vector<Field>& fields, Roles& roles, Quantity quantity) {
  const Field*& role = roles[std::to_underlying(quantity)];
  const auto is_named = [&](const Field& field) {
    return field.named == quantity && (quantity != Quantity::uv || field.width == 2) ? 1.0 : 0.0;
  };
  if (role == nullptr) role = best_field(fields, roles, quantity, 1, is_named);
  const auto is_nameless = [](const Field& field) { return field.named ? 0.5 : 1.0; };
  if (role == nullptr && quantity == Quantity::position) role = best_field(fields, roles, quantity, 0, is_nameless);
}

}  // namespace

void interpret_name(Field& field, std::string_view name) {
  const std::string lower = to_lower(name);
  const bool is_later_set = !lower.empty() && lower.back() >= '1' && lower.back() <= '9';
  field.is_other = has_any(lower, {"tangent", "binormal", "joint", "weight", "bone", "sv_position", "gl_position"});
  if (has_any(lower, {"norm", "nrm"}) || lower == "n" || lower == "vn")
    field.named = Quantity::normal;
  else if (has_any(lower, {"pos", "vert"}) || lower == "p" || lower == "v")
    field.named = Quantity::position;
  else if (has_any(lower, {"tex", "uv"}) && !is_later_set)
    field.named = Quantity::uv;
  else if (has_any(lower, {"col"}) && !is_later_set)
    field.named = Quantity::color;
}

std::vector<Field> fields_named(const std::vector<std::string>& names, const std::vector<Digits>& digits,
                                const std::function<double(i64, std::size_t)>& at) {
  struct Group {
    Component first;
    std::map<std::size_t, std::size_t> columns;
  };
  std::vector<Group> groups;
  for (std::size_t column = 0; column < names.size(); ++column) {
    const auto component = component_of(names[column]);
    if (!component) continue;
    auto group = std::ranges::find_if(groups, [&](const Group& other) {
      return other.first.letters == component->letters && to_lower(other.first.field) == to_lower(component->field);
    });
    if (group == groups.end()) group = groups.insert(group, {*component});
    group->columns.try_emplace(component->place, column);
  }
  std::vector<Field> fields;
  for (const auto& [first, by_place] : groups) {
    Field field{.name = first.field, .is_printed = true};
    std::vector<std::size_t> columns;
    while (by_place.contains(columns.size())) {
      columns.push_back(by_place.at(columns.size()));
      field.digits.add(digits[columns.back()]);
    }
    field.width = static_cast<int>(columns.size());
    if (field.width < 2) continue;
    if (first.field.empty() && first.letters == "xyzw") field.named = Quantity::position;
    if (first.letters == "rgba") field.named = Quantity::color;
    if (first.letters.size() == 2) field.named = Quantity::uv;
    if (!field.named) interpret_name(field, first.field);
    if (field.name.empty()) field.name = first.letters.substr(0, columns.size());
    field.at = [at, columns](i64 row, int c) { return at(row, columns.data()[c]); };
    fields.push_back(std::move(field));
  }
  return fields;
}

Roles roles_by_name(const std::vector<Field>& fields) {
  Roles roles{};
  for (const Quantity quantity : kQuantities) fill_by_name(fields, roles, quantity);
  return roles;
}

Roles roles_by_value(const std::vector<Field>& fields, i64 rows, KnownVertices& known) {
  using Matches = std::vector<std::pair<i64, std::vector<KnownVertices::Vertex>>>;
  const i64 picks = std::min(rows, kTriedRows);
  const auto matches_of = [&](const Field& field) {
    Matches matches;
    for (i64 pick = 0; pick < picks; ++pick) {
      const i64 row = scattered(pick, picks, rows);
      const Vec3 point = vec3(row_of(field, Quantity::position, row).data());
      auto found = known.is_telling(point) ? known.at(point, kNear) : std::vector<KnownVertices::Vertex>();
      if (!found.empty()) matches.emplace_back(row, std::move(found));
    }
    return matches;
  };
  Roles roles{};
  // The one field that is said to be the position needs no proof.
  const bool is_settled = std::ranges::count(fields, Quantity::position, &Field::named) == 1;
  if (!is_settled) {
    roles[0] = best_field(fields, roles, Quantity::position, kFewestKnown, [&](const Field& field) {
      return static_cast<double>(matches_of(field).size()) / static_cast<double>(picks);
    });
  }
  fill_by_name(fields, roles, Quantity::position);
  if (roles[0] == nullptr) return roles;
  const Matches matches = matches_of(*roles[0]);
  for (const Quantity quantity : {Quantity::normal, Quantity::uv, Quantity::color}) {
    const auto share = [&](const Field& field) {
      double sum = 0;
      for (const auto& [row, vertices] : matches) {
        const auto given = row_of(field, quantity, row);
        double best = 0;
        for (const auto& [mesh, index] : vertices)
          best = std::max(best, likeness(quantity, given.data(), mesh->row(quantity, index)));
        sum += best;
      }
      return sum / static_cast<double>(std::max<std::size_t>(matches.size(), 1));
    };
    roles[std::to_underlying(quantity)] = best_field(fields, roles, quantity, kFewestAgreeing, share);
  }
  for (const Quantity quantity : kQuantities) fill_by_name(fields, roles, quantity);
  return roles;
}

Result<FlatMesh> vertices_of(const Roles& roles, i64 rows) {
  FlatMeshBuilder out;
  out.reserve(rows, 0);
  for (i64 row = 0; row < rows; ++row) {
    out.add_vertex(vec3(row_of(*roles[0], Quantity::position, row).data()));
    for (const Quantity quantity : {Quantity::normal, Quantity::uv, Quantity::color}) {
      if (const Field* field = roles[std::to_underlying(quantity)])
        out.set(quantity, row_of(*field, quantity, row).data());
    }
  }
  FlatMesh mesh = LENS_TRY(out.finish());
  std::array<Digits, kQuantities.size()> digits;
  std::array<double, kQuantities.size()> steps{};
  for (std::size_t i = 0; i < roles.size(); ++i) {
    constexpr Digits kExact{.decimals = 60};
    digits[i] = roles[i] != nullptr && roles[i]->is_printed ? roles[i]->digits : kExact;
    steps[i] = roles[i] != nullptr ? roles[i]->step : 0;
  }
  const double size = bulk_of(mesh).size;
  Tolerance& precision = mesh.precision = printed_precision(digits, size);
  precision.position += std::min(steps[0], kCoarsest) * size;
  precision.normal += 2 * steps[1];
  precision.uv += steps[2];
  precision.color += steps[3];
  return mesh;
}

std::string reading_of(const Roles& roles, std::string_view between) {
  std::string text;
  for (const Quantity quantity : kQuantities) {
    if (const Field* field = roles[std::to_underlying(quantity)])
      text.append(text.empty() ? "" : ", ")
          .append(semantic_of(quantity))
          .append(between)
          .append(shortened(field->name, 40));
  }
  return text;
}

}  // namespace lens::diff
