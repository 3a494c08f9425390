package ctldsim.runner.html;

import ctldsim.nodesim.machine.MachineState;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeStatus;

/** How a span of a lane is drawn. The legend is in lanes.js. */
enum SpanStyle {
  NOTHING,
  OFF,
  CHANGING,
  IDLE,
  BUSY,
  FAULT,
  UNKNOWN,
  PENDING,
  CONFIGURING,
  RUNNING,
  SUSPENDED,
  COUNT,
  DEVICE,
  DONE,
  FAILED;

  /** The look of a job or a step in this state. */
  static SpanStyle of(JobState state) {
    return switch (state) {
      case PENDING, REQUEUE_HOLD, RESV_DEL_HOLD, SPECIAL_EXIT, EXPEDITING -> PENDING;
      case CONFIGURING, COMPLETING -> CONFIGURING;
      case RUNNING -> RUNNING;
      case SUSPENDED, STOPPED -> SUSPENDED;
      case COMPLETED -> DONE;
      default -> FAILED;
    };
  }

  static SpanStyle of(NodeStatus status) {
    if (status.has(NodeFlag.REBOOT_ISSUED)) {
      return CHANGING;
    }
    if (status.isDown() || status.isDrained() || status.has(NodeFlag.INVALID_REG)) {
      return FAULT;
    }
    if (status.has(NodeFlag.POWERING_UP) || status.has(NodeFlag.POWERING_DOWN)) {
      return CHANGING;
    }
    if (status.has(NodeFlag.POWERED_DOWN)) {
      return OFF;
    }
    if (status.has(NodeFlag.NOT_RESPONDING)) {
      return FAULT;
    }
    return switch (status.base()) {
      case IDLE -> IDLE;
      case ALLOCATED, MIXED -> BUSY;
      default -> UNKNOWN;
    };
  }

  static SpanStyle of(MachineState state) {
    return switch (state) {
      case OFF -> OFF;
      case BOOTING, STOPPING -> CHANGING;
      case UP -> IDLE;
      case HUNG -> FAULT;
    };
  }

  boolean isFinal() {
    return this == DONE || this == FAILED;
  }
}
