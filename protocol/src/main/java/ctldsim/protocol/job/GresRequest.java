package ctldsim.protocol.job;

import org.jspecify.annotations.Nullable;

/** What a job asks of one GRES, of one type or of any. A count that was not given is 0. */
public record GresRequest(
    String name, @Nullable String type, long perNode, long perJob, long perTask, long perSocket) {
  public static GresRequest perNode(String name, @Nullable String type, long count) {
    return new GresRequest(name, type, count, 0, 0, 0);
  }
}
