package ctldsim.common.message;

import com.google.common.collect.ImmutableMap;
import org.jspecify.annotations.Nullable;

/**
 * A batch job's work with its surroundings. The node adds the variables that describe itself and
 * its devices.
 *
 * @param stdin null if the script reads nothing
 * @param stdout an absolute path, with its {@code %} patterns expanded; so is {@code stderr}
 */
public record BatchLaunch(
    BatchWork work,
    ImmutableMap<String, String> environment,
    @Nullable String stdin,
    String stdout,
    String stderr,
    boolean append) {}
