// Finding the rows, the labels and the values in a run of numbers, from how its punctuation repeats.
#pragma once

#include "explain/text/tokens.h"

namespace lens::explain {

/// Tokens from `begin` up to `end`, with no prose between them.
struct Run {
  std::size_t begin = 0;
  std::size_t end = 0;

  [[nodiscard]] std::size_t size() const { return end - begin; }
};

/// Of one run, and of a whole text.
inline constexpr std::size_t kMaxTranscripts = 12;
inline constexpr int kPartsInRun = kMaxNumbers;

/// The last label in the gaps before these tokens, or none.
[[nodiscard]] std::string_view label_before(const Tokens& tokens, Run run);

/// The likeliest meanings of a run, in that order. Their `part` counts from 0, and is below kPartsInRun.
[[nodiscard]] std::vector<Transcript> transcripts_of(const Tokens& tokens, Run run);

}  // namespace lens::explain
