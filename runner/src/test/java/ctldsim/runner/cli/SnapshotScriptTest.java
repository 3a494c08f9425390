package ctldsim.runner.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the script against commands that print a recorded snapshot. */
@DisabledOnOs(OS.WINDOWS)
class SnapshotScriptTest {
  private static final Path CAMPUS =
      RealSnapshotsTest.SNAPSHOTS.resolve("fairshare-static").toAbsolutePath();

  @TempDir Path folder;

  @BeforeEach
  void makeALoginNode() throws IOException {
    Path etc = Files.createDirectories(folder.resolve("etc"));
    Files.writeString(
        etc.resolve("slurm.conf"),
        "AccountingStoragePass=secret\nJobCompLoc=http://me:secret@elastic/x\n"
            + "include "
            + etc
            + "/%c.conf # the rest\nInclude slurmdbd.conf");
    Files.copy(CAMPUS.resolve("slurm.conf"), etc.resolve("campus.conf"));
    Files.writeString(etc.resolve("slurmdbd.conf"), "StorageUser=secret\n");
    Files.writeString(etc.resolve("slurm.key"), "secret");
    Files.writeString(folder.resolve("snapshot.sh"), Invoked.ctldsim("snapshot-script").stdout());
    command(
        "scontrol",
        """
        for last; do :; done
        if [ "$last" = config ]; then
          echo 'AccountingStorageType   = accounting_storage/slurmdbd'
          echo 'ClusterName             = campus'
        else
          [ "$SLURM_BITSTR_LEN${SLURM_TIME_FORMAT:-}" = 0 ] && cat "$STATE/$last"
        fi
        """);
    command("sacctmgr", "[ \"$1\" != dump ] && cat \"$STATE/qos\"");
    command("sshare", "cat \"$STATE/shares\"");
    command("date", "cat \"$STATE/taken\"");
  }

  private void command(String name, String body) throws IOException {
    Path file = Files.createDirectories(folder.resolve("bin")).resolve(name);
    assertThat(Files.writeString(file, "#!/bin/sh\n" + body).toFile().setExecutable(true)).isTrue();
  }

  private Invoked runScript() throws IOException, InterruptedException {
    ProcessBuilder builder =
        new ProcessBuilder("sh", "snapshot.sh", "my site").directory(folder.toFile());
    builder.environment().put("PATH", folder.resolve("bin") + ":/usr/bin:/bin");
    builder.environment().put("SLURM_CONF", folder.resolve("etc/slurm.conf").toString());
    builder.environment().put("SLURM_TIME_FORMAT", "relative");
    builder.environment().put("STATE", CAMPUS.resolve("state").toString());
    Process process = builder.start();
    String stderr = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Invoked(process.waitFor(), "", stderr);
  }

  @Test
  void aUserWhoMayNotDumpGetsAFolderThatOpens() throws IOException, InterruptedException {
    Invoked script = runScript();
    Path site = folder.resolve("my site");

    assertThat(script.status()).isZero();
    assertThat(script.stderr()).contains("only an administrator may run sacctmgr dump");
    assertThat(site.resolve("state/accounts")).doesNotExist();
    assertThat(Invoked.ctldsim("forecast", site).stdout()).contains("36 jobs wait");
    try (Stream<Path> files = Files.walk(site)) {
      assertThat(files.filter(Files::isRegularFile))
          .allSatisfy(file -> assertThat(file).content(UTF_8).doesNotContain("secret"));
    }
  }

  @Test
  void aFolderThatIsInUseIsLeftAlone() throws IOException, InterruptedException {
    Path own =
        Files.writeString(
            Files.createDirectory(folder.resolve("my site")).resolve("slurm.conf"), "mine");

    assertThat(runScript().status()).isEqualTo(1);
    assertThat(own).hasContent("mine");
  }
}
