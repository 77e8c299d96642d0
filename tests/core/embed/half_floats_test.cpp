#include "embed/half_floats.h"

#include <doctest/doctest.h>

#include "base/errors.h"

using namespace topiclab;

TEST_CASE("packing writes little-endian IEEE halves, and ties round to even") {
  const Matrix matrix{2, 3, {1, -2, 65504, 0x1p-24F, 1 + 0x1p-11F, 1 + 0x3p-11F}};
  const std::vector<std::uint8_t> bytes{0, 0x3c, 0, 0xc0, 0xff, 0x7b, 1, 0, 0, 0x3c, 2, 0x3c};
  CHECK(pack_matrix(matrix) == bytes);
  Matrix rounded = matrix;
  round_to_half(rounded.data);
  CHECK(unpack_matrix(bytes, 3) == rounded);
}

TEST_CASE("what 16-bit floats cannot hold is refused") {
  CHECK_THROWS_WITH(pack_matrix({2, 1, {0, 7e4}}), doctest::Contains("Row 1"));
  CHECK_THROWS_AS(unpack_matrix(std::vector<std::uint8_t>{0, 0, 0}, 1), InputError);
  CHECK_THROWS_AS(unpack_matrix(std::vector<std::uint8_t>{0, 0x7e}, 1), InputError);
}
