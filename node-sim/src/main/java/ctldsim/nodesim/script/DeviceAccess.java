package ctldsim.nodesim.script;

import java.util.List;
import java.util.Optional;

/** The devices as one process finds them. */
public interface DeviceAccess {
  /** For a process that runs on no node, and so sees no device. */
  DeviceAccess NONE =
      new DeviceAccess() {
        @Override
        public Optional<String> errorOnOpening(String path) {
          return Optional.empty();
        }

        @Override
        public List<String> openableGpus() {
          return List.of();
        }

        @Override
        public boolean allocate(long mebibytes) {
          return false;
        }
      };

  /** What reading a device file says, or empty if {@code path} is not one. */
  Optional<String> errorOnOpening(String path);

  /** The name and UUID of each GPU that can be opened. */
  List<String> openableGpus();

  /** Holds device memory until the step ends, if there is that much. */
  boolean allocate(long mebibytes);
}
