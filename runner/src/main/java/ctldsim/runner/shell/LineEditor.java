package ctldsim.runner.shell;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** The shell on a terminal, with history and completion. Only this class loads JLine. */
public final class LineEditor {
  private static final int NARROWEST = 40;

  private LineEditor() {}

  /** Reads lines until the user leaves. */
  public static void drive(Shell shell) {
    try (Terminal terminal = TerminalBuilder.builder().system(true).dumb(true).build()) {
      // Ctrl-C while a command runs would end the JVM, and lose the story.
      terminal.handle(Terminal.Signal.INT, signal -> {});
      LineReaderBuilder builder =
          LineReaderBuilder.builder()
              .terminal(terminal)
              .appName("ctldsim")
              .parser(new DefaultParser().escapeChars(null))
              .completer((unused, line, candidates) -> complete(shell, line, candidates))
              .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
              .option(LineReader.Option.INSERT_TAB, false);
      historyFile().ifPresent(file -> builder.variable(LineReader.HISTORY_FILE, file));
      read(builder.build(), shell);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static void read(LineReader reader, Shell shell) {
    while (!shell.isOver()) {
      try {
        String typed = reader.readLine(shell.prompt().replace("%", "%%"));
        int columns = reader.getTerminal().getColumns();
        shell.fitTo(columns < NARROWEST ? Integer.MAX_VALUE : columns);
        // Pasted text arrives as one line with breaks in it.
        shell.readAll(Splitter.on('\n').split(typed).iterator());
      } catch (UserInterruptException interrupted) {
        shell.stopWriting();
      } catch (EndOfFileException end) {
        return;
      }
    }
  }

  private static void complete(Shell shell, ParsedLine line, List<Candidate> candidates) {
    for (String word :
        Completions.after(
            line.words().subList(0, line.wordIndex()), line.word(), shell.simulation())) {
      candidates.add(new Candidate(word, word, null, null, null, null, !word.endsWith("=")));
    }
  }

  /** Empty where there is no folder to keep it in. */
  private static Optional<Path> historyFile() {
    String state = System.getenv("XDG_STATE_HOME");
    Path folder =
        (Strings.isNullOrEmpty(state)
                ? Path.of(System.getProperty("user.home"), ".local", "state")
                : Path.of(state))
            .resolve("ctldsim");
    try {
      return Optional.of(Files.createDirectories(folder))
          .filter(Files::isWritable)
          .map(made -> made.resolve("history"));
    } catch (IOException readOnly) {
      return Optional.empty();
    }
  }
}
