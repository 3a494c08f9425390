/** Reads YAML as text with line numbers, and checks it against tables of keys. */
package ctldsim.runner.scenario.yaml;
