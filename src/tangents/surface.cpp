#include "tangents/surface.h"

#include <numeric>

#include "tangents/tangents.h"

namespace lens {
namespace {

int id_of(const Shared<Array>& array) { return array ? array->id : 0; }

std::array<Vec3, 3> triangle_at(const Array& corners, i64 first) {
  return {vec3(corners.row(first)), vec3(corners.row(first + 1)), vec3(corners.row(first + 2))};
}

class SurfaceMaker {
 public:
  SurfaceMaker(const Columns& columns, const Piece& piece)
      : columns_(columns),
        memo_(columns.memo()),
        piece_(piece),
        primitive_(*columns.document().primitive(piece.mesh, piece.primitive)),
        rule_(TangentRule::of(primitive_, piece.rule.shading)),
        corners_(3 * piece.elements->rows()) {}

  Result<Surface> make() {
    const auto normal_maps = LENS_TRY(memo_.get<List<NormalMapInfo>>(
        MemoKey("normalMaps"), [&]() -> Result<List<NormalMapInfo>> { return normal_maps_of(columns_.document()); }));
    Surface surface{rule_,
                    normal_maps->has(primitive_.material) ? (*normal_maps)[primitive_.material] : NormalMapInfo{}};
    const Deformation unskinned{piece_.deformation.rule, piece_.deformation.weights};
    const bool skips_skin = !rule_.skin_tangents && piece_.deformation.has_joints();
    const bool from_file = rule_.source == TangentSource::file;

    VertexRows rows{piece_.positions->array, piece_.normals, nullptr, nullptr, piece_.uvs, piece_.colors};
    rows.map_uvs = LENS_TRY(attribute("TEXCOORD_" + std::to_string(surface.map_info.tex_coord()), 2, unskinned));
    if (from_file) rows.tangents = LENS_TRY(attribute("TANGENT", 4, skips_skin ? unskinned : piece_.deformation));
    surface.vertices = LENS_TRY(joined(rows));
    surface.drawn = surface.vertices;
    surface.triangles = piece_.elements;
    if (!from_file || !rows.normals) {
      surface.drawn = LENS_TRY(by_corner(surface.vertices));
      surface.triangles = LENS_TRY(in_order());
    }
    if (!from_file) {
      VertexRows shape = surface.drawn;
      // Screen derivatives see only the posed surface, so they cannot skip the skin.
      if (skips_skin && rule_.source == TangentSource::mikktspace) {
        rows.positions = LENS_TRY(attribute("POSITION", 3, unskinned));
        rows.normals = LENS_TRY(attribute("NORMAL", 3, unskinned));
        shape = LENS_TRY(by_corner(LENS_TRY(joined(rows))));
      }
      surface.drawn.tangents = LENS_TRY(generated(shape));
    }
    surface.drawn.tangents = LENS_TRY(finished(surface.drawn));
    return surface;
  }

 private:
  Result<Shared<Array>> attribute(std::string_view name, int width, const Deformation& deformation) {
    const Shared<Array> column = LENS_TRY(deformed(columns_, primitive_, name, width, deformation));
    if (!column) return nullptr;
    return clean_attribute(memo_, column, piece_.positions->count(), {0, 0, 0, 1});
  }

  /// Welds the rows, if the rule says so.
  Result<VertexRows> joined(VertexRows rows) {
    if (rule_.split) return rows;
    const Shared<Twins> twins = LENS_TRY(twins_of(memo_, *piece_.positions->array));
    for (Shared<Array>* array : {&rows.normals, &rows.tangents, &rows.map_uvs, &rows.uvs, &rows.colors}) {
      const bool average = array == &rows.normals || array == &rows.tangents;
      if (!*array) continue;
      *array = LENS_TRY(memo_.get<Array>(MemoKey("weld", (*array)->id, twins->id, average),
                                         [&] { return weld(**array, *twins, average); }));
    }
    return rows;
  }

  /// Without normals, each triangle gets its own flat one.
  Result<VertexRows> by_corner(VertexRows rows) {
    const std::uint32_t* vertices = piece_.elements->corners(0);
    for (Shared<Array>* array :
         {&rows.positions, &rows.normals, &rows.tangents, &rows.map_uvs, &rows.uvs, &rows.colors}) {
      const Shared<Array> from = *array;
      if (!from) continue;
      const bool is_normal = array == &rows.normals;
      *array = LENS_TRY(
          memo_.get<Array>(MemoKey("corners", from->id, piece_.elements->id, is_normal), [&]() -> Result<Array> {
            Array out = LENS_TRY(Array::make(ComponentType::f32, corners_, from->width));
            for (i64 i = 0; i < corners_; ++i) {
              std::copy_n(from->row(vertices[i]), out.width, out.row(i));
              if (is_normal) store(unit(vec3(out.row(i))), out.row(i));
            }
            return out;
          }));
    }
    if (rows.normals) return rows;
    rows.normals = LENS_TRY(memo_.get<Array>(MemoKey("flat", rows.positions->id), [&]() -> Result<Array> {
      Array out = LENS_TRY(Array::make(ComponentType::f32, corners_, 3));
      for (i64 i = 0; i < corners_; ++i) {
        const auto [a, b, c] = triangle_at(*rows.positions, i - i % 3);
        store(unit(cross(b - a, c - a)), out.row(i));
      }
      return out;
    }));
    return rows;
  }

