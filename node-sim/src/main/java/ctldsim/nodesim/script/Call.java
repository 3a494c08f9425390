package ctldsim.nodesim.script;

import com.google.common.collect.ImmutableMap;
import ctldsim.common.process.SharedFiles;
import java.util.List;
import java.util.Optional;

/** A program as it is started: its name and arguments are {@code words}. */
record Call(
    ProcessGroup group,
    List<String> words,
    ImmutableMap<String, String> environment,
    Streams streams) {
  /** The program's name without its folder. */
  String name() {
    return words.get(0).substring(words.get(0).lastIndexOf('/') + 1);
  }

  List<String> arguments() {
    return words.subList(1, words.size());
  }

  /** An argument, counted from 0, or {@code fallback} if there are fewer. */
  String argument(int index, String fallback) {
    return index < arguments().size() ? arguments().get(index) : fallback;
  }

  /** The arguments that are not options. */
  List<String> operands() {
    return arguments().stream().filter(word -> !word.startsWith("-")).toList();
  }

  Call withWords(List<String> others) {
    return new Call(group, others, environment, streams);
  }

  /** This call with one more {@code NAME=value} in its environment. */
  Call assigning(String assignment) {
    ImmutableMap.Builder<String, String> changed =
        ImmutableMap.<String, String>builder().putAll(environment);
    SimpleCommand.assign(assignment, changed::put);
    return new Call(group, words, changed.buildKeepingLast(), streams);
  }

  /** This call, with what it reads and writes counted as work. */
  Call metered() {
    group.countCharacters(streams.input().length());
    return new Call(group, words, environment, streams.withOut(group.metered(streams.out())));
  }

  ProcessContext setting() {
    return group.setting();
  }

  String path(String name) {
    return SharedFiles.resolve(environment.getOrDefault("PWD", SharedFiles.WORKING_FOLDER), name);
  }

  /**
   * A file's text. A script that was given a runtime is a real one, whose files may well exist
   * outside the simulation, so nothing is concluded from their absence.
   */
  Optional<String> read(String name) {
    Optional<String> text = setting().files().read(path(name));
    if (text.isEmpty() && setting().runtime().orElse(0) > 0) {
      throw new Uninterpretable("the file " + name);
    }
    group.countCharacters(text.map(String::length).orElse(0));
    return text;
  }

  int print(String line) {
    streams.out().line(line);
    return 0;
  }

  int fail(String problem) {
    streams.error().line(name() + ": " + problem);
    return 1;
  }

  Uninterpretable notUnderstood() {
    return new Uninterpretable("\"" + String.join(" ", words) + "\"");
  }
}
