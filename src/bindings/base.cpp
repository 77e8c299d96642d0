#include "bindings/typed_arrays.h"

#include "base/job.h"
#include "base/matrix.h"
#include "base/parallel.h"
#include "base/sparse.h"

using namespace emscripten;
using namespace topiclab;

EMSCRIPTEN_BINDINGS(base) {
  using bindings::JsArray;
  register_type<JsArray<std::uint8_t>>("Uint8Array");
  register_type<JsArray<std::uint16_t>>("Uint16Array");
  register_type<JsArray<int>>("Int32Array");
  register_type<JsArray<float>>("Float32Array");
  register_type<JsArray<double>>("Float64Array");
  register_type<JsArray<std::string>>("string[]");

  value_object<Matrix>("Matrix")
      .field("rows", &Matrix::rows)
      .field("cols", &Matrix::cols)
      .field("data", &Matrix::data);

  value_object<SparseMatrix>("SparseMatrix")
      .field("rows", &SparseMatrix::rows)
      .field("cols", &SparseMatrix::cols)
      .field("offsets", &SparseMatrix::offsets)
      .field("columns", &SparseMatrix::columns)
      .field("values", &SparseMatrix::values);

  class_<Job>("Job")
      .function("steps", &Job::steps)
      .function("completed", &Job::completed)
      .function("done", &Job::done)
      .function("run", &Job::run);

  function("setThreadCount", &set_thread_count);
  function(
      "selectNonzeroRows", +[](const Matrix& matrix, const std::vector<int>& rows) {
        require_valid(matrix);
        Matrix selected = select_rows(matrix, rows);
        for (const int row : rows) require_nonzero_row(matrix, row);
        return selected;
      });
  function(
      "selectRows", +[](const Matrix& matrix, const std::vector<int>& rows) {
        require_valid(matrix);
        return select_rows(matrix, rows);
      });
}
