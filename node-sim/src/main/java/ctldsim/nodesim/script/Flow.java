package ctldsim.nodesim.script;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntConsumer;

/** The shell's ways of combining commands. */
final class Flow {
  record Branch(List<Word> patterns, Command body) {}

  private Flow() {}

  static Command sequence(List<Command> commands) {
    return (frame, next) -> runRest(commands.iterator(), frame, 0, next);
  }

  private static void runRest(Iterator<Command> rest, Frame frame, int status, IntConsumer next) {
    if (rest.hasNext()) {
      Command first = rest.next();
      frame.shell().proceed(() -> first.run(frame, ended -> runRest(rest, frame, ended, next)));
    } else {
      next.accept(status);
    }
  }

  static Command andOr(Command left, boolean and, Command right) {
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

  static Command not(Command command) {
    return (frame, next) -> {
      Frame tested = frame.asCondition();
      command.run(tested, status -> frame.shell().finish(tested, status == 0 ? 1 : 0, next));
    };
  }

  /** A lone program is the child itself, so that {@code kill $!} reaches it. */
  static Command background(Command command) {
    Command child =
        command instanceof SimpleCommand simple
            ? new SimpleCommand(simple.words(), simple.redirections(), /* alone= */ true)
            : command;
    return (frame, next) -> {
      frame.shell().jobs().start(frame, child);
      frame.shell().finish(frame, 0, next);
    };
  }

  static Command subshell(Command command) {
    return (frame, next) -> {
      Shell shell = frame.shell();
      shell.fork(command, frame.streams(), status -> shell.finish(frame, status.shellCode(), next));
    };
  }

  /** The reader starts when the writer has ended. */
  static Command pipe(Command writer, Command reader) {
    return (frame, next) -> {
      StringBuilder piped = new StringBuilder();
      Runnable read =
          () -> subshell(reader).run(frame.with(frame.streams().withInput(piped.toString())), next);
      Shell shell = frame.shell();
      shell.fork(writer, frame.streams().withOut(piped::append), status -> shell.proceed(read));
    };
  }

  static Command redirected(Command command, List<Redirection> redirections) {
    return (frame, next) ->
        Expander.prepare(
            frame,
            Redirection.targets(redirections),
            expander -> command.run(Redirection.applyAll(redirections, frame, expander), next));
  }

  static Command conditional(Command condition, Command then, Command otherwise) {
    return (frame, next) ->
        condition.run(
            frame.asCondition(), status -> (status == 0 ? then : otherwise).run(frame, next));
  }

  static Command whileLoop(Command condition, Command body) {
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

  static Command forLoop(String name, List<Word> words, Command body) {
    return (frame, next) ->
        Expander.prepare(
            frame,
            words,
            expander -> iterate(name, expander.fields(words).iterator(), body, frame, 0, next));
  }

  private static void iterate(
      String name, Iterator<String> values, Command body, Frame frame, int last, IntConsumer next) {
    if (!values.hasNext()) {
      next.accept(last);
      return;
    }
    IntConsumer again =
        status -> frame.shell().proceed(() -> iterate(name, values, body, frame, status, next));
    frame.variables().set(name, values.next());
    body.run(frame.inLoop(() -> next.accept(0), () -> again.accept(0)), again);
  }

  static Command caseOf(Word subject, List<Branch> branches) {
    List<Word> words = new ArrayList<>(List.of(subject));
    branches.forEach(branch -> words.addAll(branch.patterns()));
    return (frame, next) ->
        Expander.prepare(
            frame, words, expander -> choose(subject, branches, expander).run(frame, next));
  }

  private static Command choose(Word subject, List<Branch> branches, Expander expander) {
    String text = expander.text(subject);
    for (Branch branch : branches) {
      if (branch.patterns().stream().anyMatch(word -> Glob.matches(expander.text(word), text))) {
        return branch.body();
      }
    }
    return sequence(List.of());
  }

  static Command definition(String name, Command body) {
    return (frame, next) -> {
      frame.shell().functions().put(name, body);
      frame.shell().finish(frame, 0, next);
    };
  }
}
