package ctldsim.nodesim.script;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a script. What it cannot read becomes a command that gives up when it is reached. */
final class Parser {
  private static final ImmutableList<String> CLOSERS =
      ImmutableList.of("then", "elif", "else", "fi", "do", "done", "esac", "}");

  private final Scanner scanner;

  Parser(Scanner scanner) {
    this.scanner = scanner;
  }

  /** Like {@link #parse}, but a {@code #!} line may name another language. */
  static ScriptCommand parseFile(String text) {
    String first = text.lines().findFirst().orElse("");
    if (first.startsWith("#!")
        && Splitter.on(CharMatcher.anyOf("/ \t!"))
            .splitToStream(first)
            .noneMatch(Launcher::isShell)) {
      return givingUp(new Uninterpretable("a script for " + first.substring(2).strip()));
    }
    return parse(text);
  }

  static ScriptCommand parse(String text) {
    Parser parser = new Parser(new Scanner(text));
    List<ScriptCommand> commands = new ArrayList<>();
    try {
      for (parser.scanner.skipLines(); !parser.scanner.atEnd(); parser.scanner.skipLines()) {
        commands.add(parser.terminated());
      }
    } catch (Uninterpretable unknown) {
      commands.add(givingUp(unknown));
    }
    return Flow.sequence(commands);
  }

  private static ScriptCommand givingUp(Uninterpretable unknown) {
    return (frame, next) -> {
      throw unknown;
    };
  }

  /** Commands up to one of {@code ends}, which is left unread. */
  ScriptCommand listUntil(String... ends) {
    List<ScriptCommand> commands = new ArrayList<>();
    for (scanner.skipLines(); Arrays.stream(ends).noneMatch(this::atEnding); scanner.skipLines()) {
      commands.add(terminated());
    }
    return Flow.sequence(commands);
  }

  private boolean atEnding(String end) {
    return Scanner.isName(end) ? scanner.atKeyword(end) : scanner.at(end);
  }

  private ScriptCommand terminated() {
    ScriptCommand command = andOr();
    if (scanner.take("&")) {
      return Flow.background(command);
    }
    if (!scanner.at(";;") && !scanner.take(";") && scanner.at("(")) {
      throw scanner.notUnderstood();
    }
    return command;
  }

  private ScriptCommand andOr() {
    ScriptCommand left = pipeline();
    boolean and = scanner.take("&&");
    while (and || scanner.take("||")) {
      scanner.skipLines();
      left = Flow.andOr(left, and, pipeline());
      and = scanner.take("&&");
    }
    return left;
  }

  private ScriptCommand pipeline() {
    boolean negated = takeKeyword("!");
    ScriptCommand command = scanner.nested(this::command);
    while (!scanner.at("||") && scanner.take("|")) {
      scanner.skipLines();
      command = Flow.pipe(command, scanner.nested(this::command));
    }
    return negated ? Flow.not(command) : command;
  }

  private ScriptCommand command() {
    if (scanner.at("((") || CLOSERS.stream().anyMatch(scanner::atKeyword)) {
      throw scanner.notUnderstood();
    }
    if (takeKeyword("function")) {
      return function(scanner.word().plain());
    }
    ScriptCommand compound = compound();
    if (compound == null) {
      return simple();
    }
    List<Redirection> redirections = new ArrayList<>();
    scanner.skipBlanks();
    while (takeRedirection(redirections)) {
      scanner.skipBlanks();
    }
    return Flow.redirected(compound, redirections);
  }

  private @Nullable ScriptCommand compound() {
    if (scanner.take("(")) {
      return Flow.subshell(closedBy(")"));
    } else if (takeKeyword("{")) {
      return closedBy("}");
    } else if (takeKeyword("if")) {
      return conditional();
    } else if (takeKeyword("while")) {
      return Flow.whileLoop(closedBy("do"), closedBy("done"));
    } else if (takeKeyword("until")) {
      return Flow.whileLoop(Flow.not(closedBy("do")), closedBy("done"));
    } else if (takeKeyword("for")) {
      return forLoop();
    }
    return takeKeyword("case") ? caseOf() : null;
  }

  private ScriptCommand closedBy(String end) {
    ScriptCommand list = listUntil(end);
    scanner.expect(end);
    return list;
  }

  private ScriptCommand conditional() {
    ScriptCommand condition = closedBy("then");
    ScriptCommand then = listUntil("elif", "else", "fi");
    if (takeKeyword("elif")) {
      return Flow.conditional(condition, then, scanner.nested(this::conditional));
    }
    takeKeyword("else");
    return Flow.conditional(condition, then, closedBy("fi"));
  }

  private ScriptCommand forLoop() {
    String name = scanner.word().plain();
    scanner.skipBlanks();
    scanner.expect("in");
    List<Word> words = new ArrayList<>();
    for (scanner.skipBlanks(); scanner.atWord(); scanner.skipBlanks()) {
      words.add(scanner.word());
    }
    scanner.take(";");
    scanner.skipLines();
    scanner.expect("do");
    return Flow.forLoop(name, words, closedBy("done"));
  }

  private ScriptCommand caseOf() {
    Word subject = scanner.word();
    scanner.skipLines();
    scanner.expect("in");
    List<Flow.Branch> branches = new ArrayList<>();
    for (scanner.skipLines(); !takeKeyword("esac"); scanner.skipLines()) {
      List<Word> patterns = new ArrayList<>();
      scanner.take("(");
      do {
        scanner.skipBlanks();
        patterns.add(scanner.word());
        scanner.skipBlanks();
      } while (scanner.take("|"));
      scanner.expect(")");
      branches.add(new Flow.Branch(patterns, listUntil(";;", "esac")));
      scanner.take(";;");
    }
    return Flow.caseOf(subject, branches);
  }

  private ScriptCommand function(String name) {
    scanner.skipBlanks();
    scanner.take("()");
    scanner.skipLines();
    return Flow.definition(name, scanner.nested(this::command));
  }

  private ScriptCommand simple() {
    List<Word> words = new ArrayList<>();
    List<Redirection> redirections = new ArrayList<>();
    while (true) {
      scanner.skipBlanks();
      if (words.size() == 1 && Scanner.isName(words.get(0).plain()) && scanner.at("()")) {
        return function(words.get(0).plain());
      }
      if (!takeRedirection(redirections)) {
        if (!scanner.atWord()) {
          break;
        }
        words.add(scanner.word());
      }
    }
    if ((words.isEmpty() && redirections.isEmpty()) || scanner.at("(")) {
      throw scanner.notUnderstood();
    }
    return new SimpleCommand(words, redirections, /* alone= */ false);
  }

  private boolean takeRedirection(List<Redirection> redirections) {
    for (String operator : Redirection.OPERATORS) {
      if (scanner.take(operator)) {
        scanner.skipBlanks();
        return redirections.add(new Redirection(operator, scanner.word()));
      }
    }
    return false;
  }

  private boolean takeKeyword(String keyword) {
    boolean found = scanner.atKeyword(keyword) && scanner.take(keyword);
    if (found) {
      scanner.skipBlanks();
    }
    return found;
  }
}
