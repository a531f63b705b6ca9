// Faces that lie on each other with opposite windings.
#include <bit>

#include "shape/survey.h"

namespace lens {
namespace {

/// A few come of parts that touch. A quarter of the faces is a surface that was written twice.
constexpr i64 kFacesPerDuplicate = 4;

struct Keyed {
  std::uint64_t key;  ///< the same for all triangles with these corners; its lowest bit is the winding
  i64 triangle;
};

/// 0 for a triangle that is too small to have three places.
std::uint64_t key_of(const Faces& faces, i64 triangle) {
  const auto [a, b, c] = faces.places(triangle);
  if (a == b || b == c || c == a) return 0;
  const bool rising = ((a < b) != (b < c)) != (c < a);
  return (mixed_bits(a) + mixed_bits(b) + mixed_bits(c)) << 1U | (rising ? 1U : 0U);
}

/// Of the low corner of a triangle's box, to five digits. That is the same in any order of its corners.
std::uint32_t quick_hash(const Vertices& positions, const std::uint32_t* corners) {
  constexpr Words kOdd{0x9E3779B1U, 0x85EBCA77U, 0xC2B2AE3DU, 0};
  // Adding 0 makes 0 of -0.
  const Floats low = lesser(lesser(positions[corners[0]], positions[corners[1]]), positions[corners[2]]) + 0.0F;
  const Words bits = std::bit_cast<Words>(low) >> 6U;
  const Words mixed = (bits ^ bits >> 13U) * kOdd;
  return std::byteswap(mixed[0] + mixed[1] + mixed[2]);
}

/// Calls `visit` with each triangle of one in `every` sets of corners. `every` is a power of two.
template <typename Visit>
void each_sampled(const Faces& faces, std::uint64_t every, Visit visit) {
  const Vertices positions(*faces.positions);
  const std::uint32_t* corners = faces.triangles.corners(0);
  for (i64 triangle = 0, end = faces.count(); triangle < end; ++triangle, corners += 3) {
    if ((quick_hash(positions, corners) & (every - 1)) != 0) continue;
    if (const std::uint64_t key = key_of(faces, triangle); key != 0) visit(Keyed{key, triangle});
  }
}

/// Sorts them, and calls `visit` with each two whose keys differ only in the winding.
template <typename Item, typename Visit>
void each_reversed(std::span<Item> list, Visit visit) {
  std::ranges::sort(list, {}, &Item::key);
  for (std::size_t i = 1; i < list.size(); ++i) {
    if ((list[i - 1].key ^ list[i].key) == 1) visit(list[i - 1], list[i]);
  }
}

template <typename Visit>
Result<void> each_pair(const Faces& faces, std::uint64_t every, Visit visit) {
  Block room = LENS_TRY(
      Block::make((every == 1 ? faces.count() : 2 * faces.count() / static_cast<i64>(every)) * i64{sizeof(Keyed)}));
  const std::span<Keyed> list = room.as<Keyed>();
  std::size_t size = 0;
  each_sampled(faces, every, [&](Keyed face) {
    if (size < list.size()) list[size++] = face;
  });
  each_reversed(list.first(size), [&](Keyed one, Keyed other) { visit(one.triangle, other.triangle); });
  return {};
}

Flaw flaw_of_duplicates(const Faces& faces, const Survey& survey, i64 doubled, bool are_lit_from_behind) {
  // With normals of its own for each side, this is the usual way to make a surface two-sided.
  const bool suspect = are_lit_from_behind && !survey.flat && !faces.see_through && !faces.unlit;
  return flaw_at(faces, Code::reversed_duplicates, suspect, doubled, {{"case", suspect ? "normals" : ""}});
}

}  // namespace

FoundFlaw find_duplicates(const Faces& faces, const Survey& survey) {
  // Sorting is slow, so about this many triangles are tried first.
  constexpr i64 kTried = 1024;
  if (survey.count == 0) return {};
  const auto every = std::bit_ceil(static_cast<std::uint64_t>(faces.count() / kTried + 1));
  i64 found = 0;
  LENS_TRY(each_pair(faces, every, [&](i64 /*one*/, i64 /*other*/) { found += 2 * static_cast<i64>(every); }));
  if (found == 0 || 2 * kFacesPerDuplicate * found < survey.count) return {};

  Block marked = LENS_TRY(faces.mark([](i64 /*triangle*/) { return false; }));
  i64 doubled = 0;
  i64 lit_from_behind = 0;
  LENS_TRY(each_pair(faces, 1, [&](i64 one, i64 other) {
    marked.as<bool>().data()[one] = marked.as<bool>().data()[other] = true;
    doubled += 2;
    lit_from_behind += faces.normals && (is_opposed(faces, one) || is_opposed(faces, other)) ? 2 : 0;
  }));
  if (kFacesPerDuplicate * doubled < survey.count) return {};
  Flaw flaw = flaw_of_duplicates(faces, survey, doubled, 2 * lit_from_behind > doubled);
  flaw.marked = std::move(marked);
  return flaw;
}

void DuplicateSample::add(const Faces& run) {
  // Enough for a share that is good to about one per cent.
  constexpr i64 kSampled = 32'768;
  const auto every = std::bit_ceil(static_cast<std::uint64_t>(run.all() / kSampled + 1));
  each_sampled(run, every, [&](Keyed face) {
    if (std::ssize(faces_) < 4 * kSampled) faces_.push_back({face.key, run.normals && is_opposed(run, face.triangle)});
  });
}

std::optional<Flaw> DuplicateSample::flaw(const Faces& last, const Survey& survey) {
  i64 doubled = 0;
  i64 lit_from_behind = 0;
  each_reversed(std::span(faces_), [&](Face one, Face other) {
    doubled += 2;
    lit_from_behind += one.is_lit_from_behind || other.is_lit_from_behind ? 2 : 0;
  });
  if (doubled == 0 || kFacesPerDuplicate * doubled < std::ssize(faces_)) return {};
  Flaw flaw =
      flaw_of_duplicates(last, survey, survey.count * doubled / std::ssize(faces_), 2 * lit_from_behind > doubled);
  flaw.finding.facts.add({{"hint", "sampled"}});
  return flaw;
}

}  // namespace lens
