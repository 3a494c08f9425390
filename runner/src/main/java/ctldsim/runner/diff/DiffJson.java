package ctldsim.runner.diff;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import ctldsim.common.error.InputException;
import ctldsim.runner.report.JsonText;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A {@link Difference} for scripts. Times are seconds from the beginning of the story. */
public final class DiffJson {
  private DiffJson() {}

  public static String of(Difference difference) {
    Map<String, @Nullable Object> document = new LinkedHashMap<>();
    document.put("file", difference.first().scenario().file());
    document.put("differs", difference.differs());
    document.put("first", variant(difference.first()));
    document.put("second", variant(difference.second()));
    document.put(
        "parting",
        difference
            .parting()
            .map(
                parting ->
                    ImmutableMap.of(
                        "time",
                        difference.first().start().secondsUntil(parting.time()),
                        "first",
                        parting.first(),
                        "second",
                        parting.second()))
            .orElse(null));
    document.put("end", difference.first().start().secondsUntil(difference.end()));
    document.put(
        "jobs",
        Lists.transform(difference.jobs(), job -> states("job", Long.valueOf(job.name()), job)));
    document.put(
        "nodes", Lists.transform(difference.nodes(), node -> states("node", node.name(), node)));
    return JsonText.of(document);
  }

  private static Map<String, ?> variant(Variant variant) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("label", variant.label());
    fields.put(
        "failed_steps",
        Lists.transform(
            variant.failedSteps(),
            failed ->
                ImmutableMap.of(
                    "line",
                    failed.step().location().line(),
                    "time",
                    variant.start().secondsUntil(failed.time()),
                    "step",
                    failed.step().title())));
    fields.put("stopped", variant.stop().map(InputException::problem).orElse(null));
    return fields;
  }

  private static Map<String, ?> states(String key, Object name, Difference.FinalStates states) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put(key, name);
    fields.put("differs", states.differ());
    fields.put("first", states.first().map(DiffJson::state).orElse(null));
    fields.put("second", states.second().map(DiffJson::state).orElse(null));
    return fields;
  }

  private static Map<String, ?> state(FinalState state) {
    return ImmutableMap.of(
        "state", state.state(), "summary", state.summary(), "why", state.why().sentences());
  }
}
