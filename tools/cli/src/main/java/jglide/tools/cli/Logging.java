package jglide.tools.cli;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.AppenderBase;
import ch.qos.logback.core.spi.ContextAwareBase;
import java.util.Locale;
import jglide.tools.console.LineWriter;
import org.slf4j.LoggerFactory;

/** Sends warnings to standard error. Logback finds it as a service, and so spends no time on XML or patterns. */
public final class Logging extends ContextAwareBase implements Configurator {
    @Override
    public ExecutionStatus configure(LoggerContext loggers) {
        StandardError appender = new StandardError();
        appender.setContext(loggers);
        appender.start();
        Logger root = loggers.getLogger(Logger.ROOT_LOGGER_NAME);
        root.setLevel(Level.WARN);
        root.addAppender(appender);
        return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
    }

    /** For a command that starts threads: if one logs while another is starting SLF4J, that prints a warning. */
    static void prepare() {
        LoggerFactory.getILoggerFactory();
    }

    static void beVerbose() {
        ((Logger) LoggerFactory.getLogger("jglide")).setLevel(Level.DEBUG);
    }

    private static final class StandardError extends AppenderBase<ILoggingEvent> {
        @Override
        protected void append(ILoggingEvent event) {
            String level = event.getLevel() == Level.WARN
                    ? "warning"
                    : event.getLevel().toString().toLowerCase(Locale.ROOT);
            System.err.println("jglide: " + level + ": " + LineWriter.escape(event.getFormattedMessage()));
            ThrowableProxyUtil.asString(event.getThrowableProxy())
                    .lines()
                    .forEach(line -> System.err.println(LineWriter.escape(line.replace("\t", "    "))));
        }
    }
}
