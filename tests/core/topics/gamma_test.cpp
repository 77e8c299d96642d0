#include "topics/gamma.h"

#include <doctest/doctest.h>

using namespace topiclab;

TEST_CASE("the gamma functions agree with the standard library's lgamma and its slope") {
  for (int power = -16; power < 60; ++power) {
    const double x = std::pow(1.25, power);
    CAPTURE(x);
    const double step = 1e-5 * x;
    const double slope = (std::lgamma(x + step) - std::lgamma(x - step)) / (2 * step);
    CHECK(gamma::log_gamma(x) == doctest::Approx(std::lgamma(x)).epsilon(1e-8));
    CHECK(gamma::digamma(x) == doctest::Approx(slope).epsilon(1e-7));
    const float fast = gamma::exp_digamma(simd::splat(static_cast<float>(x)))[0];
    CHECK(fast / std::exp(slope) == doctest::Approx(1).epsilon(1e-5));
  }
}
