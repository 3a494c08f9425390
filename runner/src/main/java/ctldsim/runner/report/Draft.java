package ctldsim.runner.report;

import static java.nio.file.StandardOpenOption.WRITE;

import com.google.common.io.ByteStreams;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/** A temporary file that becomes an output once it is whole. It outlives no failure or signal. */
final class Draft implements AutoCloseable {
  private static final Set<Path> UNFINISHED = ConcurrentHashMap.newKeySet();

  /** Writers share this lock. The JVM's exit waits for them, and then keeps it for good. */
  private static final ReadWriteLock EXIT = new ReentrantReadWriteLock();

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(Draft::exit));
  }

  private static volatile Runnable lastWork = () -> {};

  private final Path path;

  Draft(Path folder) throws IOException {
    // A process id is not unique among the machines that share a sweep's folder.
    path =
        folder.resolve(
            ".ctldsim-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
    EXIT.readLock().lock();
    try {
      UNFINISHED.add(Files.createFile(path));
    } finally {
      EXIT.readLock().unlock();
    }
  }

  static void atExit(Runnable work) {
    lastWork = work;
  }

  private static void exit() {
    try {
      lastWork.run();
    } finally {
      deleteUnfinished();
    }
  }

  @SuppressWarnings("LockNotBeforeTry") // No draft may begin after this.
  private static void deleteUnfinished() {
    EXIT.writeLock().lock();
    UNFINISHED.forEach(draft -> draft.toFile().delete());
  }

  Path path() {
    return path;
  }

  /** Gives {@code file} this content. One that exists keeps its owner, mode and hard links. */
  void publishAs(Path file) throws IOException {
    EXIT.readLock().lock();
    try {
      if (!Files.exists(file) || canStandInFor(file)) {
        Files.move(path, file, StandardCopyOption.ATOMIC_MOVE);
      } else {
        copyInto(file);
      }
    } finally {
      EXIT.readLock().unlock();
    }
  }

  /** Takes on the owner and mode of {@code file}, and says whether nothing else sets them apart. */
  private boolean canStandInFor(Path file) throws IOException {
    PosixFileAttributeView own = Files.getFileAttributeView(path, PosixFileAttributeView.class);
    if (own == null) {
      return true;
    }
    PosixFileAttributes old = Files.readAttributes(file, PosixFileAttributes.class);
    try {
      own.setGroup(old.group());
      own.setOwner(old.owner());
      own.setPermissions(old.permissions());
    } catch (FileSystemException onlyRootMay) {
      return false;
    }
    return Files.getAttribute(file, "unix:nlink").equals(1);
  }

  /** The file grows first, so that a full disk shows before any old byte is overwritten. */
  private void copyInto(Path file) throws IOException {
    try (FileChannel from = FileChannel.open(path);
        FileChannel to = FileChannel.open(file, WRITE)) {
      long oldSize = to.size();
      try {
        copy(from, to, oldSize);
      } catch (IOException full) {
        to.truncate(oldSize);
        throw full;
      }
      copy(from, to, 0);
      to.truncate(from.size());
    }
  }

  private static void copy(FileChannel from, FileChannel to, long start) throws IOException {
    ByteStreams.copy(
        Channels.newInputStream(from.position(start)),
        Channels.newOutputStream(to.position(start)));
  }

  @Override
  public void close() throws IOException {
    Files.deleteIfExists(path);
    UNFINISHED.remove(path);
  }
}
