#include "text/terms.h"

#include "base/errors.h"

namespace topiclab {
namespace {

constexpr int word_bits = 64 / longest_ngram;
constexpr TermKey word_mask = (TermKey{1} << word_bits) - 1;

constexpr int shift_of(int position) { return word_bits * (longest_ngram - 1 - position); }

/// Zero marks an unused position, so that "a" sorts before "a b".
TermKey placed(int word, int position) {
  return static_cast<TermKey>(word + 1) << shift_of(position);
}

}  // namespace

std::vector<int> unpack_terms(std::span<const TermKey> keys) {
  std::vector<int> words;
  words.reserve(keys.size() * longest_ngram);
  for (const TermKey key : keys) {
    for (int position = 0; position < longest_ngram; ++position) {
      words.push_back(static_cast<int>((key >> shift_of(position)) & word_mask) - 1);
    }
  }
  return words;
}

std::vector<TermKey> pack_terms(std::span<const int> words) {
  std::vector<TermKey> keys(words.size() / longest_ngram);
  for (int index = 0; index < words.size(); ++index) {
    keys[index / longest_ngram] |= placed(words[index], index % longest_ngram);
  }
  return keys;
}

TermScanner::TermScanner(const Tokens& tokens, int min_n, int max_n)
    : is_stop_word_(tokens.is_stop_word), min_n_(min_n), max_n_(max_n) {
  require(1 <= min_n && min_n <= max_n && max_n <= longest_ngram,
          "ngramRange must be two ascending numbers from 1 to ", longest_ngram, ".");
  require(is_stop_word_.size() <= word_mask, "The texts hold more than ", word_mask,
          " different words.");
}

std::span<const TermKey> TermScanner::scan(std::span<const int> words) {
  kept_.clear();
  for (const int word : words) {
    if (is_stop_word_[word] == 0) kept_.push_back(word);
  }
  terms_.clear();
  for (int start = 0; start < kept_.size(); ++start) {
    TermKey key = 0;
    for (int position = 0; position < max_n_ && start + position < kept_.size(); ++position) {
      key |= placed(kept_[start + position], position);
      if (position + 1 >= min_n_) terms_.push_back(key);
    }
  }
  return terms_;
}

}  // namespace topiclab
