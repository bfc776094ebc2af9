package sudoku.formats.xml;

import java.util.Optional;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;
import sudoku.engine.board.Digits;
import sudoku.formats.raw.CellWords;
import sudoku.formats.raw.RawPuzzle;
import sudoku.formats.scan.Marks;
import sudoku.formats.scan.Titles;

/** OpenSudoku's collections and exports. A game is 81 digits, or for each cell its value, notes and whether it is editable. */
final class OpenSudoku {
    private static final Pattern VERSION = Pattern.compile("^version: ?\\d+(\\s|\\\\n)*+");
    private static final int CELLS = Marks.LARGEST * Marks.LARGEST;

    // Versions have one or two fields of notes, and then perhaps a colour. Their count tells more than the version's
    // number.
    private static final int FIELD_OF_COLOUR = 3;
    private static final int FEWEST_FIELDS = 3;
    private static final int MOST_FIELDS = 5;

    private final Elements elements;
    private @Nullable String collection;
    private boolean atRoot = true;

    /** Starts at the root. */
    OpenSudoku(Elements elements) {
        this.elements = elements;
    }

    Optional<RawPuzzle> next() throws XMLStreamException {
        while (atRoot || elements.next()) {
            atRoot = false;
            switch (elements.name()) {
                case "name" -> collection = Titles.of(elements.text());
                case "folder" -> collection = Titles.of(elements.attribute("name"));
                case "game" -> {
                    return Optional.of(game(elements).titled(collection));
                }
                default -> {}
            }
        }
        return Optional.empty();
    }

    private static RawPuzzle game(Elements game) {
        String data = game.attribute(game.attribute("cells_data").isEmpty() ? "data" : "cells_data");
        String original = game.attribute("original_values");
        if (!data.contains("|")) {
            RawPuzzle raw = RawPuzzle.of(game.line(), (original.isEmpty() ? data : original).replaceAll("\\s", ""));
            raw.continuesIn(RawPuzzle.of(game.line(), data));
            return raw;
        }
        String[] fields =
                VERSION.matcher(data).replaceFirst("").replaceFirst("\\|$", "").split("\\|", -1);
        int step = fields.length / CELLS;
        if (fields.length % CELLS != 0 || step < FEWEST_FIELDS || step > MOST_FIELDS) {
            return original.isEmpty()
                    ? RawPuzzle.refused(game.line(), "save.damaged", "OpenSudoku")
                    : RawPuzzle.of(game.line(), original);
        }
        StringBuilder givens = new StringBuilder();
        int[] entries = new int[CELLS];
        int[] notes = new int[CELLS];
        for (int cell = 0; cell < CELLS; cell++) {
            String value = fields[cell * step].strip();
            givens.append(fields[(cell + 1) * step - 1].strip().equals("1") ? "." : value);
            entries[cell] = CellWords.valueOf(value);
            for (int field = 1; field < Math.min(step - 1, FIELD_OF_COLOUR); field++) {
                notes[cell] |= notesOf(fields[cell * step + field].strip());
            }
        }
        return RawPuzzle.of(game.line(), original.isEmpty() ? givens.toString() : original)
                .withAttempt(entries, notes);
    }

    /** The first version lists the digits, each with a comma. Later ones write their mask. */
    private static int notesOf(String field) {
        if (field.matches("\\d{1,3}")) {
            return Integer.parseInt(field);
        }
        return field.chars().filter(Marks::isGiven).reduce(0, (digits, mark) -> digits | Digits.of(mark - '0'));
    }
}
