#pragma once

#include <utility>

namespace topiclab {

/// Work that can pause between steps. Progress, cancelling and animation are all the caller
/// choosing when to call `run` again, and the result never depends on that choice.
/// Keep a step to some tens of milliseconds, and put costly set-up in the first steps.
class Job {
 public:
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  virtual ~Job() = default;

  /// The most steps that the job can take.
  virtual int steps() const = 0;
  int completed() const { return completed_; }
  bool done() const { return converged_ || completed_ >= steps(); }

  void run(int until) {
    for (; completed_ < until && !done(); ++completed_) step(completed_);
  }

 protected:
  Job() = default;
  virtual void step(int index) = 0;

  /// Ends the job after the current step.
  void converge() { converged_ = true; }

 private:
  int completed_ = 0;
  bool converged_ = false;
};

/// Runs a job from start to end and returns its `result()`.
template <typename JobType, typename... Arguments>
auto complete(Arguments&&... arguments) {
  JobType job(std::forward<Arguments>(arguments)...);
  while (!job.done()) job.run(job.steps());
  return job.result();
}

}  // namespace topiclab
