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
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.NoSuchElementException;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebDriver.Navigation;
import org.openqa.selenium.WebDriver.Window;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A headless browser on the debugger's page. With {@code -Dscreenshots=DIR}, it keeps pictures of what it sees. */
final class Browser implements AutoCloseable {
    /** The browsers that the page is tested in. */
    enum Brand {
        CHROMIUM,
        FIREFOX
    }

    private static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("patience", 60));

    private final Brand brand;
    private final RemoteWebDriver driver;

    /** Starts a browser that downloads into a folder. */
    Browser(Brand brand, Path folder) {
        this.brand = brand;
        driver = brand == Brand.CHROMIUM ? chromium(folder) : firefox(folder);
        resize(1600, 950);
    }

    private static RemoteWebDriver chromium(Path folder) {
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--user-data-dir=" + folder.resolve("profile"))
                .setExperimentalOption("prefs", Map.of("download.default_directory", folder.toString()));
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        return new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                options);
    }

    /** It looks up no names, so that none of its background services reaches the network. */
    private static RemoteWebDriver firefox(Path folder) {
        FirefoxOptions options = new FirefoxOptions()
                .setBinary(onPath("firefox-esr").toPath())
                .addArguments("--headless")
                .addPreference("network.dns.disabled", true)
                .addPreference("network.proxy.type", 0)
                .addPreference("network.captive-portal-service.enabled", false)
                .addPreference("network.connectivity-service.enabled", false)
                .addPreference("browser.download.alwaysOpenPanel", false)
                .addPreference("browser.download.folderList", 2)
                .addPreference("browser.download.dir", folder.toString());
        return new FirefoxDriver(
                new GeckoDriverService.Builder()
                        .usingDriverExecutable(onPath("geckodriver"))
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

    /** Gives the page so many pixels, whatever the window's own bars take. */
    void resize(int width, int height) {
        Window window = driver.manage().window();
        window.setSize(new Dimension(width, height));
        await(() -> number("outerWidth") == width, () -> "the window keeps its size");
        window.setSize(new Dimension(2 * width - number("innerWidth"), 2 * height - number("innerHeight")));
        await(() -> number("innerHeight") == height, () -> "the page keeps its size");
    }

    /** Returns the value of an expression. */
    int number(String expression) {
        return ((Number) run("return " + expression)).intValue();
    }

    /** Leaves the page, so that the next address is loaded afresh. */
    void leave() {
        driver.get("about:blank");
    }

    Navigation navigate() {
        return driver.navigate();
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
        // The page may draw an element anew between finding it and clicking it.
        await(
                () -> {
                    try {
                        find(selector).click();
                        return true;
                    } catch (StaleElementReferenceException | NoSuchElementException e) {
                        return false;
                    }
                },
                () -> "there is no " + selector);
        settle();
    }

    /** Types over the text of a box. */
    void type(String selector, String text) {
        run("document.querySelector(arguments[0]).select()", selector);
        find(selector).sendKeys(text);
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
        return new Actions(driver, Duration.ZERO)
                .moveToElement(find("#picture"))
                .moveByOffset(x - 320, y - 240);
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

    void awaitColor(int x, int y, int rgb) {
        await(() -> colorAt(x, y) == rgb, () -> "the colour is %06x, not %06x".formatted(colorAt(x, y), rgb));
    }

    void awaitAddress(String part) {
        await(() -> run("return location.hash").toString().contains(part), () -> "the address has no " + part);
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
                    Files.createDirectories(Path.of(folder)).resolve(name + "-" + brand + ".png"),
                    driver.getScreenshotAs(OutputType.BYTES));
        }
    }

    @Override
    public void close() {
        driver.quit();
    }
}
