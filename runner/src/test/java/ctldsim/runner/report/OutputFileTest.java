package ctldsim.runner.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
  @TempDir Path folder;

  @Test
  void aFailureLeavesTheOldFileAndNothingElse() throws IOException {
    Path file = Files.writeString(folder.resolve("out"), "old");
    OutputFile.Content failing =
        out -> {
          out.write("half");
          throw new IOException("No space left on device");
        };

    assertThatThrownBy(() -> OutputFile.write(file, failing)).hasMessageContaining("no space left");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("out");
  }

  @Test
  void everyHardLinkSeesTheNewText() throws IOException {
    Path file = Files.writeString(folder.resolve("out"), "old");
    Path link = Files.createLink(folder.resolve("link"), file);

    for (String text : List.of("longer", "s")) {
      OutputFile.write(file, text);
      assertThat(link).hasContent(text);
    }
  }

  @Test
  void aLinkToNothingYetStaysALink() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("new/out"));

    OutputFile.write(link, "new");

    assertThat(link).isSymbolicLink();
    assertThat(folder.resolve("new/out")).hasContent("new");
  }

  @Test
  void rootLeavesAFileWithItsOwner() throws IOException {
    assumeTrue(System.getProperty("user.name").equals("root"), "only root can give a file away");
    Path file = Files.writeString(folder.resolve("out"), "old");
    Files.setAttribute(file, "unix:uid", 4711);
    Files.setAttribute(file, "unix:gid", 4712);

    OutputFile.write(file, "new");

    assertThat(Files.readAttributes(file, "unix:uid,gid"))
        .containsEntry("uid", 4711)
        .containsEntry("gid", 4712);
  }

  @Test
  void aLinkAndPermissionsSurvive() throws IOException {
    Path file = Files.writeString(folder.resolve("out"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), file);

    OutputFile.write(link, "new");

    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-r-----");
  }
}
