package ctldsim.protocol.job;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import java.util.stream.LongStream;

/**
 * A job's place in a heterogeneous job, whose components have consecutive ids.
 *
 * @param leaderId the id of component 0, which also names the whole
 * @param size how many components there are
 */
public record HetPlace(long leaderId, int offset, int size) {
  /** The most that srun can name. */
  public static final int MOST_COMPONENTS = 128;

  /** Slurm's HetJobIdSet, such as {@code 7-9}. */
  public String idSet() {
    return size == 1 ? Long.toString(leaderId) : leaderId + "-" + (leaderId + size - 1);
  }

  /** The ids of all components, by offset. */
  public ImmutableList<Long> ids() {
    return LongStream.range(leaderId, leaderId + size).boxed().collect(toImmutableList());
  }

  /** Such as {@code 7+1}. */
  public String text() {
    return leaderId + "+" + offset;
  }
}
