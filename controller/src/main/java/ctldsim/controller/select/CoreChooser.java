package ctldsim.controller.select;

import ctldsim.protocol.job.GresRequest;
import java.util.List;

/** Decides how many of a job's cores on one node come from each socket. */
final class CoreChooser {
  private final NodeFit fit;
  private final Demand demand;
  private final int[] candidatesOn;
  private final int[] takenOn;
  private int missing;

  private CoreChooser(NodeFit fit, int[] candidatesOn, int count) {
    this.fit = fit;
    this.demand = fit.demand;
    this.candidatesOn = candidatesOn;
    this.takenOn = new int[candidatesOn.length];
    this.missing = count;
  }

  /**
   * Takes {@code count} of the cores that {@code offer} has, or all of them if they are too few.
   */
  static int[] choose(NodeFit fit, Offer offer, int count) {
    int[] candidates = candidates(fit, offer, count);
    if (count >= Counts.sum(candidates)) {
      return candidates;
    }
    CoreChooser chooser = new CoreChooser(fit, candidates, count);
    if (fit.demand.tasks.fillsSockets()) {
      chooser.fillSockets();
    } else {
      if (fit.demand.request().tasksPerSocket() > 0) {
        chooser.skipSpareSockets();
      } else {
        chooser.packTasks();
      }
      chooser.takeInTurn();
    }
    return chooser.takenOn;
  }

  /**
   * A job without GRES chooses among as many of the lowest cores as its tasks could fill. One whose
   * devices are not known yet has no choice.
   */
  private static int[] candidates(NodeFit fit, Offer offer, int count) {
    List<GresRequest> gres = fit.demand.request().gres();
    if (gres.isEmpty()) {
      return lowest(fit.coresOn(), Math.max(count, fit.coresOfTasks()));
    }
    for (GresRequest asked : gres) {
      if (fit.shape.gres(asked.name()).orElseThrow().awaitsDevices()) {
        return lowest(fit.coresOn(), count);
      }
    }
    return offer.gres().coresOn().toArray();
  }

  private static int[] lowest(int[] coresOn, int count) {
    int left = count;
    for (int socket = 0; socket < coresOn.length; socket++) {
      coresOn[socket] = Math.min(coresOn[socket], left);
      left -= coresOn[socket];
    }
    return coresOn;
  }

  /** The tightest socket that holds them all, or else the roomiest first. */
  private void fillSockets() {
    int all = missing;
    while (missing > 0) {
      int best = 0;
      for (int socket = 1; socket < candidatesOn.length; socket++) {
        int room = candidatesOn[socket];
        boolean isBetter =
            candidatesOn[best] < all
                ? room > candidatesOn[best]
                : room >= all && room < candidatesOn[best];
        best = isBetter ? socket : best;
      }
      takeFrom(best, missing);
    }
  }

  /** With {@code --ntasks-per-socket}, the first sockets are left out while the others suffice. */
  private void skipSpareSockets() {
    int spare = Counts.sum(candidatesOn) - missing;
    for (int socket = 0; socket < candidatesOn.length; socket++) {
      if (candidatesOn[socket] <= spare) {
        spare -= candidatesOn[socket];
        candidatesOn[socket] = 0;
      }
    }
  }

  /** Tasks of several CPUs fill one socket after another, each task on one socket. */
  private void packTasks() {
    int size = demand.tasks.cpusEach();
    for (int socket = 0; socket < candidatesOn.length && size > 1; socket++) {
      takeFrom(socket, fit.coresTakenBy(candidatesOn[socket] * fit.threads / size * size));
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
