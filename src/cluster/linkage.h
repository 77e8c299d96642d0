#pragma once

#include <span>
#include <vector>

#include "base/matrix.h"

namespace topiclab {

/// Joins the two groups that hold these points.
struct Merge {
  int left = 0;
  int right = 0;
  float distance = 0;
};

/// Agglomerative clustering by the mean distance between groups. Takes a symmetric matrix of
/// distances and returns the merges, nearest first.
std::vector<Merge> average_linkage(Matrix distances);

/// The group of each point when merging stops at `groups`, numbered by first appearance.
std::vector<int> cut_linkage(std::span<const Merge> merges, int groups);

}  // namespace topiclab
