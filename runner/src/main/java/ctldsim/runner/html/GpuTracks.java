package ctldsim.runner.html;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ListMultimap;
import ctldsim.commands.show.ArrayText;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.gres.Holding;
import ctldsim.common.message.NodeShare;
import ctldsim.common.process.User;
import ctldsim.protocol.Slurmctld;
import ctldsim.protocol.job.FindJobs;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.node.NodeView;
import ctldsim.runner.html.Timeline.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A lane for each GPU of one node. A job that holds only a count is drawn in the first free lanes.
 */
final class GpuTracks {
  static final int MOST_GPUS = 64;

  private record Holder(JobView job, SpanStyle style, String detail) {
    String label() {
      return "job "
          + ArrayText.jobId(job.status())
          + detail
          + (job.status().isSuspended() ? " (suspended)" : "");
    }
  }

  private final List<Track> tracks = new ArrayList<>();
  private final String subject;
  private final Set<String> notes;

  GpuTracks(String subject, Set<String> notes) {
    this.subject = subject;
    this.notes = notes;
  }

  void update(long time, NodeView node, Slurmctld controller) {
    long gpus =
        node.conf().gres().stream()
            .filter(gres -> gres.name().equals(GresSpec.GPU))
            .mapToLong(GresSpec::count)
            .sum();
    if (gpus > MOST_GPUS) {
      notes.add("Only the first " + MOST_GPUS + " GPUs of a node have lanes.");
    }
    while (tracks.size() < Math.min(gpus, MOST_GPUS)) {
      tracks.add(new Track("GPU " + tracks.size(), subject, /* nested= */ true));
    }
    if (!tracks.isEmpty()) {
      ListMultimap<Integer, Holder> holders =
          holdersOn(node.name(), controller.handle(User.ROOT, FindJobs.of(node.jobs())));
      for (int gpu = 0; gpu < tracks.size(); gpu++) {
        tracks.get(gpu).show(span(time, holders.get(gpu)));
      }
    }
  }

  private ListMultimap<Integer, Holder> holdersOn(String node, List<JobView> jobs) {
    ListMultimap<Integer, Holder> holders = ArrayListMultimap.create();
    List<Map.Entry<JobView, Holding>> counts = new ArrayList<>();
    for (JobView job : jobs) {
      Optional<NodeShare> share =
          Optional.ofNullable(job.status().allocation()).flatMap(given -> given.shareOn(node));
      for (Holding holding : share.map(NodeShare::gres).orElse(ImmutableList.of())) {
        if (!isWhole(holding) && !GresSpec.sharesGpus(holding.name())) {
          continue;
        }
        if (holding instanceof Holding.Devices devices) {
          devices
              .indices()
              .forEach(
                  gpu -> {
                    String part =
                        isWhole(holding)
                            ? ""
                            : " (" + holding.name() + ":" + devices.amounts().get(gpu) + ")";
                    holders.put(gpu, new Holder(job, SpanStyle.DEVICE, part));
                  });
        } else {
          counts.add(Map.entry(job, holding));
        }
      }
    }
    counts.forEach(count -> borrowLanes(holders, count.getKey(), count.getValue()));
    return holders;
  }

  /** Counts of shards can outnumber the lanes, and then share the last. */
  private void borrowLanes(ListMultimap<Integer, Holder> holders, JobView job, Holding count) {
    Holder holder =
        new Holder(
            job,
            SpanStyle.COUNT,
            ": a count of " + count.count() + (isWhole(count) ? "" : " (" + count.name() + ")"));
    List<Integer> free =
        IntStream.range(0, tracks.size())
            .filter(gpu -> !holders.containsKey(gpu))
            .limit(isWhole(count) ? count.count() : 1)
            .boxed()
            .toList();
    (free.isEmpty() ? List.of(tracks.size() - 1) : free).forEach(gpu -> holders.put(gpu, holder));
  }

  private static boolean isWhole(Holding holding) {
    return holding.name().equals(GresSpec.GPU);
  }

  private Span span(long time, List<Holder> holders) {
    if (holders.isEmpty()) {
      return new Span(time, SpanStyle.NOTHING, "free", subject);
    }
    String label = holders.stream().map(Holder::label).collect(joining(", "));
    return new Span(
        time,
        holders.get(0).style(),
        label,
        holders.size() == 1 ? "job " + holders.get(0).job().id() : subject);
  }

  List<Track> tracks() {
    return tracks;
  }
}
