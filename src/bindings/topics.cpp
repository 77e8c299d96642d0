#include "bindings/typed_arrays.h"

#include "topics/affinity.h"
#include "topics/distribution.h"
#include "topics/reduction.h"
#include "topics/summaries.h"

using namespace emscripten;
using namespace topiclab;
using Rows = std::vector<int>;

EMSCRIPTEN_BINDINGS(topics) {
  value_object<Assignment>("Assignment")
      .field("topics", &Assignment::topics)
      .field("count", &Assignment::count);
  value_object<CtfidfOptions>("CtfidfOptions")
      .field("bm25Weighting", &CtfidfOptions::bm25_weighting)
      .field("reduceFrequentWords", &CtfidfOptions::reduce_frequent_words);
  value_object<Ctfidf>("Ctfidf")
      .field("counts", &Ctfidf::counts)
      .field("scores", &Ctfidf::scores)
      .field("totals", &Ctfidf::totals)
      .field("meanTotal", &Ctfidf::mean_total)
      .field("frequencies", &Ctfidf::frequencies)
      .field("idf", &Ctfidf::idf)
      .field("options", &Ctfidf::options);
  function("ctfidf", &ctfidf);

  value_object<Ranking>("Ranking")
      .field("offsets", &Ranking::offsets)
      .field("items", &Ranking::items)
      .field("scores", &Ranking::scores);
  function("bestColumns", &best_columns);
  function("representativeDocuments", &representative_documents);
  function("numberBySize", +[](const Rows& labels) { return number_by_size(labels); });
  function("groupSimilarTopics", &group_similar_topics);

  function(
      "embeddingAffinity",
      +[](const Matrix& embeddings, const Assignment& assignment, const Rows& documents) {
        return embedding_affinity(embeddings, assignment, documents);
      });
  function(
      "ctfidfAffinity",
      +[](const SparseMatrix& counts, const Ctfidf& topics, const Rows& documents) {
        return ctfidf_affinity(counts, topics, documents);
      });
  function(
      "clusterAffinity",
      +[](const Matrix& memberships, const Assignment& clusters, const Rows& documents) {
        return cluster_affinity(memberships, clusters.topics, clusters.count, documents);
      });
  function("bestTopics", &best_topics);

  value_object<DistributionOptions>("DistributionOptions")
      .field("window", &DistributionOptions::window)
      .field("stride", &DistributionOptions::stride)
      .field("minSimilarity", &DistributionOptions::min_similarity)
      .field("minN", &DistributionOptions::min_n)
      .field("maxN", &DistributionOptions::max_n);
  class_<TopicDistribution, base<Job>>("TopicDistribution")
      .constructor<Tokens, const Rows&, Ctfidf, Rows, const DistributionOptions&>()
      .function("result", &TopicDistribution::result);
}
