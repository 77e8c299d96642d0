#include "bindings/typed_arrays.h"

#include "cluster/hdbscan.h"
#include "cluster/hdbscan_sweep.h"
#include "cluster/membership.h"

using namespace emscripten;
using namespace topiclab;

EMSCRIPTEN_BINDINGS(hdbscan) {
  enum_<Norm>("Norm").value("euclidean", Norm::euclidean).value("manhattan", Norm::manhattan);
  enum_<ClusterSelection>("ClusterSelection")
      .value("eom", ClusterSelection::eom)
      .value("leaf", ClusterSelection::leaf);

  value_object<HdbscanOptions>("HdbscanOptions")
      .field("minClusterSize", &HdbscanOptions::min_cluster_size)
      .field("selection", &HdbscanOptions::selection)
      .field("clusterSelectionEpsilon", &HdbscanOptions::selection_epsilon)
      .field("allowSingleCluster", &HdbscanOptions::allow_single_cluster);

  value_object<SpanningTree>("SpanningTree")
      .field("coreDistances", &SpanningTree::core_distances)
      .field("from", &SpanningTree::from)
      .field("to", &SpanningTree::to)
      .field("reachabilities", &SpanningTree::reachabilities)
      .field("lengths", &SpanningTree::lengths);

  value_object<CondensedTree>("CondensedTree")
      .field("parents", &CondensedTree::parents)
      .field("sizes", &CondensedTree::sizes)
      .field("births", &CondensedTree::births)
      .field("deaths", &CondensedTree::deaths)
      .field("stabilities", &CondensedTree::stabilities)
      .field("pointNodes", &CondensedTree::point_nodes)
      .field("pointLambdas", &CondensedTree::point_lambdas);

  value_object<HdbscanResult>("HdbscanResult")
      .field("labels", &HdbscanResult::labels)
      .field("probabilities", &HdbscanResult::probabilities)
      .field("outlierScores", &HdbscanResult::outlier_scores)
      .field("selectedNodes", &HdbscanResult::selected_nodes)
      .field("condensedTree", &HdbscanResult::condensed_tree)
      .field("notice", &HdbscanResult::notice);

  value_object<HdbscanSweep>("HdbscanSweep")
      .field("sizes", &HdbscanSweep::sizes)
      .field("clusterCounts", &HdbscanSweep::cluster_counts)
      .field("outlierShares", &HdbscanSweep::outlier_shares);

  class_<SpanningTreeJob, base<Job>>("SpanningTreeJob")
      .constructor<const Matrix&, Norm, int>()
      .function("result", &SpanningTreeJob::result);

  class_<HdbscanSweepJob, base<Job>>("HdbscanSweepJob")
      .constructor<const Matrix&, Norm, int, const std::vector<int>&, const HdbscanOptions&>()
      .function("result", &HdbscanSweepJob::result);

  class_<MembershipJob, base<Job>>("MembershipJob")
      .constructor<Matrix, Norm, HdbscanResult>()
      .function("result", &MembershipJob::result);

  function(
      "extractClusters", +[](const SpanningTree& tree, const HdbscanOptions& options) {
        return extract_clusters(Dendrogram(tree), options);
      });
}
