package sudoku.app.desktop.games;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.api.Variant;
import sudoku.engine.generate.Generator;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;
import sudoku.play.config.Words;
import sudoku.play.plugin.VariantCatalog;

/**
 * A variant in its place in the gallery.
 *
 * @param sample the line of a typical puzzle, which is stored for each built-in variant so that none has to be generated
 */
record GalleryItem(String group, Variant variant, Optional<String> sample) {
    private static final Words WORDS = Words.beside(GalleryItem.class);

    /** The group, the id and the sample of each built-in variant. */
    private static final List<String[]> STORED = storedSamples();

    /** Returns the variants that were played last, then the built-in ones by group, and then those of plugins. */
    static List<GalleryItem> allOf(VariantCatalog catalog, List<String> recentIds) {
        Map<String, GalleryItem> byId = new LinkedHashMap<>();
        for (String[] stored : STORED) {
            catalog.entries().stream()
                    .filter(entry ->
                            entry.jar().isEmpty() && entry.variant().id().equals(stored[1]))
                    .forEach(entry ->
                            byId.put(stored[1], new GalleryItem(stored[0], entry.variant(), Optional.of(stored[2]))));
        }
        catalog.variants()
                .forEach(
                        variant -> byId.putIfAbsent(variant.id(), new GalleryItem("added", variant, Optional.empty())));
        Stream<GalleryItem> recent = recentIds.stream()
                .flatMap(id -> Stream.ofNullable(byId.get(id)))
                .map(item -> new GalleryItem("recent", item.variant, item.sample));
        return Stream.concat(recent, byId.values().stream()).toList();
    }

    static List<GalleryItem> builtIn(VariantCatalog catalog) {
        return allOf(catalog, List.of()).stream()
                .filter(item -> item.sample.isPresent())
                .toList();
    }

    String heading() {
        return WORDS.get("group." + group);
    }

    /** May take a moment for a plugin's variant. */
    Puzzle puzzle() {
        return sample.map(PuzzleLine::parse)
                .orElseGet(() -> Generator.generate(variant, Level.EASY, 1).puzzle());
    }

    private static List<String[]> storedSamples() {
        try (InputStream file = Objects.requireNonNull(GalleryItem.class.getResourceAsStream("samples.txt"))) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> line.split(" ", 3))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
