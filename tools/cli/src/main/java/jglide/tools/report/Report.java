package jglide.tools.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javax.xml.stream.XMLStreamException;
import jglide.tools.report.Verdict.Outcome;
import jglide.traces.format.OutputFile;
import org.jspecify.annotations.Nullable;

/** Writes the results of a run of checks into a folder. */
public final class Report {
    private static final String BODY = "<!-- body -->";

    private final List<Verdict> verdicts;
    private final String subject;

    /** Reports on verdicts. The subject says what drew the traces, such as a profile's name. */
    public Report(List<Verdict> verdicts, String subject) {
        this.verdicts = verdicts;
        this.subject = subject;
    }

    /** Writes {@code index.html} and {@code junit.xml}, and returns the first. */
    public Path write(Path folder) throws IOException {
        Path page = folder.resolve("index.html");
        try (OutputFile html = OutputFile.create(page);
                OutputFile junit = OutputFile.create(folder.resolve("junit.xml"))) {
            try (Writer out = new BufferedWriter(new OutputStreamWriter(html.stream(), UTF_8))) {
                writePage(out);
            }
            try (Writer out = new BufferedWriter(new OutputStreamWriter(junit.stream(), UTF_8))) {
                writeJUnit(out);
            }
            html.commit();
            junit.commit();
        } catch (XMLStreamException e) {
            throw new IOException(folder + ": cannot write the report: " + e.getMessage(), e);
        }
        return page;
    }

    private void writeJUnit(Writer out) throws IOException, XMLStreamException {
        out.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        Markup xml = new Markup(out)
                .open(
                        "testsuite",
                        "name",
                        "jglide check under " + subject,
                        "tests",
                        Integer.toString(verdicts.size()),
                        "failures",
                        Long.toString(Verdict.count(verdicts, Outcome.FAILED)),
                        "errors",
                        Long.toString(Verdict.count(verdicts, Outcome.UNUSABLE)),
                        "time",
                        seconds(verdicts.stream().mapToDouble(Verdict::seconds).sum()));
        for (Verdict verdict : verdicts) {
            xml.open(
                    "testcase",
                    "classname",
                    "jglide." + subject,
                    "name",
                    verdict.trace(),
                    "time",
                    seconds(verdict.seconds()));
            if (verdict.outcome() != Outcome.PASSED) {
                String message = verdict.text().lines().findFirst().orElse("");
                xml.open(verdict.outcome() == Outcome.FAILED ? "failure" : "error", "message", message)
                        .close(verdict.text());
            }
            xml.close("\n");
        }
        xml.close("");
    }

    private void writePage(Writer out) throws IOException, XMLStreamException {
        String template;
        try (InputStream in = Objects.requireNonNull(Report.class.getResourceAsStream("report.html"))) {
            template = new String(in.readAllBytes(), UTF_8);
        }
        out.write(template.substring(0, template.indexOf(BODY)));
        Markup html = new Markup(out).open("main");
        html.open("h1")
                .close(Verdict.count(verdicts, Outcome.PASSED) + " of " + verdicts.size() + " traces pass under "
                        + subject);
        for (Outcome outcome : List.of(Outcome.FAILED, Outcome.UNUSABLE, Outcome.PASSED)) {
            for (Verdict verdict : verdicts) {
                if (verdict.outcome() == outcome) {
                    writeVerdict(verdict, html);
                }
            }
        }
        html.close("");
        out.write(template.substring(template.indexOf(BODY) + BODY.length()));
    }

    private static void writeVerdict(Verdict verdict, Markup html) throws XMLStreamException {
        String outcome = verdict.outcome().name().toLowerCase(Locale.ROOT);
        html.open("details", "class", outcome, verdict.outcome() == Outcome.PASSED ? "data-closed" : "open", "");
        html.open("summary").open("b").close(outcome).close(verdict.trace());
        html.open("pre").close(verdict.text());
        for (FailedFrame frame : verdict.failedFrames()) {
            html.open("section").open("h2").close(frame.title());
            writeFigure("Expected", frame.expected(), "The trace has only a checksum", html);
            writeFigure("Actual", frame.actual(), "", html);
            writeFigure("Difference", frame.difference(), "Nothing of this size to compare with", html);
            html.open("nav");
            if (frame.difference() != null) {
                html.open("button", "value", "-1").close("Previous difference");
                html.open("button", "value", "1").close("Next difference");
            }
            html.open("output").close("Scroll to zoom, drag to move, double-click to reset");
            html.close("").close("");
        }
        html.close("");
    }

    private static void writeFigure(String caption, byte @Nullable [] png, String otherwise, Markup html)
            throws XMLStreamException {
        html.open("figure").open("figcaption").close(caption).open("div");
        if (png != null) {
            html.open(
                            "img",
                            "alt",
                            caption,
                            "draggable",
                            "false",
                            "src",
                            "data:image/png;base64," + Base64.getEncoder().encodeToString(png))
                    .close("");
        }
        html.close(png == null ? otherwise : "").close("");
    }

    private static String seconds(double seconds) {
        return String.format(Locale.ROOT, "%.3f", seconds);
    }
}
