package ctldsim.runner.sweep;

import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import ctldsim.runner.scenario.read.HostFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** The file of the workload. Each run reads it anew, so it must stay as it is. */
final class Trace {
  private final Path file;
  private final BasicFileAttributes atFirst;

  Trace(Path file) {
    this.file = file;
    this.atFirst = attributes();
    if (!atFirst.isRegularFile()) {
      throw new InputException(
          SourceLocation.of(file.toString()),
          "a sweep reads its trace for each run, so that must be a plain file");
    }
  }

  Path file() {
    return file;
  }

  String digest() {
    try {
      return MoreFiles.asByteSource(file).hash(Hashing.sha256()).toString();
    } catch (IOException failure) {
      throw HostFiles.unreadable(file, failure);
    }
  }

  void checkUnchanged() {
    BasicFileAttributes now = attributes();
    if (now.size() != atFirst.size()
        || !now.lastModifiedTime().equals(atFirst.lastModifiedTime())) {
      throw new InputException(
          SourceLocation.of(file.toString()), "the trace changed during the sweep", "sweep a copy");
    }
  }

  private BasicFileAttributes attributes() {
    try {
      return Files.readAttributes(file, BasicFileAttributes.class);
    } catch (IOException failure) {
      throw HostFiles.unreadable(file, failure);
    }
  }
}
