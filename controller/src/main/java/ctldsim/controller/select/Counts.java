package ctldsim.controller.select;

/** Arithmetic on counts by socket or by node. Streams are too slow for every start of a replay. */
final class Counts {
  private Counts() {}

  static int sum(int[] counts) {
    int sum = 0;
    for (int count : counts) {
      sum += count;
    }
    return sum;
  }
}
