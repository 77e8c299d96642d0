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

using simd::lanes;

constexpr int block_size = 64;
/// More phases let points see fresher positions; each costs a meeting of the threads.
constexpr int phases = 4;
constexpr std::uint32_t every_epoch = 1U << 31U;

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

/// One block's work in one epoch. Its points are in order of falling pull count, so those that have
/// an n-th pull come first.
struct UmapLayout::Scratch {
  int size = 0;
  std::array<int, block_size> points{};
  std::array<int, block_size> first_pull{};
  std::array<int, block_size> pull_count{};
  std::vector<int> pulls;
  std::vector<simd::Floats> own;
};

UmapLayout::UmapLayout(const UmapGraph& graph, const Matrix& start,
                       const UmapLayoutOptions& options)
    : options_(options),
      curve_(fit_umap_curve(options.min_dist, options.spread)),
      epochs_(graph.epochs),
      dimensions_(start.cols),
      positions_(Matrix::zeros(start.rows, simd::padded(start.cols))) {
  require(start.rows == graph.edges.rows, "The start needs one row for each point of the graph.");
  require(dimensions_ <= most_layout_dimensions, "nComponents can be at most ",
          most_layout_dimensions, ".");
  const std::vector<int> order = busiest_first(graph.edges);
  std::vector<int> renumbered(order.size());
  for (int point = 0; point < order.size(); ++point) renumbered[order[point]] = point;
  for (const int point : graph.point_of_row) point_of_row_.push_back(renumbered[point]);

  const Matrix prepared = jittered_and_stretched(start, Random(options.seed));
  for (const int point : order) {
    std::ranges::copy(prepared.row(point), positions_.row(renumbered[point]).begin());
    for (const int entry : graph.edges.entries(point)) {
      const double rate = static_cast<double>(graph.edges.values[entry]) * every_epoch;
      edges_.push_back({renumbered[graph.edges.columns[entry]], static_cast<std::uint32_t>(rate)});
    }
    offsets_.push_back(static_cast<int>(edges_.size()));
  }
  moved_ = positions_;
}

void UmapLayout::step(int epoch) {
  if (epoch == 0) return;
  const int blocks = (positions_.rows + block_size - 1) / block_size;
  for (int phase = 0; phase < phases; ++phase) {
    parallel_tasks((blocks - phase + phases - 1) / phases,
                   [&](int task) { advance(task * phases + phase, epoch); });
    for (int first = phase * block_size; first < positions_.rows; first += phases * block_size) {
      const int values = std::min(block_size, positions_.rows - first) * positions_.cols;
      std::copy_n(moved_.row(first).begin(), values, positions_.row(first).data());
    }
  }
}

void UmapLayout::schedule(int block, int epoch, Scratch& scratch) const {
  const int first = block * block_size;
  scratch.size = std::min(block_size, positions_.rows - first);
  scratch.pulls.resize(std::max<std::size_t>(scratch.pulls.size(),
                                             offsets_[first + scratch.size] - offsets_[first] + 1));
  int* const pulls = scratch.pulls.data();
  const Edge* edge = edges_.data() + offsets_[first];
  int total = 0;
  for (int filled = 0; filled < scratch.size; ++filled) {
    const int begin = total;
    for (const Edge* const end = edges_.data() + offsets_[first + filled + 1]; edge < end; ++edge) {
      // An edge pulls whenever epoch × weight passes a whole number.
      pulls[total] = edge->partner;
      total += (epoch * edge->rate) % every_epoch < edge->rate ? 1 : 0;
    }
    int place = filled;
    for (; place > 0 && scratch.pull_count[place - 1] < total - begin; --place) {
      scratch.points[place] = scratch.points[place - 1];
      scratch.first_pull[place] = scratch.first_pull[place - 1];
      scratch.pull_count[place] = scratch.pull_count[place - 1];
    }
    scratch.points[place] = first + filled;
    scratch.first_pull[place] = begin;
    scratch.pull_count[place] = total - begin;
  }
  std::fill(scratch.points.begin() + scratch.size, scratch.points.end(), first);
}

void UmapLayout::advance(int block, int epoch) {
  thread_local Scratch scratch;
  schedule(block, epoch, scratch);
  scratch.own.resize(static_cast<std::size_t>(block_size / lanes) * dimensions_);
  auto* const own = reinterpret_cast<float*>(scratch.own.data());
  const auto own_start = [&](int slot) {
    return own + slot / lanes * lanes * dimensions_ + slot % lanes;
  };
  for (int slot = 0; slot < block_size; ++slot) {
    const auto position = positions_.row(scratch.points[slot]);
    for (int col = 0; col < dimensions_; ++col) own_start(slot)[col * lanes] = position[col];
  }

  const ForcePass pass{
      .dimensions = dimensions_,
      .a = static_cast<float>(curve_.a),
      .b = static_cast<float>(curve_.b),
      .repulsion = static_cast<float>(options_.repulsion_strength),
      .step = static_cast<float>(options_.learning_rate * (1 - (epoch - 1.0) / epochs_)),
      .positions = positions_.data.data(),
      .own = scratch.own.data(),
      .points = scratch.points.data()};
  Random random = Random(options_.seed).fork(epoch).fork(block);
  const std::uint64_t point_count = positions_.rows;
  std::array<int, block_size> neighbors{};
  std::array<int, block_size> strangers{};
  int active = scratch.size;
  for (int round = 0; round < scratch.pull_count[0]; ++round) {
    while (scratch.pull_count[active - 1] <= round) --active;
    const int slots = simd::padded(active);
    for (int slot = 0; slot < active; ++slot)
      neighbors[slot] = scratch.pulls[scratch.first_pull[slot] + round];
    for (int slot = active; slot < slots; ++slot) neighbors[slot] = scratch.points[slot];

    attract(pass, std::span(neighbors).first(slots));
    for (int push = 0; push < options_.negative_sample_rate; ++push) {
      for (int slot = 0; slot < slots; slot += 2) {
        const std::uint64_t bits = random.bits();
        strangers[slot] = static_cast<int>(((bits >> 32U) * point_count) >> 32U);
        strangers[slot + 1] = static_cast<int>(((bits & 0xffffffffU) * point_count) >> 32U);
      }
      for (int slot = active; slot < slots; ++slot) strangers[slot] = scratch.points[slot];
      repel(pass, std::span(strangers).first(slots));
    }
    // The same edge seen from its other end, which in umap-learn moves this end too.
    attract(pass, std::span(neighbors).first(slots));
  }

  for (int slot = 0; slot < scratch.size; ++slot) {
    const auto position = moved_.row(scratch.points[slot]);
    for (int col = 0; col < dimensions_; ++col) position[col] = own_start(slot)[col * lanes];
  }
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
