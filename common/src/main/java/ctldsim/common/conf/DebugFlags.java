package ctldsim.common.conf;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;

/** The words of DebugFlags. They change only what Slurm logs, so they are checked and no more. */
public final class DebugFlags {
  private static final String WORDS =
      """
      accrue agent auditrpcs audittls backfill backfillmap burstbuffer cgroup conmgr cpu_bind
      cpufrequency data db_archive db_assoc db_event db_job db_qos db_query db_reservation
      db_resource db_step db_tres db_usage db_wckey dbd_agent dependency elasticsearch energy
      federation gang glob_silence gres hetjob interconnect jag jobaccountgather jobcomp
      jobcontainer license metrics mpi namespace net netraw network networkraw no_conf_hash
      nodefeatures power powersave priority profile protocol reservation route sack script
      selecttype steps switch task thread threads tls tracejobs trigger triggers workq workqueue
      """;

  private DebugFlags() {}

  /** Whether Slurm has such a flag, in any letter case. */
  public static boolean isKnown(String flag) {
    return Splitter.on(CharMatcher.whitespace())
        .omitEmptyStrings()
        .splitToList(WORDS)
        .contains(Ascii.toLowerCase(flag));
  }
}
