#include "describe/figure.h"

#include <set>

#include "accessor/compare.h"

namespace lens {
namespace {

/// A line holds one vertex up to this stride. Longer lines would be scaled down past reading in a README.
constexpr i64 kWidestLine = 48;
constexpr i64 kUsualLine = 32;
/// Small rows share a line of up to so many bytes.
constexpr i64 kSharedLine = 16;

/// One row under one rule.
struct Span {
  i64 row = 0;
  bool is_yours = false;
  Format format;
  RowPlace place;
  int level = 0;

  [[nodiscard]] Interval bytes() const { return {place.start, place.start + format.size()}; }
};

i64 columns_for(i64 stride) {
  if (stride < 1 || stride > kWidestLine) return kUsualLine;
  return stride * std::max<i64>(kSharedLine / stride, 1);
}

/// Each row takes the lowest level on which it overlaps no earlier one of its rule.
void assign_levels(std::vector<Span>& spans) {
  for (auto span = spans.begin(); span != spans.end(); ++span) {
    const auto is_in_the_way = [&](const Span& other) {
      return other.is_yours == span->is_yours && other.level == span->level &&
             other.bytes().within(span->bytes()).size() > 0;
    };
    while (std::any_of(spans.begin(), span, is_in_the_way)) ++span->level;
  }
}

void add_bracket(const Span& span, Interval addresses, FigureLine& line) {
  const Interval whole = span.bytes();
  const Interval part = whole.within(addresses);
  if (part.size() == 0) return;
  Bracket bracket{span.row,
                  span.level,
                  {part.begin - addresses.begin, part.end - addresses.begin},
                  part.begin == whole.begin,
                  part.end == whole.end};
  for (int c = 1; c < span.format.components(); ++c) {
    const i64 at = whole.begin + span.format.offset_of(c);
    if (part.contains(at)) bracket.ticks.push_back(static_cast<double>(at - addresses.begin));
  }
  (span.is_yours ? line.yours : line.declared).push_back(std::move(bracket));
}

class FigureMaker {
 public:
  FigureMaker(Sources& sources, const FigureRequest& request)
      : sources_(sources), request_(request), accessor_(request.accessor) {}

  Result<Figure> run() {
    const PartialRule& as = figure_.as = rule_for(sources_.document(), request_.overrides, accessor_);
    figure_.accessor = accessor_;
    figure_.rows = LENS_TRY(choose_rows());
    const RowWindow window = LENS_TRY(row_window(sources_, accessor_, as, figure_.rows));
    const std::vector<Span> declared = LENS_TRY(spans_of(window.declared, false));
    std::vector<Span> yours = LENS_TRY(spans_of(window.yours, true));
    const auto are_alike = [](const Span& a, const Span& b) {
      return a.row == b.row && a.format == b.format && a.place.start == b.place.start && a.place.kind == b.place.kind;
    };
    figure_.differs = !std::ranges::equal(declared, yours, are_alike) ||
                      std::ranges::any_of(window.states->block.as<RowState>(),
                                          [](RowState state) { return state != RowState::same; });
    if (!figure_.differs) yours.clear();
    const Rule& rule = (declared.empty() ? window.yours : window.declared).rule;
    figure_.columns = static_cast<int>(columns_for(rule.stride()));
    for (const bool is_sparse : {false, true}) LENS_TRY(add_blocks(declared, yours, is_sparse));
    if (request_.wireframe)
      figure_.wireframes = LENS_TRY(wireframes_of(sources_, request_.overrides, request_.mesh, request_.primitive));
    return std::move(figure_);
  }

 private:
  Result<Interval> choose_rows() {
    const PartialRule& as = figure_.as;
    const Rule rule = LENS_TRY(sources_.declared(accessor_, as));
    const i64 count = std::max(rule.count, rule.with(as).count);
    i64 first = request_.first.value_or(0);
    if (!request_.first && !as.empty() && sources_.declared(accessor_)) {
      const i64 differing = LENS_TRY(next_difference(sources_, accessor_, as, 0));
      if (differing >= request_.rows) first = differing - std::min<i64>(request_.rows - 1, 1);
    }
    if (first >= count) return fail(Code::no_such_object, {}, {{"list", "rows"}, {"index", first}, {"size", count}});
    return Interval{first, std::min(first + request_.rows, count)};
  }

  Result<std::vector<Span>> spans_of(const Reading& reading, bool is_yours) {
    std::vector<Span> spans;
    for (i64 row = figure_.rows.begin; row < figure_.rows.end; ++row) {
      if (!reading.has(row)) continue;
      const RowPlace place = LENS_TRY(row_place(sources_, accessor_, is_yours ? figure_.as : PartialRule{}, row));
      if (place.kind != Source::Kind::zeros) spans.push_back({row, is_yours, reading.rule.format, place});
    }
    return spans;
  }

  /// Both readings share a block unless they read other bytes, as before and after a codec.
  Result<void> add_blocks(std::vector<Span> declared, std::vector<Span> yours, bool is_sparse) {
    for (std::vector<Span>* spans : {&declared, &yours})
      std::erase_if(*spans, [&](const Span& span) { return span.place.replaced != is_sparse; });
    if (!declared.empty() && !yours.empty() && declared[0].place.kind == yours[0].place.kind &&
        LENS_TRY(byte_window(sources_, accessor_, figure_.as, Step::read, {}, is_sparse)).declared.stride != 0) {
      yours.insert(yours.begin(), declared.begin(), declared.end());
      declared.clear();
    }
    LENS_TRY(add_block(std::move(declared), {}));
    return add_block(std::move(yours), figure_.as);
  }

  Result<void> add_block(std::vector<Span> spans, const PartialRule& as) {
    if (spans.empty()) return {};
    assign_levels(spans);
    const RowPlace& first = spans[0].place;
    const i64 columns = figure_.columns;
    // A line starts with a vertex, and so before an attribute that is interleaved after others.
    const bool is_interleaved = first.stride > spans[0].format.packed_stride() && first.byte_offset > 0;
    const i64 origin = first.start - (is_interleaved ? first.byte_offset % first.stride : 0);
    std::set<i64> numbers;
    for (const Span& span : spans) {
      for (i64 at = span.bytes().begin; at < span.bytes().end; ++at) numbers.insert(floor_div(at - origin, columns));
    }
    FigureBlock block{first.kind, first.replaced, first.view};
    for (const i64 number : numbers) {
      const Interval addresses{origin + number * columns, origin + (number + 1) * columns};
      const ByteWindow window = LENS_TRY(byte_window(sources_, accessor_, as, Step::read, addresses, first.replaced));
      FigureLine line{addresses.begin, !block.lines.empty() && !numbers.contains(number - 1)};
      for (i64 at = addresses.begin - window.first; at < addresses.end - window.first; ++at) {
        const bool is_there = at >= 0 && at < window.bytes->size();
        line.bytes.push_back(is_there ? (*window.bytes)[at] : -1);
        line.owners.push_back(is_there ? (*window.owners)[at] : -1);
      }
      for (const Span& span : spans) add_bracket(span, addresses, line);
      block.lines.push_back(std::move(line));
    }
    figure_.blocks.push_back(std::move(block));
    return {};
  }

  Sources& sources_;
  const FigureRequest& request_;
  int accessor_;
  Figure figure_;
};

}  // namespace

Result<Figure> figure_of(Sources& sources, const FigureRequest& request) {
  LENS_TRY(within_limit("figure", request.rows, kMostFigureRows));
  return FigureMaker(sources, request).run();
}

}  // namespace lens
