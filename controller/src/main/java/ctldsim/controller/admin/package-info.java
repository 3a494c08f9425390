/** What users and administrators may order for jobs and partitions, and who may order it. */
package ctldsim.controller.admin;
