#include "diagnose/transport.h"

#include "container/sniff.h"
#include "container/uri.h"

namespace lens::diagnosis {
namespace {

/// What servers and archivers hand over in place of a file. A buffer may well start with an image or a stream.
constexpr std::string_view kStandIns[] = {"html", "lfs", "xml", "json", "text", "gzip", "zip"};
/// A buffer's file may be padded by this much without being another one.
constexpr i64 kMostPadding = 7;

}  // namespace

std::optional<Damage> transport_damage(Inquiry& inquiry, int buffer, const std::vector<int>& views) {
  const Asset& asset = inquiry.sources.asset();
  const Buffer& entry = inquiry.document.buffers[buffer];
  const i64 declared = entry.byte_length.value_or(0);
  const bool in_glb = asset.is_bin_chunk(buffer);
  if (views.empty() || declared < 1 || (!in_glb && asset.external_file(buffer) < 0)) return {};
  // In a GLB this reaches past the chunk, to the end of the file.
  const auto data = asset.buffer(buffer, {.overrun = true});
  if (!data || (data->length >= declared && data->length <= declared + kMostPadding)) return {};
  const auto head = asset.store().bytes(data->file, data->offset, std::min(data->length, kSniffLength));
  if (!head) return {};

  bool flawed = false;
  bool lacking = false;
  bool in_text_mode = false;
  for (const int view : views) {
    const Region& region = inquiry.regions[view];
    in_text_mode = in_text_mode || region.storage.text_mode != TextMode::off;
    lacking = lacking || (region.bytes.end <= declared && region.bytes.end + region.storage.offset > data->length);
    for (const int member : region.members)
      flawed = flawed || inquiry.subjects[member].flawed || inquiry.subjects[member].error;
  }
  const auto damage = [&](std::string_view which, bool whole) {
    const std::string name = in_glb ? "GLB" : uri_to_path(entry.uri.text());
    const Args facts = {{"case", which}, {"name", name}, {"size", data->length}, {"declared", declared}};
    return Damage{{Code::damaged_in_transport, entry.json.pointer(), facts}, whole};
  };
  if (data->length > declared && went_through_utf8(*head)) return damage("utf8", true);
  if (in_glb) return asset.container().cut_short && lacking ? std::optional(damage("cut", false)) : std::nullopt;
  const std::string_view kind = sniff(*head);
  if (std::ranges::contains(kStandIns, kind) && (lacking || flawed || kind == "html")) return damage(kind, true);
  if (data->length < declared && (lacking || flawed)) return damage("short", false);
  if (data->length > declared && flawed && !in_text_mode) return damage("long", false);
  return {};
}

}  // namespace lens::diagnosis
