package ctldsim.protocol.job;

import static org.assertj.core.api.Assertions.assertThat;

import ctldsim.protocol.job.Submission.Given;
import org.junit.jupiter.api.Test;

class SubmissionTest {
  @Test
  void eachGivenPartIsInTheSet() {
    assertThat(Given.setOf(false, false, false, false)).isEmpty();
    assertThat(Given.setOf(true, false, false, false)).containsExactly(Given.PARTITION);
    assertThat(Given.setOf(false, true, false, false)).containsExactly(Given.ACCOUNT);
    assertThat(Given.setOf(false, false, true, false)).containsExactly(Given.QOS);
    assertThat(Given.setOf(false, false, false, true)).containsExactly(Given.MEMORY);
    assertThat(Given.setOf(true, true, true, true)).containsExactly(Given.values());
  }
}
