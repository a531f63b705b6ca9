// JOINTS and WEIGHTS, which can only be judged together and against a skin.
#include <cmath>

#include "check/parts.h"

namespace lens {
namespace {

struct Set {
  const Attribute* joints_at;
  const Attribute* weights_at;
  Reading joints, weights;  ///< the piece at hand
  double divisor = 1;
  Tally outside{Code::accessor_joints_index_oob};
  Tally twice{Code::accessor_joints_index_duplicate};
  Tally unweighted{Code::accessor_joints_used_zero_weight, Severity::warning};
  Tally negative{Code::accessor_weights_negative};
};

/// Empty unless every set is there, readable and of this length.
std::vector<Set> sets_of(Sources& sources, const Primitive& primitive, i64 rows) {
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
    if (sound_rows(sources, joints_at->accessor, 4) != rows || sound_rows(sources, weights_at->accessor, 4) != rows)
      return {};
    sets.push_back({joints_at, weights_at});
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

class InfluenceCheck final : public AttributesCheck {
 public:
  InfluenceCheck(const Document& document, std::vector<Set> sets, i64 rows, int skin)
      : sets_(std::move(sets)),
        rows_(rows),
        skin_(skin),
        joints_(static_cast<double>(document.skins[skin].joints.size())),
        // Draco quantizes each weight by itself.
        tolerance_(document.accessors[sets_[0].weights_at->accessor].draco ? 0.01 : kPerWeight) {
    const auto can_slice = [&](const Set& set) {
      return can_read_in_pieces(document, std::array{set.joints_at->accessor, set.weights_at->accessor});
    };
    rows_in_piece_ = std::ranges::all_of(sets_, can_slice) ? kRowsInPiece : rows;
  }

  Result<bool> step(Sources& sources, Findings& findings) override {
    const Interval rows{next_row_, std::min(next_row_ + rows_in_piece_, rows_)};
    for (Set& set : sets_) {
      auto weights = read(sources, set.weights_at->accessor, {{Key::normalized, 0}}, rows);
      set.joints = LENS_TRY(read(sources, set.joints_at->accessor, {{Key::normalized, 0}}, rows));
      set.weights = LENS_TRY(std::move(weights));
      if (set.joints.absent + set.weights.absent > 0 || is_float(set.joints.values.type)) return true;
      if (sources.document().accessors[set.weights_at->accessor].normalized && !is_float(set.weights.values.type))
        set.divisor = static_cast<double>(max_of(set.weights.values.type));
    }
    std::vector<double> seen;
    for (i64 row = rows.begin; row < rows.end; ++row) {
      const auto [sum, summed] = check_vertex(sets_, row, joints_, seen);
      if (std::abs(double{sum} - 1) > tolerance_ * summed) unbalanced_.hit(row, sum);
      if (summed > 4) many_.hit(row, summed);
      if (!is_heaviest_first(sets_, row)) unsorted_.hit(row, 0);
    }
    next_row_ = rows.end;
    if (next_row_ == rows_) report(findings);
    return next_row_ == rows_;
  }

 private:
  void report(Findings& findings) const {
    for (const Tally* tally : {&many_, &unsorted_})
      tally->report(findings, sets_[0].weights_at->json.pointer(), sets_[0].weights_at->accessor);
    for (const Set& set : sets_) {
      for (const Tally* tally : {&set.outside, &set.twice, &set.unweighted})
        tally->report(findings, set.joints_at->json.pointer(), set.joints_at->accessor, {{"skin", skin_}});
      for (const Tally* tally : {&set.negative, &unbalanced_})
        tally->report(findings, set.weights_at->json.pointer(), set.weights_at->accessor);
    }
  }

  std::vector<Set> sets_;
  i64 rows_;
  int skin_;
  double joints_;
  double tolerance_;
  i64 rows_in_piece_;
  i64 next_row_ = 0;
  Tally unbalanced_{Code::accessor_weights_non_normalized};
  Tally many_{Code::many_influences, Severity::info};
  Tally unsorted_{Code::unsorted_weights, Severity::info};
};

}  // namespace

std::unique_ptr<AttributesCheck> influence_check(Sources& sources, const Primitive& primitive, int skin) {
  const i64 rows = sound_rows(sources, primitive.attributes.find("JOINTS_0"), 4);
  if (rows == 0 || sources.document().skins[skin].joints.empty()) return nullptr;
  std::vector<Set> sets = sets_of(sources, primitive, rows);
  if (sets.empty()) return nullptr;
  return std::make_unique<InfluenceCheck>(sources.document(), std::move(sets), rows, skin);
}

}  // namespace lens
