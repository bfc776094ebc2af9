package sudoku.app.speech;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.solve.Solver;
import sudoku.engine.solve.Verdict;
import sudoku.testkit.Built;
import sudoku.testkit.Checkout;

/** The built jar, started as the manual says and played by someone who knows nothing but what Orca tells them. */
class ByEarIT {
    private static final int SIDE = 6;
    private static final Pattern GIVEN = Pattern.compile("given (\\d)");
    private static final Pattern CAGE = Pattern.compile("the cage of (\\d+) at (\\w+)(?: \\((.*?)\\))?");

    @TempDir
    Path folder;

    private Orca orca;
    private int cursor;

    @BeforeEach
    void switchOn() throws IOException {
        orca = new Orca(folder);
        orca.start();
    }

    @AfterEach
    void switchOff() throws InterruptedException {
        orca.stop();
    }

    @Test
    void aKillerIsStartedPlayedHintedAndWon() throws IOException {
        Files.copy(Built.jar(), folder.resolve("sudoku.jar"));
        orca.launch(commandInTheManual() + " --data-dir data");
        orca.hear("Classic.*Put the digits 1 to 9");

        startAKiller();
        Puzzle puzzle = listenToTheBoard();
        Grid solution = ((Verdict.Unique) Solver.solve(puzzle)).solution();
        makeMarksAndMistakes(puzzle, solution);
        int hinted = takeAHint(solution);
        orca.press("space", "Paused");
        orca.press("space", nameOf(cursor) + ", ");

        StringBuilder theRest = new StringBuilder();
        rowByRowAndBack()
                .filter(cell -> !puzzle.isGiven(cell) && cell != hinted)
                .forEach(cell -> theRest.append(arrowsTo(cell))
                        .append(solution.get(cell))
                        .append(' '));
        orca.press(theRest.toString(), "Solved! Your time is 0:\\S+, with help.*Enter: Next puzzle");
        beginToLearn();
    }

    private void beginToLearn() {
        orca.press("ctrl+l", "Your next stage");
        orca.press("Return", "A row has each digit once");
        orca.press("1", "This row has the 1 already");
        orca.press("3", "Right!.*Enter: Next");
        orca.press("ctrl+t", "stars?: from one solved puzzle");
    }

    private static String commandInTheManual() throws IOException {
        String manual = Files.readString(Checkout.root().resolve("docs/playing.md"));
        return find(Pattern.compile("(?s)## Screen readers.*?```sh\\s(.*?)\\s```"), manual)
                .group(1);
    }

    private void startAKiller() {
        orca.press("ctrl+n", "^Classic\\.$");
        orca.press("k", "^Killer\\.$");
        orca.press("Right", "Killer 6x6");
        orca.press("Return", "Killer 6x6.*dashed cage");
        assertThat(orca.events()).as("events up to the new game").isBetween(10, 300);

        String opening = orca.press("space", "^[A-F]\\d, empty");
        assertThat(opening).as("the board is not recited").containsOnlyOnce("region");
        cursor = cellNamed(find(Pattern.compile("([A-F]\\d), empty"), opening).group(1));
    }

    private Puzzle listenToTheBoard() {
        char[] givens = ".".repeat(SIDE * SIDE).toCharArray();
        Set<String> cages = new LinkedHashSet<>();
        // Away from the first cell, so that it too is arrived at.
        goTo(SIDE);
        for (int cell : rowByRowAndBack().toArray()) {
            String said = goTo(cell);
            Matcher given = GIVEN.matcher(said);
            givens[cell] = given.find() ? given.group(1).charAt(0) : '.';
            CAGE.matcher(said)
                    .results()
                    .forEach(cage -> cages.add("cage=" + cage.group(1) + ":"
                            + Objects.requireNonNullElse(cage.group(3), cage.group(2))
                                    .replaceAll(", | and ", "")));
        }
        return PuzzleLine.parse(new String(givens) + " " + String.join(" ", cages));
    }

    /** Leaves the board as it found it. */
    private void makeMarksAndMistakes(Puzzle puzzle, Grid solution) {
        int cell = puzzle.givens().cellsWith(0).last();
        int peer = puzzle.geometry()
                .peersOf(cell)
                .and(puzzle.givens().cellsWith(0))
                .last();
        String name = nameOf(cell);
        String digit = String.valueOf(solution.get(peer));
        goTo(peer);
        orca.press(digit, nameOf(peer) + ", entry " + digit);
        goTo(cell);
        orca.press("n", "Mode: Notes");
        orca.press("2", name + ", notes 2");
        orca.press("l", "Mode: Colours");
        orca.press("3", name + ", notes 2, colour 3");
        orca.press("i", "Mode: Digits");
        orca.press(digit, name + ", entry " + digit + ".*clashes.*The digit " + digit + " is in both " + name);
        orca.press("c", "One entry is wrong. Look again at " + name);
        orca.press("c", "One entry is wrong");
        orca.press("ctrl+z", "Undone. " + name + ", notes 2, colour 3\\.");
        orca.press("Delete", name + ", empty, colour 3");
        goTo(peer);
        orca.press("Delete", nameOf(peer) + ", empty");
    }

    /** Returns the cell that the hint fills. */
    private int takeAHint(Grid solution) {
        Pattern entry = Pattern.compile("([A-F]\\d), entry (\\d)");
        String applied;
        do {
            orca.press("h", "Where to look. Look at .*Enter: Explain");
            String reason = orca.press("Return", "Enter: (Apply|Go on)").lines().reduce("", (earlier, later) -> later);
            orca.press("r", Pattern.quote(reason));
            while (reason.contains("Enter: Go on")) {
                reason = orca.press("Return", "Enter: (Apply|Go on)");
            }
            applied = orca.press("Return", "[A-F]\\d, (entry|empty)|cells changed");
        } while (!entry.matcher(applied).find());
        Matcher placed = find(entry, applied);
        int cell = cellNamed(placed.group(1));
        assertThat(placed.group(2)).isEqualTo(String.valueOf(solution.get(cell)));
        return cell;
    }

    /** Moves by the arrows, and returns the words for the cell that it arrives at. */
    private String goTo(int cell) {
        return cursor == cell ? "" : orca.press(arrowsTo(cell), "^" + nameOf(cell) + ", .*region");
    }

    /** Returns the keys that lead to a cell, and takes it that they will be pressed. */
    private String arrowsTo(int cell) {
        int down = cell / SIDE - cursor / SIDE;
        int right = cell % SIDE - cursor % SIDE;
        cursor = cell;
        return (down > 0 ? "Down " : "Up ").repeat(Math.abs(down))
                + (right > 0 ? "Right " : "Left ").repeat(Math.abs(right));
    }

    /** Returns all cells, each next to the one before. */
    private static IntStream rowByRowAndBack() {
        return IntStream.range(0, SIDE * SIDE)
                .map(step -> step / SIDE % 2 == 0 ? step : step + SIDE - 1 - 2 * (step % SIDE));
    }

    private static String nameOf(int cell) {
        return "" + (char) ('A' + cell / SIDE) + (cell % SIDE + 1);
    }

    private static int cellNamed(String name) {
        return (name.charAt(0) - 'A') * SIDE + name.charAt(1) - '1';
    }

    private static Matcher find(Pattern pattern, String text) {
        Matcher found = pattern.matcher(text);
        assertThat(found.find()).as("%s in %s", pattern, text).isTrue();
        return found;
    }
}
