#include "bindings/typed_arrays.h"

#include <emscripten/em_js.h>

#include "embed/encoder.h"
#include "embed/half_floats.h"

using namespace emscripten;
using namespace topiclab;

// clang-format off
EM_JS(bool, is_valid_module, (const std::uint8_t* start, int size), {
  return WebAssembly.validate(HEAPU8.slice(start, start + size));
});

// Each thread has its own Module, and so makes its own instance.
EM_JS(void, load_kernels, (const std::uint8_t* start, int size), {
  Module.kernels ||= new WebAssembly.Instance(
      new WebAssembly.Module(HEAPU8.slice(start, start + size)), {env: {memory: wasmMemory}}).exports;
});

EM_JS(bool, fused_is_emulated, (), { return Module.kernels.fused_is_emulated(127, 255); });

EM_JS(void, call_kernel, (bool fused, const void* left, const void* right, float* product, int rows,
                          int cols, int depth), {
  const kernel = fused ? Module.kernels.multiply_fused : Module.kernels.multiply_split;
  kernel(left, right, product, rows, cols, depth);
});
// clang-format on

namespace {

constexpr std::uint8_t relaxed_kernel[] = {
// NOLINT(*-avoid-c-arrays): sized by its file
#embed "relaxed_kernel.wasm"
};

template <bool Fused>
void multiply_relaxed(const embed::Word* left, const embed::Word* right, float* product, int rows,
                      int cols, int depth) {
  load_kernels(relaxed_kernel, sizeof relaxed_kernel);
  call_kernel(Fused, left, right, product, rows, cols, depth);
}

bool has_relaxed_simd() { return is_valid_module(relaxed_kernel, sizeof relaxed_kernel); }

/// Node 20's baseline compiler gets the fused kernel wrong, so no kernel is taken on trust.
embed::Packing fastest_exact_packing() {
  if (!has_relaxed_simd()) return embed::pairs();
  load_kernels(relaxed_kernel, sizeof relaxed_kernel);
  const embed::Packing fused{4, multiply_relaxed<true>};
  const embed::Packing split{4, multiply_relaxed<false>};
  if (!fused_is_emulated() && embed::is_exact(fused)) return fused;
  return embed::is_exact(split) ? split : embed::pairs();
}

}  // namespace

EMSCRIPTEN_BINDINGS(embed) {
  value_object<TokenBatch>("TokenBatch")
      .field("ids", &TokenBatch::ids)
      .field("lengths", &TokenBatch::lengths);

  value_object<EncoderOptions>("EncoderOptions")
      .field("heads", &EncoderOptions::heads)
      .field("normalize", &EncoderOptions::normalize);

  class_<embed::Bert>("Bert").constructor(+[](const std::vector<std::uint8_t>& file, bool relaxed) {
    return embed::read_bert(file, relaxed ? fastest_exact_packing() : embed::pairs());
  });

  class_<EncoderJob, base<Job>>("EncoderJob")
      .constructor<const embed::Bert&, TokenBatch, const EncoderOptions&>()
      .function("result", &EncoderJob::result);

  function("hasRelaxedSimd", &has_relaxed_simd);
  function("poolTokens", &pool_tokens);
  function("packMatrix", &pack_matrix);
  function(
      "unpackMatrix",
      +[](const std::vector<std::uint8_t>& bytes, int cols) { return unpack_matrix(bytes, cols); });
}
