#include "diagnose/accessor_state.h"

#include "rule/formats.h"

namespace lens::diagnosis {
namespace {

/// More would add no evidence, and one accessor can have a million.
constexpr std::size_t kMostPeers = 12;

const std::vector<Format>* formats_named(FormatLists& lists, std::string_view text) {
  const auto [entry, added] = lists.try_emplace(std::string(text));
  if (!added) return &entry->second;
  using enum ComponentType;
  for (const ComponentType component : {f32, u8, u16, u32, i8, i16}) {
    for (int variant = 0; variant < 14; ++variant) {
      const Format format{component, static_cast<Type>(variant / 2), variant % 2 == 1};
      if (format.normalized == format.normalizes() && is_listed(format, text)) entry->second.push_back(format);
    }
  }
  return &entry->second;
}

Kind attribute_kind(std::string_view name) {
  using enum Kind;
  constexpr std::pair<std::string_view, Kind> kKinds[] = {
      {"POSITION", position}, {"NORMAL", normal}, {"TANGENT", tangent}, {"TEXCOORD", texcoord},
      {"COLOR", color},       {"JOINTS", joints}, {"WEIGHTS", weights}};
  for (const auto& [known, kind] : kKinds) {
    if (name.substr(0, name.find('_')) == known) return kind;
  }
  return custom;
}

/// Whole-numbered UVs need KHR_texture_transform to scale them down, and then they are small or it says so.
bool scales_uvs(const Material& material) {
  return std::ranges::any_of(material.textures, [](const TextureUse& texture) {
    const Json scale = texture.json.extension("KHR_texture_transform")["scale"];
    return scale.size() > 0 && std::abs(scale.begin().number()) < 0.5;
  });
}

void add_peer(AccessorState& current, int self, Peer peer) {
  if (peer.accessor >= 0 && peer.accessor != self && current.peers.size() < kMostPeers) current.peers.push_back(peer);
}

void add_peers(AccessorState& current, int self, const Attributes& attributes) {
  for (std::size_t i = 0; i < attributes.size() && i <= kMostPeers; ++i)
    add_peer(current, self, {attributes[i].accessor});
}

class Lister {
 public:
  Lister(const Document& document, FormatLists& lists)
      : document_(document), lists_(lists), accessors_(document.accessors.size()) {}

  List<AccessorState> run() {
    for (const Material& material : document_.materials) uv_scaled_.push_back(scales_uvs(material) ? 1 : 0);
    List<i64> joints(document_.meshes.size());
    for (const Node& node : document_.nodes) {
      if (node.mesh >= 0 && node.skin >= 0)
        joints[node.mesh] = std::max<i64>(joints[node.mesh], std::ssize(document_.skins[node.skin].joints));
    }
    for (int mesh = 0; mesh < document_.meshes.count(); ++mesh) {
      for (const Primitive& primitive : document_.meshes[mesh].primitives) describe(primitive, joints[mesh]);
    }
    for (AccessorState& current : accessors_) {
      if (current.kind == Kind::indices) current.shares_vertices = drawn_by_[current.siblings.positions] == -1;
    }
    for (const Node& node : document_.nodes) describe_instances(node.instances);
    for (const Skin& skin : document_.skins) {
      if (AccessorState* current = claim(skin.inverse_bind_matrices, Kind::matrices, kInverseBindFormats))
        current->joints = std::ssize(skin.joints);
    }
    for (const Animation& animation : document_.animations) {
      for (const Channel& channel : animation.channels) {
        if (channel.sampler >= 0) describe(animation.samplers[channel.sampler], channel);
      }
    }
    for (int index = 0; index < accessors_.count(); ++index) finish(accessors_[index], document_.accessors[index]);
    return std::move(accessors_);
  }

 private:
  /// An accessor is judged by its first use.
  AccessorState* claim(int accessor, Kind kind, std::string_view formats) {
    if (accessor < 0 || accessors_[accessor].legal != nullptr) return nullptr;
    accessors_[accessor].kind = kind;
    accessors_[accessor].legal = formats_named(lists_, formats);
    return &accessors_[accessor];
  }

