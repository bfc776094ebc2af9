package sudoku.app.desktop.paper;

import java.awt.Window;
import java.awt.image.BufferedImage;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.SwingUtilities;
import sudoku.api.Variant;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.kit.FileChoice;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.HostedDialog;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.generate.PuzzleOrder;
import sudoku.engine.logic.core.Technique;
import sudoku.play.config.Words;
import sudoku.play.school.ClassLists;
import sudoku.play.session.Jobs;
import sudoku.render.print.OwnPuzzles;
import sudoku.render.print.Paper;
import sudoku.render.print.Pdf;
import sudoku.render.print.Worksheet;

/** Worksheets, with a preview of the very pages that will be saved. */
public final class WorksheetDialog extends HostedDialog {
    private static final Words WORDS = Words.beside(WorksheetDialog.class);

    private final WorksheetForm form;
    private final Preview preview = new Preview();
    private final JLabel pageNumber = Ui.named("page-number", Ui.label(" ", ""));
    private final JProgressBar progress = Ui.named("progress", new JProgressBar());
    private final Command back = new Command(WORDS, "back", () -> turn(-1)).icon("back");
    private final Command next = new Command(WORDS, "next", () -> turn(1)).icon("forward");
    private final Command save = new Command(WORDS, "save-pdf", this::save);
    private final Command print = new Command(WORDS, "print", this::print);
    private final Command stop = new Command(WORDS, "stop", this::stop);
    private final JPanel working = Ui.panel("insets 0", "[grow, fill][]", "");
    private final Jobs previewing = dialog.jobs();
    private final Jobs saving = EventThread.jobs();
    private final Jobs reading = dialog.jobs();
    private long seed = ThreadLocalRandom.current().nextLong();
    private int page;
    private boolean closesOnceSaved;

    private WorksheetDialog(Host host, Window owner, Optional<PuzzleOrder> wanted) {
        super(host, owner, "worksheet-dialog", WORDS.get("title"));
        form = new WorksheetForm(host, wanted, this::addOwn, () -> turn(0));
    }

    public static void open(Host host) {
        new WorksheetDialog(host, host.frame(), Optional.empty()).show();
    }

    /** Opens on a sheet that practises one technique. */
    public static void openFor(Host host, Window owner, Variant variant, Technique technique) {
        host.session().preferences().set("sheet.variant", variant.id());
        new WorksheetDialog(host, owner, Optional.of(PuzzleOrder.needing(technique))).show();
    }

    private void show() {
        working.add(progress);
        working.add(Ui.button(stop));
        JPanel pages = Ui.panel("insets 0, fill", "[grow, center]", "[grow][]");
        pages.add(preview, "grow, hmin 150, wrap");
        pages.add(Ui.button(back), "split 3");
        pages.add(pageNumber, "gapx 8 8");
        pages.add(Ui.button(next));
        JPanel content = Ui.panel("insets 0, fill, gapx 20", "[fill][grow]", "[grow, fill][][]");
        content.add(Ui.scrolling(form.panel()), "hmin 100, wmin pref+16");
        content.add(pages, "spany 3, grow, wrap");
        content.add(working, "wrap");
        content.add(status.component());
        setSaving(false);
        form.parts().offerLevels();
        reading.start(() -> ClassLists.read(host.installation()), form::offerPupils, status::problem);
        Command others = new Command(WORDS, "others", () -> {
            seed = ThreadLocalRandom.current().nextLong();
            turn(0);
        });
        dialog.aside(others)
                .aside(print)
                .main(save)
                .close()
                .insteadOfClosing(this::close)
                .open(content, form.panel());
        form.close();
    }

    /** Only Cancel gives up a file that is being saved. */
    private void close() {
        closesOnceSaved = working.isVisible();
        if (closesOnceSaved) {
            status.working(WORDS.get("closing"));
        } else {
            dialog.dispose();
        }
    }

    private record Drawn(Worksheet worksheet, int page, BufferedImage image) {}

    private void turn(int by) {
        Supplier<Worksheet> chosen = form.worksheet(seed);
        Paper paper = form.paper();
        int pixels = preview.heightInPixels();
        page = Math.max(0, page + by);
        int wanted = page;
        status.working(WORDS.get("drawing"));
        previewing.start(
                () -> {
                    Worksheet worksheet = chosen.get();
                    int shown = Math.min(wanted, worksheet.pageCount() - 1);
                    return new Drawn(worksheet, shown, Preview.render(worksheet.page(shown, paper), paper, pixels));
                },
                this::showPage,
                reason -> {
                    preview.show(null);
                    status.problem(reason);
                });
    }

    private void showPage(Drawn drawn) {
        int pages = drawn.worksheet().pageCount();
        page = drawn.page();
        back.setEnabled(page > 0);
        next.setEnabled(page < pages - 1);
        pageNumber.setText(WORDS.get("page", page + 1, pages));
        preview.show(drawn.image());
        if (!saving.isBusy()) {
            status.problem(drawn.worksheet().warnings().stream()
                    .map(Words::sentence)
                    .collect(Collectors.joining(" ", "", " ")));
        }
    }

    private void addOwn() {
        FileChoice.toOpen(dialog)
                .ifPresent(file -> reading.start(
                        () -> new OwnPuzzles(host.catalog()).read(file), form.parts()::keep, dialog::tell));
    }

    private void print() {
        Supplier<Worksheet> chosen = form.worksheet(seed);
        Paper paper = form.paper();
        saving.start(
                () -> Printing.print(Printing.pagesOf(chosen.get(), paper), paper),
                printed -> status.done(printed ? WORDS.get("print.done") : " "),
                status::problem);
    }

    private void save() {
        Supplier<Worksheet> chosen = form.worksheet(seed);
        Paper paper = form.paper();
        FileChoice.toSave(dialog, "sudoku", "pdf", WORDS.get("pdf")).ifPresent(target -> {
            setSaving(true);
            status.clear();
            progress.setValue(0);
            saving.start(
                    () -> {
                        Worksheet worksheet = chosen.get();
                        IntConsumer pagesDone = done ->
                                SwingUtilities.invokeLater(() -> progress.setValue(100 * done / worksheet.pageCount()));
                        return target.write(output -> Pdf.write(worksheet, paper, output, pagesDone));
                    },
                    file -> {
                        if (closesOnceSaved) {
                            dialog.dispose();
                            host.tell(WORDS.get("title"), WORDS.get("saved", file));
                        }
                        setSaving(false);
                        status.done(WORDS.get("saved", file));
                    },
                    reason -> {
                        setSaving(false);
                        status.problem(reason);
                    });
        });
    }

    private void stop() {
        saving.cancel();
        setSaving(false);
        status.working(WORDS.get("stopped"));
    }

    private void setSaving(boolean busy) {
        closesOnceSaved = false;
        working.setVisible(busy);
        save.setEnabled(!busy);
        print.setEnabled(!busy);
        if (dialog.isOpen()) {
            // Left to itself the focus would move on to a button that changes the puzzles.
            (busy ? working.getComponent(1) : dialog.getRootPane().getDefaultButton()).requestFocusInWindow();
        }
    }
}
