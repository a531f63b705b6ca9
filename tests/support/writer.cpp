#include "support/writer.h"

#include <meshoptimizer.h>

#include <cstring>

#include "gltf/format.h"

namespace lens::test {
namespace {

std::string words(std::int64_t a, std::int64_t b) {
  return pack<std::uint32_t>({static_cast<std::uint32_t>(a), static_cast<std::uint32_t>(b)});
}

void pad(std::string& bytes, char filler) { bytes.resize((bytes.size() + 3) / 4 * 4, filler); }

}  // namespace

std::string json(std::string_view text, const std::vector<std::int64_t>& numbers) {
  std::string out;
  std::size_t next = 0;
  for (const char c : text) {
    if (c == '$') {
      out += std::to_string(numbers.at(next++));
    } else {
      out += c == '\'' ? '"' : c;
    }
  }
  return out;
}

std::string make_glb(std::string text, std::string bin, std::int64_t bin_length) {
  pad(text, ' ');
  pad(bin, '\0');
  if (bin_length < 0) bin_length = std::ssize(bin);
  const std::int64_t length = 20 + std::ssize(text) + (bin_length > 0 ? 8 + bin_length : 0);
  const std::string head = "glTF" + words(2, length) + words(std::ssize(text), 0x4E4F534A) + text;
  return bin_length > 0 ? head + words(bin_length, 0x004E4942) + bin : head;
}

std::string encode_meshopt(std::string_view mode, const std::string& bytes, std::size_t stride) {
  const std::size_t count = bytes.size() / stride;
  std::vector<unsigned char> out(bytes.size() * 8 + 8192);
  if (mode == "ATTRIBUTES") {
    out.resize(meshopt_encodeVertexBufferLevel(out.data(), out.size(), bytes.data(), count, stride, 2, 0));
    return pack(out);
  }
  std::vector<unsigned> indices(count);
  for (std::size_t i = 0; i < count; ++i) std::memcpy(&indices[i], &bytes[i * stride], stride);
  out.resize(mode == "TRIANGLES" ? meshopt_encodeIndexBuffer(out.data(), out.size(), indices.data(), count)
                                 : meshopt_encodeIndexSequence(out.data(), out.size(), indices.data(), count));
  return pack(out);
}

int Writer::add(const std::string& list, std::string_view object, const std::vector<std::int64_t>& numbers) {
  lists_[list].push_back(json(object, numbers));
  return static_cast<int>(lists_[list].size()) - 1;
}

int Writer::view(const std::string& bytes, const std::string& more) {
  const std::int64_t offset = std::ssize(bin);
  pad(bin += bytes, '\0');
  return add("bufferViews", "{'buffer':0,'byteOffset':$,'byteLength':$" + more + "}", {offset, std::ssize(bytes)});
}

int Writer::meshopt_view(const std::string& mode, const std::string& bytes, int stride, const std::string& filter) {
  const std::string stream = encode_meshopt(mode, bytes, static_cast<std::size_t>(stride));
  const std::int64_t offset = std::ssize(bin);
  pad(bin += stream, '\0');
  has_fallback_ = true;
  return add("bufferViews",
             "{'buffer':1,'byteLength':$,'extensions':{'EXT_meshopt_compression':{'buffer':0,'byteOffset':$,"
             "'byteLength':$,'byteStride':$,'count':$,'mode':'" +
                 mode + "','filter':'" + filter + "'}}}",
             {std::ssize(bytes), offset, std::ssize(stream), stride, std::ssize(bytes) / stride});
}

int Writer::accessor(int view, int component_type, const std::string& type, std::int64_t count,
                     const std::string& more) {
  const std::string place = view >= 0 ? json("'bufferView':$,", {view}) : "";
  return add("accessors", "{" + place + "'componentType':$,'type':'" + type + "','count':$" + more + "}",
             {component_type, count});
}

int Writer::packed(const std::string& bytes, int component_type, const std::string& type, const std::string& more) {
  const Format format{static_cast<ComponentType>(component_type), to_type(type).value_or(Type::scalar)};
  return accessor(view(bytes), component_type, type, std::ssize(bytes) / format.packed_stride(), more);
}

int Writer::floats(const std::vector<float>& values, const std::string& type, const std::string& more) {
  return packed(pack(values), 5126, type, more);
}

std::string Writer::text() const {
  std::string out = "{'asset':{'version':'2.0'}" + root;
  if (!bin.empty()) {
    out += ",'buffers':[{'byteLength':" + std::to_string(bin.size()) + "}";
    if (has_fallback_) out += ",{'byteLength':65536,'extensions':{'EXT_meshopt_compression':{'fallback':true}}}";
    out += "]";
  }
  for (const auto& [name, items] : lists_) {
    out += ",'" + name + "':[";
    for (const std::string& item : items) out += item + ",";
    out.back() = ']';
  }
  return json(out + "}");
}

}  // namespace lens::test
