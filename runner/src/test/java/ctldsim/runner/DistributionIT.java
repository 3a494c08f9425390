package ctldsim.runner;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import ctldsim.runner.cli.Invoked;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Unpacks the tarball where a path has a blank, and runs it from elsewhere through a link. */
class DistributionIT {
  @TempDir static Path folder;
  private static Path home;
  private static String launcher;

  @BeforeAll
  static void unpack() throws IOException {
    home = Files.createDirectories(folder.resolve("my tools/ctld sim"));
    Invoked tar =
        run(
            Map.of(),
            "tar",
            "-xzf",
            System.getProperty("tarball"),
            "--strip-components=1",
            "-C",
            home.toString());
    assertThat(tar.status()).as(tar.stderr()).isZero();
    Path link = Files.createDirectory(folder.resolve("my bin")).resolve("sim");
    launcher =
        Files.createSymbolicLink(link, Path.of("../my tools/ctld sim/bin/ctldsim")).toString();
  }

  private static Invoked run(Map<String, String> environment, String... command)
      throws IOException {
    Path stdout = folder.resolve("stdout");
    Path stderr = folder.resolve("stderr");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(stdout.toFile())
            .redirectError(stderr.toFile());
    builder.environment().putAll(environment);
    Process process = builder.start();
    try {
      await().atMost(5, MINUTES).until(() -> !process.isAlive());
    } finally {
      process.destroyForcibly();
    }
    return new Invoked(process.exitValue(), Files.readString(stdout), Files.readString(stderr));
  }

  private static String wholeStory(Map<String, String> environment) throws IOException {
    Invoked run = run(environment, launcher, "run", "-v", home.resolve("scenarios").toString());
    assertThat(run.status()).as(run.stderr()).isZero();
    return run.stdout();
  }

  @Test
  void itRunsItsExampleAndKeepsTheExitStatus() throws IOException {
    String example = "my tools/ctld sim/scenarios/examples/late-binding.yaml";

    Invoked passing = run(Map.of(), launcher, "run", example);
    assertThat(passing.stdout()).startsWith("PASS " + example).endsWith("\n1 passed, 0 failed\n");
    assertThat(passing.status()).isZero();
    assertThat(run(Map.of(), launcher, "run", "--slurm", "26.05", example).status()).isEqualTo(1);
    assertThat(run(Map.of(), launcher, "--version").stdout()).matches("ctldsim \\d.*\n");
    assertThat(home.resolve("conf/cloud-gpu/slurm.conf")).isRegularFile();
  }

  @Test
  void everyLibraryComesWithItsLicenceAndNotices() throws IOException {
    String index = Files.readString(home.resolve("licenses/README.md"));
    try (Stream<Path> jars = Files.list(home.resolve("lib"))) {
      for (Path jar : jars.toList()) {
        String library = jar.getFileName().toString().replaceFirst("(-\\d.*)?\\.jar", "");
        if (!library.startsWith("ctldsim")) {
          Matcher row = Pattern.compile("`" + library + "`.*]\\((.+)\\) \\|\\n").matcher(index);
          assertThat(row.find()).as("licenses/README.md has a row for %s", library).isTrue();
          assertThat(home.resolve("licenses").resolve(row.group(1))).isNotEmptyFile();
          assertNoticesAreCopied(jar, home.resolve("licenses").resolve(library));
        }
      }
    }
  }

  private static void assertNoticesAreCopied(Path jar, Path copies) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      zip.stream()
          .map(ZipEntry::getName)
          .filter(name -> name.matches("(?i).*(licen[cs]e|notice|copying)[^/]*(?<!\\.class)"))
          .forEach(name -> assertThat(copies.resolve(name)).isNotEmptyFile());
    }
  }

  @Test
  void itsShellOpensTheCloudExample() throws IOException {
    Invoked shell = run(Map.of(), "sh", "-c", "echo 'sinfo -h -o %N' | \"$0\" shell", launcher);
    assertThat(shell.stdout()).as(shell.stderr()).isEqualTo("gpu[1-8]\n");
  }

  @Test
  void aStoryThatFeedsItselfStopsAtALimitInASmallHeap() throws IOException {
    String story =
        """
        conf: my tools/ctld sim/conf/minimal
        files:
          again.sh: |
            #!/bin/sh
            sbatch again.sh
        steps:
          - run: sbatch again.sh
          - advance: 3000d
        """;
    Files.writeString(folder.resolve("endless.yaml"), story);

    Invoked run = run(Map.of("CTLDSIM_JAVA_OPTIONS", "-Xmx256m"), launcher, "run", "endless.yaml");

    assertThat(run.stderr()).contains("endless.yaml:8: error:", "passes the limit of");
    assertThat(run.status()).isEqualTo(2);
  }

  @Test
  void aReplayFixesItsYoungHeapUnlessTheUserSizesTheHeap() throws IOException {
    String print = "-XX:+PrintCommandLineFlags";
    assertThat(run(Map.of("CTLDSIM_JAVA_OPTIONS", print), launcher, "replay", "--help").stdout())
        .contains("-XX:MaxNewSize=");
    assertThat(
            run(
                    Map.of("CTLDSIM_JAVA_OPTIONS", print, "JAVA_TOOL_OPTIONS", "-Xmx64m"),
                    launcher,
                    "replay",
                    "--help")
                .stdout())
        .contains("-XX:MaxHeapSize=67108864")
        .doesNotContain("-XX:MaxNewSize=");
  }

  @Test
  void everyStoryIsTheSameInATurkishLocaleAndAnotherTimeZone() throws IOException {
    Map<String, String> abroad =
        Map.of(
            "TZ", "Pacific/Chatham",
            "CTLDSIM_CACHE", "",
            "CTLDSIM_JAVA_OPTIONS",
                "-Duser.language=tr -Duser.country=TR -Dfile.encoding=ISO-8859-9");

    assertThat(wholeStory(abroad)).isEqualTo(wholeStory(Map.of()));
  }

  @Test
  void everyStoryIsTheSameOnTheOtherJdksOfThisComputer() throws IOException {
    Set<Path> others = otherJdks();
    assumeFalse(others.isEmpty(), "no other JDK of version 17 or later in /usr/lib/jvm");

    String usual = wholeStory(Map.of());
    for (Path jdk : others) {
      assertThat(wholeStory(Map.of("JAVA_HOME", jdk.toString(), "CTLDSIM_CACHE", "")))
          .as("%s", jdk)
          .isEqualTo(usual);
    }
  }

  private static Set<Path> otherJdks() throws IOException {
    Set<Path> found = new TreeSet<>();
    Path installed = Path.of("/usr/lib/jvm");
    if (Files.isDirectory(installed)) {
      try (Stream<Path> listing = Files.list(installed)) {
        for (Path jdk : listing.filter(each -> Files.exists(each.resolve("release"))).toList()) {
          Matcher version =
              Pattern.compile("JAVA_VERSION=\"(\\d+)")
                  .matcher(Files.readString(jdk.resolve("release")));
          if (version.find() && Integer.parseInt(version.group(1)) >= 17) {
            found.add(jdk.toRealPath());
          }
        }
      }
    }
    found.remove(Path.of(System.getProperty("java.home")).toRealPath());
    return found;
  }
}
