#include "bindings/typed_arrays.h"

#include "metrics/agreement.h"

using namespace emscripten;
using namespace topiclab;

EMSCRIPTEN_BINDINGS(agreement) {
  value_object<ContingencyTable>("ContingencyTable")
      .field("classes", &ContingencyTable::classes)
      .field("clusters", &ContingencyTable::clusters)
      .field("counts", &ContingencyTable::counts);

  value_object<Agreement>("Agreement")
      .field("table", &Agreement::table)
      .field("pairs", &Agreement::pairs)
      .field("pairsInSameClass", &Agreement::pairs_in_same_class)
      .field("pairsInSameCluster", &Agreement::pairs_in_same_cluster)
      .field("pairsInBoth", &Agreement::pairs_in_both)
      .field("pairsExpected", &Agreement::pairs_expected)
      .field("ari", &Agreement::ari)
      .field("classEntropy", &Agreement::class_entropy)
      .field("clusterEntropy", &Agreement::cluster_entropy)
      .field("classEntropyGivenCluster", &Agreement::class_entropy_given_cluster)
      .field("homogeneity", &Agreement::homogeneity)
      .field("completeness", &Agreement::completeness)
      .field("nmi", &Agreement::nmi);

  function(
      "agreement",
      +[](const std::vector<int>& classes, const std::vector<int>& clusters, bool ignore_outliers) {
        return agreement(classes, clusters, {ignore_outliers});
      });
}
