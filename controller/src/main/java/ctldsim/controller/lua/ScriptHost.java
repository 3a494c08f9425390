package ctldsim.controller.lua;

import ctldsim.common.conf.ConfigFiles;
import ctldsim.common.error.Notice;
import ctldsim.common.process.ScriptAnswers;
import java.util.function.Consumer;

/**
 * All that a site's script has of the world outside the controller.
 *
 * @param files the folder of slurm.conf, as it is at each moment
 * @param seed for math.random
 */
public record ScriptHost(
    ConfigFiles files, ScriptAnswers answers, long seed, Consumer<Notice> notices) {}