  Result<Shared<Elements>> in_order() {
    return memo_.get<Elements>(MemoKey("in order", corners_), [&]() -> Result<Elements> {
      Elements out{LENS_TRY(Array::make(ComponentType::u32, corners_ / 3, 3))};
      std::iota(out.values.data<std::uint32_t>(), out.values.data<std::uint32_t>() + corners_, 0U);
      return out;
    });
  }

  /// Null without texture coordinates.
  Result<Shared<Array>> generated(const VertexRows& corners) {
    if (!corners.map_uvs) return nullptr;
    const Array& uvs = *corners.map_uvs;
    const MemoKey key("generated", rule_.source, corners.positions->id, corners.normals->id, uvs.id);
    return memo_.get<Array>(key, [&]() -> Result<Array> {
      Array out = LENS_TRY(Array::make(ComponentType::f32, corners_, 4));
      if (rule_.source == TangentSource::mikktspace) {
        Decoders& decoders = columns_.sources().decoded().decoders();
        if (!decoders.ready(Codec::tangents)) {
          columns_.sources().asset().store().want_codec("tangents");
          return pending();
        }
        decoders.tangents(corners.positions->values.block.bytes(), corners.normals->values.block.bytes(),
                          uvs.values.block.bytes(), out.values.block.as<std::byte>());
        // MikkTSpace's bitangent follows V. glTF's points up the image, and V runs down it.
        for (i64 i = 0; i < corners_; ++i) out.row(i)[3] = -out.row(i)[3];
        return out;
      }
      for (i64 i = 0; i < corners_; ++i) {
        const i64 first = i - i % 3;
        const TextureAxes axes = texture_axes(triangle_at(*corners.positions, first),
                                              {uvs.row(first), uvs.row(first + 1), uvs.row(first + 2)})
                                     .value_or(TextureAxes{});
        store(axes.right, out.row(i));
        out.row(i)[3] = static_cast<float>(axes.handedness(vec3(corners.normals->row(i))));
      }
      return out;
    });
  }

  /// Unit tangents with w of 1 or -1. An attribute that is not there is (0, 0, 0, 1), as on a GPU.
  Result<Shared<Array>> finished(const VertexRows& rows) {
    const i64 count = rows.positions->rows();
    const MemoKey key("frames", id_of(rows.tangents), rows.normals->id, count, rule_.orthogonalize, rule_.handedness);
    return memo_.get<Array>(key, [&]() -> Result<Array> {
      static constexpr std::array<float, 4> kUnbound{0, 0, 0, 1};
      Array out = LENS_TRY(Array::make(ComponentType::f32, count, 4));
      for (i64 row = 0; row < count; ++row) {
        const float* from = rows.tangents ? rows.tangents->row(row) : kUnbound.data();
        const Vec3 tangent = unit(vec3(from));
        store(rule_.orthogonalize ? gram_schmidt(tangent, unit(vec3(rows.normals->row(row)))) : tangent, out.row(row));
        out.row(row)[3] = rule_.handedness && from[3] < 0 ? -1 : 1;
      }
      return out;
    });
  }

  const Columns& columns_;
  Memo& memo_;
  const Piece& piece_;
  const Primitive& primitive_;
  TangentRule rule_;
  i64 corners_;
};

}  // namespace

TangentRule TangentRule::of(const Primitive& primitive, const PartialRule& as) {
  const bool authored = primitive.attributes.find("TANGENT") >= 0 && primitive.attributes.find("NORMAL") >= 0;
  return {static_cast<TangentSource>(as[Key::tangents].value_or(authored ? 0 : 1)),
          as[Key::handedness] != 0,
          as[Key::green] != 1,
          as[Key::orthogonalize] != 0,
          as[Key::skin_tangents] != 0,
          as[Key::normal_space] == 1,
          as[Key::split] != 0,
          as[Key::anisotropy] != 0};
}

Result<Surface> make_surface(const Columns& columns, const Piece& piece) { return SurfaceMaker(columns, piece).make(); }

Result<Shared<Twins>> twins_of(Memo& memo, const Array& positions) {
  return memo.get<Twins>(MemoKey("twins", positions.id), [&] { return find_twins(positions); });
}

}  // namespace lens
