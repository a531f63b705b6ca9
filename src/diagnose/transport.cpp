#include "diagnose/transport.h"

#include "container/sniff.h"
#include "container/uri.h"

namespace lens::diagnosis {
namespace {

/// What servers and archivers hand over in place of a file. A buffer may well start with an image or a stream.
constexpr std::string_view kStandIns[] = {"html", "lfs", "xml", "json", "text", "gzip", "zip", "glb"};
/// A buffer's file may be padded by this much without being another one.
constexpr i64 kMostPadding = 7;
/// Padding that a writer forgot to declare moves each view by up to this much more than the one before.
constexpr i64 kMostAlignment = 3;

/// Whether anything was found further from its declared place than padding can explain.
bool has_moved(const DiagnosisState& state, const std::vector<int>& views) {
  i64 shift = 0;
  for (const int view : views) {
    const ViewState& stored = state.views[view];
    if (std::abs(stored.storage.offset - std::exchange(shift, stored.storage.offset)) > kMostAlignment) return true;
    for (const int member : stored.members) {
      const AccessorState& current = state.accessors[member];
      if (std::abs(current.rule.byte_offset - current.base.byte_offset) > kMostAlignment) return true;
    }
  }
  return false;
}

/// sniff() takes any bytes without control characters for text in Latin-1, white colours too.
std::string_view kind_of(Bytes head) {
  const std::string_view kind = sniff(head);
  const auto is_high = [](std::byte byte) { return byte >= std::byte{0x80}; };
  return kind == "text" && 4 * std::ranges::count_if(head, is_high) > std::ssize(head) ? "binary" : kind;
}

}  // namespace

std::optional<Damage> transport_damage(DiagnosisState& state, int buffer, const std::vector<int>& views) {
  const Asset& asset = state.sources.asset();
  const Buffer& entry = state.document.buffers[buffer];
  const i64 declared = entry.byte_length.value_or(0);
  const bool in_glb = asset.is_bin_chunk(buffer);
  if (views.empty() || declared < 1 || (!in_glb && asset.external_file(buffer) < 0)) return {};
  // In a GLB this reaches past the chunk, to the end of the file.
  const auto data = asset.buffer(buffer, {.overrun = true});
  const bool moved = has_moved(state, views);
  const i64 padding = moved ? kMostAlignment : kMostPadding;
  if (!data || (data->length >= declared && data->length <= declared + padding)) return {};
  const auto head = asset.store().bytes(data->file, data->offset, std::min(data->length, kSniffLength));
  if (!head) return {};

  bool flawed = false;
  bool lacking = false;
  bool in_text_mode = false;
  for (const int view : views) {
    const ViewState& stored = state.views[view];
    in_text_mode = in_text_mode || stored.storage.text_mode != TextMode::off;
    lacking = lacking || (stored.bytes.end <= declared && stored.bytes.end + stored.storage.offset > data->length);
    for (const int member : stored.members)
      flawed = flawed || state.accessors[member].flawed || state.accessors[member].error;
  }
  const auto damage = [&](std::string_view which, bool whole) {
    const std::string name = in_glb ? "GLB" : uri_to_path(entry.uri.text());
    const Args facts = {{"case", which}, {"name", name}, {"size", data->length}, {"declared", declared}};
    return Damage{{Code::damaged_in_transport, entry.json.pointer(), facts}, whole};
  };
  if (data->length > declared && went_through_utf8(*head)) return damage("utf8", true);
  if (in_glb) return asset.container().cut_short && lacking ? std::optional(damage("cut", false)) : std::nullopt;
  const std::string_view kind = kind_of(*head);
  if (std::ranges::contains(kStandIns, kind) && (lacking || flawed || moved || kind == "html"))
    return damage(kind, true);
  if (data->length < declared && (lacking || flawed || moved)) return damage("short", false);
  // In another export some rows can be found again further on, but not those that were changed.
  if (data->length > declared && (flawed || moved) && !in_text_mode) return damage("long", false);
  return {};
}

}  // namespace lens::diagnosis
