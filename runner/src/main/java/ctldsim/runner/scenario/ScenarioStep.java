package ctldsim.runner.scenario;

import ctldsim.common.error.SourceLocation;
import java.util.List;

/**
 * A step of a story.
 *
 * @param title the step on one line, such as {@code advance: 90s}
 * @param lines as written in the file, from {@code location} on
 */
public record ScenarioStep(
    SourceLocation location, String title, List<String> lines, Action action) {}
