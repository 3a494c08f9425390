package ctldsim.protocol.admin;

import com.google.common.primitives.ImmutableIntArray;
import ctldsim.protocol.SlurmError;
import org.jspecify.annotations.Nullable;

/** The tasks of an array for which an order ended alike. The error is null for success. */
public record TaskOutcome(@Nullable SlurmError error, ImmutableIntArray tasks) {}
