package ctldsim.commands.scontrol;

import ctldsim.commands.show.ArrayText;
import ctldsim.commands.show.JobText;
import ctldsim.commands.show.TresText;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.protocol.Tres;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.step.Step;
import ctldsim.protocol.step.StepRequest;
import java.util.ArrayList;
import java.util.List;

/** The lines of {@code scontrol show step}. */
final class StepLines {
  private StepLines() {}

  static List<String> lines(JobStatus job, Step step) {
    StepRequest request = step.request();
    boolean numbered = step.isNumbered();
    List<String> lines = new ArrayList<>();
    lines.add(
        "StepId="
            + ArrayText.jobId(job)
            + "."
            + step.suffix()
            + " UserId="
            + request.user().uid()
            + " StartTime="
            + SlurmTime.moment(step.startTime())
            + " TimeLimit="
            + SlurmTime.padded(request.timeLimit()));
    lines.add(
        "State=RUNNING Partition="
            + step.partition()
            + " NodeList="
            + HostList.compressSorted(step.nodes()));
    lines.add(
        "Nodes="
            + step.nodes().size()
            + " CPUs="
            + (numbered ? step.tres().cpus() : 0)
            + " Tasks="
            + step.tasks()
            + " Name="
            + step.name()
            + " Network=(null)");
    lines.add("TRES=" + (numbered ? tres(step.tres()) : "(null)"));
    lines.add("ResvPorts=(null)");
    lines.add("CPUFreqReq=Default" + (numbered ? " Dist=" + step.distribution().title() : ""));
    lines.add(
        "SrunHost:Pid="
            + (numbered ? JobText.batchHost(job).orElse("") + ":" + request.srun() : "(null):0"));
    if (numbered) {
      request.submission().tres().forEach((key, text) -> lines.add(key + "=" + text));
    }
    return lines;
  }

  /** A step shows its memory even when it has none. */
  private static String tres(Tres tres) {
    String text = TresText.of(tres);
    return tres.memory() > 0 ? text : text.replaceFirst(",", ",mem=0,");
  }
}
