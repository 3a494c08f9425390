/** What every part of the controller uses: refusals, timers and resource totals. */
package ctldsim.controller.core;
