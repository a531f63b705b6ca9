// Numbers that were read rightly and then changed: in place, by a key of the stage "values", or by posing the scene.
#pragma once

#include "accessor/memo.h"
#include "explain/search/trial.h"
#include "gallery/candidates.h"

namespace lens::explain {

inline constexpr double kLeastChangeCost = 10;
inline constexpr double kWorldCost = 11;

/// The cheapest change of the accessor's values that gives the transcript.
[[nodiscard]] Result<std::optional<Match>> find_changed(const SearchTarget& target, const Placement& declared,
                                                        bool anywhere, i64& work);

/// The right loader, then each mistake of the table that can move a vertex of the rest pose.
[[nodiscard]] std::vector<Candidate> posed_candidates(const Document& document);
/// Grows with the place in that list.
[[nodiscard]] double posed_cost(i64 place);

/// The positions and normals that a candidate puts where one of the transcripts has them. The costs lack those of the
/// accessor and the transcript.
[[nodiscard]] Result<std::vector<Match>> find_posed(Sources& sources, const std::vector<Transcript>& transcripts,
                                                    const Candidate& candidate, int place, Memo& memo, i64& work);

}  // namespace lens::explain
