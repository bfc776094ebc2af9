package sudoku.app.desktop.paper;

import java.awt.Window;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.FileChoice;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.HostedDialog;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.text.PlainText;
import sudoku.play.config.Words;
import sudoku.play.session.Jobs;
import sudoku.render.print.Pages;
import sudoku.render.print.Paper;
import sudoku.render.print.Pdf;

/** Shows pages that are already decided, to print or to save as a PDF. */
public final class PagesDialog extends HostedDialog {
    private static final Words WORDS = Words.beside(PagesDialog.class);

    private final Pages pages;
    private final Paper paper = Paper.usual();
    private final Preview preview = new Preview();
    private final JLabel number = Ui.named("page-number", Ui.label(" ", ""));
    private final Command back = new Command(WORDS, "pages.back", () -> turn(-1));
    private final Command next = new Command(WORDS, "pages.next", () -> turn(1));
    private final Jobs drawing = dialog.jobs();
    private final Jobs saving = dialog.jobs();
    private int page;

    private PagesDialog(Host host, Window owner, Pages pages) {
        super(host, owner, "pages", PlainText.oneLine(pages.title()));
        this.pages = pages;
    }

    public static void open(Host host, Window owner, Pages pages) {
        new PagesDialog(host, owner, pages).show();
    }

    private void show() {
        JButton forward = Ui.button(next);
        JPanel content = Ui.panel("insets 0, wrap, fill", "[grow, fill]", "[grow, fill][][]");
        content.add(preview, "wmin 420, hmin 100");
        content.add(Ui.button(back), "split 3, growx 0");
        number.setHorizontalAlignment(SwingConstants.CENTER);
        content.add(number, "growx");
        content.add(forward, "growx 0");
        content.add(status.component());
        turn(0);
        dialog.aside(new Command(WORDS, "pages.print", this::print))
                .main(new Command(WORDS, "pages.save", this::save))
                .close()
                .open(content, forward);
    }

    private void turn(int by) {
        page += by;
        int shown = page;
        int height = preview.heightInPixels();
        back.setEnabled(page > 0);
        next.setEnabled(page < pages.pageCount() - 1);
        number.setText(WORDS.get("page", page + 1, pages.pageCount()));
        drawing.start(() -> Preview.render(pages.page(shown, paper), paper, height), preview::show, status::problem);
    }

    private void print() {
        saving.start(
                () -> Printing.print(Printing.pagesOf(pages, paper), paper),
                printed -> status.done(printed ? WORDS.get("print.done") : " "),
                status::problem);
    }

    private void save() {
        FileChoice.toSave(dialog, "sudoku", "pdf", WORDS.get("pdf")).ifPresent(target -> {
            status.loading();
            saving.start(
                    () -> target.write(output -> Pdf.write(pages, paper, output, done -> {})),
                    file -> status.done(WORDS.get("saved", file)),
                    status::problem);
        });
    }
}
