#include "cluster/boruvka.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <numeric>

#include "base/parallel.h"

namespace topiclab {
namespace {

constexpr float infinity = std::numeric_limits<float>::infinity();
constexpr int mixed = -1;

// Floats that are not negative have the same order as their bits.
std::uint64_t weigh(float reach, float gap) {
  return (std::uint64_t{std::bit_cast<std::uint32_t>(reach)} << 32U) |
         std::bit_cast<std::uint32_t>(gap);
}
float high_half(std::uint64_t weight) {
  return std::bit_cast<float>(static_cast<std::uint32_t>(weight >> 32U));
}
float low_half(std::uint64_t weight) {
  return std::bit_cast<float>(static_cast<std::uint32_t>(weight));
}

/// Folds a value of each point into one for each child of each node.
template <typename Lanes, typename Value, typename Combine>
void fold_up(const SpaceTree& tree, std::span<const Value> values, std::vector<Lanes>& folded,
             Combine combine) {
  const auto& nodes = tree.nodes();
  folded.resize(nodes.size());
  for (int node = static_cast<int>(nodes.size()) - 1; node >= 0; --node) {
    for (int lane = 0; lane < nodes[node].count; ++lane) {
      const int child = nodes[node].children[lane];
      const int first = ~child * SpaceTree::leaf_size;
      const int count =
          child >= 0 ? nodes[child].count : std::min(SpaceTree::leaf_size, tree.size() - first);
      const auto part = [&](int at) { return child >= 0 ? folded[child][at] : values[first + at]; };
      Value total = part(0);
      for (int at = 1; at < count; ++at) total = combine(total, part(at));
      folded[node][lane] = total;
    }
  }
}

}  // namespace

Boruvka::Boruvka(const SpaceTree& tree, const CoreDistances& distances, int min_samples)
    : tree_(tree),
      distances_(distances),
      cores_(distances.at(min_samples)),
      sets_(tree.size()),
      components_(tree.padded_size()),
      known_(tree.size()),
      floors_(tree.size()) {
  fold_up(tree, cores_, node_cores_, [](float a, float b) { return std::min(a, b); });
}

int Boruvka::most_steps(const SpaceTree& tree) {
  const int rounds = static_cast<int>(std::bit_width(static_cast<unsigned>(tree.size()))) + 1;
  return rounds * (tree.size() / tree.searches_per_step() + 1);
}

void Boruvka::advance() {
  if (done()) return;
  if (waiting_.empty()) start_round();
  const int count = std::min(tree_.searches_per_step(), static_cast<int>(waiting_.size()));
  const auto batch = std::span(waiting_).last(count);
  // A range tightens only its own copy of a bound, so no edge depends on another thread's timing.
  parallel_for(count, std::min(count / 8 + 1, 256), [&](int begin, int end) {
    Edge lightest;
    for (int index = begin; index < end; ++index) {
      const int component = components_[batch[index]];
      if (index == begin || component != components_[batch[index - 1]]) {
        lightest = lightest_[component];
      }
      if (floors_[batch[index]] < lightest.weight) search(batch[index], lightest);
    }
  });
  for (const int position : batch) offer(known_[position]);
  waiting_.resize(waiting_.size() - count);
  if (!waiting_.empty()) return;
  // Choices form a cycle only among equal weights, and then any of them can be left out.
  for (const Edge& edge : lightest_) {
    if (edge.weight != heaviest && sets_.join(edge.from, edge.to)) edges_.push_back(edge);
  }
}

void Boruvka::offer(const Edge& edge) {
  Edge& lightest = lightest_[components_[edge.from]];
  if (edge.weight < lightest.weight) lightest = edge;
}

void Boruvka::start_round() {
  const int size = tree_.size();
  std::vector<int> sizes;
  std::vector<int> numbers(size, -1);
  for (int position = 0; position < size; ++position) {
    int& number = numbers[sets_.find(position)];
    if (number < 0) {
      number = static_cast<int>(sizes.size());
      sizes.push_back(0);
    }
    ++sizes[components_[position] = number];
  }
  const auto largest = std::ranges::max_element(sizes) - sizes.begin();
  fold_up(tree_, std::span<const int>(components_), node_components_,
          [](int a, int b) { return a == b ? a : mixed; });

  parallel_for(size, 1024, [&](int begin, int end) {
    for (int position = begin; position < end; ++position) {
      if (components_[position] != largest) consult_list(position);
    }
  });
  lightest_.assign(sizes.size(), {});
  for (int position = 0; position < size; ++position) {
    if (components_[position] != largest) offer(known_[position]);
  }

  std::exclusive_scan(sizes.begin(), sizes.end(), sizes.begin(), 0);
  waiting_.resize(size);
  for (int position = 0; position < size; ++position) {
    waiting_[sizes[components_[position]]++] = position;
  }
  std::erase_if(waiting_, [&](int position) {
    const int component = components_[position];
    return component == largest || floors_[position] >= lightest_[component].weight;
  });
}

void Boruvka::consult_list(int position) {
  Edge& known = known_[position];
  const int component = components_[position];
  if (components_[known.to] == component) known = {heaviest, position, position};
  const float core = cores_[position];
  const float horizon = distances_.horizon(position);
  const Weight unlisted = weigh(std::max(core, horizon), horizon);
  if (known.weight == floors_[position]) return;
  Edge listed{known.weight, position, known.to};
  for (const auto [other, gap] : distances_.near(position)) {
    const Weight weight = weigh(std::max(std::max(core, cores_[other]), gap), gap);
    const bool lighter = (components_[other] != component) & (weight < listed.weight);
    listed.weight = lighter ? weight : listed.weight;
    listed.to = lighter ? other : listed.to;
  }
  known = listed;
  floors_[position] = std::max(floors_[position], std::min(known.weight, unlisted));
}

void Boruvka::search(int position, Edge& lightest) {
  const simd::Floats core = simd::splat(cores_[position]);
  const int component = components_[position];
  const simd::Floats never = simd::splat(infinity);
  const auto rank = [&](int node, simd::Floats gaps) {
    const simd::Floats reach = simd::max(simd::max(core, node_cores_[node]), gaps);
    return node_components_[node] == component ? never : reach;
  };
  const auto wanted = [&](float reach, float gap) {
    return reach < infinity && weigh(reach, gap) < lightest.weight;
  };
  const auto visit = [&](int first, const SpaceTree::LeafGaps& gaps) {
    SpaceTree::LeafGaps reaches;
    for (std::size_t part = 0; part < gaps.size(); ++part) {
      const std::size_t at = first + part * simd::lanes;
      simd::Ints others;
      std::memcpy(&others, &components_[at], sizeof others);
      const simd::Floats reach = simd::max(simd::max(core, simd::load(&cores_[at])), gaps[part]);
      reaches[part] = others == component ? never : reach;
    }
    // The next float up lets equal reachabilities through, for their gaps to decide.
    const float limit = high_half(std::min(heaviest, lightest.weight + (Weight{1} << 32U)));
    for (unsigned close = lanes_below(reaches, limit); close != 0; close &= close - 1) {
      const int lane = std::countr_zero(close);
      const int part = lane / simd::lanes;
      const Weight weight =
          weigh(reaches[part][lane % simd::lanes], gaps[part][lane % simd::lanes]);
      if (weight < lightest.weight) lightest = known_[position] = {weight, position, first + lane};
    }
  };
  tree_.search(position, rank, wanted, visit);
  floors_[position] = lightest.weight;
}

SpanningTree Boruvka::result() const {
  std::vector<Edge> edges = edges_;
  std::ranges::stable_sort(edges, {}, &Edge::weight);
  SpanningTree tree;
  tree.core_distances.resize(tree_.size());
  for (int position = 0; position < tree_.size(); ++position) {
    tree.core_distances[tree_.row(position)] = tree_.distance(cores_[position]);
  }
  for (const Edge& edge : edges) {
    tree.from.push_back(tree_.row(edge.from));
    tree.to.push_back(tree_.row(edge.to));
    tree.reachabilities.push_back(tree_.distance(high_half(edge.weight)));
    tree.lengths.push_back(tree_.distance(low_half(edge.weight)));
  }
  return tree;
}

}  // namespace topiclab
