package ctldsim.protocol.explain;

import ctldsim.protocol.SlurmRequest;
import java.util.Optional;

/**
 * Asks what stands between a pending job and its start. The answer is empty unless the job is in
 * the scheduler's queue, which a held or dependent job is not.
 *
 * @param examples the most jobs or nodes that each list of the answer may have
 */
public record ExplainJob(long id, int examples) implements SlurmRequest<Optional<JobExplanation>> {}
