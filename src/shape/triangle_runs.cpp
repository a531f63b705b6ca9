#include "shape/triangle_runs.h"

#include <bit>

namespace lens {
namespace {

/// It is even, so that each run of a strip starts with the same winding.
constexpr i64 kTrianglesInRun = kRowsInPiece;
/// A run's vertices are read as they lie if they span no more rows than this, or than it has triangles.
constexpr i64 kLongestSpan = 4 * kRowsInPiece;
/// A run that names vertices from all over costs a pass through them all. So there are at most this many of those.
constexpr i64 kMostPasses = 16;

/// Lists the vertices that the corners name, and makes each corner a place in that list.
Result<Block> renumber(std::span<std::uint32_t> corners, i64 vertices) {
  struct Word {
    std::uint32_t named = 0;   ///< a bit for each of 32 vertices
    std::uint32_t before = 0;  ///< the bits set in earlier words
  };
  Block room = LENS_TRY(Block::make(ceil_div(vertices, 32) * i64{sizeof(Word)}));
  const std::span<Word> words = room.as<Word>();
  std::ranges::fill(words, Word{});
  for (const std::uint32_t vertex : corners) words[vertex / 32].named |= 1U << vertex % 32;
  std::uint32_t count = 0;
  for (Word& word : words) word.before = std::exchange(count, count + static_cast<unsigned>(std::popcount(word.named)));
  Block named = LENS_TRY(Block::make(i64{4} * count));
  for (std::uint32_t& corner : corners) {
    const Word word = words[corner / 32];
    const auto place = word.before + static_cast<unsigned>(std::popcount(word.named & ((1U << corner % 32) - 1)));
    named.as<std::uint32_t>()[place] = std::exchange(corner, place);
  }
  return named;
}

}  // namespace

TriangleRuns::TriangleRuns(Sources& sources, const Primitive& primitive, std::vector<int> attributes, i64 vertices,
                           i64 most_in_one)
    : indices_(primitive.indices),
      // Draco decodes a strip to a list.
      mode_(primitive.draco ? Mode::triangles : primitive.mode),
      restarts_(sources.document().restarts(mode_)),
      attributes_(std::move(attributes)),
      vertices_(vertices),
      places_(indices_ == kAbsent ? vertices : complete_rows(sources, indices_, 1)),
      triangles_(corners_of(mode_) == 3 ? element_count(mode_, places_) : 0) {
  is_sliced_ = can_read_in_pieces(sources.document(), attributes_);
  for (const int accessor : attributes_) {
    if (accessor >= 0) sparse_rows_ += sources.document().accessors[accessor].sparse.value_or(Sparse{}).count;
  }
  // In a fan, or after a restart, a triangle depends on indices that may be any way back.
  const bool can_split =
      is_sliced_ && can_read_in_pieces(sources.document(), indices_) && mode_ != Mode::triangle_fan && !restarts_;
  run_length_ = can_split && triangles_ > most_in_one ? kTrianglesInRun : triangles_;
}

Result<TriangleRun> TriangleRuns::read_triangles(Sources& sources) const {
  const i64 end = std::min(next_ + run_length_, triangles_);
  const Interval places = mode_ == Mode::triangles ? Interval{3 * next_, 3 * end} : Interval{next_, end + 2};
  LENS_TRY(within_limit("reading", times(end - next_, 12), kMaxReading));
  if (indices_ == kAbsent)
    return TriangleRun{next_, LENS_TRY(assemble(mode_, nullptr, places.size(), places.size())), {}, places};
  const Reading indices = LENS_TRY(read(sources, indices_, {}, places));
  if (indices.absent > 0) return unusable(sources.document().accessors[indices_].json, "count");
  TriangleRun run{next_, LENS_TRY(assemble(mode_, &indices, vertices_, vertices_, restarts_))};
  const std::span corners = run.triangles.values.block.as<std::uint32_t>();
  if (corners.empty()) return run;
  std::uint32_t least = corners[0];
  std::uint32_t greatest = least;
  for (const std::uint32_t corner : corners) {
    least = std::min(least, corner);
    greatest = std::max(greatest, corner);
  }
  for (std::uint32_t& corner : corners) corner -= least;
  run.span = {least, i64{greatest} + 1};
  return run;
}

Result<void> TriangleRuns::begin_run(Sources& sources) {
  TriangleRun run = LENS_TRY(read_triangles(sources));
  if (is_sliced_ && indices_ != kAbsent && run.span.size() > std::max(kLongestSpan, run.triangles.rows())) {
    if (const i64 longer = round_up(triangles_ / kMostPasses, 2); run_length_ < longer) {
      run_length_ = longer;
      return begin_run(sources);
    }
    run.named = LENS_TRY(renumber(run.triangles.values.block.as<std::uint32_t>(), run.span.size()));
    for (std::uint32_t& vertex : run.named.as<std::uint32_t>()) vertex += static_cast<std::uint32_t>(run.span.begin);
  }
  run_ = std::move(run);
  is_under_way_ = true;
  rows_gathered_ = 0;
  return {};
}

Result<void> TriangleRuns::gather(Sources& sources) {
  const std::span all = run_.named.as<std::uint32_t>();
  const std::span left = all.subspan(static_cast<std::size_t>(rows_gathered_));
  const std::span named(left.begin(), std::ranges::lower_bound(left, left[0] + kRowsInPiece));
  const Interval rows{named.front(), i64{named.back()} + 1};
  const auto pieces = LENS_TRY(floats_in(sources, attributes_, rows));
  gathered_.resize(pieces.size());
  for (std::size_t attribute = 0; attribute < pieces.size(); ++attribute) {
    const Shared<Column>& piece = pieces[attribute];
    if (!piece) continue;
    if (rows_gathered_ == 0)
      gathered_[attribute] = LENS_TRY(Array::make(ComponentType::f32, std::ssize(all), piece->width));
    float* out = gathered_[attribute].row(rows_gathered_);
    for (const std::uint32_t vertex : named) out = std::copy_n(piece->row(vertex - rows.begin), piece->width, out);
  }
  rows_read_ += rows.size() + sparse_rows_;
  rows_gathered_ += std::ssize(named);
  if (rows_gathered_ < std::ssize(all)) return {};
  for (std::size_t attribute = 0; attribute < pieces.size(); ++attribute) {
    const Shared<Column>& piece = pieces[attribute];
    run_.columns.push_back(
        piece ? std::make_shared<const Column>(Column{std::move(gathered_[attribute]), piece->width, rows_gathered_})
              : nullptr);
  }
  return {};
}

Result<std::optional<TriangleRun>> TriangleRuns::step(Sources& sources) {
  if (!is_under_way_) LENS_TRY(begin_run(sources));
  if (run_.named.size() > 0) {
    LENS_TRY(gather(sources));
    if (run_.columns.empty()) return std::nullopt;
  } else {
    run_.columns = LENS_TRY(floats_in(sources, attributes_, run_.span));
    rows_read_ += run_.span.size() + sparse_rows_;
  }
  next_ += run_length_;
  is_under_way_ = false;
  return std::exchange(run_, {});
}

}  // namespace lens
