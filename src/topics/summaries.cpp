#include "topics/summaries.h"

#include <algorithm>
#include <map>
#include <utility>

#include "base/parallel.h"

namespace topiclab {
namespace {

/// Sorts best first: the score is negated.
using Candidate = std::pair<float, int>;

void add_list(Ranking& ranking, std::span<const Candidate> best) {
  for (const auto& [negated_score, item] : best) {
    ranking.items.push_back(item);
    ranking.scores.push_back(-negated_score);
  }
  ranking.offsets.push_back(static_cast<int>(ranking.items.size()));
}

bool same_terms(const SparseMatrix& counts, int left, int right) {
  return std::ranges::equal(counts.entries(left), counts.entries(right), [&](int a, int b) {
    return counts.columns[a] == counts.columns[b] && counts.values[a] == counts.values[b];
  });
}

}  // namespace

Ranking best_columns(const SparseMatrix& scores, int count) {
  Ranking ranking;
  std::vector<Candidate> candidates;
  for (int row = 0; row < scores.rows; ++row) {
    candidates.clear();
    for (const int entry : scores.entries(row)) {
      if (scores.values[entry] > 0)
        candidates.emplace_back(-scores.values[entry], scores.columns[entry]);
    }
    const int kept = std::min(count, static_cast<int>(candidates.size()));
    std::ranges::partial_sort(candidates, candidates.begin() + kept);
    add_list(ranking, std::span(candidates).first(kept));
  }
  return ranking;
}

Ranking representative_documents(const SparseMatrix& document_counts, const Assignment& assignment,
                                 const Ctfidf& topics, int count) {
  SparseMatrix documents = topics.weigh(document_counts);
  normalize_rows(documents);
  SparseMatrix directions = topics.scores;
  normalize_rows(directions);

  const auto members = assignment.members();
  std::vector<std::vector<Candidate>> chosen(members.size());
  parallel_tasks(directions.rows, [&](int row) {
    std::vector<float> direction(directions.cols);
    for (const int entry : directions.entries(row))
      direction[directions.columns[entry]] = directions.values[entry];
    std::vector<Candidate> candidates;
    for (const int document : members[row]) {
      float cosine = 0;
      for (const int entry : documents.entries(document))
        cosine += documents.values[entry] * direction[documents.columns[entry]];
      candidates.emplace_back(-cosine, document);
    }
    std::ranges::sort(candidates);
    for (const Candidate& candidate : candidates) {
      if (chosen[row].size() == count) break;
      const auto repeats = [&](const Candidate& earlier) {
        return same_terms(document_counts, earlier.second, candidate.second);
      };
      if (std::ranges::none_of(chosen[row], repeats)) chosen[row].push_back(candidate);
    }
  });

  Ranking ranking;
  for (const auto& best : chosen) add_list(ranking, best);
  return ranking;
}

std::vector<int> number_by_size(std::span<const int> labels) {
  std::map<int, int> sizes;
  for (const int label : labels) {
    if (label >= 0) ++sizes[label];
  }
  std::vector<std::pair<int, int>> order;
  order.reserve(sizes.size());
  for (const auto& [label, size] : sizes) order.emplace_back(-size, label);
  std::ranges::sort(order);
  std::map<int, int> numbers;
  for (int place = 0; place < order.size(); ++place) numbers[order[place].second] = place;
  std::vector<int> numbered;
  for (const int label : labels) numbered.push_back(label < 0 ? -1 : numbers[label]);
  return numbered;
}

}  // namespace topiclab
