package ctldsim.runner.sweep;

import com.google.common.collect.ImmutableList;
import ctldsim.common.error.Notice;

/** What one run measured, and what it had to say. */
public record RunResult(Run run, Figures figures, ImmutableList<Notice> notices) {}
