package ctldsim.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Small inputs that would grow without bound end with status 2, and name the limit. */
class LimitsTest {
  @TempDir Path folder;

  private static void assertRefused(Invoked run, String cause) {
    assertThat(run.stdout() + run.stderr()).contains(cause);
    assertThat(run.status()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      NodeName=n[1-999999999]            | Invalid hostlist
      NodeName=a[1-60000]b[1-60000]      | Invalid hostlist
      Include slurm.conf                 | the files include each other
      NodeName=n[1-1000] CPUs=65000      | at most 50000000 CPUs
      NodeName=n[1-1000] Gres=gpu:1000   | at most 600000 devices
      """)
  void aConfiguration(String line, String cause) throws IOException {
    Files.writeString(folder.resolve("slurm.conf"), "GresTypes=gpu\n" + line);
    assertRefused(Invoked.ctldsim("check", folder), cause);
  }

  @Test
  void aLinkLeadsNoIncludeOutOfTheRoot() throws IOException {
    Path site = Files.createDirectory(folder.resolve("site"));
    Files.createSymbolicLink(
        site.resolve("nodes.conf"), Files.writeString(folder.resolve("private"), "NodeName=n1"));
    Files.writeString(site.resolve("slurm.conf"), "Include nodes.conf");
    assertThat(Invoked.ctldsim("check", site).status()).isZero();
    assertRefused(
        Invoked.ctldsim("check", "--root", site, site),
        "slurm.conf:1: error: nodes.conf lies outside the root");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      sbatch --array=999999998 --wrap true      | passes the limit of 4000000
      sbatch -H --array=0-100000 --wrap true    | limit of 100000 rows
      srun -n 50001 hostname                    | passes the limit of 50000
      sbatch -o f --wrap 'echo x; while true; do cat f; sleep 1; done' | /work/f passes the limit of 32000000
      sbatch -o f --wrap 'echo x; while true; do cat f f f f f f f f f; sleep 1; done' | too much text in one second
      """)
  void aStory(String command, String cause) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("a.yaml"),
            """
        files:
          slurm.conf: |
            MaxArraySize=999999999
            MaxJobCount=1000000
            NodeName=n[1-200] CPUs=256
            PartitionName=main Nodes=ALL Default=YES
        steps:
          - run: %s
          - advance: 30s
          - run: squeue -r
        """
                .formatted(command));
    assertRefused(Invoked.ctldsim("run", file), cause);
  }
}
