// JOINTS and WEIGHTS, which can only be judged together and against a skin.
#include <cmath>

#include "check/parts.h"

namespace lens {
namespace {

struct Set {
  const Attribute* joints_at;
  const Attribute* weights_at;
  Reading joints, weights;
  double divisor;
  Tally outside{Code::accessor_joints_index_oob};
  Tally twice{Code::accessor_joints_index_duplicate};
  Tally unweighted{Code::accessor_joints_used_zero_weight, Severity::warning};
  Tally negative{Code::accessor_weights_negative};
};

/// Empty unless every set is there, readable and of one length.
std::vector<Set> read_sets(Sources& sources, const Primitive& primitive) {
  std::vector<Set> sets;
  for (int index = 0; index < kMostJointSets; ++index) {
    const auto find = [&](const char* kind) {
      const auto found = std::ranges::find(primitive.attributes, kind + std::to_string(index), &Attribute::name);
      return found != primitive.attributes.end() ? &*found : nullptr;
    };
    const Attribute* joints_at = find("JOINTS_");
    const Attribute* weights_at = find("WEIGHTS_");
    if (joints_at == nullptr && weights_at == nullptr) break;
    if (joints_at == nullptr || weights_at == nullptr) return {};
    auto joints = read(sources, joints_at->accessor, {{Key::normalized, 0}});
    auto weights = read(sources, weights_at->accessor, {{Key::normalized, 0}});
    if (!joints || !weights || joints->components != 4 || weights->components != 4 || is_float(joints->values.type))
      return {};
    if (joints->rows != weights->rows || (!sets.empty() && joints->rows != sets[0].joints.rows)) return {};
    const bool normalized =
        sources.document().accessors[weights_at->accessor].normalized && !is_float(weights->values.type);
    const double divisor = normalized ? static_cast<double>(max_of(weights->values.type)) : 1;
    sets.push_back({joints_at, weights_at, std::move(*joints), std::move(*weights), divisor});
  }
  return sets;
}

/// Returns the sum of a vertex's weights in single precision, and how many went into it.
std::pair<float, int> check_vertex(std::vector<Set>& sets, i64 row, double joints, std::vector<double>& seen) {
  float sum = 0;
  int summed = 0;
  seen.clear();
  for (int c = 0; c < 4; ++c) {
    for (Set& set : sets) {
      const double joint = set.joints.at(row, c);
      const double weight = set.weights.at(row, c) / set.divisor;
      if (joint >= joints) {
        set.outside.hit(row, joint, joints);
      } else if (weight == 0) {
        if (joint != 0) set.unweighted.hit(row, joint);
      } else {
        const bool repeated = std::ranges::contains(seen, joint);
        seen.push_back(joint);
        if (repeated) set.twice.hit(row, joint);
        if (weight < 0) set.negative.hit(row, weight);
        if (repeated || weight < 0) continue;
        sum = static_cast<float>(sum + weight);
        ++summed;
      }
    }
  }
  return {sum, summed};
}

/// An engine that uses fewer influences takes the first ones.
bool is_heaviest_first(const std::vector<Set>& sets, i64 row) {
  // More than quantization can have changed.
  constexpr double kSlack = 0.02;
  double before = INFINITY;
  for (const Set& set : sets) {
    for (int c = 0; c < 4; ++c) {
      const double weight = set.weights.at(row, c) / set.divisor;
      if (weight > std::exchange(before, weight) + kSlack) return false;
    }
  }
  return true;
}

}  // namespace

void check_influences(Sources& sources, const Primitive& primitive, int skin, Findings& findings) {
  std::vector<Set> sets = read_sets(sources, primitive);
  const auto joints = static_cast<double>(sources.document().skins[skin].joints.size());
  if (sets.empty() || joints == 0) return;
  // Draco quantizes each weight by itself.
  const double tolerance = sources.document().accessors[sets[0].weights_at->accessor].draco ? 0.01 : kPerWeight;
  Tally unbalanced(Code::accessor_weights_non_normalized);
  Tally many(Code::many_influences, Severity::info);
  Tally unsorted(Code::unsorted_weights, Severity::info);
  std::vector<double> seen;
  for (i64 row = 0; row < sets[0].joints.rows; ++row) {
    const auto [sum, summed] = check_vertex(sets, row, joints, seen);
    if (std::abs(double{sum} - 1) > tolerance * summed) unbalanced.hit(row, sum);
    if (summed > 4) many.hit(row, summed);
    if (!is_heaviest_first(sets, row)) unsorted.hit(row, 0);
  }
  for (const Tally* tally : {&many, &unsorted})
    tally->report(findings, sets[0].weights_at->json.pointer(), sets[0].weights_at->accessor);
  for (const Set& set : sets) {
    for (const Tally* tally : {&set.outside, &set.twice, &set.unweighted}) {
      tally->report(findings, set.joints_at->json.pointer(), set.joints_at->accessor, {{"skin", skin}});
    }
    for (const Tally* tally : {&set.negative, &std::as_const(unbalanced)}) {
      tally->report(findings, set.weights_at->json.pointer(), set.weights_at->accessor);
    }
  }
}

}  // namespace lens
