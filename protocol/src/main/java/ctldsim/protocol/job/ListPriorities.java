package ctldsim.protocol.job;

import com.google.common.collect.ImmutableList;
import ctldsim.protocol.SlurmRequest;

/** Asks for the factors of the jobs that wait only for their turn, by id. */
public record ListPriorities() implements SlurmRequest<ImmutableList<PriorityView>> {}
