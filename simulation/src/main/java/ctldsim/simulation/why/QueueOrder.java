package ctldsim.simulation.why;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import ctldsim.common.conf.ConfKey;
import ctldsim.protocol.explain.JobExplanation.Sample;
import ctldsim.protocol.explain.QueueRank;
import ctldsim.protocol.job.JobRequest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Who is ahead of a job in the queue, and by what. */
final class QueueOrder {
  private static final ImmutableMap<ConfKey, String> FACTOR_NAMES =
      ImmutableMap.of(
          ConfKey.PRIORITY_WEIGHT_AGE, "age",
          ConfKey.PRIORITY_WEIGHT_ASSOC, "the priority of its association",
          ConfKey.PRIORITY_WEIGHT_FAIRSHARE, "fair share",
          ConfKey.PRIORITY_WEIGHT_JOB_SIZE, "job size",
          ConfKey.PRIORITY_WEIGHT_PARTITION, "the PriorityJobFactor of its partition",
          ConfKey.PRIORITY_WEIGHT_QOS, "the priority of its QOS",
          ConfKey.PRIORITY_WEIGHT_TRES, "the TRES that it asks for");

  /** What puts another job ahead, with both jobs' figures. */
  private record Lead(String cause, String figures) {}

  /** One part of a priority, and by how many points the other job has more of it. */
  private record Margin(long points, Lead lead) {}

  private final WhySources sources;
  private final QueueRank own;

  QueueOrder(WhySources sources, QueueRank own) {
    this.sources = sources;
    this.own = own;
  }

  /** The list of jobs {@code ahead}, and each cause of a lead once, for the first that has it. */
  List<String> sentences(Sample<QueueRank> ahead) {
    List<String> named = Lists.transform(ahead.items(), this::named);
    List<String> sentences = new ArrayList<>();
    sentences.add(
        (named.isEmpty()
                ? "No job is ahead of it for these nodes."
                : "Ahead of it: " + Phrases.list(named, ahead.total()) + ".")
            + " It has priority "
            + own.priority()
            + ", by "
            + sources.setting(ConfKey.PRIORITY_TYPE)
            + ".");
    Map<String, String> byCause = new LinkedHashMap<>();
    for (QueueRank other : ahead.items()) {
      Lead lead = leadOf(other);
      byCause.putIfAbsent(
          lead.cause(),
          Phrases.subject(other.job())
              + " is ahead by "
              + lead.cause()
              + ": "
              + lead.figures()
              + ".");
    }
    sentences.addAll(byCause.values());
    return sentences;
  }

  private String named(QueueRank other) {
    return Phrases.job(other.job())
        + " ("
        + (other.tier() == own.tier() ? "" : "PriorityTier=" + other.tier() + ", ")
        + "priority "
        + other.priority()
        + (other.priority() == own.priority() ? ", submitted at " + submitTime(other) : "")
        + ")";
  }

  /** The first of the queue's sort keys in which the jobs differ. */
  private Lead leadOf(QueueRank other) {
    JobRequest theirs = other.job().request();
    JobRequest mine = own.job().request();
    if (other.preemptionRank() > own.preemptionRank()) {
      return new Lead(
          "preemption",
          "the Preempt lists rank its QOS "
              + theirs.qos()
              + " above "
              + mine.qos()
              + ", which counts before any priority");
    }
    if (theirs.reservation() != null && mine.reservation() == null) {
      return new Lead(
          "its reservation",
          "it names " + theirs.reservation() + ", which counts before any priority");
    }
    if (other.tier() > own.tier()) {
      return new Lead(
          "partition tier",
          tierOf(other) + " against " + tierOf(own) + ", which counts before any priority");
    }
    return other.priority() > own.priority() ? priorityLead(other) : submissionLead(other);
  }

  private Lead priorityLead(QueueRank other) {
    String priorities = other.priority() + " against " + own.priority();
    if (other.job().request().priority().isPresent()
        || own.job().request().priority().isPresent()) {
      return new Lead("a priority that was set by hand", priorities);
    }
    return largestMargin(other).orElse(new Lead("priority", priorities));
  }

  private Optional<Lead> largestMargin(QueueRank other) {
    List<Margin> margins = new ArrayList<>();
    FACTOR_NAMES.forEach(
        (weight, name) -> {
          long theirs = other.points().getOrDefault(weight, 0L);
          long mine = own.points().getOrDefault(weight, 0L);
          if (theirs > mine) {
            String figures =
                Phrases.count(theirs, "point")
                    + " against "
                    + mine
                    + ", with "
                    + sources.setting(weight);
            margins.add(new Margin(theirs - mine, new Lead(name, figures)));
          }
        });
    long theirNice = other.job().request().nice();
    long myNice = own.job().request().nice();
    margins.add(
        new Margin(
            myNice - theirNice,
            new Lead(
                "its nice value", theirNice + " against " + myNice + ", taken off the priority")));
    if (sources.conf().text(ConfKey.PRIORITY_TYPE).orElse("").endsWith("basic")) {
      // priority/basic counts down from job to job, and takes the nice value off that.
      long theirs = other.priority() + theirNice;
      long mine = own.priority() + myNice;
      margins.add(
          new Margin(
              theirs - mine,
              new Lead("the order of submission and release", theirs + " against " + mine)));
    }
    return margins.stream()
        .filter(margin -> margin.points() > 0)
        .max(Comparator.comparingLong(Margin::points))
        .map(Margin::lead);
  }

  private Lead submissionLead(QueueRank other) {
    return new Lead(
        "the order of submission",
        "at equal priority, "
            + (other.job().submitTime() < own.job().submitTime()
                ? submitTime(other) + " against " + submitTime(own)
                : "and in the same second, the lower id goes first"));
  }

  private static String tierOf(QueueRank rank) {
    return "PriorityTier=" + rank.tier() + " in " + rank.partition();
  }

  private String submitTime(QueueRank rank) {
    return sources.time(rank.job().submitTime());
  }
}
