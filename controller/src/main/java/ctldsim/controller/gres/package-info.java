/** What the controller knows of a node's generic resources, and how it hands them out. */
package ctldsim.controller.gres;
