#pragma once

#include <vector>

#include "base/matrix.h"

namespace topiclab {

std::vector<double> column_sums(const Matrix& matrix);

/// Divided by the number of rows, not by one less.
std::vector<double> column_variances(const Matrix& matrix);

/// Subtracts each column's mean.
void center_columns(Matrix& matrix);

}  // namespace topiclab
