#include "embed/half_floats.h"

#include <Eigen/Core>
#include <cmath>

#include "base/errors.h"

namespace topiclab {

void round_to_half(std::span<float> values) {
  for (float& value : values) value = static_cast<float>(Eigen::half(value));
}

std::vector<std::uint8_t> pack_matrix(const Matrix& matrix) {
  require_valid(matrix);
  std::vector<std::uint8_t> bytes(2 * matrix.data.size());
  for (std::size_t index = 0; index < matrix.data.size(); ++index) {
    const Eigen::half half(matrix.data[index]);
    require(std::isfinite(static_cast<float>(half)), "Row ", index / matrix.cols,
            " has a value beyond 65504, the largest 16-bit float.");
    const auto bits = Eigen::numext::bit_cast<std::uint16_t>(half);
    bytes[2 * index] = static_cast<std::uint8_t>(bits);
    bytes[2 * index + 1] = static_cast<std::uint8_t>(bits >> 8U);
  }
  return bytes;
}

Matrix unpack_matrix(std::span<const std::uint8_t> bytes, int cols) {
  const std::size_t row_bytes = 2 * static_cast<std::size_t>(cols);
  require(cols > 0 && bytes.size() % row_bytes == 0, bytes.size(), " bytes are not whole rows of ",
          cols, " 16-bit floats.");
  Matrix matrix = Matrix::zeros(static_cast<int>(bytes.size() / row_bytes), cols);
  for (std::size_t index = 0; index < matrix.data.size(); ++index) {
    const auto bits = static_cast<std::uint16_t>(bytes[2 * index] + 256 * bytes[2 * index + 1]);
    matrix.data[index] = static_cast<float>(Eigen::numext::bit_cast<Eigen::half>(bits));
  }
  require_valid(matrix);
  return matrix;
}

}  // namespace topiclab
