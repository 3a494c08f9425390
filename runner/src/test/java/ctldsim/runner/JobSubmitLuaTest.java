package ctldsim.runner;

import static org.assertj.core.api.Assertions.assertThat;

import ctldsim.runner.cli.Invoked;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A site's script as a stranger's code: its limits, what it can reach, and what check says. */
class JobSubmitLuaTest {
  private static final String CONF =
      "JobSubmitPlugins=lua\nNodeName=n1 CPUs=4\nPartitionName=main Nodes=ALL Default=YES\n";
  private static final String MODIFY = "\nfunction slurm_job_modify() return 0 end\n";

  @TempDir Path folder;

  private Path site(String script) throws IOException {
    Path site = Files.createDirectories(folder.resolve("site"));
    Files.writeString(site.resolve("slurm.conf"), CONF);
    Files.writeString(site.resolve("job_submit.lua"), script);
    return site;
  }

  /** Submits a job to a function whose {@code body} stands on line 2. */
  private Invoked submit(String body, String keys) throws IOException {
    site("function slurm_job_submit(job_desc)\n" + body + "\nend" + MODIFY);
    String story = "conf: site\n" + keys + "\nsteps:\n  - run: sbatch --wrap true\n";
    return Invoked.ctldsim("run", "-v", Files.writeString(folder.resolve("story.yaml"), story));
  }

