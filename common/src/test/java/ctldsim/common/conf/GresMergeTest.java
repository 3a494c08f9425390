package ctldsim.common.conf;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import ctldsim.common.error.InputException;
import ctldsim.common.gres.GresDevice;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GresMergeTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      gpu:t4:1,gpu:h100:2 | Name=gpu Type=h100 File=d[0-1];Name=gpu Type=t4 File=d2 | gpu=3 t4@d2 h100@d0 h100@d1
      gpu:2 | Name=gpu Type=t4 File=d[0-5] | gpu=2 null@d0 null@d1
      gpu:a100:2 | Name=gpu Type=h100 File=d[0-1] | gpu=0
      gpu:2,link:10 | Name=gpu Count=2;Name=link Count=8 | gpu=0, link=10
      link:ib:no_consume:1k | '' | link=1024
      gpu:2 | NodeName=m Name=gpu File=d0;NodeName=m,n Name=gpu File=d1 | gpu=1 null@d1
      gpu:2 | Name=gpu MultipleFiles=a,b;Name=gpu MultipleFiles=c,d | gpu=2 null@a null@c
      shard:8,gpu:t4:3 | Name=gpu Type=t4 File=d[0-2] | shard=8 t4@d0*2 t4@d1*3 t4@d2*3, gpu=3 t4@d0 t4@d1 t4@d2
      gpu:2,mps:100 | Name=gpu File=d[0-1];Name=mps Count=100 File=d1 | gpu=2 null@d0 null@d1, mps=100 null@d0*0 null@d1*100
      gpu:A100:1 | AutoDetect=nvml | gpu=1 A100@d1
      gpu:a100:1,gpu:a100_80gb:1,gpu:v100:1 | AutoDetect=nvml | gpu=3 v100@d0 a100_80gb@d1 a100@d2
      gpu:h100:2 | AutoDetect=nvml | gpu=0
      gpu:5 | AutoDetect=nvml | gpu=3 null@d0 null@d1 null@d2
      gpu:1 | AutoDetect=nvml;NodeName=n AutoDetect=off | gpu=0
      """)
  void merges(String declared, String gresConf, String expected) {
    GresMerge.Result result = merge(declared, gresConf);
    assertThat(result.fatal()).isEmpty();
    assertThat(describe(result)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      gpu:1,shard:4 | '' | failed to merge SHARED and SHARING configuration
      gpu:1,shard:4 | Name=gpu File=d0;Name=shard Count=2 | multiple configurations without "File"
      gpu:2 | Name=gpu File=d0;Name=gpu Count=1 | some records have "File" specification while others do not
      """)
  void stopsTheDaemon(String declared, String gresConf, String message) {
    assertThat(merge(declared, gresConf).fatal().orElseThrow()).endsWith(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Name=gpu File=d[0-1] Count=4 | count does not match File value
      Name=gpu MultipleFiles=d0 | MultipleFiles does not contain multiple files
      Name=gpu Fiel=d0 | unrecognized key: Fiel
      Type=t4 Name=gpu | unrecognized key: Type
      """)
  void refusesABadLine(String gresConf, String problem) {
    assertThatThrownBy(() -> site("gpu:1", gresConf))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(problem);
  }

  @Test
  void logsGpusWithoutFiles() {
    SiteConfig site = site("gpu:a100:4", "");
    assertThat(GresMerge.mergeWithoutHardware(site.slurm().nodes().get(0), site.gres()).log())
        .containsExactly("warning: Ignoring file-less GPU gpu:a100 from final GRES list");
    assertThat(merge("gpu:2", "Name=gpu Count=2").log())
        .containsExactly("warning: Ignoring file-less GPU gpu:(null) from final GRES list");
  }

  @Test
  void coresThatTheNodeLacksStopOnlyTheController() {
    String line = "Name=gpu File=d0 Cores=7-8";
    assertThat(merge("gpu:1", line).fatal()).isEmpty();
    assertThat(merge("gpu:1", line).log())
        .containsExactly("error: Invalid GRES data for gpu, Cores=7-8");
    SiteConfig site = site("gpu:1", line);
    assertThat(GresMerge.mergeWithoutHardware(site.slurm().nodes().get(0), site.gres()).fatal())
        .contains("Invalid GRES data for gpu, Cores=7-8 (only 8 CPUs are available)");
  }

  @Test
  void theControllerCannotDetect() {
    SiteConfig site = site("gpu:2,shard:8", "AutoDetect=nvml");
    GresMerge.Result result =
        GresMerge.mergeWithoutHardware(site.slurm().nodes().get(0), site.gres());
    assertThat(result.autoDetect()).isTrue();
    assertThat(describe(result)).isEqualTo("gpu=2, shard=8");
    assertThat(result.log())
        .containsExactly("error: Cannot use AutoDetect on cloud/dynamic node \"n\"");
  }

  @Test
  void keepsWhatEachLineSays() {
    GresMerge.Result result =
        merge("gpu:1,shard:2", "Name=gpu File=d0 Cores=2-3 Flags=nvidia_gpu_env DmemRegion=off");
    assertThat(result.gres())
        .allSatisfy(gres -> assertThat(gres.devices().get(0).cores()).containsExactly(2, 3));
    assertThat(result.lineOf("d0").orElseThrow().dmemRegion()).isEqualTo("off");
    assertThat(result.lineOf("d0").orElseThrow().flags()).contains(GresFlag.NVIDIA_GPU_ENV);
  }

  private static SiteConfig site(String declared, String gresConf) {
    return Sites.read(
        Sites.files(
            "slurm.conf",
            "GresTypes=gpu,shard,mps,link\nNodeName=n CPUs=8 Gres=" + declared,
            "gres.conf",
            gresConf.replace(';', '\n')));
  }

  private static GresMerge.Result merge(String declared, String gresConf) {
    SiteConfig site = site(declared, gresConf);
    return GresMerge.merge(
        site.slurm().nodes().get(0),
        site.gres(),
        List.of(
            gpu("tesla_v100", "d0"), gpu("nvidia_a100_80gb", "d1"), gpu("nvidia_a100_40gb", "d2")));
  }

  private static GresDevice gpu(String type, String file) {
    return new GresDevice(type, file, 1, ImmutableList.of());
  }

  private static String describe(GresMerge.Result result) {
    return result.gres().stream()
        .map(
            gres ->
                gres.name()
                    + "="
                    + gres.count()
                    + gres.devices().stream().map(GresMergeTest::describe).collect(joining()))
        .collect(joining(", "));
  }

  private static String describe(GresDevice device) {
    return " "
        + device.type()
        + "@"
        + device.file()
        + (device.capacity() == 1 ? "" : "*" + device.capacity());
  }
}
