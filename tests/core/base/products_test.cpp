#include "base/products.h"

#include <doctest/doctest.h>

#include "support/points.h"

using namespace topiclab;

TEST_CASE("a sparse product equals the plain triple loop at every width") {
  Matrix left = testing::gaussian_points(6, 9, 1);
  for (float& value : left.data) value = value > 0 ? value : 0;
  for (int width = 1; width <= 80; ++width) {
    const Matrix right = testing::gaussian_points(left.cols, width, width);
    Matrix expected = Matrix::zeros(left.rows, width);
    for (int row = 0; row < left.rows; ++row) {
      for (int inner = 0; inner < left.cols; ++inner) {
        for (int col = 0; col < width; ++col) {
          expected(row, col) += left(row, inner) * right(inner, col);
        }
      }
    }
    CAPTURE(width);
    CHECK(multiply(to_sparse(left), right) == expected);
  }
}
