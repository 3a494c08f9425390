/** What a node does with its GPUs: access, environment, binding, device memory and rails. */
package ctldsim.nodesim.device;
