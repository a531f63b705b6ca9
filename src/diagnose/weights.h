// Every tuned number of diagnose. A cost is roughly in bits: one mistake by a writer costs 6, and a rule that costs 1
// more than another is taken to be half as likely. They were fitted on the benchmark in tests/bench/diagnose.js, so
// compare its answers before and after a change to any.
#pragma once

#include "base/finding.h"

namespace lens::diagnosis {

/// Of a test that each row passes or fails: `first` for any failure, and `all` more if every row fails.
struct RowCosts {
  double first, all;
};

/// Of bytes that nothing reads. Zeros are likely padding, and anything else is likely data that a rule has missed.
struct GapCosts {
  double zeros, data;
};

/// The cost of supposing that a writer made a mistake. The commoner it is, or the more the file points to it, the less.
/// Those that have a name are in the table of rule/mistakes.cpp.
namespace prior {

inline constexpr double kMistake = 6;
/// Nothing is supposed for less, so a declared rule that costs less than this cannot be beaten.
inline constexpr double kLeast = 4;
/// A mistake that an accessor nearby has been found to have.
inline constexpr double kSeenNearby = 3;

inline constexpr double kNormalized = 3;  ///< a forgotten flag
inline constexpr double kType = kMistake + 1;
inline constexpr double kSignedness = 2;  ///< on top of the componentType, where the sign is not the expected one
inline constexpr double kMissingTypeRebate = 3;   ///< if the file gives no componentType, none is the declared one
inline constexpr double kRareComponentType = 7;   ///< float indices, quantized normals, a custom attribute's width
inline constexpr double kQuantizedPositions = 8;  ///< any bytes look like these
inline constexpr double kDoubles = 8;
inline constexpr double kHalves = 10;  ///< few writers can make them
inline constexpr double kByteOrderAgain = 4;

inline constexpr double kStrideFollowsType = 1;  ///< no mistake of its own
inline constexpr double kWideIndicesRetyped = 2;
inline constexpr double kWideIndices = 5;           ///< 64 bits each
inline constexpr double kStrideOfWholeVertex = 5;   ///< the attributes of its view add up to it
inline constexpr double kAnyStride = 7;             ///< nothing points to this one
inline constexpr double kInterleavedNonVertex = 3;  ///< only vertex attributes are interleaved

inline constexpr double kCountFillsView = 5;

inline constexpr double kStartOfView = 4.5;
inline constexpr double kMovedWithNeighbour = 5;
inline constexpr double kAbutsOtherData = kMistake + 0.5;
inline constexpr double kAbutsAfterPadding = kMistake + 1.5;
inline constexpr double kAnyOffset = 8;  ///< nothing points to this one

inline constexpr double kKnownIndexBase = 4;  ///< where its vertices start in a shared buffer
inline constexpr double kLowestIndexAsBase = 6;
inline constexpr double kLeastBaseInRange = 7;
inline constexpr double kAnyIndexBase = 8;
inline constexpr double kBaseNotNeeded = 4;  ///< more, if the indices are in range as they are

/// More, for leaving a place that the declared rows fill; for another format that leaves bytes unread; and for fewer
/// rows, since any values look better with the worst left out.
inline constexpr double kLeavesGoodPlace = 5;
inline constexpr double kRetypedWithGap = 3;
inline constexpr double kFewerRows = 8;
/// Less, for rows that fill their view exactly, where the declared ones do not.
inline constexpr double kFillsViewRebate = 1;

/// No accessor gains more from a shared mistake than it would pay for one of its own.
inline constexpr double kOwnMistake = 8;
/// More than that, so that at least two accessors must gain.
inline constexpr double kSharedMistake = 9;
inline constexpr double kAtBufferStartRebate = 3;  ///< foreign bytes are likeliest there
inline constexpr double kUnanchoredView = 3;       ///< more, for a start that nothing in the layout points to
/// One 0D 0A can be chance, and each further one makes text mode likelier, up to a point.
inline constexpr double kLineEndRebate = 3;
inline constexpr double kLeastTextMode = -9;
/// Less, where the bytes that text mode added are seen past the end of the buffer or of the view.
inline constexpr double kGrownBufferRebate = 6;
inline constexpr double kGrownViewRebate = 4;

}  // namespace prior

/// The cost of failing a test.
namespace cost {

/// Of a rule whose rows are not there.
inline constexpr double kImpossible = 1000;

/// The bytes may be of any type, but a format that is not allowed and is kept as declared is one more mistake.
inline constexpr double kFormatFound = 1;
inline constexpr double kFormatKept = 5;
/// These two could be mended without touching the bytes, so no rule that keeps them is an answer.
inline constexpr double kWrongNormalized = 14;
inline constexpr double kWrongType = 16;
inline constexpr double kLargeIntegerUvs = 8;  ///< textures repeat, but seldom hundreds of times

/// Writers often forget padding, so these are slight. A start that was moved by foreign bytes is anywhere.
inline constexpr double kUnalignedStride = 2;
inline constexpr double kUnalignedStart = 4;
inline constexpr double kUnalignedMovedStart = 1;

/// Of a view that is too short: as a mistake of its own, beside another mistake, and as the result of one.
inline constexpr double kShortView = 9;
inline constexpr double kShortViewToo = 4;
inline constexpr double kShortViewFollows = 1.5;
inline constexpr double kPastBuffer = 2;

/// Sharing bytes: with rows of the same kind, which some writers do; with other data; with its own next row; and
/// while a place of just its size is left empty. If the other accessor's values are broken, it is that which strayed.
inline constexpr double kSharedRows = 5;
inline constexpr double kOverlap = 10;
inline constexpr double kOverlapsItself = 12;
inline constexpr double kOverlapBesideHole = 14;
inline constexpr double kOverlapByStray = 1;

inline constexpr GapCosts kRestOfView{3, 10};
inline constexpr GapCosts kAfterView{1, 6};
inline constexpr GapCosts kBetweenRows{1, 8};
/// Of up to three bytes, which can be padding that was not cleared, unless they are exactly one more element.
inline constexpr double kFewInView = 5;
inline constexpr double kElementInView = 9;
inline constexpr double kFewAfterView = 2;
inline constexpr double kFewBetweenRows = 6;
inline constexpr double kPaddingInView = 1;      ///< most writers leave padding out of a view's length
inline constexpr double kZerosInNewStride = 2;   ///< a stride that is supposed should not need padding
inline constexpr double kMostOfViewUnread = 16;  ///< a small part of any bytes can look right
inline constexpr double kNeighboursMovedToo = 3;
/// Ahead of the rows. A few bytes are the very mistake that a later start supposes, though whole rows may be data.
inline constexpr GapCosts kAhead{1, 5};
inline constexpr GapCosts kSkipped{0.5, 1.5};
inline constexpr double kFewAhead = 2;
inline constexpr double kRowsSkipped = 4;
inline constexpr double kManySkipped = 9;

inline constexpr RowCosts kCountsDisagree{0, 12};
inline constexpr double kDoubtfulCountsDisagree = 8;  ///< with accessors whose own counts are in doubt
inline constexpr double kTooFewRows = 12;             ///< for its skin's joints, or for its primitive's indices
inline constexpr double kSpareMatrices = 2;           ///< which are legal
inline constexpr double kSingleRow = 6;
inline constexpr double kPartOfAnElement = 8;

/// One huge, subnormal or NaN float, and floats that all are.
inline constexpr RowCosts kWildValues{8, 60};
/// The share of that for tiny values among sane ones, which rounding leaves of zeros.
inline constexpr double kRoundingShare = 0.2;
inline constexpr double kLargeUvs = 3;
/// Of a rule of glTF for every row: unit length, range, sum, rising times, joints. One row costs more than a mistake.
inline constexpr RowCosts kBrokenRows{7, 30};
inline constexpr RowCosts kIndicesOutside{14, 30};

/// Bounds can be stale, so missing them all costs little more than missing one.
inline constexpr RowCosts kBoundsMissed{10, 6};
inline constexpr double kBoundsOfOtherWidth = 14;
inline constexpr double kReadsDoubles = 12;
inline constexpr double kSwappedIntegers = 12;
/// A last component that is always 0 may be padding, and of 16-bit values it may be half of a wider one.
inline constexpr double kEmptyComponent = 4;
inline constexpr double kEmptyHalf = 11;
inline constexpr RowCosts kJointsWithoutWeight{2, 8};  ///< only a warning, and some writers leave many
inline constexpr RowCosts kUnusedVertices{4, 10};
inline constexpr double kSharedVerticesShare = 0.1;  ///< of that, where other indices may use them
inline constexpr RowCosts kDegenerate{5, 30};
inline constexpr double kEachDegenerate = 8;          ///< at most, so that one of two triangles proves little
inline constexpr RowCosts kDegenerateInStrip{0, 12};  ///< strips are stitched with them
inline constexpr RowCosts kFlatTriangles{0, 12};

/// Of edges as long as those between random vertices: in space, in another attribute, and in one of 16 bits, whose
/// byte order nothing else tells.
inline constexpr double kNoisySurface = 16;
inline constexpr double kNoisyAttribute = 12;
inline constexpr double kNoisyShorts = 18;
inline constexpr double kNormalsAgainstFaces = 16;
/// For each doubling of the edges over those of the smoothest rule, beyond the noise of sampling and up to a limit.
inline constexpr double kRougherSurface = 4;
inline constexpr double kRougherAttribute = 2.5;
inline constexpr double kDoublingsIgnored = 0.2;
inline constexpr double kMostDoublings = 1.5;
/// A coarse mesh is rough under its own rule, so a smoother rule that is worse in all else gives back this share.
inline constexpr double kSmoothnessReturned = 0.6;

}  // namespace cost

/// What a cost or a measure must reach to decide something.
namespace limit {

/// The declared rule stands unless another beats it by this much.
inline constexpr double kBenefitOfDoubt = 3;
/// A rule this close to the best is its rival, and evidence weaker than this is not worth telling.
inline constexpr double kTie = 1.5;
/// A rule this far behind after a quick look may still win a thorough one; less far if it has many rows.
inline constexpr double kStillInTheRace = 10;
inline constexpr double kStillInTheRaceIfLong = 4;
inline constexpr double kDearestCandidate = 70;
/// A further mistake is tried only while the best rule costs this much for each, and a third only while so much is
/// left unexplained.
inline constexpr double kWorthAMistake = 5;
inline constexpr double kWorthAThird = 8;
/// A lead over no rival at all.
inline constexpr double kUnrivalled = 100;

/// Costs below which nothing is wrong, and below which rows are still in place though unaligned.
inline constexpr double kFlawless = 2;
inline constexpr double kInPlace = 4;
/// Costs of a layout at which it is doubtful, has a real gap or overlap, and is plainly wrong.
inline constexpr double kOutOfPlace = 3.5;
inline constexpr double kSomeUnread = 5;
inline constexpr double kMisfit = 8;
inline constexpr double kBadMisfit = 10;
/// Costs of values at which they are doubted, no longer trusted to assess others, and garbage.
inline constexpr double kDoubtedValues = 7;
inline constexpr double kBrokenValues = 12;
inline constexpr double kGarbage = 14;
/// Likewise of degenerate triangles: at which indices say nothing of the vertex count, are unsound, and are untrusted.
inline constexpr double kSomeDegenerate = 8;
inline constexpr double kManyDegenerate = 13;
inline constexpr double kMostlyDegenerate = 16;
inline constexpr double kNormalsAstray = 12;

/// The best of a bad lot is no answer: what a fix may leave unexplained, alone and with the mistakes that it supposes.
inline constexpr double kMostDoubt = 18;
inline constexpr double kMostDoubtWithPrior = 32;
/// A fix with less doubt and a longer lead than these is not searched again in later rounds.
inline constexpr double kSettledDoubt = 3;
inline constexpr double kSettledLead = 8;

/// Edge lengths as a share of the distance between random vertices. Each needs so many elements to be measured.
inline constexpr double kFineSurface = 0.35;
inline constexpr double kSmoothSurface = 0.5;
inline constexpr double kNoise = 0.75;
inline constexpr i64 kLeastElements = 24;
/// Other attributes may jump at any edge, so their cost starts at one share and is full this much later.
inline constexpr double kSmoothAttribute = 0.2;
inline constexpr double kAttributeRange = 0.7;
inline constexpr double kZerosAsShare = 0.45;  ///< they are smooth, but may be only padding
/// Shape counts in full from so many vertices on. Normals always count for this share.
inline constexpr i64 kVerticesForShape = 48;
inline constexpr double kLeastNormalsShare = 0.6;
/// Values are noise if this share of at least so many rows break their rule.
inline constexpr double kMostRowsFail = 0.6;
inline constexpr i64 kLeastRows = 8;
inline constexpr double kNormalsPointRight = 0.5;  ///< mean cosine with their faces

/// Smaller differences between two readings come of sampling.
inline constexpr double kLeastGain = 0.5;
/// A legal reading is nonsense if its values cost a whole mistake more than another's, and in doubt at half of that.
inline constexpr double kNonsense = prior::kMistake;
inline constexpr double kWorthALook = 3;
/// More inverse bind matrices than joints cost less than this, and are legal.
inline constexpr double kIllegalCount = 3;

/// A file is big-endian throughout if at least so many accessors say so, and so many for each that says otherwise.
inline constexpr i64 kLeastVotes = 2;
inline constexpr i64 kVotesForEachAgainst = 8;

/// In a trial of a whole view: the most that one accessor costs; that of an image without its signature; the most that
/// an accessor gains if it lands on other data; and the share of a larger gain that still counts, to break ties.
inline constexpr double kWorstAccessor = 100;
inline constexpr double kBrokenImage = 30;
inline constexpr double kGainIfCrowded = 2;
inline constexpr double kGainPerTieBreak = 200;

}  // namespace limit

/// A confidence ranks diagnoses. It is no measured probability.
namespace confidence {

inline constexpr double kSure = 0.99;
inline constexpr double kNoFix = 0.9;  ///< the fault is plain, and its cause is not
/// Below this a fix is a guess, which is shown but never written.
inline constexpr double kWritten = 0.7;
inline constexpr double kOffered = 0.5;
inline constexpr double kUnexplained = 0.3;
/// For a fix that only plausible values speak for: with hardly any rows, and what enough of them add.
inline constexpr double kPlausible = 0.79;
inline constexpr double kFromShape = 0.2;
/// Doubt beyond one mistake's cost halves it at each step of this size.
inline constexpr double kDoubtPerHalving = 16;

}  // namespace confidence

}  // namespace lens::diagnosis
