package ctldsim.protocol.node;

import ctldsim.common.process.User;

/** Why a node is out of service, and who said so when. */
public record NodeReason(String text, User user, long time) {}
