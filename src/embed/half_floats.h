#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/matrix.h"

namespace topiclab {

/// Rounds each value to the nearest 16-bit float, so that packing it loses nothing.
void round_to_half(std::span<float> values);

/// IEEE 16-bit floats, little-endian and row-major, with no header.
std::vector<std::uint8_t> pack_matrix(const Matrix& matrix);
Matrix unpack_matrix(std::span<const std::uint8_t> bytes, int cols);

}  // namespace topiclab
