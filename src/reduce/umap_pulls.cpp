#include "reduce/umap_pulls.h"

#include <algorithm>

namespace topiclab {
namespace {

void grow(std::vector<int>& buffer, int size) {
  if (buffer.size() < size) buffer.resize(size);
}

}  // namespace

void PullRounds::plan(const TimedEdges& graph, int first_point, int size, int epoch) {
  const int* const offsets = &graph.offsets[first_point];
  const TimedEdges::Edge* const edges = graph.edges.data();
  grow(pulls_, offsets[size] - offsets[0] + 1);
  int* const pulls = pulls_.data();

  // Written without a branch on `pulls_in`, which no processor could predict.
  std::array<int, capacity + 1> starts{};
  int most = 0;
  for (int point = 0, total = 0; point < size; ++point) {
    for (int edge = offsets[point], end = offsets[point + 1]; edge < end; ++edge) {
      pulls[total] = edges[edge].partner;
      total += edges[edge].pulls_in(epoch) ? 1 : 0;
    }
    starts[point + 1] = total;
    most = std::max(most, total - starts[point]);
  }

  // A counting sort by falling number of pulls.
  next_slot_.assign(most + 1, 0);
  active_.assign(most + 1, 0);
  for (int point = 0; point < size; ++point) ++next_slot_[starts[point + 1] - starts[point]];
  for (int count = most; count > 0; --count)
    active_[count - 1] = active_[count] + next_slot_[count];
  next_slot_ = active_;

  grow(partners_, most * capacity);
  int* const partners = partners_.data();
  points_.fill(first_point);
  for (int point = 0; point < size; ++point) {
    const int count = starts[point + 1] - starts[point];
    const int slot = next_slot_[count]++;
    points_[slot] = first_point + point;
    for (int round = 0; round < count; ++round)
      partners[round * capacity + slot] = pulls[starts[point] + round];
  }
  for (int round = 0; round < most; ++round) {
    for (int slot = active_[round]; slot < simd::padded(active_[round]); ++slot)
      partners[round * capacity + slot] = points_[slot];
  }
}

}  // namespace topiclab
