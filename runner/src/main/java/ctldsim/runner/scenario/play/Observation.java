package ctldsim.runner.scenario.play;

import java.util.List;
import java.util.function.Supplier;

/**
 * What one test of a condition found.
 *
 * @param value equal between two tests if they found the same
 * @param differences how the value differs from what was expected; made only for a failure
 */
record Observation(boolean holds, Object value, Supplier<List<String>> differences) {}
