package ctldsim.protocol.job;

import java.util.List;

/** What {@code --test-only} answers. */
public record ExpectedStart(
    long jobId, long start, long cpus, List<String> nodes, String partition) {}
