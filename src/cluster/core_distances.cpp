#include "cluster/core_distances.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/errors.h"
#include "base/parallel.h"

namespace topiclab {
namespace {

constexpr float infinity = std::numeric_limits<float>::infinity();

/// The smallest values seen so far, in order.
class Smallest {
 public:
  explicit Smallest(int count) : count_(count), values_(simd::padded(count)) {}

  void clear() { std::ranges::fill(values_, infinity); }
  float operator[](int rank) const { return values_[rank]; }
  float last() const { return values_[count_ - 1]; }

  /// Each slot takes the median of itself, its predecessor and the newcomer, with no branch.
  void insert(float value) {
    const simd::Floats newcomer = simd::splat(value);
    simd::Floats previous{};
    for (std::size_t at = 0; at < values_.size(); at += simd::lanes) {
      const simd::Floats current = simd::load(&values_[at]);
      const simd::Floats shifted = __builtin_shufflevector(previous, current, 3, 4, 5, 6);
      simd::store(&values_[at], simd::min(current, simd::max(shifted, newcomer)));
      previous = current;
    }
  }

 private:
  int count_;
  std::vector<float> values_;
};

}  // namespace

CoreDistances::CoreDistances(const SpaceTree& tree, std::vector<int> min_samples)
    : tree_(tree), min_samples_(std::move(min_samples)), horizons_(tree.size()) {
  std::ranges::sort(min_samples_);
  min_samples_.erase(std::ranges::unique(min_samples_).begin(), min_samples_.end());
  require(!min_samples_.empty() && min_samples_.front() >= 1, "minSamples must be at least 1.");
  require(static_cast<double>(min_samples_.size()) * tree.size() <= 1e8,
          "A sweep is limited to 100 million points × sizes. Ask for fewer sizes.");
  // A longer list costs more to find and to read than it saves Borůvka's searches.
  listed_ = std::min(tree.size(), std::clamp(min_samples_.back(), 11, 15) + 1);
  // Keeping n values in order costs about n² a point.
  const double kept = std::min(min_samples_.back(), tree.size()) + 1;
  batch_ = static_cast<int>(std::clamp<double>(4e7 / (kept * kept), 2, tree.searches_per_step()));
  cores_ = Matrix::zeros(static_cast<int>(min_samples_.size()), tree.padded_size());
  near_.resize(static_cast<std::size_t>(tree.size()) * listed_);
}

std::span<const float> CoreDistances::at(int min_samples) const {
  const auto found = std::ranges::lower_bound(min_samples_, min_samples);
  return cores_.row(static_cast<int>(found - min_samples_.begin()));
}

void CoreDistances::run_step(int index) {
  const int first = index * batch_;
  const int count = std::min(batch_, tree_.size() - first);
  parallel_for(count, count / 32 + 1,
               [&](int begin, int end) { search(first + begin, first + end); });
}

void CoreDistances::search(int begin, int end) {
  const int last_rank = tree_.size() - 1;
  Smallest gaps(std::max(listed_, std::min(min_samples_.back(), last_rank) + 1));
  std::vector<Near> seen;
  const auto visit = [&](int first, const SpaceTree::LeafGaps& leaf) {
    for (unsigned nearer = lanes_below(leaf, gaps.last()); nearer != 0; nearer &= nearer - 1) {
      const int lane = std::countr_zero(nearer);
      const float gap = leaf[lane / simd::lanes][lane % simd::lanes];
      gaps.insert(gap);
      seen.push_back({first + lane, gap});
    }
  };
  for (int position = begin; position < end; ++position) {
    gaps.clear();
    seen.clear();
    tree_.search(
        position, [](int, simd::Floats box_gaps) { return box_gaps; },
        [&](float bound, float) { return bound < gaps.last(); }, visit);
    // Rank 0 is the point itself.
    for (int index = 0; index < cores_.rows; ++index) {
      cores_(index, position) = gaps[std::min(min_samples_[index], last_rank)];
    }
    const float horizon = horizons_[position] = gaps[listed_ - 1];
    Near* list = &near_[static_cast<std::size_t>(position) * listed_];
    int filled = 0;
    for (const Near& point : seen) {
      list[filled] = point;
      filled += static_cast<int>(point.gap < horizon);
    }
    for (auto point = seen.begin(); filled < listed_; ++point) {
      if (point->gap == horizon) list[filled++] = *point;
    }
  }
}

}  // namespace topiclab
