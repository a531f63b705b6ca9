#include "container/sniff.h"

#include <algorithm>

#include "container/text.h"

namespace lens {
namespace {

struct Signature {
  std::string_view start;
  std::string_view kind;
};

constexpr Signature kBinary[] = {
    {"glTF", "glb"},           {"PK\x03\x04", "zip"},    {"PK\x05\x06", "zip"},  {"\x1F\x8B\x08", "gzip"},
    {"\x89PNG", "png"},        {"\xFF\xD8\xFF", "jpeg"}, {"\xABKTX 20", "ktx2"}, {"Kaydara FBX", "fbx"},
    {"BLENDER", "blend"},      {"PXR-USDC", "usd"},      {"DRACO", "draco"},     {"Rar!", "archive"},
    {"7z\xBC\xAF", "archive"}, {"b3dm", "tiles"},        {"i3dm", "tiles"},      {"%PDF", "pdf"},
};

constexpr Signature kText[] = {
    {"version https://git-lfs", "lfs"},
    {"<!doctype html", "html"},
    {"<html", "html"},
    {"solid ", "stl"},
    {"ply\n", "ply"},
    {"ply\r", "ply"},
    {"#usda", "usd"},
    {"; fbx", "fbx"},
};

/// Tells a model from the other JSON in a folder. `asset` itself often comes last.
bool has_gltf_keys(std::string_view text) {
  constexpr std::string_view kKeys[] = {R"("asset")",       R"("accessors")",      R"("animations")", R"("buffers")",
                                        R"("bufferViews")", R"("extensionsUsed")", R"("materials")",  R"("meshes")",
                                        R"("nodes")",       R"("scenes")"};
  return !text.contains(R"("geometricError")") &&
         std::ranges::any_of(kKeys, [&](std::string_view key) { return text.contains(key); });
}

}  // namespace

std::string_view sniff(Bytes head) {
  if (head.empty()) return "empty";
  const std::string_view raw = as_text(head);
  for (const auto& [start, kind] : kBinary) {
    if (raw.starts_with(start)) return kind;
  }
  if (raw.starts_with("RIFF") && raw.size() >= 12 && raw.substr(8, 4) == "WEBP") return "webp";
  if (raw.size() > 262 && raw[256] == 0 && raw.substr(257, 5) == "ustar") return "archive";

  const auto utf8 = to_utf8(head);
  std::string_view text = utf8 ? utf8->text : raw;
  const auto is_control = [](char c) { return static_cast<unsigned char>(c) < 0x20 && !is_space(c); };
  // A .bin can start with "{" by chance, but will hardly go on like text.
  if (text.empty() || std::ranges::any_of(text.substr(0, 64), is_control)) return "binary";
  while (!text.empty() && is_space(text[0])) text.remove_prefix(1);
  if (text.empty()) return std::ssize(head) < kSniffLength ? "empty" : "json";
  for (const auto& [start, kind] : kText) {
    if (starts_with_any_case(text, start)) return kind;
  }
  if (text[0] == '{') return has_gltf_keys(text) ? "gltf" : "json";
  if (text[0] == '<') return to_lower(text).contains("<html") ? "html" : "xml";
  if (text.starts_with("v ") || text.contains("\nv ")) return "obj";
  return "text";
}

bool went_through_utf8(Bytes head) {
  // By chance, those three bytes come once in 16 MB.
  constexpr int kTelling = 4;
  const std::string_view text = as_text(head);
  int found = 0;
  for (std::size_t at = text.find(kReplacement); at != std::string_view::npos; at = text.find(kReplacement, at + 1))
    ++found;
  return found >= kTelling;
}

}  // namespace lens
