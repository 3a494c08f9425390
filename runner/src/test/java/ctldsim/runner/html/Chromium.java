package ctldsim.runner.html;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * The installed Chromium, offline. Without one, each test is skipped. A test fails if its page
 * reports an error, or asks for anything but itself.
 */
final class Chromium implements BeforeEachCallback, AfterEachCallback, AfterAllCallback {
  /** Only a test that fails waits this long. A busy machine must not make one fail. */
  private static final double PATIENCE_MILLISECONDS = 180_000;

  private final List<String> complaints = new ArrayList<>();
  private Playwright playwright;
  private Browser browser;

  @Override
  public void beforeEach(ExtensionContext test) {
    Optional<Path> program = program();
    assumeTrue(program.isPresent(), "no chromium on the PATH, and CHROMIUM names none");
    if (browser == null) {
      launch(program.orElseThrow());
    }
    complaints.clear();
  }

  private static Optional<Path> program() {
    Stream<Path> onPath =
        Splitter.on(File.pathSeparator)
            .splitToStream(System.getenv("PATH"))
            .map(folder -> Path.of(folder, "chromium"));
    return Stream.concat(Stream.ofNullable(System.getenv("CHROMIUM")).map(Path::of), onPath)
        .filter(Files::isExecutable)
        .findFirst();
  }

  private void launch(Path program) {
    PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLISECONDS);
    playwright =
        Playwright.create(
            new Playwright.CreateOptions()
                .setEnv(ImmutableMap.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    browser =
        playwright
            .chromium()
            .launch(
                new BrowserType.LaunchOptions()
                    .setExecutablePath(program)
                    .setTimeout(PATIENCE_MILLISECONDS)
                    .setArgs(
                        List.of(
                            "--disable-gpu",
                            "--disable-quic",
                            "--disable-background-networking",
                            "--disable-component-update",
                            "--disable-sync")));
  }

  Page open(Path file) {
    return open(file, Screen.DESKTOP);
  }

  /** Opens the page in a window of its own, and waits until it is laid out. */
  Page open(Path file, Screen screen) {
    BrowserContext window =
        browser.newContext(
            new Browser.NewContextOptions()
                .setOffline(true)
                .setViewportSize(screen.width, screen.height)
                .setIsMobile(screen == Screen.PHONE)
                .setHasTouch(true));
    window.setDefaultTimeout(PATIENCE_MILLISECONDS);
    String address = file.toUri().toString();
    Page page = window.newPage();
    page.onPageError(complaints::add);
    page.onConsoleMessage(
        message -> {
          if (message.type().equals("error")) {
            complaints.add(message.text());
          }
        });
    page.onRequest(
        request -> {
          if (!request.isNavigationRequest()) {
            complaints.add("it asks for " + request.url());
          }
        });
    page.navigate(address);
    Layout.settle(page);
    return page;
  }

  @Override
  public void afterEach(ExtensionContext test) {
    if (browser != null) {
      browser.contexts().forEach(BrowserContext::close);
      assertThat(complaints).isEmpty();
    }
  }

  @Override
  public void afterAll(ExtensionContext tests) {
    if (playwright != null) {
      playwright.close();
    }
  }
}
