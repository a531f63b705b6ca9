#include "excerpt/withheld.h"

#include "container/sniff.h"

namespace lens {
namespace {

/// Each costs a test for every row that goes in. Any more are withheld with what lies between their rows.
constexpr std::size_t kMostInterleavedPlaces = 64;

}  // namespace

std::optional<Withheld::Kind> Withheld::Space::at(Interval bytes) const {
  for (const auto& [kind, some] : runs) {
    if (some.overlaps(bytes)) return kind;
  }
  for (const Layout& layout : interleaved_places) {
    const i64 slack = layout.format.size() - 1;
    if (layout.rows_in({bytes.begin - slack, bytes.end + slack}).size() > 0) return Kind::place;
  }
  return {};
}

Withheld::Withheld(Sources& sources, Kept places, bool details)
    : sources_(sources), document_(sources.document()), places_(std::move(places)), details_(details) {
  if (!details) find_views();
}

/// A view stays out whole unless something that may go in reads it.
void Withheld::find_views() {
  views_.assign(document_.buffer_views.size(), Kind::other);
  const auto mark = [&](int view, std::optional<Kind> kind) {
    if (view >= 0) views_[view] = kind;
  };
  const auto mark_accessor = [&](const Accessor& accessor, std::optional<Kind> kind) {
    mark(accessor.buffer_view, kind);
    if (!accessor.sparse) return;
    mark(accessor.sparse->indices_view, kind);
    mark(accessor.sparse->values_view, kind);
  };
  for (const int index : places_) mark_accessor(document_.accessors[index], Kind::place);
  for (int index = 0; index < document_.accessors.count(); ++index) {
    if (!places_.contains(index)) mark_accessor(document_.accessors[index], {});
  }
  for (const Mesh& mesh : document_.meshes) {
    for (const Primitive& primitive : mesh.primitives) mark(primitive.draco_view(), {});
  }
  for (const Image& image : document_.images) mark(image.buffer_view, Kind::image);
}

bool Withheld::is_same_data(int buffer, int other) const {
  if (other < 0 || buffer == other) return other >= 0;
  return sources_.asset().external_file(buffer) >= 0 &&
         document_.buffers[buffer].uri.text() == document_.buffers[other].uri.text();
}

void Withheld::add_views(int buffer, Found& found) const {
  std::vector<Interval> read;
  std::vector<Interval> unread;
  for (int index = 0; index < views_.count(); ++index) {
    const auto add = [&](const BufferRange& range) {
      if (!is_same_data(buffer, range.buffer)) return;
      const Interval bytes = range.bytes();
      const std::optional<Kind> kind = views_[index];
      if (!kind) read.push_back({bytes.begin, bytes.begin + 1});
      if (kind) (*kind == Kind::other ? unread : found[*kind]).push_back(bytes);
    };
    const BufferView& view = document_.buffer_views[index];
    add(view);
    if (view.meshopt) add(*view.meshopt);
  }
  const Runs starts(std::move(read));
  for (const Interval bytes : unread) {
    // One in which geometry starts is only a second name for those bytes.
    if (!starts.overlaps(bytes)) found[Kind::other].push_back(bytes);
  }
}

/// A buffer's URI can name the wrong file: an image, or a model with its JSON.
void Withheld::add_foreign_file(const Source& source, Found& found) {
  if (!document_.buffers[source.buffer].uri) return;
  const Interval all{0, source.extent.length};
  const Bytes head = sources_.bytes(source, all.within({0, kSniffLength})).value_or(Bytes{});
  const std::string_view kind = sniff(head);
  if (kind == "gltf") found[Kind::json].push_back(all);
  if (kind == "glb" && head.size() >= 16)
    found[Kind::json].push_back({0, kJsonStart + load<std::uint32_t>(&head[kGlbHeader])});
  const auto starts_with_view = [&](Kind of) { return std::ranges::contains(found[of], 0, &Interval::begin); };
  if (is_image(kind) && !starts_with_view(Kind::image) && !starts_with_view(Kind::other))
    found[Kind::image].push_back(all);
}

/// Those that share a view with something that may go in.
void Withheld::add_interleaved_places(const Source& source, int view, Space& space, Found& found) {
  const auto add = [&](int in_view, Layout layout) {
    if (in_view < 0 || views_[in_view]) return;
    const BufferView& entry = document_.buffer_views[in_view];
    if (const auto& stream = entry.meshopt; stream && !source.is_decoded()) {
      if (is_same_data(source.buffer, stream->buffer)) found[Kind::place].push_back(stream->bytes());
      return;
    }
    if (source.is_decoded() ? in_view != view : !is_same_data(source.buffer, entry.buffer)) return;
    const Interval own = source.is_decoded() ? Interval{0, entry.bytes().size()} : entry.bytes();
    layout.start += own.begin;
    layout.count = layout.rows_in(own).end;
    if (layout.stride > layout.format.size() && space.interleaved_places.size() < kMostInterleavedPlaces) {
      space.interleaved_places.push_back(layout);
    } else {
      found[Kind::place].push_back(layout.bytes_of({0, layout.count}));
    }
  };
  for (const int index : places_) {
    const Accessor& accessor = document_.accessors[index];
    const auto rule = sources_.declared(index);
    if (!rule) continue;
    add(accessor.buffer_view, {rule->format, rule->byte_offset, rule->stride(), rule->count});
    if (const auto& sparse = accessor.sparse) {
      add(sparse->values_view,
          {rule->format, sparse->values_offset, rule->format.packed_stride(), std::max<i64>(sparse->count, 0)});
    }
  }
}

const Withheld::Space& Withheld::of(const Source& source, int view) {
  const bool decoded = source.is_decoded();
  const int index = decoded ? view : source.buffer;
  const auto [entry, is_new] = spaces_.try_emplace({decoded, index});
  Space& space = entry->second;
  if (!is_new || details_ || index < 0) return space;
  Found found;
  if (!decoded) {
    found[Kind::json].push_back({-kMaxFile, 0});
    add_views(source.buffer, found);
    add_foreign_file(source, found);
  } else if (const std::optional<Kind> kind = views_[view]) {
    found[*kind].push_back(source.reach);
  }
  add_interleaved_places(source, view, space, found);
  for (auto& [kind, some] : found) space.runs[kind].add(std::move(some));
  return space;
}

std::optional<Withheld::Kind> Withheld::in_any_row(const Placement& placement, int view) {
  return of(placement.source, view).at(placement.layout().bytes_of(placement.present()));
}

Withheld::RowTest Withheld::rows_of(int accessor, const PartialRule& as) {
  const auto all = [](bool hidden) { return [hidden](i64 /*row*/) { return hidden; }; };
  const auto placement = sources_.place(accessor, as);
  if (details_ || !placement) return all(false);
  const Rule& rule = placement->rule;
  // Such a rule moves the addresses away from those that the views declare.
  if (rule.storage != Storage{}) return all(true);
  const Accessor& entry = document_.accessors[accessor];
  if (const auto& sparse = entry.sparse; sparse && rule.sparse) {
    const auto values = place_sparse_values(sources_, *sparse, rule);
    if (values && in_any_row(*values, sparse->values_view)) return all(true);
    const auto indices = read_sparse_indices(sources_, accessor, rule);
    const auto source = indices ? sources_.of_view(sparse->indices_view, indices->rule) : pending();
    if (source && in_any_row({indices->rule, *source}, sparse->indices_view)) return all(true);
  }
  const Space* space = &of(placement->source, entry.own_view());
  return [space, layout = placement->layout(), present = placement->present()](i64 row) {
    return present.contains(row) && space->at(layout.bytes_of({row, row + 1})).has_value();
  };
}

}  // namespace lens
