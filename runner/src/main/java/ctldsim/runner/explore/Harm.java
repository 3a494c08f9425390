package ctldsim.runner.explore;

import com.google.common.base.Ascii;
import ctldsim.runner.scenario.Action;
import java.util.List;

/**
 * Something that is still wrong when the faults have long stopped.
 *
 * @param cause in words that are the same wherever it strikes; with the kind, it makes the group
 * @param evidence what was seen in this story
 * @param ending the steps that demand, after the story, that the harm is not there
 */
record Harm(Kind kind, String cause, String evidence, List<Action> ending) {
  /** The sorts of harm, gravest first. */
  enum Kind {
    BUG("A bug in ctldsim"),
    JOB_LOOPS("A job is requeued again and again"),
    JOB_NEVER_ENDS("A job never ends"),
    JOB_WITHOUT_GPUS("A job runs without its GPUs"),
    NODE_OUT_OF_SERVICE("A healthy machine is left out of service"),
    MACHINE_UNUSED("A machine is billed and unused");

    private final String sentence;

    Kind(String sentence) {
      this.sentence = sentence;
    }

    String label() {
      return Ascii.toLowerCase(name()).replace('_', '-');
    }
  }

  /** Harms with the same title are reported as one finding. */
  String title() {
    return kind.sentence + ": " + cause;
  }
}
