#include "support/writer.h"

namespace lens::test {
namespace {

using U8 = std::uint8_t;
using U16 = std::uint16_t;

/// Mesh 0: a quad that is interleaved, textured, skinned and morphed.
void add_quad(Writer& file) {
  const int shared = file.view(pack<float>({0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 1, 1, 1, 0, 0, 0, 1}),
                               ",'byteStride':24,'target':34962");
  const int position = file.accessor(shared, 5126, "VEC3", 4, ",'min':[0,0,0],'max':[1,1,0]");
  const int normal = file.accessor(shared, 5126, "VEC3", 4, ",'byteOffset':12");
  const int tangent = file.floats({1, 0, 0, 1, 1, 0, 0, -1, 1, 0, 0, 1, 1, 0, 0, -1}, "VEC4");
  const int uv = file.packed(pack<U16>({0, 0, 65535, 0, 0, 65535, 65535, 65535}), 5123, "VEC2", ",'normalized':true");
  const int color = file.packed("Four bytes each.", 5121, "VEC4", ",'normalized':true");
  const int joints = file.packed(pack<U8>({0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}), 5121, "VEC4");
  const int weights = file.floats({1, 0, 0, 0, 0.5, 0.5, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}, "VEC4");
  const int matrix = file.packed("ab..cd..ef..gh..ij..kl..mn..op..", 5120, "MAT2");
  const int indices = file.packed(pack<U16>({0, 1, 3, 0, 3, 2}), 5123, "SCALAR");
  const int rows = file.view(pack<U8>({1, 3}));
  const int values = file.view(pack<float>({0.5, 0, 0, 1, 0.25, 0}));
  const std::string sparse =
      json(",'sparse':{'count':2,'indices':{'bufferView':$,'componentType':5121},'values':{'bufferView':$}}",
           {rows, values});
  const int target = file.accessor(-1, 5126, "VEC3", 4, ",'min':[0,0,0],'max':[1,0.25,0]" + sparse);
  const int bent = file.accessor(shared, 5126, "VEC3", 4, ",'byteOffset':12" + sparse);
  file.add("meshes",
           "{'name':'Quad','weights':[0.5],'primitives':[{'attributes':{'POSITION':$,'NORMAL':$,'TANGENT':$,"
           "'TEXCOORD_0':$,'COLOR_0':$,'JOINTS_0':$,'WEIGHTS_0':$,'_MATRIX':$},'indices':$,'material':0,'mode':4,"
           "'targets':[{'POSITION':$,'NORMAL':$}]}]}",
           {position, normal, tangent, uv, color, joints, weights, matrix, indices, target, bent});
  file.add("images", "{'bufferView':$,'mimeType':'image/png'}", {file.view("\x89PNG")});
  file.add("textures", "{'source':0,'sampler':0}");
  file.add("samplers", "{'wrapS':33071}");
  file.add("materials",
           "{'pbrMetallicRoughness':{'baseColorTexture':{'index':0,'texCoord':0,"
           "'extensions':{'KHR_texture_transform':{'scale':[2,2]}}}}}");
}

/// Mesh 1 is in meshopt streams, and mesh 2 in a Draco one.
void add_compressed(Writer& file) {
  // The exponential filter makes 1.0 of the integer 1.
  const int points = file.meshopt_view("ATTRIBUTES", pack<int>({0, 0, 0, 1, 0, 0, 0, 1, 0}), 12, "EXPONENTIAL");
  const int position = file.accessor(points, 5126, "VEC3", 3, ",'min':[0,0,0],'max':[1,1,0]");
  const int indices = file.accessor(file.meshopt_view("TRIANGLES", pack<U16>({0, 1, 2}), 2), 5123, "SCALAR", 3);
  file.add("meshes", "{'primitives':[{'attributes':{'POSITION':$},'indices':$}]}", {position, indices});
  file.add("meshes",
           "{'primitives':[{'attributes':{'POSITION':$},"
           "'extensions':{'KHR_draco_mesh_compression':{'bufferView':$,'attributes':{'POSITION':0}}}}]}",
           {file.accessor(-1, 5126, "VEC3", 3, ",'min':[0,0,0],'max':[1,1,0]"), file.view("DRACO, in name only.")});
}

void add_motion(Writer& file) {
  const int inverses = file.floats(
      {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1}, "MAT4");
  file.add("skins", "{'inverseBindMatrices':$,'joints':[1,2]}", {inverses});
  file.add("nodes", "{'mesh':0,'skin':0}");
  file.add("nodes", "{'children':[2],'rotation':[0,0,0,1],'scale':[1,1,1]}");
  file.add("nodes", "{'translation':[0,1,0]}");
  file.add("nodes", "{'mesh':1,'extensions':{'EXT_mesh_gpu_instancing':{'attributes':{'TRANSLATION':$}}}}",
           {file.floats({2, 0, 0, 4, 0, 0}, "VEC3")});
  file.add("nodes", "{'mesh':2,'matrix':[2,0,0,0,0,2,0,0,0,0,2,0,0,0,0,1]}");
  file.add("scenes", "{'nodes':[0,1,3]}");
  file.add("scenes", "{'nodes':[4]}");
  const int times = file.floats({0, 2}, "SCALAR", ",'min':[0],'max':[2]");
  file.add("animations",
           "{'samplers':[{'input':$,'output':$},{'input':$,'output':$,'interpolation':'STEP'},"
           "{'input':$,'output':$,'interpolation':'CUBICSPLINE'}],"
           "'channels':[{'sampler':0,'target':{'node':2,'path':'rotation'}},"
           "{'sampler':1,'target':{'node':1,'path':'scale'}},{'sampler':2,'target':{'node':0,'path':'weights'}}]}",
           {times, file.floats({0, 0, 0, 1, 0, 0, 1, 0}, "VEC4"), times, file.floats({1, 1, 1, 2, 2, 2}, "VEC3"), times,
            file.floats({0, 0, 1, 1, 1, 0}, "SCALAR")});
}

}  // namespace

Writer rich_file() {
  Writer file;
  file.root = ",'scene':0,'extensionsUsed':['EXT_meshopt_compression','KHR_draco_mesh_compression']";
  add_quad(file);
  add_compressed(file);
  add_motion(file);
  return file;
}

}  // namespace lens::test
