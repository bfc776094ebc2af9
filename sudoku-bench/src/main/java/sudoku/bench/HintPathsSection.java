package sudoku.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import sudoku.engine.game.Edits;
import sudoku.engine.game.Position;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.logic.core.Phrases;
import sudoku.engine.logic.core.Step;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.text.Message;
import sudoku.engine.tutor.Hint;
import sudoku.engine.tutor.Planner;
import sudoku.engine.tutor.Tutor;
import sudoku.engine.tutor.Walkthrough;

/** Plays published puzzles by hints alone, and counts what a player would have to read. */
final class HintPathsSection implements Section {
    /** What the hints for one puzzle came to. A <em>bare</em> step places nothing. */
    private static final class Played {
        int bare;
        int bareBeforeADigit = -1;
        int byTrial;
        int unsound;
        int longestCard;
        boolean revealed;
        final List<Double> millis = new ArrayList<>();
    }

    private static final Pattern NEGATIVE = Pattern.compile("(^|\\s)[-−]\\d");
    private static final Locale SPANISH = Locale.forLanguageTag("es");

    @Override
    public void measure(Workbench bench, Table table) throws IOException {
        List<Played> killers = pathsOf(bench, "killer.tsv");
        String from = killers.size() + " puzzles";
        table.atMost(
                "Hints, killer.tsv: steps that place nothing, mean",
                22,
                killers.stream().mapToInt(path -> path.bare).average().orElseThrow(),
                "",
                from);
        table.atMost(
                "Hints, killer.tsv: steps before the first digit, median",
                2,
                percentile(50, killers.stream().mapToDouble(path -> path.bareBeforeADigit)),
                "",
                from);

        List<Played> clued = pathsOf(bench, "clues.tsv");
        from = clued.size() + " puzzles";
        table.atMost(
                "Hints, clues.tsv: steps that place nothing, median",
                50,
                percentile(50, clued.stream().mapToDouble(path -> path.bare)),
                "",
                from);
        table.atLeast(
                "Hints, clues.tsv: finished with no reveal",
                215,
                (double) clued.stream().filter(path -> !path.revealed).count(),
                "",
                from);

        List<Played> small = Stream.concat(killers.stream(), clued.stream()).toList();
        from = small.size() + " puzzles";
        table.atMost(
                "Hints, both: reasons by bare trial, or with a negative sum",
                0,
                small.stream().mapToInt(path -> path.byTrial).sum(),
                "",
                from);
        table.atMost(
                "Hints, both: unsound steps",
                0,
                small.stream().mapToInt(path -> path.unsound).sum(),
                "",
                from);
        table.atMost(
                "Hints, both: characters on the longest card, in Spanish",
                330,
                small.stream().mapToInt(path -> path.longestCard).max().orElseThrow(),
                "",
                from);
        addTime(table, "both", 200, small);
        addTime(table, "large.tsv up to 16x16", 500, pathsOf(bench, "large.tsv"));
    }

    private static void addTime(Table table, String name, int target, List<Played> paths) {
        List<Double> millis =
                paths.stream().flatMap(path -> path.millis.stream()).toList();
        table.atMost(
                "A hint, " + name + ": 99th percentile",
                target,
                percentile(99, millis.stream().mapToDouble(time -> time)),
                " ms",
                millis.size() + " hints, the slowest " + Table.figure(Collections.max(millis)) + " ms");
    }

    private static double percentile(int percent, DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return sorted[sorted.length * percent / 100];
    }

    private static List<Played> pathsOf(Workbench bench, String file) throws IOException {
        List<Played> paths = new ArrayList<>();
        for (String line : Files.readAllLines(bench.collection("rules/" + file))) {
            String[] row = line.split("\t", -1);
            Puzzle puzzle = PuzzleLine.parse(row[0]);
            if (puzzle.size() <= 16) {
                paths.add(play(puzzle, Grid.parse(row[1])));
            }
        }
        return paths;
    }

    private static Played play(Puzzle puzzle, Grid solution) {
        Played path = new Played();
        Position position = Position.start(puzzle);
        Walkthrough.Stage stage = null;
        while (path.unsound == 0) {
            long start = System.nanoTime();
            stage = Tutor.advise(puzzle, solution, position, Tutor.Notes.COMPLETE, Planner.USUAL, stage);
            path.millis.add((System.nanoTime() - start) / 1e6);
            if (stage.hint() instanceof Hint.Next next) {
                count(next.step(), solution, path);
                position = Edits.applyHint(next.step().placements(), next.step().eliminations(), true)
                        .applyTo(puzzle, position);
            } else if (stage.hint() instanceof Hint.Reveal reveal) {
                path.revealed = true;
                position =
                        Edits.applyHint(List.of(reveal.cell()), List.of(), true).applyTo(puzzle, position);
            } else {
                break;
            }
        }
        return path;
    }

    private static void count(Step step, Grid solution, Played path) {
        if (step.placements().isEmpty()) {
            path.bare++;
        } else if (path.bareBeforeADigit < 0) {
            path.bareBeforeADigit = path.bare;
        }
        Predicate<Candidate> isTrue = candidate -> solution.get(candidate.cell()) == candidate.digit();
        if (!step.placements().stream().allMatch(isTrue)
                || step.eliminations().stream().anyMatch(isTrue)) {
            path.unsound++;
        }
        if (Phrases.sentencesOf(step.reason()).stream()
                        .anyMatch(sentence -> sentence.key().equals("clue.tried"))
                || NEGATIVE.matcher(step.reason().inEnglish()).find()) {
            path.byTrial++;
        }
        List<Message> cards = step.chain().isEmpty()
                ? List.of(step.reason())
                : step.chain().stream().map(Step.Inference::sentence).toList();
        cards.forEach(card ->
                path.longestCard = Math.max(path.longestCard, card.in(SPANISH).length()));
    }
}
