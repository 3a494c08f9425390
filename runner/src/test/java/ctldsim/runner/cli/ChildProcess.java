package ctldsim.runner.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;

/** Runs ctldsim in a JVM of its own, for tests of redirections, signals and PATH. */
public final class ChildProcess {
  private static final String FUNCTION =
      "ctldsim() { exec \"$JAVA\" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC "
          + Main.class.getName()
          + " \"$@\"; }; ";

  private ChildProcess() {}

  /** Starts a line of sh in {@code folder}. There {@code ctldsim} takes its shell's place. */
  public static Process start(Path folder, String line) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder("sh", "-c", FUNCTION + line).directory(folder.toFile());
    builder.environment().put("JAVA", System.getProperty("java.home") + "/bin/java");
    builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
    return builder.start();
  }

  /** Runs such a line, whose stderr must be short, to its end. */
  public static Invoked run(Path folder, String line) throws IOException, InterruptedException {
    Process process = start(folder, line);
    process.getOutputStream().close();
    String stdout = new String(process.getInputStream().readAllBytes(), UTF_8);
    String stderr = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Invoked(process.waitFor(), stdout, stderr);
  }
}
