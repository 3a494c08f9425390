/** Results for people and for programs: the terminal, JSON, JUnit XML and output files. */
package ctldsim.runner.report;
