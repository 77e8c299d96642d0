#include "topics/nmf.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

#include "base/columns.h"
#include "base/parallel.h"
#include "base/products.h"
#include "base/simd.h"

namespace topiclab {
namespace {

using simd::Floats;

/// Rows are updated side by side, one to a lane, since each row's own updates form a chain.
constexpr int tile_vectors = 4;
constexpr int tile_rows = tile_vectors * simd::lanes;
using TileColumn = std::array<Floats, tile_vectors>;

RandomizedSvd starting_svd(SparseMatrix weights, const NmfOptions& options) {
  const int count = options.n_components;
  const int n_iter = automatic_iterations(weights.rows, weights.cols, count);
  return {checked_counts(std::move(weights), count),
          {.n_components = count, .n_iter = n_iter, .seed = options.seed}};
}

/// The length of the part of `vector` that has the given sign.
double part_length(std::span<const float> vector, double sign) {
  double squares = 0;
  for (const double value : vector) squares += sign * value > 0 ? value * value : 0;
  return std::sqrt(squares);
}

/// factorᵀ · factor, skipping the zeros that make up most of a factor.
Matrix gram_of(const Matrix& factor) {
  const int grain = std::max(256, factor.rows / 16);
  std::vector<Matrix> parts((factor.rows + grain - 1) / grain);
  parallel_for(factor.rows, grain, [&](int begin, int end) {
    Matrix& part = parts[begin / grain] = Matrix::zeros(factor.cols, factor.cols);
    std::vector<int> rows(grain);
    std::vector<float> weights(grain);
    for (int topic = 0; topic < factor.cols; ++topic) {
      int count = 0;
      for (int row = begin; row < end; ++row) {
        const float weight = factor(row, topic);
        rows[count] = row;
        weights[count] = weight;
        count += weight > 0 ? 1 : 0;
      }
      sum_rows(factor, std::span(rows).first(count), weights, part.row(topic));
    }
  });
  Matrix gram = Matrix::zeros(factor.cols, factor.cols);
  for (const Matrix& part : parts) {
    std::ranges::transform(gram.data, part.data, gram.data.begin(), std::plus{});
  }
  return gram;
}

/// Moves each coordinate in turn to its best value. Returns the summed projected gradient.
float descend(const Matrix& gram, std::span<const TileColumn> targets,
              std::span<TileColumn> values) {
  Floats violation{};
  for (int topic = 0; topic < gram.rows; ++topic) {
    const auto overlaps = gram.row(topic);
    TileColumn fitted{};
    for (std::size_t other = 0; other < overlaps.size(); ++other) {
      const Floats overlap = simd::splat(overlaps[other]);
      for (int part = 0; part < tile_vectors; ++part) fitted[part] += overlap * values[other][part];
    }
    for (int part = 0; part < tile_vectors; ++part) {
      Floats& value = values[topic][part];
      const Floats gradient = fitted[part] - targets[topic][part];
      violation += simd::abs(value == 0 ? simd::min(gradient, Floats{}) : gradient);
      if (overlaps[topic] != 0) value = simd::max(value - gradient / overlaps[topic], Floats{});
    }
  }
  return simd::sum(violation);
}

/// One sweep over `factor` that brings factor · fixedᵀ closer to `data`.
double sweep(const SparseMatrix& data, const Matrix& fixed, Matrix& factor) {
  const Matrix gram = gram_of(fixed);
  const int width = factor.cols;
  return parallel_sum(factor.rows, 16 * tile_rows, [&](int begin, int end) {
    std::vector<float> product(width);
    std::vector<TileColumn> targets;
    std::vector<TileColumn> values;
    const auto lane = [](TileColumn& column, int row) -> float& {
      return reinterpret_cast<float*>(column.data())[row];
    };
    double violation = 0;
    for (int first = begin; first < end; first += tile_rows) {
      const int count = std::min(tile_rows, end - first);
      targets.assign(width, {});
      values.assign(width, {});
      for (int row = 0; row < count; ++row) {
        multiply_row(data, first + row, fixed, product);
        const auto current = factor.row(first + row);
        for (int topic = 0; topic < width; ++topic) {
          lane(targets[topic], row) = product[topic];
          lane(values[topic], row) = current[topic];
        }
      }
      violation += descend(gram, targets, values);
      for (int row = 0; row < count; ++row) {
        const auto updated = factor.row(first + row);
        for (int topic = 0; topic < width; ++topic) updated[topic] = lane(values[topic], row);
      }
    }
    return violation;
  });
}

double sum_of_products(std::span<const float> left, std::span<const float> right) {
  return std::inner_product(left.begin(), left.end(), right.begin(), 0.0, std::plus{},
                            std::multiplies<double>{});
}

}  // namespace

Nmf::Nmf(SparseMatrix weights, const NmfOptions& options)
    : options_(options), svd_(starting_svd(std::move(weights), options)) {}

void Nmf::step(int index) {
  if (index < svd_.steps()) {
    svd_.run(index + 1);
  } else if (index == svd_.steps()) {
    start_from_svd();
  } else {
    double violation = sweep(svd_.matrix(), words_, documents_);
    violation += sweep(svd_.transpose(), documents_, words_);
    if (++iterations_ == 1) first_violation_ = violation;
    if (violation <= options_.tol * first_violation_) converge();
  }
}

void Nmf::start_from_svd() {
  const SparseMatrix& data = svd_.matrix();
  const Svd& svd = svd_.result();
  const double mean =
      std::accumulate(data.values.begin(), data.values.end(), 0.0) / data.rows / data.cols;
  documents_ = Matrix::zeros(data.rows, simd::padded(options_.n_components));
  words_ = Matrix::zeros(data.cols, documents_.cols);

  for (int topic = 0; topic < options_.n_components; ++topic) {
    const auto left = svd.left.row(topic);
    const auto right = svd.right.row(topic);
    const auto strength = [&](double sign) {
      return part_length(left, sign) * part_length(right, sign);
    };
    const double sign = strength(1) > strength(-1) ? 1 : -1;
    // The first pair of a non-negative matrix has one sign, but for noise, and is taken whole.
    const bool whole = topic == 0;
    const double length = std::sqrt(svd.singular_values[topic] * (whole ? 1 : strength(sign)));
    const auto place = [&](std::span<const float> vector, Matrix& factor) {
      const double scale = whole || length == 0 ? length : length / part_length(vector, sign);
      for (int row = 0; row < factor.rows; ++row) {
        const double value = scale * (whole ? std::abs(vector[row]) : sign * vector[row]);
        factor(row, topic) = static_cast<float>(value < 1e-6 ? mean : value);
      }
    };
    place(left, documents_);
    place(right, words_);
  }
}

NmfResult Nmf::result() const {
  const SparseMatrix& data = svd_.matrix();
  const double squared_error = sum_of_products(data.values, data.values) -
                               2 * sum_of_products(multiply(data, words_).data, documents_.data) +
                               sum_of_products(gram_of(documents_).data, gram_of(words_).data);
  std::vector<double> masses = column_sums(documents_);
  std::ranges::transform(masses, column_sums(words_), masses.begin(), std::multiplies{});
  masses.resize(options_.n_components);
  return {collect_factors(data, documents_, words_, masses, iterations_),
          std::sqrt(std::max(0.0, squared_error))};
}

}  // namespace topiclab
