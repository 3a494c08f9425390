package ctldsim.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No command destroys a file, or loses its results without a word. */
class OutputOptionsTest {
  private static final String STORY = "conf: .\nsteps:\n  - run: sinfo\n";
  private static final String REPLAY = "replay one.sacct --cluster . ";

  @TempDir Path folder;

  @BeforeEach
  void writeTheUsersFiles() throws IOException {
    write("slurm.conf", "NodeName=n1 CPUs=3 Sockets=2\nPartitionName=p Nodes=ALL Default=YES\n");
    write("one.sacct", "JobID|Submit|Elapsed|ReqCPUS\n1|2026-03-02T09:00:00|01:00:00|1\n");
    write("a.yaml", STORY);
    write("b.yaml", STORY);
    write("cpus-reset.yaml", STORY);
    write("job-loops-mine.yaml", STORY);
    write("other.xml", "<?xml version=\"1.0\"?>\n<testsuite name=\"theirs\" tests=\"0\"/>\n");
    write("other.html", "<!doctype html>\n<title>ctldsim</title>\n");
    write("empty", "");
    Files.createLink(folder.resolve("hard-empty"), folder.resolve("empty"));
    Files.createLink(folder.resolve("hard.yaml"), folder.resolve("a.yaml"));
    Files.createSymbolicLink(folder.resolve("soft"), Path.of("slurm.conf"));
    Files.createSymbolicLink(folder.resolve("to-new"), Path.of("new"));
    Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));
  }

  private void write(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text);
  }

  /** In the {@code line}, @ stands for the folder. */
  private Invoked ctldsim(String line) {
    return Invoked.ctldsim(
        Splitter.on(' ')
            .splitToStream(line)
            .map(word -> word.replace("@", folder + "/"))
            .toArray());
  }

  private Map<Path, String> contents() throws IOException {
    Map<Path, String> texts = new TreeMap<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.toList()) {
        texts.put(file, Files.isRegularFile(file) ? Files.readString(file) : "");
      }
    }
    return texts;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          run --junit @a.yaml @b.yaml | is no JUnit report
          run --junit @other.xml @b.yaml | is no JUnit report
          run --junit @hard.yaml @a.yaml | would overwrite the input
          run --junit @none/../a.yaml @b.yaml | is no JUnit report
          run --html @soft @a.yaml | is no page
          run --junit @new --html @./new @a.yaml | --html and --junit both write here
          run --junit @new --html @to-new @a.yaml | both write here
          run --junit @new --html @new/page @a.yaml | both write here
          run --junit @empty --html @hard-empty @a.yaml | both write here
          run --junit /dev/stdout --json @a.yaml | --junit and --json both write here
          run --junit @ @a.yaml | it is a folder
          run --junit @loop @a.yaml | it cannot be written
          diff --html @other.html @a.yaml | is no page
          replay @one.sacct --cluster @ --jobs @slurm.conf | is no CSV of jobs
          replay @one.sacct --cluster @ --jobs @new --html @one.sacct/x | written: not a directory
          sweep @one.sacct --cluster @ --html @b.yaml | is no page
          sweep @one.sacct --cluster @ --out @new --html @new | --html and --out both write here
          sweep @one.sacct --cluster @ --out @new --html @new/sweep.json | both write here
          check --prove @ @ | is no proof
          check --prove @a.yaml @ | cannot be made a folder
          explore --out @ @ | is no finding
          explore --out @a.yaml/x @ | not a directory
          """)
  void aHarmfulOutputIsRefusedBeforeAnyWork(String line, String cause) throws IOException {
    Map<Path, String> before = contents();

    Invoked refused = ctldsim(line);

    assertThat(refused.stderr()).contains(cause);
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.stdout()).isEmpty();
    assertThat(contents()).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "run --junit @empty --html @new/page @a.yaml",
        "run --junit /dev/null --html /dev/null @a.yaml",
        "diff --html @new @a.yaml",
        "replay @one.sacct --cluster @ --jobs @empty --html @to-new",
        "sweep @one.sacct --cluster @ --out @new --html @new/page",
        "check --prove @new @",
        "explore --slurm 26.05 --runs 20 --out @new ../scenarios/conf/cloud-gpu"
      })
  void theSameCommandMayBeGivenAgain(String line) throws IOException {
    Invoked first = ctldsim(line);
    Map<Path, String> written = contents();

    assertThat(first.status()).as(first.stderr()).isLessThan(2);
    assertThat(ctldsim(line).stdout()).isEqualTo(first.stdout());
    assertThat(contents()).isEqualTo(written);
  }

  @ParameterizedTest
  @ValueSource(strings = {"/dev/stdout >>log", "/dev/fd/7 7>>log >>log", "/dev/stderr >>log 2>&1"})
  void aStreamThatLeadsToAFileIsAddedTo(String output) throws Exception {
    write("log", "earlier\n");

    assertThat(ChildProcess.run(folder, "ctldsim " + REPLAY + "--jobs " + output).status())
        .isZero();

    assertThat(folder.resolve("log")).content().matches("(?s)earlier\n.*job_id,.*Mean wait.*");
  }

  @Test
  void aNamedPipeIsWrittenTo() throws Exception {
    Invoked run = ChildProcess.run(folder, "mkfifo p; cat p & ctldsim " + REPLAY + "--jobs p");

    assertThat(run.stdout()).contains("job_id,submit");
    assertThat(Files.isRegularFile(folder.resolve("p"))).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ctldsim run --json a.yaml >/dev/full | stdout cannot be written: no space left
          ctldsim --version >/dev/full | stdout cannot be written
          ctldsim run --junit /dev/full a.yaml | it cannot be written: no space left
          ctldsim run --junit /dev/stdout a.yaml >/dev/full | it cannot be written: no space left
          ctldsim run --junit new a.yaml >new | both write here
          ctldsim run --junit /dev/stdin a.yaml <empty | it is read-only
          """)
  void whatCannotBeWrittenIsAnError(String line, String cause) throws Exception {
    assumeTrue(Files.exists(Path.of("/dev/full")), "needs Linux's devices");

    Invoked run = ChildProcess.run(folder, line);

    assertThat(run.stderr()).containsOnlyOnce("error:").contains(cause);
    assertThat(run.status()).isEqualTo(2);
  }

  @Test
  void aClosedPipeEndsTheShell() throws Exception {
    Invoked run = ChildProcess.run(folder, "yes help | ctldsim shell . | head -n 1");

    assertThat(run.stderr()).contains("stdout cannot be written: broken pipe");
  }

  @Test
  void aSignalLeavesNoTemporaryFile() throws Exception {
    Path out = folder.resolve("new");
    // The replay has begun its file, and waits for a trace that never comes.
    Process replay =
        ChildProcess.start(folder, "mkfifo p; ctldsim replay p --cluster . --jobs new/jobs.csv");
    try {
      await()
          .atMost(Duration.ofMinutes(5))
          .until(() -> Files.isDirectory(out) && out.toFile().list().length > 0);
      replay.destroy();
      replay.waitFor();
    } finally {
      replay.destroyForcibly();
    }

    assertThat(out).isEmptyDirectory();
  }

  @Test
  void theShellSeesItsFoldersScriptsAndSavesOnlyThoseThatItUses() throws Exception {
    write("job.sh", "#!/bin/sh\ncat data\n");
    write("data", "needed\n");
    write("slurm.key", "private\n");
    write("typed", "sbatch job.sh\nadvance 1m\ncat slurm-1.out\nsave new\n");

    assertThat(ChildProcess.run(folder, "ctldsim shell . <typed").stdout())
        .endsWith("needed\nSaved new.\n");
    assertThat(folder.resolve("new")).content().doesNotContain("private");
    assertThat(ctldsim("run @new").status()).isZero();
  }
}
