#pragma once

#include <span>
#include <vector>

#include "base/matrix.h"

namespace topiclab {

/// The rows of each group, ascending. Every entry of `group_of` must be below `groups`.
std::vector<std::vector<int>> group_members(std::span<const int> group_of, int groups);

/// The mean row of each group; zeros for an empty one.
Matrix group_means(const Matrix& points, const std::vector<std::vector<int>>& members);

}  // namespace topiclab
