#include "excerpt/runs.h"

namespace lens {

void Runs::add(std::vector<Interval> more) {
  more.insert(more.end(), list_.begin(), list_.end());
  std::ranges::sort(more, {}, &Interval::begin);
  list_.clear();
  for (const Interval run : more) {
    if (run.size() <= 0) continue;
    if (list_.empty() || run.begin > list_.back().end) list_.push_back(run);
    list_.back().end = std::max(list_.back().end, run.end);
  }
}

bool Runs::contains(i64 at) const {
  const auto run = std::ranges::upper_bound(list_, at, {}, &Interval::end);
  return run != list_.end() && run->contains(at);
}

bool Runs::overlaps(Interval other) const {
  const auto run = std::ranges::upper_bound(list_, other.begin, {}, &Interval::end);
  return run != list_.end() && run->within(other).size() > 0;
}

Runs Runs::without(const Runs& other) const {
  Runs rest;
  for (Interval run : list_) {
    auto gap = std::ranges::upper_bound(other.list_, run.begin, {}, &Interval::end);
    for (; gap != other.list_.end() && gap->begin < run.end; ++gap) {
      if (gap->begin > run.begin) rest.list_.push_back({run.begin, gap->begin});
      run.begin = gap->end;
    }
    if (run.size() > 0) rest.list_.push_back(run);
  }
  return rest;
}

i64 Runs::total() const {
  i64 sum = 0;
  for (const Interval run : list_) sum += run.size();
  return sum;
}

}  // namespace lens
