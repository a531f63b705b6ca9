#include "diff/scene_reader.h"

#include "gltf/asset.h"
#include "gltf/parse.h"
#include "scene/merging.h"

namespace lens::diff {

/// A piece with the attributes that are compared.
struct SceneReader::Shaded {
  Piece piece;
  int node = -1;
  std::array<Shared<Column>, kQuantities.size()> columns;
  std::string uv_set = "TEXCOORD_0";
  std::vector<double> uv_transform{1, 0, 0, 0, 1, 0};

  /// Rows that are not there are zeros.
  void write(FlatMeshBuilder& out, const Affine& placement, const Affine& turn, i64 vertex) const {
    out.add_vertex(piece.positions->is_drawable(vertex) ? placement.point(piece.positions->at(vertex))
                                                        : Vec3{NAN, NAN, NAN});
    for (const Quantity quantity : {Quantity::normal, Quantity::uv, Quantity::color}) {
      const Column* column = columns[std::to_underlying(quantity)].get();
      if (column == nullptr) continue;
      std::array<float, 4> row{};
      if (vertex < column->rows()) std::copy_n(column->row(vertex), column->width, row.data());
      // It keeps its length, since a dump cannot print the direction of a tiny one.
      if (const Vec3 normal = vec3(row.data()); quantity == Quantity::normal)
        store(unit(turn.direction(normal)) * length(normal), row.data());
      if (const std::vector<double>& m = uv_transform; quantity == Quantity::uv)
        store({m[0] * row[0] + m[1] * row[1] + m[2], m[3] * row[0] + m[4] * row[1] + m[5], 0}, row.data());
      out.set(quantity, row.data());
    }
  }

  /// With its corners in the order of a front face.
  [[nodiscard]] Element element(i64 index, bool is_clockwise) const {
    Element corners{kNoCorner, kNoCorner, kNoCorner};
    std::copy_n(piece.elements->corners(index), piece.elements->width, corners.data());
    if (is_clockwise && piece.elements->width == 3) std::swap(corners[1], corners[2]);
    return corners;
  }

  void write_all(FlatMeshBuilder& out, const Affine& placement, bool as_points) const {
    const auto first = static_cast<std::uint32_t>(out.vertices());
    const i64 vertices = piece.positions->count();
    const Affine turn = normal_matrix(piece, placement);
    out.reserve(vertices, as_points ? vertices : piece.elements->rows());
    for (i64 vertex = 0; vertex < vertices; ++vertex) write(out, placement, turn, vertex);
    std::vector<bool> used(as_points ? static_cast<std::size_t>(vertices) : 0);
    const bool is_clockwise = piece.is_clockwise(placement);
    for (i64 index = 0; index < piece.elements->rows(); ++index) {
      Element corners = element(index, is_clockwise);
      for (std::uint32_t& corner : std::span(corners).first(static_cast<std::size_t>(piece.elements->width))) {
        if (as_points) used[corner] = true;
        corner += first;
      }
      if (!as_points) out.add_element(corners);
    }
    for (std::uint32_t vertex = 0; vertex < used.size(); ++vertex)
      out.add_element({first + vertex, kNoCorner, used[vertex] ? kNoCorner : kUnused});
  }

  void write_sample(FlatMeshBuilder& out, i64 most, bool as_points) const {
    const i64 rows = piece.elements->rows();
    const i64 all = rows * piece.placements.count();
    const i64 picks = std::min(all, most);
    for (i64 pick = 0; pick < picks; ++pick) {
      const i64 index = scattered(pick, picks, all);
      const Affine& placement = piece.placements[index / rows];
      Element corners = element(index % rows, piece.is_clockwise(placement));
      if (as_points) corners = {corners.data()[pick % piece.elements->width], kNoCorner, kNoCorner};
      for (std::uint32_t& corner : std::span(corners).first(static_cast<std::size_t>(corners_in(corners)))) {
        write(out, placement, normal_matrix(piece, placement), corner);
        corner = static_cast<std::uint32_t>(out.vertices() - 1);
      }
      out.add_element(corners);
    }
  }

