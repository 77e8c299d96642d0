#include "embed/activations.h"

#include <doctest/doctest.h>

#include <cmath>
#include <numbers>

using namespace topiclab;

TEST_CASE("gelu is the one defined by erf") {
  std::vector<float> inputs{-1e30F, 1e30F, -50, 50};
  for (int step = -500; step < 500; ++step) inputs.push_back(static_cast<float>(step) / 50);
  std::vector<float> outputs = inputs;
  embed::gelu(outputs);
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    const double exact = inputs[index] * (1 + std::erf(inputs[index] / std::numbers::sqrt2)) / 2;
    CHECK(outputs[index] == doctest::Approx(exact).epsilon(1e-6));
  }
}
