package ctldsim.runner.live;

import java.io.ByteArrayOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A caller's stdin. It is read only when someone wants it, and each reader gets all of it. */
final class CallerStdin {
  private static final int CHUNK_BYTES = 1 << 16;

  /** A task that starts after so many chunks have been read misses them, so that they can go. */
  private static final int CHUNKS_KEPT = 128;

  private static final class Chunk {
    final byte[] bytes;
    volatile @Nullable Chunk next;

    Chunk(byte[] bytes) {
      this.bytes = bytes;
    }
  }

  private final Path fifo;
  private final Runnable askCaller;
  private volatile Chunk start = new Chunk(new byte[0]);
  private @Nullable InputStream source;
  private boolean ended;
  private long chunks;

  /** After {@code askCaller}, the caller copies its stdin into the {@code fifo}. */
  CallerStdin(Path fifo, Runnable askCaller) {
    this.fifo = fifo;
    this.askCaller = askCaller;
  }

  /** Copies it to its end, as fast as {@code out} takes it. */
  void copyTo(OutputStream out) throws IOException {
    for (Chunk chunk = after(start); chunk != null; chunk = after(chunk)) {
      out.write(chunk.bytes);
      out.flush();
    }
  }

  byte[] readAll(int mostBytes) throws IOException {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    for (Chunk chunk = after(start); chunk != null; chunk = after(chunk)) {
      all.writeBytes(chunk.bytes);
      if (all.size() > mostBytes) {
        throw new IOException("stdin passes the limit of " + mostBytes + " bytes");
      }
    }
    return all.toByteArray();
  }

  /** Reads the FIFO no further. The caller must have gone, so that no read still waits. */
  synchronized void close() throws IOException {
    ended = true;
    if (source != null) {
      source.close();
    }
  }

  private @Nullable Chunk after(Chunk chunk) throws IOException {
    if (chunk.next == null) {
      readAfter(chunk);
    }
    return chunk.next;
  }

  private synchronized void readAfter(Chunk last) throws IOException {
    if (last.next != null || ended) {
      return;
    }
    if (source == null) {
      askCaller.run();
      source = new FileInputStream(fifo.toFile());
    }
    byte[] buffer = new byte[CHUNK_BYTES];
    int length = source.read(buffer);
    ended = length < 0;
    if (!ended) {
      last.next = new Chunk(Arrays.copyOf(buffer, length));
      start = ++chunks > CHUNKS_KEPT ? last : start;
    }
  }
}
