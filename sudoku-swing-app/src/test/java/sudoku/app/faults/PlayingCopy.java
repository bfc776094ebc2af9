package sudoku.app.faults;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import sudoku.engine.board.CellSet;
import sudoku.engine.game.Edits;
import sudoku.engine.game.Game;
import sudoku.engine.puzzle.Level;
import sudoku.engine.text.BadInputException;
import sudoku.play.classlist.ClassList;
import sudoku.play.school.TestSchool;
import sudoku.play.session.BackupOffer;
import sudoku.play.session.GameSession;
import sudoku.play.session.Lab;
import sudoku.play.session.Players;
import sudoku.play.store.Player;
import sudoku.play.store.PlayerTable;
import sudoku.play.store.Sql;

/** A copy of the program with no front end, in a process that can be killed. It obeys lines on its standard input. */
public final class PlayingCopy {
    private static Lab lab;

    private PlayingCopy() {}

    public static void main(String[] arguments) {
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))
                .lines()
                .forEach(line -> {
                    String[] words = line.split(" ", 2);
                    obey(words[0], words[1]);
                    report();
                    System.out.println("done");
                });
    }

    private static void obey(String command, String argument) {
        switch (command) {
            case "open" -> lab = new Lab(Path.of(argument));
            case "seat" -> {
                TestSchool school = new TestSchool(Path.of(argument).resolveSibling(""));
                lab = school.seat(String.valueOf(Path.of(argument).getFileName()), SchoolFaultsTest.PUPIL);
            }
            case "teach" -> System.out.println("notice " + teach(new TestSchool(Path.of(argument))));
            case "new" -> lab.session.begin(Lab.deal("classic-6", Level.EASY, Long.parseLong(argument)));
            case "move" -> move(new Random(Long.parseLong(argument)));
            case "other" -> other(new Random(Long.parseLong(argument)));
            case "restore" -> new BackupOffer(lab.session).restore().join();
            case "die-writing" -> lab.storage.write(PlayingCopy::dieWriting).join();
            case "pause" -> {
                lab.session.game().pause();
                lab.storage.flush().join();
            }
            case "quit" -> {
                lab.close();
                System.out.println(lab.storage.failure().isPresent() ? "failing" : "closed");
            }
            default -> throw new IllegalArgumentException(command);
        }
    }

    private static String teach(TestSchool school) {
        try {
            return school.folder().admitsAsTeacher() + " "
                    + school.office()
                            .addPupils(
                                    "3A",
                                    ClassList.parse("Pupil of " + Player.login().replaceAll("\\d", "x")));
        } catch (BadInputException refused) {
            return school.folder().admitsAsTeacher() + " " + refused.reason().inEnglish();
        }
    }

    /** The value is larger than SQLite's cache, so part of it reaches the file. */
    private static boolean dieWriting(Sql sql) throws SQLException {
        new PlayerTable(sql).setPreference(lab.session.player(), "half", "x".repeat(5_000_000));
        Runtime.getRuntime().halt(1);
        return false;
    }

    /** Notes never finish a game. */
    private static void move(Random random) {
        Game game = lab.session.game();
        int[] empty = game.puzzle().givens().cellsWith(0).toArray();
        game.resume();
        // A move after an undo would rightly drop the undone one.
        while (game.canRedo()) {
            game.redo();
        }
        for (int moves = 1 + random.nextInt(3); moves > 0; moves--) {
            game.play(Edits.toggleNote(CellSet.of(empty[random.nextInt(empty.length)]), 1 + random.nextInt(6)));
            lab.storage.flush().join();
            report();
        }
    }

    /** Stores something that is not a move. */
    private static void other(Random random) {
        Game game = lab.session.game();
        Player player = lab.session.player();
        String word = "w" + random.nextInt(1_000_000);
        game.resume();
        List<String> facts = new ArrayList<>();
        switch (random.nextInt(8)) {
            case 0 -> game.check();
            case 1 -> game.countHint(Optional.of("naked-single"));
            case 2 -> game.markAssisted();
            case 3 -> game.undo();
            case 4 -> lab.session.keepCheckpoint(word);
            case 5 ->
                new Players(lab.session)
                        .add(word)
                        .thenAccept(added -> facts.add(Facts.of(added)))
                        .exceptionally(refused -> null)
                        .join();
            default -> {
                String key = random.nextBoolean() ? PlayerTable.LESSONS : word;
                lab.session.preferences().set(key, word);
                facts.addAll(Facts.of(player, Map.of(key, word)));
            }
        }
        if (lab.storage.flush().join()) {
            facts.forEach(fact -> System.out.println("saved " + fact));
        }
    }

    /** Prints what the player would see. */
    private static void report() {
        if (lab.session.saving() == GameSession.Saving.SAVED) {
            Facts.of(lab.session.game().snapshot()).forEach(fact -> System.out.println("saved " + fact));
        }
        lab.notices().forEach(notice -> System.out.println("notice " + notice));
        if (new BackupOffer(lab.session).find().join().isPresent()) {
            System.out.println("notice the backup is on offer");
        }
    }
}
