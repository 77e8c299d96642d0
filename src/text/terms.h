#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace topiclab {

/// Documents as word numbers. The caller splits the words and numbers them alphabetically, so the
/// core needs no Unicode tables.
struct Tokens {
  /// Document d owns the words from offsets[d] up to offsets[d + 1].
  std::vector<int> offsets{0};
  std::vector<int> words;
  /// One flag for each distinct word.
  std::vector<std::uint8_t> is_stop_word;

  int documents() const { return static_cast<int>(offsets.size()) - 1; }
  std::span<const int> document(int index) const {
    return std::span(words).subspan(offsets[index], offsets[index + 1] - offsets[index]);
  }
};

inline constexpr int longest_ngram = 3;

/// An n-gram's word numbers packed so that keys sort as the n-grams' texts do.
using TermKey = std::uint64_t;

/// `longest_ngram` word numbers for each term, padded with -1.
std::vector<int> unpack_terms(std::span<const TermKey> keys);
std::vector<TermKey> pack_terms(std::span<const int> words);

/// Finds the terms in a run of words. As in scikit-learn, stop words go before n-grams are formed.
class TermScanner {
 public:
  TermScanner(const Tokens& tokens, int min_n, int max_n);

  /// Valid until the next call.
  std::span<const TermKey> scan(std::span<const int> words);

 private:
  std::span<const std::uint8_t> is_stop_word_;
  int min_n_;
  int max_n_;
  std::vector<int> kept_;
  std::vector<TermKey> terms_;
};

}  // namespace topiclab
