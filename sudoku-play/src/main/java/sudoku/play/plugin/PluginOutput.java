package sudoku.play.plugin;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;

/** Stands in for {@code System.out}, and sends what plugins print to standard error, away from a command's results. */
final class PluginOutput extends PrintStream {
    private static final InheritableThreadLocal<Boolean> IN_PLUGIN = new InheritableThreadLocal<>();

    private final PrintStream results;

    private PluginOutput(PrintStream results) {
        super(new Switch(results), true, charsetOfStandardOutput());
        this.results = results;
    }

    static synchronized void install() {
        if (!(System.out instanceof PluginOutput)) {
            System.setOut(new PluginOutput(System.out));
        }
    }

    /** Marks this thread, and those that it starts, as a plugin's. */
    static void divertThisThread() {
        IN_PLUGIN.set(true);
    }

    @Override
    public boolean checkError() {
        return results.checkError();
    }

    @Override
    public void close() {
        if (IN_PLUGIN.get() == null) {
            results.close();
        }
    }

    private static Charset charsetOfStandardOutput() {
        String name = System.getProperty("stdout.encoding", System.getProperty("sun.stdout.encoding"));
        return name != null && Charset.isSupported(name) ? Charset.forName(name) : Charset.defaultCharset();
    }

    private static final class Switch extends OutputStream {
        private final PrintStream results;

        Switch(PrintStream results) {
            this.results = results;
        }

        private OutputStream target() {
            return IN_PLUGIN.get() == null ? results : System.err;
        }

        @Override
        public void write(int oneByte) throws IOException {
            target().write(oneByte);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            target().write(bytes, offset, length);
        }

        @Override
        public void flush() throws IOException {
            target().flush();
        }
    }
}
