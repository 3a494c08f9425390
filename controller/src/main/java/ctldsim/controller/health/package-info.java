/**
 * Whether a node is fit for service: its registrations, its pings, and what administrators order.
 */
package ctldsim.controller.health;
