package sudoku.app.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.app.BesideTheWindow;
import sudoku.play.school.Pupil;
import sudoku.play.school.TestSchool;
import sudoku.play.session.Lab;
import sudoku.play.store.ReadOnlyDatabase;

/** A pupil plays at two machines, which are killed at random, while the school folder comes and goes. */
@BesideTheWindow
class SchoolFaultsTest {
    static final Pupil PUPIL = new Pupil("p0123456789ab", "Ana", "", "3A");

    private static final int ROUNDS = Integer.getInteger("sudoku.rounds", 6);
    private static final int STEPS = 14;

    @Test
    void allThatWasShownAsSavedReachesThePupilsFolder(@TempDir Path scratch) throws Exception {
        Map<String, Integer> counts = new TreeMap<>();
        try (Copy copy = new Copy(scratch)) {
            for (int seed = 0; seed < ROUNDS; seed++) {
                TestSchool school = TestSchool.in(Files.createDirectory(scratch.resolve("round-" + seed)));
                copy.saved.clear();
                play(copy, school, new Random(seed), counts);
                assertThat(school.desk("pc0").deliver() && school.desk("pc1").deliver())
                        .as("round %d delivers", seed)
                        .isTrue();
                List<String> stored =
                        ReadOnlyDatabase.read(school.folder().databaseOf(PUPIL.id()), Lab.folder(scratch), Facts::in);
                assertThat(copy.saved).as("round %d", seed).isNotEmpty().allMatch(fact -> Facts.hold(stored, fact));
            }
        }
        assertThat(counts).containsKeys("share", "kill", "quit");
        System.out.println(ROUNDS + " rounds: " + counts);
    }

    private static void play(Copy copy, TestSchool school, Random random, Map<String, Integer> counts)
            throws Exception {
        boolean away = false;
        copy.run("seat", school.scratch().resolve("pc0"));
        copy.run("move", random.nextInt());
        for (int step = 0; step < STEPS; step++) {
            String event = List.of("share", "share", "share", "kill", "quit", "new", "move", "move", "move", "move")
                    .get(random.nextInt(10));
            counts.merge(event, 1, Integer::sum);
            switch (event) {
                case "share" -> {
                    away = !away;
                    toggle(school, away);
                }
                case "kill" -> copy.killDuring("move", random.nextInt(), random.nextInt(40));
                case "quit" -> copy.run("quit", "");
                default -> copy.run(event, random.nextInt());
            }
            if (event.equals("kill") || event.equals("quit")) {
                copy.run("seat", school.scratch().resolve("pc" + random.nextInt(2)));
            }
        }
        copy.run("quit", "");
        assertThat(copy.closedWithEverythingSaved).isTrue();
        if (away) {
            toggle(school, false);
        }
    }

    private static void toggle(TestSchool school, boolean away) throws IOException {
        if (away) {
            school.unmount();
        } else {
            school.mount();
        }
    }
}
