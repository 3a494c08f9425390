package ctldsim.commands.scontrol;

import ctldsim.commands.show.ArrayText;
import ctldsim.commands.show.JobFiles;
import ctldsim.commands.show.TresText;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.step.Step;
import ctldsim.protocol.step.StepRequest;
import ctldsim.protocol.step.StepView;
import java.util.ArrayList;
import java.util.List;

/** The lines of {@code scontrol show step}. */
final class StepLines {
  private StepLines() {}

  static List<String> lines(StepView view) {
    JobStatus job = view.job();
    Step step = view.step();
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
            + view.cpus()
            + " Tasks="
            + step.tasks()
            + " Name="
            + step.name()
            + " Network=(null)");
    lines.add("TRES=" + (numbered ? TresText.ofStep(step.tres()) : "(null)"));
    lines.add("ResvPorts=(null)");
    lines.add("CPUFreqReq=Default" + (numbered ? " Dist=" + step.distribution().title() : ""));
    lines.add(
        "SrunHost:Pid="
            + (numbered ? job.batchHost().orElse("") + ":" + request.srun() : "(null):0"));
    if (numbered) {
      request.submission().tres().forEach((key, text) -> lines.add(key + "=" + text));
      JobFiles.ofStep(view, request.submission().stderr())
          .ifPresent(path -> lines.add("StdErr=" + path));
      JobFiles.ofStep(view, request.submission().stdout())
          .ifPresent(path -> lines.add("StdOut=" + path));
    }
    return lines;
  }
}
