package sudoku.app.desktop.editor;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.published.Caption;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.text.BadInputException;
import sudoku.play.session.Preferences;

/**
 * The player's latest drafts, newest first. They are one preference, with a line for each: the title, the author, the
 * rules, the regions and the puzzle line, each URL-encoded, with spaces between.
 */
record Drafts(Preferences preferences) {
    static final int MOST = 10;
    private static final String KEY = "drafts";

    /** A puzzle in the making, with its words. */
    record Kept(EditedPuzzle puzzle, Caption caption) {
        boolean isBlank() {
            return caption.equals(Caption.NONE)
                    && puzzle.givens().filledCells().isEmpty()
                    && puzzle.board().clues().isEmpty()
                    && (puzzle.board().equals(puzzle.board().withBoxes())
                            || puzzle.board().equals(puzzle.board().withoutRegions()));
        }

        String written() {
            String regions =
                    puzzle.board().regions().stream().map(String::valueOf).collect(Collectors.joining("_"));
            String line = PuzzleLine.write(new Puzzle(puzzle.board().geometry(), puzzle.givens()));
            return Stream.of(caption.title(), caption.author(), caption.rules(), regions, line)
                    .map(part -> URLEncoder.encode(part, StandardCharsets.UTF_8))
                    .collect(Collectors.joining(" "));
        }
    }

    /** One that a later version wrote with a rule unknown here is passed over, and stays stored. */
    List<Kept> all() {
        return lines().stream().flatMap(line -> read(line).stream()).toList();
    }

    /** Stores a draft in place of its earlier version, or with none only takes that out. */
    void replace(Optional<Kept> earlier, Optional<Kept> later) {
        List<String> lines = new ArrayList<>(lines());
        earlier.map(Kept::written).ifPresent(lines::remove);
        later.filter(draft -> !draft.isBlank()).map(Kept::written).ifPresent(line -> {
            lines.remove(line);
            lines.add(0, line);
        });
        preferences.set(KEY, String.join("\n", lines.subList(0, Math.min(MOST, lines.size()))));
    }

    private List<String> lines() {
        return preferences.get(KEY).orElse("").lines().toList();
    }

    private static Optional<Kept> read(String line) {
        try {
            List<String> parts = Stream.of(line.split(" ", -1))
                    .map(part -> URLDecoder.decode(part, StandardCharsets.UTF_8))
                    .toList();
            Puzzle puzzle = PuzzleLine.parse(parts.get(4));
            List<Integer> regions =
                    Stream.of(parts.get(3).split("_", -1)).map(Integer::valueOf).toList();
            return Optional.of(new Kept(
                    new EditedPuzzle(new EditedBoard(regions, puzzle.geometry()), puzzle.givens()),
                    new Caption(parts.get(0), parts.get(1), parts.get(2))));
        } catch (BadInputException | IllegalArgumentException | IndexOutOfBoundsException unknown) {
            return Optional.empty();
        }
    }
}
