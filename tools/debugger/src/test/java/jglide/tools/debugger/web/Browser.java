package jglide.tools.debugger.web;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/** Headless Chromium on the debugger's page. With {@code -Dscreenshots=DIR}, it keeps pictures of what it sees. */
final class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final ChromeDriver driver;

    Browser(Path folder) {
        File chromium = onPath("chromium"), chromedriver = onPath("chromedriver");
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium)
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--window-size=1600,1100",
                        "--user-data-dir=" + folder.resolve("profile"))
                .setExperimentalOption("prefs", Map.of("download.default_directory", folder.toString()));
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver)
                        .build(),
                options);
    }

    private static File onPath(String program) {
        List<File> found = Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .toList();
        assumeTrue(!found.isEmpty(), program + " is not installed");
        return found.getFirst();
    }

    void open(String address) {
        driver.get(address);
        settle();
    }

    Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    /** Returns the text of all the elements that a selector finds. */
    String text(String selector) {
        return (String) run(
                "return [...document.querySelectorAll(arguments[0])].map(e => e.matches('input, textarea') ? e.value : e.innerText).join('\\n')",
                selector);
    }

    long count(String selector) {
        return (Long) run("return document.querySelectorAll(arguments[0]).length", selector);
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    void click(String selector) {
        find(selector).click();
        settle();
    }

    /** Clicks the button or option with a value. */
    void choose(String value) {
        click("button[value='" + value + "'], option[value='" + value + "']");
    }

    void press(CharSequence key) {
        new Actions(driver).sendKeys(key).perform();
        settle();
    }

    void pressWithShift(Keys key) {
        new Actions(driver).keyDown(Keys.SHIFT).sendKeys(key).keyUp(Keys.SHIFT).perform();
        settle();
    }

    /** Starts to use the mouse at a pixel of a 640 x 480 picture at its natural size. */
    Actions pointAt(int x, int y) {
        return new Actions(driver, Duration.ZERO).moveToElement(find("#picture"), x - 320, y - 240);
    }

    /** Returns the colour on the screen at such a pixel. */
    int colorAt(int x, int y) {
        return ((Long) run("""
                const canvas = document.getElementById('picture');
                const [x, y] = [Math.round((canvas.width - 640) / 2) + arguments[0], Math.round((canvas.height - 480) / 2) + arguments[1]];
                const [red, green, blue] = canvas.getContext('2d').getImageData(x, y, 1, 1).data;
                return red << 16 | green << 8 | blue;""", x, y)).intValue();
    }

    void awaitText(String selector, String part) {
        await(() -> text(selector).contains(part), () -> selector + " has no '" + part + "' in: " + text(selector));
    }

    void await(BooleanSupplier condition, Supplier<String> failure) {
        for (long start = System.nanoTime(); !condition.getAsBoolean(); LockSupport.parkNanos(20_000_000)) {
            if (System.nanoTime() - start > PATIENCE.toNanos()) {
                throw new AssertionError(failure.get() + "; the page says: " + text("#problem"));
            }
        }
    }

    void settle() {
        await(() -> count("body[aria-busy=false]") == 1, () -> "the page stays busy");
    }

    void screenshot(String name) throws IOException {
        String folder = System.getProperty("screenshots");
        if (folder != null) {
            Files.write(
                    Files.createDirectories(Path.of(folder)).resolve(name + ".png"),
                    driver.getScreenshotAs(OutputType.BYTES));
        }
    }

    @Override
    public void close() {
        driver.quit();
    }
}
