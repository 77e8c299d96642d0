#include "cluster/linkage.h"

#include <algorithm>
#include <utility>

#include "cluster/disjoint_sets.h"

namespace topiclab {
namespace {

/// The live group nearest to `group`. `preferred` wins a tie, so that the chain cannot circle.
int nearest_group(const Matrix& distances, const std::vector<int>& sizes, int group,
                  int preferred) {
  int nearest = preferred;
  for (int other = 0; other < distances.rows; ++other) {
    if (other == group || sizes[other] == 0) continue;
    if (nearest < 0 || distances(group, other) < distances(group, nearest)) nearest = other;
  }
  return nearest;
}

}  // namespace

// Follows nearest neighbours until two groups choose each other, which takes quadratic time in all.
std::vector<Merge> average_linkage(Matrix distances) {
  std::vector<int> sizes(distances.rows, 1);
  std::vector<Merge> merges;
  std::vector<int> chain;
  while (merges.size() + 1 < sizes.size()) {
    if (chain.empty()) {
      chain.push_back(static_cast<int>(std::ranges::max_element(sizes) - sizes.begin()));
    }
    const int last = chain.back();
    const int before = chain.size() > 1 ? chain[chain.size() - 2] : -1;
    const int nearest = nearest_group(distances, sizes, last, before);
    if (nearest != before) {
      chain.push_back(nearest);
      continue;
    }
    chain.resize(chain.size() - 2);
    merges.push_back({last, before, distances(last, before)});
    const float share =
        static_cast<float>(sizes[last]) / static_cast<float>(sizes[last] + sizes[before]);
    for (int other = 0; other < distances.rows; ++other) {
      distances(before, other) += share * (distances(last, other) - distances(before, other));
      distances(other, before) = distances(before, other);
    }
    sizes[before] += std::exchange(sizes[last], 0);
  }
  std::ranges::stable_sort(merges, {}, &Merge::distance);
  return merges;
}

std::vector<int> cut_linkage(std::span<const Merge> merges, int groups) {
  const int points = static_cast<int>(merges.size()) + 1;
  DisjointSets sets(points);
  for (int index = 0; index < points - groups; ++index)
    sets.join(merges[index].left, merges[index].right);
  std::vector<int> group_of_root(points, -1);
  std::vector<int> group_of_point;
  for (int point = 0, next = 0; point < points; ++point) {
    int& group = group_of_root[sets.find(point)];
    if (group < 0) group = next++;
    group_of_point.push_back(group);
  }
  return group_of_point;
}

}  // namespace topiclab
