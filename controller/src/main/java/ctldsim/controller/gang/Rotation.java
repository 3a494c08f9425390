package ctldsim.controller.gang;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import ctldsim.controller.job.Job;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The jobs of one partition, in the order in which they get their cores. */
final class Rotation {
  /** Where a job stands in the present time slice. Each kind yields to those before it. */
  enum Turn {
    /** It has had its cores since the slice began, and goes to the back when that ends. */
    WHOLE,
    /** It got them during the slice, and keeps its place (scenario gang-jobs-take-turns). */
    PARTIAL,
    WAITING
  }

  /** A job that loses its cores to a {@code rival}, or without one gets them. */
  record Switch(Job job, Optional<Job> rival) {}

  private final Map<Job, Turn> turns = new LinkedHashMap<>();

  /** Puts a job at the back. */
  void add(Job job, Turn turn) {
    turns.remove(job);
    turns.put(job, turn);
  }

  void remove(Job job) {
    turns.remove(job);
  }

  boolean isEmpty() {
    return turns.isEmpty();
  }

  boolean hasWaitingJobs() {
    return turns.containsValue(Turn.WAITING);
  }

  List<Job> jobsWithCores() {
    return turns.keySet().stream().filter(job -> turns.get(job) != Turn.WAITING).toList();
  }

  /** Differs from an earlier answer if any job's place or turn does. */
  List<Map.Entry<Job, Turn>> state() {
    return ImmutableMap.copyOf(turns).entrySet().asList();
  }

  /** Deals out what {@code taken} leaves within a slice, first to the jobs that have cores. */
  List<Switch> fill(BusyCores taken) {
    List<Job> order = new ArrayList<>(turns.keySet());
    order.sort(Comparator.comparing(turns::get));
    return deal(order, taken, turn -> turn == Turn.WAITING ? Turn.PARTIAL : turn);
  }

  /** Begins a new slice, in which the job that has waited longest comes first. */
  List<Switch> rotate(BusyCores taken) {
    for (Job job : List.copyOf(turns.keySet())) {
      if (turns.get(job) == Turn.WHOLE) {
        add(job, Turn.WHOLE);
      }
    }
    return deal(List.copyOf(turns.keySet()), taken, turn -> Turn.WHOLE);
  }

  private List<Switch> deal(List<Job> order, BusyCores taken, UnaryOperator<Turn> withCores) {
    List<Switch> switches = new ArrayList<>();
    for (Job job : order) {
      Turn before = requireNonNull(turns.get(job));
      Optional<Job> rival = taken.rivalOf(job);
      if (rival.isEmpty()) {
        taken.add(job);
      }
      turns.put(job, rival.isEmpty() ? withCores.apply(before) : Turn.WAITING);
      if (rival.isEmpty() == (before == Turn.WAITING)) {
        switches.add(new Switch(job, rival));
      }
    }
    return switches;
  }
}
