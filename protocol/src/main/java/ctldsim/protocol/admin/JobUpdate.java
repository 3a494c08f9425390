package ctldsim.protocol.admin;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * What one {@code scontrol update} asks of a job. A value that it leaves alone is null.
 *
 * @param timeLimit seconds or {@code SlurmTime.INFINITE}; so is {@code timeMin}
 * @param priority 0 holds the job
 * @param specializes whether it sets CoreSpec or ThreadSpec, on a cluster without
 *     AllowSpecResourcesUsage
 */
@RecordBuilder
public record JobUpdate(
    RequestEdit edit,
    @Nullable Long timeLimit,
    @Nullable Long timeMin,
    @Nullable Long endTime,
    @Nullable Long deadline,
    @Nullable Long priority,
    @Nullable Integer nice,
    @Nullable Integer siteFactor,
    boolean resetsAccrueTime,
    boolean specializes,
    @Nullable Integer throttle) {}
