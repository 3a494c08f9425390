package ctldsim.controller.reservation;

import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import org.jspecify.annotations.Nullable;

/** The errors with which Slurm refuses a reservation, or a job in one. */
final class ReservationErrors {
  static final SlurmError INVALID = new SlurmError("Requested reservation is invalid");
  static final SlurmError DENIED = new SlurmError("Access denied to requested reservation");
  static final SlurmError DUPLICATE = new SlurmError("Duplicate reservation name");
  static final SlurmError IN_USE = new SlurmError("Requested reservation is in use");
  static final SlurmError STARTED = new SlurmError("Reservation already started");
  static final SlurmError OVERLAP =
      new SlurmError("Requested reservation overlaps with another reservation");
  static final SlurmError FOR_NOBODY =
      new SlurmError("Reservation request lacks users, groups or accounts");
  static final SlurmError USERS_AND_GROUPS =
      new SlurmError("Reservations can't have users and groups specified, only one or the other");
  static final SlurmError NOT_SKIPPABLE =
      new SlurmError("Reservation given is not skipable, try deleting instead");
  static final SlurmError HAS_CORES = new SlurmError("Core-based reservation can not be updated");
  static final SlurmError TOO_FEW_CORES =
      new SlurmError("Core count for reservation node list is not consistent!");
  static final SlurmError INVALID_CPU_COUNT = new SlurmError("CPU count specification invalid");

  static final SlurmError INVALID_BURST_BUFFER = new SlurmError("Burst Buffer request invalid");
  static final SlurmError INVALID_GROUP = new SlurmError("Invalid group id");
  static final SlurmError INVALID_ACCOUNT =
      new SlurmError("Invalid account or account/partition combination specified");
  static final SlurmError NO_DEFAULT_PARTITION =
      new SlurmError("No partition specified or system default partition");
  static final SlurmError UNSPECIFIED = new SlurmError("Unspecified error");

  private ReservationErrors() {}

  static void refuseIf(boolean flawed, SlurmError error) {
    refuseIf(flawed, error, null);
  }

  static void refuseIf(boolean flawed, SlurmError error, @Nullable String detail) {
    if (flawed) {
      throw new SlurmRefusal(error, detail);
    }
  }
}
