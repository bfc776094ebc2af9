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
import sudoku.engine.published.Caption;
import sudoku.engine.published.Publication;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.text.BadInputException;
import sudoku.formats.Export;
import sudoku.formats.Format;
import sudoku.formats.code.CandidateGrids;
import sudoku.play.config.Words;
import sudoku.play.session.Deals;
import sudoku.play.session.GameSession;
import sudoku.render.print.Page;
import sudoku.render.print.PrintedBoard;

/** The open puzzle, to the clipboard or a file. It can then be studied off the clock, so this counts as help. */
public record Exporting(Host host) {
    private static final Words WORDS = Opening.WORDS;

    public void copy(Format format) {
        textIn(format).ifPresent(this::copy);
    }

    /** Copies the link that keeps most of the puzzle. */
    public void copyLink() {
        copy(Format.linkFor(seen()));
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
        textIn(format)
                .ifPresent(text -> save(format.extension(), Words.say(format.title()), target -> target.write(text)));
    }

    public void exportPicture() {
        Game game = host.session().game();
        Deal deal = Deals.inTodaysWords(host.catalog(), game.seen());
        Grid digits = game.position().digits();
        PrintedBoard look = new PrintedBoard(host.session().preferences().symbols(), false);
        save(
                "png",
                WORDS.get("export.picture"),
                target -> target.write(output -> Page.writePicture(deal, digits, look, output)));
    }

    /** Where hints are off, a link must not hand the solution over either. */
    private Export seen() {
        GameSession session = host.session();
        // Once it is solved there is nothing to hide, and its fog should go with it.
        Deal deal = session.game().state() == Game.State.SOLVED
                ? session.game().deal()
                : session.game().seen();
        Publication publication = deal.publication();
        Caption caption = publication.caption();
        Caption named =
                caption.title().isEmpty() ? caption.withTitle(session.name().orElse("")) : caption;
        Export export = Export.of(deal.with(publication.with(named)));
        return session.hints().areForbidden() ? export.withoutSolution() : export;
    }

    /** Returns the puzzle as a whole file, or says why the format cannot hold it. */
    private Optional<String> textIn(Format format) {
        try {
            return Optional.of(format.header() + format.body(seen()) + format.footer());
        } catch (BadInputException refused) {
            host.warn(WORDS.get("export.refused"), Words.sentence(refused.reason()));
            return Optional.empty();
        }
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
        String fog = game.seen().publication().fog().isPresent() ? " " + WORDS.get("export.fog") : "";
        return game.state() == Game.State.SOLVED ? "" : fog + " " + WORDS.get("export.assisted");
    }
}
