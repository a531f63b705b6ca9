#include "repair/appender.h"

#include "container/glb_writer.h"
#include "repair/values.h"
#include "repair/written.h"

namespace lens {

/// Zeroed room at the end, on a multiple of 4.
Result<std::byte*> Appender::grow(i64 length) {
  const i64 start = (size_ + 3) / 4 * 4;
  if (start + length > bin_.size()) LENS_TRY(bin_.resize(start + length + start / 4));
  std::byte* const bytes = bin_.as<std::byte>().data();
  std::fill(bytes + size_, bytes + start + length, std::byte{});
  size_ = start + length;
  return bytes + start;
}

Result<int> Appender::put(int accessor, const Array& rows, bool normalized, std::string_view semantic) {
  if (size_ == 0) {
    const Bytes old = LENS_TRY(asset_.whole({{}, 0, 0, asset_.document().buffers[0].byte_length}));
    std::ranges::copy(old, LENS_TRY(grow(std::ssize(old))));
  }
  const bool indices = semantic == "indices";
  const Format format{rows.values.type, static_cast<Type>(rows.width - 1), normalized};
  const i64 size = format.size();
  const i64 stride = indices ? size : (size + 3) / 4 * 4;
  std::byte* const out = LENS_TRY(grow(stride * rows.rows()));
  for (i64 row = 0; row < rows.rows(); ++row)
    std::ranges::copy(slice(rows.values.block.bytes(), row * size, size), out + row * stride);

  Draft& view = root_["bufferViews"].push({});
  view["buffer"] = 0;
  view["byteOffset"] = size_ - stride * rows.rows();
  view["byteLength"] = stride * rows.rows();
  if (stride != size) view["byteStride"] = stride;
  view["target"] = indices ? BufferView::kElementArrayBuffer : BufferView::kArrayBuffer;
  const i64 view_index = root_["bufferViews"].size() - 1;

  Draft& accessors = root_["accessors"];
  Draft& json = accessor >= 0 ? accessors.at(accessor) : accessors.push(Draft::object());
  for (const char* name : {"byteOffset", "sparse", "normalized", "min", "max"}) json.erase(name);
  json["bufferView"] = view_index;
  json["componentType"] = static_cast<int>(format.component_type);
  json["type"] = name_of(format.type);
  json["count"] = rows.rows();
  if (normalized) json["normalized"] = true;
  if (semantic == "POSITION") {
    const auto [min, max] = finite_bounds(rows.values, rows.width);
    for (const double value : min) json["min"].push(value);
    for (const double value : max) json["max"].push(value);
  }
  return accessor >= 0 ? accessor : static_cast<int>(accessors.size()) - 1;
}

Result<Block> Appender::finish() {
  // Repair has aligned the chunk for any extension's data, to at most 8.
  const GlbExtras extras = LENS_TRY(extras_of(asset_, 8));
  if (const Chunk bin = asset_.container().bin.value_or(Chunk{}); size_ == 0)
    return write_glb(root_.text(), LENS_TRY(asset_.store().bytes(Store::kMainFile, bin.offset, bin.length)), extras);
  root_["buffers"].at(0)["byteLength"] = size_;
  return write_glb(root_.text(), slice(bin_.bytes(), 0, size_), extras);
}

}  // namespace lens
