package ctldsim.controller.rpc;

import ctldsim.common.process.User;
import ctldsim.protocol.Done;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Refuses callers who may not change the cluster, with the error that Slurm gives them. */
final class AdminAccess {
  private AdminAccess() {}

  /** A handler that makes {@code change} for the callers that are {@code allowed}. */
  static <Q> BiFunction<User, Q, Done> onlyFor(Predicate<User> allowed, Consumer<Q> change) {
    return (caller, request) -> {
      require(allowed.test(caller));
      change.accept(request);
      return Done.DONE;
    };
  }

  static void require(boolean allowed) {
    if (!allowed) {
      throw new SlurmRefusal(SlurmError.INVALID_USER);
    }
  }
}
