package sudoku.app.desktop;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Loads the window's classes on a spare core, so that the event thread finds them ready. It initialises none, so a list that
 * is out of date costs only speed. {@code classes.txt} is what {@code sudoku-dist/src/record-classes} saw the window load.
 */
public final class ClassPreloader {
    /** The first class that is loaded after the first picture. Naming it by its literal would load it here. */
    static final String DIVIDER = "sudoku.app.desktop.Preparation";

    private ClassPreloader() {}

    /** Returns at once. It works backwards from the picture, since going the same way as the others would only queue with them. */
    public static void startForFirstPicture() {
        Thread loader = new Thread(
                () -> {
                    List<String> names = listed();
                    for (int i = names.indexOf(DIVIDER) - 1; i >= 0; i--) {
                        load(names.get(i));
                    }
                },
                "sudoku-classes");
        loader.setDaemon(true);
        loader.start();
    }

    /** Loads those of play and of the common dialogs. */
    static void loadTheRest() {
        List<String> names = listed();
        names.subList(names.indexOf(DIVIDER) + 1, names.size()).forEach(ClassPreloader::load);
    }

    static List<String> listed() {
        InputStream file = Objects.requireNonNull(ClassPreloader.class.getResourceAsStream("classes.txt"));
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(file, StandardCharsets.UTF_8))) {
            List<String> names = new ArrayList<>();
            // The lines from the first @ on describe lambdas, for the app image's archive.
            for (String line = lines.readLine(); line != null && !line.startsWith("@"); line = lines.readLine()) {
                names.add(line.replace('/', '.'));
            }
            return names;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Tells whether there is such a class. Another system or another Java lacks some. */
    static boolean load(String name) {
        try {
            // Java's own are asked for directly, which is much quicker than through the program's loader.
            boolean javas = name.startsWith("java") || name.startsWith("sun.") || name.startsWith("jdk.");
            Class.forName(name, false, javas ? null : ClassPreloader.class.getClassLoader());
            return true;
        } catch (ClassNotFoundException | LinkageError e) {
            return false;
        }
    }
}
