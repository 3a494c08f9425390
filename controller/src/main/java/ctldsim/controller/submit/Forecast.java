package ctldsim.controller.submit;

import java.util.List;

/** What {@code --test-only} answers. */
public record Forecast(long jobId, long start, long cpus, List<String> nodes, String partition) {}
