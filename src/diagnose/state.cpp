#include "diagnose/state.h"

#include "gltf/extensions.h"

namespace lens::diagnosis {
namespace {

ViewState state_of(const BufferView& view) {
  const BufferRange& stored = view.meshopt ? static_cast<const BufferRange&>(*view.meshopt) : view;
  return {stored.buffer, stored.bytes(), view.meshopt.has_value()};
}

}  // namespace

PartialRule keys_of(const Storage& storage) {
  return {{Key::overrun, storage.overrun ? 1 : 0},
          {Key::buffer_offset, storage.offset},
          {Key::text_mode, static_cast<i64>(storage.text_mode)}};
}

DiagnosisState::DiagnosisState(Sources& sources)
    : sources(sources),
      document(sources.document()),
      accessors(list_accessors(document, formats)),
      unknown_extensions(unknown_required(document)) {
  for (const BufferView& view : document.buffer_views) views.push_back(state_of(view));
  for (const Image& image : document.images) {
    if (image.buffer_view >= 0) views[image.buffer_view].image = true;
  }
  std::multimap<i64, int> by_offset;
  for (int index = 0; index < accessors.count(); ++index) {
    if (accessors[index].view >= 0) by_offset.emplace(document.accessors[index].byte_offset, index);
  }
  for (const auto& [offset, index] : by_offset) {
    ViewState& stored = views[accessors[index].view];
    stored.members.push_back(index);
    stored.attributes += accessors[index].vertex ? 1 : 0;
    stored.stream = stored.stream || document.accessors[index].draco.has_value();
  }
}

void DiagnosisState::rebase(int accessor, const PartialRule& shared) {
  AccessorState& current = accessors[accessor];
  current.shared = shared;
  PartialRule as = current.supplied;
  as.merge(shared);
  const auto placement = sources.place(accessor, as);
  current.error = error_of(placement);
  current.base = placement ? placement->rule : Rule{}.with(as);
  current.rule = current.base;
  current.changed = false;
  current.mistakes = {};
}

void DiagnosisState::store_as(int view, const Storage& storage) {
  views[view].storage = storage;
  for (const int member : views[view].members) {
    PartialRule shared = accessors[member].shared;
    shared.merge(keys_of(storage));
    rebase(member, shared);
  }
}

Result<Source> DiagnosisState::source_of(int accessor) {
  const AccessorState& current = accessors[accessor];
  if (current.error) return std::unexpected(current.error);
  if (current.view < 0) return Source{};
  if (document.accessors[accessor].draco) return LENS_TRY(sources.place(accessor, current.shared)).source;
  Rule rule = current.base;
  if (!views[current.view].stream) rule.storage.overrun = true;
  return sources.of_view(current.view, rule);
}

Column DiagnosisState::column(int accessor, const Source& source, const Rule& rule) {
  const Accessor& entry = document.accessors[accessor];
  if (!entry.sparse || entry.buffer_view != kAbsent || entry.draco) return {sources, source, rule};
  Rule values = rule;
  values.byte_stride = 0;
  values.byte_offset = entry.sparse->values_offset;
  values.count = std::max<i64>(entry.sparse->count, 0);
  return {sources, source, values};
}

std::vector<Supposed> DiagnosisState::mistakes_on(int accessor, const Rule& rule, Key key) const {
  std::vector<Supposed> found;
  const AccessorUse use = use_of(document.accessors[accessor], {rule});
  for (const Mistake& mistake : all_mistakes()) {
    const auto value = mistake.key == key && mistake.writer_cost > 0 ? mistake.value(use) : std::nullopt;
    if (value) found.push_back({*value, mistake.writer_cost, Mistakes(mistake)});
  }
  return found;
}

Column DiagnosisState::trusted_column(int accessor) {
  if (accessor < 0 || !accessors[accessor].trusted || document.accessors[accessor].sparse) return {};
  const auto source = source_of(accessor);
  return source ? column(accessor, *source, accessors[accessor].rule) : Column{};
}

}  // namespace lens::diagnosis
