package sudoku.bench;

import static sudoku.bench.Table.figure;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.openjdk.jmh.util.Statistics;
import sudoku.engine.puzzle.Level;

/** Generating each built-in variant and level, against Simon Tatham's Solo where it has the like. */
final class GenerateSection implements Section {
    /** Solo's count is what it makes in two to four seconds. */
    private record Contest(String variant, Level level, String soloParameters, int soloCount, double target) {
        Contest(String variant, Level level, String soloParameters, int soloCount) {
            this(variant, level, soloParameters, soloCount, 3);
        }
    }

    private static final List<String> CLUE_FREE = List.of("classic", "nonomino", "classic-6", "jigsaw-6");
    private static final List<String> WITH_CLUES = List.of(
            "killer",
            "thermo",
            "arrow",
            "kropki",
            "greater-than",
            "odd-even",
            "sandwich",
            "quadruple",
            "skyscraper",
            "skyscraper-6");
    private static final List<String> LARGE = List.of("classic-12", "classic-16", "samurai");

    private static final int KILLERS_IN_A_BATCH = 2000;
    private static final int XV_PUZZLES = 100;

    private static final List<Contest> CONTESTS = List.of(
            new Contest("classic", Level.EASY, "3x3db", 3000),
            new Contest("classic", Level.MEDIUM, "3x3di", 150),
            new Contest("classic", Level.HARD, "3x3de", 80),
            new Contest("classic", Level.EXPERT, "3x3du", 30),
            new Contest("nonomino", Level.EASY, "9jdb", 120),
            new Contest("nonomino", Level.MEDIUM, "9jdi", 100),
            new Contest("nonomino", Level.HARD, "9jde", 50),
            new Contest("nonomino", Level.EXPERT, "9jdu", 30),
            new Contest("killer", Level.MEDIUM, "3x3k", 1500, 1.5),
            new Contest("classic-16", Level.EASY, "4x4db", 150),
            new Contest("classic-16", Level.MEDIUM, "4x4di", 50),
            new Contest("classic-16", Level.HARD, "4x4da", 12),
            new Contest("classic-16", Level.EXPERT, "4x4de", 8));

    @Override
    public void measure(Workbench bench, Table table) throws IOException, InterruptedException {
        for (Contest contest : CONTESTS) {
            Workbench.Run solo =
                    bench.run(solo(contest.soloCount(), contest.soloParameters()), bench.input(List.of(""), 0));
            Workbench.expect(contest.soloCount(), solo.count(""), "puzzles from Solo");
            double theirs = solo.seconds() * 1000 / contest.soloCount();
            double ours = Jmh.sample(GenerateBenchmark.class, 5, parameters(contest.variant(), contest.level()))
                    .getMean();
            table.atLeast(
                    name(contest.variant(), contest.level()) + ": speed against Solo " + contest.soloParameters(),
                    contest.target(),
                    theirs / ours,
                    "x",
                    figure(ours) + " ms a puzzle against " + figure(theirs));
        }
        batchOfKillers(bench, table);
        for (String variant : CLUE_FREE) {
            slowestLevel(table, variant, Level.generated(), 500, 100);
        }
        slowestLevel(table, "classic-4", List.of(Level.EASY), 500, 100);
        for (String variant : WITH_CLUES) {
            slowestLevel(table, variant, Level.generated(), 200, 1000);
        }
        slowestLevel(table, "killer-6", Level.generated(), 200, 500);
        hardXv(table);
        for (String variant : LARGE) {
            slowestLevel(table, variant, Level.generated(), 100, 3000);
        }
    }

    private static List<String> solo(int count, String parameters) {
        return List.of(Workbench.program("sgt-solo"), "--generate", String.valueOf(count), parameters + "#1");
    }

    /** Both are whole processes, so ours pays for starting Java and for compiling. */
    private static void batchOfKillers(Workbench bench, Table table) throws IOException, InterruptedException {
        Path nothing = bench.input(List.of(""), 0);
        Workbench.Run theirs = bench.medianRun(solo(KILLERS_IN_A_BATCH, "3x3k"), nothing);
        Workbench.Run ours = bench.medianRun(
                bench.sudoku(
                        List.of(),
                        "generate",
                        "--variant=killer",
                        "--level=medium",
                        "--count=" + KILLERS_IN_A_BATCH,
                        "--seed=1",
                        "--threads=1"),
                nothing);
        Workbench.expect(KILLERS_IN_A_BATCH, theirs.count(""), "puzzles from Solo");
        Workbench.expect(KILLERS_IN_A_BATCH, ours.count(""), "killers");
        table.atLeast(
                name("killer", Level.MEDIUM) + ", with start-up: speed against Solo 3x3k",
                1,
                theirs.seconds() / ours.seconds(),
                "x",
                figure(ours.seconds()) + " s against " + figure(theirs.seconds()) + " for " + KILLERS_IN_A_BATCH
                        + " puzzles");
    }

    /** This example plugin has a rule for every two neighbours, and few of its puzzles are hard. */
    private static void hardXv(Table table) throws IOException {
        Statistics millis = Jmh.sampleCalls(GenerateBenchmark.class, XV_PUZZLES, parameters("xv", Level.HARD));
        table.atMost(
                name("xv", Level.HARD) + ": mean",
                1000,
                millis.getMean(),
                " ms",
                "99th percentile " + figure(millis.getPercentile(99)) + "; " + XV_PUZZLES + " puzzles");
    }

    private static void slowestLevel(Table table, String variant, List<Level> levels, int puzzles, int mostMillis)
            throws IOException {
        double slowest = 0;
        StringJoiner each = new StringJoiner(", ", "", "; " + puzzles + " puzzles each");
        for (Level level : levels) {
            double millis = Jmh.sampleCalls(GenerateBenchmark.class, puzzles, parameters(variant, level))
                    .getPercentile(99);
            slowest = Math.max(slowest, millis);
            each.add(level.id() + " " + figure(millis));
        }
        table.atMost(
                "Generate " + variant + ": 99th percentile of the slowest level",
                mostMillis,
                slowest,
                " ms",
                each.toString());
    }

    private static Map<String, String> parameters(String variant, Level level) {
        return Map.of("variant", variant, "level", level.name());
    }

    private static String name(String variant, Level level) {
        return "Generate " + level.id() + " " + variant;
    }
}
