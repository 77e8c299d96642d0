#pragma once

#include <numeric>
#include <vector>

namespace topiclab {

class DisjointSets {
 public:
  explicit DisjointSets(int count) : parents_(count) {
    std::iota(parents_.begin(), parents_.end(), 0);
  }

  int find(int item) {
    while (parents_[item] != item) item = parents_[item] = parents_[parents_[item]];
    return item;
  }

  /// Puts the set of `item` under the root of the set of `host`. False if they were one already.
  bool join(int item, int host) {
    item = find(item);
    host = find(host);
    parents_[item] = host;
    return item != host;
  }

 private:
  std::vector<int> parents_;
};

}  // namespace topiclab
