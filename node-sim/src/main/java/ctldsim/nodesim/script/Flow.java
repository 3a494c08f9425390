package ctldsim.nodesim.script;

import ctldsim.common.process.CapturedOutput;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntConsumer;

/** The shell's ways of combining commands. */
final class Flow {
  record Branch(List<Word> patterns, ScriptCommand body) {}

  private Flow() {}

  static ScriptCommand sequence(List<ScriptCommand> commands) {
    return (frame, next) -> runRest(commands.iterator(), frame, 0, next);
  }

  private static void runRest(
      Iterator<ScriptCommand> rest, Frame frame, int status, IntConsumer next) {
    if (rest.hasNext()) {
      ScriptCommand first = rest.next();
      frame.shell().proceed(() -> first.run(frame, ended -> runRest(rest, frame, ended, next)));
    } else {
      next.accept(status);
    }
  }

  static ScriptCommand andOr(ScriptCommand left, boolean and, ScriptCommand right) {
    return (frame, next) -> {
      IntConsumer afterLeft =
          status ->
              frame
                  .shell()
                  .proceed(
                      (status == 0) == and
                          ? () -> right.run(frame, next)
                          : () -> next.accept(status));
      frame.shell().proceed(() -> left.run(frame.asCondition(), afterLeft));
    };
  }

  static ScriptCommand not(ScriptCommand command) {
    return (frame, next) -> {
      Frame tested = frame.asCondition();
      command.run(tested, status -> frame.shell().finish(tested, status == 0 ? 1 : 0, next));
    };
  }

  /** A single program takes its subshell's place, so that {@code kill $!} reaches it. */
  static ScriptCommand background(ScriptCommand command) {
    ScriptCommand child =
        command instanceof SimpleCommand simple
            ? new SimpleCommand(simple.words(), simple.redirections(), /* alone= */ true)
            : command;
    return (frame, next) -> {
      frame.shell().jobs().start(frame, child);
      frame.shell().finish(frame, 0, next);
    };
  }

  static ScriptCommand subshell(ScriptCommand command) {
    return (frame, next) -> {
      ShellProcess shell = frame.shell();
      shell.fork(command, frame.streams(), status -> shell.finish(frame, status.shellCode(), next));
    };
  }

  /** A pipe's second command starts only when the first has ended. */
  static ScriptCommand pipe(ScriptCommand writer, ScriptCommand reader) {
    return (frame, next) -> {
      CapturedOutput piped = new CapturedOutput("a pipe");
      Runnable read =
          () -> subshell(reader).run(frame.with(frame.streams().withInput(piped.text())), next);
      ShellProcess shell = frame.shell();
      shell.fork(writer, frame.streams().withOut(piped), status -> shell.proceed(read));
    };
  }

  static ScriptCommand redirected(ScriptCommand command, List<Redirection> redirections) {
    return (frame, next) ->
        Expander.prepare(
            frame,
            Redirection.targets(redirections),
            expander -> command.run(Redirection.applyAll(redirections, frame, expander), next));
  }

  static ScriptCommand conditional(
      ScriptCommand condition, ScriptCommand then, ScriptCommand otherwise) {
    return (frame, next) ->
        condition.run(
            frame.asCondition(), status -> (status == 0 ? then : otherwise).run(frame, next));
  }

  static ScriptCommand whileLoop(ScriptCommand condition, ScriptCommand body) {
    return (frame, next) -> {
      Runnable leave = () -> frame.shell().finish(frame, 0, next);
      Runnable again =
          () -> frame.shell().proceed(() -> whileLoop(condition, body).run(frame, next));
      condition.run(
          frame.asCondition(),
          status -> {
            if (status == 0) {
              body.run(frame.inLoop(leave, again), ignored -> again.run());
            } else {
              leave.run();
            }
          });
    };
  }

  static ScriptCommand forLoop(String name, List<Word> words, ScriptCommand body) {
    return (frame, next) ->
        Expander.prepare(
            frame,
            words,
            expander -> iterate(name, expander.fields(words).iterator(), body, frame, 0, next));
  }

  private static void iterate(
      String name,
      Iterator<String> values,
      ScriptCommand body,
      Frame frame,
      int last,
      IntConsumer next) {
    if (!values.hasNext()) {
      next.accept(last);
      return;
    }
    IntConsumer again =
        status -> frame.shell().proceed(() -> iterate(name, values, body, frame, status, next));
    frame.variables().set(name, values.next());
    body.run(frame.inLoop(() -> next.accept(0), () -> again.accept(0)), again);
  }

  static ScriptCommand caseOf(Word subject, List<Branch> branches) {
    List<Word> words = new ArrayList<>(List.of(subject));
    branches.forEach(branch -> words.addAll(branch.patterns()));
    return (frame, next) ->
        Expander.prepare(
            frame, words, expander -> choose(subject, branches, expander).run(frame, next));
  }

  private static ScriptCommand choose(Word subject, List<Branch> branches, Expander expander) {
    String text = expander.text(subject);
    for (Branch branch : branches) {
      if (branch.patterns().stream().anyMatch(word -> Glob.matches(expander.text(word), text))) {
        return branch.body();
      }
    }
    return sequence(List.of());
  }

  static ScriptCommand definition(String name, ScriptCommand body) {
    return (frame, next) -> {
      frame.shell().functions().put(name, body);
      frame.shell().finish(frame, 0, next);
    };
  }
}
