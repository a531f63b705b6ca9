// Writes the fuzzers' first inputs into FOLDER/NAME/, and their dictionary into FOLDER/gltf.dict.
#include <filesystem>
#include <fstream>
#include <random>
#include <set>

#include "support/writer.h"

namespace lens::test {
namespace {

void write(const std::filesystem::path& path, const std::string& bytes) {
  std::filesystem::create_directories(path.parent_path());
  std::ofstream(path, std::ios::binary) << bytes;
}

/// Every string in the JSON, and the marks of the container.
std::string dictionary(const std::string& text) {
  std::set<std::string> words{"glTF", "JSON", "BIN\\x00", "data:", ";base64,", "%20", "../", R"(\xEF\xBB\xBF)"};
  for (std::size_t open = text.find('"'); open != std::string::npos;) {
    const std::size_t close = text.find('"', open + 1);
    words.insert("\\\"" + text.substr(open + 1, close - open - 1) + "\\\"");
    open = text.find('"', close + 1);
  }
  std::string lines;
  for (const std::string& word : words) lines += '"' + word + "\"\n";
  return lines;
}

void write_seeds(const std::filesystem::path& folder) {
  const Writer rich = rich_file();
  write(folder / "gltf.dict", dictionary(rich.text()));
  write(folder / "json/rich", rich.text());

  Writer small;
  small.add("meshes", "{'primitives':[{'attributes':{'POSITION':$}}]}",
            {small.floats({0, 0, 0, 1, 0, 0, 0, 1, 0}, "VEC3")});
  write(folder / "json/small", small.text());
  write(folder / "container/small", small.glb());
  write(folder / "container/rich", rich.glb());
  const std::string linked = json(
      "{'asset':{'version':'2.0'},'buffers':[{'byteLength':3,'uri':'data:application/gltf-buffer;base64,AAEC'},"
      "{'byteLength':4,'uri':'./a/../a%20b.bin'}]}");
  std::string utf16 = "\xFF\xFE";
  for (const char c : linked) utf16 += {c, '\0'};
  write(folder / "container/linked", linked);
  write(folder / "container/utf16", utf16);

  write(folder / "sketch/numbers",
        "interleaved # a\nPOSITION f32x3 byteStride=12,count=4 min=0,0,0\n0 0 0\n1, 0, 0; 0 1e0 -1\n"
        "COLOR_0 u8x4 normalized\n255 0 0 255\nindices u8 0 1 2\nmode triangle_fan\n");
  write(folder / "sketch/hex", "POSITION VEC3 i16 componentType=5126 max=none\nhex 00 01 0x0203 0405\n_ID 1\n2\n");

  write(folder / "excerpt/whole", rich.text());
  write(folder / "excerpt/cut",
        json("{'asset':{'version':'2.0'},'nodes':[{'mesh':0}],'meshes':[{'primitives':[{'attributes':{'POSITION':0},"
             "'indices':1}]}],'accessors':[{'bufferView':0,'componentType':5126,'count':50,'type':'VEC3'},"
             "{'bufferView':1,'componentType':5121,'count':30,'type':'SCALAR'},{'componentType':5122,'count':40,"
             "'type':'VEC2','sparse':{'count':4,'indices':{'bufferView':1,'componentType':5121},'values':"
             "{'bufferView':2}}},{'bufferView':2,'componentType':5122,'count':20,'type':'VEC3'}],'bufferViews':["
             "{'buffer':0,'byteLength':800,'byteStride':16},{'buffer':0,'byteOffset':800,'byteLength':30},"
             "{'buffer':0,'byteLength':160,'extensions':{'EXT_meshopt_compression':{'buffer':0,'byteLength':9,"
             "'byteStride':8,'count':20,'mode':'ATTRIBUTES'}}}],'buffers':[{'byteLength':900}],'extensions':"
             "{'LENS_excerpt':{'accessors':[4,7,8,9],'faults':['ACCESSOR_TOO_LONG'],'layers':[{'kind':'buffer',"
             "'index':0,'start':40,'size':900,'runs':[8,160,20,12,640,18]},{'kind':'decoded','index':2,'size':160,"
             "'runs':[0,70,10,8]},{'kind':'rows','index':2,'size':12,'runs':[0,8,2,2]}]}}}"));

  write(folder / "printed/labels",
        "12:00:01,5 v[0] = (1.5, -nan(ind), 3e-2)\nv[1] = (0,5; 1.#INF; 0x1p+2)\n...\n[[1. 2.]]");
  write(folder / "printed/dump", "00000000: 0000 803f 0000 0040  ...?...@\n*\n00000020: 0000 4040  ..@@\n");
  write(folder / "printed/list", "Float32Array(24) [0, 1, 2, 2, 1, 3, ... 76 more items] b'\\x00?'");

  const std::string ply =
      " 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z\nproperty uchar red\n"
      "element face 1\nproperty list uchar int vertex_indices\nend_header\n";
  const std::string corners = pack<float>({0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 2});
  write(folder / "dump/obj",
        "v 0 0 0 1 1 1\nv 1 0 0\nv 0 1e0 0\nvt 0 1\nvn 0 0 1\nf 1/1/1 2//1 \\\n-1\nl 1 2 3\np 1\n");
  write(folder / "dump/text", "ply\nformat ascii" + ply + "0 0 0 1\n1 0 0 2\n0 1 0 3\n3 0 1 2\n");
  write(folder / "dump/binary", "ply\nformat binary_little_endian" + ply + corners + corners);
  write(folder / "dump/table",
        "VTX, IDX, p.x, p.y, p.z\r\n0, 0, 0.00, 0.00, 0.00\r\n1, --, Restart, ---, ...\r\n2, 1, 1, 0, NaN");
  write(folder / "dump/buffer", corners);
  write(folder / "dump/short", "POSITION:f32x3@0,COLOR_0:u8nx4@12/16,indices:u8");
  write(folder / "dump/calls", "glVertexAttribPointer(0, 3, GL_FLOAT, 0, 4 * sizeof(float), (void*)0); /* a */ // b");
  write(folder / "dump/webgpu", "{arrayStride: 12, attributes: [{format: 'float32x3', offset: 0}]}");

  std::minstd_rand random(1);
  std::string noise(192, '\0');
  for (int seed = 0; seed < 32; ++seed) {
    for (char& c : noise) c = static_cast<char>(random() >> 8U);
    write(folder / "rule" / std::to_string(seed), noise);
    write(folder / "diagnose" / std::to_string(seed), noise.substr(0, 96));
  }

  // Mode, filter, stride, count and three bytes of quirks come before the stream; see meshopt.cpp.
  for (char filter = 0; filter < 5; ++filter) {
    write(folder / "meshopt" / std::to_string(filter),
          std::string{0, filter, 8, 24, 0, 0, 0} + encode_meshopt("ATTRIBUTES", noise, 8));
  }
  const std::string indices = pack<std::uint16_t>({0, 1, 2, 2, 1, 3, 900, 4, 2});
  write(folder / "meshopt/triangles", std::string{1, 0, 2, 9, 0, 0, 0} + encode_meshopt("TRIANGLES", indices, 2));
  write(folder / "meshopt/indices", std::string{2, 0, 2, 9, 0, 0, 0} + encode_meshopt("INDICES", indices, 2));
}

}  // namespace
}  // namespace lens::test

int main(int count, char** arguments) {
  if (count != 2) return 2;
  lens::test::write_seeds(arguments[1]);
}
