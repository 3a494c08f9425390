package ctldsim.runner.html;

import ctldsim.controller.job.JobState;
import ctldsim.controller.node.NodeFlag;
import ctldsim.controller.node.NodeStatus;
import ctldsim.nodesim.machine.MachineState;

/** How a span of a lane is drawn. The legend is in lanes.js. */
enum Look {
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
  COUNT,
  DEVICE,
  DONE,
  FAILED;

  /** The look of a job or a step in this state. */
  static Look of(JobState state) {
    return switch (state) {
      case PENDING, REQUEUE_HOLD, RESV_DEL_HOLD, SPECIAL_EXIT -> PENDING;
      case CONFIGURING, COMPLETING -> CONFIGURING;
      case RUNNING -> RUNNING;
      case COMPLETED -> DONE;
      default -> FAILED;
    };
  }

  static Look of(NodeStatus status) {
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

  static Look of(MachineState state) {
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
