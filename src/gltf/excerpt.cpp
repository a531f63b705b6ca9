#include "gltf/excerpt.h"

#include "gltf/document.h"

namespace lens {
namespace {

std::unexpected<Error> damaged(Json at) { return fail(Code::excerpt_damaged, at.pointer()); }

Result<i64> whole_number(Json value, i64 most) {
  const double number = value.number();
  if (!(number >= 0 && number <= static_cast<double>(most))) return damaged(value);
  return static_cast<i64>(number);
}

/// The list has a gap and a length for each run. Takes the runs' bytes off the front of `data`.
Result<SparseFile> parse_runs(Json list, i64 end, Bytes* data) {
  Block runs = LENS_TRY(Block::make(list.size() / 2 * i64{sizeof(SparseFile::Run)}));
  Json item = list.begin();
  i64 at = 0;
  i64 stored = 0;
  for (SparseFile::Run& run : runs.as<SparseFile::Run>()) {
    const i64 begin = at + LENS_TRY(whole_number(item, end - at));
    const i64 length = LENS_TRY(whole_number(++item, end - begin));
    if (length == 0 || (begin == at && stored > 0)) return damaged(item);
    run = {{begin, at = begin + length}, stored};
    stored += length;
    ++item;
  }
  if (data == nullptr) return SparseFile(std::move(runs), {});
  if (stored > std::ssize(*data)) return damaged(list);
  Block bytes = LENS_TRY(Block::make(stored));
  std::ranges::copy(slice(*data, 0, stored), bytes.as<std::byte>().data());
  *data = data->subspan(static_cast<std::size_t>(stored));
  return SparseFile(std::move(runs), std::move(bytes));
}

}  // namespace

Result<Excerpt> Excerpt::parse(Json extension, const Container& container, Store& store) {
  constexpr i64 kMostLayers = 100'000;
  // Each code is listed once.
  constexpr i64 kMostFaults = 1024;
  const Chunk bin = container.bin.value_or(Chunk{});
  if (bin.length > kMaxJson || extension["layers"].size() > kMostLayers || extension["faults"].size() > kMostFaults)
    return damaged(extension);
  Bytes data = LENS_TRY(store.bytes(Store::kMainFile, bin.offset, bin.length));
  Excerpt excerpt;
  excerpt.json_ = extension;
  for (const Json json : extension["layers"]) {
    const int kind = static_cast<int>(std::ranges::find(Layer::kNames, json["kind"].text()) - Layer::kNames);
    if (kind == std::ssize(Layer::kNames)) return damaged(json);
    const bool has_bytes = kind != static_cast<int>(Layer::Kind::rows);
    Layer layer{.start = LENS_TRY(whole_number(json["start"], kMaxFile)),
                .size = LENS_TRY(whole_number(json["size"], has_bytes ? kMaxFile : kMaxInteger))};
    layer.format = {
        to_component_type(LENS_TRY(whole_number(json["componentType"], 65535))).value_or(ComponentType::f32),
        to_type(json["type"].text()).value_or(Type::scalar), json["normalized"].number() != 0};
    const i64 end = layer.start + layer.size;
    layer.file = store.add_partial(end, LENS_TRY(parse_runs(json["runs"], end, has_bytes ? &data : nullptr)));
    excerpt.layers_[{kind, static_cast<int>(LENS_TRY(whole_number(json["index"], kMaxObjects)))}] = layer;
  }
  return excerpt;
}

Findings Excerpt::inherited(const Findings& findings) const {
  Findings kept;
  for (const Finding& finding : findings.list()) {
    if (lists(json_["faults"], name_of(finding.code))) kept.add(finding);
  }
  return kept;
}

const Layer* Excerpt::find(Layer::Kind kind, int index) const {
  const auto found = layers_.find({static_cast<int>(kind), index});
  return found != layers_.end() ? &found->second : nullptr;
}

}  // namespace lens
