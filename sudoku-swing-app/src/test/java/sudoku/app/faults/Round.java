package sudoku.app.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import sudoku.engine.generate.Generator;
import sudoku.play.session.BackupOffer;
import sudoku.play.session.Lab;
import sudoku.play.store.ReadOnlyDatabase;

/** Two copies play on one data folder while faults strike at random, and then whatever is on offer is restored. */
final class Round {
    private static final int STEPS = 12;
    private static final int LONGER_THAN_ANY_WAIT_MILLIS = 3300;

    /** Where something that was shown as saved has ended up. */
    enum Fate {
        IN_THE_DATABASE,
        RESTORED
    }

    private final Path data;
    private final Path file;
    private final Random random;
    private final List<Copy> copies;

    private final List<String> events = new ArrayList<>();
    private byte[] olderFile = {};

    private CompletableFuture<Void> lock = CompletableFuture.completedFuture(null);

    Round(Path data, long seed, List<Copy> copies) {
        this.data = data;
        this.file = data.resolve("sudoku.db");
        this.random = new Random(Generator.seedFor(0, seed));
        this.copies = copies;
        copies.forEach(copy -> copy.notices.clear());
    }

    List<String> events() {
        return events;
    }

    List<Fate> play() throws IOException, InterruptedException {
        Set<String> shown = new LinkedHashSet<>();
        for (Copy copy : copies) {
            copy.run("open", data);
            copy.run("move", random.nextLong());
        }
        for (int step = 0; step < STEPS; step++) {
            step(copies.get(random.nextInt(copies.size())));
        }
        lock.join();
        for (Copy copy : copies) {
            copy.run("quit", "");
            assertThat(copy.closedWithEverythingSaved).as("%s", events).isTrue();
            shown.addAll(copy.saved);
            copy.saved.clear();
        }
        Copy nextLaunch = copies.get(0);
        nextLaunch.run("open", data);
        nextLaunch.run("quit", "");
        nextLaunch.saved.clear();
        assertThat(data)
                .isDirectoryNotContaining("glob:**.tmp*")
                .isDirectoryNotContaining("glob:**.log")
                .isDirectoryNotContaining("glob:**spare*");

        List<String> before = factsIn(file);
        List<String> offered = Stream.of(data.toFile().list())
                .filter(name -> name.contains("to-restore"))
                .flatMap(name -> factsIn(data.resolve(name)).stream())
                .toList();
        if (!offered.isEmpty()) {
            assertThat(nextLaunch.notices).anyMatch(notice -> notice.contains("on offer"));
        }
        try (Lab lab = new Lab(data)) {
            new BackupOffer(lab.session).restore().join();
        }
        List<String> after = factsIn(file);
        assertThat(Stream.of(shown, before, offered)
                        .flatMap(Collection::stream)
                        .filter(fact -> !Facts.hold(after, fact)))
                .as("what is lost after %s", events)
                .isEmpty();
        return shown.stream()
                .map(fact -> Facts.hold(before, fact) ? Fate.IN_THE_DATABASE : Fate.RESTORED)
                .toList();
    }

    private void step(Copy copy) throws IOException, InterruptedException {
        int dice = random.nextInt(100);
        if (dice < 44) {
            copy.run(happen(dice < 18 ? "move" : "other"), random.nextLong());
        } else if (dice < 50) {
            happen("restart");
            lock.join();
            copy.run("quit", "");
            copy.run("open", data);
        } else if (dice < 60) {
            copy.run(happen(dice < 55 ? "pause" : "new"), random.nextLong());
        } else if (dice < 62) {
            happen("kill");
            copy.killDuring(dice == 60 ? "move" : "quit", random.nextLong(), random.nextInt(12));

            copy.run("open", data);
        } else if (dice < 72) {
            holdLock(random.nextInt(100) == 0 ? LONGER_THAN_ANY_WAIT_MILLIS : random.nextInt(40));
        } else if (dice < 84) {
            lock.join();
            olderFile = Files.readAllBytes(file);
        } else {
            overwrite(dice);
        }
    }

    private void overwrite(int dice) throws IOException {
        lock.join();

        byte[] whole = Files.readAllBytes(file);
        if (dice < 92) {
            happen("truncation");
            Files.write(file, Arrays.copyOf(whole, dice < 88 ? 0 : random.nextInt(whole.length + 1)));
        } else {
            happen("replacement");
            Files.move(Files.write(data.resolve("other"), olderFile), file, StandardCopyOption.REPLACE_EXISTING);
        }
    }

    private void holdLock(int millis) {
        happen("lock");
        lock = lock.thenRunAsync(() -> {
            try (Connection other = DriverManager.getConnection("jdbc:sqlite:" + file);
                    Statement sql = other.createStatement()) {
                sql.execute("BEGIN EXCLUSIVE");
                Thread.sleep(millis);
            } catch (SQLException | InterruptedException damagedOrBusy) {
                // Then there is no lock this time.
            }
        });
    }

    private String happen(String event) {
        events.add(event);
        return event;
    }

    private List<String> factsIn(Path database) {
        return ReadOnlyDatabase.read(database, Lab.folder(data), Facts::in);
    }
}