  [[nodiscard]] std::string fingerprint() const {
    MemoKey key("", piece.positions->array->id, piece.elements->id, piece.is_clockwise(piece.placements[0]),
                piece.deformation.rule[Key::normal_matrix]);
    for (const Shared<Column>& column : columns) key.text += MemoKey("", column ? column->id : 0).text;
    return key.add(std::as_bytes(std::span(piece.placements))).add(std::as_bytes(std::span(uv_transform))).text;
  }
};

namespace {

/// Of a sample: in all, and the bounds for one part.
constexpr i64 kSampled = 2048, kFewestSampled = 4, kMostSampled = 48;
/// What posing a node and making a piece cost, besides their arrays.
constexpr i64 kNodeWork = 256, kPieceWork = 16384;
constexpr i64 kMostHeld = 128 * kMiB;

/// Moves each joint by an amount that depends only on where it is and how it is turned, so that two files need not
/// number their joints alike.
void bend(const Document& document, Pose& pose) {
  std::vector<bool> is_joint(document.nodes.size());
  for (const Skin& skin : document.skins) {
    for (const int joint : skin.joints) is_joint[static_cast<std::size_t>(joint)] = true;
  }
  // A turn about a slanted axis through the origin, by an angle that differs from one joint to the next.
  const Vec3 axis = unit({1, 2, 3});
  // A joint that lies on its parent and is turned like it must still move otherwise.
  List<int> stacked(document.nodes.size());
  for (const int node : document.parents_first) {
    if (!is_joint[static_cast<std::size_t>(node)]) continue;
    const int parent = document.nodes[node].parent;
    if (parent >= 0 && is_joint[static_cast<std::size_t>(parent)] && Affine(pose.local[node]) == Affine{})
      stacked[node] = stacked[parent] + 1;
    Matrix& world = pose.world[node];
    const double half = 0.25 + 0.15 * dot(unit(world.x) + unit(world.y), axis) + 0.2 * stacked[node];
    const Vec3 part = axis * std::sin(half);
    const Affine turn = Affine::from_trs({}, {part.x, part.y, part.z, std::cos(half)}, {1, 1, 1});
    world = {{turn.direction(world.x), turn.direction(world.y), turn.direction(world.z), world.t}};
  }
}

/// No two targets have the same weight, so that swapped ones show.
std::vector<double> test_weights(const Primitive& primitive) {
  std::vector<double> weights;
  weights.reserve(primitive.targets.size());
  for (int target = 0; target < primitive.targets.count(); ++target) weights.push_back(0.4 + 0.6 * noise(target));
  return weights;
}

bool is_in_pose(const Document& document, const Part& part, TestPose test) {
  const Primitive& primitive = *document.primitive(part.mesh, part.primitive);
  if (test == TestPose::morphed) return !primitive.targets.empty();
  return test == TestPose::none ||
         (!part.nodes.empty() && document.nodes[part.nodes[0]].skin >= 0 && primitive.has_joints());
}

std::string name_of(const Document& document, int node, const Piece& piece) {
  constexpr std::size_t kLongest = 60;
  const Mesh& mesh = document.meshes[piece.mesh];
  std::string_view name = node >= 0 ? document.nodes[node].json["name"].text() : std::string_view();
  if (name.empty()) name = mesh.json["name"].text();
  const std::string whole = name.empty() ? "meshes[" + std::to_string(piece.mesh) + ']' : shortened(name, kLongest);
  return mesh.primitives.size() == 1 ? whole : whole + ".primitives[" + std::to_string(piece.primitive) + ']';
}

bool has_tint(const Column& colors) {
  return std::ranges::any_of(colors.values.block.as<float>(),
                             [](float value) { return std::abs(value - 1) > kQuantizedColor; });
}

}  // namespace

const TextureUse* main_texture(const Document& document, const Primitive& primitive) {
  if (primitive.material < 0) return nullptr;
  const std::vector<TextureUse>& all = document.materials[primitive.material].textures;
  const auto found = std::ranges::min_element(all, {}, [](const TextureUse& use) {
    return std::pair(use.json.key() != "baseColorTexture" && use.json.key() != "diffuseTexture", use.json.key());
  });
  return found == all.end() ? nullptr : &*found;
}

Result<bool> SceneReader::for_each(const Drawing& drawing, PrimitiveId first, const Take& take) {
  const Document& document = sources_.document();
  if (declared_ && Block::in_use() - held_ > kMostHeld) memo_ = *declared_;
  const i64 before = Block::in_use();
  auto [pose, parts] = LENS_TRY(pose_scene(sources_, memo_, {drawing.overrides, -1, animation_, time_}));
  if (test_ == TestPose::bent) bend(document, pose);
  std::erase_if(parts, [&](const Part& part) { return !is_in_pose(document, part, test_); });
  std::ranges::stable_partition(parts,
                                [&](const Part& part) { return PrimitiveId(part.mesh, part.primitive) == first; });

  bool goes_on = true;
  for (auto part = parts.begin(); part != parts.end() && goes_on; ++part) {
    const Primitive& primitive = *document.primitive(part->mesh, part->primitive);
    const std::vector<double> weights = test_ == TestPose::morphed ? test_weights(primitive) : std::vector<double>();
    work_ += kPieceWork;
    auto piece =
        LENS_TRY(drawn_piece(*part, {sources_, memo_, drawing.overrides, pose, {}, weights, kMostDrawn, true}));
    // A piece that waits still asks for its attributes, so that all come in one round.
    if (!piece && !sources_.asset().store().waiting()) continue;
    Shaded shaded{std::move(piece).value_or(Piece{}), part->nodes.empty() ? -1 : part->nodes[0]};
    if (const TextureUse* texture = drawing.textured ? main_texture(document, primitive) : nullptr) {
      if (!pose.rule.has({Key::tex_coord, "first"})) shaded.uv_set = "TEXCOORD_" + std::to_string(texture->tex_coord);
      if (!pose.rule.has({Key::texture_transform, 0})) shaded.uv_transform = uv_transform_of(*texture);
    }
    Sources own = sources_.in_primitive(part->mesh, part->primitive);
    for (const Quantity quantity : {Quantity::normal, Quantity::uv, Quantity::color}) {
      auto column = attribute_reached({own, memo_, drawing.overrides}, part->mesh, part->primitive,
                                      quantity == Quantity::uv ? shaded.uv_set : semantic_of(quantity),
                                      width_of(quantity), shaded.piece.deformation);
      if (!column && !is_pending(column.error())) return std::unexpected(column.error());
      shaded.columns[std::to_underlying(quantity)] = std::move(column).value_or(nullptr);
    }
    if (!sources_.asset().store().waiting()) goes_on = LENS_TRY(take(shaded, std::ssize(parts)));
  }
  if (sources_.asset().store().waiting()) return pending();
  work_ += kNodeWork * document.nodes.count() + std::max<i64>(Block::in_use() - before, 0);
  if (!declared_) {
    declared_ = memo_;
    held_ = Block::in_use();
  }
  return goes_on;
}

Result<FlatMesh> SceneReader::whole(const Drawing& drawing) {
  const Document& document = sources_.document();
  FlatMeshBuilder out;
  std::vector<FlatPart> parts;
  Quantization quantization(document);
  i64 bytes = 0;
  LENS_TRY(for_each(drawing, {-1, -1}, [&](const Shaded& shaded, i64 /*parts*/) -> Result<bool> {
    const Piece& piece = shaded.piece;
    bytes += geometry_bytes(piece);
    LENS_TRY(within_limit("geometry", bytes, kMaxReading));
    const Primitive& primitive = *document.primitive(piece.mesh, piece.primitive);
    const bool is_unlit = primitive.material >= 0 && document.materials[primitive.material].unlit;
    const auto& [positions, normals, uvs, colors] = shaded.columns;
    FlatPart& part = parts.emplace_back(FlatPart{.name = name_of(document, shaded.node, piece),
                                                 .mesh = piece.mesh,
                                                 .primitive = piece.primitive,
                                                 .first_vertex = out.vertices(),
                                                 .first_element = out.elements(),
                                                 .needs_normals = normals && !is_unlit && piece.elements->width == 3,
                                                 .needs_uvs = uvs && main_texture(document, primitive) != nullptr,
                                                 .needs_colors = colors && has_tint(*colors)});
    for (const Affine& placement : piece.placements) shaded.write_all(out, placement, drawing.as_points);
    part.vertices = out.vertices() - part.first_vertex;
    part.elements = out.elements() - part.first_element;
    const std::vector<double>& m = shaded.uv_transform;
    Sources own = sources_.in_primitive(piece.mesh, piece.primitive);
    quantization.add({own, memo_, {}}, piece, shaded.node, shaded.uv_set,
                     std::max(std::hypot(m[0], m[3]), std::hypot(m[1], m[4])));
    return true;
  }));
  FlatMesh mesh = LENS_TRY(out.finish(std::move(parts)));
  mesh.precision = quantization.errors();
  // Comparing it takes several times as long as making it.
  work_ += 4 * bytes;
  return mesh;
}

Result<std::optional<std::size_t>> SceneReader::sample(const Drawing& drawing, PrimitiveId first,
                                                       const std::function<bool(const FlatMesh&)>& take) {
  // A sum does not depend on the order of the parts.
  std::size_t fingerprint = 0;
  const bool is_whole = LENS_TRY(for_each(drawing, first, [&](const Shaded& shaded, i64 parts) -> Result<bool> {
    FlatMeshBuilder out;
    shaded.write_sample(out, std::clamp(kSampled / parts, kFewestSampled, kMostSampled), drawing.as_points);
    fingerprint += std::hash<std::string>()(shaded.fingerprint());
    const FlatPart part{.mesh = shaded.piece.mesh,
                        .primitive = shaded.piece.primitive,
                        .vertices = shaded.piece.positions->count(),
                        .elements = out.elements()};
    return take(LENS_TRY(out.finish({part})));
  }));
  return is_whole ? std::optional(fingerprint) : std::nullopt;
}

}  // namespace lens::diff
