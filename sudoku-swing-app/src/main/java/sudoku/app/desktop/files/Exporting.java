package sudoku.app.desktop.files;

import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.kit.FileChoice;
import sudoku.app.desktop.kit.Host;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Game;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.text.Message;
import sudoku.formats.Format;
import sudoku.formats.code.CandidateGrids;
import sudoku.formats.raw.Caption;
import sudoku.play.config.Words;
import sudoku.play.session.Deals;
import sudoku.render.print.Page;
import sudoku.render.print.PrintedBoard;

/** The open puzzle, to the clipboard or a file. It can then be studied off the clock, so this counts as help. */
public record Exporting(Host host) {
    private static final Words WORDS = Opening.WORDS;

    public void copy(Format format) {
        Puzzle puzzle = host.session().game().puzzle();
        if (canHold(format, puzzle)) {
            copy(format.header()
                    + format.body(
                            puzzle, Caption.NONE.withTitle(host.session().name().orElse("")))
                    + format.footer());
        }
    }

    /** Copies the digits and candidates as they are now, in the form that forums use. */
    public void copyPosition() {
        Game game = host.session().game();
        if (CandidateGrids.holds(game.geometry())) {
            copy(CandidateGrids.write(game.puzzle(), game.position()));
        } else {
            host.warn(WORDS.get("export.refused"), WORDS.get("copy.position.large"));
        }
    }

    private void copy(String text) {
        Game game = host.session().game();
        StringSelection selection = new StringSelection(text);
        Toolkit.getDefaultToolkit().getSystemClipboard().setContents(selection, selection);
        game.markAssisted();
        host.tell(WORDS.get("copy.done"), WORDS.get("copy.done.text") + helpNote(game));
    }

    public void export(Format format) {
        Puzzle puzzle = host.session().game().puzzle();
        if (canHold(format, puzzle)) {
            save(format.extension(), Words.say(format.title()), target -> target.write(format.write(puzzle)));
        }
    }

    public void exportPicture() {
        Game game = host.session().game();
        Deal deal = Deals.inTodaysWords(host.catalog(), game.deal());
        Grid digits = game.position().digits();
        PrintedBoard look = new PrintedBoard(host.session().preferences().symbols(), false);
        save(
                "png",
                WORDS.get("export.picture"),
                target -> target.write(output -> Page.writePicture(deal, digits, look, output)));
    }

    private boolean canHold(Format format, Puzzle puzzle) {
        Optional<Message> refusal = format.refusal(puzzle);
        refusal.ifPresent(reason -> host.warn(WORDS.get("export.refused"), Words.sentence(reason)));
        return refusal.isEmpty();
    }

    private void save(String extension, String kind, Function<FileChoice.Target, Path> write) {
        Game game = host.session().game();
        FileChoice.toSave(host.frame(), "sudoku", extension, kind)
                .ifPresent(target -> EventThread.jobs()
                        .start(
                                () -> write.apply(target),
                                file -> {
                                    game.markAssisted();
                                    host.tell(
                                            WORDS.get("export.done"),
                                            WORDS.get("export.done.text", file) + helpNote(game));
                                },
                                reason -> host.warn(WORDS.get("export.refused"), reason)));
    }

    private static String helpNote(Game game) {
        return game.state() == Game.State.SOLVED ? "" : " " + WORDS.get("export.assisted");
    }
}