  private static String all(Invoked run) {
    return run.stdout() + run.stderr();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
          while true do end => instructions
          while true do pcall(function() while true do end end) end => instructions
          xpcall(function() while true do end end, function() while true do end end) => instructions
          while true do coroutine.resume(coroutine.create(function() while true do end end)) end => instructions
          pcall(string.find, ("a"):rep(200), ("a*"):rep(12) .. "b") => instructions
          local s = ("a"):rep(40):gsub(("a?"):rep(40) .. ("a"):rep(40) .. "b", "") => instructions
          local s = string.rep("", 1e15) => instructions
          table.move({}, 1, 1e15, 2) => instructions
          pcall(string.rep, "x", 1e9) => memory
          local s = "x" while true do s = s .. s end => memory
          local t = {} while true do t[#t + 1] = ("x"):rep(1e5) end => memory
          local s, t = ("x"):rep(1e6), {} for i = 1, 1000 do t[i] = s end s = table.concat(t) => memory
          local s = ("x"):rep(1e5) s = s:gsub(".", s) => memory
          local s = ("x"):rep(1e5) s = s:gsub(".", function() return s end) => memory
          local s = string.pack("c2000000000", "") => memory
          local s = ("x"):rep(1e4) while true do slurm.user_msg(s) end => messages
          """)
  void aScriptIsStoppedAtItsLimit(String body, String limit) throws IOException {
    Invoked run = submit(body, "");

    assertThat(all(run)).containsPattern("job_submit.lua:2: .*stopped at its limit of .*" + limit);
    assertThat(run.status()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
          pcall(os.execute, "touch FOLDER/made") => lua: {commands: {"touch FOLDER/made": {stdout: "", exit: 0}}}
          io.popen("touch FOLDER/made") => running a program is not modelled
          io.open("FOLDER/made", "w") => lua: {discarded_files: ["FOLDER/made"]}
          io.open("FOLDER/private") => outside the folder of slurm.conf
          io.lines("../private") => outside the folder of slurm.conf
          dofile("/etc/slurm/../private") => outside the folder of slurm.conf
          os.remove("FOLDER/private") => os.remove is not modelled
          package.loadlib("FOLDER/private", "*") => package.loadlib is not modelled
          debug.sethook() => debug.sethook is not modelled
          for _ in pairs({[{}] = 1, [{}] = 2}) do end => the order of a table's keys
          """)
  void aScriptThatReachesForTheHostIsStopped(String body, String cause) throws IOException {
    Path kept = Files.writeString(folder.resolve("private"), "kept");

    Invoked run = submit(body.replace("FOLDER", folder.toString()), "");

    assertThat(all(run)).contains("job_submit.lua:2: ", cause.replace("FOLDER", folder.toString()));
    assertThat(run.status()).isEqualTo(3);
    assertThat(folder.resolve("made")).doesNotExist();
    assertThat(kept).hasContent("kept");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
          java, package.loaded.java, load("return java")() => nil nil nil
          select(2, load("\\27Lua")) => attempt to load a binary chunk (mode is 't')
          {}, ("%s"):format({}) => table: 0x000000000020 table: 0x000000000010
          (function(s) for k in pairs({z = 1, a = 1, m = 1, 7}) do s = s .. k end return s end)("") => 1amz
          os.time(), os.date("%F %R %z"), os.date("!%R") => 1772352000 2026-03-01 09:00 +0100 08:00
          io.popen("id ann"):read("l"), os.execute("id bob") => staff nil exit 2
          io.open("/var/log/a") => nil /var/log/a: No such file or directory 2
          io.open("/var/log/b", "a"):write("x"):close() => true
          #("line\\n"):rep(2e4):gsub("%s*(%w+)%s*", "%1") => 80000
          #"é😀", slurm.from_json('["é😀"]')[1] == "é😀" => 6 true
          setmetatable({}, {__gc = function() while true do end end}) and collectgarbage() => 0
          """)
  void aScriptSeesTheSameWorldInEveryRun(String values, String shown) throws IOException {
    String keys =
        """
        start: 2026-03-01T09:00:00+01:00
        lua:
          commands: {id ann: {stdout: "staff\\n"}, "id [..]": {exit: 2}}
          missing_files: [/var/log/a]
          discarded_files: ["/var/log/[..]"]""";

    Invoked run =
        submit(
            "local t = table.pack("
                + values
                + ") for i = 1, t.n do t[i] = tostring(t[i]) end slurm.user_msg(table.concat(t, ' '))",
            keys);

    assertThat(all(run)).contains("sbatch: " + shown + "\n");
  }

  @Test
  void aScriptFollowsNoLinkOutOfItsFolder() throws IOException {
    String body = "slurm.log_user(io.open('users.txt'):read('a'))";
    Path link = site("").resolve("users.txt");
    Files.createSymbolicLink(link, Files.writeString(folder.resolve("private"), "secret"));

    assertThat(all(submit(body, ""))).contains("leads out of the folder").doesNotContain("secret");

    Files.delete(link);
    Files.createSymbolicLink(link, Files.writeString(link.resolveSibling("list"), "ann"));
    assertThat(all(submit(body, ""))).contains("ann").doesNotContain("leads out");
  }

  @Test
  void aFieldThatIsNotModelledGetsAWarning() throws IOException {
    assertThat(submit("job_desc.core_spec = 1", "").stderr())
        .contains("sets core_spec of a new job, which is not modelled");
  }

  @Test
  void checkFindsAMisspeltConstantButNotInAComment() throws IOException {
    Path site =
        site(
            "-- slurm.ESLURM_OLD\nfunction slurm_job_submit()\n  return slurm.ESLURM_INVALID_TIMELIMIT\nend"
                + MODIFY);

    assertThat(Invoked.ctldsim("check", site).stdout())
        .contains("job_submit.lua:3: warning: lua-unknown-constant", "ESLURM_INVALID_TIME_LIMIT")
        .doesNotContain("ESLURM_OLD");
  }

  @Test
  void checkFindsAScriptThatDoesNotLoad() throws IOException {
    Invoked check = Invoked.ctldsim("check", site("\nif then" + MODIFY));

    assertThat(check.stdout()).contains("job_submit.lua:2: error: lua-does-not-load");
    assertThat(check.status()).isEqualTo(1);
  }

  @Test
  void aScenarioWithThePluginNeedsItsScript() throws IOException {
    String story = "files:\n  slurm.conf: |\n" + CONF.indent(4) + "steps:\n  - run: sinfo\n";

    Invoked run = Invoked.ctldsim("run", Files.writeString(folder.resolve("story.yaml"), story));

    assertThat(all(run)).contains("Unable to stat job_submit.lua");
    assertThat(run.status()).isEqualTo(2);
  }

  @Test
  void aReplayLeavesThePluginsOutUnlessItIsAsked() throws IOException {
    Path site = site("function slurm_job_submit() return slurm.ERROR end" + MODIFY);
    Path trace =
        Files.writeString(
            folder.resolve("one.swf"), "1 0 0 60 1 -1 -1 1 600 -1 1 1 1 -1 1 -1 -1 -1\n");

    Invoked replay = Invoked.ctldsim("replay", trace, "--cluster", site);

    assertThat(all(replay)).doesNotContain("Unspecified error");
    assertThat(replay.status()).isZero();
    assertThat(all(Invoked.ctldsim("replay", trace, "--cluster", site, "--submit-plugins")))
        .contains("Unspecified error");
  }
}
