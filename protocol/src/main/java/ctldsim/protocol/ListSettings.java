package ctldsim.protocol;

import com.google.common.collect.ImmutableMap;

/** Asks for the lines of {@code scontrol show config}, by key and in order. */
public record ListSettings() implements SlurmRequest<ImmutableMap<String, String>> {}
