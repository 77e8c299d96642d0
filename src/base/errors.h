#pragma once

#include <concepts>
#include <stdexcept>
#include <string>
#include <string_view>

namespace topiclab {

/// The caller's input cannot be used. The message names the cause and is shown to users.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

namespace detail {
inline void append(std::string& message, std::string_view text) { message += text; }
void append(std::string& message, std::integral auto number) { message += std::to_string(number); }
}  // namespace detail

/// Throws an InputError whose message is the strings and integers joined.
template <typename... Parts>
[[noreturn]] void reject(const Parts&... parts) {
  std::string message;
  (detail::append(message, parts), ...);
  throw InputError(message);
}

template <typename... Parts>
void require(bool condition, const Parts&... parts) {
  if (!condition) reject(parts...);
}

}  // namespace topiclab
