package ctldsim.nodesim.script;

/** What a process asks of the node that it runs on, beside its devices. */
public interface ProcessHost {
  /** For a process that belongs to no step, and so has no limit and no watcher. */
  ProcessHost NONE =
      new ProcessHost() {
        @Override
        public boolean allocateMemory(long mebibytes) {
          return true;
        }

        @Override
        public void survivedKill() {}
      };

  /** Holds memory until the step ends. If that fails, the kernel kills the process that asked. */
  boolean allocateMemory(long mebibytes);

  /** The process has been sent SIGKILL, and is still there. */
  void survivedKill();
}
