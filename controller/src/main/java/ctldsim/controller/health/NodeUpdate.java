package ctldsim.controller.health;

import com.google.common.collect.ImmutableList;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** One {@code scontrol update} of nodes. What is null or empty is left as it is. */
public record NodeUpdate(
    @Nullable NodeOrder order,
    @Nullable String reason,
    OptionalLong weight,
    @Nullable ImmutableList<String> features,
    @Nullable ImmutableList<String> activeFeatures,
    @Nullable String comment,
    OptionalLong resumeAfter) {}
