package ctldsim.protocol.job;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PendingReasonTest {
  @ParameterizedTest
  @EnumSource(value = ReasonCode.class, mode = EnumSource.Mode.EXCLUDE, names = "OTHER")
  void everyReasonIsFoundByItsText(ReasonCode code) {
    PendingReason reason = new PendingReason(code, code.hasDetail() ? "Some detail" : "");
    assertThat(PendingReason.parse(reason.text())).contains(reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          MaxMemPerLimit                           | PARTITION
          MaxJobsPerAccount                        | ACCOUNTING_LIMIT
          QOSMaxJobsPerUserLimit                   | ACCOUNTING_LIMIT
          AssocGrpCpuLimit                         | ACCOUNTING_LIMIT
          Reservation                              | RESERVATION
          Reservation night was deleted            | HOLD
          ReqNodeNotAvail, UnavailableNodes:n[1-2] | NODES_NOT_AVAILABLE
          """)
  void squeuesWordHasACategory(String text, ReasonCategory category) {
    assertThat(PendingReason.parse(text).map(PendingReason::category)).contains(category);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "BurstBufferStageIn", "Resources2", "Reservation was deleted"})
  void otherWordsAreNotFound(String text) {
    assertThat(PendingReason.parse(text)).isEmpty();
  }
}
