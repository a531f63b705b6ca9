#include "extract/copier.h"

#include "accessor/encode.h"
#include "extract/meshopt_stream.h"

namespace lens::extract {
namespace {

/// A byteOffset up to this stays as it is. A larger one would fill the extract with zeros.
constexpr i64 kLargestKeptOffset = 256;
/// Offsets keep their remainder by this, so that what was aligned or misaligned stays so.
constexpr i64 kAlignment = 16;

}  // namespace

struct Copier::Slot {
  int index = 0;
  Copy* copy = nullptr;
  const StoredRows* stored = nullptr;
  i64 stride = 1;
  i64 first_offset = 0;  ///< the file's byteOffset of the first accessor that it is interleaved with
  i64 start = 0;         ///< and where that one starts in the new view

  [[nodiscard]] const Rule& rule() const { return stored->placement.rule; }
  [[nodiscard]] i64 offset() const { return std::max<i64>(rule().byte_offset, 0); }
};

class Copier::ViewBytes {
 public:
  explicit ViewBytes(i64 size) : text(static_cast<std::size_t>(size), '\0'), is_set_(text.size()) {}

  /// Gives how many of the bytes were free. Where rows overlap, the first to claim a byte keeps it.
  i64 set(i64 at, std::string_view bytes) {
    i64 taken = 0;
    for (auto place = static_cast<std::size_t>(at); const char byte : bytes) {
      if (place < text.size() && !is_set_[place]) {
        text[place] = byte;
        is_set_[place] = true;
        ++taken;
      }
      ++place;
    }
    return taken;
  }

  std::string text;

