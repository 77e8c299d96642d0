#include "neighbors/neighbors.h"

#include "base/errors.h"

namespace topiclab {

NeighborAgreement neighbor_agreement(const Neighbors& neighbors, std::span<const int> labels) {
  require(labels.size() == neighbors.rows, "There are ", labels.size(), " labels for ",
          neighbors.rows, " rows.");
  require(neighbors.k > 0 && neighbors.indices.size() == neighbors.at(neighbors.rows),
          "The neighbours' indices disagree with their rows and k.");
  NeighborAgreement result;
  for (int row = 0; row < neighbors.rows; ++row) {
    double alike = 0;
    for (const int other : neighbors.indices_of(row)) {
      require(other >= 0 && other < neighbors.rows, "Row ", row, " has an unknown neighbour.");
      alike += labels[other] == labels[row] ? 1 : 0;
    }
    result.per_row.push_back(static_cast<float>(alike / neighbors.k));
    result.mean += alike / neighbors.k / neighbors.rows;
  }
  return result;
}

}  // namespace topiclab
