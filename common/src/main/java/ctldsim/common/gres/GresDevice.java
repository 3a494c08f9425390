package ctldsim.common.gres;

import com.google.common.collect.ImmutableList;
import org.jspecify.annotations.Nullable;

/**
 * One device file of a GRES.
 *
 * @param capacity 1 for a whole device; for shards and MPS, how many this GPU offers, maybe none
 * @param cores the cores beside it, from {@code Cores=}; empty if all are as near
 */
public record GresDevice(
    @Nullable String type, String file, long capacity, ImmutableList<Integer> cores) {}
