#include "diff/second_reading.h"

#include "accessor/compare.h"

namespace lens::diff {
namespace {

constexpr i64 kMostRows = 65'536;

/// With zeros where a vertex has no value or a value is not finite.
Result<Shared<Array>> array_of(const FlatMesh& mesh, Quantity quantity, bool flips_v) {
  if (!mesh.values(quantity)) return nullptr;
  const int width = width_of(quantity);
  Array array = LENS_TRY(Array::make(ComponentType::f32, mesh.vertex_count(), width));
  const float otherwise = quantity == Quantity::color ? 1 : 0;
  for (i64 vertex = 0; vertex < mesh.vertex_count(); ++vertex) {
    const float* row = mesh.row(quantity, vertex);
    for (int c = 0; c < width; ++c)
      array.row(vertex)[c] = row != nullptr && std::isfinite(row[c]) && row[c] != kNoValue ? row[c] : otherwise;
    if (flips_v && quantity == Quantity::uv) array.row(vertex)[1] = 1 - array.row(vertex)[1];
  }
  return std::make_shared<const Array>(std::move(array));
}

Result<Shared<Positions>> positions_of(i64 count, auto position_at) {
  Array array = LENS_TRY(Array::make(ComponentType::f32, count, 3));
  for (i64 vertex = 0; vertex < count; ++vertex) store(position_at(vertex), array.row(vertex));
  return std::make_shared<const Positions>(
      LENS_TRY(clean_positions(std::make_shared<const Column>(Column{std::move(array), 3, count}))));
}

/// Equal counts may be chance, so the order must fit as well as the shapes do.
std::optional<i64> first_in_order(const Compared& compared) {
  const auto& [drawing, file, match, terms, only] = compared.outcome;
  const i64 first = only ? file.parts[0].first_vertex : 0;
  if (compared.rows != (only ? file.parts[0].vertices : file.vertex_count())) return {};
  i64 in_place = 0;
  for (i64 row = 0; row < compared.rows; ++row)
    in_place += static_cast<i64>(distance(file.at(first + row), compared.source.at(row)) <=
                                 terms.tolerance.at(file.at(first + row)));
  const i64 found = match.file.elements - match.file.unmatched;
  return times(2 * in_place, match.file.elements) >= times(found, compared.rows) ? std::optional(first) : std::nullopt;
}

}  // namespace

SecondReading::SecondReading(const Compared& compared, FlatMesh file_points, FlatMesh source_points)
    : file_(std::move(file_points)),
      source_(std::move(source_points)),
      parts_(compared.outcome.file.parts),
      terms_(compared.outcome.terms),
      first_vertex_(first_in_order(compared)),
      placed_as_(compared.diff.in_world ? std::nullopt : compared.outcome.only) {
  if (const auto& parts = compared.outcome.file.parts; !compared.diff.in_world && parts.size() == 1)
    placed_as_ = PrimitiveId(parts[0].mesh, parts[0].primitive);
}

Result<std::shared_ptr<SecondReading>> SecondReading::of(const Compared& compared) {
  std::shared_ptr<SecondReading> made(
      new SecondReading(compared, LENS_TRY(as_points(compared.outcome.file)), LENS_TRY(as_points(compared.source))));
  LENS_TRY(made->add_pieces(compared.source));
  return made;
}

i64 SecondReading::counterpart(Finder& own, Finder& other, i64 vertex, i64 shift) {
  const i64 shifted = vertex + shift;
  const bool is_a_row = vertex < std::min(own.mesh().vertex_count(), other.mesh().vertex_count()) || shift != 0;
  if (first_vertex_ && is_a_row && shifted >= 0 && shifted < other.mesh().vertex_count()) return shifted;
  if (!is_finite(own.mesh().at(vertex))) return -1;
  const Found found = other.find(own.mesh(), own.mesh().element(vertex), terms_);
  return found.element >= 0 ? found.element : other.nearest(own.mesh().at(vertex));
}

Result<void> SecondReading::add_pieces(const FlatMesh& source) {
  if (source.vertex_count() == 0) return {};
  Piece piece{.mesh = -1, .primitive = -1, .placements = {Affine{}}, .instances = 1};
  piece.positions = LENS_TRY(positions_of(source.vertex_count(), [&](i64 vertex) { return source.at(vertex); }));
  piece.normals = LENS_TRY(array_of(source, Quantity::normal, false));
  piece.colors = LENS_TRY(array_of(source, Quantity::color, false));
  piece.uvs = LENS_TRY(array_of(source, Quantity::uv, terms_.flip == FlipV::yes));
  Piece twin = piece;
  twin.positions = LENS_TRY(positions_of(source.vertex_count(), [&](i64 vertex) {
    const i64 own = counterpart(source_, file_, vertex, first_vertex_.value_or(0));
    return own >= 0 ? file_.mesh().at(own) : source.at(vertex);
  }));
  for (int width = 1; width <= 3; ++width) {
    Growing<std::uint32_t> corners;
    for (i64 index = 0; index < source.element_count(); ++index) {
      for (int c = 0; c < width && corners_in(source.element(index)) == width; ++c)
        corners.push(source.element(index).data()[c]);
    }
    LENS_TRY(corners.status());
    if (corners.size() == 0) continue;
    Array array = LENS_TRY(Array::make(ComponentType::u32, corners.size() / width, width));
    std::copy_n(corners.data(), corners.size(), array.values.data<std::uint32_t>());
    piece.elements = std::make_shared<const Elements>(Elements{std::move(array), corners.size()});
    pieces_.push_back(piece);
    twins_.push_back(twin);
  }
  return {};
}

const Pieces* SecondReading::stand_in(Pieces& declared, Pieces& yours) {
  const auto own = std::ranges::find_if(declared, [&](const Piece& piece) {
    return placed_as_ == PrimitiveId(piece.mesh, piece.primitive) && !piece.placements.empty();
  });
  const Affine placement = own == declared.end() ? Affine{} : own->placements[0];
  yours.assign(declared.size(), {});
  paired_.assign(declared.size(), {});
  for (std::size_t i = 0; i < pieces_.size(); ++i) {
    yours.emplace_back(pieces_[i]).placements = {placement};
    paired_.emplace_back(twins_[i]).placements = {placement};
  }
  declared.resize(yours.size());
  return &paired_;
}

std::optional<SecondReading::Attribute> SecondReading::attribute_of(const Document& document, int accessor) const {
  for (const FlatPart& part : parts_) {
    const Primitive* primitive = document.primitive(part.mesh, part.primitive);
    for (const Quantity quantity : kQuantities) {
      if (primitive != nullptr && primitive->attributes.find(semantic_of(quantity)) == accessor && part.vertices > 0 &&
          source_.mesh().values(quantity) && file_.mesh().row(quantity, part.first_vertex) != nullptr)
        return Attribute{&part, quantity};
    }
  }
  return {};
}

std::optional<std::array<float, 4>> SecondReading::your_row(const Attribute& attribute, i64 row) {
  const i64 vertex = counterpart(file_, source_, attribute.part->first_vertex + row, -first_vertex_.value_or(0));
  const float* found = vertex >= 0 ? source_.mesh().row(attribute.quantity, vertex) : nullptr;
  if (found == nullptr) return {};
  std::array<float, 4> values{};
  std::copy_n(found, width_of(attribute.quantity), values.data());
  if (attribute.quantity == Quantity::uv && terms_.flip == FlipV::yes) values[1] = 1 - values[1];
  if (values[3] == kNoValue) values[3] = 1;
  return values;
}

Result<std::optional<RowWindow>> SecondReading::rows(const Document& document, int accessor, Interval rows) {
  const auto attribute = attribute_of(document, accessor);
  if (!attribute) return std::nullopt;
  const auto [part, quantity] = *attribute;
  const int width = width_of(quantity);
  const i64 count = std::min(part->vertices, document.accessors[accessor].count.value_or(0));
  rows = Interval{0, std::max<i64>(count, 0)}.within({rows.begin, std::min(rows.end, rows.begin + kMostRows)});
  RowWindow window;
  for (Reading* reading : {&window.declared, &window.yours}) {
    *reading = {.rule = {.format = {ComponentType::f32, static_cast<Type>(width - 1)}, .count = count},
                .components = width,
                .first = rows.begin,
                .rows = rows.size(),
                .values = LENS_TRY(Values::make(ComponentType::f32, rows.size() * width))};
  }
  Values states = LENS_TRY(Values::make(ComponentType::u8, rows.size()));
  for (i64 i = 0; i < rows.size(); ++i) {
    const float* own = file_.mesh().values(quantity)->data<float>() + (part->first_vertex + rows.begin + i) * width;
    const auto yours = your_row(*attribute, rows.begin + i).value_or(std::array<float, 4>{NAN, NAN, NAN, NAN});
    std::copy_n(own, width, window.declared.values.data<float>() + i * width);
    std::copy_n(yours.data(), width, window.yours.values.data<float>() + i * width);
    states.data<RowState>()[i] =
        agree(quantity, own, yours.data(), {terms_.tolerance}) ? RowState::same : RowState::changed;
  }
  window.states = share(std::move(states));
  return window;
}

i64 SecondReading::next_difference(const Document& document, int accessor, i64 from) {
  const auto attribute = attribute_of(document, accessor);
  const i64 count = attribute ? std::min(attribute->part->vertices, document.accessors[accessor].count.value_or(0)) : 0;
  for (i64 row = from; attribute && row < count; ++row) {
    const auto yours = your_row(*attribute, row);
    const float* own = file_.mesh().row(attribute->quantity, attribute->part->first_vertex + row);
    if (!yours || !agree(attribute->quantity, own, yours->data(), {terms_.tolerance})) return row;
  }
  return -1;
}

}  // namespace lens::diff
