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
EM_JS(void, call_kernel, (const std::uint8_t* start, int size, const void* left, const void* right,
                          float* product, int rows, int cols, int depth), {
  if (!Module.relaxedKernel) {
    const code = new WebAssembly.Module(HEAPU8.slice(start, start + size));
    const {exports} = new WebAssembly.Instance(code, {env: {memory: wasmMemory}});
    Module.relaxedKernel =
        exports.fused_is_emulated(127, 255) ? exports.multiply_split : exports.multiply_fused;
  }
  Module.relaxedKernel(left, right, product, rows, cols, depth);
});
// clang-format on

namespace {

constexpr std::uint8_t relaxed_kernel[] = {
// NOLINT(*-avoid-c-arrays): sized by its file
#embed "relaxed_kernel.wasm"
};

void multiply_relaxed(const embed::Word* left, const embed::Word* right, float* product, int rows,
                      int cols, int depth) {
  call_kernel(relaxed_kernel, sizeof relaxed_kernel, left, right, product, rows, cols, depth);
}

bool has_relaxed_simd() { return is_valid_module(relaxed_kernel, sizeof relaxed_kernel); }

}  // namespace

EMSCRIPTEN_BINDINGS(embed) {
  value_object<TokenBatch>("TokenBatch")
      .field("ids", &TokenBatch::ids)
      .field("lengths", &TokenBatch::lengths);

  value_object<EncoderOptions>("EncoderOptions")
      .field("heads", &EncoderOptions::heads)
      .field("normalize", &EncoderOptions::normalize);

  class_<embed::Bert>("Bert").constructor(+[](const std::vector<std::uint8_t>& file, bool relaxed) {
    return embed::read_bert(file, relaxed ? embed::Packing{4, multiply_relaxed} : embed::pairs());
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
