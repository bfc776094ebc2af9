package sudoku.play.plugin;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import sudoku.api.Variant;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;
import sudoku.play.config.Installation;

/**
 * The variants that could be loaded at one moment, and the jars that could not. Any thread may use it. Asking a
 * variant for its id, name or rule is instant; where its layout fails, a {@link BadInputException} names the jar.
 */
public final class VariantCatalog implements AutoCloseable {
    /** How long all jars together may take to load, and how long one later call may take. */
    static final Duration PATIENCE = Duration.ofSeconds(5);

    /** The ids that were built in at the first release. A jar may take any other. */
    static final Set<String> RESERVED_IDS = Set.of("classic", "classic-6", "classic-4", "nonomino");

    private static final Bundle TEXT = Bundle.beside(VariantCatalog.class);
    private static final List<String> LEADING_IDS = List.of("classic", "nonomino");

    private final List<LoadedVariant> entries;
    private final List<PluginFailure> failures;
    private final Runnable release;

    private VariantCatalog(List<LoadedVariant> entries, List<PluginFailure> failures, Runnable release) {
        this.entries = entries;
        this.failures = failures;
        this.release = release;
    }

    /** Returns the variants inside the program, without touching any folder. */
    public static VariantCatalog builtIn() {
        List<LoadedVariant> entries = ServiceLoader.load(Variant.class, VariantCatalog.class.getClassLoader()).stream()
                .map(ServiceLoader.Provider::get)
                .sorted(Comparator.comparingInt(VariantCatalog::rank))
                .map(variant -> new LoadedVariant(variant, Optional.empty()))
                .toList();
        return new VariantCatalog(entries, List.of(), () -> {});
    }

    /** Returns the variant with an id that no jar can take, so that none needs to be loaded for it. */
    public static Optional<Variant> reserved(String id) {
        return builtIn().find(id).filter(variant -> RESERVED_IDS.contains(variant.id()));
    }

    /** Reads the plugin folders afresh. A jar that hangs makes this take seconds, so keep it off the event thread. */
    public static VariantCatalog load(Installation installation) {
        return load(installation, PATIENCE);
    }

    static VariantCatalog load(Installation installation, Duration patience) {
        PluginCalls calls = new PluginCalls(installation.log(), patience);
        JarScan scan = new JarScan(builtIn().entries(), calls);
        scan.loadFolders(installation);
        return new VariantCatalog(scan.entries(), scan.failures(), calls::retire);
    }

    private static int rank(Variant variant) {
        int place = LEADING_IDS.indexOf(variant.id());
        return place < 0 ? LEADING_IDS.size() : place;
    }

    /** Returns the built-in variants, then those of each folder's jars in the order of the jars' names. */
    public List<LoadedVariant> entries() {
        return entries;
    }

    public List<Variant> variants() {
        return entries.stream().map(LoadedVariant::variant).toList();
    }

    public Optional<Variant> find(String id) {
        return variants().stream()
                .filter(variant -> variant.id().equalsIgnoreCase(id))
                .findFirst();
    }

    /** Returns a variant, or throws a {@link BadInputException} that lists the ids that there are. */
    public Variant require(String id) {
        return find(id).orElseThrow(() -> {
            Message ids = Message.anyOf(variants().stream().map(Variant::id).toList());
            return new BadInputException(TEXT.message("variant.unknown", PlainText.excerpt(id, 50), ids));
        });
    }

    public List<PluginFailure> failures() {
        return failures;
    }

    /** Releases the plugins' threads. Variants that were handed out go on working. */
    @Override
    public void close() {
        release.run();
    }
}
