package ctldsim.commands.scontrol;

import static ctldsim.commands.show.NullText.orNull;

import ctldsim.commands.show.ArrayText;
import ctldsim.commands.show.JobFiles;
import ctldsim.commands.show.ListingStyle;
import ctldsim.commands.show.TresText;
import ctldsim.commands.stored.CpuFrequency;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.StoredOption;
import ctldsim.protocol.job.Submission;
import ctldsim.protocol.step.Step;
import ctldsim.protocol.step.StepRequest;
import ctldsim.protocol.step.StepView;
import java.util.ArrayList;
import java.util.List;

/** The lines of {@code scontrol show step}. */
final class StepLines {
  private StepLines() {}

  static List<String> lines(StepView view, ListingStyle style) {
    JobStatus job = view.job();
    Step step = view.step();
    StepRequest request = step.request();
    Submission submission = request.submission();
    boolean numbered = step.isNumbered();
    List<String> lines = new ArrayList<>();
    lines.add(
        "StepId="
            + ArrayText.ownId(job, style.longestIndices())
            + "."
            + step.suffix()
            + " UserId="
            + request.user().uid()
            + " StartTime="
            + style.moment(step.startTime())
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
            + " Network="
            + orNull(submission.text(StoredOption.NETWORK)));
    lines.add("TRES=" + (numbered ? TresText.ofStep(step.tres()) : "(null)"));
    lines.add("ResvPorts=(null)");
    lines.add(
        CpuFrequency.of(submission).line().orElse("CPUFreqReq=Default")
            + (numbered ? " Dist=" + step.distribution().title() : ""));
    lines.add(
        "SrunHost:Pid="
            + (numbered ? job.batchHost().orElse("") + ":" + request.srun() : "(null):0"));
    if (numbered) {
      submission.tres().forEach((key, text) -> lines.add(key + "=" + text));
      JobRecord.containerLine(submission).ifPresent(lines::add);
      JobFiles.ofStep(view, submission.stderr()).ifPresent(path -> lines.add("StdErr=" + path));
      JobFiles.ofStep(view, submission.stdout()).ifPresent(path -> lines.add("StdOut=" + path));
    }
    return lines;
  }
}
