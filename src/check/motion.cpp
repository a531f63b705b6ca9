// The accessors of skins, animations and instances, from the JSON alone.
#include "check/parts.h"

namespace lens {
namespace {

class MotionCheck {
 public:
  MotionCheck(const Document& document, Findings& findings) : document_(document), findings_(findings) {}

  void skin(const Skin& skin) {
    const int index = skin.inverse_bind_matrices;
    if (index < 0) return;
    const Json at = skin.json["inverseBindMatrices"];
    unstrided(Code::skin_ibm_accessor_with_bytestride, index, at);
    format(Code::skin_ibm_invalid_format, index, kInverseBindFormats, at);
    if (rows_of(index) < std::ssize(skin.joints))
      count(Code::invalid_ibm_accessor_count, index, std::ssize(skin.joints), at);
  }

  void sampler(const Sampler& sampler) {
    unstrided(Code::animation_sampler_accessor_with_bytestride, sampler.output, sampler.json["output"]);
    if (sampler.input < 0) return;
    const Json at = sampler.json["input"];
    unstrided(Code::animation_sampler_accessor_with_bytestride, sampler.input, at);
    format(Code::animation_sampler_input_accessor_invalid_format, sampler.input, kInputFormats, at);
    if (sampler.interpolation == Sampler::Interpolation::cubic_spline && rows_of(sampler.input) < 2)
      count(Code::animation_sampler_input_accessor_too_few_elements, sampler.input, 2, at);
    if (const Accessor& input = document_.accessors[sampler.input]; input.min.empty() || input.max.empty()) {
      findings_.error(Code::animation_sampler_input_accessor_without_bounds, at.pointer(),
                      {{"accessor", sampler.input}});
    }
  }

  void channel(const Channel& channel, const Sampler& sampler) {
    std::string_view allowed = output_formats(channel.path);
    const bool is_bool = channel.by_pointer && channel.path == "visible";
    if (channel.by_pointer && allowed.empty()) allowed = is_bool ? "SCALAR u8, SCALAR u8n" : output_formats("weights");
    if (allowed.empty() || sampler.output < 0) return;
    const Json at = channel.json["sampler"];
    // A pointer to floats takes any componentType.
    const Type type = document_.accessors[sampler.output].type.value_or(Type::mat4);
    if (is_bool || !channel.by_pointer || !allowed.starts_with(name_of(type)))
      format(Code::animation_sampler_output_accessor_invalid_format, sampler.output, allowed, at);
    const i64 expected =
        sampler.input >= 0 ? times(rows_of(sampler.input), outputs_per_key(document_, sampler, channel)) : 0;
    if (expected > 0 && expected != rows_of(sampler.output))
      count(Code::animation_sampler_output_accessor_invalid_count, sampler.output, expected, at);
  }

  void targets(const Animation& animation) {
    std::map<std::tuple<int, std::string_view, int>, Json> last;
    for (const Channel& channel : animation.channels) {
      if (channel.node < 0) continue;
      const Json at = channel.json["target"];
      const Args facts = {{"node", channel.node}, {"path", channel.path}};
      const Node& node = document_.nodes[channel.node];
      const Primitive* first = document_.primitive(node.mesh, 0);
      if (channel.path == "weights" && (first == nullptr || first->targets.empty()))
        findings_.error(Code::animation_channel_target_node_weights_no_morphs, at.pointer(), facts);
      if (channel.path != "weights" && !output_formats(channel.path).empty() && !node.matrix.empty())
        findings_.error(Code::animation_channel_target_node_matrix, at.pointer(), facts);
      if (const Json earlier = std::exchange(last[{channel.node, channel.path, channel.target}], at))
        findings_.error(Code::animation_duplicate_targets, earlier.pointer(), facts);
    }
  }

  void instances(const Attributes& attributes) {
    i64 expected = -1;
    for (const auto& [json, name, accessor] : attributes) {
      if (accessor < 0) continue;
      if (const std::string_view allowed = instance_formats(name); !allowed.empty())
        format(Code::instance_accessor_invalid_format, accessor, allowed, json);
      if (expected < 0) expected = rows_of(accessor);
      if (expected != rows_of(accessor)) count(Code::instance_unequal_accessor_count, accessor, expected, json);
    }
  }

 private:
  [[nodiscard]] i64 rows_of(int accessor) const { return legal_count(document_.accessors[accessor]); }

  void count(Code code, int accessor, i64 expected, Json at) {
    findings_.error(code, at.pointer(), {{"accessor", accessor}, {"rows", rows_of(accessor)}, {"expected", expected}});
  }

  void format(Code code, int index, std::string_view allowed, Json at) {
    const Accessor& accessor = document_.accessors[index];
    if (has_format(accessor, allowed)) return;
    findings_.error(code, at.pointer(), {{"accessor", index}, {"format", format_name(accessor)}, {"allowed", allowed}});
  }

  void unstrided(Code code, int accessor, Json at) {
    const BufferView* view = accessor >= 0 ? document_.view_of(document_.accessors[accessor]) : nullptr;
    if (view != nullptr && legal_stride(*view) != 0)
      findings_.error(code, at.pointer(), {{"accessor", accessor}, {"stride", view->byte_stride}});
  }

  const Document& document_;
  Findings& findings_;
};

}  // namespace

void check_motion(const Document& document, Findings& findings) {
  MotionCheck check(document, findings);
  for (const Skin& skin : document.skins) check.skin(skin);
  for (const Node& node : document.nodes) check.instances(node.instances);
  for (const Animation& animation : document.animations) {
    check.targets(animation);
    for (const Sampler& sampler : animation.samplers) check.sampler(sampler);
    for (const Channel& channel : animation.channels) {
      if (channel.sampler >= 0) check.channel(channel, animation.samplers[channel.sampler]);
    }
  }
}

}  // namespace lens