  void describe(const Primitive& primitive, i64 joints) {
    const bool one_set = primitive.attributes.find("WEIGHTS_1") == kAbsent;
    const int positions = primitive.attributes.find("POSITION");
    const Siblings siblings{positions, primitive.attributes.find("NORMAL"), primitive.attributes.find("WEIGHTS_0")};
    const auto describe_all = [&](const Attributes& attributes, bool morph) {
      for (const auto& [json, name, accessor] : attributes) {
        const Kind kind = attribute_kind(name);
        AccessorState* current = claim(accessor, morph && kind != Kind::custom ? Kind::delta : kind,
                                       attribute_formats(document_, name, morph));
        if (current == nullptr) continue;
        current->primitive = &primitive;
        current->siblings = siblings;
        current->uv_scaled = primitive.material >= 0 && uv_scaled_[primitive.material] != 0;
        current->vertex = true;
        current->one_set = one_set;
        current->joints = joints;
        add_peers(*current, accessor, primitive.attributes);
        if (!primitive.targets.empty()) add_peers(*current, accessor, primitive.targets[0]);
      }
    };
    describe_all(primitive.attributes, false);
    for (const Attributes& target : primitive.targets) describe_all(target, true);
    if (AccessorState* current = claim(primitive.indices, Kind::indices, kIndexFormats)) {
      current->primitive = &primitive;
      current->siblings = siblings;
      current->first_vertex = vertices_;
      current->restarts = document_.restarts(primitive.mode);
    }
    const auto [drawn, added] = drawn_by_.try_emplace(positions, primitive.indices);
    if (drawn->second != primitive.indices) drawn->second = -1;
    if (added && positions >= 0)
      vertices_ += std::clamp<i64>(document_.accessors[positions].count.value_or(0), 0, kMaxFile);
  }

  void describe_instances(const Attributes& attributes) {
    for (const auto& [json, name, accessor] : attributes) {
      const std::string_view formats = instance_formats(name);
      const Kind known = name == "ROTATION" ? Kind::rotation : Kind::motion;
      if (AccessorState* current = claim(accessor, formats.empty() ? Kind::custom : known, formats))
        add_peers(*current, accessor, attributes);
    }
  }

  void describe(const Sampler& sampler, const Channel& channel) {
    claim(sampler.input, Kind::times, kInputFormats);
    const std::string_view formats = output_formats(channel.path);
    if (formats.empty() || (channel.path == "weights" && channel.node < 0)) return;
    AccessorState* output = claim(sampler.output, channel.path == "rotation" ? Kind::rotation : Kind::motion, formats);
    const i64 each = outputs_per_key(document_, sampler, channel);
    if (output == nullptr || sampler.input < 0 || each == 0) return;
    output->spline = sampler.interpolation == Sampler::Interpolation::cubic_spline;
    add_peer(*output, sampler.output, {sampler.input, each, 1});
    add_peer(accessors_[sampler.input], sampler.input, {sampler.output, 1, each});
  }

  void finish(AccessorState& current, const Accessor& accessor) {
    if (current.legal == nullptr) current.legal = formats_named(lists_, "");
    if (accessor.extended_float) current.extended_float = accessor.component_type;
    if (const BufferView* view = document_.view_of(accessor)) {
      current.view = accessor.buffer_view;
      current.space = view->meshopt ? document_.buffers.count() + current.view : std::max(view->buffer, -1);
    } else if (const auto& slot = accessor.draco) {
      current.view = document_.draco_of(*slot).buffer_view;
      return;
    } else if (accessor.sparse) {
      current.view = accessor.sparse->values_view;
    }
    const Format usual = current.legal->empty() ? Format{} : current.legal->front();
    if (!accessor.component_type)
      current.supplied.merge({{Key::component_type, static_cast<i64>(usual.component_type)}});
    if (!accessor.type) current.supplied.merge({{Key::type, static_cast<i64>(usual.type)}});
    if (accessor.count.value_or(-1) < 0) current.supplied.merge({{Key::count, 0}});
  }

  const Document& document_;
  FormatLists& lists_;
  List<AccessorState> accessors_;
  List<char> uv_scaled_;         ///< by material
  std::map<int, int> drawn_by_;  ///< the indices that draw each POSITION, or -1 for several
  i64 vertices_ = 0;
};

}  // namespace

bool AccessorState::allows(Format format) const {
  if (format.component_type == extended_float) format.component_type = ComponentType::f32;
  if (!legal->empty()) return std::ranges::find(*legal, format) != legal->end();
  const bool wide = format.component_type == ComponentType::u32;
  return is_core(format.component_type) && !(wide && vertex) && !(format.normalized && (wide || !format.normalizes()));
}

bool AccessorState::allows_type(Type type) const {
  return legal->empty() || std::ranges::contains(*legal, type, &Format::type);
}

List<AccessorState> list_accessors(const Document& document, FormatLists& lists) {
  return Lister(document, lists).run();
}

}  // namespace lens::diagnosis
