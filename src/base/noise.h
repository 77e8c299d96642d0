#pragma once

#include "base/matrix.h"
#include "base/random.h"

namespace topiclab {

/// Adds Gaussian noise of standard deviation `scale` to every value. One seed gives the same
/// pattern at every scale.
Matrix with_noise(Matrix matrix, double scale, Seed seed);

}  // namespace topiclab
