package ctldsim.controller.select;

import com.google.common.primitives.ImmutableIntArray;
import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The cores and CPUs that a node still offers a job with GRES, while they are cut down to those
 * that its devices and tasks call for.
 */
final class SocketRoom {
  private final int[] coresOn;
  private final int threads;

  /** The sockets whose devices the job needs. */
  private final BitSet needed = new BitSet();

  private int cores;
  private int cpus;

  SocketRoom(int[] coresOn, int threads, int cpus) {
    this.coresOn = coresOn;
    this.threads = threads;
    this.cores = Counts.sum(coresOn);
    this.cpus = cpus;
  }

  int cores() {
    return cores;
  }

  int coresOn(int socket) {
    return coresOn[socket];
  }

  ImmutableIntArray bySocket() {
    return ImmutableIntArray.copyOf(coresOn);
  }

  int cpus() {
    return cpus;
  }

  void need(int socket) {
    needed.set(socket);
  }

  boolean needs(int socket) {
    return needed.get(socket);
  }

  int neededSockets() {
    return needed.cardinality();
  }

  int[] roomiestFirst() {
    int[] order = new int[coresOn.length];
    Arrays.setAll(order, socket -> (Short.MAX_VALUE - coresOn[socket]) << Short.SIZE | socket);
    Arrays.sort(order);
    Arrays.setAll(order, place -> (char) order[place]);
    return order;
  }

  /** Gives up cores of one socket, as long as the node keeps {@code kept}. */
  void giveUp(int socket, int kept) {
    int count = Math.min(coresOn[socket], cores - kept);
    if (count > 0) {
      coresOn[socket] -= count;
      cores -= count;
      cpus = Math.min(cpus, cores * threads);
    }
  }

  void giveUpFarCores(int kept) {
    for (int far = needed.nextClearBit(0);
        far < coresOn.length;
        far = needed.nextClearBit(far + 1)) {
      giveUp(far, kept);
    }
  }

  /**
   * Keeps so many cores: the far ones go first, then those of the fullest socket. Of equal sockets
   * the first loses cores, so a job tends to the last (scenario
   * affinity-takes-the-roomiest-socket).
   */
  void narrowTo(int kept) {
    giveUpFarCores(kept);
    for (int level = Ints.max(coresOn); cores > kept; level--) {
      for (int socket = 0; socket < coresOn.length && cores > kept; socket++) {
        if (coresOn[socket] >= level) {
          giveUp(socket, cores - 1);
        }
      }
    }
  }
}
