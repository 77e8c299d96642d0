#include "reduce/umap_layout.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

#include "base/errors.h"
#include "base/parallel.h"
#include "reduce/umap_forces.h"

namespace topiclab {
namespace {

constexpr int block_size = MovingBlock::capacity;

/// umap-learn's preparation: a little noise, then every axis stretched over 0 to 10.
Matrix jittered_and_stretched(Matrix start, Random random) {
  float extent = 0;
  for (const float value : start.data) extent = std::max(extent, std::abs(value));
  for (float& value : start.data) value += static_cast<float>(1e-5 * extent * random.normal());
  for (int col = 0; col < start.cols; ++col) {
    float low = start(0, col);
    float high = low;
    for (int row = 0; row < start.rows; ++row) {
      low = std::min(low, start(row, col));
      high = std::max(high, start(row, col));
    }
    for (int row = 0; row < start.rows; ++row) {
      start(row, col) = high > low ? 10 * (start(row, col) - low) / (high - low) : 0;
    }
  }
  return start;
}

std::vector<int> busiest_first(const SparseMatrix& edges) {
  std::vector<float> load(edges.rows);
  for (int point = 0; point < edges.rows; ++point) {
    for (const int entry : edges.entries(point)) load[point] += edges.values[entry];
  }
  std::vector<int> order(edges.rows);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](int point) { return std::pair(-load[point], point); });
  return order;
}

}  // namespace

UmapLayout::UmapLayout(const UmapGraph& graph, const Matrix& start,
                       const UmapLayoutOptions& options)
    : options_(options),
      curve_(fit_umap_curve(options.min_dist, options.spread)),
      epochs_(graph.epochs),
      dimensions_(start.cols),
      positions_(Matrix::zeros(start.rows, simd::padded(start.cols))) {
  require(start.rows == graph.edges.rows, "The start needs one row for each point of the graph.");
  const std::vector<int> order = busiest_first(graph.edges);
  std::vector<int> renumbered(order.size());
  for (int point = 0; point < order.size(); ++point) renumbered[order[point]] = point;
  for (const int point : graph.point_of_row) point_of_row_.push_back(renumbered[point]);

  const Matrix prepared = jittered_and_stretched(start, Random(options.seed));
  for (const int point : order) {
    std::ranges::copy(prepared.row(point), positions_.row(renumbered[point]).begin());
    for (const int entry : graph.edges.entries(point)) {
      edges_.add(renumbered[graph.edges.columns[entry]], graph.edges.values[entry]);
    }
    edges_.end_point();
  }
  moved_ = positions_;
}

void UmapLayout::step(int epoch) {
  if (epoch == 0) return;
  const int blocks = (positions_.rows + block_size - 1) / block_size;
  // More phases let points see fresher positions, but each needs enough blocks for the threads.
  const int phases = std::clamp(blocks / 8, 4, 8);
  for (int phase = 0; phase < phases; ++phase) {
    parallel_tasks((blocks - phase + phases - 1) / phases,
                   [&](int task) { advance(task * phases + phase, epoch); });
    for (int first = phase * block_size; first < positions_.rows; first += phases * block_size) {
      const int values = std::min(block_size, positions_.rows - first) * positions_.cols;
      std::copy_n(moved_.row(first).begin(), values, positions_.row(first).data());
    }
  }
}

void UmapLayout::advance(int block, int epoch) {
  thread_local PullRounds pulls;
  thread_local MovingBlock moving;
  const int first = block * block_size;
  const int size = std::min(block_size, positions_.rows - first);
  pulls.plan(edges_, first, size, epoch);
  const auto step = static_cast<float>(options_.learning_rate * (1 - (epoch - 1.0) / epochs_));
  moving.load(positions_, dimensions_, pulls.points(),
              {static_cast<float>(curve_.a), static_cast<float>(curve_.b),
               static_cast<float>(options_.repulsion_strength), step});

  Random random = Random(options_.seed).fork(epoch).fork(block);
  const std::uint64_t point_count = positions_.rows;
  std::array<int, block_size> strangers{};

  // Each edge also pulls from its other end, without pushes. In umap-learn some of those pulls come
  // before a point's own turn and some after. Two in three before gives clusters like umap-learn's;
  // with all before, all after or each beside its twin, the layouts are measurably different.
  const auto pull_from_other_ends = [&](bool before_own_turn) {
    for (int round = 0; round < pulls.rounds(); ++round) {
      if ((round % 3 != 1) == before_own_turn) moving.attract(pulls.partners(round));
    }
  };
  pull_from_other_ends(true);
  for (int round = 0; round < pulls.rounds(); ++round) {
    const auto partners = pulls.partners(round);
    moving.attract(partners);
    for (int push = 0; push < options_.negative_sample_rate; ++push) {
      for (int slot = 0; slot < partners.size(); slot += 2) {
        const std::uint64_t bits = random.bits();
        strangers[slot] = static_cast<int>(((bits >> 32U) * point_count) >> 32U);
        strangers[slot + 1] = static_cast<int>(((bits & 0xffffffffU) * point_count) >> 32U);
      }
      for (int slot = pulls.active(round); slot < partners.size(); ++slot)
        strangers[slot] = partners[slot];
      moving.repel(std::span(strangers).first(partners.size()));
    }
  }
  pull_from_other_ends(false);
  moving.store(moved_, size);
}

Matrix UmapLayout::result() const {
  Matrix layout = Matrix::zeros(static_cast<int>(point_of_row_.size()), dimensions_);
  for (int row = 0; row < layout.rows; ++row) {
    std::ranges::copy(positions_.row(point_of_row_[row]).first(dimensions_),
                      layout.row(row).begin());
  }
  return layout;
}

}  // namespace topiclab
