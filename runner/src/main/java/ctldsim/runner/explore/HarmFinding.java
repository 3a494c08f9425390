package ctldsim.runner.explore;

import java.util.List;

/**
 * One group of harms, with the shortest story that does it.
 *
 * @param name of its file, without the extension
 * @param stories how many did this harm
 * @param cures each makes {@code scenario} pass; none may be known
 * @param scenario the text of a file that fails while the harm is there
 */
record HarmFinding(
    String name,
    Harm harm,
    int stories,
    List<String> narration,
    List<String> cures,
    String scenario,
    int steps) {}
