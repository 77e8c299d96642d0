#include "cluster/space_tree.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace topiclab {
namespace {

constexpr float infinity = std::numeric_limits<float>::infinity();

struct Box {
  std::vector<float> low;
  std::vector<float> high;
};

Box box_around(const Matrix& points, std::span<const int> rows) {
  Box box{std::vector(points.cols, infinity), std::vector(points.cols, -infinity)};
  for (const int row : rows) {
    const auto values = points.row(row);
    for (int col = 0; col < points.cols; ++col) {
      box.low[col] = std::min(box.low[col], values[col]);
      box.high[col] = std::max(box.high[col], values[col]);
    }
  }
  return box;
}

/// Orders rows by one column. Ties go by the other columns, so only copies go by row number.
auto by_column(const Matrix& points, int col) {
  return [&points, col](int left, int right) {
    if (points(left, col) != points(right, col)) return points(left, col) < points(right, col);
    const auto [ours, theirs] = std::ranges::mismatch(points.row(left), points.row(right));
    return ours == points.row(left).end() ? left < right : *ours < *theirs;
  };
}

}  // namespace

SpaceTree::SpaceTree(const Matrix& points, Norm norm) : norm_(norm), cols_(points.cols) {
  require_valid(points);
  rows_.resize(points.rows);
  std::iota(rows_.begin(), rows_.end(), 0);
  build(points, 0, size());
  coordinates_.assign(padded_size() * cols_, infinity);
  for (int position = 0; position < size(); ++position) {
    const auto values = points.row(rows_[position]);
    for (std::size_t col = 0; col < cols_; ++col) {
      coordinates_[start(position) + col * leaf_size] = values[col];
    }
  }
}

int SpaceTree::searches_per_step() const {
  // Each dimension about doubles the points that a search reads, until it reads them all.
  const std::int64_t read = std::min(size() + 1, leaf_size << std::min<std::size_t>(cols_, 24));
  const auto columns = static_cast<std::int64_t>(cols_);
  return static_cast<int>(std::clamp<std::int64_t>(100'000'000 / (read * columns), 8, 4096));
}

int SpaceTree::split(const Matrix& points, int begin, int end) {
  const int leaves = (end - begin + leaf_size - 1) / leaf_size;
  if (leaves <= 1) return end;
  const auto rows = std::span(rows_).subspan(begin, end - begin);
  const Box box = box_around(points, rows);
  int widest = 0;
  for (int col = 1; col < points.cols; ++col) {
    if (box.high[col] - box.low[col] > box.high[widest] - box.low[widest]) widest = col;
  }
  const int half = leaves / 2 * leaf_size;
  std::ranges::nth_element(rows, rows.begin() + half, by_column(points, widest));
  return begin + half;
}

int SpaceTree::build(const Matrix& points, int begin, int end) {
  const int node = static_cast<int>(nodes_.size());
  nodes_.emplace_back();
  boxes_.resize(nodes_.size() * cols_);
  const int middle = split(points, begin, end);
  const std::array cuts{begin, split(points, begin, middle), middle, split(points, middle, end),
                        end};
  for (int part = 0; part < simd::lanes; ++part) {
    const auto rows = std::span(rows_).subspan(cuts[part], cuts[part + 1] - cuts[part]);
    if (rows.empty()) continue;
    const bool is_leaf = rows.size() <= leaf_size;
    if (is_leaf) std::ranges::sort(rows, by_column(points, 0));
    const int child =
        is_leaf ? ~(cuts[part] / leaf_size) : build(points, cuts[part], cuts[part + 1]);
    const int lane = nodes_[node].count++;
    nodes_[node].children[lane] = child;
    const Box box = box_around(points, rows);
    for (std::size_t col = 0; col < cols_; ++col) {
      boxes_[node * cols_ + col].low[lane] = box.low[col];
      boxes_[node * cols_ + col].high[lane] = box.high[col];
    }
  }
  return node;
}

}  // namespace topiclab
