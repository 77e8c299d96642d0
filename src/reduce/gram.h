#pragma once

#include <vector>

#include "base/matrix.h"

namespace topiclab {

struct PrincipalAxes {
  /// One unit vector a row.
  Matrix axes;
  /// The length of the data's projection on each axis, longest first.
  std::vector<double> singular_values;
};

/// The sum of each added row's outer product with itself. It is kept in double precision, since it
/// holds the squares of the singular values.
class Gram {
 public:
  explicit Gram(int size);

  void add(const Matrix& matrix, int begin_row, int end_row);
  PrincipalAxes principal_axes(int count) const;

 private:
  int size_;
  std::vector<double> lower_triangle_;
};

/// Flips each row whose largest magnitude is negative, since an axis has no sign of its own.
void orient_rows(Matrix& axes);

}  // namespace topiclab
