package ctldsim.controller.select;

/** A node's answer to a demand: what it offers, or why it is of no use. */
sealed interface FitResult permits Offer, NodeMisfit {}
