#include "embed/attention.h"

#include <doctest/doctest.h>

#include <algorithm>

using namespace topiclab;

TEST_CASE("attention's integer sums hold at the longest text and the largest values") {
  constexpr int width = 32;
  Matrix projections = Matrix::zeros(embed::longest_text, 3 * width);
  std::ranges::fill(projections.data, -7.0F);
  Matrix context = Matrix::zeros(embed::longest_text, width);
  embed::attend(projections, {0, embed::longest_text, 0, width}, context);
  const auto [lowest, highest] = std::ranges::minmax(context.data);
  CHECK(lowest == doctest::Approx(-7));
  CHECK(highest == doctest::Approx(-7));
}
