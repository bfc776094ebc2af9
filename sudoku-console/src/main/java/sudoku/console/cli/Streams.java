package sudoku.console.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.jline.terminal.impl.exec.ExecTerminalProvider;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;
import org.jline.utils.OSUtils;

/**
 * The standard streams, and what is at their other ends.
 *
 * @param typed whether a person is typing the input
 * @param colours whether standard output is a terminal that welcomes colour
 */
public record Streams(InputStream in, boolean typed, Outlet out, Outlet err, boolean colours) {
    /** Where text goes. */
    public record Outlet(OutputStream bytes, Charset charset, boolean terminal) {
        public static Outlet piped(OutputStream bytes) {
            return new Outlet(bytes, StandardCharsets.UTF_8, false);
        }
    }

    /** Goes round {@code System.out}, which hides a closed pipe and may not be UTF-8. */
    public static Streams ofProcess() {
        Outlet out = outlet(FileDescriptor.out, SystemStream.Output, "stdout.encoding");
        Outlet err = outlet(FileDescriptor.err, SystemStream.Error, "stderr.encoding");
        return new Streams(
                System.in,
                isTerminal(SystemStream.Input, "stdin.encoding"),
                out,
                err,
                out.terminal() && welcomesColour());
    }

    /** Tells a reader that has left from a real failure, such as a full disk. The system's wording varies by language. */
    static boolean readerHasLeft(IOException failure) {
        try {
            // Files have a position, and pipes have none, except on Windows.
            new FileOutputStream(FileDescriptor.out).getChannel().position();
            return String.valueOf(failure.getMessage()).matches("(?is).*(pipe|canaliza).*");
        } catch (IOException isPipe) {
            return true;
        }
    }

    private static Outlet outlet(FileDescriptor file, SystemStream stream, String property) {
        OutputStream bytes = new FileOutputStream(file);
        Charset charset = Optional.ofNullable(System.getProperty(property, System.getProperty("sun." + property)))
                .filter(Charset::isSupported)
                .map(Charset::forName)
                .orElse(Charset.defaultCharset());
        // ASCII only means that no locale was set, and such terminals take UTF-8.
        return isTerminal(stream, property)
                ? new Outlet(bytes, charset.equals(StandardCharsets.US_ASCII) ? StandardCharsets.UTF_8 : charset, true)
                : Outlet.piped(bytes);
    }

    /**
     * Only on Windows does JLine need its native code for this, which a locked-down machine may refuse. Its general
     * test would unpack that code on any system whenever the answer is no.
     */
    private static boolean isTerminal(SystemStream stream, String encodingProperty) {
        try {
            return OSUtils.IS_WINDOWS
                    ? TerminalProvider.load("jni", Streams.class.getClassLoader())
                            .isSystemStream(stream)
                    : new ExecTerminalProvider().isPosixSystemStream(stream);
        } catch (IOException | LinkageError e) {
            // The JDK sets this only for a console.
            return System.getProperty("sun." + encodingProperty) != null;
        }
    }

    private static boolean welcomesColour() {
        var environment = System.getenv();
        // The old Windows console sets neither variable, and would show the escapes as text.
        String terminal = environment.getOrDefault("TERM", environment.containsKey("WT_SESSION") ? "xterm" : "dumb");
        return environment.getOrDefault("NO_COLOR", "").isEmpty() && !terminal.equals("dumb");
    }
}
