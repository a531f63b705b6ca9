#include "accessor/owners.h"

namespace lens {

Owners::Owners(Sources& sources, int accessor, const Source& source, Interval addresses, bool within_views) {
  const Document& document = sources.document();
  const Accessor& own = document.accessors[accessor];
  const auto claim = [&](int index) {
    const Accessor& entry = document.accessors[index];
    const BufferView* view = document.view_of(entry);
    const bool beside = source.is_decoded() ? index == accessor || (!own.draco && view != nullptr &&
                                                                    entry.buffer_view == own.buffer_view)
                                            : view != nullptr && !view->meshopt && view->buffer == source.buffer;
    if (!beside) return;
    const auto rule = sources.declared(index);
    if (!rule) return;
    Layout layout{rule->format, (source.is_decoded() ? 0 : view->byte_offset) + rule->byte_offset, rule->stride(),
                  rule->count};
    if (within_views && !source.is_decoded()) layout.count = layout.rows_in(view->bytes()).end;
    if (layout.bytes_of({0, layout.count}).within(addresses).size() > 0) claims_.push_back({index, layout});
  };
  claim(accessor);
  // Real files have a few accessors in any stretch of bytes; the cap bounds the work for others.
  for (int index = 0; index < document.accessors.count() && claims_.size() < 4096; ++index) {
    if (index != accessor) claim(index);
  }
  if (sources.asset().excerpt() != nullptr) padding_ = elsewhere_ = kUndescribed;
  if (source.is_decoded()) {
    elsewhere_ = padding_;
  } else {
    claim_regions(document, source.buffer, addresses);
  }
}

void Owners::claim_regions(const Document& document, int buffer, Interval addresses) {
  List<int> content(document.buffer_views.size(), padding_);
  const auto mark = [&](int view, int owner) {
    if (view >= 0) content[view] = owner;
  };
  for (const Image& image : document.images) mark(image.buffer_view, kImage);
  for (const Accessor& accessor : document.accessors) {
    if (!accessor.sparse) continue;
    mark(accessor.sparse->indices_view, kSparse);
    mark(accessor.sparse->values_view, kSparse);
  }
  for (const Mesh& mesh : document.meshes) {
    for (const Primitive& primitive : mesh.primitives) mark(primitive.draco_view(), kStream);
  }
  const auto add = [&](int owner, const BufferRange& range) {
    if (range.buffer == buffer && range.bytes().within(addresses).size() > 0 && regions_.size() < 4096)
      regions_.push_back({owner, range.bytes()});
  };
  for (int index = 0; index < content.count(); ++index) {
    const BufferView& view = document.buffer_views[index];
    add(content[index], view);
    if (view.meshopt) add(kStream, *view.meshopt);
  }
}

int Owners::at(i64 address) const {
  if (address < 0) return kHeader;
  for (const Claim& claim : claims_) {
    if (claim.layout.cell_at(address)) return claim.owner;
  }
  for (const Region& region : regions_) {
    if (region.bytes.contains(address)) return region.owner;
  }
  return elsewhere_;
}

}  // namespace lens
