package ctldsim.runner.report;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;

/** Stdout or stderr, which remembers why a write failed, as a PrintWriter does not. */
final class ProcessStream extends FileOutputStream {
  private volatile String cause = "";

  ProcessStream(FileDescriptor descriptor) {
    super(descriptor);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    try {
      super.write(bytes, offset, length);
    } catch (IOException failure) {
      cause = OutputFile.causeOf(failure);
      throw failure;
    }
  }

  String causeOfFailure() {
    return cause;
  }
}
