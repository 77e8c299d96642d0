#include "bindings/typed_arrays.h"

#include "cluster/excess_of_mass.h"

using namespace emscripten;
using namespace topiclab;

EMSCRIPTEN_BINDINGS(excess_of_mass) {
  value_object<Stretches>("Stretches")
      .field("lefts", &Stretches::lefts)
      .field("rights", &Stretches::rights)
      .field("masses", &Stretches::masses);

  value_object<ExcessOfMass>("ExcessOfMass")
      .field("xs", &ExcessOfMass::xs)
      .field("densities", &ExcessOfMass::densities)
      .field("islands", &ExcessOfMass::islands)
      .field("nodes", &ExcessOfMass::nodes)
      .field("parents", &ExcessOfMass::parents)
      .field("births", &ExcessOfMass::births)
      .field("deaths", &ExcessOfMass::deaths)
      .field("selectedNodes", &ExcessOfMass::selected_nodes);

  function("excessOfMass", &excess_of_mass);
}
