#include "sketch/sketch.h"

#include <cmath>

#include "accessor/kernel.h"
#include "container/glb_writer.h"
#include "container/sniff.h"
#include "container/text.h"
#include "gltf/document.h"
#include "sketch/parse.h"

namespace lens::sketch {
namespace {

/// glTF wants each vertex attribute on a multiple of 4 bytes, and a double on one of 8.
i64 aligned(i64 offset, const Format& format) {
  const i64 unit = std::max(4, format.component_size());
  return round_up(offset, unit);
}

bool needs_quantization(const Rows& rows) {
  const Format& format = rows.format;
  if (format.component_size() > 2) return false;
  if (rows.name.starts_with("TEXCOORD_")) return !format.normalized || !is_unsigned(format.component_type);
  return rows.name == "POSITION" || rows.name == "NORMAL" || rows.name == "TANGENT";
}

/// JSON has no infinity or NaN, so those are passed over.
void write_bounds(const Rows& rows, Draft& accessor) {
  const Format& format = rows.format;
  const auto* const bytes = reinterpret_cast<const std::byte*>(rows.bytes.data());
  for (int c = 0; c < format.components(); ++c) {
    double min = INFINITY;
    double max = -INFINITY;
    for (i64 row = 0; row < rows.count(); ++row) {
      const double value =
          decode_component(bytes + row * format.size() + format.offset_of(c), format.component_type, false);
      if (std::isfinite(value)) std::tie(min, max) = std::pair(std::min(min, value), std::max(max, value));
    }
    accessor["min"].push(min <= max ? min : 0);
    accessor["max"].push(min <= max ? max : 0);
  }
}

class Writer {
 public:
  Result<Block> run(const Sketch& sketch) {
    root_["asset"]["version"] = "2.0";
    root_["asset"]["generator"] = "Accessor Lens sketch";
    if (std::ranges::any_of(sketch.attributes, needs_quantization)) {
      for (const char* list : {"extensionsUsed", "extensionsRequired"}) root_[list].push("KHR_mesh_quantization");
    }
    root_["scene"] = 0;
    root_["scenes"].push({})["nodes"].push(0);
    root_["nodes"].push({})["mesh"] = 0;
    Draft& primitive = root_["meshes"].push({})["primitives"].push({});
    for (int index = 0; const Rows& rows : sketch.attributes) primitive["attributes"][rows.name] = index++;
    if (sketch.indices) primitive["indices"] = sketch.attributes.size();
    if (sketch.mode) primitive["mode"] = *sketch.mode;

    const std::span all(sketch.attributes);
    const std::size_t together = sketch.interleaved ? all.size() : 1;
    for (std::size_t first = 0; first < all.size(); first += together) add_view(all.subspan(first, together), true);
    if (sketch.indices) add_view({&*sketch.indices, 1}, false);
    root_["accessors"] = std::move(accessors_);
    root_["bufferViews"] = std::move(views_);
    root_["buffers"].push({})["byteLength"] = bin_.size();
    return write_glb(root_.text(), std::as_bytes(std::span(bin_)));
  }

 private:
  void add_view(std::span<const Rows> members, bool are_vertices) {
    std::vector<i64> offsets;
    i64 stride = 0;
    i64 count = 0;
    for (const Rows& rows : members) {
      offsets.push_back(aligned(stride, rows.format));
      stride = offsets.back() + rows.format.size();
      count = std::max(count, rows.count());
    }
    i64 start = std::ssize(bin_);
    for (const Rows& rows : members) {
      start = aligned(start, rows.format);
      if (are_vertices) stride = aligned(stride, rows.format);
    }
    bin_.resize(static_cast<std::size_t>(start + count * stride));

    Draft view;
    view["buffer"] = 0;
    view["byteOffset"] = start;
    view["byteLength"] = count * stride;
    if (stride != members[0].format.size()) view["byteStride"] = stride;
    view["target"] = are_vertices ? BufferView::kArrayBuffer : BufferView::kElementArrayBuffer;
    for (auto offset = offsets.begin(); const Rows& rows : members) {
      const i64 size = rows.format.size();
      for (i64 row = 0; row < rows.count(); ++row)
        std::copy_n(rows.bytes.data() + row * size, size, bin_.data() + start + row * stride + *offset);
      add_accessor(rows, *offset++, view);
    }
    views_.push(std::move(view));
  }

  void add_accessor(const Rows& rows, i64 offset, Draft& view) {
    Draft& accessor = accessors_.push({});
    accessor["bufferView"] = views_.size();
    if (offset != 0) accessor["byteOffset"] = offset;
    accessor["componentType"] = std::to_underlying(rows.format.component_type);
    if (rows.format.normalized) accessor["normalized"] = true;
    accessor["count"] = rows.count();
    accessor["type"] = name_of(rows.format.type);
    if (rows.name == "POSITION") write_bounds(rows, accessor);
    for (const auto& [key, of_view, value] : rows.declarations) {
      Draft& owner = of_view ? view : accessor;
      if (value)
        owner[key] = *value;
      else
        owner.erase(key);
    }
  }

  Draft root_, accessors_, views_;
  std::string bin_;
};

}  // namespace

int signs_at(Bytes head) {
  const auto utf8 = sniff(head) == "text" ? to_utf8(head) : Result<Utf8>();
  return utf8 ? signs_in(utf8->text) : 0;
}

Result<std::optional<Block>> compile(Store& store) {
  const i64 size = LENS_TRY(store.size(Store::kMainFile));
  LENS_TRY(within_limit("file", size, kMaxFile));
  if (signs_at(LENS_TRY(store.bytes(Store::kMainFile, 0, std::min(size, kSniffLength)))) == 0) return std::nullopt;
  LENS_TRY(within_limit("sketch", size, kMaxSketch));
  const Utf8 utf8 = LENS_TRY(to_utf8(LENS_TRY(store.bytes(Store::kMainFile, 0, size))));
  const Sketch sketch = LENS_TRY(parse(utf8.text));
  // Interleaving pads every attribute to the longest, so a short text could ask for much.
  i64 rows = 0;
  i64 stride = 0;
  for (const Rows& attribute : sketch.attributes) {
    rows = std::max(rows, attribute.count());
    stride += attribute.format.size();
  }
  if (sketch.interleaved) LENS_TRY(within_limit("sketchBytes", rows * stride, 16 * kMaxSketch));
  return LENS_TRY(Writer().run(sketch));
}

}  // namespace lens::sketch
