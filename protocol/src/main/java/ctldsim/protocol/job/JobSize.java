package ctldsim.protocol.job;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.OptionalLong;

/**
 * How large a job is shown to be: what it was given, or else what it is expected to take.
 *
 * @param maxCpus the upper end of a range that an update gave a waiting job; else 0
 * @param maxNodes the most that it may take; 0 if nothing limits them, or it has been given nodes
 * @param tasks not known of a job that ended without running, unless its request implies them
 * @param minCpusPerNode the fewest CPUs that will do on a node
 * @param tasksPerCore 0 for any number
 */
@RecordBuilder
public record JobSize(
    long cpus,
    long maxCpus,
    long nodes,
    long maxNodes,
    OptionalLong tasks,
    int cpusPerTask,
    int minCpusPerNode,
    int tasksPerCore) {}
