#pragma once

#include "base/matrix.h"

namespace topiclab::embed {

/// The most tokens for which the integer sums of `attend` cannot overflow.
inline constexpr int longest_text = 512;

/// The rows of one text and the columns of one head. The width is a multiple of 8.
struct Head {
  int first_row;
  int rows;
  int first_col;
  int cols;
};

/// Writes one head's part of `context`: softmax(Q Kᵀ / √width) V, on 16-bit integers.
/// A row of `projections` holds a token's queries, then its keys, then its values.
void attend(const Matrix& projections, const Head& head, Matrix& context);

}  // namespace topiclab::embed
