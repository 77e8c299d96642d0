#pragma once

// Makes Embind pass std::vector as a JavaScript typed array (or an array of strings), by copy.
// With it, plain structs cross as plain objects and JavaScript has nothing to free.

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <cstdint>
#include <string>
#include <type_traits>
#include <vector>

namespace topiclab::bindings {

/// The JavaScript array of T. Its TypeScript name is registered in base.cpp.
template <typename T>
struct JsArray : emscripten::val {
  explicit JsArray(const emscripten::val& array) : emscripten::val(array) {}
};

}  // namespace topiclab::bindings

namespace emscripten::internal {

template <typename T>
struct BindingType<std::vector<T>> {
  using WireType = BindingType<val>::WireType;

  static WireType toWireType(const std::vector<T>& items, rvp::default_tag tag) {
    if constexpr (std::is_arithmetic_v<T>) {
      // slice() copies, because a view of the heap dies when memory grows.
      const val heap_view(typed_memory_view(items.size(), items.data()));
      return BindingType<val>::toWireType(heap_view.call<val>("slice"), tag);
    } else {
      return BindingType<val>::toWireType(val::array(items), tag);
    }
  }

  static std::vector<T> fromWireType(WireType wire) {
    const val array = BindingType<val>::fromWireType(wire);
    if constexpr (std::is_arithmetic_v<T>) {
      return convertJSArrayToNumberVector<T>(array);
    } else {
      return vecFromJSArray<T>(array);
    }
  }
};

template <typename Vector>
  requires std::is_same_v<std::remove_cvref_t<Vector>,
                          std::vector<typename std::remove_cvref_t<Vector>::value_type>>
struct TypeID<Vector> {
  static constexpr TYPEID get() {
    using Item = typename std::remove_cvref_t<Vector>::value_type;
    return TypeID<topiclab::bindings::JsArray<Item>>::get();
  }
};

}  // namespace emscripten::internal
