#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include "base/matrix.h"
#include "base/simd.h"

namespace topiclab {

enum class Norm : std::uint8_t { euclidean, manhattan };

/// A "gap" is a distance before its square root, if it has one.
inline double distance_of_gap(Norm norm, double gap) {
  return norm == Norm::euclidean ? std::sqrt(gap) : gap;
}

/// A k-d tree with four children to a node, so that one vector holds the gaps to all their boxes.
/// Points are known by their position in the tree, which does not depend on the order of the rows.
/// Every gap adds its terms in column order, so rounding never puts a box further away than a
/// point inside it.
class SpaceTree {
 public:
  static constexpr int leaf_size = 16;
  using LeafGaps = std::array<simd::Floats, leaf_size / simd::lanes>;

  /// A child is a node's number, or the complement of a leaf's. Children follow their parents.
  struct Node {
    std::array<int, simd::lanes> children{};
    int count = 0;
  };

  SpaceTree(const Matrix& points, Norm norm);

  int size() const { return static_cast<int>(rows_.size()); }
  /// The size in whole leaves. The spare positions are infinitely far from everything.
  int padded_size() const { return (size() + leaf_size - 1) / leaf_size * leaf_size; }
  int row(int position) const { return rows_[position]; }
  const std::vector<Node>& nodes() const { return nodes_; }
  double distance(double gap) const { return distance_of_gap(norm_, gap); }

  /// How many searches make one step of a job.
  int searches_per_step() const;

  /// Walks the tree from the nearest box outwards. `rank(node, gaps)` gives each child a lower
  /// bound, `wanted(bound, gap)` says whether it still matters, and `visit(first, gaps)` receives
  /// the gaps to a leaf's points.
  template <typename Rank, typename Wanted, typename Visit>
  void search(int position, const Rank& rank, const Wanted& wanted, const Visit& visit,
              int node = 0) const {
    const simd::Floats gaps = box_gaps(position, node);
    const simd::Floats bounds = rank(node, gaps);
    std::array<int, simd::lanes> order{};
    int count = 0;
    for (int lane = 0; lane < nodes_[node].count; ++lane) {
      if (!wanted(bounds[lane], gaps[lane])) continue;
      int slot = count++;
      for (; slot > 0 && gaps[lane] < gaps[order[slot - 1]]; --slot) order[slot] = order[slot - 1];
      order[slot] = lane;
    }
    for (const int lane : std::span(order).first(count)) {
      if (!wanted(bounds[lane], gaps[lane])) continue;
      const int child = nodes_[node].children[lane];
      if (child >= 0) {
        search(position, rank, wanted, visit, child);
      } else {
        visit(~child * leaf_size, leaf_gaps(position, ~child));
      }
    }
  }

 private:
  struct Interval {
    simd::Floats low{};
    simd::Floats high{};
  };

  int build(const Matrix& points, int begin, int end);
  int split(const Matrix& points, int begin, int end);

  /// A point's first coordinate. The others follow at intervals of `leaf_size`.
  std::size_t start(int position) const {
    const std::size_t lane = static_cast<std::size_t>(position) % leaf_size;
    return (position - lane) * cols_ + lane;
  }

  simd::Floats term(simd::Floats difference) const {
    return norm_ == Norm::euclidean ? difference * difference : simd::abs(difference);
  }

  simd::Floats box_gaps(int position, int node) const {
    const float* query = &coordinates_[start(position)];
    const Interval* box = &boxes_[node * cols_];
    simd::Floats total{};
    for (std::size_t col = 0; col < cols_; ++col) {
      const simd::Floats value = simd::splat(query[col * leaf_size]);
      total += term(value - simd::min(simd::max(value, box[col].low), box[col].high));
    }
    return total;
  }

  LeafGaps leaf_gaps(int position, int leaf) const {
    const float* query = &coordinates_[start(position)];
    const float* others = &coordinates_[start(leaf * leaf_size)];
    LeafGaps totals{};
    for (std::size_t at = 0; at < cols_ * leaf_size; at += leaf_size) {
      const simd::Floats value = simd::splat(query[at]);
      for (std::size_t part = 0; part < totals.size(); ++part) {
        totals[part] += term(value - simd::load(others + at + part * simd::lanes));
      }
    }
    return totals;
  }

  Norm norm_;
  std::size_t cols_;
  std::vector<int> rows_;
  std::vector<Node> nodes_;
  std::vector<Interval> boxes_;
  std::vector<float> coordinates_;
};

/// One bit for each of a leaf's values that is below `limit`.
inline unsigned lanes_below(const SpaceTree::LeafGaps& values, float limit) {
  simd::Ints bits{};
  for (int part = 0; part < SpaceTree::leaf_size / simd::lanes; ++part) {
    bits |= (values[part] < simd::splat(limit)) & (simd::Ints{1, 2, 4, 8} << (part * simd::lanes));
  }
  return (bits[0] | bits[1]) | (bits[2] | bits[3]);
}

}  // namespace topiclab
