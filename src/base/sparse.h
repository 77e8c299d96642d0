#pragma once

#include <ranges>
#include <span>
#include <vector>

namespace topiclab {

/// Compressed sparse rows. Within a row, columns ascend and do not repeat.
struct SparseMatrix {
  int rows = 0;
  int cols = 0;
  /// Row r owns the entries from offsets[r] up to offsets[r + 1].
  std::vector<int> offsets{0};
  std::vector<int> columns;
  std::vector<float> values;

  static SparseMatrix with_columns(int cols) { return {0, cols, {0}, {}, {}}; }

  /// The positions of a row's entries in `columns` and `values`.
  auto entries(int row) const { return std::views::iota(offsets[row], offsets[row + 1]); }

  void append(int column, float value) {
    columns.push_back(column);
    values.push_back(value);
  }
  void end_row() {
    offsets.push_back(static_cast<int>(columns.size()));
    ++rows;
  }
  /// Adds a row that counts how often each column occurs in an ascending list.
  void add_tally_row(std::span<const int> sorted_columns);
  bool operator==(const SparseMatrix&) const = default;
};

/// Rejects a matrix whose arrays disagree or whose values are not finite.
void require_valid(const SparseMatrix& matrix);

SparseMatrix transposed(const SparseMatrix& matrix);

/// Writes one row of left × right into `product`, which has a place for each column of `right`.
void multiply_row(const SparseMatrix& left, int row, const SparseMatrix& right,
                  std::span<float> product);

/// Scales each row to length 1. Empty rows stay empty.
void normalize_rows(SparseMatrix& matrix);

}  // namespace topiclab
