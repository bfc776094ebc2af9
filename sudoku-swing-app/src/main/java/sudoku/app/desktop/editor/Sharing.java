package sudoku.app.desktop.editor;

import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Dialog;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.kit.FileChoice;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.Ui;
import sudoku.app.desktop.paper.Printing;
import sudoku.engine.game.Deal;
import sudoku.engine.published.Caption;
import sudoku.engine.published.Publication;
import sudoku.engine.puzzle.Puzzle;
import sudoku.formats.Export;
import sudoku.formats.Format;
import sudoku.play.config.Words;
import sudoku.play.session.Jobs;
import sudoku.render.print.Page;
import sudoku.render.print.PrintedBoard;

/** Hands the editor's puzzle on as a file, a link, a picture or on paper. No game is begun. */
final class Sharing {
    private static final Words WORDS = EditorDialog.WORDS;

    private final Host host;
    private final Dialog dialog;
    private final Consumer<String> tell;
    private final Jobs work = EventThread.jobs();

    Sharing(Host host, Dialog dialog, Consumer<String> tell) {
        this.host = host;
        this.dialog = dialog;
        this.tell = tell;
    }

    /** A picture and a print name the level, and so need the game, which only a puzzle with one solution has. */
    JPopupMenu menuFor(Puzzle puzzle, Caption caption, Optional<Deal> game) {
        Publication words = Publication.of(caption);
        Optional<Deal> deal = game.map(own -> own.with(words));
        Export link = deal.map(Export::of).orElseGet(() -> new Export(puzzle, words, false));
        String line = Format.LINE.body(new Export(puzzle, words, true));
        Command picture = new Command(WORDS, "share.picture", () -> savePicture(deal.orElseThrow()));
        Command print = new Command(
                WORDS,
                "share.print",
                () -> work.start(
                        () -> Printing.print(deal.orElseThrow(), look()),
                        printed -> tell.accept(printed ? WORDS.get("printed") : ""),
                        dialog::tell));
        picture.setEnabled(deal.isPresent());
        print.setEnabled(deal.isPresent());
        JPopupMenu menu = new JPopupMenu();
        Stream.of(
                        new Command(
                                WORDS,
                                "share.link",
                                () -> work.start(() -> Format.linkFor(link).body(link), this::copy, dialog::tell)),
                        new Command(WORDS, "share.line", () -> copy(line)),
                        new Command(
                                WORDS,
                                "save",
                                () -> save(
                                        Format.LINE.extension(),
                                        Words.say(Format.LINE.title()),
                                        target -> target.write(line))),
                        picture,
                        print)
                .forEach(command -> menu.add(Ui.bound(new JMenuItem(), command)));
        return menu;
    }

    private PrintedBoard look() {
        return new PrintedBoard(host.session().preferences().symbols(), false);
    }

    private void copy(String text) {
        StringSelection selection = new StringSelection(text);
        Toolkit.getDefaultToolkit().getSystemClipboard().setContents(selection, selection);
        tell.accept(WORDS.get("copied"));
    }

    private void savePicture(Deal deal) {
        PrintedBoard look = look();
        save(
                "png",
                "PNG",
                target -> target.write(
                        output -> Page.writePicture(deal, deal.puzzle().givens(), look, output)));
    }

    private void save(String extension, String kind, Function<FileChoice.Target, Path> write) {
        FileChoice.toSave(dialog, "sudoku", extension, kind)
                .ifPresent(target -> work.start(
                        () -> write.apply(target), file -> tell.accept(WORDS.get("saved", file)), dialog::tell));
    }
}
