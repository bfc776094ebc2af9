package sudoku.play.plugin;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.api.Variant;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;
import sudoku.play.config.Installation;
import sudoku.play.config.IoReason;
import sudoku.play.plugin.PluginCalls.Call;

/** One pass over some jars. They load side by side, yet the outcome is in a fixed order. */
final class JarScan {
    private static final Bundle TEXT = Bundle.beside(JarScan.class);

    private final PluginCalls calls;
    private final List<LoadedVariant> entries;
    private final List<PluginFailure> failures = new ArrayList<>();

    JarScan(List<LoadedVariant> builtIn, PluginCalls calls) {
        this.entries = new ArrayList<>(builtIn);
        this.calls = calls;
    }

    List<LoadedVariant> entries() {
        return List.copyOf(entries);
    }

    List<PluginFailure> failures() {
        return List.copyOf(failures);
    }

    void loadFolders(Installation installation) {
        List<Path> asked = installation.flags().pluginsDirs().stream()
                .map(folder -> folder.toAbsolutePath().normalize())
                .toList();
        List<Path> jars = new ArrayList<>();
        for (Path folder : installation.pluginDirs()) {
            if (Files.isDirectory(folder)) {
                for (Path jar : jarsIn(folder)) {
                    installation
                            .distrustOf(jar)
                            .ifPresentOrElse(
                                    reason -> failures.add(new PluginFailure(jar, reason)), () -> jars.add(jar));
                }
            } else if (asked.contains(folder)) {
                failures.add(new PluginFailure(folder, TEXT.message("folder.missing")));
            }
        }
        asked.stream()
                .filter(folder -> !installation.pluginDirs().contains(folder))
                .forEach(folder -> failures.add(new PluginFailure(folder, TEXT.message("folder.forbidden"))));
        load(jars);
    }

    void load(List<Path> jars) {
        if (jars.isEmpty()) {
            return;
        }
        PluginOutput.install();
        List<Call<List<Call<Variant>>>> opening =
                jars.stream().map(jar -> calls.start(jar, call -> open(jar))).toList();
        PluginCalls.Allowance allowance = calls.allowance();
        for (int i = 0; i < jars.size(); i++) {
            try {
                for (Call<Variant> admission : opening.get(i).await(allowance)) {
                    collect(jars.get(i), admission, allowance);
                }
            } catch (BadInputException e) {
                failures.add(new PluginFailure(jars.get(i), e.reason()));
            }
        }
    }

    private List<Path> jarsIn(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            // Names with a leading dot are hidden, like the "._" twins that macOS leaves on memory sticks.
            return files.filter(file -> sortingName(file).matches("(?s)[^.].*\\.jar") && Files.isRegularFile(file))
                    .sorted(Comparator.comparing(JarScan::sortingName).thenComparing(Path::toString))
                    .toList();
        } catch (IOException e) {
            failures.add(new PluginFailure(folder, TEXT.message("jar.unreadable", IoReason.of(e))));
        } catch (UncheckedIOException e) {
            failures.add(new PluginFailure(folder, TEXT.message("jar.unreadable", TEXT.message("folder.missing"))));
        }
        return List.of();
    }

    private static String sortingName(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    }

    private List<Call<Variant>> open(Path jar) {
        JarClassLoader loader;
        try {
            loader = JarClassLoader.read(jar);
        } catch (IOException e) {
            throw new BadInputException(FaultReason.ofFile(e), e);
        }
        List<String> providers = loader.providers();
        if (providers.isEmpty()) {
            throw new BadInputException(TEXT.message("jar.serviceless", JarClassLoader.SERVICE_FILE));
        }
        return providers.stream()
                .map(name -> calls.start(jar, call -> new Admission(loader, call).admit(name, jar, calls)))
                .toList();
    }

    private void collect(Path jar, Call<Variant> admission, PluginCalls.Allowance allowance) {
        try {
            Variant variant = admission.await(allowance);
            entries.removeIf(entry -> yieldsItsId(entry) && entry.variant().id().equals(variant.id()));
            entries.stream()
                    .filter(entry -> entry.variant().id().equals(variant.id()))
                    .findFirst()
                    .ifPresentOrElse(
                            holder -> failures.add(new PluginFailure(jar, taken(holder))),
                            () -> entries.add(new LoadedVariant(variant, Optional.of(jar))));
        } catch (BadInputException e) {
            failures.add(new PluginFailure(jar, e.reason()));
        }
    }

    /** A school's jar may have had an id before the program did, and its printed codes must go on working. */
    private static boolean yieldsItsId(LoadedVariant entry) {
        return entry.jar().isEmpty()
                && !VariantCatalog.RESERVED_IDS.contains(entry.variant().id());
    }

    private static Message taken(LoadedVariant holder) {
        String id = holder.variant().id();
        return holder.jar()
                .map(jar -> TEXT.message("id.taken", id, PlainText.oneLine(jar.toString())))
                .orElseGet(() -> TEXT.message("id.built-in", id));
    }
}
