package ctldsim.runner.scenario.play;

import ctldsim.common.error.InputException;

/** Stops a story before it exhausts the Java heap, which the user may have made small. */
final class HeapGuard {
  /** The share of the heap, garbage included, from which a collection is worth its time. */
  private static final double NEARLY_FULL = 0.85;

  /** The serial collector's old generation has two thirds of the heap, and thrashes near that. */
  private static final double MOST_LIVE = 0.55;

  private HeapGuard() {}

  static boolean isFull() {
    if (usedShare() < NEARLY_FULL) {
      return false;
    }
    System.gc();
    return usedShare() > MOST_LIVE;
  }

  private static double usedShare() {
    Runtime jvm = Runtime.getRuntime();
    return (double) (jvm.totalMemory() - jvm.freeMemory()) / jvm.maxMemory();
  }

  /** The error for a full heap. It begins with {@code subject}, such as "the story". */
  static InputException refusal(String subject) {
    long mebibytes = Runtime.getRuntime().maxMemory() >> 20;
    return new InputException(
        null,
        subject + " passes the limit of the Java heap, " + mebibytes + " MiB",
        StoryLimits.IS_IT_ENDLESS
            + "CTLDSIM_JAVA_OPTIONS=-Xmx"
            + Math.max(2, mebibytes >> 8)
            + "g");
  }
}
