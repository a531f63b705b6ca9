#include "diff/source_meshes.h"

#include <set>

#include "container/sniff.h"
#include "container/text.h"
#include "diff/formats/layout.h"

namespace lens::diff {
namespace {

/// Text that was copied from a web page has these for spaces.
constexpr std::string_view kNoBreakSpace = "\u00A0";

Bytes bytes_of(const SharedValues& values) { return values ? values->block.bytes() : Bytes(); }

/// Floats have zeros and other control characters in them sooner or later.
bool is_text(Bytes bytes) {
  const auto head = to_utf8(bytes.first(std::min<std::size_t>(bytes.size(), kSniffLength)));
  const auto is_control = [](char c) { return static_cast<unsigned char>(c) < 0x20 && !is_space(c) && c != '\x1A'; };
  const std::string_view text = head ? head->text : "";
  const auto is_plain = [](char c) { return c > 0 || kNoBreakSpace.contains(c); };
  return !text.empty() && std::ranges::none_of(text, is_control) &&
         4 * std::ranges::count_if(text, is_plain) >= 3 * std::ssize(text);
}

Result<Dump> read_text(SceneReader& scene, std::string_view text) {
  Block spaced;
  if (text.contains(kNoBreakSpace)) {
    spaced = LENS_TRY(Block::make(std::ssize(text)));
    char* copy = spaced.as<char>().data();
    std::ranges::copy(text, copy);
    for (std::size_t at = text.find(kNoBreakSpace); at < text.size(); at = text.find(kNoBreakSpace, at + 1))
      std::fill_n(copy + at, kNoBreakSpace.size(), ' ');
    text = as_text(spaced.bytes());
  }
  if (is_ply(text)) return read_ply(text);
  if (is_obj(text)) return read_obj(text);
  KnownVertices known = LENS_TRY(KnownVertices::of(scene));
  return read_table(text, known);
}

Result<FlatMesh> assembled(const Dump& dump, Mode mode) {
  const i64 count = dump.indices ? dump.indices->size() : dump.rows;
  const auto at = [&](i64 place) {
    return dump.indices ? dump.indices->data<std::uint32_t>()[place] : static_cast<std::uint32_t>(place);
  };
  Growing<Element> elements;
  for (Interval run{0, -1}; run.end < count;) {
    run = {run.end + 1, run.end + 1};
    while (run.end < count && at(run.end) != kRestart) ++run.end;
    for (i64 index = 0; index < element_count(mode, run.size()); ++index) {
      const auto places = corner_places(mode, run.size(), index);
      Element element{kNoCorner, kNoCorner, kNoCorner};
      for (int c = 0; c < corners_of(mode); ++c) element.data()[c] = at(run.begin + places.data()[c]);
      if (!std::ranges::contains(element, kNoVertex)) elements.push(element);
    }
  }
  return with_elements(dump.mesh, std::move(elements));
}

}  // namespace

std::optional<std::string> layout_alone(const DiffRequest& request) {
  const Bytes bytes = bytes_of(request.bytes);
  if (bytes.empty() && request.poses.empty() && !request.layout.empty()) return request.layout;
  const auto text = std::ssize(bytes) < kMiB && is_text(bytes) ? to_utf8(bytes) : Result<Utf8>();
  return text && is_layout(text->text) ? std::optional(std::string(text->text)) : std::nullopt;
}

Result<std::vector<Dump>> read_dumps(SceneReader& scene, const DiffRequest& request) {
  const Bytes bytes = bytes_of(request.bytes);
  LENS_TRY(within_limit("dump", std::ssize(bytes), kMaxDump));
  const std::string_view kind = sniff(bytes.first(std::min<std::size_t>(bytes.size(), kSniffLength)));
  if (kind == "empty") return bad_input("empty");
  constexpr std::string_view kReadable[] = {"obj", "ply", "text", "binary", "json"};
  const bool is_textual = is_text(bytes);
  // Floats may start with "<" by chance.
  if (!std::ranges::contains(kReadable, kind) && (is_textual || kind != "xml") && request.layout.empty())
    return bad_input("format", 0, kind);
  const bool is_binary_ply = is_ply(as_text(bytes)) && as_text(bytes).substr(0, kSniffLength).contains("format binary");
  if (!is_binary_ply && !is_textual) {
    KnownVertices known = LENS_TRY(KnownVertices::of(scene));
    VertexLayout layout = LENS_TRY(read_layout(request.layout));
    for (const ComponentType type : {ComponentType::u16, ComponentType::u32}) {
      if (!layout.index_type && request.index_type == name_of(type)) layout.index_type = type;
    }
    return read_buffer(bytes, bytes_of(request.indices), layout, known);
  }
  if (request.indices || !request.layout.empty()) return bad_input("notRaw");
  std::vector<Dump> dumps;
  const Utf8 text = is_binary_ply ? Utf8{} : LENS_TRY(to_utf8(bytes));
  dumps.push_back(LENS_TRY(is_binary_ply ? read_ply(as_text(bytes)) : read_text(scene, text.text)));
  return dumps;
}

Result<std::vector<SourceMesh>> source_meshes_of(const Document& document, const Dump& dump, bool whole) {
  const SourceMesh given{.mesh = dump.mesh, .may_flip_v = dump.has_v_up(), .may_be_part = !dump.is_strict() && !whole};
  if (dump.is_strict() || dump.mesh.element_count() > 0) return std::vector{given};
  std::set<Mode> modes;
  for (const Mesh& mesh : document.meshes) {
    for (const Primitive& primitive : mesh.primitives) modes.insert(primitive.mode);
  }
  // A loader may have made lists of them, or have ignored the mode.
  if (modes.contains(Mode::line_strip) || modes.contains(Mode::line_loop)) modes.insert(Mode::lines);
  modes.insert(Mode::triangles);
  std::vector<SourceMesh> source_meshes;
  for (const Mode mode : dump.has_v_up() ? std::set<Mode>() : modes) {
    source_meshes.push_back(given);
    source_meshes.back().mesh = LENS_TRY(assembled(dump, mode));
  }
  if (!dump.indices) {
    source_meshes.push_back(given);
    source_meshes.back().mesh = LENS_TRY(as_points(dump.mesh));
    source_meshes.back().as_points = true;
  }
  return source_meshes;
}

}  // namespace lens::diff
