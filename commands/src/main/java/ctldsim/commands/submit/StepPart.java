package ctldsim.commands.submit;

import com.google.common.collect.ImmutableList;
import ctldsim.commands.CommandRun;
import ctldsim.commands.submit.options.JobOptions;
import ctldsim.commands.submit.options.ResourceOptions;
import ctldsim.commands.submit.options.SrunPart;

/** One part of an srun, with its options worked out: see {@link SrunPart}. */
record StepPart(int offset, ResourceOptions resources, ImmutableList<String> words) {
  static StepPart of(SrunPart part) {
    return new StepPart(part.offset(), new ResourceOptions(part.options()), part.words());
  }

  JobOptions options() {
    return resources.options();
  }

  /** Only {@code --test-only} needs no program. */
  String path() {
    return words.isEmpty() ? "allocation" : words.get(0);
  }

  String program() {
    return CommandRun.baseName(path());
  }
}
