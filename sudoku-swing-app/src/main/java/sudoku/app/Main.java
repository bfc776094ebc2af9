package sudoku.app;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import sudoku.app.desktop.ClassPreloader;
import sudoku.app.desktop.WindowLauncher;
import sudoku.console.cli.Cli;
import sudoku.console.cli.Invocation;
import sudoku.console.cli.Streams;
import sudoku.engine.text.BadInputException;
import sudoku.play.config.Installation;
import sudoku.play.config.Platform;
import sudoku.play.config.Words;
import sudoku.play.store.Database;

/** Opens the window or runs a command. Neither loads the other's classes, which keeps both quick to start. */
public final class Main {
    private static final int BAD_INPUT = 2;

    private Main() {}

    public static void main(String[] arguments) {
        Invocation invocation = Invocation.of(arguments);
        if (invocation.opensWindow()) {
            ClassPreloader.startForFirstPicture();
        }
        try {
            run(invocation, Installation.start(invocation.flags()));
        } catch (BadInputException e) {
            System.err.println(Words.sentence(e.reason()));
            System.exit(BAD_INPUT);
        }
    }

    private static void run(Invocation invocation, Installation installation) {
        if (!invocation.opensWindow()) {
            // Worksheets use fonts and graphics, which must not look for a display.
            System.setProperty("java.awt.headless", "true");
            System.exit(Cli.run(invocation, installation, Streams.ofProcess()));
        }
        if (!GraphicsEnvironment.isHeadless()) {
            Database.preloadDriver(installation.data());
        }
        if (!hasDisplay()) {
            System.exit(Cli.refuse(Cli.noDisplay(), installation, Streams.ofProcess()));
        } else {
            try {
                WindowLauncher.launch(installation, invocation.file());
            } catch (BadInputException e) {
                System.exit(Cli.refuse(e.reason(), installation, Streams.ofProcess()));
            } catch (RuntimeException | Error e) {
                System.exit(Cli.refuse(installation.log().unexpected(e), installation, Streams.ofProcess()));
            }
        }
    }

    private static boolean hasDisplay() {
        try {
            if (GraphicsEnvironment.isHeadless()) {
                return false;
            }
            // An X display may be named and yet be out of reach. macOS must not start AWT before its menus are set up.
            if (Platform.current() != Platform.MACOS) {
                GraphicsEnvironment.getLocalGraphicsEnvironment();
            }
            return true;
        } catch (AWTError | LinkageError e) {
            // A headless Java lacks the libraries for windows.
            return false;
        }
    }
}
