package ctldsim.controller.select;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;

/**
 * Picks a job's cores on one node: how many from each socket, and there the lowest that are free.
 */
final class CoreChooser {
  private final NodeFit fit;
  private final Demand demand;
  private final int[] candidatesOn;
  private final int[] takenOn;
  private int missing;

  private CoreChooser(NodeFit fit, BitSet candidates, int count) {
    this.fit = fit;
    this.demand = fit.demand;
    this.candidatesOn = fit.countBySocket(candidates);
    this.takenOn = new int[candidatesOn.length];
    this.missing = count;
  }

  /** The cores for {@code cpus} of the CPUs that {@code offer} has. */
  static BitSet choose(NodeFit fit, Offer offer, int cpus) {
    BitSet free = fit.freeCores();
    int count = fit.coresFor(cpus);
    boolean hasGres = !fit.demand.request().gres().isEmpty();
    if (count >= free.cardinality()) {
      return free;
    }
    if (fit.mode == PlacementMode.SHARING) {
      return wholeUnits(fit, leastShared(fit, free, count));
    }
    if (fit.shape.sockets() == 1
        || (hasGres ? awaitsDevices(fit) : fit.shape.coresPerSocket() == 1)) {
      return wholeUnits(fit, lowest(free, count));
    }
    int forTasks = fit.tasksOn(free.cardinality() * fit.threads()) * fit.demand.cpusPerTask();
    BitSet candidates = hasGres ? free : lowest(free, Math.max(count, fit.coresFor(forTasks)));
    CoreChooser chooser = new CoreChooser(fit, candidates, count);
    if (fit.hasKnownDevices() && fit.demand.consumable.unit() != Consumable.Unit.SOCKET) {
      chooser.narrowTo(Math.max(count, fit.coresFor(offer.cpus())));
    }
    return wholeUnits(fit, chooser.take(candidates));
  }

  private static boolean awaitsDevices(NodeFit fit) {
    return fit.demand.request().gres().stream()
        .anyMatch(asked -> fit.shape.gres(asked.name()).orElseThrow().awaitsDevices());
  }

  private static BitSet lowest(BitSet cores, int count) {
    int end = 0;
    for (int left = Math.min(count, cores.cardinality()); left > 0; left--) {
      end = cores.nextSetBit(end) + 1;
    }
    return cores.get(0, end);
  }

  private static BitSet leastShared(NodeFit fit, BitSet free, int count) {
    BitSet taken = new BitSet();
    free.stream()
        .boxed()
        .sorted(Comparator.comparingInt(fit.usage::jobsOnCore))
        .limit(count)
        .forEach(taken::set);
    return taken;
  }

  /** Under CR_Socket a job has all of each socket that it touches. */
  private static BitSet wholeUnits(NodeFit fit, BitSet cores) {
    if (fit.demand.consumable.unit() == Consumable.Unit.SOCKET) {
      int size = fit.shape.coresPerSocket();
      for (int core : cores.stream().toArray()) {
        cores.set(core / size * size, Math.min((core / size + 1) * size, fit.shape.cores()));
      }
    }
    return cores;
  }

  /**
   * A job with devices keeps only the cores that it could use: the far ones go first, then those of
   * the fullest socket. Of equal sockets the first loses cores, so such a job tends to the last
   * sockets (scenario affinity-takes-the-roomiest-socket).
   */
  private void narrowTo(int cores) {
    Affinity affinity = Affinity.of(fit);
    int surplus = Arrays.stream(candidatesOn).sum() - cores;
    for (int socket = 0; socket < candidatesOn.length && affinity != null; socket++) {
      int far =
          affinity.includes(socket) ? 0 : Math.min(candidatesOn[socket], Math.max(0, surplus));
      candidatesOn[socket] -= far;
      surplus -= far;
    }
    for (int level = fit.shape.coresPerSocket(); surplus > 0; level--) {
      for (int socket = 0; socket < candidatesOn.length && surplus > 0; socket++) {
        if (candidatesOn[socket] >= level) {
          candidatesOn[socket]--;
          surplus--;
        }
      }
    }
  }

  private BitSet take(BitSet candidates) {
    if (demand.consumable.packsCores() || demand.consumable.unit() == Consumable.Unit.CPU) {
      fillSockets();
    } else {
      packTasks();
      takeInTurn();
    }
    BitSet taken = new BitSet();
    for (int core = candidates.nextSetBit(0); core >= 0; core = candidates.nextSetBit(core + 1)) {
      taken.set(core, takenOn[fit.shape.socketOf(core)]-- > 0);
    }
    return taken;
  }

  /** The tightest socket that holds all that is missing, or else the roomiest, and again. */
  private void fillSockets() {
    while (missing > 0) {
      int best = 0;
      for (int socket = 1; socket < candidatesOn.length; socket++) {
        int room = candidatesOn[socket];
        boolean isBetter =
            candidatesOn[best] < missing
                ? room > candidatesOn[best]
                : room >= missing && room < candidatesOn[best];
        best = isBetter ? socket : best;
      }
      takeFrom(best, missing);
    }
  }

  /** Tasks of several CPUs fill one socket after another, each task on one socket. */
  private void packTasks() {
    int size = demand.cpusPerTask();
    for (int socket = 0; socket < candidatesOn.length && size > 1; socket++) {
      takeFrom(socket, fit.coresFor((long) candidatesOn[socket] * fit.threads() / size * size));
    }
  }

  private void takeInTurn() {
    for (int socket = 0; missing > 0; socket = (socket + 1) % candidatesOn.length) {
      takeFrom(socket, 1);
    }
  }

  private void takeFrom(int socket, int wanted) {
    int count = Math.min(Math.min(wanted, missing), candidatesOn[socket]);
    candidatesOn[socket] -= count;
    takenOn[socket] += count;
    missing -= count;
  }
}
