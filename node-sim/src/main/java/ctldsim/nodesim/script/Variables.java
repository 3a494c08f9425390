package ctldsim.nodesim.script;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import ctldsim.common.process.SharedFiles;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A shell's variables and parameters. */
final class Variables {
  private final Map<String, String> values;
  private final Set<String> exported;
  private List<String> arguments;

  /** Kept until an exported variable changes, because every command asks for it. */
  private @Nullable ImmutableMap<String, String> environment;

  /** Starts from an environment. The {@code arguments} begin with {@code $0}. */
  Variables(Map<String, String> environment, List<String> arguments, int processId) {
    this.values = new LinkedHashMap<>(environment);
    this.arguments = arguments;
    values.putIfAbsent("PWD", SharedFiles.WORKING_FOLDER);
    exported = new LinkedHashSet<>(values.keySet());
    values.put("$", Integer.toString(processId));
    values.put("?", "0");
  }

  /** A copy for a subshell. */
  Variables(Variables parent) {
    values = new LinkedHashMap<>(parent.values);
    exported = new LinkedHashSet<>(parent.exported);
    arguments = parent.arguments;
  }

  @Nullable String get(String name) {
    Integer position = Ints.tryParse(name);
    if (position != null) {
      return position < arguments.size() ? arguments.get(position) : null;
    }
    return switch (name) {
      case "#" -> Integer.toString(positional().size());
      case "@", "*" -> String.join(" ", positional());
      default -> values.get(name);
    };
  }

  void set(String name, String value) {
    values.put(name, value);
    if (exported.contains(name)) {
      environment = null;
    }
  }

  void unset(String name) {
    values.remove(name);
    exported.remove(name);
    environment = null;
  }

  void export(String name) {
    exported.add(name);
    environment = null;
  }

  List<String> positional() {
    return arguments.subList(1, arguments.size());
  }

  void setPositional(List<String> words) {
    arguments = ImmutableList.<String>builder().add(arguments.get(0)).addAll(words).build();
  }

  int size() {
    return values.size();
  }

  int lastStatus() {
    return Integer.parseInt(values.getOrDefault("?", "0"));
  }

  String folder() {
    return values.getOrDefault("PWD", SharedFiles.WORKING_FOLDER);
  }

  ImmutableMap<String, String> environment() {
    if (environment == null) {
      environment =
          Maps.toMap(
              Iterables.filter(exported, values::containsKey),
              name -> requireNonNull(values.get(name)));
    }
    return environment;
  }
}
