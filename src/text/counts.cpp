#include "text/counts.h"

#include <algorithm>
#include <unordered_map>

#include "base/errors.h"
#include "base/parallel.h"

namespace topiclab {
namespace {

struct TermUse {
  TermKey key = 0;
  int documents = 0;
  int total = 0;
  int last_document = -1;
  /// Its place in the order of first appearance.
  int number = 0;
};

/// Every term of every document, by order of first appearance.
struct Occurrences {
  std::vector<TermUse> uses;
  std::vector<int> offsets{0};
  std::vector<int> numbers;
};

Occurrences find_occurrences(const Tokens& tokens, const CountOptions& options) {
  TermScanner scanner(tokens, options.min_n, options.max_n);
  Occurrences found;
  std::unordered_map<TermKey, int> numbers(2 * tokens.is_stop_word.size());
  for (int document = 0; document < tokens.documents(); ++document) {
    for (const TermKey key : scanner.scan(tokens.document(document))) {
      const auto [entry, is_new] = numbers.try_emplace(key, static_cast<int>(found.uses.size()));
      if (is_new) found.uses.push_back({.key = key, .number = entry->second});
      TermUse& use = found.uses[entry->second];
      if (use.last_document == document && options.binary) continue;
      use.documents += use.last_document == document ? 0 : 1;
      use.last_document = document;
      ++use.total;
      found.numbers.push_back(use.number);
    }
    found.offsets.push_back(static_cast<int>(found.numbers.size()));
  }
  return found;
}

std::vector<TermUse> choose_vocabulary(std::vector<TermUse> uses, int documents,
                                       const CountOptions& options) {
  const double fewest = options.min_df < 1 ? options.min_df * documents : options.min_df;
  const double most = options.max_df <= 1 ? options.max_df * documents : options.max_df;
  require(fewest <= most, "minDf asks for more documents than maxDf allows, of the ", documents,
          " given. Lower minDf or raise maxDf.");
  std::erase_if(uses,
                [&](const TermUse& use) { return use.documents < fewest || use.documents > most; });
  if (options.max_features > 0 && uses.size() > options.max_features) {
    std::ranges::sort(uses, {}, [](const TermUse& use) { return std::pair(-use.total, use.key); });
    uses.resize(options.max_features);
  }
  std::ranges::sort(uses, {}, &TermUse::key);
  return uses;
}

}  // namespace

Counts count_terms(const Tokens& tokens, const CountOptions& options) {
  Occurrences found = find_occurrences(tokens, options);
  std::vector<int> column_of(found.uses.size(), -1);
  std::vector<TermKey> keys;
  for (const TermUse& use : choose_vocabulary(std::move(found.uses), tokens.documents(), options)) {
    column_of[use.number] = static_cast<int>(keys.size());
    keys.push_back(use.key);
  }

  std::vector<std::span<int>> rows(tokens.documents());
  parallel_for(tokens.documents(), 64, [&](int begin, int end) {
    for (int document = begin; document < end; ++document) {
      const std::span row(found.numbers.begin() + found.offsets[document],
                          found.numbers.begin() + found.offsets[document + 1]);
      for (int& number : row) number = column_of[number];
      rows[document] = row.first(std::ranges::remove(row, -1).begin() - row.begin());
      std::ranges::sort(rows[document]);
    }
  });
  SparseMatrix matrix = SparseMatrix::with_columns(static_cast<int>(keys.size()));
  for (const auto row : rows) matrix.add_tally_row(row);
  return {unpack_terms(keys), std::move(matrix)};
}

}  // namespace topiclab
