package ctldsim.runner.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
  private static final String CONF =
      """
      # Universit\u00e9
      DefMemPerCPU=100
      NodeName=n[1-2] CPUs=12 Sockets=2 RealMemory=4000
      PartitionName=main Nodes=ALL Default=YES MaxTime=60
      """;

  @TempDir Path folder;

  private Invoked check(byte[] content) throws IOException {
    Files.write(folder.resolve("slurm.conf"), content);
    return Invoked.ctldsim("check", folder);
  }

  @Test
  void aFindingHasItsLineItsConsequenceAndItsCure() throws IOException {
    Path file = Files.writeString(folder.resolve("slurm.conf.new"), CONF);
    Invoked run = Invoked.ctldsim("check", "--prove", folder.resolve("proofs"), file);
    assertThat(run.stdout().replace(folder + "/", ""))
        .isEqualTo(
            """
        2 nodes (0 in a cloud), 4 CPUs, 0 GPUs, 1 partition, under Slurm 26.11

        slurm.conf.new:3: warning: cpus-reset
            3 | NodeName=n[1-2] CPUs=12 Sockets=2 RealMemory=4000
          CPUs=12 does not fit Sockets=2 CoresPerSocket=1 ThreadsPerCore=1, so Slurm resets n[1-2] to
          CPUs=2.
          fix: Copy the line that slurmd -C prints on the node, or give CPUs alone
          proof: ctldsim run -v proofs/cpus-reset.yaml

        0 errors, 1 warning, 0 notes
        """);
    assertThat(Invoked.ctldsim("run", folder.resolve("proofs")).status()).isZero();
  }

  @Test
  void howTheFileWasSavedChangesNothing() throws IOException {
    Invoked clean = check(CONF.getBytes(UTF_8));
    assertThat(check(CONF.replace('\n', '\r').getBytes(UTF_8))).isEqualTo(clean);
    assertThat(check(CONF.getBytes(UTF_16))).isEqualTo(clean);
    assertThat(check(CONF.getBytes(ISO_8859_1))).isEqualTo(clean);
    assertThat(check(("\ufeff" + CONF.replace("\n", " \t\r\n").strip()).getBytes(UTF_8)))
        .isEqualTo(clean);
  }

  @Test
  void aPastedBlankOrAnEmptyFileIsNamedAsTheCause() throws IOException {
    assertThat(check(CONF.replace(" CPUs", "\u00a0CPUs").getBytes(UTF_8)).stderr())
        .contains("slurm.conf:3", "no-break");
    assertThat(check(new byte[0]).stderr()).contains("declares no node and no partition");
  }

  @Test
  void whatNoSlurmCouldReadIsStatusTwo() throws IOException {
    Invoked run = check(CONF.replace("RealMemory", "RealMemry").getBytes(UTF_8));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.stdout()).isEmpty();
    assertThat(run.stderr()).contains("slurm.conf:3", "did you mean RealMemory?");
  }

  @Test
  void anAbsoluteIncludeIsReadFromTheFolderWithANote() throws IOException {
    Files.writeString(folder.resolve("nodes.conf"), CONF);
    Invoked run = check("Include /etc/slurm/nodes.conf".getBytes(UTF_8));
    assertThat(run.stderr())
        .contains("note: Include /etc/slurm/nodes.conf is read from nodes.conf");
    assertThat(run.stdout()).contains("nodes.conf:3: warning: cpus-reset");
  }

  @Test
  void namesStayTextOnTheTerminalAndInAProof() throws IOException {
    Files.writeString(
        folder.resolve("slurm.conf"),
        "NodeName=n[1-2] CPUs=2\nPartitionName=\"a'b: {c}\033[2J\" Nodes=ALL\n");
    Invoked run = Invoked.ctldsim("check", "--prove", folder.resolve("proofs"), folder);
    assertThat(run.stdout() + run.stderr()).doesNotContain("\033").contains("\\x1b[2J");
    assertThat(Invoked.ctldsim("run", folder.resolve("proofs")).stdout())
        .endsWith("2 passed, 0 failed\n");
  }
}
