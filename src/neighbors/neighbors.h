#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace topiclab {

enum class NeighborMetric : std::uint8_t { euclidean, cosine };

struct NeighborOptions {
  /// How many other points to find for each point.
  int count = 10;
  NeighborMetric metric = NeighborMetric::euclidean;
};

/// Each row's k nearest other rows, nearest first. Of two equally near, the lower row comes first.
struct Neighbors {
  int rows = 0;
  int k = 0;
  std::vector<int> indices;
  std::vector<float> distances;

  std::span<const int> indices_of(int row) const { return std::span(indices).subspan(at(row), k); }
  std::span<const float> distances_of(int row) const {
    return std::span(distances).subspan(at(row), k);
  }
  std::size_t at(int row) const { return static_cast<std::size_t>(row) * k; }
  bool operator==(const Neighbors&) const = default;
};

struct NeighborAgreement {
  double mean = 0;
  std::vector<float> per_row;
};

/// The share of each row's neighbours that have its label.
NeighborAgreement neighbor_agreement(const Neighbors& neighbors, std::span<const int> labels);

}  // namespace topiclab
