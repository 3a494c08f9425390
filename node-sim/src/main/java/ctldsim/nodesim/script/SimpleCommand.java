package ctldsim.nodesim.script;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import ctldsim.common.process.Signals;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;

/**
 * Assignments, then a function, a builtin or a program with its arguments.
 *
 * @param alone whether it is all that its shell runs, so that the program takes the shell's place
 */
record SimpleCommand(List<Word> words, List<Redirection> redirections, boolean alone)
    implements ScriptCommand {
  private static final ImmutableSet<String> DECLARERS =
      ImmutableSet.of("export", "local", "declare", "readonly");

  @Override
  public void run(Frame frame, IntConsumer next) {
    Expander.prepare(
        frame,
        Iterables.concat(words, Redirection.targets(redirections)),
        expander -> execute(frame, expander, next));
  }

  private void execute(Frame outer, Expander expander, IntConsumer next) {
    ShellProcess shell = outer.shell();
    IntConsumer done = status -> shell.finish(outer, status, next);
    int assignments = (int) words.stream().takeWhile(Word::isAssignment).count();
    List<String> fields = expand(words.subList(assignments, words.size()), expander);
    Frame frame = Redirection.applyAll(redirections, outer, expander);
    if (fields.isEmpty()) {
      words
          .subList(0, assignments)
          .forEach(word -> assign(expander.text(word), frame.variables()::set));
      done.accept(expander.status());
      return;
    }
    Call call = frame.call(fields);
    for (Word word : words.subList(0, assignments)) {
      call = call.assigning(expander.text(word));
    }
    ScriptCommand function = shell.functions().get(fields.get(0));
    if (function != null) {
      callFunction(function, frame, call.arguments(), done);
    } else if (!Builtins.run(frame, call, done)) {
      launch(outer, call, done);
    }
  }

  private void launch(Frame outer, Call call, IntConsumer done) {
    ShellProcess shell = outer.shell();
    if (alone) {
      shell.replaceWith(call);
    } else {
      shell.launch(
          call,
          status -> {
            if (!shell.hasEnded()) {
              Signals.deathMessage(status.signal()).ifPresent(outer.streams().error()::line);
              done.accept(status.shellCode());
            }
          });
    }
  }

  private static List<String> expand(List<Word> command, Expander expander) {
    if (command.isEmpty() || !DECLARERS.contains(command.get(0).plain())) {
      return expander.fields(command);
    }
    List<String> fields = new ArrayList<>();
    for (Word word : command) {
      fields.addAll(
          word.isAssignment() ? List.of(expander.text(word)) : expander.fields(List.of(word)));
    }
    return fields;
  }

  /** Hands the two sides of {@code NAME=value} to {@code target}. */
  static void assign(String assignment, BiConsumer<String, String> target) {
    int equals = assignment.indexOf('=');
    target.accept(assignment.substring(0, equals), assignment.substring(equals + 1));
  }

  private static void callFunction(
      ScriptCommand function, Frame frame, List<String> arguments, IntConsumer done) {
    List<String> callers = frame.variables().positional();
    IntConsumer back =
        status -> {
          frame.variables().setPositional(callers);
          done.accept(status);
        };
    frame.variables().setPositional(arguments);
    function.run(frame.returningTo(back), back);
  }
}
