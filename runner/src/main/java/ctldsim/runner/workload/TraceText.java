package ctldsim.runner.workload;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.CountingInputStream;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.format.UserText;
import ctldsim.runner.scenario.read.HostFiles;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** The lines of a trace, gzipped or not, in whatever encoding. It reads once, so a pipe will do. */
final class TraceText implements AutoCloseable {
  static final int MOST_LINE_CHARACTERS = 1 << 20;
  private static final int BUFFER = 1 << 16;
  private static final int MOST_LINES = 500_000_000;

  private final Path file;
  private final long size;
  private final Workload.Listener listener;
  private final CountingInputStream stored;
  private final String head;
  private final Charset charset;
  private final InputStream bytes;
  private final Reader reader;
  private char[] buffer = new char[BUFFER];
  private int position;
  private int filled;
  private boolean afterReturn;
  private int number;
  private String line = "";

  private TraceText(Path file, InputStream raw, Workload.Listener listener) throws IOException {
    this.file = file;
    this.size = file.toFile().length();
    this.listener = listener;
    this.stored = new CountingInputStream(raw);
    InputStream in = new BufferedInputStream(stored, BUFFER);
    byte[] first = peek(in, 2);
    if (first.length == 2 && first[0] == 0x1f && first[1] == (byte) 0x8b) {
      in = new BufferedInputStream(new GZIPInputStream(in, BUFFER), BUFFER);
    }
    first = peek(in, BUFFER);
    this.head = UserText.decode(first);
    // Whether bytes are UTF-8 or Latin-1 is decided for each line, by its first accent.
    Charset found = UserText.charsetOf(first);
    this.charset = found.equals(UTF_16LE) || found.equals(UTF_16BE) ? found : ISO_8859_1;
    this.bytes = in;
    this.reader = new InputStreamReader(in, charset);
    if (head.indexOf('\0') >= 0) {
      throw new InputException(
          file(),
          "this is not text: it has a NUL byte",
          head.startsWith("PK")
              ? "unpack a zip archive, and save a spreadsheet as CSV"
              : "only gzip is unpacked");
    }
  }

  static TraceText open(Path file, Workload.Listener listener) {
    if (Files.isDirectory(file)) {
      throw new InputException(SourceLocation.of(file.toString()), "this is a folder, not a file");
    }
    try {
      // The stream of Files cannot read a pipe through a buffer.
      file.getFileSystem().provider().checkAccess(file, AccessMode.READ);
      InputStream raw = new FileInputStream(file.toFile());
      try {
        return new TraceText(file, raw, listener);
      } catch (IOException | RuntimeException failure) {
        raw.close();
        throw failure;
      }
    } catch (IOException failure) {
      throw unreadable(file, failure);
    }
  }

  private static byte[] peek(InputStream in, int count) throws IOException {
    in.mark(count);
    byte[] first = in.readNBytes(count);
    in.reset();
    return first;
  }

  InputException unreadable(IOException failure) {
    return unreadable(file, failure);
  }

  private static InputException unreadable(Path file, IOException failure) {
    return failure instanceof EOFException || failure instanceof ZipException
        ? new InputException(
            SourceLocation.of(file.toString()),
            "the gzip file is damaged or cut short",
            "copy it again")
        : HostFiles.unreadable(file, failure);
  }

  /** The beginning of the text, by which its format is told. */
  String head() {
    return head;
  }

  SourceLocation file() {
    return SourceLocation.of(file.toString());
  }

  /** The line that was read last. */
  SourceLocation location() {
    return new SourceLocation(file.toString(), number, line);
  }

  /** The next line without its end, or null after the last. */
  @Nullable String nextLine() {
    int length = 0;
    int bits = 0;
    while (position + length < filled || fill()) {
      char next = buffer[position + length];
      if (next == '\n' && length == 0 && afterReturn) {
        position++;
        afterReturn = false;
      } else if (next == '\n' || next == '\r') {
        afterReturn = next == '\r';
        return take(length, 1, bits < 0x80);
      } else {
        bits |= next;
        length++;
      }
    }
    return length == 0 ? null : take(length, 0, bits < 0x80);
  }

  private String take(int length, int ending, boolean ascii) {
    line = new String(buffer, position, length);
    position += length + ending;
    if (!ascii) {
      line =
          charset.equals(ISO_8859_1)
              ? UserText.decode(line.getBytes(ISO_8859_1))
              : line.replace("\uFEFF", "");
    }
    if (++number > MOST_LINES) {
      throw new InputException(
          file(), "the file has more than the limit of " + MOST_LINES + " lines");
    }
    return line;
  }

  /** Reads on, and keeps what has not been taken. */
  private boolean fill() {
    System.arraycopy(buffer, position, buffer, 0, filled - position);
    filled -= position;
    position = 0;
    if (filled == buffer.length) {
      if (filled >= MOST_LINE_CHARACTERS) {
        throw new InputException(
            new SourceLocation(file.toString(), number + 1, ""),
            "the line is longer than the limit of " + MOST_LINE_CHARACTERS + " characters");
      }
      buffer = Arrays.copyOf(buffer, 2 * filled);
    }
    try {
      int count = reader.read(buffer, filled, buffer.length - filled);
      filled += Math.max(0, count);
      reportProgress();
      return count > 0;
    } catch (IOException failure) {
      throw unreadable(file, failure);
    }
  }

  /** The whole text instead of its lines, for a format that has none. */
  Reader asReader() throws IOException {
    PushbackReader text =
        new PushbackReader(
            charset.equals(ISO_8859_1) ? new InputStreamReader(bytes, UTF_8) : reader);
    int first = text.read();
    if (first != '\uFEFF') {
      text.unread(first);
    }
    return text;
  }

  void reportProgress() {
    listener.read(stored.getCount(), size);
  }

  /** All of a file that is short by nature. */
  String whole() {
    StringBuilder text = new StringBuilder();
    for (String next = nextLine(); next != null; next = nextLine()) {
      if (text.append(next).append('\n').length() > MOST_LINE_CHARACTERS) {
        throw new InputException(
            file(), "the file is longer than the limit of " + MOST_LINE_CHARACTERS + " characters");
      }
    }
    return text.toString();
  }

  @Override
  public void close() {
    // Guava's Closeables would start Java's logging, which opens every jar.
    try {
      reader.close();
    } catch (IOException failure) {
      throw unreadable(failure);
    }
  }
}
