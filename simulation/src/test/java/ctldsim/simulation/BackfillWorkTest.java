package ctldsim.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import ctldsim.common.effort.Chore;
import ctldsim.common.effort.Effort;
import ctldsim.protocol.Shortcut;
import ctldsim.protocol.Shortcuts;
import ctldsim.simulation.CrowdedStory.Feature;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Guards the speed of a replay by counts of its work, which are the same on every machine. */
class BackfillWorkTest {
  private static final int JOBS = 150;

  /** The limits are a tenth above today's counts. Lower them when a change saves work. */
  @ParameterizedTest
  @CsvSource({
    "NONE, 1550, 5800, 2600, 3700",
    "CLOUD, 1525, 5500, 2625, 3700",
    "TREE, 2100, 9100, 3325, 4325",
  })
  void aCrowdedClusterTakesNoMoreWork(
      Feature feature, long plans, long startTimes, long choices, long offers) {
    Effort effort = effortOf(feature, Shortcuts.UNSEEN_PLANS);

    assertThat(effort.countOf(Chore.PLAN)).isBetween(1L, plans);
    assertThat(effort.countOf(Chore.START_TIME)).isBetween(1L, startTimes);
    assertThat(effort.countOf(Chore.NODE_CHOICE)).isBetween(1L, choices);
    assertThat(effort.countOf(Chore.OFFER)).isBetween(1L, offers);
  }

  @ParameterizedTest
  @CsvSource({
    "PUT_OFF_PLANS, PLAN",
    "CONTINUE_PASS, PLAN",
    "SKIP_LATE_PLANS, PLAN",
    "RESUME_SEARCH, START_TIME",
    "COUNT_ROOM, NODE_CHOICE",
    "KEEP_CHOICES, NODE_CHOICE",
    "KEEP_OFFERS, OFFER",
  })
  void eachShortcutSavesWork(Shortcut shortcut, Chore chore) {
    long with = effortOf(Feature.NONE, Shortcuts.UNSEEN_PLANS).countOf(chore);
    long without = effortOf(Feature.NONE, Shortcuts.UNSEEN_PLANS.without(shortcut)).countOf(chore);

    assertThat(with).isLessThan(without);
  }

  private static Effort effortOf(Feature feature, Shortcuts shortcuts) {
    CrowdedStory story = new CrowdedStory(1, feature);
    Simulation simulation = new Simulation(story.cluster(), notice -> {});
    simulation.allow(shortcuts);
    simulation.begin();
    story.playOn(simulation, JOBS);
    simulation.loop().runUntil(simulation.loop().now() + 3600);
    return simulation.loop().effort();
  }
}
