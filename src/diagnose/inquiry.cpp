#include "diagnose/inquiry.h"

#include "gltf/extensions.h"

namespace lens::diagnosis {
namespace {

Region region_of(const BufferView& view) {
  const auto placed_at = [](int buffer, i64 offset, std::optional<i64> length, bool stream) {
    return Region{buffer, {offset, offset + std::max<i64>(length.value_or(0), 0)}, stream};
  };
  if (const auto& meshopt = view.meshopt)
    return placed_at(meshopt->buffer, meshopt->byte_offset, meshopt->byte_length, true);
  return placed_at(view.buffer, view.byte_offset, view.byte_length, false);
}

}  // namespace

PartialRule keys_of(const Storage& storage) {
  return {{Key::overrun, storage.overrun ? 1 : 0},
          {Key::buffer_offset, storage.offset},
          {Key::text_mode, static_cast<i64>(storage.text_mode)}};
}

Inquiry::Inquiry(Sources& sources)
    : sources(sources),
      document(sources.document()),
      subjects(list_subjects(document, formats)),
      unknown_extensions(unknown_required(document)) {
  for (const BufferView& view : document.buffer_views) regions.push_back(region_of(view));
  for (const Image& image : document.images) {
    if (image.buffer_view >= 0) regions[image.buffer_view].image = true;
  }
  std::multimap<i64, int> by_offset;
  for (int index = 0; index < subjects.count(); ++index) {
    if (subjects[index].view >= 0) by_offset.emplace(document.accessors[index].byte_offset, index);
  }
  for (const auto& [offset, index] : by_offset) {
    Region& region = regions[subjects[index].view];
    region.members.push_back(index);
    region.attributes += subjects[index].vertex ? 1 : 0;
    region.stream = region.stream || document.accessors[index].draco.has_value();
  }
}

void Inquiry::rebase(int accessor, const PartialRule& shared) {
  Subject& subject = subjects[accessor];
  subject.shared = shared;
  PartialRule as = subject.supplied;
  as.merge(shared);
  const auto placement = sources.place(accessor, as);
  subject.error = error_of(placement);
  subject.base = placement ? placement->rule : Rule{}.with(as);
  subject.rule = subject.base;
  subject.changed = false;
}

void Inquiry::store_as(int view, const Storage& storage) {
  regions[view].storage = storage;
  for (const int member : regions[view].members) {
    PartialRule shared = subjects[member].shared;
    shared.merge(keys_of(storage));
    rebase(member, shared);
  }
}

Result<Source> Inquiry::source_of(int accessor) {
  const Subject& subject = subjects[accessor];
  if (subject.error) return std::unexpected(subject.error);
  if (subject.view < 0) return Source{};
  if (document.accessors[accessor].draco) return LENS_TRY(sources.place(accessor, subject.shared)).source;
  Rule rule = subject.base;
  if (!regions[subject.view].stream) rule.storage.overrun = true;
  return sources.of_view(subject.view, rule);
}

Column Inquiry::column(int accessor, const Source& source, const Rule& rule) {
  const Accessor& entry = document.accessors[accessor];
  if (!entry.sparse || entry.buffer_view != kAbsent || entry.draco) return {sources, source, rule};
  Rule values = rule;
  values.byte_stride = 0;
  values.byte_offset = entry.sparse->values_offset;
  values.count = std::max<i64>(entry.sparse->count, 0);
  return {sources, source, values};
}

Column Inquiry::witness(int accessor) {
  if (accessor < 0 || !subjects[accessor].trusted || document.accessors[accessor].sparse) return {};
  const auto source = source_of(accessor);
  return source ? column(accessor, *source, subjects[accessor].rule) : Column{};
}

}  // namespace lens::diagnosis