 private:
  std::vector<bool> is_set_;
};

int Copier::add(Copy copy) {
  const auto same =
      std::ranges::find_if(copies_, [&](const Copy& other) { return other.id == copy.id && other.rows == copy.rows; });
  if (same != copies_.end()) return static_cast<int>(same - copies_.begin());
  copies_.push_back(std::move(copy));
  accessors_.push({});
  return static_cast<int>(copies_.size()) - 1;
}

i64 Copier::add_view(std::string_view bytes) {
  bin_.resize(static_cast<std::size_t>(round_up(std::ssize(bin_), 8)));
  Draft& view = views_.push({});
  view["buffer"] = 0;
  if (!bin_.empty()) view["byteOffset"] = bin_.size();
  view["byteLength"] = bytes.size();
  bin_ += bytes;
  return views_.size() - 1;
}

Result<bool> Copier::write(Draft& root) {
  // By the file's view, and by primitive. An accessor without a view stands for itself.
  std::map<std::array<int, 4>, std::vector<Slot>> by_view;
  for (int index = 0; Copy& copy : copies_) {
    const int view = document_.accessors[copy.id.accessor].own_view();
    by_view[{view, copy.id.mesh, copy.id.primitive, view < 0 ? index : 0}].push_back(
        {index, &copy, LENS_TRY(cache_.rows(copy.id))});
    ++index;
  }
  for (auto& [key, slots] : by_view) {
    for (const Slot& slot : slots) write_accessor(slot);
    const bool has_bytes =
        slots[0].stored->placement.source.kind != Source::Kind::zeros || !slots[0].copy->integers.empty();
    if (has_bytes && !LENS_TRY(write_view(slots))) return false;
    for (const Slot& slot : slots) LENS_TRY(write_sparse(slot));
  }
  root["accessors"] = std::move(accessors_);
  if (views_.size() == 0) return true;
  root["bufferViews"] = std::move(views_);
  root["buffers"].push({})["byteLength"] = bin_.size();
  if (meshopt_.empty()) return true;
  Draft& fallback = root["buffers"].push({});
  fallback["byteLength"] = fallback_size_;
  fallback["extensions"][meshopt_]["fallback"] = true;
  return true;
}

void Copier::write_accessor(const Slot& slot) {
  const Format& format = slot.rule().format;
  Draft& accessor = accessors_.at(slot.index);
  accessor["componentType"] = std::to_underlying(format.component_type);
  if (format.normalized) accessor["normalized"] = true;
  accessor["count"] = slot.copy->rows.size();
  accessor["type"] = name_of(format.type);
  for (int c = 0; slot.copy->has_bounds && c < format.components(); ++c) {
    std::vector<double> finite;
    for (const i64 row : slot.copy->rows) {
      if (const double value = slot.stored->raw.at(row, c); std::isfinite(value)) finite.push_back(value);
    }
    accessor["min"].push(finite.empty() ? 0 : std::ranges::min(finite));
    accessor["max"].push(finite.empty() ? 0 : std::ranges::max(finite));
  }
}

i64 Copier::lay_out(std::vector<Slot>& slots, i64 view_stride, i64 unit) {
  std::ranges::stable_sort(slots, {}, &Slot::offset);
  i64 end = 0;
  for (const Slot* last = nullptr; Slot& slot : slots) {
    slot.stride = view_stride > 0 ? view_stride : slot.rule().format.packed_stride();
    const i64 was = slot.offset();
    const bool is_interleaved =
        last != nullptr && was - last->first_offset < view_stride && slot.copy->rows == last->copy->rows;
    const i64 apart =
        last == nullptr && was <= kLargestKeptOffset ? was : round_up(std::max<i64>(end, 1), unit) + was % unit;
    slot.first_offset = is_interleaved ? last->first_offset : was;
    slot.start = is_interleaved ? last->start : apart;
    slot.copy->byte_offset = slot.start + was - slot.first_offset;
    end = std::max(end, slot.copy->byte_offset + times(std::ssize(slot.copy->rows) - 1, slot.stride) +
                            slot.rule().format.packed_stride());
    last = &slot;
  }
  return end;
}

Result<void> Copier::add_rows(const Slot& slot, ViewBytes& bytes) {
  const Format& format = slot.rule().format;
  const Placement& from = slot.stored->placement;
  auto integer = slot.copy->integers.begin();
  for (i64 at = slot.copy->byte_offset; const i64 row : slot.copy->rows) {
    if (slot.copy->integers.empty())
      bytes.set(at, as_text(LENS_TRY(cache_.sources().bytes(
                        from.source, from.layout().bytes_of({row, row + 1}).within(from.source.reach)))));
    for (int c = 0; !slot.copy->integers.empty() && c < format.components(); ++c)
      bytes.set(at + format.offset_of(c), encode_component(format.component_type, static_cast<double>(*integer++)));
    at += slot.stride;
  }
  return {};
}

Result<bool> Copier::write_view(std::vector<Slot>& slots) {
  const Accessor& first = document_.accessors[slots[0].copy->id.accessor];
  const BufferView* view = document_.view_of(first);
  i64 view_stride = view != nullptr ? std::max<i64>(view->byte_stride, 0) : 0;
  // Draco's rows are packed, but a view must start each vertex on a multiple of 4.
  const i64 packed = slots[0].rule().format.packed_stride();
  if (view == nullptr && first.uses[0].role != Role::indices && packed % 4 != 0) view_stride = round_up(packed, 4);
  const Meshopt* meshopt = view != nullptr && view->meshopt ? &*view->meshopt : nullptr;
  const i64 stream_stride =
      meshopt != nullptr && meshopt->mode == "ATTRIBUTES" && keeps_meshopt_ ? meshopt->byte_stride.value_or(0) : 0;
  const i64 unit = std::max({view_stride, stream_stride, view_stride + stream_stride == 0 ? kAlignment : 0});

  i64 end = lay_out(slots, view_stride, unit);
  // Some loaders want the last vertex whole.
  if (view_stride + stream_stride > 0) end = round_up(end, stream_stride > 0 ? stream_stride : view_stride);
  if (std::ssize(bin_) + end > most_bytes_) return false;

  ViewBytes bytes(end);
  for (const Slot& slot : slots) LENS_TRY(add_rows(slot, bytes));
  for (const Slot& slot : slots) LENS_TRY(add_strays(slot, bytes));

  // A loader that forgets the view's byteOffset must still go wrong.
  if (bin_.empty() && view != nullptr && view->byte_offset != 0) bin_.resize(kAlignment);
  const i64 index = add_view(stream_stride > 0 ? meshopt_stream(bytes.text, stream_stride) : bytes.text);
  Draft& draft = views_.at(index);
  if (stream_stride > 0) {
    meshopt_ = meshopt->khr ? "KHR_meshopt_compression" : "EXT_meshopt_compression";
    Draft stream = std::exchange(draft, {});
    stream["byteStride"] = stream_stride;
    stream["count"] = end / stream_stride;
    stream["mode"] = "ATTRIBUTES";
    if (cache_.is_unfiltered()) stream["filter"] = meshopt->filter;
    draft["buffer"] = 1;
    draft["byteOffset"] = std::exchange(fallback_size_, round_up(fallback_size_ + end, 8));
    draft["byteLength"] = end;
    draft["extensions"][meshopt_] = std::move(stream);
  }
  if (view_stride > 0) draft["byteStride"] = view_stride;
  if (view != nullptr && view->target != 0) draft["target"] = view->target;
  for (const Slot& slot : slots) {
    accessors_.at(slot.index)["bufferView"] = index;
    if (slot.copy->byte_offset != 0) accessors_.at(slot.index)["byteOffset"] = slot.copy->byte_offset;
  }
  return true;
}

/// A byte goes where it was in its vertex, if that vertex goes in.
Result<void> Copier::add_strays(const Slot& slot, ViewBytes& bytes) {
  const int accessor = slot.copy->id.accessor;
  const PartialRule as = rule_for(document_, overrides_, accessor);
  if (as.empty() || slot.stride <= slot.rule().format.size()) return {};
  const auto yours = cache_.sources().place(accessor, as);
  const Source& source = slot.stored->placement.source;
  if (!yours || yours->source.kind != source.kind || yours->rule.storage != Storage{} ||
      document_.accessors[accessor].draco)
    return {};
  const Withheld::RowTest is_withheld = cache_.withheld(accessor, as);
  const std::vector<i64>& rows = slot.copy->rows;
  for (const i64 row : rows) {
    const Interval read = yours->layout().bytes_of({row, row + 1});
    if (!yours->present().contains(row) || is_withheld(row) || !source.holds(read)) continue;
    const std::string_view text = as_text(LENS_TRY(cache_.sources().bytes(yours->source, read)));
    for (i64 i = 0; i < read.size(); ++i) {
      const i64 from_first = read.begin + i - source.origin - slot.first_offset;
      const auto vertex = std::ranges::lower_bound(rows, floor_div(from_first, slot.stride));
      if (vertex == rows.end() || *vertex != floor_div(from_first, slot.stride)) continue;
      strays_ += bytes.set(slot.start + (vertex - rows.begin()) * slot.stride + from_first % slot.stride,
                           {text.data() + i, 1});
    }
  }
  return {};
}

Result<void> Copier::write_sparse(const Slot& slot) {
  const auto& declared = document_.accessors[slot.copy->id.accessor].sparse;
  if (!declared || !slot.copy->integers.empty()) return {};
  const ComponentType type = declared->indices_type.value_or(ComponentType::u32);
  const Placement& from = slot.stored->sparse_values;
  std::string indices;
  std::string values;
  for (double index = 0; const i64 row : slot.copy->rows) {
    if (const auto found = slot.stored->replaced.find(row); found != slot.stored->replaced.end()) {
      indices += encode_component(type, index);
      const std::size_t size = values.size() + static_cast<std::size_t>(from.rule.format.packed_stride());
      values += as_text(
          LENS_TRY(cache_.sources().bytes(from.source, from.layout().bytes_of({found->second, found->second + 1}))));
      values.resize(size);
    }
    ++index;
  }
  if (indices.empty()) return {};
  Draft& sparse = accessors_.at(slot.index)["sparse"];
  sparse["count"] = std::ssize(indices) / size_of(type);
  sparse["indices"]["bufferView"] = add_view(indices);
  sparse["indices"]["componentType"] = std::to_underlying(type);
  sparse["values"]["bufferView"] = add_view(values);
  return {};
}

}  // namespace lens::extract
