#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "reduce/umap_forces.h"

namespace topiclab {

/// Each point's edges. One of weight w pulls whenever epoch × w passes a whole number.
struct TimedEdges {
  static constexpr std::uint32_t every_epoch = 1U << 31U;

  struct Edge {
    int partner;
    /// The weight in fixed point.
    std::uint32_t rate;
    bool pulls_in(std::uint32_t epoch) const { return epoch * rate % every_epoch < rate; }
  };

  std::vector<int> offsets{0};
  std::vector<Edge> edges;

  void add(int partner, double weight) {
    edges.push_back({partner, static_cast<std::uint32_t>(weight * every_epoch)});
  }
  void end_point() { offsets.push_back(static_cast<int>(edges.size())); }
};

/// One epoch's pulls on a block of points, dealt into rounds in which no point is pulled twice.
class PullRounds {
 public:
  static constexpr int capacity = MovingBlock::capacity;

  void plan(const TimedEdges& graph, int first_point, int size, int epoch);

  /// The block's points, the most pulled first, so that each round concerns the first few.
  std::span<const int, capacity> points() const { return points_; }
  int rounds() const { return static_cast<int>(active_.size()) - 1; }
  int active(int round) const { return active_[round]; }

  /// Who pulls each active point; padded to whole SIMD vectors with the idle points themselves.
  std::span<const int> partners(int round) const {
    return std::span(partners_).subspan(static_cast<std::size_t>(round) * capacity,
                                        simd::padded(active_[round]));
  }

 private:
  std::array<int, capacity> points_{};
  /// For each n, how many points have more than n pulls.
  std::vector<int> active_;
  std::vector<int> next_slot_;
  std::vector<int> pulls_;
  std::vector<int> partners_;
};

}  // namespace topiclab
