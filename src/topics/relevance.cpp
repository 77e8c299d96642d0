#include "topics/relevance.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "base/errors.h"

namespace topiclab {
namespace {

std::vector<double> positive_sums(const Matrix& components) {
  std::vector<double> sums(components.rows);
  for (int topic = 0; topic < components.rows; ++topic) {
    for (const float weight : components.row(topic)) sums[topic] += std::max(weight, 0.0F);
  }
  return sums;
}

std::vector<double> word_marginals(const Matrix& components, std::span<const double> sums,
                                   std::span<const double> shares) {
  const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
  // A floor keeps the lift finite for a word found only in a topic of no share.
  std::vector<double> marginals(components.cols, 1e-100);
  for (int topic = 0; topic < components.rows; ++topic) {
    if (sums[topic] == 0 || total == 0) continue;
    const double scale = shares[topic] / total / sums[topic];
    for (int word = 0; word < components.cols; ++word) {
      marginals[word] += scale * std::max(components(topic, word), 0.0F);
    }
  }
  return marginals;
}

}  // namespace

RelevantWords relevant_words(const Matrix& components, std::span<const double> topic_shares,
                             const RelevanceOptions& options) {
  require_valid(components);
  const std::vector<double> sums = positive_sums(components);
  if (topic_shares.empty()) topic_shares = sums;
  const auto is_share = [](double share) { return share >= 0 && std::isfinite(share); };
  require(topic_shares.size() == sums.size() && std::ranges::all_of(topic_shares, is_share),
          "topicShares needs a number of at least 0 for each of the ", components.rows, " topics.");
  const std::vector<double> marginals = word_marginals(components, sums, topic_shares);
  std::vector<double> penalties(components.cols);
  std::ranges::transform(marginals, penalties.begin(), [&](double marginal) {
    return (1 - options.relevance) * std::log(marginal);
  });

  RelevantWords result;
  for (int topic = 0; topic < components.rows; ++topic) {
    std::vector<std::pair<double, int>> ranked;
    for (int word = 0; word < components.cols; ++word) {
      const double weight = components(topic, word);
      if (weight > 0) ranked.emplace_back(penalties[word] - std::log(weight / sums[topic]), word);
    }
    const int count = std::min(options.top_n, static_cast<int>(ranked.size()));
    std::ranges::partial_sort(ranked, ranked.begin() + count);
    for (const auto& [negated_score, word] : std::span(ranked).first(count)) {
      result.columns.push_back(word);
      result.weights.push_back(components(topic, word));
      result.probabilities.push_back(components(topic, word) / sums[topic]);
      result.overall.push_back(marginals[word]);
      result.scores.push_back(-negated_score);
    }
    result.offsets.push_back(result.offsets.back() + count);
  }
  return result;
}

}  // namespace topiclab
