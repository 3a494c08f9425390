package ctldsim.controller.step;

import static java.util.Objects.requireNonNull;

import ctldsim.protocol.SlurmError;

/** A step does not fit what it was offered. */
final class Misfit extends Exception {
  private final SlurmError error;

  Misfit(SlurmError error, String evidence) {
    super(evidence, null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
    this.error = error;
  }

  SlurmError error() {
    return error;
  }

  String evidence() {
    return requireNonNull(getMessage());
  }
}
